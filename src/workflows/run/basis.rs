//! Which of a screened problem's cases stand, given what was found of each.

use std::collections::HashSet;
use std::time::Duration;

use super::inputs::{Prepared, Rank};
use crate::judge::screen::Flaw;
use crate::model::units::{show_bytes, show_time, MB};
use crate::model::{Basis, Case, Halt, Input, Omission, Problem};
use crate::sorting::Sorting;

/// How much of the cache the seeds of one problem may fill.
const SEED_BYTES: u64 = 128 * MB;

/// What each generator's seeds have used. The generators share the budget equally, so that a slow
/// one cannot starve the others.
pub struct Budget<'a> {
    problem: &'a Problem,
    spent: Vec<(Duration, u64)>,
}

impl<'a> Budget<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, spent: vec![Default::default(); problem.generators.len()] }
    }

    pub fn spend(&mut self, prepared: &Prepared) {
        let Rank { bytes, case: at } = prepared.rank;
        if let (Some(place), Some(screened)) =
            (self.problem.cases[at].seed_of(), &prepared.screened)
        {
            self.spent[place].0 += screened.cost;
            self.spent[place].1 += if prepared.input.is_ok() { bytes } else { 0 };
        }
    }

    /// Why there is no room for this case, if it is a seed and there is none.
    pub fn refusal(&self, case: &Case) -> Option<String> {
        let (time, bytes) = self.spent[case.seed_of()?];
        let (budget, shares) = (self.problem.screening.as_ref()?.seed_budget, self.spent.len());
        let limit = match () {
            () if is_fixed(self.problem, case) => return None,
            () if time * shares as u32 >= budget => show_time(budget),
            () if bytes * shares as u64 >= SEED_BYTES => show_bytes(SEED_BYTES),
            () => return None,
        };
        Some(format!("beyond the budget of {limit} for seeds"))
    }
}

/// Takes out of `prepared` those of the `needed` cases that do not stand. What was prepared ahead
/// of need goes too, so the result does not depend on the number of workers.
pub fn settle(
    problem: &Problem,
    needed: &[usize],
    prepared: &mut [Option<Prepared>],
    strict: bool,
) -> Basis {
    let (mut basis, mut budget, mut seen) =
        (Basis::default(), Budget::new(problem), HashSet::new());
    // Of equal inputs, the one that stays has its own answer if any does, and is no seed.
    let mut order = needed.to_vec();
    order.order_by_key(|&at| {
        let case = &problem.cases[at];
        (!is_fixed(problem, case), !case.is_sample(), case.seed_of().is_some())
    });
    for at in order {
        let case = &problem.cases[at];
        let flaw = match (budget.refusal(case), &mut prepared[at]) {
            (Some(reason), _) => Some((Omission::OverBudget, reason)),
            (None, Some(own)) => {
                budget.spend(own);
                basis.checker_not_run.clone_from(&own.missing_checker);
                let screened = own.screened.take().unwrap_or_default();
                match screened.flaw {
                    Some((Omission::NotInstalled, cause)) if strict => {
                        own.input = Err(Halt::Missing(cause));
                        None
                    }
                    None if screened.digest.is_some_and(|digest| !seen.insert(digest)) => {
                        (!is_fixed(problem, case)).then(repeated)
                    }
                    flaw => flaw,
                }
            }
            (None, None) => continue,
        };
        match (flaw, &case.input) {
            (Some((kind, reason)), _) => {
                basis.leave_out(&case.name, kind, &reason);
                prepared[at] = None;
            }
            _ if case.is_sample() => basis.samples += 1,
            (_, Input::File { .. } | Input::Text(_)) => basis.stored += 1,
            (_, Input::Recipe(_) | Input::Described(_)) => basis.generated += 1,
        }
    }
    let is_whole = needed.len() == problem.cases.len();
    basis.only_samples = is_whole && basis.samples > 0 && basis.stored + basis.generated == 0;
    basis
}

fn repeated() -> Flaw {
    (Omission::Repeated, "another case has the same input".to_owned())
}

/// It stays as a repeat, or beyond the budget: it says what its answer is, a group's score rests
/// on it, or a declaration names it.
fn is_fixed(problem: &Problem, case: &Case) -> bool {
    !case.trusts_reference()
        || (case.seed_of().is_none() && problem.is_in_group(case))
        || problem.solutions.iter().any(|own| own.expectation.on.as_ref() == Some(&case.name))
}
