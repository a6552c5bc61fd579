//! Chooses single values: sizes by the scale, others where bugs tend to be.

use super::Generator;
use crate::spec::recipe::{Anchor, Choice, Pick, Scale, Slot, Target};
use crate::spec::shapes::{any_magnitude, Mix, Shape};
use crate::spec::syntax::expr::{narrow, Interval};
use crate::spec::syntax::{holds, hull, nearest, plainest, Kind, Role};
use crate::spec::walk::State;

fn anchor(anchor: Anchor, (low, high): Interval) -> i64 {
    match anchor {
        Anchor::Min => low,
        Anchor::Max => high,
        Anchor::Zero => plainest((low, high)),
        Anchor::Half => high / 2,
        Anchor::Power => 1 << high.max(1).ilog2(),
    }
}

impl Generator<'_> {
    /// The value of a field that is not an array. Something is allowed.
    pub(super) fn single(&mut self, id: usize, allowed: &[Interval]) -> i64 {
        let (field, traits) = (&self.spec.fields[id], &self.traits.fields[id]);
        let (round, misses) = field.repeat.map_or((0, 0), |repeat| self.rounds[repeat]);
        if round < self.planned[id].values.len() {
            if misses == 0 {
                return self.planned[id].wish(round, allowed);
            }
            let range = self.rng.pick(allowed);
            return self.rng.within(range);
        }
        let (named, range) = (self.named(Slot::Field(id)), self.rng.pick(allowed));
        let unit = 10i64.pow(field.kind.scale());
        let value = match named {
            Some(Choice::Mix(Mix::Only(kind))) => traits.kinds[kind],
            Some(Choice::Number(Pick::Of(target))) => self.goal(id, target, allowed),
            Some(Choice::Number(Pick::Exactly(value))) => value.saturating_mul(unit),
            Some(Choice::Number(pick)) => {
                self.sized(field.role, Some(pick), hull(allowed.iter().copied()))
            }
            _ if field.is_label() || !traits.kinds.is_empty() => self.rng.within(range),
            _ if traits.goal_of.is_some() && self.rng.percent(30) => {
                let target = self.rng.pick(Target::ALL);
                self.goal(id, target, allowed)
            }
            _ if matches!(field.kind, Kind::Real { .. }) && self.rng.percent(60) => {
                // Whole numbers and halves, since the plainest stored values are all but zero.
                let halves =
                    self.sized(Role::Plain, None, (range.0 / (unit / 2), range.1 / (unit / 2)));
                halves * (unit / 2)
            }
            _ => self.sized(field.role, None, range),
        };
        self.recent = [nearest(allowed, value), self.recent[0]];
        self.recent[0]
    }

    /// The size that a recipe names in this slot, or one that suits the scale.
    pub(super) fn size(&mut self, slot: Slot, role: Role, range: Interval) -> i64 {
        let pick =
            if let Some(Choice::Number(pick)) = self.named(slot) { Some(pick) } else { None };
        self.sized(role, pick, range)
    }

    fn sized(&mut self, role: Role, pick: Option<Pick>, range: Interval) -> i64 {
        let value = match (pick, role) {
            (Some(Pick::Near(base, offset)), _) => anchor(base, range).saturating_add(offset),
            (Some(Pick::Exactly(value)), _) => value,
            (Some(Pick::Middle), Role::Side) => self.middling(range, 40),
            (Some(Pick::Middle), _) => self.middling(range, 300),
            (Some(Pick::Small), _) => self.up_to(range, 6),
            (Some(Pick::Random | Pick::Of(_)), _) if self.rng.percent(50) => self.rng.within(range),
            (Some(Pick::Random | Pick::Of(_)), _) => any_magnitude(range, &mut self.rng),
            (None, Role::Plain) if self.rng.percent(self.settings.spread) => self.anywhere(range),
            (None, Role::Plain) => self.near_zero(range),
            (None, Role::Limit) => self.limit(range),
            (None, Role::Length) => self.length(range),
            (None, Role::Side) => self.grid_side(range),
            (None, Role::Tests) => self.tests(),
        };
        // A limit takes no room, and a smaller one seldom helps.
        let halvings = match role {
            Role::Plain => 0,
            Role::Limit => self.settings.halvings.saturating_sub(8),
            _ => self.settings.halvings,
        };
        let low = i128::from(range.0);
        narrow(low + ((i128::from(value.clamp(range.0, range.1)) - low) >> halvings.min(64)))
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

    fn grid_side(&mut self, range: Interval) -> i64 {
        let side = self.side();
        match (self.settings.scale, self.rng.below(20)) {
            (Scale::Large, _) => range.1,
            (Scale::Middle, _) => self.middling(range, 40),
            (_, 0) => self.up_to(range, side * 3),
            (_, 1..8) => self.up_to(range, side),
            // The very smallest grids are few, and soon all seen.
            _ => self.up_to(range, side).max(self.up_to(range, side)),
        }
    }

    /// In the upper half of what lies within `reach` of the least value.
    fn middling(&mut self, (low, high): Interval, reach: i64) -> i64 {
        let low = plainest((low, high));
        let reach = reach.min(high.saturating_sub(low));
        low + self.rng.within((reach / 2, reach))
    }

    fn length(&mut self, range: Interval) -> i64 {
        let side = self.side();
        match (self.settings.scale, self.rng.below(10)) {
            (Scale::Large, _) => range.1,
            (Scale::Middle, _) => self.middling(range, 300),
            (_, 0..5) => self.up_to(range, side),
            (_, 5..8) => self.up_to(range, side * 2),
            _ => self.rng.within((range.0, range.1.min(range.0.saturating_add(side * side)))),
        }
    }

    fn limit(&mut self, range: Interval) -> i64 {
        let (side, spread) = (self.side(), self.settings.spread);
        // A limit adds nothing to the input's size, but a solution's time often grows with it.
        match (self.settings.scale, self.rng.below(200)) {
            (Scale::Large, _) => range.1,
            (Scale::Middle, _) => self.middling(range, 100),
            (_, roll) if roll < spread / 8 => self.anywhere(range),
            (_, roll) if roll < spread => any_magnitude(range, &mut self.rng),
            (_, ..150) => self.up_to(range, side),
            _ => self.up_to(range, side * 3),
        }
    }

    fn tests(&mut self) -> i64 {
        match self.settings.scale {
            Scale::Large => self.rng.pick(&[1, 1, 2, 4]),
            _ => self.rng.within((1, self.side().min(6))),
        }
    }

    /// Near the plain end of the range, and often very near.
    fn near_zero(&mut self, range: Interval) -> i64 {
        let side = self.side();
        let reach = self.rng.pick(&[2, side, side * 2, side * side]);
        let centre = plainest(range);
        let (low, high) = (centre.saturating_sub(reach), centre.saturating_add(reach));
        self.rng.within((low.max(range.0), high.min(range.1)))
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
                let near = if self.rng.percent(40) {
                    range.1
                } else {
                    any_magnitude(range, &mut self.rng)
                };
                (i128::from(near.signum()) << near.unsigned_abs().max(1).ilog2()) + nudge
            }
            11..13 => any_magnitude(range, &mut self.rng).into(),
            _ => self.rng.within(range).into(),
        };
        if (low..=high).contains(&value) {
            value as i64
        } else {
            self.rng.within(range)
        }
    }

    /// A number that a list gives. If the list is yet to come, `settle_goals` puts it right then.
    fn goal(&mut self, id: usize, target: Target, allowed: &[Interval]) -> i64 {
        match self.traits.fields[id].goal_of {
            Some(list) if list < id => self.target(id, list, target),
            _ => {
                self.goals.retain(|goal| goal.0 != id);
                self.goals.push((id, target, allowed.to_vec()));
                self.near_zero(allowed[0])
            }
        }
    }

    pub(super) fn settle_goals(&mut self, list: usize, state: &mut State) {
        let waits = |goal: &(usize, _, _)| self.traits.fields[goal.0].goal_of == Some(list);
        while let Some(at) = self.goals.iter().position(waits) {
            let (id, target, allowed) = self.goals.remove(at);
            state.revise(id, nearest(&allowed, self.target(id, list, target)));
        }
    }

    fn target(&mut self, id: usize, list: usize, target: Target) -> i64 {
        let nudge = if self.named(Slot::Field(id)).is_some() {
            0
        } else {
            self.rng.pick(&[0, 0, 0, 1, -1])
        };
        let (items, rng) = (&self.planned[list].values, &mut self.rng);
        let sum = |items: &mut dyn Iterator<Item = &i64>| {
            items.map(|&item| i128::from(item)).sum::<i128>()
        };
        let places = [rng.below(items.len()), rng.below(items.len())];
        let value = match target {
            _ if items.is_empty() => 0,
            Target::Sum => sum(&mut items.iter()),
            Target::HalfSum => sum(&mut items.iter()) / 2,
            Target::Largest => items.iter().copied().max().unwrap_or(0).into(),
            Target::Item => items[places[0]].into(),
            Target::Pair => sum(&mut places.iter().map(|&at| &items[at])),
            Target::Stretch => {
                sum(&mut items[places[0].min(places[1])..=places[0].max(places[1])].iter())
            }
            Target::Subset => sum(&mut items.iter().filter(|_| rng.percent(50))),
        };
        narrow(value + nudge)
    }

    /// Lowers a value until the sums that it adds to leave room for the rounds to come.
    pub(super) fn within_sums(
        &self,
        id: usize,
        mut value: i64,
        allowed: &[Interval],
        state: &State,
    ) -> i64 {
        for &index in &self.traits.fields[id].sums {
            let (spec, sum) = (self.spec, &self.spec.sums[index]);
            let reserve =
                i128::from(spec.extents().of(&sum.term.expr).0.max(0)) * self.rounds_left as i128;
            let room = i128::from(sum.most) - state.totals[index] - reserve;
            let fits = |value: i64| {
                let known = |field: usize| {
                    let value = if field == id { value } else { state.env[field] };
                    (field <= id && spec.fields[field].dims.is_empty()).then_some((value, value))
                };
                i128::from(spec.extents_given(&known).of(&sum.term.expr).0) <= room
            };
            let Some(mut low) =
                allowed.iter().find(|&&range| holds(&[range], value)).map(|range| range.0)
            else {
                continue;
            };
            if !fits(value) && fits(low) {
                while value.abs_diff(low) > 1 {
                    let middle = low.midpoint(value);
                    *(if fits(middle) { &mut low } else { &mut value }) = middle;
                }
                value = low;
            }
        }
        value
    }
}
