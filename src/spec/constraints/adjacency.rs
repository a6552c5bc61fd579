//! A whole graph, for the rules that cannot be checked edge by edge.

use std::cell::RefCell;

/// Vertices count from 0 here. The edges that leave one are `targets[starts[v]..starts[v + 1]]`.
pub struct Adjacency {
    first_vertex: i64,
    starts: Vec<u32>,
    targets: Vec<u32>,
    /// The last search: where it started, and what it reached.
    searched: RefCell<(usize, Vec<bool>)>,
}

impl Adjacency {
    pub fn new(
        first_vertex: i64,
        vertices: usize,
        edges: impl Iterator<Item = [u32; 2]> + Clone,
    ) -> Adjacency {
        let mut starts = vec![0u32; vertices + 1];
        edges.clone().for_each(|[from, _]| starts[from as usize] += 1);
        (1..=vertices).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        let mut targets = vec![0; starts[vertices] as usize];
        for [from, to] in edges {
            starts[from as usize] -= 1;
            targets[starts[from as usize] as usize] = to;
        }
        Adjacency {
            first_vertex,
            starts,
            targets,
            searched: RefCell::new((usize::MAX, Vec::new())),
        }
    }

    fn vertices(&self) -> usize {
        self.starts.len() - 1
    }

    fn next(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let edges = self.starts[vertex] as usize..self.starts[vertex + 1] as usize;
        self.targets[edges].iter().map(|&to| to as usize)
    }

    pub fn index(&self, vertex: i64) -> Option<usize> {
        usize::try_from(vertex.checked_sub(self.first_vertex)?)
            .ok()
            .filter(|&at| at < self.vertices())
    }

    fn visit(&self, start: usize, reached: &mut [bool]) {
        let mut stack = vec![start];
        reached[start] = true;
        while let Some(vertex) = stack.pop() {
            stack
                .extend(self.next(vertex).filter(|&to| !std::mem::replace(&mut reached[to], true)));
        }
    }

    /// `spend` is asked before each new search.
    pub fn reaches(&self, from: i64, to: i64, spend: &dyn Fn(usize) -> bool) -> bool {
        let (Some(from), Some(to)) = (self.index(from), self.index(to)) else { return false };
        let mut searched = self.searched.borrow_mut();
        if searched.0 != from {
            if !spend(self.vertices() + self.targets.len()) {
                return false;
            }
            *searched = (from, vec![false; self.vertices()]);
            self.visit(from, &mut searched.1);
        }
        searched.1[to]
    }

    /// A vertex that cannot be reached from this one.
    pub fn unreached(&self, from: usize) -> Option<i64> {
        let mut reached = vec![false; self.vertices()];
        self.visit(from, &mut reached);
        reached.iter().position(|&reached| !reached).map(|at| self.first_vertex + at as i64)
    }

    /// If any vertex reaches all others, this one does.
    pub fn likely_root(&self) -> usize {
        let (mut reached, mut last) = (vec![false; self.vertices()], 0);
        for vertex in 0..self.vertices() {
            if !reached[vertex] {
                self.visit(vertex, &mut reached);
                last = vertex;
            }
        }
        last
    }

    pub fn has_cycle(&self) -> bool {
        let mut incoming = vec![0u32; self.vertices()];
        self.targets.iter().for_each(|&to| incoming[to as usize] += 1);
        let mut free: Vec<usize> = (0..self.vertices()).filter(|&at| incoming[at] == 0).collect();
        while let Some(vertex) = free.pop() {
            for to in self.next(vertex) {
                incoming[to] -= 1;
                free.extend((incoming[to] == 0).then_some(to));
            }
        }
        incoming.iter().any(|&left| left > 0)
    }
}
