//! `exec`: one program on one input, under the limits and with no verdict.

pub mod debugger;

use std::io::Write;
use std::sync::Arc;

use super::diagnose::Suspect;
use crate::check::usage;
use crate::error::Result;
use crate::judge::{Attempt, Judge};
use crate::model::units::milliseconds;
use crate::model::{Case, Data, Executed, Halt, Listener, Problem, Program, Solution, Verdict};
use crate::process::{Attached, Execution, Exit, Feed, Runner, Streams};
use crate::stamp::Stamp;
use crate::text;

pub struct Request<'a> {
    pub problem: &'a Problem,
    pub solution: &'a Solution,
    pub given: Given<'a>,
}

pub enum Given<'a> {
    Case(&'a Case),
    Own(Feed),
    /// The input of an interactive problem's interactor, which is no case.
    ForInteractor(Data),
}

/// Where the program's standard output and standard error go.
pub type Sinks = [Box<dyn Write + Send>; 2];

pub struct Ran<'a> {
    pub executed: Executed,
    pub output: Data,
    problem: &'a Problem,
    /// Set if it failed on an input that it can be given again.
    failure: Option<Attempt>,
}

/// Sends no events, since the screen is the program's while it runs.
pub fn run<'a>(
    judge: &Judge,
    Request { problem, given, .. }: Request<'a>,
    program: &Program,
    [stdout, stderr]: Sinks,
) -> Result<Ran<'a>> {
    let runner = &mut judge.executor.runner();
    let (input, case) = match given {
        Given::Case(case) if problem.interactor.is_some() => {
            let (input, _) = judge.materials.input(runner, case)?;
            let data = (input.clone(), judge.materials.answer(runner, problem, case, &input)?);
            return Ok(converse(judge, runner, (problem, Some(case)), data, program, stderr)?);
        }
        Given::ForInteractor(input) => {
            let data = (input, Vec::new().into());
            return Ok(converse(judge, runner, (problem, None), data, program, stderr)?);
        }
        Given::Case(case) => (Feed::Whole(judge.materials.input(runner, case)?.0), Some(case)),
        Given::Own(feed) => (feed, None),
    };
    let command = judge.attempts.command(problem, program);
    let Attached { execution, input, output } =
        runner.run_attached(&command, Streams { input, stdout, stderr }).map_err(Halt::from)?;
    let ruling = usage::any_failure(&execution, &command.caps, program.source.language.as_deref());
    let failure = ruling.as_ref().map(|ruling| &ruling.message[..]);
    let executed = describe((problem, case), program, &execution, failure);
    // With no interactor in it, a dialogue cannot be repeated.
    let again = ruling.zip(input).filter(|_| problem.interactor.is_none());
    let failure = again.map(|(ruling, input)| {
        Attempt::new(ruling, execution, [input, Data::empty(), output.clone()])
    });
    Ok(Ran { executed, output, problem, failure })
}

/// A case of an interactive problem is the interactor's input, so the two run together.
fn converse<'a>(
    judge: &Judge,
    runner: &mut Runner,
    (problem, case): (&'a Problem, Option<&Case>),
    (input, answer): (Data, Data),
    program: &Program,
    mut stderr: Box<dyn Write + Send>,
) -> std::result::Result<Ran<'a>, Halt> {
    let attempt = judge.attempts.run(runner, problem, program, input, answer)?;
    stderr.write_all(&attempt.execution.stderr).and_then(|()| stderr.flush())?;
    let failure = (attempt.ruling.verdict != Verdict::Ac).then_some(&attempt.ruling.message[..]);
    let executed = Executed {
        transcript: attempt.transcript.clone(),
        ..describe((problem, case), program, &attempt.execution, failure)
    };
    let failure = (!executed.ok).then_some(attempt);
    Ok(Ran { executed, output: Data::empty(), problem, failure })
}

fn describe(
    (problem, case): (&Problem, Option<&Case>),
    program: &Program,
    execution: &Execution,
    failure: Option<&str>,
) -> Executed {
    let limits = problem.limits_for(&program.source);
    let (exit_code, signal) = match execution.exit {
        Exit::Code(code) => (Some(code), None),
        Exit::Signal(signal) => (None, Some(signal)),
    };
    Executed {
        ok: failure.is_none(),
        problem: problem.id.clone(),
        path: program.source.shown.clone(),
        language: program.source.language_id().to_owned(),
        case: case.map(|case| case.name.clone()),
        exit_code,
        signal,
        message: program.under_own_name(failure.unwrap_or("exited with code 0")),
        cpu_ms: milliseconds(execution.cpu),
        wall_ms: milliseconds(execution.wall),
        memory_kib: execution.memory >> 10,
        time_limit_ms: milliseconds(limits.time),
        memory_limit_kib: limits.memory >> 10,
        stderr: program.under_own_name(&text::lossless(&execution.stderr)),
        transcript: String::new(),
        conditions: Default::default(),
        cause: Default::default(),
    }
}

impl Ran<'_> {
    /// Adds what a second look at its failure finds. `stamp` is the source's, from before its build.
    pub fn diagnose(
        &mut self,
        judge: &Judge,
        (program, stamp): (Arc<Program>, Option<Stamp>),
        listener: &mut Listener,
    ) {
        let Some(attempt) = self.failure.take() else { return };
        let suspect = Suspect { program, attempt, stamp };
        // There is no answer, so a checker could only be misled.
        let problem = &Problem { checker: None, ..self.problem.clone() };
        self.executed.cause = suspect.diagnose_alone(judge, problem, listener);
    }
}
