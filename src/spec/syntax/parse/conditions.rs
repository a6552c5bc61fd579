//! Parses the statements that read nothing: `require`, `sum`, `let`, `var` and assignments.

use super::names::{Name, Named};
use super::tokens::Line;
use super::Parser;
use crate::sorting::Sorting;
use crate::spec::syntax::expr::{Expr, FoldKind, List, Op, Over};
use crate::spec::syntax::{Assignment, Bound, Require, Step, Sum};
use crate::spec::Fault;

/// A field with more values than this is a quantity, even if a branch tests it.
const MAX_FORMATS: i128 = 16;

/// The field whose cells or column an expression adds up, if that is all it does.
fn summed(expr: &Expr) -> Option<usize> {
    let Expr::Fold(fold) = expr else { return None };
    match fold.loops[..] {
        [(slot, Over::List(List::Array(id) | List::Column(id)))]
            if fold.kind == FoldKind::With(Op::Add) && fold.body == Expr::Variable(slot) =>
        {
            Some(id)
        }
        _ => None,
    }
}

impl Parser {
    pub(super) fn condition_with_text(&mut self, line: &mut Line) -> Result<Bound, Fault> {
        let start = line.at;
        let term = self.expression(line, 0)?;
        Ok(Bound { expr: self.whole(line, term)?, text: line.since(start) })
    }

    /// The condition of an `if`.
    pub(super) fn selector(&mut self, line: &mut Line) -> Result<Expr, Fault> {
        let condition = self.condition_with_text(line)?.expr;
        self.depend_on(&condition);
        for id in condition.fields() {
            let field = &mut self.spec.fields[id];
            let size: i128 = field
                .set
                .spans
                .iter()
                .map(|span| match (&span.low.expr, &span.high.expr) {
                    (Expr::Number(low), Expr::Number(high)) => high - low + 1,
                    _ => MAX_FORMATS + 1,
                })
                .sum();
            field.uses.selects = field.dims.is_empty() && size <= MAX_FORMATS;
        }
        Ok(condition)
    }

    pub(super) fn require(&mut self, line: &mut Line) -> Result<Step, Fault> {
        let condition = self.condition_with_text(line)?;
        if condition.expr == Expr::Number(0) {
            return Err(line.fault(1, "this never holds"));
        }
        let named = |node: &Expr| if let Expr::Field(id) = *node { Some(id) } else { None };
        let mut free: Vec<usize> = condition.expr.nodes().into_iter().filter_map(named).collect();
        free.retain(|&id| self.is_free(id));
        free.order_by(|a, b| b.cmp(a));
        free.dedup();
        for node in condition.expr.nodes() {
            if let Expr::Among(List::Array(id), source) = *node {
                self.spec.fields[id].uses.among = Some(source);
            }
        }
        if self.branches == 0 {
            self.note_totals(&condition.expr);
        }
        self.spec.requires.push(Require { line: line.number, condition, free });
        Ok(Step::Require(self.spec.requires.len() - 1))
    }

    /// Tells lists of the bounds on their sums, which the generator can meet as it makes them.
    fn note_totals(&mut self, condition: &Expr) {
        match condition {
            Expr::Binary(Op::And, a, b) => {
                [a, b].into_iter().for_each(|side| self.note_totals(side))
            }
            Expr::Binary(op @ (Op::Equal | Op::Less | Op::AtMost), a, b) => {
                for (sum, other, end) in [(b, a, 0), (a, b, 1)] {
                    let Some(id) = summed(sum) else { continue };
                    if self.sources(other).iter().any(|&source| source >= id) {
                        continue;
                    }
                    let margin = if *op == Op::Less { 1 - 2 * end as i128 } else { 0 };
                    let bound = Expr::binary(Op::Add, (**other).clone(), Expr::Number(margin));
                    let total = &mut self.spec.fields[id].uses.total;
                    if *op == Op::Equal {
                        total[1 - end] = Some(bound.clone());
                    }
                    total[end] = Some(bound);
                }
            }
            _ => {}
        }
    }

    pub(super) fn sum(&mut self, line: &mut Line) -> Result<Step, Fault> {
        if self.repeats.is_empty() {
            return Err(line.fault(
                0,
                "`sum` belongs inside a repeat; for a list, write `require sum(a) <= …`",
            ));
        }
        let term = self.integer(line)?;
        if matches!(line.peek(0), ">=" | ">" | "==" | "<") {
            let message = format!(
                "`sum` takes only `<=`; after the repeat, write `require sum(…) {} …`",
                line.peek(0)
            );
            return Err(line.fault(line.at, message));
        }
        line.require("<=")?;
        let start = line.at;
        let Expr::Number(most) = self.integer(line)?.expr else {
            return Err(line.fault(start, "the cap on a sum must be a constant"));
        };
        if i128::from(self.spec.extents().of(&term.expr).0) > most {
            return Err(line.fault(start, format!("{} alone is always more than this", term.text)));
        }
        self.spec.sums.push(Sum { line: line.number, term, most: most as i64 });
        Ok(Step::Sum(self.spec.sums.len() - 1))
    }

    /// `let NAME = VALUE`, `var NAME = VALUE` or `var NAME[] = VALUE`.
    pub(super) fn declaration(&mut self, line: &mut Line) -> Result<Step, Fault> {
        let mutable = line.peek(0) == "var";
        line.at += 1;
        let name = self.new_name(line)?;
        let table = mutable && line.eat("[ ]");
        line.require("=")?;
        let term = self.expression(line, 0)?;
        let (value, sort) = self.single(line, term)?;
        self.depend_on(&value);
        let extent = if mutable { (i64::MIN, i64::MAX) } else { self.spec.extents().of(&value) };
        let slot = self.add_variable(extent, self.sources(&value));
        self.scope.push((name, Name::Variable(Named { slot, sort, mutable, table })));
        Ok(Step::Assign(Assignment { variable: slot, key: None, value }))
    }

    pub(super) fn assignment(&mut self, line: &mut Line, named: Named) -> Result<Step, Fault> {
        if !named.mutable {
            let message =
                format!("`{}` is already named, and only a `var` can change", line.peek(0));
            return Err(line.fault(0, message));
        }
        line.at += 1;
        let mut key = None;
        if named.table {
            line.require("[")?;
            key = Some(self.integer(line)?.expr);
            line.require("]")?;
        }
        line.require("=")?;
        let term = self.expression(line, 0)?;
        let value = self.scaled(line, term, named.sort)?;
        self.depend_on(&value);
        Ok(Step::Assign(Assignment { variable: named.slot, key, value }))
    }
}
