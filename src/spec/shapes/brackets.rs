//! Strings of brackets. For each kind `k`, `2k` opens and `2k + 1` closes.

use super::Rng;

shapes! {
    BracketShape {
        Balanced = "balanced", "balanced at random";
        Nested = "nested", "nested as deeply as can be";
        Flat = "flat", "pairs side by side";
        Wrapped = "wrapped", "pairs side by side within one pair";
        DeepAndFlat = "deep-and-flat", "pairs side by side, deep within others";
        Hills = "hills", "nests side by side";
        Unclosed = "unclosed", "balanced but for a last bracket that opens";
        Unopened = "unopened", "balanced but for one bracket that closes too many";
        Dipping = "dipping", "as many of each, but one closes too early";
        Mismatched = "mismatched", "balanced but for one closing bracket";
        Inverted = "inverted", "all closing, then all opening";
        AllOpening = "all-opening", "all opening";
        AllClosing = "all-closing", "all closing";
        Noise = "noise", "brackets at random";
    }
}

impl BracketShape {
    /// Whether its strings of even length are always balanced.
    pub fn is_balanced(self) -> bool {
        use BracketShape::*;
        matches!(self, Balanced | Nested | Flat | Wrapped | DeepAndFlat | Hills)
    }

    /// At an odd length, a balanced shape ends with one more opening bracket.
    pub fn make(self, len: usize, kinds: usize, rng: &mut Rng) -> Vec<i64> {
        let pairs = len / 2;
        let within = |depth: usize| -> Vec<bool> {
            let inner = (0..2 * (pairs - depth)).map(|at| at % 2 == 0);
            [vec![true; depth], inner.collect(), vec![false; depth]].concat()
        };
        let mut opens = match self {
            Self::Nested => within(pairs),
            Self::Flat => within(0),
            Self::Wrapped => within(pairs.min(1)),
            Self::DeepAndFlat => within(pairs / 2),
            Self::Hills => {
                let height = pairs.isqrt().max(1);
                let heights = (0..pairs).step_by(height).map(|done| height.min(pairs - done));
                heights.flat_map(|height| (0..2 * height).map(move |at| at < height)).collect()
            }
            Self::Inverted => (0..len).map(|at| at >= pairs).collect(),
            Self::AllOpening => vec![true; len],
            Self::AllClosing => vec![false; len],
            Self::Noise => (0..len).map(|_| rng.percent(50)).collect(),
            Self::Dipping if pairs > 0 => {
                let before = rng.below(pairs);
                [balanced(before, rng), vec![false, true], balanced(pairs - 1 - before, rng)]
                    .concat()
            }
            _ => balanced(pairs, rng),
        };
        opens.resize(len, true);
        let mut brackets = with_kinds(&opens, kinds, rng);
        let mut any = |opening: bool| {
            let places: Vec<usize> = (0..len).filter(|&at| opens[at] == opening).collect();
            rng.pick(&places)
        };
        match self {
            _ if pairs == 0 => {}
            Self::Unclosed => brackets[len - 1] &= !1,
            Self::Unopened => brackets[any(true)] |= 1,
            Self::Mismatched => {
                let at = any(false);
                brackets[at] = if kinds > 1 { (brackets[at] + 2) % (2 * kinds as i64) } else { 0 };
            }
            _ => {}
        }
        brackets
    }
}

/// Any order of the brackets is balanced when it is rotated to start at its lowest point.
fn balanced(pairs: usize, rng: &mut Rng) -> Vec<bool> {
    let mut opens: Vec<bool> = (0..2 * pairs).map(|at| at < pairs).collect();
    rng.shuffle(&mut opens);
    let (mut depth, mut lowest) = (0i64, (0, 0));
    for (at, &open) in opens.iter().enumerate() {
        depth += if open { 1 } else { -1 };
        lowest = lowest.min((depth, at + 1));
    }
    opens.rotate_left(lowest.1);
    opens
}

/// Gives each opening bracket a kind, and the bracket that closes it the same.
fn with_kinds(opens: &[bool], kinds: usize, rng: &mut Rng) -> Vec<i64> {
    let mut open_kinds = Vec::new();
    let bracket = |&open: &bool| {
        let any = 2 * rng.below(kinds) as i64;
        if open {
            open_kinds.push(any);
            any
        } else {
            open_kinds.pop().unwrap_or(any) + 1
        }
    };
    opens.iter().map(bracket).collect()
}
