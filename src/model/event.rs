//! What a workflow tells a reporter while it works.

use std::time::Duration;

use super::{CaseOutcome, Outcome, Source};

pub type Listener<'a> = dyn FnMut(Event) + 'a;

pub enum Event<'a> {
    /// Comes several times a second, and after each of the others.
    Progress(Progress),
    /// What the user should know that is no verdict.
    Notice(&'a str),
    /// A compile error, while other standards of the language are still being tried.
    Refused { source: &'a Source, message: &'a str },
    /// The case on which a solution failed last time, ahead of its other cases.
    Retried { path: &'a str, case: &'a CaseOutcome },
    /// The verdict of the next solution to be `Judged`, which may lack all but its deciding case.
    Failing(&'a Outcome),
    /// These come in the order of the plan.
    Judged(&'a Outcome),
    /// A solution that was `Judged` before its diagnosis was made.
    Diagnosed(&'a Outcome),
}

#[derive(Clone, Copy)]
pub struct Progress {
    pub stage: Stage,
    pub done: usize,
    /// Since the stage began.
    pub elapsed: Duration,
}

#[derive(Clone, Copy)]
pub enum Stage {
    /// Work whose amount is known, with the plural of what is counted, such as "runs".
    Counting {
        total: usize,
        unit: &'static str,
    },
    Building,
    /// Work with no known end, as a phrase such as "killing mutants".
    Doing(&'static str),
    Searching,
    Shrinking,
    Diagnosing,
}
