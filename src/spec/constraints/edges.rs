//! Checks a graph's rules one edge at a time.

use std::collections::HashMap;

use super::seen::Seen;
use crate::spec::syntax::expr::{width, Interval};
use crate::spec::syntax::{Graph, MAX_LENGTH};

pub struct Edges {
    graph: Graph,
    vertices: Interval,
    seen: Seen,
    /// Union-find. A root has 0, and any other vertex one more than its parent's index.
    parents: Vec<u32>,
    /// Indexes for the vertices of a range too wide to have a slot for each.
    indexes: Option<HashMap<i64, usize>>,
    joins: usize,
}

impl Edges {
    pub fn new(graph: Graph, vertices: Interval) -> Edges {
        let indexes = (width(vertices) > i128::from(MAX_LENGTH) + 1).then(HashMap::new);
        let slots = if graph.connected && indexes.is_none() { width(vertices) } else { 0 };
        let parents = vec![0; slots as usize];
        Edges { graph, vertices, seen: Seen::default(), parents, indexes, joins: 0 }
    }

    /// Adds an edge, or says why the graph cannot have it.
    pub fn add(&mut self, u: i64, v: i64) -> Result<(), &'static str> {
        if self.graph.simple && u == v {
            return Err("joins a vertex to itself");
        }
        if self.graph.simple && self.seen.insert([u.min(v), u.max(v)]).is_err() {
            return Err("repeats an earlier one");
        }
        if self.graph.connected {
            let (u, v) = (self.root(u), self.root(v));
            if u != v {
                self.parents[u] = v as u32 + 1;
                self.joins += 1;
            } else if self.graph.acyclic {
                return Err("closes a cycle");
            }
        }
        Ok(())
    }

    /// Whether the edges so far connect as many vertices as the rules ask for.
    pub fn spans(&self) -> bool {
        !self.graph.connected || self.joins as i128 + 1 >= width(self.vertices)
    }

    fn root(&mut self, vertex: i64) -> usize {
        let mut at = match &mut self.indexes {
            Some(indexes) => *indexes.entry(vertex).or_insert(self.parents.len()),
            None => vertex.abs_diff(self.vertices.0).min(self.parents.len() as u64) as usize,
        };
        if at == self.parents.len() {
            self.parents.push(0);
        }
        while let Some(parent) = (self.parents[at] as usize).checked_sub(1) {
            if self.parents[parent] != 0 {
                self.parents[at] = self.parents[parent];
            }
            at = self.parents[at] as usize - 1;
        }
        at
    }
}
