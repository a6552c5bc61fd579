//! Runs a program with a sampler inside it, which writes its frames to a file at each tick.
//!
//! The other files here that are not Rust are text for that program, and no part of the harness.

mod attach;
mod symbols;

use std::time::Duration;

use super::profile::{self, Call, Precision, Profile};
use super::rerun::Rerun;
use super::{loops, reading};
use crate::judge::{left_in, Attempt, Trial};
use crate::messages::runtime_error::Frame;
use crate::model::{Data, Program};
use crate::text;
use crate::workflows::diagnose::inlined;
use crate::workflows::diagnose::own_files::OwnFiles;
use attach::Runtime;

/// In the program's scratch folder.
const SAMPLES: &str = "samples";
const READS: &str = "reads";
const MOST_SAMPLE_BYTES: u64 = 16 << 20;
/// For a sampler that stops the program to write its one sample.
const TIME_TO_ABORT: Duration = Duration::from_secs(1);
/// Signs, in small letters, of a source whose loops can end though nothing in it has changed.
const OUTSIDE_WORLD: [&str; 12] = [
    "time(",
    "clock",
    "chrono",
    "random",
    "::now",
    ".now",
    "import time",
    "from time",
    "time.",
    "millis",
    "stopwatch",
    "tickcount",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Ticks come as it uses CPU time.
    Working,
    /// The same, and it is ended if it can be shown never to end.
    Proving,
    /// Ticks come by the clock.
    Waiting,
    /// Only its registers and stack are noted, which hardly slows it.
    States,
}

impl Mode {
    /// As the samplers know it.
    fn name(self) -> &'static str {
        match self {
            Self::Working => "working",
            Self::Proving => "proving",
            Self::Waiting => "waiting",
            Self::States => "states",
        }
    }
}

pub fn may_consult_clock(rerun: &mut Rerun) -> bool {
    let Trial { judge, program, .. } = rerun.trial;
    let mut files = judge.builder.included(rerun.runner, program);
    files.push(program.source.path.clone());
    files.iter().any(|path| {
        text::read_bytes(path).map_or(true, |source| {
            let source = String::from_utf8_lossy(&source).to_lowercase();
            OUTSIDE_WORLD.iter().any(|sign| source.contains(sign))
        })
    })
}

pub fn warms_up(program: &Program) -> bool {
    Runtime::of(program).is_some_and(Runtime::warms_up)
}

/// Empty where the language has no sampler, or a tool that it needs is missing.
pub fn profile(rerun: &mut Rerun, input: &Data, mode: Mode, time: Duration) -> Profile {
    let sampled = Runtime::of(rerun.trial.program).and_then(|runtime| {
        let mut program = runtime.with_sampler(rerun.runner, rerun.trial, mode)?;
        program.environment.push(format!("HARNESS_SAMPLER_MS={}", time.as_millis()).into());
        let is_single = runtime.precision() == Precision::OneSample;
        let limit = if is_single { time + TIME_TO_ABORT } else { time };
        let (attempt, [samples, reads]) = run(rerun, &program, (input, None), limit)?;
        let files = OwnFiles::of(rerun.runner, Trial { program: &program, ..rerun.trial });
        let locate = |frame: &Frame| {
            let found = files.locate(&Frame { column: None, ..frame.clone() })?;
            // The jump back to a loop's start may be given the line of its closing brace.
            match found.code.trim() == "}" && runtime == Runtime::Jvm {
                true => {
                    files.locate(&Frame { line: frame.line - 1, column: None, ..frame.clone() })
                }
                false => Some(found),
            }
        };
        let call = |frame: &Frame| {
            let location = locate(frame)?;
            Some(Call { within: loops::around(&files.text(frame)?, location.line), location })
        };
        let (profile, of_reads) = if runtime == Runtime::Native {
            let all = format!("{samples}\n{reads}");
            let frames = symbols::frames(rerun, &program, &all).unwrap_or_default();
            let calls = |text: &str| {
                let frames = symbols::address(text).and_then(|address| frames.get(&address));
                frames.into_iter().flatten().filter_map(call).collect()
            };
            (Profile::read(&samples, &calls), Some(Profile::read(&reads, &calls)))
        } else {
            let samples = inlined::unfold(&program, samples.as_bytes());
            let calls = |text: &str| Frame::parse(text).iter().filter_map(call).collect();
            (Profile::read(&samples, &calls), None)
        };
        Some(Profile {
            precision: runtime.precision(),
            has_lasted: profile.has_repeated || attempt.execution.cpu >= time.mul_f64(0.95),
            past_end: reading::past_end(&program, &reads, &profile, of_reads.as_ref()),
            ..profile
        })
    });
    sampled.unwrap_or_default()
}

/// Runs the judged program itself, so that its time is true. Also says whether it stood still.
pub fn watch(rerun: &mut Rerun, failed: &Attempt, time: Duration) -> Option<(Attempt, bool)> {
    let judged = rerun.trial.program;
    let watched = Runtime::of(judged).and_then(|own| own.with_states(rerun.runner, rerun.trial));
    let case = (&failed.input, Some(&failed.answer));
    let (attempt, [samples, _]) = run(rerun, watched.as_ref().unwrap_or(judged), case, time)?;
    Some((attempt, profile::is_still(&samples)))
}

fn run(
    rerun: &mut Rerun,
    program: &Program,
    case: (&Data, Option<&Data>),
    time: Duration,
) -> Option<(Attempt, [String; 2])> {
    let command = rerun.trial.judge.attempts.command(rerun.trial.problem, program);
    let scratch = rerun.runner.scratch_for(&command).ok()?;
    let attempt = rerun.run(program, case, time)?;
    let read = |name| {
        let file = left_in(&scratch, name);
        let bytes = file.and_then(|file| Data::Raw(file).start(MOST_SAMPLE_BYTES).ok());
        String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned()
    };
    Some((attempt, [SAMPLES, READS].map(read)))
}
