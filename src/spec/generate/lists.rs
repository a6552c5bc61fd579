//! Fills lists of integers. Read as "item i points at item v", some are chains and cycles.

use std::collections::HashSet;

use super::Generator;
use crate::spec::syntax::expr::{narrow, width, Interval};
use crate::spec::syntax::nearest;

#[derive(Clone, Copy)]
enum Style {
    /// Each points at the next, and the last at one of the others or at itself.
    Chain,
    /// The same from the far end.
    BackChain,
    Cycle,
    Uniform,
    Equal,
    Rising,
    Falling,
    Permutation,
    Special,
    FewValues,
    NearEqual,
    Scaled,
}

const STYLES: [Style; 13] = {
    use Style::*;
    [
        Chain,
        Uniform,
        Cycle,
        BackChain,
        Special,
        Equal,
        Permutation,
        Rising,
        Scaled,
        FewValues,
        Falling,
        NearEqual,
        Uniform,
    ]
};

impl Generator<'_> {
    pub(super) fn list(&mut self, allowed: &[Interval], length: usize) -> Vec<i64> {
        let style = match self.plan.large {
            Some(turn) => STYLES[(turn % STYLES.len() as u64) as usize],
            None if self.rng.percent(25) => Style::Uniform,
            None => self.rng.pick(&STYLES),
        };
        let whole = allowed.iter().fold(allowed[0], |a, b| (a.0.min(b.0), a.1.max(b.1)));
        // Small trials keep wide ranges readable, and make equal values likely.
        let narrowed = width(whole) > length as i128 && !self.rng.percent(self.plan.spread + 10);
        let range = if narrowed {
            let (centre, reach) = (nearest(&[whole], 0), self.rng.pick(&[1, 2, self.plan.side]));
            (whole.0.max(centre.saturating_sub(reach)), whole.1.min(centre.saturating_add(reach)))
        } else {
            whole
        };
        let nth = |index: usize| narrow(i128::from(range.0) + index as i128 % width(range));
        let few = [self.anywhere(range), self.anywhere(range), self.anywhere(range)];
        let mut values: Vec<i64> = match style {
            Style::Chain | Style::BackChain | Style::Cycle => {
                self.links(style, length).into_iter().map(nth).collect()
            }
            Style::Rising | Style::Permutation => (0..length).map(nth).collect(),
            Style::Falling => (0..length).rev().map(nth).collect(),
            Style::Equal => vec![few[0]; length],
            Style::Uniform => (0..length).map(|_| self.rng.within(range)).collect(),
            Style::Special => (0..length).map(|_| self.anywhere(range)).collect(),
            Style::Scaled => (0..length).map(|_| self.scaled(range)).collect(),
            Style::FewValues => (0..length).map(|_| self.rng.pick(&few)).collect(),
            Style::NearEqual => {
                (0..length).map(|_| few[0].saturating_add(self.rng.within((-1, 1)))).collect()
            }
        };
        if matches!(style, Style::Permutation) {
            self.rng.shuffle(&mut values);
        }
        values.iter_mut().for_each(|value| *value = nearest(allowed, *value));
        values
    }

    fn links(&mut self, style: Style, length: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..length).collect();
        match style {
            _ if self.rng.percent(25) => self.rng.shuffle(&mut order),
            Style::BackChain => order.reverse(),
            _ => {}
        }
        let anywhere = self.rng.below(length);
        let back = match style {
            Style::Cycle => 0,
            _ => self.rng.pick(&[length.saturating_sub(1), length.saturating_sub(2), anywhere]),
        };
        let mut links = vec![0; length];
        for (step, &item) in order.iter().enumerate() {
            links[item] = *order.get(step + 1).unwrap_or(&order[back]);
        }
        links
    }

    /// Replaces repeats with unused values, as far as there are any.
    pub(super) fn make_distinct(&mut self, allowed: &[Interval], values: &mut [i64]) {
        let mut used = HashSet::with_capacity(values.len());
        let repeats: Vec<usize> =
            (0..values.len()).filter(|&at| !used.insert(values[at])).collect();
        let room = 2 * values.len() as i64 + 2;
        let mut spare = Vec::new();
        for &(low, high) in allowed {
            let start = self.rng.within((low, high.saturating_sub(room).max(low)));
            let unused = (start..=high).filter(|&value| used.insert(value));
            spare.extend(unused.take((2 * repeats.len()).saturating_sub(spare.len())));
        }
        self.rng.shuffle(&mut spare);
        for (at, value) in repeats.into_iter().zip(spare) {
            values[at] = value;
        }
    }
}
