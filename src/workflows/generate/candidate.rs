//! An input that has been tried, and what is known of it.

use super::answers::Summary;
use crate::model::Data;
use crate::spec::Recipe;
use crate::workflows::mutate::Baseline;

/// An input up to this size is stored as text.
pub const SMALL_BYTES: u64 = 600;
/// So is one that no recipe makes, up to this size.
pub const TEXT_BYTES: u64 = 6000;
/// Few cases may be larger than this.
pub const LARGE_BYTES: u64 = 50_000;

/// Where an input comes from.
#[derive(Clone)]
pub enum Origin {
    Recipe(Recipe),
    /// The problem's generator with this index.
    Program {
        generator: usize,
        args: Vec<String>,
    },
    /// A small change to another input.
    Edited,
    /// This many other inputs, as the tests of one.
    Packed(usize),
    /// Cut down from one on which a wrong solution failed.
    Shrunk,
    /// One of the problem's own cases, which is never stored a second time.
    Case,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Size {
    Small,
    Middle,
    /// Made to be as large as allowed, which for some problems is still few bytes.
    Full,
}

/// An input that is yet to be made or tried.
pub struct Draft {
    pub origin: Origin,
    /// For an origin that cannot make it.
    pub text: Option<Vec<u8>>,
    pub is_full: bool,
}

impl Draft {
    pub fn recipe(recipe: Recipe, size: Size) -> Self {
        Self { origin: Origin::Recipe(recipe), text: None, is_full: size == Size::Full }
    }

    pub fn text(origin: Origin, text: Vec<u8>) -> Self {
        Self { origin, text: Some(text), is_full: false }
    }
}

pub struct Candidate {
    pub origin: Origin,
    pub size: Size,
    pub input: Data,
    pub bytes: u64,
    pub answer: Data,
    pub summary: Summary,
    /// Absent if the reference has no mutants.
    pub baseline: Option<Baseline>,
    /// The estimated cost of one more run on it.
    pub cost: u64,
    /// The ids of the goals that it achieves.
    pub goals: Vec<usize>,
}

impl Candidate {
    pub fn has(&self, goal: usize) -> bool {
        self.goals.contains(&goal)
    }

    pub fn steps(&self) -> u64 {
        self.baseline.as_ref().and_then(|baseline| baseline.steps).unwrap_or(0)
    }

    pub fn is_large(&self) -> bool {
        self.bytes > LARGE_BYTES
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.origin {
            Origin::Recipe(recipe) => Some(recipe),
            _ => None,
        }
    }

    /// Whether it would be stored as text, and not as a way to make it.
    pub fn is_text(&self) -> bool {
        self.bytes <= SMALL_BYTES
            || !matches!(self.origin, Origin::Recipe(_) | Origin::Program { .. })
    }

    pub fn can_be_stored(&self) -> bool {
        !matches!(self.origin, Origin::Case) && (!self.is_text() || self.bytes <= TEXT_BYTES)
    }
}
