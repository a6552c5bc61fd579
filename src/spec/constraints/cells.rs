//! Checks the rules on the cells of a list or grid, one cell at a time.

use super::counts::{quotas, Quota};
use super::seen::Seen;
use super::Violation;
use crate::spec::syntax::{Field, Place};
use crate::spec::value::{dims_of, Dims, Env};
use crate::spec::walk::Position;

type Cell = (i64, Position);

/// A quota, how many cells it covers so far, and the first that was one too many.
struct Tally<'a> {
    quota: Quota<'a>,
    found: usize,
    excess: Option<Position>,
}

/// Faults are held back until the array is complete, since a count is reported with its total.
pub struct CellCheck<'a> {
    field: &'a Field,
    dims: Dims,
    length: usize,
    first: Position,
    last: Option<Cell>,
    /// For each fixed place, its value and the first cell that differs.
    fixed: Vec<(Place, i64, Option<Cell>)>,
    tallies: Vec<Tally<'a>>,
    seen: Option<Seen>,
    /// The first cell out of order, with the value before it.
    unsorted: Option<(Cell, i64)>,
    repeated: Option<Cell>,
}

impl<'a> CellCheck<'a> {
    pub fn new(field: &'a Field, env: &Env, start: Position) -> Self {
        let fixed = field.fixed.iter().map(|(place, bound)| (*place, bound.expr.eval(env), None));
        let tally = |quota| Tally { quota, found: 0, excess: None };
        CellCheck {
            field,
            dims: dims_of(field, env, 0).unwrap_or_default(),
            length: 0,
            first: start,
            last: None,
            fixed: fixed.collect(),
            tallies: quotas(field, env).into_iter().map(tally).collect(),
            seen: field.distinct.then(Seen::default),
            unsorted: None,
            repeated: None,
        }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// Each quota with the number of cells that it covers.
    pub fn counts(&self) -> impl Iterator<Item = (&Quota<'a>, usize)> {
        self.tallies.iter().map(|tally| (&tally.quota, tally.found))
    }

    pub fn push(&mut self, value: i64, at: Position) {
        let (index, axes) = (self.length, self.field.dims.len());
        if index == 0 {
            self.first = at;
        }
        for (place, wanted, wrong) in &mut self.fixed {
            let applies = || match place {
                Place::Border if axes > 1 => on_border(index, self.dims, axes),
                Place::First | Place::Border => index == 0,
                Place::Last => false,
            };
            if value != *wanted && wrong.is_none() && applies() {
                *wrong = Some((value, at));
            }
        }
        for tally in &mut self.tallies {
            if tally.quota.covers(value) {
                if tally.found == tally.quota.most {
                    tally.excess = Some(at);
                }
                tally.found += 1;
            }
        }
        match self.last {
            Some((before, _)) if self.field.sorted && value < before => {
                self.unsorted.get_or_insert(((value, at), before));
            }
            _ => {}
        }
        if self.seen.as_mut().is_some_and(|seen| seen.insert([value]).is_err()) {
            self.repeated.get_or_insert((value, at));
        }
        (self.last, self.length) = (Some((value, at)), index + 1);
    }

    pub fn finish(&self, env: &Env) -> Result<(), Violation> {
        let (field, name) = (self.field, &self.field.name);
        let broken = |at, message| Err(Violation::new(field.line, at, message));
        for &(place, wanted, wrong) in &self.fixed {
            let last = self.last.filter(|last| place != Place::First && last.0 != wanted);
            if let Some((found, at)) = wrong.or(last) {
                let place = match place {
                    Place::First => "the first cell",
                    Place::Last => "the last cell",
                    Place::Border => "the border",
                };
                let (wanted, found) = (field.show(wanted), field.show(found));
                return broken(at, format!("{place} of {name} must be {wanted}, found {found}"));
            }
        }
        for Tally { quota, found, excess } in &self.tallies {
            if !(quota.least..=quota.most).contains(found) {
                let rule = quota.rule;
                let what =
                    if rule.each { field.show(quota.values[0].0) } else { rule.set.text.clone() };
                let (relation, amount) = (rule.relation.words(), rule.amount.expr.eval(env));
                let message =
                    format!("{name} must hold {relation} {amount} of {what}, found {found}");
                return broken(excess.unwrap_or(self.first), message);
            }
        }
        if let Some(((value, at), before)) = self.unsorted {
            let (before, value) = (field.show(before), field.show(value));
            return broken(at, format!("{name} must be sorted, but {value} follows {before}"));
        }
        let Some((value, at)) = self.repeated else { return Ok(()) };
        broken(at, format!("{name} must be distinct, but {} occurs again", field.show(value)))
    }
}

fn on_border(index: usize, [layers, rows, columns]: Dims, axes: usize) -> bool {
    let outer = |at: usize, size: usize| at == 0 || at + 1 == size;
    outer(index % columns, columns)
        || outer(index / columns % rows, rows)
        || (axes > 2 && outer(index / columns / rows, layers))
}
