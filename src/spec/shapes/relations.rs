//! A second list or string made from a first: a pattern from its text, queries from their data.

use std::collections::HashSet;

use super::range::{around, clamp, mirror, Range};
use super::Rng;

shapes! {
    /// Where the second is the longer, the first is taken again and again.
    Relation {
        Prefix = "prefix", "the same from the start";
        Suffix = "suffix", "the same up to the end";
        Substring = "substring", "a stretch of the other";
        Subsequence = "subsequence", "some of the other's items, in order";
        Reversed = "reversed", "the other reversed";
        Rotated = "rotated", "the other rotated";
        Shuffled = "shuffled", "the other shuffled";
        Mirrored = "mirrored", "high where the other is low";
        FirstDiffers = "first-differs", "the same but for the first item";
        LastDiffers = "last-differs", "the same but for the last item";
        OneDiffers = "one-differs", "the same but for one item";
        Edited = "edited", "the other with a few items added, dropped and changed";
        Members = "members", "values that the other has";
        Neighbours = "neighbours", "values at or next to the other's";
        Absent = "absent", "values that the other lacks";
    }
}

impl Relation {
    pub fn make(self, first: &[i64], len: usize, range: Range, rng: &mut Rng) -> Vec<i64> {
        if first.is_empty() || len == 0 {
            return (0..len).map(|_| rng.within(range)).collect();
        }
        let size = first.len();
        let item = |at: usize| clamp(range, first[at % size].into());
        let from = |start: usize| (start..start + len).map(item).collect::<Vec<_>>();
        let changed = |at: usize| {
            let mut values = from(0);
            values[at] = if values[at] < range.1 { values[at] + 1 } else { range.0 };
            values
        };
        match self {
            Self::Prefix => from(0),
            Self::Suffix => from(size - len % size),
            Self::Substring => from(rng.below(size.saturating_sub(len) + 1)),
            Self::Subsequence => {
                let (total, mut values) = (size.max(len), Vec::with_capacity(len));
                for at in 0..total {
                    if rng.below(total - at) < len - values.len() {
                        values.push(item(at));
                    }
                }
                values
            }
            Self::Reversed => (0..len).map(|at| item(size - 1 - at % size)).collect(),
            Self::Rotated => from(1 + rng.below(size - 1)),
            Self::Shuffled => {
                let mut values = from(0);
                rng.shuffle(&mut values);
                values
            }
            Self::Mirrored => (0..len).map(|at| mirror(range, item(at))).collect(),
            Self::FirstDiffers => changed(0),
            Self::LastDiffers => changed(len - 1),
            Self::OneDiffers => changed(rng.below(len)),
            Self::Edited => {
                let (mut next, odds) = (0, 3 * (len.isqrt() + 1));
                let edit = |_| {
                    let (step, keep) = match rng.below(odds) {
                        0 => (0, false),
                        1 => (1, false),
                        2 => (2, true),
                        _ => (1, true),
                    };
                    next += step;
                    if keep {
                        item(next - 1)
                    } else {
                        rng.within(range)
                    }
                };
                (0..len).map(edit).collect()
            }
            Self::Members => (0..len).map(|_| item(rng.below(size))).collect(),
            Self::Neighbours => {
                let near = |_| {
                    let member = item(rng.below(size));
                    rng.within(around(range, member, 1))
                };
                (0..len).map(near).collect()
            }
            Self::Absent => {
                let present: HashSet<i64> = first.iter().copied().collect();
                // If the range has any value to spare, it has one next to a member or at an end.
                let near = (0..size).map(|at| around(range, item(at), 1)).chain([range]);
                let gaps: Vec<i64> =
                    near.flat_map(<[i64; 2]>::from).filter(|v| !present.contains(v)).collect();
                let pick = |_| if gaps.is_empty() { rng.within(range) } else { rng.pick(&gaps) };
                (0..len).map(pick).collect()
            }
        }
    }
}
