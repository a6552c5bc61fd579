//! Recognises what was left in a program from testing it. The source only suggests a leftover: each
//! is held against what the program did.

mod exit;
mod files;
mod flush;
mod prints;
mod silence;
mod streams;

use std::time::Duration;

use super::code::{self, Code};
use crate::judge::{Attempt, Trial};
use crate::model::{Data, Diagnosis, Verdict};
use crate::process::{Breach, Runner};

/// A changed program may well deadlock with its interactor, and that is not waited out.
const LONGEST_STALL: Duration = Duration::from_millis(400);

/// One failure, and the means to look for a leftover behind it.
struct Search<'a> {
    runner: &'a mut Runner,
    trial: Trial<'a>,
    failed: &'a Attempt,
    code: &'a Code<'a>,
}

pub fn diagnose(runner: &mut Runner, trial: Trial, failed: &Attempt) -> Option<Diagnosis> {
    let text = code::read(trial.program).unwrap_or_default();
    let search = &mut Search { runner, trial, failed, code: &Code::new(trial.program, &text) };
    let checks: &[fn(&mut Search) -> Option<Diagnosis>] = match search.is_interactive() {
        true => &[exit::diagnose, files::in_dialogue, flush::diagnose, silence::in_dialogue],
        false => {
            &[prints::diagnose, exit::diagnose, streams::diagnose, files::diagnose, flush::diagnose]
        }
    };
    checks.iter().find_map(|check| check(search))
}

impl Search<'_> {
    fn is_interactive(&self) -> bool {
        self.trial.problem.interactor.is_some()
    }

    /// Whether it failed in a way that wrong or missing output can explain.
    fn is_rejected_or_blocked(&self) -> bool {
        matches!(self.failed.ruling.verdict, Verdict::Wa | Verdict::Pe) || is_blocked(self.failed)
    }

    /// What the failed case would get for another output.
    fn verdict_of(&mut self, output: &Data) -> Option<Verdict> {
        let (Trial { judge, problem, .. }, Attempt { input, answer, .. }) =
            (self.trial, self.failed);
        Some(judge.attempts.check(self.runner, problem, input, answer, output).ok()?.verdict)
    }

    /// The failed case, for the program that `text` would be.
    fn run_rewritten(&mut self, text: &str) -> Option<Attempt> {
        let Trial { judge, problem, program, .. } = self.trial;
        // A script with no language runs from its own file.
        program.source.language.as_ref()?;
        let program = judge.builder.rewritten(self.runner, &program.source, text).ok()?;
        let mut command = judge.attempts.command(problem, &program);
        if self.is_interactive() {
            command.caps.wall = LONGEST_STALL;
        }
        let case = (self.failed.input.clone(), self.failed.answer.clone());
        judge.attempts.run_as(self.runner, problem, (&program, &command), case).ok()
    }

    /// Whether the case is passed as `text`, and not by chance.
    fn passes_as(&mut self, text: &str) -> bool {
        !self.code.tokens.source.to_lowercase().contains("rand")
            && self.run_rewritten(text).is_some_and(|own| own.ruling.verdict == Verdict::Ac)
    }
}

fn is_blocked(attempt: &Attempt) -> bool {
    attempt.execution.breach == Some(Breach::Wall)
}
