//! The failures that get a second look. That waits until every solution has its verdict, so that it
//! neither delays one nor takes a core from it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use super::plan::Plan;
use crate::judge::Judge;
use crate::model::{Diagnosed, Listener, Outcome, Stage};
use crate::workflows::diagnose::Suspect;

/// How many of a run's failing solutions are diagnosed.
const MOST: usize = 5;

pub struct Suspects<'a> {
    plan: &'a Plan<'a>,
    /// By job.
    earliest: BTreeMap<usize, Suspect>,
}

impl<'a> Suspects<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        Self { plan, earliest: BTreeMap::new() }
    }

    pub fn add(&mut self, job: usize, suspect: Suspect) {
        if self.plan.options.diagnose
            && !self.plan.jobs[job].solution.expectation.is_declared_wrong()
        {
            self.earliest.insert(job, suspect);
        }
        if self.earliest.len() > MOST {
            self.earliest.pop_last();
        }
    }

    pub fn first(&self) -> Option<usize> {
        self.earliest.keys().next().copied()
    }

    /// Adds the diagnoses to the outcomes. `found` gets each one that has any, in plan order.
    pub fn diagnose(
        &self,
        judge: &Judge,
        judged: &mut BTreeMap<usize, Outcome>,
        listener: &mut Listener,
        found: impl Fn(&Outcome, &mut Listener),
    ) {
        let jobs: Vec<usize> =
            self.earliest.keys().copied().filter(|job| judged.contains_key(job)).collect();
        if jobs.is_empty() || judge.executor.cancel.is_set() {
            return;
        }
        judge.executor.begin(Stage::Diagnosing);
        let (mut waiting, mut turns) = (HashMap::new(), jobs.iter().peekable());
        judge.executor.run(
            &Mutex::new(jobs.iter()),
            listener,
            |runner, &job| {
                let problem = self.plan.jobs[job].problem;
                Some((job, self.earliest[&job].diagnose(judge, runner, problem)))
            },
            |(job, diagnosed), listener| {
                waiting.insert(job, diagnosed);
                while let Some(job) = turns.next_if(|job| waiting.contains_key(*job)) {
                    if let (Some(diagnosed), Some(outcome)) =
                        (waiting.remove(job).flatten(), judged.get_mut(job))
                    {
                        record(outcome, diagnosed);
                        found(outcome, listener);
                    }
                }
            },
        );
    }
}

fn record(outcome: &mut Outcome, diagnosed: Diagnosed) {
    outcome.warnings = diagnosed.warnings;
    let deciding = outcome.deciding_case.as_ref();
    if let Some(case) = outcome.cases.iter_mut().find(|case| Some(&case.name) == deciding) {
        case.diagnosis = diagnosed.diagnosis.map(Box::new);
    }
}
