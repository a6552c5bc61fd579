//! Whether the inputs are valid and reach their bounds, and whether the checker refuses nonsense.

use std::collections::HashMap;

use super::Verifier;
use crate::judge::Judge;
use crate::model::{Case, Data, Halt, Problem, Verdict};
use crate::process::Runner;
use crate::sorting::Sorting;

/// A checker is tried with bad outputs on this many of the smallest cases.
const CHECKER_PROBES: usize = 5;

impl Verifier<'_> {
    pub(super) fn cases(&mut self, runner: &mut Runner) {
        let Self { judge, problem, .. } = *self;
        let description = judge.validation.description(problem).ok().flatten();
        let mut coverage = description.as_ref().map(|description| description.coverage());
        let warnings = description.iter().flat_map(|description| description.warnings());
        self.found.warnings.extend(warnings.map(|warning| format!("input.spec, {warning}")));
        let mut first_with_input = HashMap::new();
        let mut by_size = Vec::new();
        for case in &problem.cases {
            let checked = judge.materials.input(runner, case).and_then(|(input, bytes)| {
                // Two groups may each need the same input.
                let groups = Vec::from_iter(problem.groups_of(case).map(|group| &group.name));
                if let Some(twin) = first_with_input.insert((input.digest()?, groups), &case.name) {
                    self.found
                        .warnings
                        .push(format!("cases {twin} and {} have the same input", case.name));
                }
                let described = coverage
                    .as_mut()
                    .map(|own| input.reader().map(|reader| own.add_stream(reader)));
                let rule = match described.transpose()? {
                    Some(Err(fault)) => Some(fault.to_string()),
                    _ => judge.validation.refusal(runner, problem, &input)?,
                };
                self.found
                    .flaws
                    .extend(rule.map(|rule| format!("case {} is not valid: {rule}", case.name)));
                by_size.push((bytes, case, input));
                Ok(())
            });
            if let Err(halt) = checked {
                self.halted(&format!("case {}", case.name), halt);
            }
        }
        match coverage {
            Some(coverage) => self.found.warnings.extend(coverage.unreached()),
            None if problem.validators.is_empty() => {
                self.found
                    .warnings
                    .push("the inputs are not validated: add an input.spec".to_owned());
            }
            None => {}
        }
        let is_missing = judge.attempts.missing_checker(runner, problem).is_some();
        if problem.checker.is_some() && problem.interactor.is_none() && !is_missing {
            by_size.order_by_key(|(bytes, ..)| *bytes);
            for (_, case, input) in by_size.iter().take(CHECKER_PROBES) {
                match probe_checker(judge, runner, problem, case, input) {
                    Ok(flaw) => self.found.flaws.extend(flaw),
                    Err(halt) => {
                        self.halted(&format!("on a bad output for case {}", case.name), halt)
                    }
                }
            }
        }
    }
}

/// Returns the flaw, if the checker takes an output that cannot be right.
fn probe_checker(
    judge: &Judge,
    runner: &mut Runner,
    problem: &Problem,
    case: &Case,
    input: &Data,
) -> Result<Option<String>, Halt> {
    let answer = judge.materials.answer(runner, problem, case, input)?;
    let is_blank = answer.to_vec()?.iter().all(u8::is_ascii_whitespace);
    let bad: [(&str, &[u8]); 3] = [
        ("empty", b""),
        ("garbled", b"garbled ?! -1x\n"),
        ("binary", b"\xff\xfe\x00\x01\x80 \x1b\n"),
    ];
    for (kind, output) in bad.into_iter().skip(usize::from(is_blank)) {
        if judge.attempts.check(runner, problem, input, &answer, &output.to_vec().into())?.verdict
            == Verdict::Ac
        {
            return Ok(Some(format!("the checker accepts {kind} output on case {}", case.name)));
        }
    }
    Ok(None)
}
