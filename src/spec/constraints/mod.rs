//! The rules that go beyond a value's range. Each is checked as the values stream past, and keeps
//! as little of them as it can.

mod cells;
mod counts;
mod edges;
mod rows;
mod seen;

pub use cells::CellCheck;
pub use counts::{enforce, quotas, Quota};
pub use edges::Edges;
pub use rows::RowCheck;

use super::walk::Position;

/// A broken rule.
#[derive(Debug)]
pub struct Violation {
    /// The line of the description that states the rule.
    pub line: usize,
    /// Where the input breaks it.
    pub at: Position,
    pub message: String,
    /// Only this round of a repeat is at fault, by clashing with an earlier one.
    pub clash: bool,
}

impl Violation {
    pub fn new(line: usize, at: Position, message: String) -> Violation {
        Violation { line, at, message, clash: false }
    }
}
