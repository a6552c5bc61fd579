//! Chooses single integers: sizes by the plan, other values where bugs tend to be.

use super::Generator;
use crate::spec::syntax::expr::{narrow, Interval};
use crate::spec::syntax::{plainest, Role};

const BOUNDARIES: u64 = 21;
/// The boundary value that is the top of a range.
const TOP: i64 = 11;

/// A value at the bottom of a range, around its top power of two or half its top, or near its top.
fn boundary((low, high): Interval, which: u64) -> i64 {
    let which = which as i64;
    let value = match which {
        0..3 => low.saturating_add(which),
        3..6 => (1 << high.max(1).ilog2()) + which - 4,
        6..TOP => high / 2 + which - 8,
        _ => high.saturating_sub(which - TOP),
    };
    value.clamp(low, high)
}

/// The combination of boundary values with this number, among those in which each value is its
/// least, the next, or its greatest. Several extremes at once seldom come by chance.
pub(super) fn corner(mut index: u64, numbers: usize) -> Option<u64> {
    let mut combination = 0u64;
    for _ in 0..numbers {
        let which = [TOP, 0, 1][(index % 3) as usize];
        combination = combination.checked_mul(BOUNDARIES)?.checked_add(which as u64)?;
        index /= 3;
    }
    (index == 0).then_some(combination)
}

impl Generator<'_> {
    pub(super) fn number(&mut self, role: Role, range: Interval) -> i64 {
        let (low, high) = range;
        if let Some(combination) = self.plan.boundary {
            self.plan.boundary = Some(combination / BOUNDARIES);
            return boundary(range, combination % BOUNDARIES);
        }
        let value = match role {
            Role::Plain if self.rng.percent(self.plan.spread) => return self.anywhere(range),
            Role::Plain => return self.near_zero(range),
            Role::Limit => self.limit(range),
            Role::Length => self.length(range),
            Role::Side => self.side(range),
            Role::Tests => self.tests(range),
        };
        let above = (i128::from(value.clamp(low, high)) - i128::from(low)) >> self.halvings.min(64);
        narrow(i128::from(low) + above)
    }

    /// Up to about `most`, which comes up often, as does the minimum.
    fn up_to(&mut self, (low, high): Interval, most: i64) -> i64 {
        let top = most.max(low.saturating_add(most / 2)).min(high);
        let low = plainest((low, top));
        match self.rng.below(10) {
            0 => low,
            1..4 => top,
            _ => self.rng.within((low, top)),
        }
    }

    fn side(&mut self, range: Interval) -> i64 {
        match (self.plan.large, self.rng.below(20)) {
            (Some(_), _) if self.plan.full => range.1,
            (Some(_), 0..10) => range.1,
            (Some(_), 10..16) => range.0.saturating_add(self.rng.pick(&[0, 0, 1, 2])),
            (Some(_), _) => self.rng.within(range),
            (None, 0) => self.up_to(range, self.plan.side * 3),
            (None, 1..8) => self.up_to(range, self.plan.side),
            // The very smallest grids are few, and soon all seen.
            (None, _) => self.up_to(range, self.plan.side).max(self.up_to(range, self.plan.side)),
        }
    }

    fn length(&mut self, range: Interval) -> i64 {
        let side = self.plan.side;
        match (self.plan.large, self.rng.below(10)) {
            (Some(turn), _) if self.plan.full && turn % 3 != 1 => range.1,
            (Some(_), 0..6) => self.up_to(range, 3),
            (Some(_), _) => self.scaled(range),
            (None, 0..5) => self.up_to(range, side),
            (None, 5..8) => self.up_to(range, side * 2),
            (None, _) => {
                self.rng.within((range.0, range.1.min(range.0.saturating_add(side * side))))
            }
        }
    }

    fn limit(&mut self, range: Interval) -> i64 {
        if self.plan.large.is_some() {
            return if self.plan.full { range.1 } else { self.anywhere(range) };
        }
        // A limit adds nothing to the input's size, but a solution's time often grows with it.
        match self.rng.below(200) {
            roll if roll < self.plan.spread / 8 => self.anywhere(range),
            roll if roll < self.plan.spread => self.scaled(range),
            roll if roll < 150 => self.up_to(range, self.plan.side),
            _ => self.up_to(range, self.plan.side * 3),
        }
    }

    fn tests(&mut self, range: Interval) -> i64 {
        match self.plan.large {
            _ if self.plan.most_tests => range.1,
            Some(_) => self.rng.pick(&[1, 1, 2]),
            None => self.rng.within((1, self.plan.side.min(6))),
        }
    }

    /// Near the plain end of the range, and often very near.
    fn near_zero(&mut self, range: Interval) -> i64 {
        let side = self.plan.side;
        let reach = self.rng.pick(&[2, side, side * 2, side * side]);
        let centre = plainest(range);
        let (low, high) = (centre.saturating_sub(reach), centre.saturating_add(reach));
        self.rng.within((low.max(range.0), high.min(range.1)))
    }

    /// Any number of digits is as likely as any other.
    pub(super) fn scaled(&mut self, (low, high): Interval) -> i64 {
        let centre = plainest((low, high));
        if centre == high || (centre > low && self.rng.percent(50)) {
            centre.wrapping_sub(self.rng.magnitude(centre.abs_diff(low)) as i64)
        } else {
            centre.wrapping_add(self.rng.magnitude(centre.abs_diff(high)) as i64)
        }
    }

    /// Anywhere in the range: its ends, powers of two, and relatives of the numbers just chosen.
    pub(super) fn anywhere(&mut self, range: Interval) -> i64 {
        let (low, high) = (i128::from(range.0), i128::from(range.1));
        let nudge = self.rng.pick(&[0, 0, 1, -1]);
        let earlier = i128::from(self.recent[self.rng.pick(&[0, 0, 1])]);
        let value = match self.rng.below(16) {
            0..2 => low,
            2..5 => high,
            5 => low + i128::from(self.rng.magnitude(8)),
            6 => high - i128::from(self.rng.magnitude(range.1.abs_diff(range.0) / 16 + 2)),
            7 => earlier + nudge,
            8 => self.rng.pick(&[earlier * 2, earlier / 2, -earlier, earlier]) + nudge,
            9..11 => {
                let near = if self.rng.percent(40) { range.1 } else { self.scaled(range) };
                (i128::from(near.signum()) << near.unsigned_abs().max(1).ilog2()) + nudge
            }
            11..13 => self.scaled(range).into(),
            _ => self.rng.within(range).into(),
        };
        if (low..=high).contains(&value) {
            value as i64
        } else {
            self.rng.within(range)
        }
    }
}
