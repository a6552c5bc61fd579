//! Checks the rules on the cells of a list or grid, one cell at a time.

use super::counts::{quotas, Quota};
use super::edges::Edges;
use super::seen::Seen;
use super::{Cause, Violation};
use crate::spec::syntax::expr::{width, Interval};
use crate::spec::syntax::{holds, Field, GraphRules, LongBound, Matcher, Place, BRACKETS};
use crate::spec::value::{compare_spelt, Dims, Env};
use crate::spec::walk::Position;

/// A quota, how many cells it covers so far, and the first that was one too many.
struct Tally<'a> {
    quota: Quota<'a>,
    found: usize,
    excess: Option<Position>,
}

/// A fault is held back until the array is complete, since a count is reported with its total.
pub struct CellCheck<'a> {
    field: &'a Field,
    dims: Dims,
    length: usize,
    first: Position,
    last: Option<(i64, Position)>,
    fixed: Vec<(Place, i64)>,
    tallies: Vec<Tally<'a>>,
    seen: Option<Seen>,
    /// The brackets that must still come, the next one last.
    closers: Vec<u8>,
    matcher: Option<Matcher<'a>>,
    /// For a list of parents: the tree so far, and its vertices.
    tree: Option<(Edges, Interval)>,
    /// The first cell that broke a rule.
    fault: Option<Violation>,
}

impl<'a> CellCheck<'a> {
    pub fn new(field: &'a Field, dims: Dims, env: &Env, start: Position) -> Self {
        let rules = &field.rules;
        let tally = |quota| Tally { quota, found: 0, excess: None };
        let vertices = rules.tree.as_ref().map(|span| span.eval(env));
        CellCheck {
            field,
            dims,
            length: 0,
            first: start,
            last: None,
            fixed: rules
                .fixed
                .iter()
                .map(|(place, bound)| (*place, bound.expr.eval(env)))
                .collect(),
            tallies: quotas(field, env).into_iter().map(tally).collect(),
            seen: (rules.distinct && rules.order.is_none()).then(Seen::default),
            closers: Vec::new(),
            matcher: rules.pattern.as_ref().map(|pattern| pattern.start()),
            tree: vertices.map(|vertices| (Edges::new(GraphRules::tree(), vertices), vertices)),
            fault: None,
        }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// Each quota with the number of cells that it covers.
    pub fn counts(&self) -> impl Iterator<Item = (&Quota<'a>, usize)> {
        self.tallies.iter().map(|tally| (&tally.quota, tally.found))
    }

    fn violation(&self, at: Position, message: String) -> Violation {
        Violation { cause: Cause::Cells, line: self.field.line, at, message }
    }

    /// `cells` are those so far, this one included, if the field keeps them.
    pub fn push(&mut self, value: i64, at: Position, cells: &[i64], env: &Env) {
        if self.length == 0 {
            self.first = at;
        }
        for tally in &mut self.tallies {
            if tally.quota.covers(value) {
                if tally.found == tally.quota.most {
                    tally.excess = Some(at);
                }
                tally.found += 1;
            }
        }
        if self.fault.is_none() {
            if let Err(message) =
                self.check_place(value, cells).and_then(|()| self.check_sequence(value))
            {
                self.fault = Some(self.violation(at, message));
            } else if let Some(rule) =
                self.field.rules.conditions.iter().find(|rule| !rule.expr.holds(env))
            {
                let message = format!(
                    "`{}` must hold, but does not for {}",
                    rule.text,
                    self.field.show(value)
                );
                self.fault =
                    Some(Violation { cause: Cause::Condition, ..self.violation(at, message) });
            }
        }
        (self.last, self.length) = (Some((value, at)), self.length + 1);
    }

    fn misplaced(&self, place: Place, wanted: i64, found: i64) -> String {
        let place = match place {
            Place::First => "the first cell",
            Place::Last => "the last cell",
            Place::Border => "the border",
            Place::Diagonal => "the diagonal",
        };
        let (name, wanted, found) =
            (&self.field.name, self.field.show(wanted), self.field.show(found));
        format!("{place} of {name} must be {wanted}, found {found}")
    }

    /// The rules that depend on where a cell is.
    fn check_place(&mut self, value: i64, cells: &[i64]) -> Result<(), String> {
        let (field, index, [_, _, columns]) = (self.field, self.length, self.dims);
        for &(place, wanted) in &self.fixed {
            let applies = || match place {
                Place::Border if field.dims.len() > 1 => {
                    on_border(index, self.dims, field.dims.len())
                }
                Place::First | Place::Border => index == 0,
                Place::Diagonal => index / columns == index % columns,
                Place::Last => false,
            };
            if value != wanted && applies() {
                return Err(self.misplaced(place, wanted, value));
            }
        }
        let name = &field.name;
        if field.rules.symmetric {
            let (row, column) = (index / columns, index % columns);
            if let Some(&other) = cells.get(column * columns + row).filter(|&&other| other != value)
            {
                let (other, row, column) = (field.show(other), row + 1, column + 1);
                return Err(format!(
                    "{name} must be symmetric, but {name}[{column}][{row}] is {other}"
                ));
            }
        }
        if let Some((edges, vertices)) = &mut self.tree {
            let child = i128::from(vertices.1) + 1 - columns as i128 + index as i128;
            if holds(&[*vertices], value) {
                edges
                    .add(value, child as i64)
                    .map_err(|why| format!("{name} must form a tree, but this parent {why}"))?;
            }
        }
        Ok(())
    }

    /// The rules that depend on the cells before.
    fn check_sequence(&mut self, value: i64) -> Result<(), String> {
        let (field, name) = (self.field, &self.field.name);
        let mut repeated = self.seen.as_mut().is_some_and(|seen| !seen.insert([value]));
        if let (Some(order), Some((before, _))) = (field.rules.order, self.last) {
            if !order.allows(before.cmp(&value)) {
                let (order, before, value) = (order.word(), field.show(before), field.show(value));
                return Err(format!("{name} must be {order}, but {value} follows {before}"));
            }
            repeated = field.rules.distinct && before == value;
        }
        if repeated {
            return Err(format!("{name} must be distinct, but {} occurs again", field.show(value)));
        }
        if let Some(pair) =
            BRACKETS.iter().filter(|_| field.rules.balanced).find(|pair| pair.contains(&value))
        {
            if value == pair[0] {
                self.closers.push(pair[1] as u8);
            } else if self.closers.pop() != Some(value as u8) {
                return Err(format!(
                    "{name} must be balanced, but this {} closes nothing",
                    field.show(value)
                ));
            }
        }
        match &field.rules.pattern {
            Some(pattern) if self.matcher.as_mut().is_some_and(|matcher| !matcher.push(value)) => {
                Err(format!(
                    "{name} must match \"{}\", which does not allow {} here",
                    pattern.text,
                    field.show(value)
                ))
            }
            _ => Ok(()),
        }
    }

    pub fn finish(&mut self, cells: &[i64], env: &Env) -> Result<(), Violation> {
        self.fault.take().map_or(Ok(()), Err)?;
        let (field, name) = (self.field, &self.field.name);
        for &(place, wanted) in
            self.fixed.iter().filter(|fixed| matches!(fixed.0, Place::Last | Place::Border))
        {
            if let Some((found, at)) = self.last.filter(|last| last.0 != wanted) {
                return Err(self.violation(at, self.misplaced(place, wanted, found)));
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
                return Err(self.violation(excess.unwrap_or(self.first), message));
            }
        }
        let end = self.last.map_or(self.first, |(_, at)| Position { column: at.column + 1, ..at });
        if let Some(&closer) = self.closers.last() {
            let message =
                format!("{name} must be balanced, but lacks a {}", field.show(closer.into()));
            return Err(self.violation(end, message));
        }
        if let Some((pattern, _)) = field
            .rules
            .pattern
            .as_ref()
            .zip(self.matcher.as_ref())
            .filter(|(_, matcher)| !matcher.is_complete())
        {
            return Err(self.violation(
                end,
                format!("{name} must match \"{}\", but ends too soon", pattern.text),
            ));
        }
        if let Some((edges, vertices)) = self.tree.take() {
            if width(vertices) < self.length as i128 || edges.finish(None).is_err() {
                return Err(
                    self.violation(self.first, format!("{name} must form a tree with one root"))
                );
            }
        }
        match &field.rules.long {
            Some(bounds) => check_long(name, cells, bounds)
                .map_err(|message| self.violation(self.first, message)),
            None => Ok(()),
        }
    }
}

fn check_long(name: &str, symbols: &[i64], [low, high]: &[LongBound; 2]) -> Result<(), String> {
    let digits = symbols.strip_prefix(&[b'-'.into()]).unwrap_or(symbols);
    let leading_zero = digits.first() == Some(&b'0'.into()) && symbols.len() > 1;
    if digits.is_empty() || leading_zero || digits.contains(&b'-'.into()) {
        return Err(format!("expected an integer with no leading zero for {name}"));
    }
    if compare_spelt(symbols, &low.symbols).is_lt() || compare_spelt(symbols, &high.symbols).is_gt()
    {
        return Err(format!("{name} must be in {}..{}", low.text, high.text));
    }
    Ok(())
}

fn on_border(index: usize, [layers, rows, columns]: Dims, axes: usize) -> bool {
    let outer = |at: usize, size: usize| at == 0 || at + 1 == size;
    outer(index % columns, columns)
        || outer(index / columns % rows, rows)
        || (axes > 2 && outer(index / columns / rows, layers))
}
