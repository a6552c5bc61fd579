//! Gathers what a person needs in order to understand a failure.

use std::path::PathBuf;

use super::{Attempt, Engine};
use crate::check::excerpt;
use crate::error::shown;
use crate::model::{Answer, Case, Data, Evidence, Problem, Program, Solution, Verdict};
use crate::process::Runner;
use crate::text;

pub fn of_attempt(attempt: &Attempt, program: &Program) -> Evidence {
    let (in_answer, in_output) = attempt.ruling.difference.unzip();
    // A file that has become unreadable costs its excerpt, not the verdict.
    let cut = |data, offset| excerpt::around(data, offset).unwrap_or_default();
    let (expected, output) = match &attempt.ruling.windows {
        Some(windows) => (**windows).clone(),
        None => (cut(&attempt.answer, in_answer), cut(&attempt.output, in_output)),
    };
    Evidence {
        input: excerpt::input(&attempt.input).unwrap_or_default(),
        expected,
        output,
        stderr: program.under_own_name(&text::lossless(&attempt.execution.stderr)),
        transcript: attempt.transcript.clone(),
        ..Evidence::default()
    }
}

/// There is no attempt when a checker or a generator failed.
pub fn of_case(
    case: &Case,
    solution: &Solution,
    program: &Program,
    attempt: Option<&Attempt>,
) -> Evidence {
    let flag = match case.name.starts_with('-') {
        true => vec![format!("--case={}", case.name)],
        false => vec!["--case".to_owned(), case.name.clone()],
    };
    Evidence {
        note: case.note.clone(),
        again: [solution.again.clone(), flag].concat(),
        ..attempt.map(|attempt| of_attempt(attempt, program)).unwrap_or_default()
    }
}

impl Engine<'_> {
    /// Keeps a whole input or output until the next run, and says where.
    pub fn keep(
        &self,
        problem: &Problem,
        program: &Program,
        name: &str,
        data: &Data,
    ) -> Option<String> {
        // File names repeat between the folders of an archive.
        let folder = format!("{}-{}", program.source.file_name(), &program.digest.to_string()[..6]);
        let path =
            self.cache.keep_output(&PathBuf::from_iter([&problem.id, &folder, name]), data)?;
        Some(shown(&path))
    }

    /// Adds the costlier findings, for the one failure of a solution that a person will read.
    pub(super) fn explain(
        &self,
        runner: &mut Runner,
        (problem, case): (&Problem, &Case),
        program: &Program,
        attempt: &Attempt,
        shrink: bool,
        evidence: &mut Evidence,
    ) {
        let source = &program.source;
        if !evidence.output.text.is_empty() {
            evidence.output_file =
                self.keep(problem, program, &format!("{}.out", case.name), &attempt.output);
        }
        if evidence.output.text.is_empty()
            && evidence.transcript.is_empty()
            && attempt.ruling.verdict == Verdict::Wa
        {
            let hint = "a solution must read standard input and write standard output, not files";
            evidence.hints.push(hint.to_owned());
        }
        if let (Answer::Reference { sha256: None }, Some(reference)) =
            (&case.answer, &problem.reference)
        {
            evidence.hints.push(format!(
                "the case has no answer of its own; this is that of {}",
                reference.shown
            ));
        }
        if let Some(language) =
            source.language.as_ref().filter(|_| attempt.ruling.verdict == Verdict::Tle)
        {
            evidence.hints.extend(language.slow_hint.clone());
        }
        match self.broken_rule(runner, problem, &attempt.input) {
            Ok(Some(rule)) => {
                return evidence
                    .hints
                    .push(format!("this case's input breaks the problem's rules: {rule}"));
            }
            Ok(None) => {}
            Err(halt) => {
                let cause = halt
                    .into_verdict()
                    .map(|(_, cause)| format!("the input was not validated: {cause}"));
                return evidence.hints.extend(cause);
            }
        }
        self.offer_shrunk(runner, problem, program, attempt, shrink, evidence);
    }
}
