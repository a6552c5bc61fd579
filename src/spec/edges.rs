//! Checks a graph's rules one edge at a time.

use std::collections::{HashMap, HashSet};

use super::model::Graph;

pub struct Edges {
    graph: Graph,
    seen: HashSet<(i64, i64)>,
    /// Union-find. A map, since vertex numbers can be far larger than the input.
    parent: HashMap<i64, i64>,
}

impl Edges {
    pub fn new(graph: Graph) -> Edges {
        Edges { graph, seen: HashSet::new(), parent: HashMap::new() }
    }

    /// Adds an edge, or says why the graph cannot have it.
    pub fn add(&mut self, u: i64, v: i64) -> Result<(), &'static str> {
        if self.graph.simple && u == v {
            return Err("joins a vertex to itself");
        }
        if self.graph.simple && !self.seen.insert((u.min(v), u.max(v))) {
            return Err("repeats an earlier one");
        }
        if self.graph.connected {
            let (u, v) = (self.root(u), self.root(v));
            if u != v {
                self.parent.insert(u, v);
            } else if self.graph.acyclic {
                return Err("closes a cycle");
            }
        }
        Ok(())
    }

    /// Whether the edges so far connect as many vertices as the rules ask for.
    pub fn spans(&self, vertices: i128) -> bool {
        !self.graph.connected || self.parent.len() as i128 + 1 >= vertices
    }

    fn root(&mut self, mut vertex: i64) -> i64 {
        while let Some(&parent) = self.parent.get(&vertex) {
            let above = self.parent.get(&parent).copied().unwrap_or(parent);
            self.parent.insert(vertex, above);
            vertex = above;
        }
        vertex
    }
}
