//! A description as plain data, and its parser. Each kind of part is numbered across the whole
//! description, in reading order.

mod eval;
pub mod expr;
mod extent;
mod field;
mod parse;
mod pattern;

use std::ops::Range;

use expr::{Expr, Interval, Over};
pub use field::*;
pub use parse::parse;
pub use pattern::{Matcher, Pattern};

/// The most values that a generated input holds, and that a description may require.
pub const MAX_VALUES: usize = 5_000_000;
/// The most that one length or one count of rounds may reach.
pub const MAX_LENGTH: i64 = 10_000_000;
/// The first variables are `i`, `j` and `k`, the indices of the cell being read.
pub const CELL_INDICES: usize = 3;

#[derive(Debug)]
pub enum Step {
    /// These fields, on one line (or one grid, on many).
    Line(Range<usize>),
    /// The rest of a line, which always reads the same and may be empty.
    Text(usize),
    Repeat(usize),
    Branch {
        id: usize,
        /// Some arm reads from the input.
        reads: bool,
    },
    Sum(usize),
    Require(usize),
    Assign(Assignment),
    /// Steps that read nothing, once for each value of a variable.
    Loop(usize, Over, Vec<Step>),
}

impl Step {
    pub fn reads(&self) -> bool {
        matches!(
            self,
            Step::Line(_) | Step::Text(_) | Step::Repeat(_) | Step::Branch { reads: true, .. }
        )
    }
}

#[derive(Debug, Default)]
pub struct Repeat {
    pub line: usize,
    pub times: Span,
    pub ending: Ending,
    pub body: Vec<Step>,
    /// All the fields within it, at any depth.
    pub fields: Range<usize>,
    /// The variable that holds the number of the round.
    pub index: usize,
    /// A round is one row of a table, and not a whole test.
    pub rows: bool,
    /// The fewest values in a round.
    pub least_values: usize,
    /// The field that gives the number of rounds, if nothing else has used it yet.
    pub count: Option<usize>,
    /// Groups of fields whose values, taken together, differ from round to round.
    pub distinct: Vec<Vec<usize>>,
    pub orders: Vec<(Order, Vec<usize>)>,
    pub graph: Option<Graph>,
}

impl Repeat {
    /// The fields of the body, if that is one line.
    pub fn only_line(&self) -> Option<Range<usize>> {
        let mut reading = self.body.iter().filter(|step| step.reads());
        match (reading.next(), reading.next()) {
            (Some(Step::Line(fields)), None) => Some(fields.clone()),
            _ => None,
        }
    }
}

#[derive(Debug, Default, PartialEq)]
pub enum Ending {
    #[default]
    Counted,
    Sentinel(String),
    EndOfInput,
    EndOfLine,
}

/// What the rounds of a repeat must form, each being an edge.
#[derive(Debug, Default)]
pub struct Graph {
    pub ends: [Expr; 2],
    pub vertices: Span,
    pub rules: GraphRules,
    /// The vertex from which all others are reached, if the description names it.
    pub root: Option<Expr>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct GraphRules {
    pub directed: bool,
    pub no_loops: bool,
    pub no_parallel: bool,
    /// Whichever way the edges point.
    pub connected: bool,
    /// No cycle, whichever way the edges point.
    pub forest: bool,
    /// No cycle along the edges' directions.
    pub acyclic: bool,
    /// Some vertex reaches all others.
    pub rooted: bool,
    /// Every vertex reaches all others.
    pub strong: bool,
    /// A later condition asks what reaches what.
    pub searched: bool,
}

impl GraphRules {
    pub fn tree() -> GraphRules {
        let simple = GraphRules { no_loops: true, no_parallel: true, ..GraphRules::default() };
        GraphRules { connected: true, forest: true, ..simple }
    }

    pub fn needs_edges(self) -> bool {
        self.acyclic || self.rooted || self.strong || self.searched
    }
}

/// The steps of the first arm whose condition holds are taken. `either` is a branch on a hidden
/// field.
#[derive(Debug, Default)]
pub struct Branch {
    pub arms: Vec<(Expr, Vec<Step>)>,
}

/// A cap on the total of `term` over the whole input.
#[derive(Debug)]
pub struct Sum {
    pub line: usize,
    pub term: Bound,
    pub most: i64,
}

#[derive(Debug)]
pub struct Require {
    pub line: usize,
    pub condition: Bound,
    /// The single values in it that nothing else has used yet, and so can be changed to meet it.
    pub free: Vec<usize>,
}

/// Sets a variable or, with a key, one entry of it. Setting a table itself sets all its entries.
#[derive(Debug)]
pub struct Assignment {
    pub variable: usize,
    pub key: Option<Expr>,
    pub value: Expr,
}

/// A value that is computed and not read: an index, or what `let`, `var` or `for` names.
#[derive(Debug, Clone, Default)]
pub struct Variable {
    pub extent: Interval,
    /// The fields that it is computed from.
    pub sources: Vec<usize>,
}
