//! Weights that depend on where an edge is. For the others, a column of weights is a list.

use super::range::{clamp, Range};
use super::Rng;

shapes! {
    /// These expect the vertices as a graph's shape numbers them, before any relabelling.
    WeightShape {
        Random = "random", "random weights";
        /// Every vertex is improved by each one before it. On a funnel, a search that does not skip
        /// outdated entries goes through the hub's edges once for each.
        AntiDijkstra = "anti-dijkstra", "weights with which more edges always make a shorter way";
        /// On a strip, a queue keeps finding slightly better ways to whole rows.
        AntiSpfa = "anti-spfa", "light edges between neighbours and random ones elsewhere";
        HeavyShortcuts = "heavy-shortcuts", "the minimum between neighbours and the maximum elsewhere";
    }
}

impl WeightShape {
    pub fn make(self, edges: &[[usize; 2]], range: Range, rng: &mut Rng) -> Vec<i64> {
        let light = i128::from(clamp(range, 1));
        let weight = |&[u, v]: &[usize; 2]| match (self, u.abs_diff(v)) {
            (Self::AntiDijkstra, gap) => clamp(range, (light + 1) * gap as i128 - 1),
            (Self::AntiSpfa, 1) => light as i64,
            (Self::HeavyShortcuts, 1) => range.0,
            (Self::HeavyShortcuts, _) => range.1,
            (Self::Random | Self::AntiSpfa, _) => rng.within(range),
        };
        edges.iter().map(weight).collect()
    }
}
