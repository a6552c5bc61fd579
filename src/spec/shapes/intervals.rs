//! Intervals: meetings, segments, the ranges that queries ask about.

use super::range::{around, span, spread, Range};
use super::{ListShape, Rng};

shapes! {
    /// Where the range is too narrow for a shape, some intervals coincide.
    IntervalShape {
        Random = "random", "random intervals";
        Shortest = "shortest", "intervals as short as can be";
        Short = "short", "short intervals, of which a few overlap";
        Long = "long", "intervals over most of the range";
        Whole = "whole", "the whole range every time";
        Equal = "equal", "the same interval every time";
        Nested = "nested", "each interval within the one before";
        Disjoint = "disjoint", "intervals that do not meet";
        Touching = "touching", "each interval starting where the one before ends";
        Staircase = "staircase", "each interval overlapping the next";
        SameStart = "same-start", "intervals from the start of the range";
        SameEnd = "same-end", "intervals up to the end of the range";
        FewEnds = "few-ends", "intervals between a few points";
        Covered = "covered", "one interval that covers the others, which do not meet";
    }
}

impl IntervalShape {
    /// Each ends no earlier than it starts; later if `strict` and the range has two values.
    pub fn make(self, count: usize, range: Range, strict: bool, rng: &mut Rng) -> Vec<[i64; 2]> {
        let (low, high) = range;
        let marks = |ends: [usize; 2], marks: usize| ends.map(|mark| spread(range, mark, marks));
        let few = ListShape::Random.make(3 + count.isqrt().min(8), range, rng);
        let mut interval = |at: usize| match self {
            Self::Random => [rng.within(range), rng.within(range)],
            Self::Shortest => [rng.within(range); 2],
            Self::Short => {
                let start = rng.within(range);
                [
                    start,
                    rng.within(around(
                        range,
                        start,
                        (span(range) / count as u64).saturating_add(2),
                    )),
                ]
            }
            Self::Long => [low, high].map(|end| rng.within(around(range, end, span(range) / 20))),
            Self::Whole => [low, high],
            Self::Equal => [few[0], few[1]],
            Self::Nested => marks([at, 2 * count - 1 - at], 2 * count),
            Self::Disjoint => marks([2 * at, 2 * at + 1], 2 * count),
            Self::Touching => marks([at, at + 1], count + 1),
            Self::Staircase => marks([2 * at, 2 * at + 3], 2 * count + 2),
            Self::SameStart => [low, rng.within(range)],
            Self::SameEnd => [rng.within(range), high],
            Self::FewEnds => [rng.pick(&few), rng.pick(&few)],
            Self::Covered if at == 0 => [low, high],
            Self::Covered => marks([2 * at - 1, 2 * at], 2 * count),
        };
        let ordered = |[a, b]: [i64; 2]| match a == b && strict && low < high {
            true if b < high => [a, b + 1],
            true => [a - 1, b],
            false => [a.min(b), a.max(b)],
        };
        (0..count).map(|at| ordered(interval(at))).collect()
    }
}
