//! One program on one input: run, then check.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::Engine;
use crate::check::protocol::{self, ANSWER, FEEDBACK, INPUT, KATTIS_MESSAGE, OUTPUT};
use crate::check::{compare, usage, Ruling};
use crate::model::{Data, Halt, Problem, Program, Protocol, Source, Tool, Verdict};
use crate::process::{Breach, Command, Execution, Runner};
use crate::{run, text};

const LEAST_CHECKER_TIME: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Attempt {
    pub ruling: Ruling,
    pub execution: Execution,
    pub input: Data,
    pub answer: Data,
    pub output: Data,
    pub transcript: String,
}

impl Engine<'_> {
    /// A program that serves the judging, so that its failure is no verdict on a solution.
    pub fn helper(&self, runner: &mut Runner, source: &Source) -> Result<Arc<Program>, Halt> {
        self.builder.program(runner, source).map_err(|halt| halt.of_helper(&source.shown))
    }

    pub fn attempt(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        program: &Program,
        input: Data,
        answer: Data,
    ) -> Result<Attempt, Halt> {
        let command = run::solution(program, program.source.allow(problem.limits), &self.hidden);
        let failure = |execution: &Execution| {
            usage::failure(execution, &command.caps, program.source.language.as_deref())
        };
        let (execution, output, transcript, ruling) = match &problem.interactor {
            Some(interactor) => {
                let (execution, transcript, ruling) = self.interact(
                    runner,
                    problem,
                    interactor,
                    &command,
                    [&input, &answer],
                    failure,
                )?;
                (execution, Vec::new().into(), transcript, ruling)
            }
            None => {
                let (execution, output) = self.run_solution(runner, &command, &input, &answer)?;
                let ruling = match failure(&execution) {
                    Some(ruling) => ruling,
                    None => self.check(runner, problem, &input, &answer, &output)?,
                };
                (execution, output, String::new(), ruling)
            }
        };
        Ok(Attempt { ruling, execution, input, answer, output, transcript })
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
        let time = LEAST_CHECKER_TIME.max(problem.limits.time * 2);
        let on_stdin = checker.protocol == Protocol::Kattis;
        let files = [(INPUT, input), (ANSWER, answer), (OUTPUT, output)];
        let (command, scratch) =
            self.call(runner, checker, &files[..if on_stdin { 2 } else { 3 }], time)?;
        let (execution, printed) = runner.run(&command, Some(output).filter(|_| on_stdin))?;
        let said = said(&scratch, &execution, &printed.start(4096)?);
        protocol::ruling("checker", checker, &execution, &command.caps, &said)
    }

    fn interact(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        interactor: &Tool,
        solution: &Command,
        [input, answer]: [&Data; 2],
        failure: impl Fn(&Execution) -> Option<Ruling>,
    ) -> Result<(Execution, String, Ruling), Halt> {
        // Longer than the solution can last, so that a deadlock is always the solution's `TLE`.
        let time = LEAST_CHECKER_TIME + solution.caps.wall * 2;
        let (mut command, scratch) =
            self.call(runner, interactor, &[(INPUT, input), (ANSWER, answer)], time)?;
        command.caps.wall = time * 20;
        let accepts =
            |ended: &Execution| protocol::verdict(interactor.protocol, ended) == Some(Verdict::Ac);
        let talk = run::interact::run(runner, solution, &command, time, accepts)?;
        let said = said(&scratch, &talk.interactor, &[]);
        let decided =
            protocol::ruling("interactor", interactor, &talk.interactor, &command.caps, &said)?;
        let rejected_first = decided.verdict != Verdict::Ac && !talk.solution_failed_first;
        let ruling = match failure(&talk.solution) {
            Some(mut slow) if slow.verdict == Verdict::Tle => {
                if talk.solution.breach == Some(Breach::Wall) {
                    slow.message +=
                        "; both sides may be waiting, so flush the output after each line";
                }
                slow
            }
            Some(failed) if !rejected_first || failed.verdict == Verdict::Ole => failed,
            _ if decided.verdict == Verdict::Ac && problem.checker.is_some() => {
                let written = fs::read(scratch.join(OUTPUT)).unwrap_or_default();
                self.check(runner, problem, input, answer, &written.into())?
            }
            _ => decided,
        };
        Ok((talk.solution, talk.transcript, ruling))
    }

    /// Lays out a checker's or an interactor's files, and returns its command and its folder.
    fn call(
        &self,
        runner: &mut Runner,
        tool: &Tool,
        files: &[(&str, &Data)],
        time: Duration,
    ) -> Result<(Command, PathBuf), Halt> {
        let program = self.helper(runner, &tool.source)?;
        let scratch = runner.trusted_scratch()?;
        for (name, data) in files {
            data.write_to(&mut File::create(scratch.join(name))?)?;
        }
        if tool.protocol == Protocol::Kattis {
            fs::create_dir(scratch.join(FEEDBACK))?;
        }
        Ok((run::tool(&program, protocol::arguments(tool, &scratch), time), scratch))
    }
}

/// A checker's message, wherever its convention puts it.
fn said(scratch: &Path, execution: &Execution, printed: &[u8]) -> String {
    let feedback = Data::Raw(scratch.join(KATTIS_MESSAGE)).start(4096).unwrap_or_default();
    text::lossless(&[&feedback, &execution.stderr, printed].concat())
}
