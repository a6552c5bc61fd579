//! Judges a plan: what each worker does with a task, and the results put back in plan order.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::plan::{Job, Plan};
use super::schedule::{Inputs, Prepared, Results, Schedule, Task};
use super::{evidence, Attempt, Engine, Progress};
use crate::check::{expect, usage};
use crate::model::{CaseOutcome, Outcome, Program, Report, ShardLabel, Verdict};
use crate::process::Runner;

pub enum Event<'a> {
    /// Time to redraw the progress.
    Tick,
    /// A case of `Options::first`, ahead of the rest of its solution.
    First { path: &'a str, case: &'a CaseOutcome },
    /// These come in plan order.
    Judged(&'a Outcome),
}

enum Message {
    First(usize, CaseOutcome),
    Judged(usize, Box<Outcome>),
}

impl Engine<'_> {
    pub fn judge(&self, plan: &Plan, progress: &Progress, mut tell: impl FnMut(Event)) -> Report {
        let started = Instant::now();
        progress.total.store(plan.jobs.iter().map(|job| job.cases.len()).sum(), Ordering::Relaxed);
        self.cache.begin_run();
        let schedule = Schedule::new(plan);
        let mut judged: BTreeMap<usize, Outcome> = BTreeMap::new();
        let (mut told, mut stopped) = (0, false);
        self.on_all_workers(
            |runner, sender| {
                Worker { engine: self, plan, schedule: &schedule, progress, runner, sender }.work()
            },
            |message| match message {
                None => tell(Event::Tick),
                Some(Message::First(job, case)) => {
                    tell(Event::First { path: &plan.jobs[job].solution.source.shown, case: &case });
                }
                Some(Message::Judged(job, outcome)) => {
                    judged.insert(job, *outcome);
                    while let Some(outcome) = judged.get(&told).filter(|_| !stopped) {
                        tell(Event::Judged(outcome));
                        (told, stopped) = (told + 1, plan.options.fail_fast && !outcome.ok);
                    }
                }
            },
        );
        if self.cancel.is_set() {
            for (job, mut results) in schedule.into_failed() {
                results.settle(plan.options.fail_fast);
                judged.extend(outcome_of(plan, job, results).map(|outcome| (job, outcome)));
            }
        }
        if stopped {
            judged.retain(|&job, _| job < told);
        }
        // An interruption leaves gaps, behind which results are still waiting.
        judged.range(told..).for_each(|(_, outcome)| tell(Event::Judged(outcome)));
        let shard = plan.options.shard.zip(plan.whole).map(|(shard, whole)| ShardLabel {
            index: shard.index,
            count: shard.count,
            plan: whole.to_string(),
            positions: judged.keys().map(|&job| plan.jobs[job].position).collect(),
        });
        Report {
            unfinished: plan.jobs.len() - judged.len(),
            solutions: judged.into_values().collect(),
            notices: Vec::new(),
            interrupted: self.cancel.is_set(),
            strict: plan.options.strict,
            wall_ms: milliseconds(started.elapsed()),
            shard,
        }
    }
}

struct Worker<'a> {
    engine: &'a Engine<'a>,
    plan: &'a Plan<'a>,
    schedule: &'a Schedule<'a>,
    progress: &'a Progress,
    runner: &'a mut Runner,
    sender: &'a Sender<Message>,
}

impl Drop for Worker<'_> {
    /// However a worker stops, the others must not wait for its task.
    fn drop(&mut self) {
        self.schedule.abandon_from(0);
    }
}

impl Worker<'_> {
    fn work(mut self) {
        while let Some(task) = self.schedule.next().filter(|_| !self.engine.cancel.is_set()) {
            let finished = match task {
                Task::Prepare { problem } => self.prepare(problem),
                Task::Build { job, inputs } => self.build(job, inputs),
                Task::Run { job, case, program, inputs } => self.run(job, case, &program, &inputs),
                Task::Conclude { job, results } => self.conclude(job, *results),
            };
            if finished.is_none() {
                break;
            }
        }
    }

    /// Like the other tasks, returns `None` if it was cancelled.
    fn prepare(&mut self, index: usize) -> Option<()> {
        let problem = &self.plan.problems[index];
        let first = self.plan.jobs.partition_point(|job| job.problem < index);
        let jobs = self.plan.jobs[first..].iter().take_while(|job| job.problem == index);
        let needed: BTreeSet<usize> = jobs.flat_map(|job| &job.cases).copied().collect();
        let inputs = problem.cases.iter().enumerate().map(|(at, case)| {
            let input = needed.contains(&at).then(|| self.engine.input(self.runner, case))?;
            // One that cannot be made has no size, and comes last.
            let rank = (input.as_ref().map_or(u64::from(u32::MAX), |(_, bytes)| *bytes), at);
            let input = input.map(|(data, _)| data);
            let known = input.as_ref().ok().filter(|_| self.plan.options.incremental);
            let digest = known
                .and_then(|input| self.engine.case_digest(self.runner, problem, case, input).ok());
            Some(Prepared { input, rank, digest })
        });
        self.schedule.prepared(index, inputs.collect());
        Some(())
    }

    fn build(&mut self, index: usize, inputs: Option<Inputs>) -> Option<()> {
        let job = &self.plan.jobs[index];
        let mut results = Results::default();
        if let Some(inputs) = inputs {
            results.cases = self.engine.recall(self.runner, self.plan, job, &inputs);
            self.progress.done.fetch_add(results.cases.len(), Ordering::Relaxed);
        }
        if results.cases.len() < job.cases.len() {
            match self.engine.builder.program(self.runner, &job.solution.source) {
                Ok(program) => results.program = Some(program),
                Err(halt) => results.halt = Some(halt),
            }
        }
        self.schedule.built(index, results);
        Some(())
    }

    fn run(&mut self, index: usize, at: usize, program: &Program, inputs: &Inputs) -> Option<()> {
        let job = &self.plan.jobs[index];
        let problem = &self.plan.problems[job.problem];
        let (case, Prepared { input, rank, .. }) = (&problem.cases[at], inputs[at].as_ref()?);
        let attempt = input.clone().and_then(|input| {
            let answer = self.engine.answer(self.runner, problem, case, &input)?;
            self.engine.attempt(self.runner, problem, program, input, answer)
        });
        let mut outcome = CaseOutcome::new(problem, case, rank.0);
        match &attempt {
            Ok(attempt) => record(&mut outcome, attempt, job, self.plan),
            Err(halt) => (outcome.verdict, outcome.message) = halt.clone().into_verdict()?,
        }
        let attempt = attempt.ok().filter(|_| outcome.verdict != Verdict::Ac);
        if !matches!(outcome.verdict, Verdict::Ac | Verdict::Skip)
            && self.schedule.wants_evidence(index, *rank)
        {
            outcome.evidence =
                Some(Box::new(evidence::of_case(case, job.solution, program, attempt.as_ref())));
        }
        if self.plan.options.first.get(&job.solution.source.shown) == Some(&case.name) {
            self.sender.send(Message::First(index, outcome.clone())).ok()?;
        }
        self.schedule.ran(index, *rank, outcome, attempt);
        self.progress.done.fetch_add(1, Ordering::Relaxed);
        Some(())
    }

    fn conclude(&mut self, index: usize, mut results: Results) -> Option<()> {
        let (job, options) = (&self.plan.jobs[index], self.plan.options);
        let problem = &self.plan.problems[job.problem];
        self.progress.done.fetch_add(job.cases.len() - results.cases.len(), Ordering::Relaxed);
        results.settle(options.fail_fast);
        if options.incremental {
            self.engine.remember(self.runner, self.plan, job, &results);
        }
        if let (Some((rank, attempt)), Some(program)) =
            (results.surprise.as_ref().filter(|_| !options.survey), &results.program)
        {
            let found = results.cases.iter_mut().find(|(own, _)| own == rank);
            if let Some(evidence) = found.and_then(|(_, case)| case.evidence.as_mut()) {
                let case = &problem.cases[rank.1];
                self.engine.explain(
                    self.runner,
                    (problem, case),
                    program,
                    attempt,
                    options.shrink,
                    evidence,
                );
            }
        }
        let outcome = outcome_of(self.plan, index, results)?;
        if options.fail_fast && !outcome.ok {
            self.schedule.abandon_from(index);
        }
        self.sender.send(Message::Judged(index, Box::new(outcome))).ok()
    }
}

/// `None` if its build was cancelled.
fn outcome_of(plan: &Plan, job: usize, results: Results) -> Option<Outcome> {
    let (job, strict) = (&plan.jobs[job], plan.options.strict);
    let mut outcome = Outcome::new(&plan.problems[job.problem], job.solution);
    match results.halt {
        Some(halt) => {
            let (verdict, message) = halt.into_verdict()?;
            expect::decide_unrun(&mut outcome, verdict, message, strict);
        }
        None => {
            outcome.cases = results.cases.into_iter().map(|(_, case)| case).collect();
            expect::decide(&mut outcome, job.partial, strict);
        }
    }
    Some(outcome)
}

fn record(outcome: &mut CaseOutcome, attempt: &Attempt, job: &Job, plan: &Plan) {
    let Attempt { ruling, execution, .. } = attempt;
    (outcome.verdict, outcome.message) = (ruling.verdict, ruling.message.clone());
    (outcome.cpu_ms, outcome.wall_ms) = (milliseconds(execution.cpu), milliseconds(execution.wall));
    outcome.memory_kib = execution.memory >> 10;
    let limits = job.solution.source.allow(plan.problems[job.problem].limits);
    if let Some(warning) =
        usage::near_limit(execution, limits).filter(|_| ruling.verdict == Verdict::Ac)
    {
        (outcome.near_limit, outcome.message) = (true, warning);
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
