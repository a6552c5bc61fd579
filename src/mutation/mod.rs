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

use serde::Serialize;

pub use control::{Control, Ending};
pub use instrument::Instrumented;

/// A larger source is refused.
pub const LARGEST_SOURCE: usize = 256 << 10;
/// Of more mutants than this, an even sample is kept. The program reports a character for each.
pub const MOST_MUTANTS: usize = 4000;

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

/// The kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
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
    /// `break` for `continue`.
    Jump,
    /// An array one too small.
    Size,
    /// An "infinity" that is too small.
    Infinity,
    /// Arithmetic cut to 32 bits.
    Overflow,
}

impl Kind {
    /// Such an edit is no mistake in most places, because the values there are never large.
    pub fn needs_large_values(self) -> bool {
        matches!(self, Self::Infinity | Self::Overflow)
    }
}

/// One edit of the source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mutant {
    pub kind: Kind,
    /// Both count from 1; the column, in characters.
    pub line: usize,
    pub column: usize,
    pub before: String,
    /// Empty if the statement is dropped.
    pub after: String,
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
