//! Bounds an expression without its values, by interval arithmetic.

use super::expr::{narrow, width, Expr, Fold, FoldKind, Function, Interval, List, Op, Over};
use super::{hull, Set, Span};
use crate::spec::Spec;

type Wide = (i128, i128);
const ANYTHING: Wide = (i128::MIN, i128::MAX);

/// Gives intervals that hold every possible value. They may be too wide.
pub struct Extents<'a> {
    spec: &'a Spec,
    /// A tighter interval for a field than its description gives, if one is known.
    known: &'a dyn Fn(usize) -> Option<Interval>,
}

impl Spec {
    pub(in crate::spec) fn extents(&self) -> Extents<'_> {
        self.extents_given(&|_| None)
    }

    pub(in crate::spec) fn extents_given<'a>(
        &'a self,
        known: &'a dyn Fn(usize) -> Option<Interval>,
    ) -> Extents<'a> {
        Extents { spec: self, known }
    }
}

fn widen((low, high): Interval) -> Wide {
    (low.into(), high.into())
}

fn size((low, high): Wide) -> i128 {
    low.saturating_abs().max(high.saturating_abs())
}

fn binary(op: Op, a: Wide, b: Wide) -> Wide {
    match op {
        Op::Div if b.0 <= 0 => (-size(a), size(a)),
        Op::Pow if a.0 < 1 => {
            let most = op.apply(size(a), b.1).max(1);
            (if a.0 == 0 { 0 } else { -most }, most)
        }
        Op::Add | Op::Sub | Op::Mul | Op::Div | Op::Pow | Op::Min | Op::Max => {
            [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)]
                .map(|(a, b)| op.apply(a, b))
                .iter()
                .fold((i128::MAX, i128::MIN), |(low, high), &v| (low.min(v), high.max(v)))
        }
        Op::Rem => (0, (size(b) - 1).max(0)),
        Op::Gcd => (0, size(a).max(size(b))),
        Op::Xor => ANYTHING,
        Op::Equal | Op::Unequal | Op::Less | Op::AtMost | Op::And | Op::Or => (0, 1),
    }
}

impl Extents<'_> {
    pub fn of(&self, expr: &Expr) -> Interval {
        let (low, high) = self.wide(expr);
        (narrow(low), narrow(high))
    }

    pub fn span(&self, span: &Span) -> Interval {
        (self.of(&span.low.expr).0, self.of(&span.high.expr).1)
    }

    pub fn set(&self, set: &Set) -> Interval {
        hull(set.spans.iter().map(|span| self.span(span)))
    }

    pub fn values(&self, list: &List) -> Interval {
        list.field().map_or((0, 255), |id| self.field(id))
    }

    fn field(&self, id: usize) -> Interval {
        (self.known)(id).unwrap_or(self.spec.fields[id].extent)
    }

    fn length(&self, list: &List) -> i128 {
        let Some(field) = list.field().map(|id| &self.spec.fields[id]) else { return 1 << 16 };
        let rounds = field.repeat.filter(|_| matches!(list, List::Column(_)));
        let rounds =
            rounds.map_or(1, |id| self.spec.variables[self.spec.repeats[id].index].extent.1);
        i128::from(field.most_cells) * i128::from(rounds)
    }

    fn wide(&self, expr: &Expr) -> Wide {
        match expr {
            Expr::Number(value) => (*value, *value),
            Expr::Field(id) => widen(self.field(*id)),
            Expr::Variable(slot) | Expr::Entry(slot, _) => widen(self.spec.variables[*slot].extent),
            Expr::Binary(op, a, b) => binary(*op, self.wide(a), self.wide(b)),
            Expr::Unary(Function::Abs, a) => (0, size(self.wide(a))),
            Expr::Unary(Function::Sqrt, a) => (0, size(self.wide(a)).isqrt()),
            Expr::Unary(Function::Popcount, _) => (0, 128),
            Expr::If(parts) => {
                let (a, b) = (self.wide(&parts[1]), self.wide(&parts[2]));
                (a.0.min(b.0), a.1.max(b.1))
            }
            Expr::Cell(list, _) => widen(hull([self.values(list), (0, 0)])),
            Expr::Length(list) => (0, self.length(list)),
            Expr::Spelt(list) => {
                let most = Op::Pow.apply(10, self.length(list));
                (-most, most)
            }
            Expr::Compare { .. } => (-1, 1),
            Expr::Fold(fold) => self.fold(fold),
            Expr::Unary(Function::Not | Function::Prime, _) | Expr::Within(..) => (0, 1),
            Expr::Member(..) | Expr::Among(..) | Expr::Occurs(_) | Expr::Reaches(..) => (0, 1),
        }
    }

    fn fold(&self, fold: &Fold) -> Wide {
        let steps = fold.loops.iter().map(|(slot, over)| match over {
            Over::Range(_) => width(self.spec.variables[*slot].extent),
            Over::List(list) => self.length(list),
        });
        let (steps, body) = (steps.fold(1, i128::saturating_mul), self.wide(&fold.body));
        match fold.kind {
            FoldKind::Distinct => (0, steps),
            FoldKind::With(Op::Add) => binary(Op::Mul, (0, steps), body),
            FoldKind::With(Op::Min | Op::Max) => (body.0.min(0), body.1.max(0)),
            FoldKind::With(Op::Mul) => ANYTHING,
            FoldKind::With(op) => binary(op, body, body),
        }
    }
}
