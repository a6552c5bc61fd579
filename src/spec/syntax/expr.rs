//! Integer arithmetic over values read earlier. It saturates, so no description can overflow it.

use crate::spec::value::Env;

/// An inclusive range of integers; empty when the first is the greater.
pub type Interval = (i64, i64);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Pow,
    Min,
    Max,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Expr {
    Number(i128),
    Field(usize),
    Binary(Op, Box<Expr>, Box<Expr>),
}

/// The nearest 64-bit value.
pub fn narrow(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// How many integers an interval holds.
pub fn width((low, high): Interval) -> i128 {
    (i128::from(high) - i128::from(low) + 1).max(0)
}

impl Op {
    fn apply(self, a: i128, b: i128) -> i128 {
        match self {
            Op::Add => a.saturating_add(b),
            Op::Sub => a.saturating_sub(b),
            Op::Mul => a.saturating_mul(b),
            Op::Div => a.checked_div(b).unwrap_or(0),
            Op::Pow if b < 0 => 0,
            // Past 128 only the exponent's parity matters.
            Op::Pow => a.saturating_pow(b.min(128 + b % 2) as u32),
            Op::Min => a.min(b),
            Op::Max => a.max(b),
        }
    }
}

impl Expr {
    pub fn binary(op: Op, left: Expr, right: Expr) -> Expr {
        match (left, right) {
            (Expr::Number(a), Expr::Number(b)) => Expr::Number(op.apply(a, b)),
            (left, right) => Expr::Binary(op, Box::new(left), Box::new(right)),
        }
    }

    /// The value, given the latest value of every field.
    pub fn eval(&self, env: &Env) -> i64 {
        narrow(self.wide(env))
    }

    fn wide(&self, env: &Env) -> i128 {
        match self {
            Expr::Number(value) => *value,
            Expr::Field(id) => env[*id].into(),
            Expr::Binary(op, a, b) => op.apply(a.wide(env), b.wide(env)),
        }
    }

    /// An interval that holds every possible value, given one for each field. It may be too wide.
    pub fn extent(&self, of: &dyn Fn(usize) -> Interval) -> Interval {
        let (low, high) = self.wide_extent(of);
        (narrow(low), narrow(high))
    }

    fn wide_extent(&self, of: &dyn Fn(usize) -> Interval) -> (i128, i128) {
        let (op, a, b) = match self {
            Expr::Number(value) => return (*value, *value),
            Expr::Field(id) => return (of(*id).0.into(), of(*id).1.into()),
            Expr::Binary(op, a, b) => (*op, a.wide_extent(of), b.wide_extent(of)),
        };
        let size = a.0.saturating_abs().max(a.1.saturating_abs());
        match op {
            Op::Div if b.0 <= 0 => (-size, size),
            Op::Pow if a.0 < 1 => {
                let most = op.apply(size, b.1).max(1);
                (if a.0 == 0 { 0 } else { -most }, most)
            }
            _ => [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)]
                .map(|(a, b)| op.apply(a, b))
                .iter()
                .fold((i128::MAX, i128::MIN), |(low, high), &v| (low.min(v), high.max(v))),
        }
    }

    pub fn mentions(&self, field: usize) -> bool {
        match self {
            Expr::Number(_) => false,
            Expr::Field(id) => *id == field,
            Expr::Binary(_, a, b) => a.mentions(field) || b.mentions(field),
        }
    }

    pub fn each_field(&self, visit: &mut dyn FnMut(usize)) {
        match self {
            Expr::Number(_) => {}
            Expr::Field(id) => visit(*id),
            Expr::Binary(_, a, b) => {
                a.each_field(visit);
                b.each_field(visit);
            }
        }
    }

    /// The field that this follows step for step: `N` for `N`, `N-1` or `N+2`.
    pub fn follows(&self) -> Option<usize> {
        match self {
            Expr::Field(id) => Some(*id),
            Expr::Binary(Op::Add | Op::Sub, a, b) if matches!(**b, Expr::Number(_)) => a.follows(),
            _ => None,
        }
    }
}
