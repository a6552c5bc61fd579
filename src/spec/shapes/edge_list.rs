//! Collects a graph's edges, and turns away those that its modifiers forbid.

use std::collections::HashSet;

use super::Rng;

/// What a graph must be, or may have. These apply to every shape.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Modifiers {
    /// Every vertex can be reached from vertex 0.
    pub connected: bool,
    pub directed: bool,
    /// A forest, or if directed a graph whose edges all lead to a higher number.
    pub acyclic: bool,
    pub loops: bool,
    pub parallel: bool,
}

impl Modifiers {
    pub(super) fn is_forest(self) -> bool {
        self.acyclic && !self.directed
    }

    fn allows_loops(self) -> bool {
        self.loops && !self.acyclic
    }

    fn allows_both_ways(self) -> bool {
        self.directed && !self.acyclic
    }

    pub fn least_edges(self, vertices: usize) -> usize {
        if self.connected {
            vertices.saturating_sub(1)
        } else {
            0
        }
    }

    /// `usize::MAX` if there is no limit.
    pub fn most_edges(self, vertices: usize) -> usize {
        if self.is_forest() {
            return vertices.saturating_sub(1);
        }
        let ordered = vertices.saturating_mul(vertices.saturating_sub(1));
        let pairs = if self.allows_both_ways() { ordered } else { ordered / 2 };
        match pairs.saturating_add(if self.allows_loops() { vertices } else { 0 }) {
            1.. if self.parallel => usize::MAX,
            different => different,
        }
    }
}

pub struct EdgeList {
    modifiers: Modifiers,
    wanted: usize,
    edges: Vec<[usize; 2]>,
    seen: HashSet<[usize; 2]>,
}

impl EdgeList {
    pub fn new(wanted: usize, modifiers: Modifiers) -> EdgeList {
        EdgeList { modifiers, wanted, edges: Vec::with_capacity(wanted), seen: HashSet::new() }
    }

    fn is_full(&self) -> bool {
        self.edges.len() == self.wanted
    }

    fn add(&mut self, [u, v]: [usize; 2], may_repeat: bool) {
        let edge = if self.modifiers.allows_both_ways() { [u, v] } else { [u.min(v), u.max(v)] };
        if (u != v || self.modifiers.allows_loops()) && (may_repeat || self.seen.insert(edge)) {
            self.edges.push(edge);
        }
    }

    /// Takes new edges from a shape until there are enough, or it is clear that it has no more.
    pub fn extend(&mut self, offered: impl IntoIterator<Item = [usize; 2]>) {
        for edge in offered.into_iter().take(4 * self.wanted + 16) {
            if self.is_full() {
                break;
            }
            self.add(edge, false);
        }
    }

    /// Makes up the number with random edges, among them loops and parallel ones if allowed.
    pub fn finish(mut self, vertices: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
        let Modifiers { parallel, .. } = self.modifiers;
        // Drawing at random would take too long to find the last edges of a dense graph.
        if !self.is_full() && self.wanted > self.modifiers.most_edges(vertices) / 2 {
            let mut all: Vec<usize> = (0..vertices * vertices).collect();
            rng.shuffle(&mut all);
            while let Some(pair) = all.pop().filter(|_| !self.is_full()) {
                self.add([pair / vertices, pair % vertices], false);
            }
        }
        while !self.is_full() {
            let edge = match rng.below(16) {
                0 => [rng.below(vertices); 2],
                1 | 2 if parallel && !self.edges.is_empty() => rng.pick(&self.edges),
                _ => [rng.below(vertices), rng.below(vertices)],
            };
            self.add(edge, parallel);
        }
        self.edges
    }
}
