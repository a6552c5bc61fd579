//! Plans the values of a list, or of a column of rows.

use super::Generator;
use crate::spec::recipe::{Choice, Scale, Slot, Window};
use crate::spec::shapes::{make_distinct, Labels, ListShape, Mix, Shape, TreeShape};
use crate::spec::syntax::expr::{narrow, width, Interval};
use crate::spec::syntax::{holds, hull, nearest, Order};
use crate::spec::value::{volume, Dims, Env};

/// Values planned before the range of each is known.
#[derive(Clone, Default)]
pub struct Planned {
    pub values: Vec<i64>,
    pub fit: Fit,
}

/// How a planned value is brought into the range that it turns out to have.
#[derive(Clone, Copy, Default)]
pub enum Fit {
    #[default]
    Nearest,
    /// It keeps its place between the ends, having been planned for this range.
    Stretched(Interval),
    /// It counts from the least value.
    Offset,
}

impl Planned {
    pub fn exact(values: Vec<i64>) -> Planned {
        Planned { values, fit: Fit::Nearest }
    }

    pub fn wish(&self, at: usize, allowed: &[Interval]) -> i64 {
        let (value, range) = (self.values[at], || hull(allowed.iter().copied()));
        let wish = match self.fit {
            Fit::Nearest => value,
            Fit::Offset => range().0.saturating_add(value),
            Fit::Stretched(from) if value >= from.1 => range().1,
            Fit::Stretched(from) => {
                let offset = u128::from(value.abs_diff(from.0)) * width(range()) as u128
                    / width(from) as u128;
                range().0.wrapping_add(offset as i64)
            }
        };
        nearest(allowed, wish)
    }
}

/// The allowed values with the gaps between them closed, so that a shape sees one range.
pub struct Ranks {
    parts: Vec<Interval>,
    pub range: Interval,
}

impl Ranks {
    /// Something is allowed.
    pub fn new(allowed: &[Interval]) -> Ranks {
        let mut parts = allowed.to_vec();
        parts.sort_unstable();
        parts.dedup_by(|next, part| {
            let touches = next.0 <= part.1.saturating_add(1);
            part.1 = if touches { part.1.max(next.1) } else { part.1 };
            touches
        });
        let size: i128 = parts.iter().map(|&part| width(part)).sum();
        Ranks { range: (parts[0].0, narrow(i128::from(parts[0].0) + size - 1)), parts }
    }

    fn value(&self, rank: i64) -> i64 {
        let mut offset = i128::from(rank) - i128::from(self.range.0);
        for &part in &self.parts {
            if offset < width(part) {
                return narrow(i128::from(part.0) + offset);
            }
            offset -= width(part);
        }
        rank
    }

    /// Of the nearest allowed value.
    fn rank(&self, value: i64) -> i64 {
        let value = nearest(&self.parts, value);
        let below: i128 = self.parts.iter().map(|&(low, high)| width((low, high.min(value)))).sum();
        narrow(i128::from(self.range.0) + below - 1)
    }

    /// Moves equal values apart. False if too few are allowed.
    pub fn make_distinct(&self, values: &mut [i64]) -> bool {
        values.iter_mut().for_each(|value| *value = self.rank(*value));
        let made = make_distinct(values, self.range);
        values.iter_mut().for_each(|value| *value = self.value(*value));
        made
    }
}

pub fn sort(values: &mut [i64], order: Order) {
    values.sort_unstable();
    if order.falling {
        values.reverse();
    }
}

/// Moves all values towards one end of their range, until their sum is as near to `wanted` as can be.
fn meet_total(values: &mut [i64], range: Interval, wanted: [i128; 2]) {
    let total: i128 = values.iter().map(|&value| i128::from(value)).sum();
    let change = total.max(wanted[0]).min(wanted[1]) - total;
    let (end, sign) = if change > 0 { (range.1, 1) } else { (range.0, -1) };
    let (mut left, mut room) = (
        change.unsigned_abs(),
        values.iter().map(|value| u128::from(value.abs_diff(end))).sum::<u128>(),
    );
    for value in values {
        let own = u128::from(value.abs_diff(end));
        let step = own.saturating_mul(left).div_ceil(room.max(1)).min(own).min(left);
        *value = narrow(i128::from(*value) + sign * step as i128);
        (left, room) = (left - step, room - own);
    }
}

impl Generator<'_> {
    /// The values of a list, a matrix or a column, from ranges that hold all that is allowed.
    pub(super) fn list(
        &mut self,
        id: usize,
        allowed: &[Interval],
        dims: Dims,
        env: &Env,
    ) -> Planned {
        let (field, traits, len) = (&self.spec.fields[id], &self.traits.fields[id], volume(dims));
        let named = self.named(Slot::Field(id));
        let choice = named.unwrap_or_else(|| self.any_list_shape(id));
        let ranks = Ranks::new(allowed);
        let keeps_range = named.is_some()
            || matches!(choice, Choice::List(shape) if traits.pointers && ListShape::POINTERS.contains(&shape));
        let window = self.window(id, &ranks, len, keeps_range);
        let range = (ranks.value(window.0), ranks.value(window.1));
        let of_ranks =
            |values: Vec<i64>| values.into_iter().map(|rank| ranks.value(rank)).collect();
        let mut values: Vec<i64> = match (choice, traits.related) {
            (Choice::Tree(shape), _) => return self.parents(id, shape, allowed, len, env),
            (Choice::Mix(mix), _) => {
                let kinds = mix.make(len, traits.kinds.len(), &mut self.rng).into_iter();
                return Planned::exact(kinds.map(|kind| traits.kinds[kind as usize]).collect());
            }
            (Choice::Like(relation), Some(other)) => {
                let whole = hull(allowed.iter().copied());
                let range =
                    if self.planned[other].values.iter().all(|&value| holds(&[range], value)) {
                        range
                    } else {
                        whole
                    };
                relation.make(&self.planned[other].values, len, range, &mut self.rng)
            }
            (Choice::Matrix(shape), _) => {
                of_ranks(shape.make(dims[0] * dims[1], dims[2], window, &mut self.rng))
            }
            (Choice::List(shape), _) => of_ranks(shape.make(len, window, &mut self.rng)),
            _ if window == ranks.range && len < 1000 && self.rng.percent(30) => {
                (0..len).map(|_| self.anywhere(range)).collect()
            }
            _ => of_ranks(ListShape::Random.make(len, window, &mut self.rng)),
        };
        if named.is_none() && allowed.len() > 1 {
            // A lone value beside a wide range, such as -1 for "none", would hardly ever come up.
            let share = self.rng.pick(&[0, 0, 10, 50]);
            for value in &mut values {
                let part = self.rng.pick(allowed);
                if self.rng.percent(share) {
                    *value = nearest(&[part], *value);
                }
            }
        }
        if field.uses.total.iter().any(Option::is_some) {
            let bound = |end: usize, none| {
                field.uses.total[end].as_ref().map_or(none, |bound| bound.wide(env))
            };
            meet_total(
                &mut values,
                hull(allowed.iter().copied()),
                [bound(0, i128::MIN / 2), bound(1, i128::MAX / 2)],
            );
        }
        let stretches =
            traits.dependent && window == ranks.range && !matches!(choice, Choice::Like(_));
        Planned { values, fit: if stretches { Fit::Stretched(range) } else { Fit::Nearest } }
    }

    /// A shape for a list that the recipe leaves open. `Columns` stands for plain randomness.
    fn any_list_shape(&mut self, id: usize) -> Choice {
        let (traits, slot) = (&self.traits.fields[id], Slot::Field(id));
        let found = match self.rng.below(100) {
            _ if self.spec.fields[id].rules.tree.is_some() => self.any_option(slot, |_| true),
            0..30 if !traits.kinds.is_empty() => Some(Choice::Mix(Mix::Random)),
            30..65 if !traits.kinds.is_empty() => Some(Choice::Mix(Mix::Uneven)),
            _ if !traits.kinds.is_empty() => self.any_option(slot, |_| true),
            0..70 if traits.parents => {
                self.any_option(slot, |choice| matches!(choice, Choice::Tree(_)))
            }
            0..30 if traits.pointers => Some(Choice::List(self.rng.pick(&ListShape::POINTERS))),
            0..25 if traits.related.is_some() => {
                self.any_option(slot, |choice| matches!(choice, Choice::Like(_)))
            }
            0..60 => None,
            _ => self
                .any_option(slot, |choice| matches!(choice, Choice::List(_) | Choice::Matrix(_))),
        };
        found.unwrap_or(Choice::Columns)
    }

    /// The part of their ranks that values come from.
    fn window(&mut self, id: usize, ranks: &Ranks, len: usize, keeps_range: bool) -> Interval {
        let (whole, field) = (ranks.range, &self.spec.fields[id]);
        let window = match (self.named(Slot::Window(id)), self.settings.scale) {
            (Some(Choice::Window(window)), _) => window,
            _ if keeps_range || field.is_label() => Window::Whole,
            // Small trials keep wide ranges readable, and make equal values likely.
            (_, Scale::Small(_)) if width(whole) <= len as i128 => Window::Whole,
            (_, Scale::Small(_)) if self.narrow != self.rng.percent(15) => Window::Few,
            _ if self.rng.percent(75) => Window::Whole,
            _ => self.rng.pick(Window::ALL),
        };
        let reach = match window {
            Window::Whole => return whole,
            Window::Few if self.rng.percent(70) => self.reach,
            Window::Few => self.rng.pick(&[1, 2, self.side()]),
            Window::Dense => len as i64 / 2 + 1,
            Window::High => {
                return (whole.0.max(whole.1.saturating_sub(self.reach + len as i64 / 4)), whole.1)
            }
        };
        let (centre, reach) = (ranks.rank(0), reach.saturating_mul(10i64.pow(field.kind.scale())));
        (whole.0.max(centre.saturating_sub(reach)), whole.1.min(centre.saturating_add(reach)))
    }

    fn parents(
        &mut self,
        id: usize,
        shape: TreeShape,
        allowed: &[Interval],
        len: usize,
        env: &Env,
    ) -> Planned {
        let field = &self.spec.fields[id];
        let vertices = field.rules.tree.as_ref().map(|span| span.eval(env));
        let Some(vertices) = vertices
            .filter(|&range| !field.uses.varies && (0..=1).contains(&(width(range) - len as i128)))
        else {
            let parents = shape.parents(len + 1, &mut self.rng).into_iter().skip(1);
            return Planned {
                values: parents.map(|parent| parent as i64).collect(),
                fit: Fit::Offset,
            };
        };
        // With a cell for every vertex, the root has a value that is none. Otherwise it is the first.
        let count = width(vertices) as usize;
        let labels = if count == len {
            self.rng.pick(Labels::ALL)
        } else {
            self.rng.pick(&[Labels::InOrder, Labels::EndsKept])
        };
        let labels = labels.make(count, &mut self.rng);
        let none = allowed
            .iter()
            .flat_map(|range| [range.0, range.1])
            .find(|&value| !holds(&[vertices], value));
        let mut values = vec![none.unwrap_or(vertices.0); count];
        for (child, parent) in shape.parents(count, &mut self.rng).into_iter().enumerate().skip(1) {
            values[labels[child]] = vertices.0 + labels[parent] as i64;
        }
        Planned::exact(values.split_off(count - len))
    }
}
