//! Judging where a stranger's checker needs something that is not installed.
//!
//! An output that is the same as one known to be right needs no checker. Any other may be right
//! too, so it is never a failure: it halts with `Halt::Missing`.

use super::{Attempt, Attempts, Judge};
use crate::check::{compare, Ruling};
use crate::model::{Case, Compare, Comparison, Data, Halt, Problem, Program, Protocol, Verdict};
use crate::process::Runner;

impl Attempts<'_> {
    /// What the checker lacks, if it lacks something and the problem can go without it. That takes
    /// a screened problem, whose basis can say so. Only a checker knows what an output scores, or
    /// what to make of an interactor's.
    pub fn missing_checker(&self, runner: &mut Runner, problem: &Problem) -> Option<String> {
        let checker = problem.checker.as_ref().filter(|own| !own.source.is_trusted())?;
        if problem.screening.is_none() || problem.interactor.is_some() || !problem.groups.is_empty()
        {
            return None;
        }
        match self.builder.helper(runner, &checker.source) {
            Err(Halt::Missing(cause)) => Some(cause),
            _ => None,
        }
    }
}

/// Byte for byte, since a checker may care for any blank. `cause` is what the checker lacks.
pub(super) fn accept_if_same(answer: &Data, output: &Data, cause: &str) -> Result<Ruling, Halt> {
    let exact = Comparison { mode: Compare::Exact, ..Comparison::default() };
    match compare::compare(&exact, answer, output)? {
        same if same.verdict == Verdict::Ac => Ok(same),
        _ => Err(undecided(cause)),
    }
}

fn undecided(cause: &str) -> Halt {
    Halt::Missing(format!(
        "its output is not one that is known to be right, so it needs the checker: {cause}"
    ))
}

impl Judge<'_> {
    /// Holds a program's output on a case to the stored answer, and then to the reference's.
    pub fn attempt_without_checker(
        &self,
        runner: &mut Runner,
        (problem, case): (&Problem, &Case),
        (program, input): (&Program, Data),
        cause: &str,
    ) -> Result<Attempt, Halt> {
        let answer = self.materials.answer(runner, problem, case, &input)?;
        if !case.has_stored_answer() || is_an_output(problem, &answer)? {
            match self.attempts.run(runner, problem, program, input.clone(), answer) {
                Err(Halt::Missing(_)) if case.has_stored_answer() => {}
                decided => return decided,
            }
        }
        let reference = problem.reference.as_ref().ok_or_else(|| undecided(cause))?;
        match self.materials.solve(runner, problem, reference, &input) {
            Ok(answer) => self.attempts.run(runner, problem, program, input, answer),
            Err(Halt::Cancelled) => Err(Halt::Cancelled),
            Err(_) => Err(undecided(cause)),
        }
    }
}

/// A stored answer may be a mere note to the checker, as Kattis allows, or be left blank.
fn is_an_output(problem: &Problem, stored: &Data) -> Result<bool, Halt> {
    let is_kattis = problem.checker.iter().any(|own| own.protocol == Protocol::Kattis);
    Ok(!is_kattis && !stored.start(4096)?.trim_ascii().is_empty())
}
