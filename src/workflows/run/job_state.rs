//! How far one job has come, and so what it needs next.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::inputs::{Inputs, Preparation, Rank};
use super::plan::Job;
use super::results::{Results, EXPLAINED_FAILURES};
use super::task::{Run, Task};
use crate::check::expect;
use crate::judge::Attempt;
use crate::model::{CaseOutcome, Verdict};
use crate::process::Command;
use crate::sorting::Sorting;

#[derive(Default, PartialEq)]
enum Phase {
    #[default]
    Unbuilt,
    /// Being built or concluded. Either may start a round.
    WithWorker,
    InRound,
}

#[derive(Default)]
pub struct JobState {
    phase: Phase,
    /// The cases still to start, last first. `None` until the inputs' sizes are known.
    queue: Option<Vec<Rank>>,
    running: Vec<Rank>,
    command: Arc<OnceLock<Command>>,
    /// The failures that have their evidence.
    explained: BTreeSet<Rank>,
    /// This round's verdict has been sent ahead of its other cases.
    is_announced: bool,
    results: Results,
}

impl JobState {
    /// A round on the cases that `results` does not have yet.
    pub fn in_round(results: Results) -> Self {
        let explained = results.cases.iter().filter(|(_, case)| case.evidence.is_some());
        let explained = explained.map(|(rank, _)| *rank).collect();
        Self { phase: Phase::InRound, explained, results, ..Self::default() }
    }

    /// `None` while it waits for tasks that are under way. `index` is the job's place in the plan.
    pub fn next_task<'a>(
        &mut self,
        index: usize,
        job: &Job,
        preparation: &mut Preparation<'a>,
    ) -> Option<Task<'a>> {
        let needs_inputs = job.options.incremental;
        if self.phase == Phase::Unbuilt && (preparation.inputs.is_some() || !needs_inputs) {
            self.phase = Phase::WithWorker;
            let inputs = preparation.inputs.clone().filter(|_| needs_inputs);
            return Some(Task::Build { job: index, inputs });
        }
        // A compile error need not wait for the cases. A survey wants to know of them all the same.
        if self.phase == Phase::InRound && self.results.halt.is_some() && !job.options.survey {
            return Some(self.conclude(index, None));
        }
        if let Some(task) = preparation.next_task() {
            return Some(task);
        }
        let inputs = preparation.inputs.as_ref().filter(|_| self.phase == Phase::InRound)?;
        match self.start_case(index, job, inputs) {
            Some(run) => Some(Task::Run(run)),
            None if self.running.is_empty() => Some(self.conclude(index, Some(Arc::clone(inputs)))),
            None => None,
        }
    }

    fn start_case(&mut self, index: usize, job: &Job, inputs: &Arc<Inputs>) -> Option<Run> {
        let program = self.results.program.as_ref()?;
        if job.stops_early && !self.running.is_empty() {
            return None;
        }
        let rank = self.queue.get_or_insert_with(|| queue_of(job, inputs, &self.results)).pop()?;
        self.running.push(rank);
        Some(Run {
            job: index,
            case: rank.case,
            program: Arc::clone(program),
            command: Arc::clone(&self.command),
            inputs: Arc::clone(inputs),
            is_variant: self.results.round.is_variant(),
        })
    }

    fn conclude<'a>(&mut self, index: usize, inputs: Option<Arc<Inputs>>) -> Task<'a> {
        self.phase = Phase::WithWorker;
        let results = Box::new(Results { inputs, ..std::mem::take(&mut self.results) });
        Task::Conclude { job: index, results }
    }

    /// Whether a failure here may be among the job's first few, which are the ones explained.
    pub fn wants_evidence(&self, rank: Rank) -> bool {
        self.explained.range(..rank).nth(EXPLAINED_FAILURES - 1).is_none()
    }

    /// Whether this verdict on a case ends the whole run, under `--fail-fast`.
    pub fn fails_fast(&self, job: &Job, verdict: Verdict) -> bool {
        job.options.fail_fast
            && expect::is_surprise(&job.solution.expectation, verdict)
            && !self.results.round.stops_at(job, verdict)
            && !(job.partial && job.stops_early)
    }

    /// Takes a case's result, and drops the cases that now need not run.
    pub fn record(&mut self, job: &Job, rank: Rank, case: CaseOutcome, attempt: Option<Attempt>) {
        let verdict = case.verdict;
        self.running.retain(|&other| other != rank);
        self.explained.extend(case.evidence.is_some().then_some(rank));
        self.results.add(job, rank, case, attempt);

        let is_last = self.results.round.stops_at(job, verdict) || self.fails_fast(job, verdict);
        let queue = self.queue.get_or_insert_default();
        if job.stops_early && expect::is_settled(&job.solution.expectation, verdict) {
            queue.clear();
        }
        if is_last {
            queue.retain(|&waiting| waiting < rank);
        }
        if verdict != Verdict::Ac {
            queue.retain(|&waiting| !self.results.spares(job, waiting));
        }
    }

    /// The results that give the verdict, the first time that no smaller case is left to change it.
    pub fn early_verdict(&mut self, job: &Job) -> Option<Results> {
        let Self { results, queue, running, .. } = self;
        if self.is_announced
            || !results.has_failed()
            || job.solution.expectation.is_declared_wrong()
        {
            return None;
        }
        let (rank, case) = results.first_surprise(job)?;
        let is_smallest = queue.iter().flatten().chain(&*running).all(|other| other > rank);
        if !is_smallest || results.round.stops_at(job, case.verdict) {
            return None;
        }
        self.is_announced = true;
        Some(Results {
            program: results.program.clone(),
            language_note: results.language_note.clone(),
            cases: vec![(*rank, case.clone())],
            ..Results::default()
        })
    }

    pub fn into_results(self) -> Results {
        self.results
    }
}

/// The cases that a round must run, last first.
fn queue_of(job: &Job, inputs: &Inputs, known: &Results) -> Vec<Rank> {
    let done: BTreeSet<Rank> = known.cases.iter().map(|(rank, _)| *rank).collect();
    let is_due = |rank: &Rank| !done.contains(rank) && !known.spares(job, *rank);
    let mut queue: Vec<Rank> = inputs.ranks(job).filter(is_due).collect();
    let goes_first = |rank: Rank| !job.stops_early && job.retries(&job.problem.cases[rank.case]);
    queue.order_by_key(|&rank| (goes_first(rank), Reverse(rank)));
    queue
}
