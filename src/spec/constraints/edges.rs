//! Checks a graph's rules, one edge at a time as far as that is possible.

use std::collections::HashMap;

use super::adjacency::Adjacency;
use super::seen::Seen;
use crate::spec::syntax::expr::{width, Interval};
use crate::spec::syntax::{holds, GraphRules, MAX_LENGTH};

pub struct Edges {
    rules: GraphRules,
    vertices: Interval,
    seen: Seen,
    /// Union-find. A root has 0, and any other vertex one more than its parent's index.
    parents: Vec<u32>,
    /// Indexes for the vertices of a range too wide to have a slot for each.
    indexes: Option<HashMap<i64, usize>>,
    joins: usize,
    /// Only for the rules that need the whole graph.
    kept: Vec<[u32; 2]>,
}

impl Edges {
    pub fn new(rules: GraphRules, vertices: Interval) -> Edges {
        let indexes = (width(vertices) > i128::from(MAX_LENGTH) + 1).then(HashMap::new);
        let joins = rules.connected || rules.forest;
        let parents =
            vec![0; if joins && indexes.is_none() { width(vertices) as usize } else { 0 }];
        Edges {
            rules,
            vertices,
            seen: Seen::default(),
            parents,
            indexes,
            joins: 0,
            kept: Vec::new(),
        }
    }

    /// Adds an edge, or says why the graph cannot have it.
    pub fn add(&mut self, u: i64, v: i64) -> Result<(), &'static str> {
        let rules = self.rules;
        if ![u, v].iter().all(|&end| holds(&[self.vertices], end)) {
            return Err("has an end that is not a vertex");
        }
        if rules.no_loops && u == v {
            return Err("joins a vertex to itself");
        }
        // In a forest, a second edge between two vertices is caught as a cycle.
        let key = if rules.directed { [u, v] } else { [u.min(v), u.max(v)] };
        if rules.no_parallel && !rules.forest && !self.seen.insert(key) {
            return Err("repeats an earlier one");
        }
        if rules.connected || rules.forest {
            let (u, v) = (self.root(u), self.root(v));
            if u != v {
                self.parents[u] = v as u32 + 1;
                self.joins += 1;
            } else if rules.forest {
                return Err("closes a cycle");
            }
        }
        if rules.needs_edges() {
            self.kept.push([u, v].map(|end| end.abs_diff(self.vertices.0) as u32));
        }
        Ok(())
    }

    /// Checks the graph as a whole, and returns it if a later condition will search it.
    pub fn finish(self, root: Option<i64>) -> Result<Option<Adjacency>, String> {
        let (rules, (first, vertices)) = (self.rules, (self.vertices.0, width(self.vertices)));
        if rules.connected && self.joins as i128 + 1 < vertices {
            return Err("the edges must connect all vertices".into());
        }
        if !rules.needs_edges() || vertices == 0 {
            return Ok(None);
        }
        drop((self.seen, self.parents));
        let backwards = self.kept.iter().map(|&[u, v]| [v, u]);
        let both = backwards.clone().take(if rules.directed { 0 } else { usize::MAX });
        let graph = Adjacency::new(first, vertices as usize, self.kept.iter().copied().chain(both));
        if rules.acyclic && graph.has_cycle() {
            return Err("the edges must not form a cycle".into());
        }
        if let Some(root) = root.or(rules.strong.then_some(first)) {
            let start = graph.index(root).ok_or(format!("the root {root} is not a vertex"))?;
            if let Some(lost) = graph.unreached(start) {
                return Err(format!(
                    "the edges must lead from {root} to all vertices, but none leads on to {lost}"
                ));
            }
            let reversed =
                rules.strong.then(|| Adjacency::new(first, vertices as usize, backwards));
            if let Some(lost) = reversed.and_then(|reversed| reversed.unreached(start)) {
                return Err(format!(
                    "the edges must lead from all vertices to {root}, but do not from {lost}"
                ));
            }
        } else if rules.rooted && graph.unreached(graph.likely_root()).is_some() {
            return Err("the edges must lead from one vertex to all others".into());
        }
        Ok(rules.searched.then_some(graph))
    }

    fn root(&mut self, vertex: i64) -> usize {
        let mut at = match &mut self.indexes {
            Some(indexes) => *indexes.entry(vertex).or_insert(self.parents.len()),
            None => vertex.abs_diff(self.vertices.0) as usize,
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
