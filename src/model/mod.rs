//! The plain data that passes between the stages.

mod data;
mod halt;
mod language;
mod outcome;
mod problem;
mod program;
pub mod units;
mod verdict;

pub use data::{is_script, Capture, Data};
pub use halt::Halt;
pub use language::{Imports, Language};
pub use outcome::{CaseOutcome, Evidence, Excerpt, Outcome, Report, ShardLabel, Tally};
pub use problem::{
    Answer, Case, Compare, Comparison, Input, Limits, Origin, Problem, Protocol, Recipe, Solution,
    Source, Tool,
};
pub use program::{fill, Program};
pub use verdict::{Expectation, Verdict};
