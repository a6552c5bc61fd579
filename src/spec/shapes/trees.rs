//! Rooted trees. The root is vertex 0, and a parent comes before its children.

use super::Rng;

shapes! {
    TreeShape {
        Random = "random", "a random, shallow tree";
        Path = "path", "a path";
        Star = "star", "a star";
        Deep = "deep", "a random, deep tree";
        Binary = "binary", "a complete binary tree";
        Wide = "wide", "a tree of two wide levels";
        Caterpillar = "caterpillar", "a path with leaves along it";
        Broom = "broom", "a path with a star at its end";
        Fork = "fork", "two long paths from the root";
        Spider = "spider", "many paths from the root";
        Binomial = "binomial", "a binomial tree";
    }
}

impl TreeShape {
    /// The parent of each vertex. The root is its own.
    pub fn parents(self, vertices: usize, rng: &mut Rng) -> Vec<usize> {
        let (half, root) = (vertices.div_ceil(2), vertices.isqrt());
        let parent = |child: usize| match self {
            _ if child == 0 => 0,
            Self::Random => rng.below(child),
            Self::Path => child - 1,
            Self::Star => 0,
            Self::Deep => child - 1 - rng.below(child.min(4)),
            Self::Binary => (child - 1) / 2,
            Self::Wide => (child - 1) / root,
            Self::Caterpillar | Self::Broom if child < half => child - 1,
            Self::Caterpillar => child - half,
            Self::Broom => half - 1,
            Self::Fork => child.saturating_sub(2),
            Self::Spider => child.saturating_sub(root),
            Self::Binomial => child & (child - 1),
        };
        (0..vertices).map(parent).collect()
    }

    /// Each edge as a parent and its child.
    pub fn edges(self, vertices: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
        let parents = self.parents(vertices, rng);
        (1..vertices).map(|child| [parents[child], child]).collect()
    }
}
