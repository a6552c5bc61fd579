//! Counts and fixed places with their present numbers, and how to make an array meet them.

use std::collections::BTreeSet;

use crate::spec::syntax::expr::Interval;
use crate::spec::syntax::{holds, plainest, Count, Field, Place, Relation};
use crate::spec::value::{volume, Array, Dims, Env};

/// A count rule with its present numbers. A rule with `each` gives one per value.
pub struct Quota<'a> {
    pub rule: &'a Count,
    pub values: Vec<Interval>,
    pub least: usize,
    pub most: usize,
}

impl Quota<'_> {
    pub fn covers(&self, value: i64) -> bool {
        holds(&self.values, value)
    }

    pub fn count(&self, cells: &[i64]) -> usize {
        cells.iter().filter(|&&value| self.covers(value)).count()
    }
}

pub fn quotas<'a>(field: &'a Field, env: &Env) -> Vec<Quota<'a>> {
    let mut quotas = Vec::new();
    for rule in &field.rules.counts {
        let amount = usize::try_from(rule.amount.expr.eval(env)).unwrap_or(0);
        let least = if rule.relation == Relation::AtMost { 0 } else { amount };
        let most = if rule.relation == Relation::AtLeast { usize::MAX } else { amount };
        let values = rule.set.eval(env);
        if rule.each {
            let singles = values.iter().flat_map(|&(low, high)| low..=high);
            quotas.extend(singles.map(|v| Quota { rule, values: vec![(v, v)], least, most }));
        } else {
            quotas.push(Quota { rule, values, least, most });
        }
    }
    quotas
}

/// The indices of the cells at a place. A border runs along every axis that the field has.
fn cells_at(place: Place, field: &Field, shape: Dims) -> Vec<usize> {
    let [layers, rows, columns] = shape;
    match place {
        _ if volume(shape) == 0 => Vec::new(),
        Place::First => vec![0],
        Place::Last => vec![volume(shape) - 1],
        Place::Diagonal => (0..rows.min(columns)).map(|at| at * columns + at).collect(),
        Place::Border => {
            let outer = |at: usize, size: usize| at == 0 || at + 1 == size;
            let mut indices = Vec::new();
            for line in 0..layers * rows {
                let whole = (field.dims.len() > 1 && outer(line % rows, rows))
                    || (field.dims.len() > 2 && outer(line / rows, layers));
                let step = if whole { 1 } else { (columns - 1).max(1) };
                indices.extend((line * columns..(line + 1) * columns).step_by(step));
            }
            indices
        }
    }
}

/// Changes as few cells as it can to satisfy the fixed places and the counts. `supply` proposes an
/// index and a value for a cell that the quota with the given number lacks; if that cell is spoken
/// for, the next free one is taken. Success is not promised: `CellCheck` has the last word.
pub fn enforce(
    field: &Field,
    array: &mut Array,
    env: &Env,
    supply: &mut dyn FnMut(usize, &Quota) -> (usize, i64),
) {
    if field.rules.fixed.is_empty() && field.rules.counts.is_empty() {
        return;
    }
    let cells = &mut array.cells;
    let mut taken = vec![false; cells.len()];
    for (place, bound) in &field.rules.fixed {
        for at in cells_at(*place, field, array.dims) {
            (cells[at], taken[at]) = (bound.expr.eval(env), true);
        }
    }
    let quotas = quotas(field, env);
    let capped = |value| quotas.iter().any(|q| q.most < usize::MAX && q.covers(value));
    let allowed = field.set.eval(env);
    let filler = allowed.iter().flat_map(|&i| [plainest(i), i.0, i.1]).find(|&v| !capped(v));
    for quota in &quotas {
        let mut found = (0..cells.len()).filter(|&at| taken[at] && quota.covers(cells[at])).count();
        for (cell, taken) in cells.iter_mut().zip(&mut taken) {
            if !*taken && quota.covers(*cell) {
                found += 1;
                *taken = found <= quota.least;
                *cell = filler.filter(|_| found > quota.most).unwrap_or(*cell);
            }
        }
    }
    let mut free: Option<BTreeSet<usize>> = None;
    for (number, quota) in quotas.iter().enumerate().filter(|(_, q)| !q.values.is_empty()) {
        let found = (0..cells.len()).filter(|&at| taken[at] && quota.covers(cells[at])).count();
        for placed in 0..quota.least.saturating_sub(found).min(cells.len()) {
            let (wish, value) = supply(number, quota);
            let wish = wish.min(cells.len() - 1);
            // Scanning is cheapest for the usual handful, and quadratic for many.
            if placed == 64 && free.is_none() {
                free = Some((0..cells.len()).filter(|&at| !taken[at]).collect());
            }
            let at = match &mut free {
                Some(free) => {
                    let at = free.range(wish..).chain(free.range(..wish).rev()).next().copied();
                    at.filter(|at| free.remove(at))
                }
                None => (wish..cells.len()).chain((0..wish).rev()).find(|&at| !taken[at]),
            };
            let Some(at) = at else { return };
            (cells[at], taken[at]) = (value, true);
        }
    }
}
