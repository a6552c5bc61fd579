//! A problem's inputs, and how the work of making them is shared out.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::basis::{self, Budget};
use super::plan::{Job, Options, Plan};
use super::reuse::{self, CaseKey};
use super::task::Task;
use crate::judge::screen::{self, Screen, Screened};
use crate::judge::Judge;
use crate::model::{Basis, Data, Halt, Input, Problem, Source};
use crate::process::Runner;

/// The size that is reported of an input that cannot be made, so that it comes last.
const UNMADE_BYTES: u64 = u32::MAX as u64;

/// Orders a problem's cases: by the input's size, then by name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub bytes: u64,
    /// Its place in the problem's cases.
    pub case: usize,
}

/// A case's input, ready to be run on.
pub struct Prepared {
    pub input: Result<Data, Halt>,
    pub rank: Rank,
    /// Under `--incremental`.
    pub key: Option<CaseKey>,
    /// In a screened problem, until it is settled which cases stand.
    pub screened: Option<Screened>,
    /// What the checker lacks, if the case is to be judged without it.
    pub missing_checker: Option<String>,
}

impl Prepared {
    pub fn new(
        judge: &Judge,
        runner: &mut Runner,
        options: &Options,
        problem: &Problem,
        at: usize,
    ) -> Self {
        let case = &problem.cases[at];
        let (input, screened) = match problem.screening {
            None => (judge.materials.input(runner, case), None),
            Some(_) => {
                match (Screen { judge, problem, retries: options.survey }).case(runner, case) {
                    // With no input there is a flaw, and so nothing will run on it.
                    Ok((input, screened)) => (input.ok_or(Halt::Cancelled), Some(screened)),
                    Err(halt) => (Err(halt), None),
                }
            }
        };
        let bytes = input.as_ref().map_or(UNMADE_BYTES, |(_, bytes)| *bytes);
        let input = input.map(|(data, _)| data);
        let is_sound = screened.as_ref().is_none_or(|own| own.flaw.is_none());
        let known = input.as_ref().ok().filter(|_| options.incremental && is_sound);
        let key = known.and_then(|input| reuse::case_key(judge, runner, problem, case, input).ok());
        let missing_checker = judge.attempts.missing_checker(runner, problem);
        Self { input, rank: Rank { bytes, case: at }, key, screened, missing_checker }
    }
}

pub struct Inputs {
    /// By place in the problem's cases; `None` where no job needs the case, or it is left out.
    pub cases: Vec<Option<Prepared>>,
    pub basis: Option<Basis>,
}

impl Inputs {
    /// Of those of the job's cases that stand.
    pub fn ranks<'a>(&'a self, job: &'a Job) -> impl Iterator<Item = Rank> + 'a {
        job.cases.iter().filter_map(|&at| Some(self.cases[at].as_ref()?.rank))
    }
}

/// The making of one problem's inputs, for all of its jobs.
pub struct Preparation<'a> {
    plan: &'a Plan<'a>,
    problem: usize,
    needed: Vec<usize>,
    /// A screened problem's programs, which are built side by side before any case is begun.
    unbuilt: Vec<&'a Source>,
    building: usize,
    /// Each is the places of the cases that one task prepares, and the last comes first.
    waiting: Vec<Vec<usize>>,
    unfinished: usize,
    budget: Budget<'a>,
    prepared: Vec<Option<Prepared>>,
    /// Set once every batch is finished.
    pub inputs: Option<Arc<Inputs>>,
}

impl<'a> Preparation<'a> {
    /// An input that takes long to make is a batch by itself, so that all cores make them. Those of
    /// a generator that is yet to be compiled stay together, or every core would wait for that.
    pub fn new(plan: &'a Plan<'a>, index: usize) -> Self {
        let problem = &plan.problems[index];
        let (cases, is_screened) = (&problem.cases, problem.screening.is_some());
        let first = plan.jobs.partition_point(|job| job.problem_index < index);
        let jobs = plan.jobs[first..].iter().take_while(|job| job.problem_index == index);
        let needed: BTreeSet<usize> = jobs.flat_map(|job| &job.cases).copied().collect();
        let needed = Vec::from_iter(needed);
        let (mut alone, together): (Vec<usize>, _) =
            needed.iter().partition(|&&at| match &cases[at].input {
                _ if is_screened => true,
                Input::Described(_) => true,
                Input::Recipe(recipe) => recipe.generator.carried.is_some(),
                Input::File { .. } | Input::Text(_) => false,
            });
        let mut unbuilt = Vec::new();
        if is_screened {
            // The budget goes to a generator's lowest seeds.
            alone.reverse();
            let chosen: Vec<_> = needed.iter().map(|&at| &cases[at]).collect();
            unbuilt = screen::programs(problem, &chosen);
        }
        let waiting: Vec<_> = alone.into_iter().map(|at| vec![at]).chain([together]).collect();
        Self {
            plan,
            problem: index,
            needed,
            building: unbuilt.len(),
            unbuilt,
            unfinished: waiting.len(),
            waiting,
            budget: Budget::new(problem),
            prepared: cases.iter().map(|_| None).collect(),
            inputs: None,
        }
    }

    pub fn next_task(&mut self) -> Option<Task<'a>> {
        let problem = self.problem;
        if self.building > 0 {
            return self.unbuilt.pop().map(|source| Task::BuildHelper { problem, source });
        }
        let mut cases = self.waiting.pop()?;
        cases.retain(|&at| self.budget.refusal(&self.plan.problems[problem].cases[at]).is_none());
        Some(Task::Prepare { problem, cases })
    }

    pub fn finish_build(&mut self) {
        self.building -= 1;
    }

    pub fn finish_batch(&mut self, batch: Vec<Prepared>) {
        for own in batch {
            self.budget.spend(&own);
            let at = own.rank.case;
            self.prepared[at] = Some(own);
        }
        self.unfinished -= 1;
        if self.unfinished == 0 {
            let (problem, strict) = (&self.plan.problems[self.problem], self.plan.options.strict);
            let mut cases = std::mem::take(&mut self.prepared);
            let basis = (problem.screening.is_some())
                .then(|| basis::settle(problem, &self.needed, &mut cases, strict));
            self.inputs = Some(Arc::new(Inputs { cases, basis }));
        }
    }
}
