//! The rules that go beyond a value's range. Each is checked as the values stream past, and keeps
//! as little of them as it can. `counts`, `fit` and `solve` change values so that rules are met.

mod adjacency;
mod cells;
mod counts;
mod edges;
pub mod fit;
mod rows;
mod seen;
pub mod solve;

pub use adjacency::Adjacency;
pub use cells::CellCheck;
pub use counts::{enforce, quotas, Quota};
pub use rows::{key_of, RowCheck};
pub use seen::Seen;

use super::walk::Position;

/// A broken rule.
#[derive(Debug)]
pub struct Violation {
    pub cause: Cause,
    /// The line of the description that states the rule.
    pub line: usize,
    /// Where the input breaks it.
    pub at: Position,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    /// A rule on the cells of an array.
    Cells,
    /// One round repeats an earlier one.
    Duplicate,
    /// One round is out of order.
    Unsorted,
    /// One round is an edge that the graph cannot have.
    Edge,
    /// The graph as a whole lacks a property.
    Graph,
    Sum,
    /// A `require`.
    Condition,
    /// The description's loops take too many steps.
    TooMuchWork,
}
