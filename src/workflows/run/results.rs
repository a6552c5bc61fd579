//! What is known of one job so far, and which of its cases need not run.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::inputs::{Inputs, Rank};
use super::plan::Job;
use super::rounds::Round;
use crate::check::expect;
use crate::judge::Attempt;
use crate::model::{CaseOutcome, Halt, Program, Verdict};
use crate::sorting::Sorting;
use crate::workflows::diagnose::Suspect;

/// Evidence is kept for this many of a solution's failures.
pub const EXPLAINED_FAILURES: usize = 8;

#[derive(Default)]
pub struct Results {
    pub program: Option<Arc<Program>>,
    /// Why the solution could not be built.
    pub halt: Option<Halt>,
    pub cases: Vec<(Rank, CaseOutcome)>,
    /// The earliest failure that was not expected, whole, to be explained at the end.
    pub surprise: Option<(Rank, Attempt)>,
    /// The cases that got `TLE`, if the job stops at one.
    pub timeouts: BTreeSet<Rank>,
    pub inputs: Option<Arc<Inputs>>,
    pub round: Round,
    pub language_note: Option<String>,
    /// How many of the job's cases the progress line has counted.
    pub counted: usize,
}

impl Results {
    /// `attempt` is the run of a case that failed.
    pub fn add(&mut self, job: &Job, rank: Rank, case: CaseOutcome, attempt: Option<Attempt>) {
        let is_first_surprise = expect::is_surprise(&job.solution.expectation, case.verdict)
            && self.surprise.as_ref().is_none_or(|(earlier, _)| rank < *earlier);
        if let Some(attempt) = attempt.filter(|_| is_first_surprise) {
            self.surprise = Some((rank, attempt));
        }
        if job.stops_at_timeout && case.verdict == Verdict::Tle {
            self.timeouts.insert(rank);
        }
        self.counted += 1;
        self.cases.push((rank, case));
    }

    /// A variant's failure does not count, since it gives no verdict.
    pub fn has_failed(&self) -> bool {
        self.surprise.is_some() && !self.round.is_variant()
    }

    /// Whether a case need not run, after the failures on smaller ones.
    pub fn spares(&self, job: &Job, rank: Rank) -> bool {
        self.is_past_timeout(job, rank) || self.is_late_seed(job, rank)
    }

    /// Whether smaller cases have run out of time, and lost every group that this one is in.
    fn is_past_timeout(&self, Job { problem, .. }: &Job, rank: Rank) -> bool {
        let earlier = || self.timeouts.range(..rank).map(|own| &problem.cases[own.case]);
        earlier().next().is_some()
            && (problem.groups_of(&problem.cases[rank.case]))
                .all(|group| earlier().any(|case| problem.is_lost_with(group, case)))
    }

    /// Whether this is a seed that comes after a failure. A slow solution would spend its whole
    /// limit on each of them, and they are all much alike.
    fn is_late_seed(&self, Job { problem, options, .. }: &Job, rank: Rank) -> bool {
        let case = &problem.cases[rank.case];
        self.surprise.as_ref().is_some_and(|(failed, _)| *failed < rank)
            && case.seed_of().is_some()
            && !options.runs_every_case
            && !problem.is_in_group(case)
    }

    /// How many more cases would have run had the job not stopped at a `TLE`.
    pub fn spared_after_timeout(&self, job: &Job) -> usize {
        let inputs = self.inputs.iter().filter(|_| !job.options.fail_fast);
        let ranks = inputs.flat_map(|inputs| inputs.ranks(job));
        ranks.filter(|&own| self.is_past_timeout(job, own) && !self.is_late_seed(job, own)).count()
    }

    /// Unlike `surprise`, this may be a case that could not be run.
    pub fn first_surprise(&self, job: &Job) -> Option<&(Rank, CaseOutcome)> {
        let expectation = &job.solution.expectation;
        let surprises =
            self.cases.iter().filter(|(_, case)| expect::is_surprise(expectation, case.verdict));
        surprises.min_by_key(|(rank, _)| rank)
    }

    /// The run that gave the verdict, if that is the solution's own fault.
    pub fn suspect(&self, job: &Job) -> Option<Suspect> {
        let (rank, attempt) = self.surprise.as_ref().filter(|_| self.halt.is_none())?;
        let (first, case) = self.first_surprise(job)?;
        // An output that earned some of the points needs a better method, not a diagnosis.
        if first != rank || case.verdict == Verdict::Error || attempt.ruling.share.is_some() {
            return None;
        }
        Some(Suspect { program: self.program.clone()?, attempt: attempt.clone(), stamp: job.stamp })
    }

    /// Puts the cases in order and drops what depended on timing, so that any `-j` gives the same.
    pub fn settle(&mut self, job: &Job) {
        let mut cases = std::mem::take(&mut self.cases);
        cases.retain(|(rank, _)| !self.spares(job, *rank));
        cases.order_by_key(|(rank, _)| *rank);
        if let Some((last, _)) = self.surprise.as_ref().filter(|_| job.options.fail_fast) {
            cases.retain(|(rank, _)| rank <= last);
        }
        let explained = cases.iter_mut().filter(|(_, case)| case.evidence.is_some());
        explained.skip(EXPLAINED_FAILURES).for_each(|(_, case)| case.evidence = None);
        self.cases = cases;
    }
}
