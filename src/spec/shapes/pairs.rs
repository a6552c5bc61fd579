//! Two columns that belong together: points in the plane, or weights and values.

use super::range::{around, mirror, span, spread, Range};
use super::Rng;

shapes! {
    PairShape {
        Random = "random", "random pairs";
        Equal = "equal", "the same pair every time";
        Corners = "corners", "pairs in the corners";
        Border = "border", "pairs along the border";
        SameFirst = "same-first", "pairs with the same first value";
        SameSecond = "same-second", "pairs with the same second value";
        Diagonal = "diagonal", "pairs that rise together";
        AntiDiagonal = "anti-diagonal", "pairs of which one rises as the other falls";
        Correlated = "correlated", "pairs in nearly the same proportion";
        Lattice = "lattice", "pairs on a square lattice";
        Clusters = "clusters", "pairs in a few clusters";
        Convex = "convex", "pairs on a parabola";
    }
}

impl PairShape {
    pub fn make(self, count: usize, ranges: [Range; 2], rng: &mut Rng) -> Vec<[i64; 2]> {
        let [xs, ys] = ranges;
        let centres = [(); 3].map(|()| ranges.map(|range| rng.within(range)));
        let side = count.saturating_sub(1).isqrt() + 1;
        let near = |[x, y]: [i64; 2], rng: &mut Rng| {
            [(xs, x), (ys, y)]
                .map(|(range, at)| rng.within(around(range, at, span(range) / 50 + 1)))
        };
        let pair = |at: usize| match self {
            Self::Random => ranges.map(|range| rng.within(range)),
            Self::Equal => centres[0],
            Self::Corners => ranges.map(|(low, high)| rng.pick(&[low, high])),
            Self::Border if rng.percent(50) => [rng.pick(&[xs.0, xs.1]), rng.within(ys)],
            Self::Border => [rng.within(xs), rng.pick(&[ys.0, ys.1])],
            Self::SameFirst => [centres[0][0], rng.within(ys)],
            Self::SameSecond => [rng.within(xs), centres[0][1]],
            Self::Diagonal => ranges.map(|range| spread(range, at, count)),
            Self::AntiDiagonal => [spread(xs, at, count), mirror(ys, spread(ys, at, count))],
            Self::Correlated => {
                let share = rng.below(1 << 20);
                near(ranges.map(|range| spread(range, share, 1 << 20)), rng)
            }
            Self::Lattice => [spread(xs, at / side, side), spread(ys, at % side, side)],
            Self::Clusters => near(rng.pick(&centres), rng),
            Self::Convex => [spread(xs, at, count), spread(ys, at * at, (count - 1).pow(2) + 1)],
        };
        (0..count).map(pair).collect()
    }
}
