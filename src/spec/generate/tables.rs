//! Fills a repeat whose rows are single integers: points, rectangles, links, edges.

use std::collections::HashSet;
use std::ops::Range;

use super::{DeadEnd, Generator};
use crate::spec::constraints::Edges;
use crate::spec::shapes::grids::Picture;
use crate::spec::syntax::expr::{narrow, width, Interval};
use crate::spec::syntax::{nearest, Field, Graph, Repeat, Role};
use crate::spec::value::Node;
use crate::spec::walk::State;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Uniform,
    /// Each value is an end of its range with this percentage.
    Ends(usize),
    /// A value that starts from another in its row stays close to it: short intervals, thin boxes.
    Short,
    /// The same, but one such pair spans its whole range: bars that cross.
    Bars,
    /// Each value as a number by itself would be.
    Free,
    /// Each row is one step from the last, or from any earlier one.
    Walk,
    Cluster,
    /// A row's second half is a place that its first half leads to: all places in one winding line.
    Chain,
    /// The same, but leading from and to anywhere near the places reached so far.
    Growth,
    /// The rows are the walls of a picture.
    Painted,
}

impl Generator<'_> {
    pub(super) fn table(
        &mut self,
        id: usize,
        ids: Range<usize>,
        rounds: usize,
        state: &mut State,
    ) -> Result<usize, DeadEnd> {
        let repeat = &self.spec.repeats[id];
        let fields = &self.spec.fields[ids.clone()];
        let ranges = self.independent_ranges(fields, &ids).unwrap_or_default();
        let style = self.table_style(repeat, &ranges, rounds);
        let (planned, rounds) = match repeat.graph {
            Some(graph) => (self.spanning_tree(graph, &fields[0], rounds), rounds),
            None if style == Style::Painted => self.painted(repeat, &ranges, rounds, state),
            None => (Vec::new(), rounds),
        };
        self.spend(rounds.saturating_mul(fields.len()), repeat.line)?;
        let (mut rows, mut row) = (Vec::new(), Vec::new());
        let (mut seen, mut edges) = (
            HashSet::new(),
            repeat.graph.map(|graph| Edges::new(graph, fields[0].set.spans[0].eval(&self.env))),
        );
        let mut misses = 0;
        while rows.len() < rounds * fields.len() {
            row.clear();
            match planned.get(rows.len() / fields.len()) {
                Some(pair) if misses == 0 => row.extend(pair),
                _ if misses < 4 => self.propose(style, &ranges, &rows, &mut row),
                _ => {}
            }
            let fits =
                self.complete(if misses < 4 { style } else { Style::Uniform }, &ids, &mut row)
                    && !self.closes(repeat)
                    && (!repeat.distinct || seen.insert(row.clone()))
                    && edges.as_mut().is_none_or(|edges| edges.add(row[0], row[1]).is_ok());
            if fits {
                rows.extend(&row);
                misses = 0;
            } else {
                misses += 1;
                self.work += 1;
                if misses > 50 + 20 * rounds || self.exhausted() {
                    return Err(DeadEnd { line: repeat.line, too_big: true });
                }
            }
        }
        let mut rows: Vec<&[i64]> = rows.chunks(fields.len()).collect();
        match self.rng.below(4) {
            0 => self.rng.shuffle(&mut rows),
            1 => rows.reverse(),
            _ => {}
        }
        self.planned = rows.concat().into();
        Ok(rounds)
    }

    /// The range of each column, unless one depends on another.
    fn independent_ranges(&self, fields: &[Field], ids: &Range<usize>) -> Option<Vec<Interval>> {
        let range = |field: &Field| {
            let [span] = &field.set.spans[..] else { return None };
            let linked =
                ids.clone().any(|id| span.low.expr.mentions(id) || span.high.expr.mentions(id));
            Some(span.eval(&self.env)).filter(|range| !linked && range.0 <= range.1)
        };
        fields.iter().map(range).collect()
    }

    fn table_style(&mut self, repeat: &Repeat, ranges: &[Interval], rounds: usize) -> Style {
        let mut styles = vec![Style::Uniform, Style::Ends(90), Style::Ends(40)];
        if ranges.is_empty() || ranges.iter().any(|&range| width(range) > 10_000) {
            styles.extend([Style::Free, Style::Free]);
        }
        if ranges.is_empty() {
            styles.extend([Style::Short; 4]);
            styles.extend([Style::Bars; 2]);
        } else {
            styles.extend([Style::Uniform, Style::Walk, Style::Cluster]);
        }
        let (from, to) = ranges.split_at(ranges.len() / 2);
        if !from.is_empty() && from == to && (from.len() > 1 || !repeat.distinct) {
            styles.extend([Style::Chain; 3]);
            styles.extend([Style::Growth; 8]);
        }
        if let [a, b] = *ranges {
            let area = width(a).saturating_mul(width(b));
            if repeat.distinct && area < 2 * rounds as i128 {
                return Style::Painted;
            } else if area <= 4096.max(50 * rounds as i128).min(1 << 22) {
                styles.extend([Style::Painted; 4]);
            }
        }
        self.rng.pick(&styles)
    }

    /// Suggests the values of the next row, in the styles that build on earlier rows.
    fn propose(&mut self, style: Style, ranges: &[Interval], rows: &[i64], row: &mut Vec<i64>) {
        let (columns, half) = (ranges.len(), ranges.len() / 2);
        let done = rows.len().checked_div(columns).unwrap_or(0);
        match style {
            Style::Walk | Style::Cluster if done > 0 => {
                let from = if style == Style::Walk { done - 1 } else { self.rng.below(done) };
                row.extend(&rows[from * columns..][..columns]);
                self.nudge(row);
                if self.rng.percent(20) {
                    self.nudge(row);
                }
            }
            Style::Chain => {
                row.extend(winding(&ranges[..half], done));
                row.extend(winding(&ranges[..half], done + 1));
            }
            Style::Growth => {
                for _ in 0..2 {
                    match self.rng.below(done + 1).checked_sub(1) {
                        Some(earlier) => row.extend(&rows[earlier * columns + half..][..half]),
                        None => row.extend(winding(&ranges[..half], 0)),
                    }
                }
                if self.rng.percent(75) {
                    self.nudge(&mut row[half..]);
                } else {
                    row.truncate(half);
                }
            }
            _ => {}
        }
    }

    fn nudge(&mut self, values: &mut [i64]) {
        let value = &mut values[self.rng.below(values.len())];
        *value = value.saturating_add(self.rng.pick(&[1, 1, -1]));
    }

    /// Brings the suggested values into range and chooses the rest. False if a range is empty.
    fn complete(&mut self, style: Style, ids: &Range<usize>, row: &mut Vec<i64>) -> bool {
        let fields = &self.spec.fields;
        let long = (style == Style::Bars).then(|| ids.start + self.rng.below(ids.len()));
        let follows = |later: usize, id: usize| starts_from(&fields[later], &(id..id + 1));
        for (column, id) in ids.clone().enumerate() {
            let field = &fields[id];
            let is_long =
                long.is_some_and(|long| id == long || follows(id, long) || follows(long, id));
            let Some(range) = self.some_range(field) else { return false };
            if column == row.len() {
                row.push(match style {
                    Style::Ends(share) if self.rng.percent(share) => {
                        self.rng.pick(&[range.0, range.1])
                    }
                    Style::Short if starts_from(field, ids) && self.rng.percent(75) => {
                        range.0.saturating_add(self.rng.pick(&[0, 0, 0, 1, 2])).min(range.1)
                    }
                    Style::Bars if is_long && starts_from(field, ids) => range.1,
                    Style::Bars if is_long || starts_from(field, ids) => range.0,
                    Style::Free if !field.symbols => self.number(Role::Plain, range),
                    _ => self.rng.within(range),
                });
            } else if !field.set.contains(row[column], &self.env) {
                row[column] = nearest(&[range], row[column]);
            }
            self.remember(id, row[column]);
        }
        true
    }

    /// Every point, walls first, and the number of rows to take: just the walls, if the count was
    /// the last value chosen and may be changed to that.
    fn painted(
        &mut self,
        repeat: &Repeat,
        ranges: &[Interval],
        rounds: usize,
        state: &mut State,
    ) -> (Vec<[i64; 2]>, usize) {
        let (rows, columns) = (width(ranges[0]) as usize, width(ranges[1]) as usize);
        let (pattern, swapped) = self.pattern(2);
        let picture = Picture::paint(pattern, [1, rows, columns], &mut self.rng);
        let (mut order, mut rest): (Vec<usize>, Vec<usize>) =
            (0..rows * columns).partition(|&at| picture.walls[at] != swapped);
        let mut rounds = rounds;
        if let Some(Node::Number(id, count)) = state.nodes.last_mut() {
            let wanted = *count - rounds as i64 + order.len() as i64;
            if repeat.times.high.expr.follows() == Some(*id)
                && repeat.times.is_single()
                && self.spec.fields[*id].set.contains(wanted, &self.env)
                && self.halvings == 0
            {
                (*count, self.env[*id], rounds) = (wanted, wanted, order.len());
                state.env[*id] = wanted;
            }
        }
        if rounds > order.len() {
            self.rng.shuffle(&mut rest);
            order.extend(rest);
        }
        let point =
            |at: usize| [ranges[0].0 + (at / columns) as i64, ranges[1].0 + (at % columns) as i64];
        (order.into_iter().take(rounds).map(point).collect(), rounds)
    }

    /// The first edges of a graph: a path, a star, a binary tree, a deep tree or a random one.
    fn spanning_tree(&mut self, graph: Graph, vertex: &Field, rounds: usize) -> Vec<[i64; 2]> {
        let range = vertex.set.spans[0].eval(&self.env);
        if !graph.connected && self.rng.percent(50) {
            return Vec::new();
        }
        let count = width(range).min(rounds as i128 + 1) as usize;
        let mut names: Vec<i64> = (0..count).map(|index| range.0 + index as i64).collect();
        let scrambled = self.rng.percent(50);
        if scrambled {
            self.rng.shuffle(&mut names);
        }
        let kind = self.plan.large.map_or_else(|| self.rng.below(8), |turn| (turn % 5) as usize);
        let edge = |child: usize| {
            let parent = match kind {
                0 => child - 1,
                1 => 0,
                2 => (child - 1) / 2,
                3 => child - 1 - self.rng.below(child.min(3)),
                _ => self.rng.below(child),
            };
            let flipped = scrambled && self.rng.percent(50);
            if flipped { [child, parent] } else { [parent, child] }.map(|index| names[index])
        };
        (1..count).map(edge).collect()
    }
}

fn starts_from(field: &Field, row: &Range<usize>) -> bool {
    field.set.spans.iter().any(|span| row.clone().any(|id| span.low.expr.mentions(id)))
}

/// The place with this number on a line that visits all places, each next to the one before.
fn winding(ranges: &[Interval], number: usize) -> impl Iterator<Item = i64> + '_ {
    let mut rest = number as i128;
    ranges.iter().map(move |&range| {
        let step = rest % width(range);
        rest /= width(range);
        narrow(if rest % 2 == 0 { i128::from(range.0) + step } else { i128::from(range.1) - step })
    })
}
