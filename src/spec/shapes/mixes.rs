//! The order in which a few kinds of line take turns, such as pushes and pops.

use super::Rng;

/// Kinds count from 0 here, and from 1 in names.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mix {
    Random,
    /// Each kind has a share of its own, and some have none.
    Uneven,
    InOrder,
    Backwards,
    InTurn,
    Runs,
    Only(usize),
    /// One kind in the first half, and another in the second.
    Halves(usize, usize),
    /// One kind in the first half, and all of them in the second.
    Opening(usize),
}

impl Mix {
    pub fn all(kinds: usize) -> Vec<Mix> {
        let mut all =
            vec![Mix::Random, Mix::InOrder, Mix::InTurn, Mix::Uneven, Mix::Runs, Mix::Backwards];
        // The kinds that add something are usually listed first.
        let openers = 0..kinds.min(2);
        let after = |first| {
            (0..kinds)
                .filter(move |&second| second != first)
                .map(move |second| Mix::Halves(first, second))
        };
        all.extend(openers.clone().flat_map(after));
        all.extend(openers.map(Mix::Opening));
        all.extend((0..kinds).map(Mix::Only));
        all
    }

    pub fn name(self) -> String {
        match self {
            Mix::Random => "random".into(),
            Mix::Uneven => "uneven".into(),
            Mix::InOrder => "in-order".into(),
            Mix::Backwards => "backwards".into(),
            Mix::InTurn => "in-turn".into(),
            Mix::Runs => "runs".into(),
            Mix::Only(kind) => format!("only-{}", kind + 1),
            Mix::Halves(first, second) => format!("{}-then-{}", first + 1, second + 1),
            Mix::Opening(first) => format!("{}-then-any", first + 1),
        }
    }

    pub fn description(self, kind: impl Fn(usize) -> String) -> String {
        match self {
            Mix::Random => "all kinds at random".into(),
            Mix::Uneven => "some kinds far more often than others".into(),
            Mix::InOrder => "all of each kind together, in the order listed".into(),
            Mix::Backwards => "all of each kind together, the last listed first".into(),
            Mix::InTurn => "the kinds in turn".into(),
            Mix::Runs => "runs of one kind".into(),
            Mix::Only(only) => format!("only {}", kind(only)),
            Mix::Halves(first, second) => format!("first {}, then {}", kind(first), kind(second)),
            Mix::Opening(first) => format!("first {}, then all kinds", kind(first)),
        }
    }

    /// Values in `0..kinds`, of which there is at least one.
    pub fn make(self, len: usize, kinds: usize, rng: &mut Rng) -> Vec<i64> {
        let mut shares = Vec::new();
        if self == Mix::Uneven {
            shares.push(0);
            (0..kinds).for_each(|kind| shares.extend(vec![kind; rng.pick(&[0, 1, 2, 6])]));
        }
        let mut run = rng.below(kinds);
        let kind = |at: usize| match self {
            Mix::Uneven => rng.pick(&shares),
            Mix::InOrder => at * kinds / len,
            Mix::Backwards => kinds - 1 - at * kinds / len,
            Mix::InTurn => at % kinds,
            Mix::Runs => {
                if rng.below(len.isqrt() + 1) == 0 {
                    run = rng.below(kinds);
                }
                run
            }
            Mix::Only(kind) => kind,
            Mix::Halves(first, _) | Mix::Opening(first) if 2 * at < len => first,
            Mix::Halves(_, second) => second,
            Mix::Random | Mix::Opening(_) => rng.below(kinds),
        };
        (0..len).map(kind).map(|kind| kind.min(kinds - 1) as i64).collect()
    }
}
