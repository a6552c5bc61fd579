//! Lists that make a quicksort or a hash table take quadratic time.

use std::iter::successors;

use super::range::{clamp, span, Range};

/// The numbers of buckets that GCC's `unordered_map` goes through as it grows.
const BUCKETS: [u64; 17] = [
    13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061,
    712697, 1447153,
];

/// Ranks with which the middle item of what is left to sort is always the least.
pub fn middle_pivot(len: usize) -> Vec<usize> {
    let mut items: Vec<usize> = (0..len).collect();
    for first in 0..len {
        items.swap(first, (first + len - 1) / 2);
    }
    ranks(&items)
}

/// Ranks with which the first and the middle item of what is left are always the two least.
pub fn median_of_three(len: usize) -> Vec<usize> {
    let mut items: Vec<usize> = (0..len).collect();
    for first in (0..len.saturating_sub(2)).step_by(2) {
        items.swap(first + 1, (first + len) / 2);
    }
    ranks(&items)
}

/// For each item, the place where the sort's swaps leave it.
fn ranks(sorted: &[usize]) -> Vec<usize> {
    let mut ranks = vec![0; sorted.len()];
    sorted.iter().enumerate().for_each(|(rank, &item)| ranks[item] = rank);
    ranks
}

/// Keys that differ by multiples of a number of buckets, enough of them for the table to grow to it.
pub fn unordered_map(len: usize, range: Range) -> Vec<i64> {
    // Negative keys hash as if unsigned, so they would fall in another bucket.
    let range = if range.1 > 0 { (range.0.max(0), range.1) } else { range };
    let keys = |buckets: u64| (span(range) / buckets + 1).min(buckets).min(len as u64);
    let reached = BUCKETS.windows(2).rfind(|sizes| keys(sizes[1]) > sizes[0]);
    let buckets = reached.map_or(BUCKETS[0], |sizes| sizes[1]);
    let key = |at: u64| i128::from(range.0) + i128::from(at % keys(buckets) * buckets);
    (0..len as u64).map(|at| clamp(range, key(at))).collect()
}

/// Keys that fill the slots which CPython tries for the key 1, and then that key again and again.
pub fn dict(len: usize, range: Range) -> Vec<i64> {
    let slots = 1i128 << (len as i64).min(range.1.saturating_sub(1)).max(1).ilog2();
    let tried = successors(Some(1), |slot| Some((5 * slot + 1) % slots));
    // A key of 0 may be out of range, and one that is larger by `slots` takes the same slot.
    let keys = tried.map(|slot| if slot <= 1 { slot + slots } else { slot });
    let mut values: Vec<i64> = keys.take(slots as usize / 2).map(|key| clamp(range, key)).collect();
    values.resize(len, clamp(range, 1));
    values
}
