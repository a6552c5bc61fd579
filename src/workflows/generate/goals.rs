//! What an input can achieve. A set of cases is as good as the goals that it covers.

use std::collections::HashMap;

use super::answers::Kind;
use super::candidate::Size;

/// A measure that some input is the greatest in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Record {
    LargestAnswer,
    LeastAnswer,
    MostWork,
    LongestAnswer,
    LongestInput,
    ShortestInput,
    /// The most turns of this loop, or calls of this function.
    Busiest(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Goal {
    /// The declared-wrong solution with this index fails on it.
    Catch(usize),
    Record(Record),
    /// A bound of the description, by its index.
    Bound(usize),
    Bounds(usize, usize),
    Kill(usize),
    /// The mutant changes some value on the way, which costs no run of its own to find out.
    Reach(usize),
    Answer(Kind, Size),
    /// The whole answer is this and nothing else.
    Only(Kind, Size),
    /// The answer is not a special one. Most mistakes show only then.
    Ordinary(Size),
    /// The answer has at least two to the power of this many tokens, and not all the same.
    Informative(u32),
    /// One more or less of this number would change the kind of answer.
    Threshold {
        part: String,
        above: bool,
        size: Size,
    },
    /// A part of the description takes this option, which has this rank among the part's.
    Choice {
        part: String,
        option: String,
        rank: usize,
        size: Size,
    },
    /// Every size is at its greatest, which most slow methods need in order to fail.
    Fullest,
    /// It is one long path, written down in the way with this rank.
    Chain {
        way: usize,
        size: Size,
    },
    /// It holds many unusual tests, each of which is one more chance to catch a mistake.
    Packed,
    /// A loop or a function runs about two to the power of this many times.
    Turns(usize, u32),
    /// The input has about two to the power of this many bytes.
    Length(u32),
}

/// What the first case to achieve a goal is worth, and the share of that left for each further one.
#[derive(Clone, Copy)]
pub struct Worth {
    pub first: f64,
    pub decay: f64,
}

impl Goal {
    /// `rarity` is near 1 if few inputs achieve it, and 0 if all do.
    pub fn worth(&self, rarity: f64) -> Worth {
        let rare = rarity * rarity * rarity * rarity;
        let (first, decay) = match self {
            Self::Catch(_) => (10_000.0, 0.0),
            Self::Record(Record::LargestAnswer | Record::MostWork) => (200.0, 0.02),
            Self::Record(Record::ShortestInput) => (50.0, 0.0),
            Self::Record(Record::Busiest(_)) => (6.0, 0.0),
            Self::Record(_) => (12.0, 0.0),
            Self::Bound(_) => (60.0, 0.02),
            Self::Bounds(..) => (0.4, 0.0),
            Self::Kill(_) => (1.0 + 11.0 * rare, 0.7 * rare),
            Self::Reach(_) => (0.5 * rare, 0.5),
            Self::Answer(Kind::Digits(_), _) => (1.5, 0.5),
            Self::Answer(..) => (6.0, 0.45),
            Self::Only(..) => (4.0, 0.1),
            Self::Ordinary(_) => (4.0, 0.92),
            Self::Informative(_) => (0.5, 0.9),
            Self::Threshold { .. } => (8.0, 0.3),
            Self::Choice { rank, size: Size::Full, .. } => (24.0 / (3 + rank) as f64, 0.25),
            Self::Choice { rank, .. } => (4.0 / (4 + rank) as f64, 0.3),
            Self::Fullest => (10.0, 0.88),
            Self::Chain { way, size: Size::Full } => (36.0 / (1 + way) as f64, 0.0),
            Self::Chain { way, .. } => (48.0 / (3 + way) as f64, 0.0),
            Self::Packed => (30.0, 0.6),
            Self::Turns(..) => (0.15 * rare, 0.3),
            Self::Length(_) => (2.0, 0.6),
        };
        Worth { first, decay }
    }

    /// It tells of what the reference did, so an input that achieves a rare one is worth varying.
    pub fn is_behaviour(&self) -> bool {
        matches!(self, Self::Reach(_) | Self::Turns(..) | Self::Answer(..) | Self::Kill(_))
    }
}

/// The goals met so far, numbered in the order in which they were first met.
#[derive(Default)]
pub struct Goals {
    ids: HashMap<Goal, usize>,
    pub all: Vec<Goal>,
    /// For each, how many inputs achieve it.
    pub holders: Vec<usize>,
}

impl Goals {
    /// Counts one more input that achieves it, and returns its id.
    pub fn add(&mut self, goal: Goal) -> usize {
        let id = *self.ids.entry(goal).or_insert_with_key(|goal| {
            self.all.push(goal.clone());
            self.holders.push(0);
            self.all.len() - 1
        });
        self.holders[id] += 1;
        id
    }

    pub fn find(&self, goal: &Goal) -> Option<usize> {
        self.ids.get(goal).copied()
    }

    pub fn holders_of(&self, goal: &Goal) -> usize {
        self.find(goal).map_or(0, |id| self.holders[id])
    }
}
