//! Finds inputs that kill the reference's mutants.
//!
//! Running every mutant on every input would take hours. Each round gives every mutant that still
//! needs killing a few more inputs, so the work goes to those that are hard to kill.

use super::candidate::{Candidate, Size};
use super::cost::Share;
use super::goals::Goal;
use super::pool::Pool;
use crate::model::{Halt, Verdict};
use crate::sorting::Sorting;

/// A mistake that is much like a mutant is likelier to fail on one of several killers than on one.
const KILLERS: usize = 6;
const LARGEST_BATCH: usize = 200;
/// What a mutant that never ends costs, at the least.
const ENDLESS_COST: u64 = 200_000;

pub fn on_small_inputs(pool: &mut Pool) -> Result<(), Halt> {
    kill(pool, Share::SmallKills, KILLERS, |candidate| candidate.size != Size::Full)?;
    let goals = &pool.goals;
    pool.traced.retain(|&id| goals.holders_of(&Goal::Kill(id)) == 0);
    Ok(())
}

/// What is left mostly needs large values or a full array, or is only slow, or is no mistake at all.
pub fn on_full_inputs(pool: &mut Pool) -> Result<(), Halt> {
    kill(pool, Share::FullKills, 2, |candidate| candidate.size == Size::Full)
}

fn kill(
    pool: &mut Pool,
    share: Share,
    mut killers: usize,
    is_eligible: impl Fn(&Candidate) -> bool,
) -> Result<(), Halt> {
    let Some(mutants) = &pool.reference.mutants else { return Ok(()) };
    pool.begin("killing mutants");
    if mutants.pace().starts_slowly {
        killers = killers.div_ceil(3);
    }
    let deadline = pool.deadline(share);
    let mut live = pool.traced.clone();
    // If the budget runs out, those that most inputs reach have probably been killed by the way.
    live.order_by_key(|&id| pool.goals.holders_of(&Goal::Reach(id)));
    for round in 0.. {
        let order = pool.by_rarity(|own| own.can_be_stored() && is_eligible(own));
        let mut pairs = Vec::new();
        for &id in &live {
            pairs.extend(next_inputs(pool, id, &order, round).into_iter().map(|at| (id, at)));
        }
        if pairs.is_empty() {
            break;
        }
        let mut rest = &pairs[..];
        while !rest.is_empty() && pool.spent < deadline {
            let mut room = (deadline - pool.spent) / 4;
            let fits = |&&(_, at): &&(usize, usize)| {
                room = room.saturating_sub(pool.candidates[at].cost);
                room > 0
            };
            let count = rest.iter().take(LARGEST_BATCH).take_while(fits).count().max(2);
            let (batch, later) = rest.split_at(count.min(rest.len()));
            let endless = run(pool, batch)?;
            live.retain(|id| !endless.contains(id));
            rest = later;
        }
        live.retain(|&id| {
            pool.goals.holders_of(&Goal::Kill(id)) < killers && pool.spent < deadline
        });
    }
    Ok(())
}

/// Half of them are the most promising, which gathers many kills on few inputs. The others are
/// drawn from all, since what is promising for one mutant may be useless for another.
fn next_inputs(pool: &Pool, id: usize, order: &[usize], round: u32) -> Vec<usize> {
    let is_open = |&at: &usize| {
        let reached = pool.candidates[at].baseline.as_ref().map(|own| &own.reached);
        reached.is_some_and(|reached| reached.binary_search(&id).is_ok())
            && !pool.runs.get(&id).is_some_and(|runs| runs.contains(&at))
    };
    let mut open: Vec<usize> = order.iter().copied().filter(is_open).collect();
    let count = (1 << (round * 2 / 3).min(8)).min(open.len());
    let drawn = (count + round as usize % 2) / 2;
    for place in count - drawn..count {
        // The same draw for every mutant, which also gathers kills.
        let other = place + pool.planner.draw(("kills", round, place), open.len() - place);
        open.swap(place, other);
    }
    open.truncate(count);
    open
}

/// Returns the mutants that are too costly to run again.
fn run(pool: &mut Pool, pairs: &[(usize, usize)]) -> Result<Vec<usize>, Halt> {
    let Some(mutants) = &pool.reference.mutants else { return Ok(Vec::new()) };
    let verdicts = pool.map(pairs.to_vec(), |runner, candidates, (id, at)| {
        // A checker that fails on a mutant's output has not caught the mutant.
        let attempt = mutants.kill(runner, candidates[at].baseline.as_ref()?, id).ok()??;
        Some(attempt.ruling.verdict)
    })?;
    let mut endless = Vec::new();
    for (&(id, at), verdict) in pairs.iter().zip(verdicts) {
        pool.runs.entry(id).or_default().insert(at);
        pool.spent += pool.candidates[at].cost;
        if matches!(verdict, Some(Verdict::Tle | Verdict::Mle | Verdict::Ole)) {
            pool.spent += ENDLESS_COST.max(pool.candidates[at].cost * 5);
            endless.push(id);
        }
        if verdict.is_some() {
            pool.award(at, Goal::Kill(id));
        }
    }
    Ok(endless)
}
