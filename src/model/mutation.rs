//! What `verify --mutants` found. These types are its JSON, so fields may be added but never renamed.

use serde::Serialize;

use super::{Excerpt, Verdict};

#[derive(Serialize)]
pub struct MutationScore {
    pub reference: String,
    /// Mutants that fail a case.
    pub killed: usize,
    pub survived: usize,
    /// The share of those two that were killed. Absent if there is nothing to mutate.
    pub score: Option<f64>,
    /// Survivors for which an input was found.
    pub shown_wrong: usize,
    /// Cuts to 32 bits and small infinities that no input showed to be mistakes.
    pub harmless: usize,
    pub not_compiled: usize,
    pub builds: usize,
    /// Inputs made in the search for one that kills a survivor.
    pub trials: u64,
    pub survivors: Vec<Survivor>,
}

/// A mutant that passes every case.
#[derive(Serialize)]
pub struct Survivor {
    #[serde(flatten)]
    pub mutant: Mutant,
    /// The edit changed a value or a path on some case, if not the output.
    pub has_effect: bool,
    pub killed_by: Option<Witness>,
}

/// An input on which a survivor fails.
#[derive(Serialize)]
pub struct Witness {
    pub verdict: Verdict,
    pub message: String,
    /// Its start, if it is long.
    pub input: Excerpt,
    pub input_bytes: u64,
    /// Holds all of it, until the next run.
    pub input_file: Option<String>,
}

/// The kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// `<` for `<=`, or a range that ends one off.
    Boundary,
    /// A comparison the wrong way round, or a lost `!`.
    Negation,
    /// `&&` for `||`, or a lost part of a condition.
    Logic,
    Arithmetic,
    Constant,
    /// `min` for `max`, or the wrong end of a queue.
    Call,
    /// `n` for `m`.
    Dimension,
    /// A lost statement.
    Statement,
    /// `break` for `continue`, or `if` for `while`.
    Jump,
    /// An array one too small.
    Size,
    /// An "infinity" that is too small.
    Infinity,
    /// Arithmetic cut to 32 bits.
    Overflow,
}

impl Mistake {
    /// Such an edit is no mistake in most places, because the values there are never large.
    pub fn needs_large_values(self) -> bool {
        matches!(self, Self::Infinity | Self::Overflow)
    }
}

/// One edit of the source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mutant {
    pub kind: Mistake,
    /// Both count from 1; the column, in characters.
    pub line: usize,
    pub column: usize,
    pub before: String,
    /// Empty if the statement is dropped.
    pub after: String,
}
