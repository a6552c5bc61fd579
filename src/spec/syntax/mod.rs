//! A description as plain data. Fields, repeats, sums and texts are numbered across the whole
//! description; an `env` holds the latest value of each single-valued field by that number.

pub mod expr;
mod parse;

use std::ops::Range;

use super::value::Env;
use expr::{Expr, Interval};
pub use parse::parse;

/// The most values that a generated input holds, and that a description may require.
pub const MAX_VALUES: usize = 5_000_000;
/// The most that one length or one count of rounds may reach.
pub const MAX_LENGTH: i64 = 10_000_000;

#[derive(Debug)]
pub enum Step {
    /// These fields, on one line (or one grid, on many).
    Line(Range<usize>),
    /// A line that always reads the same, or a blank one.
    Text(usize),
    Repeat(usize),
    Sum(usize),
}

/// An expression with its source text, for messages.
#[derive(Debug, Clone)]
pub struct Bound {
    pub expr: Expr,
    pub text: String,
}

/// `low..high`; a single value is both.
#[derive(Debug, Clone)]
pub struct Span {
    pub low: Bound,
    pub high: Bound,
}

impl Span {
    pub fn eval(&self, env: &Env) -> Interval {
        (self.low.expr.eval(env), self.high.expr.eval(env))
    }

    pub fn is_single(&self) -> bool {
        self.low.expr == self.high.expr
    }

    /// The span as written, with its present value where that differs: `1..N (1..5)`.
    pub fn describe(&self, env: &Env) -> String {
        let (low, high) = self.eval(env);
        let (written, value) = if self.is_single() {
            (self.low.text.clone(), low.to_string())
        } else {
            (format!("{}..{}", self.low.text, self.high.text), format!("{low}..{high}"))
        };
        if written.replace('_', "") == value {
            value
        } else {
            format!("{written} ({value})")
        }
    }
}

/// Allowed values in the order written, which puts the plainest first. Symbols are ASCII codes.
#[derive(Debug, Clone, Default)]
pub struct Set {
    pub spans: Vec<Span>,
    pub text: String,
}

impl Set {
    /// The spans that are not empty at present.
    pub fn eval(&self, env: &Env) -> Vec<Interval> {
        let mut ranges = Vec::new();
        self.eval_into(env, &mut ranges);
        ranges
    }

    pub fn eval_into(&self, env: &Env, ranges: &mut Vec<Interval>) {
        ranges.clear();
        ranges
            .extend(self.spans.iter().map(|span| span.eval(env)).filter(|(low, high)| low <= high));
    }

    pub fn contains(&self, value: i64, env: &Env) -> bool {
        self.spans.iter().any(|span| holds(&[span.eval(env)], value))
    }
}

pub fn holds(intervals: &[Interval], value: i64) -> bool {
    intervals.iter().any(|&(low, high)| low <= value && value <= high)
}

/// The allowed value nearest to `value`, which is returned as it is if nothing is allowed.
pub fn nearest(intervals: &[Interval], value: i64) -> i64 {
    let clamped = intervals.iter().map(|&(low, high)| value.clamp(low, high));
    clamped.min_by_key(|near| near.abs_diff(value)).unwrap_or(value)
}

/// The simplest value of an interval that is not empty: the one nearest to zero.
pub fn plainest((low, high): Interval) -> i64 {
    0.clamp(low, high)
}

/// How much the size of an input depends on a field, from least to most.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Role {
    #[default]
    Plain,
    /// Bounds other values, like the side of a board.
    Limit,
    /// The length of a list or of a run of single lines.
    Length,
    /// One side of a grid.
    Side,
    /// The number of tests.
    Tests,
}

/// A named integer, symbol, list, string or grid.
#[derive(Debug, Default)]
pub struct Field {
    pub name: String,
    pub line: usize,
    /// None for a single value; up to layers, rows and columns.
    pub dims: Vec<Span>,
    pub set: Set,
    /// Holds every value that the field can take in any input.
    pub extent: Interval,
    pub symbols: bool,
    pub packed: bool,
    pub ends_line: bool,
    pub role: Role,
    /// A later rule needs the cells of this array.
    pub kept: bool,
    pub counts: Vec<Count>,
    pub fixed: Vec<(Place, Bound)>,
    pub distinct: bool,
    pub sorted: bool,
    pub blank_after_layer: bool,
    /// A word that may stand in place of the whole string or list.
    pub stand_in: Option<String>,
}

impl Field {
    pub fn show(&self, value: i64) -> String {
        match u8::try_from(value) {
            Ok(code) if self.symbols => format!("{:?}", char::from(code).to_string()),
            _ => value.to_string(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Place {
    First,
    Last,
    Border,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Relation {
    Exactly,
    AtLeast,
    AtMost,
}

impl Relation {
    pub fn words(self) -> &'static str {
        match self {
            Relation::Exactly => "exactly",
            Relation::AtLeast => "at least",
            Relation::AtMost => "at most",
        }
    }
}

/// How often the members of a set occur in a field: together, or `each` by itself.
#[derive(Debug)]
pub struct Count {
    pub line: usize,
    pub relation: Relation,
    pub amount: Bound,
    pub each: bool,
    pub set: Set,
}

#[derive(Debug)]
pub struct Repeat {
    pub line: usize,
    pub times: Span,
    pub ending: Ending,
    pub distinct: bool,
    pub graph: Option<Graph>,
    pub body: Vec<Step>,
}

impl Repeat {
    /// The fields of the body, if that is one line.
    pub fn only_line(&self) -> Option<Range<usize>> {
        match &self.body[..] {
            [Step::Line(fields)] => Some(fields.clone()),
            _ => None,
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Ending {
    Counted,
    Sentinel(String),
    EndOfInput,
}

/// What the rows of a repeat must form, when their first two values are the ends of an edge.
#[derive(Debug, Clone, Copy, Default)]
pub struct Graph {
    pub simple: bool,
    pub connected: bool,
    pub acyclic: bool,
}

/// A cap on the total of `term` over the whole input.
#[derive(Debug)]
pub struct Sum {
    pub line: usize,
    pub term: Bound,
    pub most: i64,
}
