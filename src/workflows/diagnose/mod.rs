//! A second look at a failure, to find its cause and its line. It never changes a verdict.
//!
//! The first three modules are asked in this order, and each may run the program again.
//!
//! | Module | Job |
//! |---|---|
//! | `leftovers` | Files, prompts, debug prints and exit codes that were left from testing. |
//! | `slow` | For a `TLE`: where the time goes, and how it grows. |
//! | `crash` | For the other failures: the runtime error behind them, as `messages` reads it. |
//! | `warnings` | The compiler's warnings that may explain it. |
//! | `code`, `inlined` | The source as tokens; the lines of Kotlin's inline functions. |
//! | `own_files`, `deadline` | From a tool's name for a line to the user's; an end to all of the above. |

mod code;
mod crash;
mod deadline;
mod inlined;
mod leftovers;
mod own_files;
mod slow;
mod warnings;

use std::sync::Arc;
use std::time::Duration;

use crate::judge::{Attempt, Judge, Trial};
use crate::model::units::show_time;
use crate::model::{Diagnosed, Diagnosis, Listener, Problem, Program, Stage, Verdict};
use crate::process::Runner;
use crate::stamp::Stamp;

/// A second look ends after this long and so many time limits more, whatever it is doing. Each of
/// its parts has a far smaller budget of CPU time, which is what decides on a machine that is not stuck.
const LONGEST: (Duration, u32) = (Duration::from_secs(60), 4);

/// A solution's run that failed.
pub struct Suspect {
    pub program: Arc<Program>,
    pub attempt: Attempt,
    /// Of the source, from before it was built.
    pub stamp: Option<Stamp>,
}

impl Suspect {
    /// `None` if nothing is found. That is so too after an interruption, since a run that was cut
    /// off could be misread, and after a save, since the file's lines are then another program's.
    pub fn diagnose(
        &self,
        judge: &Judge,
        runner: &mut Runner,
        problem: &Problem,
    ) -> Option<Diagnosed> {
        let Self { program, attempt, stamp } = self;
        let is_saved = || Stamp::of(&program.source.path) != *stamp;
        if is_saved() {
            return None;
        }
        let trial = Trial { judge, problem, program, reference: problem.reference.as_ref() };
        let limit = LONGEST.0 + problem.limits_for(&program.source).time * LONGEST.1;
        let (mut diagnosed, is_late) =
            deadline::within(limit, runner, |runner| examine(runner, trial, attempt));
        if is_late && diagnosed.diagnosis.is_none() {
            let message =
                format!("the search for the cause was given up after {}", show_time(limit));
            diagnosed.diagnosis = Some(Diagnosis::new("unfinished", None, message));
        }
        let has_any = diagnosed.diagnosis.is_some() || !diagnosed.warnings.is_empty();
        (has_any && !runner.cancel().is_set() && !is_saved()).then_some(diagnosed)
    }

    /// Like `diagnose`, for a command that has only this failure.
    pub fn diagnose_alone(
        &self,
        judge: &Judge,
        problem: &Problem,
        listener: &mut Listener,
    ) -> Diagnosed {
        if judge.executor.cancel.is_set() {
            return Diagnosed::default();
        }
        judge.executor.begin(Stage::Diagnosing);
        let found = judge.executor.one(listener, |runner| self.diagnose(judge, runner, problem));
        found.unwrap_or_default()
    }
}

fn examine(runner: &mut Runner, trial: Trial, failed: &Attempt) -> Diagnosed {
    let diagnosis =
        leftovers::diagnose(runner, trial, failed).or_else(|| match failed.ruling.verdict {
            Verdict::Tle => slow::diagnose(runner, trial, failed)
                .map(|slow| crash::behind_loop(runner, trial, failed, slow)),
            Verdict::Ole => slow::reading_on(runner, trial, failed)
                .or_else(|| crash::diagnose(runner, trial, failed)),
            // A failed allocation is no cause, if a loop with no end has filled the memory.
            Verdict::Mle => match crash::diagnose(runner, trial, failed) {
                Some(found) if found.kind != "out-of-memory" => Some(found),
                found => slow::reading_on(runner, trial, failed).or(found),
            },
            _ => crash::diagnose(runner, trial, failed),
        });
    Diagnosed { diagnosis, warnings: warnings::find(runner, trial) }
}
