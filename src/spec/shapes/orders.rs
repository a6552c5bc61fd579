//! The ways to write one graph down. They decide how deep a careless union-find grows.

use super::Rng;
use crate::sorting::Sorting;

shapes! {
    /// The numbers that the vertices go by.
    Labels {
        InOrder = "in-order", "numbered in order";
        Reversed = "reversed", "numbered backwards";
        Shuffled = "shuffled", "numbered at random";
        EndsKept = "ends-kept", "numbered at random between the first and the last";
    }
}

impl Labels {
    pub fn make(self, vertices: usize, rng: &mut Rng) -> Vec<usize> {
        let mut labels: Vec<usize> = (0..vertices).collect();
        match self {
            Self::Reversed => labels.reverse(),
            Self::Shuffled => rng.shuffle(&mut labels),
            Self::EndsKept if vertices > 2 => rng.shuffle(&mut labels[1..vertices - 1]),
            Self::InOrder | Self::EndsKept => {}
        }
        labels
    }
}

shapes! {
    /// The order of the edges, or of any other rows.
    EdgeOrder {
        Forward = "forward", "listed in order";
        Backward = "backward", "listed backwards";
        Shuffled = "shuffled", "listed at random";
        /// Along a path, each edge then joins two parts of the same size.
        Pairwise = "pairwise", "listed so that equal parts merge";
        /// Where rows are operations, the later ones then meet what the earlier ones built.
        ForwardTwice = "forward-twice", "half of them listed in order, twice";
        BackwardTwice = "backward-twice", "half of them listed backwards, twice";
    }
}

impl EdgeOrder {
    pub fn repeats_rows(self) -> bool {
        matches!(self, Self::ForwardTwice | Self::BackwardTwice)
    }

    pub fn arrange<T: Clone>(self, rows: &mut [T], rng: &mut Rng) {
        match self {
            Self::Forward => {}
            Self::Backward => rows.reverse(),
            Self::Shuffled => rng.shuffle(rows),
            Self::ForwardTwice => {
                let (first, second) = rows.split_at_mut(rows.len().div_ceil(2));
                second.clone_from_slice(&first[..second.len()]);
            }
            Self::BackwardTwice => {
                rows.reverse();
                Self::ForwardTwice.arrange(rows, rng);
            }
            Self::Pairwise => {
                let mut numbered: Vec<(usize, T)> = rows.iter().cloned().enumerate().collect();
                numbered.order_by_key(|(at, _)| at.trailing_ones());
                rows.iter_mut().zip(numbered).for_each(|(row, (_, moved))| *row = moved);
            }
        }
    }
}

shapes! {
    /// Which end of an undirected edge is written first.
    Direction {
        Outward = "outward", "parent first";
        Inward = "inward", "child first";
        Mixed = "mixed", "either end first";
    }
}

impl Direction {
    pub fn flips(self, rng: &mut Rng) -> bool {
        self == Self::Inward || (self == Self::Mixed && rng.percent(50))
    }
}
