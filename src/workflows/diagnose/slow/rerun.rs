//! Runs a solution again as it was judged, but for its time limit.

use std::time::Duration;

use crate::judge::{Attempt, Trial};
use crate::model::{Data, Problem, Program};
use crate::process::Runner;

pub struct Rerun<'a> {
    pub runner: &'a mut Runner,
    pub trial: Trial<'a>,
    /// The trial's, with the time limit of the latest run.
    problem: Problem,
}

impl<'a> Rerun<'a> {
    pub fn new(runner: &'a mut Runner, trial: Trial<'a>) -> Self {
        let mut problem = trial.problem.clone();
        // A sampler needs the time beyond the limit, to look at a program that is blocked.
        problem.limits.count_sleep = false;
        Self { runner, trial, problem }
    }

    /// The time limit that the solution failed.
    pub fn limit(&self) -> Duration {
        self.trial.problem.limits_for(&self.trial.program.source).time
    }

    /// With no `answer`, only the facts of the run mean anything, and no checker is asked.
    pub fn run(
        &mut self,
        program: &Program,
        (input, answer): (&Data, Option<&Data>),
        time: Duration,
    ) -> Option<Attempt> {
        let judged = self.trial.problem;
        self.problem.time_scale = judged.time_scale * time.div_duration_f64(self.limit());
        self.problem.checker = judged.checker.clone().filter(|_| answer.is_some());
        let answer = answer.cloned().unwrap_or_else(Data::empty);
        let attempts = &self.trial.judge.attempts;
        attempts.run(self.runner, &self.problem, program, input.clone(), answer).ok()
    }
}
