//! Input descriptions. One short text gives a problem its validator, generator and shrinker.
//!
//! `docs/input-descriptions.md` defines the notation. `syntax` parses it, and `walk` is the one
//! pass over the result: `read`, `generate` and `shrink` feed it values, `constraints` checks them,
//! and `coverage` watches. Nothing here opens a file.

mod constraints;
mod coverage;
mod generate;
mod read;
mod shapes;
mod shrink;
mod syntax;
#[cfg(test)]
mod tests;
mod value;
mod walk;

use std::fmt;
use std::io::BufRead;

pub use coverage::Coverage;
pub use shrink::shrink_text;

/// A parsed input description.
#[derive(Debug, Default)]
pub struct Spec {
    body: Vec<syntax::Step>,
    fields: Vec<syntax::Field>,
    repeats: Vec<syntax::Repeat>,
    sums: Vec<syntax::Sum>,
    texts: Vec<String>,
}

/// What is wrong with a description or an input, and where. Both positions count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for Fault {}

impl Spec {
    /// Reads a description. A fault points into `text`.
    pub fn parse(text: &str) -> Result<Spec, Fault> {
        syntax::parse(text)
    }

    /// Checks an input. A fault points into `input` and names the rule broken.
    pub fn validate(&self, input: &[u8]) -> Result<(), Fault> {
        self.validate_stream(input)
    }

    /// Like `validate`, but keeps only as much of the input as later rules need.
    pub fn validate_stream(&self, input: impl BufRead) -> Result<(), Fault> {
        read::check(self, input, &mut ())
    }

    /// A valid input, the same for a seed and trial on every machine. The first 400 trials are
    /// tiny; after them one in 25 is large. A fault points into the description, at a part that
    /// could not be satisfied.
    pub fn generate(&self, seed: u64, trial: u64) -> Result<Vec<u8>, Fault> {
        generate::generate(self, seed, trial)
    }

    /// The smallest input found that still fails. `test` sees only valid candidates, each once,
    /// and says whether one fails in the same way, or `None` to stop. An invalid `input` comes
    /// back as it is.
    pub fn shrink(&self, input: &[u8], test: &mut dyn FnMut(&[u8]) -> Option<bool>) -> Vec<u8> {
        shrink::shrink(self, input, test)
    }

    /// Starts a record of which declared bounds a set of inputs reaches.
    pub fn coverage(&self) -> Coverage<'_> {
        Coverage::new(self)
    }
}
