//! `verify`: asks whether a problem is sound. Flaws fail it; warnings do not.
//!
//! Every solution is run first. Then each problem's `cases`, `groups` and `solutions` are examined.

mod cases;
mod groups;
mod solutions;

use std::collections::HashSet;

use super::mutate::{mutate, Search};
use super::run::{self, Options, Plan};
use crate::error::Error;
use crate::judge::Judge;
use crate::model::units::counted;
use crate::model::{
    Basis, Expectation, Halt, Listener, Omission, Origin, Problem, Solution, Stage, Verdict,
    Verification,
};

/// One problem, and what has been found of it so far.
struct Verifier<'a> {
    judge: &'a Judge<'a>,
    problem: &'a Problem,
    strict: bool,
    found: Verification,
}

#[derive(Clone, Copy)]
pub struct Depth {
    /// What cannot be checked, for want of a toolchain, is a flaw.
    pub strict: bool,
    /// Learn every case that catches a declared-wrong solution, and not just that one does.
    pub survey: bool,
    /// Give each problem a mutation score too.
    pub mutants: Option<Search>,
}

pub fn verify(
    judge: &Judge,
    mut problems: Vec<Problem>,
    Depth { strict, survey, mutants }: Depth,
    listener: &mut Listener,
) -> Result<Vec<Verification>, Error> {
    for problem in &mut problems {
        judge.validation.description(problem)?;
        judge.validation.check_bounds(problem)?;
        choose_solutions(problem);
    }
    let options = Options { strict, survey, ..Options::default() };
    let report = run::run(judge, &Plan::new(&problems, &options), listener);
    let basis_of = |problem: &Problem| {
        report.solutions.iter().find(|outcome| outcome.problem == problem.id)?.basis.as_ref()
    };
    for problem in &mut problems {
        let left_out: HashSet<_> =
            basis_of(problem).into_iter().flat_map(Basis::names_left_out).collect();
        problem.cases.retain(|case| !left_out.contains(&case.name));
    }
    judge.executor.begin(Stage::Counting { total: problems.len(), unit: "problems" });
    let verifiers = judge.executor.map(&problems, listener, |runner, problem| {
        let found = Verification {
            problem: problem.id.clone(),
            cases: problem.cases.len(),
            basis: basis_of(problem).cloned(),
            ..Verification::default()
        };
        let mut verifier = Verifier { judge, problem, strict, found };
        basis_of(problem).inspect(|basis| verifier.basis(basis));
        verifier.cases(runner);
        verifier.groups(runner);
        let own = report.solutions.iter().filter(|outcome| outcome.problem == problem.id);
        verifier.solutions(&own.collect::<Vec<_>>());
        verifier
    })?;
    let mut verified = Vec::new();
    for mut verifier in verifiers {
        if let Some(search) = mutants {
            verifier.mutants(search, listener)?;
        }
        verified.push(Verification { ok: verifier.found.flaws.is_empty(), ..verifier.found });
    }
    Ok(verified)
}

/// The problem's own solutions and its reference, wherever that lies.
fn choose_solutions(problem: &mut Problem) {
    // Solutions to a problem that is wholly built in are a learner's, not part of the problem.
    if problem.origin == Origin::BuiltIn {
        problem.solutions.clear();
    }
    let is_listed =
        |path: &_| problem.solutions.iter().any(|solution| solution.source.path == *path);
    if let Some(source) = problem.reference.clone().filter(|reference| !is_listed(&reference.path))
    {
        let expectation = Expectation::accepted();
        problem.solutions.push(Solution {
            source,
            expectation,
            variants: Vec::new(),
            again: Vec::new(),
        });
    }
}

impl Verifier<'_> {
    /// What a run leaves out, so as to blame no solution for it, is a flaw of the problem.
    fn basis(&mut self, basis: &Basis) {
        for group in &basis.left_out {
            let (cases, reason) = (format!("case {}", group.named()), group.reason.clone());
            match group.kind {
                Omission::Repeated => {}
                Omission::OverBudget => self.found.warnings.push(format!("{cases}: {reason}")),
                Omission::Invalid | Omission::WrongReference => {
                    self.found.flaws.push(format!("{cases}: {reason}"));
                }
                Omission::Failed => self.halted(&cases, Halt::Fault(reason)),
                Omission::NotInstalled => self.halted(&cases, Halt::Missing(reason)),
            }
        }
        if let Some(cause) = &basis.checker_not_run {
            self.halted("the checker was not run", Halt::Missing(cause.clone()));
        }
        if basis.only_samples {
            self.found.warnings.push("there is no case but the samples".to_owned());
        }
    }

    fn mutants(&mut self, search: Search, listener: &mut Listener) -> Result<(), Error> {
        let Self { judge, problem, .. } = *self;
        let scored = match problem.reference.is_some() && self.found.reference_time_share.is_none()
        {
            true => Err(Halt::Missing("the reference has not passed the cases".to_owned())),
            false => mutate(judge, problem, search, listener),
        };
        match scored {
            Ok(score) => {
                if score.survived > 0 {
                    let survivors = counted(score.survived, "mutant");
                    self.found
                        .warnings
                        .push(format!("no case kills {survivors} of {}", score.reference));
                }
                self.found.mutants = Some(score);
            }
            Err(Halt::Cancelled) => return Err(Error::interrupted()),
            Err(halt) => self.halted("no mutation score", halt),
        }
        Ok(())
    }

    fn halted(&mut self, doing: &str, halt: Halt) {
        let Some((verdict, cause)) = halt.into_verdict() else { return };
        let Verification { faulted, warnings, flaws, .. } = &mut self.found;
        *faulted |= verdict == Verdict::Error;
        let list = if verdict == Verdict::Skip && !self.strict { warnings } else { flaws };
        if !list.iter().any(|earlier| earlier.ends_with(&cause)) {
            list.push(format!("{doing}: {cause}"));
        }
    }
}
