//! What the schedule gives a worker, and what the worker has for the reporter afterwards.

use std::sync::{Arc, OnceLock};

use super::inputs::Inputs;
use super::results::Results;
use crate::model::{CaseOutcome, Outcome, Program, Source};
use crate::process::Command;
use crate::workflows::diagnose::Suspect;

/// Problems and jobs are given by their places in the plan, and cases by theirs in the problem.
pub enum Task<'a> {
    BuildHelper {
        problem: usize,
        source: &'a Source,
    },
    Prepare {
        problem: usize,
        cases: Vec<usize>,
    },
    /// Has the inputs under `--incremental`, where they decide which cases must run.
    Build {
        job: usize,
        inputs: Option<Arc<Inputs>>,
    },
    Run(Run),
    /// Ends a round, and with it the job unless another round follows.
    Conclude {
        job: usize,
        results: Box<Results>,
    },
}

pub struct Run {
    pub job: usize,
    pub case: usize,
    pub program: Arc<Program>,
    /// Starts `program`. The round's first case makes it.
    pub command: Arc<OnceLock<Command>>,
    pub inputs: Arc<Inputs>,
    pub is_variant: bool,
}

#[derive(Default)]
pub struct Message {
    pub job: usize,
    /// The case that failed last time, under `--watch`.
    pub retried: Option<CaseOutcome>,
    /// The verdict, once no case that is still to end can change it.
    pub failing: Option<Outcome>,
    pub judged: Option<Outcome>,
    /// Comes with `judged`, if the solution is to blame for a failure.
    pub suspect: Option<Suspect>,
}
