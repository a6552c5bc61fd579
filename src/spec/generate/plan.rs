//! How big each trial is.

use super::numbers::corner;
use crate::spec::shapes::grids::LARGE;
use crate::spec::shapes::Rng;

const TINY_TRIALS: u64 = 400;
const LARGE_EVERY: u64 = 25;

#[derive(Debug, Clone, Copy)]
pub struct Plan {
    /// About the longest side of a grid, unless the trial is large.
    pub side: i64,
    /// The percentage of numbers that come from their whole range and not just its plain end.
    pub spread: usize,
    /// Large trials are numbered, so that they take the purposeful shapes in turn.
    pub large: Option<u64>,
    /// Every size at its maximum.
    pub full: bool,
    /// As many tests as allowed.
    pub most_tests: bool,
    /// Which combination of boundary values to take, as one digit per number.
    pub boundary: Option<u64>,
}

impl Plan {
    /// How many times the full-size trials have gone through all the patterns.
    pub fn pass(&self) -> Option<u64> {
        self.large.filter(|_| self.full).map(|turn| turn / LARGE.len() as u64)
    }

    /// The first two passes show each pattern with nothing left to chance.
    pub fn plain_pass(&self) -> Option<u64> {
        self.pass().filter(|&pass| pass < 2)
    }

    /// For an input that is only a few numbers. Its small values are soon used up and large ones
    /// cost no space, so it spreads wider, and every third trial goes through the boundary values.
    pub fn for_numbers(self, seed: u64, trial: u64, numbers: usize) -> Plan {
        if trial < TINY_TRIALS {
            return Plan { spread: self.spread * 3 / 2, ..self };
        }
        // Steps of a prime leave no pair of digits out, and still vary the later ones.
        let combination = Rng::new(seed, 0).next() / 2 + (trial / 3 % (1 << 31)) * 1_000_000_007;
        let boundary = match trial % 6 {
            1 | 4 => Some(combination),
            2 => corner((trial - TINY_TRIALS) / 6, numbers),
            _ => None,
        };
        Plan { spread: self.spread.max(60), boundary, ..self }
    }

    pub fn new(trial: u64, rng: &mut Rng) -> Plan {
        let (side, spread) = match trial {
            0..10 => (2, 0),
            10..40 => (3, 10),
            40..100 => (4, 20),
            100..200 => (5, 30),
            200..TINY_TRIALS => (rng.pick(&[5, 6, 7, 8]), 30),
            _ if rng.percent(12) => (rng.within((13, 60)), 50),
            _ => (rng.pick(&[4, 5, 6, 7, 8, 10, 12]), rng.pick(&[10, 40, 90])),
        };
        let small =
            Plan { side, spread, large: None, full: false, most_tests: false, boundary: None };
        if trial < TINY_TRIALS || !trial.is_multiple_of(LARGE_EVERY) {
            return small;
        }
        let turn = (trial - TINY_TRIALS) / LARGE_EVERY;
        let large = Plan { spread: 90, ..small };
        match turn % 8 {
            3 => Plan { large: Some(rng.next() >> 32), ..large },
            7 => {
                Plan { most_tests: true, large: rng.percent(30).then(|| rng.next() >> 32), ..large }
            }
            step => Plan { large: Some(turn / 8 * 6 + step - step / 4), full: true, ..large },
        }
    }
}
