//! Checks the rules on the rounds of a repeat, one round at a time.

use std::ops::Range;

use super::edges::Edges;
use super::seen::Seen;
use super::Violation;
use crate::spec::syntax::Repeat;
use crate::spec::value::Env;
use crate::spec::walk::Position;
use crate::spec::Spec;

pub struct RowCheck<'a> {
    repeat: &'a Repeat,
    row: Range<usize>,
    start: Position,
    seen: Option<Seen>,
    edges: Option<Edges>,
}

impl<'a> RowCheck<'a> {
    pub fn new(spec: &'a Spec, repeat: &'a Repeat, env: &Env, start: Position) -> Self {
        let row = repeat.only_line().unwrap_or_default();
        let vertices = || spec.fields[row.start].set.spans[0].eval(env);
        let edges = repeat.graph.map(|graph| Edges::new(graph, vertices()));
        RowCheck { repeat, row, start, seen: repeat.distinct.then(Seen::default), edges }
    }

    /// Takes the round that started `at`, whose values are the latest in `env`.
    pub fn push(&mut self, env: &Env, at: Position) -> Result<(), Violation> {
        let clash = |message| Violation { line: self.repeat.line, at, message, clash: true };
        if let Some(seen) = &mut self.seen {
            let values = self
                .row
                .clone()
                .flat_map(|id| [env[id]].into_iter().chain(env.cells(id).iter().copied()));
            if let Err(earlier) = seen.insert(values) {
                let line = if at.line > 0 { self.start.line + seen.index_of(earlier) } else { 0 };
                return Err(clash(format!(
                    "rows must be distinct, but this one repeats line {line}"
                )));
            }
        }
        let Some(edges) = &mut self.edges else { return Ok(()) };
        let added = edges.add(env[self.row.start], env[self.row.start + 1]);
        added.map_err(|why| clash(format!("this edge {why}")))
    }

    pub fn finish(&self) -> Result<(), Violation> {
        if self.edges.as_ref().is_none_or(Edges::spans) {
            return Ok(());
        }
        let message = "the edges must connect all vertices".into();
        Err(Violation::new(self.repeat.line, self.start, message))
    }
}
