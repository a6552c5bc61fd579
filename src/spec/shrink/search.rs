//! What both shrinkers share: the caller's test, and the orders in which to try things.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;

/// The search gives up after building this many bytes of candidates without one to offer, since
/// the caller can stop it only during an offer.
const MAX_IDLE_BYTES: usize = 100_000_000;

/// Into how many pieces a sequence is cut at most. A finer level starts when a coarser one stalls.
pub const EFFORTS: [usize; 3] = [4, 16, 128];

/// The search is over: the budget is spent.
pub struct Stop;

pub struct Search<'a> {
    test: &'a mut dyn FnMut(&[u8]) -> Option<bool>,
    seen: HashSet<u64>,
    idle: usize,
    pub best: Vec<u8>,
    pub gains: usize,
}

impl<'a> Search<'a> {
    pub fn new(input: &[u8], test: &'a mut dyn FnMut(&[u8]) -> Option<bool>) -> Self {
        let mut search =
            Search { test, seen: HashSet::new(), idle: 0, best: input.into(), gains: 0 };
        search.is_new(input);
        search
    }

    /// Whether this candidate comes up for the first time.
    pub fn is_new(&mut self, candidate: &[u8]) -> bool {
        let mut hasher = DefaultHasher::new();
        hasher.write(candidate);
        self.seen.insert(hasher.finish())
    }

    /// Notes a candidate that was built in vain.
    pub fn discard(&mut self) -> Result<bool, Stop> {
        self.idle += self.best.len() + 100;
        if self.idle > MAX_IDLE_BYTES {
            return Err(Stop);
        }
        Ok(false)
    }

    /// Keeps the candidate if it still fails.
    pub fn offer(&mut self, candidate: Vec<u8>) -> Result<bool, Stop> {
        self.idle = 0;
        let fails = (self.test)(&candidate).ok_or(Stop)?;
        if fails {
            self.best = candidate;
            self.gains += 1;
        }
        Ok(fails)
    }
}

/// Tries to remove ever shorter runs from a sequence of `size` things, of which `least` must stay.
/// `remove` returns the new size if it succeeded. Where runs are too short for `effort` pieces to
/// cover the sequence, only its ends are tried.
pub fn remove_runs(
    mut size: usize,
    least: usize,
    effort: usize,
    remove: &mut dyn FnMut(Range<usize>, usize) -> Result<Option<usize>, Stop>,
) -> Result<(), Stop> {
    let mut length = size.saturating_sub(least);
    while length > 0 {
        let mut end = size;
        while size >= least + length {
            let start = end.saturating_sub(length);
            size = remove(start..start + length, size)?.unwrap_or(size);
            if start == 0 {
                break;
            }
            end = if size > length.saturating_mul(effort) { length } else { start.min(size) };
        }
        length = if length == 1 { 0 } else { length.min(size.saturating_sub(least)).div_ceil(2) };
    }
    Ok(())
}

/// Looks for the least distance from a goal that still fails, starting at `distance`. Bisection is
/// costly, so it is used only once a probe has shown that something nearer fails too.
pub fn approach(
    distance: u64,
    fails_at: &mut dyn FnMut(u64) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    for near in 0..distance.min(3) {
        if fails_at(near)? {
            return Ok(());
        }
    }
    let (mut low, mut high) = (2, distance);
    for probe in [distance / 2, distance.saturating_sub(1), distance.saturating_sub(2)] {
        if probe > low && high == distance && fails_at(probe)? {
            high = probe;
        }
    }
    while high < distance && high - low > 1 {
        // Halving the number of digits first finds a small answer in few steps.
        let middle = if high / 4 > low {
            1 << ((low.ilog2() + high.ilog2()).div_ceil(2))
        } else {
            low + (high - low) / 2
        };
        if fails_at(middle)? {
            high = middle;
        } else {
            low = middle;
        }
    }
    Ok(())
}

/// The value `steps` nearer to `goal`, and never past it.
pub fn towards(value: i64, goal: i64, steps: u64) -> i64 {
    if value > goal {
        value.saturating_sub_unsigned(steps).max(goal)
    } else {
        value.saturating_add_unsigned(steps).min(goal)
    }
}
