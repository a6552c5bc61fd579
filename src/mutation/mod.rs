//! Mutation: from a source to one program that holds all of its mutants. No I/O.
//!
//! A mutant is the source with one small mistake in it. Compiling each would take seconds, so every
//! mistake is put in behind a switch, and the environment says which switch is on. (The method is
//! known as mutant schemata.) `a < b` becomes, in effect, `mutant(7) ? a <= b : a < b`.
//!
//! | File | Job |
//! |---|---|
//! | `tokens.rs`, `directives.rs` | Text to tokens. |
//! | `syntax/` | Tokens to a list of expressions, statements and bodies. |
//! | `edits/` | Those to mutants. |
//! | `instrument.rs`, `runtime/` | Mutants to the text of the program that holds them. |
//! | `blame.rs` | A compiler's messages to the mutants that it refuses. |
//! | `control.rs` | What the program is told, and what it reports. |

mod blame;
mod control;
mod directives;
mod edits;
mod instrument;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;

use std::ops::Range;

use crate::model::Mutant;
pub use control::{Control, Ending};
use instrument::Instrumented;
pub use tokens::{Class, Tokens};

/// A larger source is refused.
pub const LARGEST_SOURCE: usize = 256 << 10;
/// Of more mutants than this, an even sample is kept. The program reports a character for each.
const MOST_MUTANTS: usize = 4000;

/// Bodies beyond this many share their counts of steps, which are all reported too.
const MOST_COUNTS: usize = 256;

/// A language that can be mutated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl Dialect {
    /// By the name that the source has when it is compiled, such as `Main.cc`.
    pub fn of_file(name: &str) -> Option<Self> {
        Some(match name.rsplit_once('.')?.1 {
            "c" => Self::C,
            "cc" | "cpp" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

/// A part of the source that is wrapped. A mutant has one, or one for each use of a constant.
#[derive(Clone, Debug)]
struct Site {
    bytes: Range<usize>,
    form: Form,
}

#[derive(Clone, Debug)]
enum Form {
    /// Another expression takes its place. If there is a `guard`, the two differ only when it holds.
    Expression { replacement: String, guard: Option<String> },
    /// Another statement, or none, takes its place.
    Statement { replacement: String },
    /// The expression's value is cut to 32 bits.
    Narrow,
    /// After the statement, the variable that it set is cut to 32 bits.
    NarrowTarget { target: String },
    /// The loop with this body ends after one turn. In Python the site is the word `while`.
    Once,
    /// No mutant: a step is counted at the start of this body.
    Step,
}

/// A source and its mutants. A mutant's id is its index, which stays when others are refused.
pub struct Schema {
    dialect: Dialect,
    source: String,
    mutants: Vec<Mutant>,
    /// The sites of each mutant, and then of each step counter. Empty once refused.
    sites: Vec<Vec<Site>>,
    /// How many builds have had an error that lay in no site.
    vague_rounds: u32,
}

impl Schema {
    /// `source` should compile, and be no larger than [`LARGEST_SOURCE`].
    pub fn new(dialect: Dialect, source: &str) -> Self {
        let tokens = tokens::Tokens::new(source, dialect);
        let nodes = syntax::parse(&tokens);
        let all = edits::mutants(&tokens, &nodes);
        let count = all.len().max(MOST_MUTANTS);
        let is_kept = |index: usize| index * MOST_MUTANTS % count < MOST_MUTANTS;
        let kept = all.into_iter().enumerate().filter(|(index, _)| is_kept(*index));
        let (mutants, mut sites): (Vec<_>, Vec<_>) = kept.map(|(_, mutant)| mutant).unzip();
        sites.extend(nodes.iter().filter_map(|node| match node {
            syntax::Node::Body(span) => {
                Some(vec![Site { bytes: tokens.bytes(span), form: Form::Step }])
            }
            _ => None,
        }));
        Self { dialect, source: source.to_owned(), mutants, sites, vague_rounds: 0 }
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// In the order of the source, with the refused ones.
    pub fn mutants(&self) -> &[Mutant] {
        &self.mutants
    }

    /// The ids of the mutants that the compiler has not refused.
    pub fn ids(&self) -> Vec<usize> {
        (0..self.mutants.len()).filter(|&id| !self.sites[id].is_empty()).collect()
    }
}
