//! Lowers a count by removing a run of what it counts: tests, rows, columns, layers, items, or
//! the numbers that other values may take.

use std::ops::Range;
use std::rc::Rc;

use super::repair::crop;
use crate::spec::syntax::expr::narrow;
use crate::spec::syntax::{plainest, Ending, Field, Span};
use crate::spec::value::{Array, Env, Node};
use crate::spec::Spec;

pub struct Cut {
    /// The index of the count among the nodes.
    pub at: usize,
    /// What goes. A count that serves two axes may lose different runs of the same length on each.
    pub runs: [Range<usize>; 2],
    /// Whether what lay in the run moves to its edge, or goes with it.
    pub carry: bool,
}

/// Whether a count is both sides of a grid, or bounds both coordinates of a point.
pub fn serves_two_axes(spec: &Spec, count: usize) -> bool {
    let follows = |span: &&Span| span.high.expr.follows() == Some(count);
    let bounded =
        |field: &&Field| field.dims.is_empty() && field.set.spans.iter().any(|s| follows(&s));
    spec.repeats.iter().all(|repeat| repeat.graph.is_none())
        && (spec.fields.iter().any(|field| field.dims.iter().filter(follows).count() > 1)
            || spec.fields.iter().filter(bounded).count() > 1)
}

/// The numbers `1..=size` shifted by `offset`, of which a run is being removed.
struct Numbering {
    offset: i128,
    size: i128,
    run: Range<i128>,
}

impl Numbering {
    fn position(&self, value: i64) -> i128 {
        i128::from(value) - self.offset - 1
    }

    fn loses(&self, value: i64) -> bool {
        self.run.contains(&self.position(value))
    }

    /// A lost number becomes its neighbour below, if there is one.
    fn renumber(&self, value: i64) -> i64 {
        let position = self.position(value);
        let new = match position {
            _ if position < self.run.start || position >= self.size => position,
            _ if position < self.run.end => (self.run.start - 1).max(0),
            _ => position - (self.run.end - self.run.start),
        };
        narrow(new + self.offset + 1)
    }
}

impl Cut {
    /// The edited nodes, still to be repaired. `env` holds the values read before the count.
    pub fn apply(&self, spec: &Spec, nodes: &[Node], mut env: Env) -> Vec<Node> {
        let mut out = nodes[..self.at].to_vec();
        let Node::Number(count, size) = nodes[self.at] else { return out };
        env[count] = size - self.runs[0].len() as i64;
        out.push(Node::Number(count, env[count]));
        let numbering = |field: &Field, env: &Env, axis: usize| {
            let span =
                field.set.spans.iter().find(|span| span.high.expr.follows() == Some(count))?;
            let offset = i128::from(span.high.expr.eval(env)) - i128::from(env[count]);
            let run = self.runs[axis].start as i128..self.runs[axis].end as i128;
            Some(Numbering { offset, size: size.into(), run })
        };
        let mut rounds = vec![0; spec.repeats.len()];
        // The innermost open round, if it is a single row: its repeat and its start in `out`.
        let mut row = None;
        let mut skipped = None;
        for (at, node) in nodes.iter().enumerate().skip(self.at + 1) {
            match *node {
                Node::Number(id, _) if id == count => {
                    out.extend_from_slice(&nodes[at..]);
                    break;
                }
                Node::Round(id) | Node::End(id) if skipped.is_none_or(|open| open == id) => {
                    let repeat = &spec.repeats[id];
                    let counted = repeat.ending == Ending::Counted
                        && repeat.times.high.expr.follows() == Some(count);
                    (skipped, row) = (None, None);
                    if matches!(node, Node::End(_)) {
                        rounds[id] = 0;
                    } else {
                        rounds[id] += 1;
                        // A tree loses the edges of the vertices that go, wherever they are listed.
                        if counted
                            && repeat.graph.is_none()
                            && self.runs[0].contains(&(rounds[id] - 1))
                        {
                            skipped = Some(id);
                            continue;
                        }
                        let optional = !counted || repeat.graph.is_some();
                        row = repeat.only_line().filter(|_| optional).map(|_| (id, out.len()));
                    }
                    out.push(node.clone());
                }
                _ if skipped.is_some() => {}
                Node::Number(id, value) => {
                    let numbering = numbering(&spec.fields[id], &env, id % 2);
                    let lost = numbering.as_ref().is_some_and(|numbering| numbering.loses(value));
                    env[id] = numbering.map_or(value, |numbering| numbering.renumber(value));
                    out.push(Node::Number(id, env[id]));
                    if let Some((repeat, start)) = row.filter(|_| lost && !self.carry) {
                        out.truncate(start);
                        skipped = Some(repeat);
                    }
                }
                Node::Array(id, ref array) => {
                    let field = &spec.fields[id];
                    let array = self.array(field, array, count, numbering(field, &env, 0), &env);
                    out.push(Node::Array(id, array));
                }
                _ => out.push(node.clone()),
            }
        }
        out
    }

    fn array(
        &self,
        field: &Field,
        array: &Rc<Array>,
        count: usize,
        numbering: Option<Numbering>,
        env: &Env,
    ) -> Rc<Array> {
        let mut cuts = [0..0, 0..0, 0..0];
        let axes = (3 - field.dims.len()..3).zip(&field.dims);
        let counted =
            axes.filter(|(_, span)| span.is_single() && span.high.expr.follows() == Some(count));
        for (nth, (axis, _)) in counted.enumerate() {
            let run = &self.runs[nth % 2];
            let end = run.end.min(array.dims[axis]);
            cuts[axis] = end.saturating_sub(run.len())..end;
        }
        let mut array = Rc::clone(array);
        if let Some(numbering) = numbering {
            let plain = field.set.eval(env).first().map(|&range| plainest(range));
            let cells = &mut Rc::make_mut(&mut array).cells;
            if field.dims.len() == 1 && !cuts[2].is_empty() && self.carry {
                bypass(cells, &numbering);
            }
            for value in cells {
                let erased = plain.filter(|_| field.set.spans.len() > 1 && numbering.loses(*value));
                *value = erased.unwrap_or_else(|| numbering.renumber(*value));
            }
        }
        if cuts.iter().any(|cut| !cut.is_empty()) {
            array = Rc::new(crop(field, &array, &cuts, env, self.carry));
        }
        array
    }
}

/// In a list whose items point at items, makes each point past those that go, which keeps chains
/// and cycles whole.
fn bypass(cells: &mut [i64], numbering: &Numbering) {
    // Each sweep at least doubles the distance jumped.
    for _ in 0..=cells.len().max(1).ilog2() {
        for at in 0..cells.len() {
            if numbering.loses(cells[at]) {
                cells[at] =
                    *cells.get(numbering.position(cells[at]) as usize).unwrap_or(&cells[at]);
            }
        }
    }
}
