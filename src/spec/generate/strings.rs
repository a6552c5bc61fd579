//! Plans strings: words, brackets, matches of a pattern, and integers of any length.

use std::rc::Rc;

use super::{Generator, Hint, Stop};
use crate::spec::recipe::{Anchor, Choice, Pick, Scale, Slot, Window};
use crate::spec::shapes::{BracketShape, Relation, Rng, StringShape};
use crate::spec::syntax::expr::Interval;
use crate::spec::syntax::{hull, LongBound, BRACKETS};
use crate::spec::value::{Array, Env};

/// How many of a field's strings later ones can take after.
const REMEMBERED: usize = 20_000;

impl Generator<'_> {
    pub(super) fn remember_string(&mut self, id: usize, env: &Env) {
        let (field, strings) = (&self.spec.fields[id], &mut self.strings[id]);
        if field.repeat.is_none_or(|repeat| self.rounds[repeat].0 == 0) {
            strings.clear();
        }
        if field.is_symbols() && strings.len() < REMEMBERED {
            strings.push(Rc::clone(env.array(id)));
        }
    }

    /// The symbols of a string, whose length is about `length` and lies within `lengths`.
    pub(super) fn string(
        &mut self,
        id: usize,
        allowed: &[Interval],
        mut length: usize,
        lengths: (usize, usize),
        env: &Env,
    ) -> Result<Vec<i64>, Stop> {
        let field = &self.spec.fields[id];
        let source = field.uses.among.filter(|&source| source != id && env.rounds(source) > 0);
        if let Some(source) = source.filter(|_| self.rng.percent(75)) {
            let member = env.round(source, 1 + self.rng.below(env.rounds(source)) as i64);
            if (lengths.0..=lengths.1).contains(&member.len()) {
                return Ok(member.to_vec());
            }
        }
        let named = self.named(Slot::Field(id));
        if let Some(bounds) = &field.rules.long {
            return Ok(self.long_integer(id, bounds, length));
        }
        let choice = named.unwrap_or_else(|| self.any_string_shape(id));
        let other = if let Choice::Like(_) = choice { self.other_string(id) } else { None };
        if let Some(other) = other.as_ref().filter(|_| self.named(Slot::Length(id)).is_none()) {
            let wish = match self.rng.below(4) {
                0 | 1 => other.cells.len(),
                2 => self.rng.below(other.cells.len()) + 1,
                _ => length,
            };
            length = wish.clamp(lengths.0, lengths.1);
        }
        let alphabet = self.alphabet(id, allowed, named.is_some());
        let has_brackets = !self.traits.fields[id].brackets.is_empty();
        let is_plain = |code: &i64| !BRACKETS.as_flattened().contains(code);
        let plain: Vec<i64> =
            alphabet.iter().copied().filter(|code| has_brackets && is_plain(code)).collect();
        let dead_end = Stop::DeadEnd(field.line, Hint::Different);
        if let Some(pattern) = &field.rules.pattern {
            length = pattern.length_near(length, lengths).ok_or(dead_end)?;
        } else if length % 2 == 1
            && plain.is_empty()
            && (field.rules.balanced
                || matches!(choice, Choice::Brackets(shape) if shape.is_balanced()))
        {
            let even = [length - 1, length + 1]
                .into_iter()
                .find(|even| (lengths.0..=lengths.1).contains(even));
            length = even.or((!field.rules.balanced).then_some(length)).ok_or(dead_end)?;
        }
        let spell = |letters: Vec<i64>| {
            letters.into_iter().map(|letter| alphabet[letter as usize]).collect()
        };
        let mut symbols: Vec<i64> = match (choice, other) {
            (Choice::Brackets(shape), _) => {
                self.brackets(id, shape, length, &plain, named.is_some())
            }
            (Choice::Like(relation), Some(other)) => {
                like(relation, &other, length, allowed, &mut self.rng)
            }
            (Choice::Text(shape), _) => spell(shape.make(length, alphabet.len(), &mut self.rng)),
            _ => spell(StringShape::Random.make(length, alphabet.len(), &mut self.rng)),
        };
        // A string that repeats an earlier one keeps its start, which is what strains a trie.
        for symbol in symbols.iter_mut().rev().take(2 * self.misses(id) as usize) {
            let range = self.rng.pick(allowed);
            *symbol = self.rng.within(range);
        }
        Ok(symbols)
    }

    fn any_string_shape(&mut self, id: usize) -> Choice {
        let (traits, slot) = (&self.traits.fields[id], Slot::Field(id));
        let has_brackets = !traits.brackets.is_empty();
        let found = match self.rng.below(100) {
            _ if self.spec.fields[id].rules.balanced => {
                self.any_option(slot, |choice| matches!(choice, Choice::Brackets(_)))
            }
            0..75 if has_brackets => {
                self.any_option(slot, |choice| matches!(choice, Choice::Brackets(_)))
            }
            0..30 => self.any_option(slot, |choice| matches!(choice, Choice::Like(_))),
            30..65 => None,
            _ => self.any_option(slot, |choice| matches!(choice, Choice::Text(_))),
        };
        found.unwrap_or(Choice::Text(StringShape::Random))
    }

    /// An earlier string for this one to take after.
    fn other_string(&mut self, id: usize) -> Option<Rc<Array>> {
        let related =
            self.traits.fields[id].related.filter(|&other| !self.strings[other].is_empty());
        let strings = &self.strings[related.unwrap_or(id)];
        strings.get(self.rng.below(strings.len())).cloned()
    }

    /// The symbols to use: all, or the same few from each range in every string of the input.
    fn alphabet(&mut self, id: usize, allowed: &[Interval], is_named: bool) -> Vec<i64> {
        let window = match self.named(Slot::Window(id)) {
            Some(Choice::Window(window)) => window,
            _ if is_named
                || self.spec.fields[id].rules.pattern.is_some() && self.rng.percent(50) =>
            {
                Window::Whole
            }
            _ if self.rng.percent(if self.is_large() { 30 } else { 70 }) => Window::Few,
            _ => Window::Whole,
        };
        let from = |&(low, high): &Interval| -> Vec<i64> {
            match window {
                Window::Whole => (low..=high).collect(),
                Window::Few => self
                    .palette
                    .iter()
                    .map(|offset| low + offset.rem_euclid(high - low + 1))
                    .collect(),
                Window::Dense => (low..=high).take(2).collect(),
                Window::High => (low..=high).rev().take(2).collect(),
            }
        };
        allowed.iter().flat_map(from).collect()
    }

    /// Brackets in a shape, with some of the `plain` symbols between them.
    fn brackets(
        &mut self,
        id: usize,
        shape: BracketShape,
        length: usize,
        plain: &[i64],
        is_named: bool,
    ) -> Vec<i64> {
        let pairs = &self.traits.fields[id].brackets;
        let share = if is_named { 0 } else { self.rng.pick(&[0, 20, 60]) };
        let mut others = if plain.is_empty() { 0 } else { length * share / 100 };
        others += if plain.is_empty() { 0 } else { (length - others) % 2 };
        let mut brackets = shape.make(length - others, pairs.len(), &mut self.rng).into_iter();
        let symbol = |at: usize| {
            let is_plain = self.rng.below(length - at) < others;
            others -= usize::from(is_plain);
            match if is_plain { None } else { brackets.next() } {
                Some(bracket) => pairs.as_flattened()[bracket as usize],
                None => self.rng.pick(plain),
            }
        };
        (0..length).map(symbol).collect()
    }

    /// Digits that `fit::form` then brings into range.
    fn long_integer(&mut self, id: usize, bounds: &[LongBound; 2], mut length: usize) -> Vec<i64> {
        let named = self.named(Slot::Field(id));
        let is_free = named.is_none() && self.named(Slot::Length(id)).is_none();
        if is_free
            && matches!(self.settings.scale, Scale::Small(_))
            && self.rng.percent(self.settings.spread)
        {
            // Around the ends of 32, 64 and 128 bits, and of the range.
            length = self.rng.pick(&[10, 19, 20, 39, 40, 60, 0]);
        }
        let most = bounds[0].symbols.len().max(bounds[1].symbols.len());
        let choice = named.unwrap_or_else(|| self.any_string_shape(id));
        let other = if let Choice::Like(_) = choice { self.other_string(id) } else { None };
        let digits = [(i64::from(b'0'), i64::from(b'9'))];
        // Most numbers as long as a bound such as 10^100 lie beyond it.
        let length =
            if length < most || self.rng.percent(10) { length.min(most) } else { most - 1 };
        let mut symbols = match (choice, other) {
            (Choice::Number(Pick::Near(end, _)), _) => {
                return bounds[usize::from(end == Anchor::Max)].symbols.clone()
            }
            _ if length == 0 => return bounds[self.rng.below(2)].symbols.clone(),
            (Choice::Like(relation), Some(other)) => like(
                relation,
                &other,
                if is_free { other.cells.len().max(1) } else { length },
                &digits,
                &mut self.rng,
            ),
            (Choice::Text(shape), _) => shape
                .make(length, 10, &mut self.rng)
                .into_iter()
                .map(|digit| digits[0].0 + digit)
                .collect(),
            _ => (0..length).map(|_| self.rng.within(digits[0])).collect(),
        };
        if symbols.len() > 1 {
            symbols[0] = symbols[0].max(b'1'.into());
        }
        let is_negative = |bound: &LongBound| bound.symbols[0] == i64::from(b'-');
        if is_negative(&bounds[1]) || (is_negative(&bounds[0]) && self.rng.percent(40)) {
            symbols.insert(0, b'-'.into());
        }
        symbols
    }
}

fn like(
    relation: Relation,
    other: &Array,
    length: usize,
    allowed: &[Interval],
    rng: &mut Rng,
) -> Vec<i64> {
    relation.make(&other.cells, length, hull(allowed.iter().copied()), rng)
}
