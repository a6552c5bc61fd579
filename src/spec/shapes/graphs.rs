//! Graphs with exactly so many edges. Each shape is a spanning tree and an order in which to add
//! more edges; what it cannot supply is made up at random.

use std::iter::repeat_with;

use super::edge_list::{EdgeList, Modifiers};
use super::{Rng, TreeShape};

/// The short side of a strip.
const STRIP: usize = 8;

shapes! {
    /// Vertex 0 is the source, and the last vertex is far from it where the shape has a far end.
    GraphShape {
        Random = "random", "a random graph";
        Sparse = "sparse", "a random tree with random edges added";
        Stretched = "stretched", "a path with edges between near vertices";
        Shortcuts = "shortcuts", "a path with random edges added";
        Cycle = "cycle", "one long cycle";
        Star = "star", "a few vertices joined to all others";
        Complete = "complete", "as many vertices as can be, all joined to each other";
        Layered = "layered", "layers, each fully joined to the next";
        Grid = "grid", "a square grid";
        Strip = "strip", "a long, narrow grid";
        Bipartite = "bipartite", "a random bipartite graph";
        Funnel = "funnel", "a path whose vertices all lead to one hub, which leads to the rest";
        TwoParts = "two-components", "two parts";
        Components = "components", "many small parts";
    }
}

impl GraphShape {
    /// Edges between the vertices `0..vertices`. `None` if the modifiers allow no such graph.
    pub fn make(
        self,
        vertices: usize,
        edges: usize,
        modifiers: Modifiers,
        rng: &mut Rng,
    ) -> Option<Vec<[usize; 2]>> {
        if !(modifiers.least_edges(vertices)..=modifiers.most_edges(vertices)).contains(&edges) {
            return None;
        }
        let mut list = EdgeList::new(edges, modifiers);
        let needs_tree = modifiers.connected || modifiers.is_forest();
        // With too few edges for all the vertices, the shape takes the first ones and the last.
        let used = vertices.min(self.vertices_for(edges, needs_tree));
        let placed = |edge: [usize; 2]| edge.map(|v| if v + 1 == used { vertices - 1 } else { v });
        if edges > 0 {
            let width = self.width(used, edges);
            let tree = self.tree(used, width, needs_tree, rng);
            list.extend(tree.into_iter().map(placed));
            list.extend(self.more_edges(used, width, modifiers, rng).map(placed));
        }
        Some(list.finish(vertices, rng))
    }

    /// How many vertices the shape can have, with this many edges.
    fn vertices_for(self, edges: usize, needs_tree: bool) -> usize {
        match self {
            _ if needs_tree => edges + 1,
            Self::Cycle => edges,
            Self::Complete => (2 * edges).isqrt() + 2,
            Self::Layered => edges / 2 + 2,
            Self::Grid => edges / 2 + (edges / 2).isqrt() + 1,
            Self::Strip => ((edges + STRIP) * STRIP).div_ceil(2 * STRIP - 1),
            Self::Funnel => edges * 2 / 3 + 2,
            Self::TwoParts => edges + 2,
            Self::Components => 2 * edges,
            _ => edges + 1,
        }
    }

    /// The number of vertices in a layer, a row or a part, or before the hub.
    fn width(self, vertices: usize, edges: usize) -> usize {
        match self {
            Self::Layered => edges.div_ceil(vertices).max(2),
            Self::Grid => vertices.isqrt(),
            Self::Strip => STRIP.min(vertices.isqrt()),
            Self::Components => (2 * edges / vertices + 2).max(3),
            _ => vertices.div_ceil(2),
        }
    }

    /// A spanning tree, or less than one for a shape that need not be in one piece.
    fn tree(self, vertices: usize, width: usize, whole: bool, rng: &mut Rng) -> Vec<[usize; 2]> {
        let by = |parent: &mut dyn FnMut(usize) -> usize| -> Vec<[usize; 2]> {
            (1..vertices).map(|child| [parent(child), child]).collect()
        };
        match self {
            Self::Random | Self::Complete if !whole => Vec::new(),
            Self::Random | Self::Sparse => TreeShape::Random.edges(vertices, rng),
            Self::Stretched | Self::Shortcuts | Self::Cycle | Self::Complete => {
                TreeShape::Path.edges(vertices, rng)
            }
            Self::Star => TreeShape::Star.edges(vertices, rng),
            Self::Layered => by(&mut |child| child.saturating_sub(width)),
            Self::Grid | Self::Strip => {
                by(&mut |child| child - if child < width { 1 } else { width })
            }
            Self::Bipartite => by(&mut |child| child - 1 - 2 * rng.below(child.div_ceil(2))),
            Self::Funnel => by(&mut |child| (child - 1).min(width)),
            Self::TwoParts | Self::Components => {
                let mut tree = by(&mut |child| child - 1 - rng.below(child % width));
                tree.retain(|[_, child]| whole || child % width != 0);
                tree
            }
        }
    }

    fn more_edges<'a>(
        self,
        vertices: usize,
        width: usize,
        modifiers: Modifiers,
        rng: &'a mut Rng,
    ) -> Box<dyn Iterator<Item = [usize; 2]> + 'a> {
        let near = (2..vertices).flat_map(move |gap| (gap..vertices).map(move |v| [v - gap, v]));
        let both_ways = move |[u, v]: [usize; 2]| {
            [[u, v], [v, u]].into_iter().take(1 + usize::from(modifiers.directed))
        };
        match self {
            Self::Random | Self::Sparse | Self::Shortcuts => Box::new(std::iter::empty()),
            Self::Stretched => Box::new(near),
            Self::Cycle => Box::new([[vertices - 1, 0]].into_iter().chain(near)),
            Self::Star => Box::new(
                (0..vertices)
                    .flat_map(move |hub| (hub + 1..vertices).map(move |v| [hub, v]))
                    .flat_map(both_ways),
            ),
            Self::Complete => Box::new(
                (1..vertices).flat_map(|v| (0..v).map(move |u| [u, v])).flat_map(both_ways),
            ),
            // Vertex 0 is a layer by itself.
            Self::Layered => Box::new((width + 1..vertices).flat_map(move |v| {
                let layer = (v - 1) / width * width + 1;
                (layer - width..layer).map(move |u| [u, v])
            })),
            Self::Grid | Self::Strip => Box::new(
                (1..vertices)
                    .filter(move |v| v % width != 0)
                    .map(|v| [v - 1, v])
                    .flat_map(both_ways),
            ),
            Self::Bipartite => Box::new(
                repeat_with(move || {
                    [2 * rng.below(vertices.div_ceil(2)), 2 * rng.below(vertices / 2) + 1]
                })
                .take_while(move |_| vertices > 1),
            ),
            Self::Funnel => Box::new((0..width.min(vertices - 1)).map(move |u| [u, width])),
            Self::TwoParts | Self::Components => Box::new(repeat_with(move || {
                let u = rng.below(vertices);
                let first = u / width * width;
                [u, first + rng.below(width.min(vertices - first))]
            })),
        }
    }
}
