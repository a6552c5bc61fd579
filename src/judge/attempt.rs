//! One program on one input: run, then check.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::ruling::Ended;
use super::without_checker::accept_if_same;
use crate::build::Builder;
use crate::cache::Cache;
use crate::check::protocol::{self, ANSWER, FEEDBACK, INPUT, KATTIS_MESSAGE, OUTPUT};
use crate::check::{compare, usage, Ruling};
use crate::config::Config;
use crate::model::units::MB;
use crate::model::{Data, Halt, Limits, Problem, Program, Protocol, Tool, Verdict};
use crate::process::{Backend, Command, Execution, Runner};
use crate::{run, text};

pub(super) const LEAST_CHECKER_TIME: Duration = Duration::from_secs(10);
const MOST_EXTRA_CHECKER_SECONDS: u64 = 60;
const LEAST_BRUTE_FORCE_TIME: Duration = Duration::from_secs(10);
const LEAST_BRUTE_FORCE_MEMORY: u64 = 1024 * MB;
/// Memory is quicker for an output this small, even if it must then be copied to be kept.
const LARGEST_IN_MEMORY: u64 = MB;

#[derive(Clone)]
pub struct Attempt {
    pub ruling: Ruling,
    pub execution: Execution,
    pub input: Data,
    pub answer: Data,
    pub output: Data,
    pub transcript: String,
    /// By an interactor, whatever then became of the solution.
    pub is_dialogue_accepted: bool,
}

impl Attempt {
    /// One with no dialogue.
    pub fn new(ruling: Ruling, execution: Execution, [input, answer, output]: [Data; 3]) -> Self {
        let (transcript, is_dialogue_accepted) = Default::default();
        Self { ruling, execution, input, answer, output, transcript, is_dialogue_accepted }
    }
}

#[derive(Clone)]
pub struct Attempts<'a> {
    cache: &'a Cache,
    pub(super) builder: Arc<Builder<'a>>,
    pub(super) backend: Backend,
}

impl<'a> Attempts<'a> {
    pub(super) fn new(config: &Config, cache: &'a Cache, builder: Arc<Builder<'a>>) -> Self {
        Self { cache, builder, backend: config.backend }
    }

    /// The command that starts a program as a solution: contained, under the problem's limits, and
    /// with its named files.
    pub fn command(&self, problem: &Problem, program: &Program) -> Command {
        let command = run::solution(program, problem.limits_for(&program.source), self.backend);
        Command { files: problem.files.clone(), ..command }
    }

    /// A brute force is contained too, but was never meant to meet the problem's limits.
    pub(super) fn brute_force_command(&self, problem: &Problem, program: &Program) -> Command {
        let own = problem.limits_for(&program.source);
        let limits = Limits {
            time: (own.time * 2).max(LEAST_BRUTE_FORCE_TIME.mul_f64(problem.time_scale)),
            memory: own.memory.max(LEAST_BRUTE_FORCE_MEMORY),
            ..own
        };
        Command { files: problem.files.clone(), ..run::solution(program, limits, self.backend) }
    }

    pub fn run(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        program: &Program,
        input: Data,
        answer: Data,
    ) -> Result<Attempt, Halt> {
        self.run_as(runner, problem, (program, &self.command(problem, program)), (input, answer))
    }

    /// With a command of the caller's own, such as one under other limits.
    pub fn run_as(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        (program, command): (&Program, &Command),
        (input, answer): (Data, Data),
    ) -> Result<Attempt, Halt> {
        let language = program.source.language.as_deref();
        if let Some(interactor) = &problem.interactor {
            return self.interact(runner, problem, interactor, (command, language), input, answer);
        }
        let (execution, output) = self.run_solution(runner, command, &input, &answer)?;
        let ruling = match usage::failure(&execution, &command.caps, language) {
            Some(ruling) => Ruling { message: program.under_own_name(&ruling.message), ..ruling },
            None => match self.check(runner, problem, &input, &answer, &output)? {
                right if right.verdict == Verdict::Ac => right,
                wrong => usage::any_failure(&execution, &command.caps, language).unwrap_or(wrong),
            },
        };
        Ok(Attempt::new(ruling, execution, [input, answer, output]))
    }

    /// Runs a solution whose output should be about as large as `answer`.
    fn run_solution(
        &self,
        runner: &mut Runner,
        command: &Command,
        input: &Data,
        answer: &Data,
    ) -> io::Result<(Execution, Data)> {
        let is_large = answer.stored_bytes().is_ok_and(|bytes| bytes > LARGEST_IN_MEMORY);
        let Some(spool) = is_large.then(|| self.cache.spool(command.caps.output)).flatten() else {
            return runner.run(command, Some(input));
        };
        let mut command = command.clone();
        if let Some(confinement) = &mut command.confinement {
            confinement.output = spool.path.as_ref().map(Into::into);
        }
        runner.run_into(&command, Some(input), spool)
    }

    /// Judges an output by the problem's checker, or else by comparison.
    pub fn check(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        input: &Data,
        answer: &Data,
        output: &Data,
    ) -> Result<Ruling, Halt> {
        let Some(checker) = &problem.checker else {
            return Ok(compare::compare(&problem.comparison, answer, output)?);
        };
        let given =
            |data: &Data| if checker.trim { compare::trimmed(data) } else { Ok(data.clone()) };
        let (answer, output) = (&given(answer)?, &given(output)?);
        if let Some(cause) = self.missing_checker(runner, problem) {
            return accept_if_same(answer, output, &cause);
        }
        let time =
            checker_time(problem.limits.time, input.stored_bytes()? + answer.stored_bytes()?)
                .mul_f64(problem.time_scale.max(1.0));
        let on_stdin = checker.protocol == Protocol::Kattis;
        let files = [(INPUT, input), (ANSWER, answer), (OUTPUT, output)];
        let (command, scratch) =
            self.call(runner, checker, &files[..if on_stdin { 2 } else { 3 }], time)?;
        let (execution, printed) = runner.run(&command, Some(output).filter(|_| on_stdin))?;
        let said = said(&scratch, &execution, &printed.start(4096)?);
        let said = if said.is_empty() {
            said
        } else {
            self.builder.helper(runner, &checker.source)?.under_own_name(&said)
        };
        let ended = Ended { execution: &execution, caps: &command.caps, scratch: &scratch, said };
        ended.ruling(problem, "checker", checker)
    }

    /// Lays out a checker's or an interactor's files, and returns its command and its folder.
    pub(super) fn call(
        &self,
        runner: &mut Runner,
        tool: &Tool,
        files: &[(&str, &Data)],
        time: Duration,
    ) -> Result<(Command, PathBuf), Halt> {
        let program = self.builder.helper(runner, &tool.source)?;
        let mut command = run::tool(&program, Vec::new(), time);
        let scratch = runner.scratch_for(&command)?;
        for (name, data) in files {
            data.write_to(&mut File::create(scratch.join(name))?)?;
        }
        if tool.protocol == Protocol::Kattis {
            fs::create_dir(scratch.join(FEEDBACK))?;
        }
        command.arguments.extend(protocol::arguments(tool, &scratch));
        Ok((command, scratch))
    }
}

/// A checker's message, wherever its convention puts it.
pub(super) fn said(scratch: &Path, execution: &Execution, printed: &[u8]) -> String {
    let feedback =
        left_in(scratch, KATTIS_MESSAGE).and_then(|file| Data::Raw(file).start(4096).ok());
    text::lossless(&[&feedback.unwrap_or_default(), &execution.stderr, printed].concat())
}

/// A file that a program wrote in its folder. A link could lead to one that it may not read.
pub fn left_in(scratch: &Path, name: &str) -> Option<PathBuf> {
    let file = scratch.join(name).canonicalize().ok()?;
    (file.starts_with(scratch.canonicalize().ok()?) && file.is_file()).then_some(file)
}

/// A checker may do as much as a solution and more, so it gets a second for each MB of a large case.
fn checker_time(limit: Duration, case_bytes: u64) -> Duration {
    let extra = Duration::from_secs((case_bytes / MB).min(MOST_EXTRA_CHECKER_SECONDS));
    LEAST_CHECKER_TIME.max(limit * 2) + extra
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checker_gets_longer_for_a_large_case() {
        for (limit, bytes, seconds) in [(5, 9, 10), (8, 9, 16), (5, 32 * MB, 42), (5, 900 * MB, 70)]
        {
            assert_eq!(checker_time(Duration::from_secs(limit), bytes).as_secs(), seconds);
        }
    }
}
