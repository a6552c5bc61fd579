//! The recipes of the trials of `stress`.

use super::{Anchor, Choice, Part, PartKind, Pick, Recipe, Scale, Slot, Style};
use crate::spec::shapes::grids::LARGE;
use crate::spec::shapes::{Rng, Shape};
use crate::spec::syntax::Role;
use crate::spec::Spec;

const TINY_TRIALS: u64 = 400;
const LARGE_EVERY: u64 = 25;
const BOUNDARIES: u64 = 21;

/// A value at the bottom of a range, around its top power of two or half its top, or near its top.
fn boundary(which: u64) -> Pick {
    match which as i64 {
        which @ 0..3 => Pick::Near(Anchor::Min, which),
        which @ 3..6 => Pick::Near(Anchor::Power, which - 4),
        which @ 6..11 => Pick::Near(Anchor::Half, which - 8),
        which => Pick::Near(Anchor::Max, 11 - which),
    }
}

/// The digits of a number, or `None` if it has more than `count`.
fn digits(mut number: u64, base: u64, count: usize) -> Option<Vec<u64>> {
    let digits = (0..count).map(|_| {
        let digit = number % base;
        number /= base;
        digit
    });
    Some(digits.collect()).filter(|_| number == 0)
}

/// The tuple with this number, among all tuples in the order of their largest member.
fn small_tuple(mut number: u64, count: usize) -> Vec<u64> {
    for base in 1..=number + 1 {
        let tuples = (0..).map_while(|index| digits(index, base, count));
        for tuple in tuples.filter(|tuple| tuple.contains(&(base - 1))) {
            if number == 0 {
                return tuple;
            }
            number -= 1;
        }
    }
    Vec::new()
}

fn choose(recipe: Recipe, part: &Part, choice: Choice) -> Recipe {
    recipe.with(&part.key, &choice.name())
}

fn choose_numbers<'a>(recipe: Recipe, picks: impl IntoIterator<Item = (&'a Part, Pick)>) -> Recipe {
    picks
        .into_iter()
        .fold(recipe, |recipe, (part, pick)| choose(recipe, part, Choice::Number(pick)))
}

impl Spec {
    fn parts_of(&self, kinds: &[PartKind]) -> Vec<&Part> {
        self.parts().iter().filter(|part| kinds.contains(&part.kind)).collect()
    }

    /// The numbers of one test.
    fn numbers(&self) -> Vec<&Part> {
        self.parts_of(&[PartKind::Size, PartKind::Limit, PartKind::Number])
    }

    /// The recipe of a trial of `stress`. The first 400 are tiny; after them one in 25 is large.
    pub fn trial(&self, seed: u64, trial: u64) -> Recipe {
        let mut rng = Rng::new(seed, trial);
        let side = match trial {
            0..10 => 2,
            10..40 => 3,
            40..100 => 4,
            100..200 => 5,
            200..TINY_TRIALS => rng.pick(&[5, 6, 7, 8]),
            _ if rng.percent(12) => 13 + rng.below(48) as u8,
            _ => rng.pick(&[4, 5, 6, 7, 8, 10, 12]),
        };
        let (recipe, numbers) = (Recipe::new(rng.next() >> 16, Scale::Small(side)), self.numbers());
        let only_numbers =
            self.repeats.is_empty() && self.fields.iter().all(|field| field.dims.is_empty());
        let (every, until) = if only_numbers { (2, TINY_TRIALS) } else { (4, 64) };
        if trial < until && trial.is_multiple_of(every) {
            let tuple = small_tuple(trial / every, numbers.len());
            return choose_numbers(
                recipe,
                numbers
                    .into_iter()
                    .zip(tuple)
                    .map(|(part, nth)| (part, self.nth_smallest(part, nth))),
            );
        }
        let Some(since) = trial.checked_sub(TINY_TRIALS) else { return recipe };
        // A few numbers soon use up their small values, and large ones cost no space.
        let picks: Option<Vec<Pick>> = match trial % 6 {
            _ if since.is_multiple_of(LARGE_EVERY) && !only_numbers => {
                return self.large_trial(recipe, since / LARGE_EVERY, &mut rng)
            }
            _ if !only_numbers => None,
            1 | 4 => {
                // Steps of a prime leave no pair of digits out, and still vary the later ones.
                let combination =
                    Rng::new(seed, 0).next() / 2 + (trial / 3 % (1 << 31)) * 1_000_000_007;
                digits(combination, BOUNDARIES, numbers.len().max(15))
                    .map(|all| all.into_iter().map(boundary).collect())
            }
            // Several extremes at once seldom come by chance.
            2 => digits(since / 6, 3, numbers.len()).map(|all| {
                all.into_iter().map(|which| boundary([11, 0, 1][which as usize])).collect()
            }),
            _ => None,
        };
        choose_numbers(recipe, numbers.into_iter().zip(picks.unwrap_or_default()))
    }

    /// 0, 1, -1, 2 and so on, or from the end of the range that is nearest to zero.
    fn nth_smallest(&self, part: &Part, nth: u64) -> Pick {
        let (low, high) =
            if let Slot::Field(id) = part.slot { self.fields[id].extent } else { (0, 1) };
        let offset = match nth as i64 {
            nth if low >= 0 => nth,
            nth if high <= 0 => -nth,
            nth if nth % 2 == 0 => -nth / 2,
            nth => nth / 2 + 1,
        };
        Pick::Near(Anchor::Zero, offset)
    }

    fn large_trial(&self, small: Recipe, turn: u64, rng: &mut Rng) -> Recipe {
        let (large, sizes) = (
            Recipe { scale: Scale::Large, ..small.clone() },
            self.parts_of(&[PartKind::Size, PartKind::Limit]),
        );
        let (least, most) = (Pick::Near(Anchor::Min, 0), Pick::Near(Anchor::Max, 0));
        let tests = self.parts_of(&[PartKind::Tests]);
        match turn % 8 {
            7 if !tests.is_empty() => {
                let recipe =
                    if rng.percent(30) { Recipe { scale: Scale::Middle, ..large } } else { small };
                choose_numbers(recipe, tests.into_iter().take(1).map(|part| (part, most)))
            }
            3 | 7 => {
                let picks = [
                    most,
                    most,
                    most,
                    most,
                    least,
                    least,
                    Pick::Near(Anchor::Min, 1),
                    Pick::Small,
                    Pick::Random,
                    Pick::Random,
                ];
                choose_numbers(large, sizes.into_iter().map(|part| (part, rng.pick(&picks))))
            }
            step => {
                let turn = (turn / 8 * 6 + step - step / 4) as usize;
                let is_side = |part: &&Part| matches!(part.slot, Slot::Field(id) if self.fields[id].role == Role::Side);
                let others: Vec<_> = sizes.iter().copied().filter(|part| !is_side(part)).collect();
                let smaller = (turn % 3 == 1 && sizes.len() > 1 && !others.is_empty())
                    .then(|| (rng.pick(&others), rng.pick(&[Pick::Small, Pick::Random])));
                self.shapes_in_turn(choose_numbers(large, smaller), turn)
            }
        }
    }

    /// Grids and graphs take their next shape at every turn. The other parts share the turns.
    fn shapes_in_turn(&self, mut recipe: Recipe, turn: usize) -> Recipe {
        let is_main = |part: &&Part| match part.slot {
            Slot::Rows(id) => self.repeats[id].graph.is_some(),
            _ => matches!(part.choices[0], Choice::Picture(_)),
        };
        let (main, others): (Vec<_>, Vec<_>) =
            self.parts_of(&[PartKind::Shape]).into_iter().partition(is_main);
        let nth = |options: Vec<Choice>, turn: usize| options[turn % options.len()];
        for part in main {
            let plain: Vec<_> =
                part.usual().filter(|choice| !matches!(choice, Choice::Picture(_))).collect();
            recipe = match part.slot {
                Slot::Field(_) if plain.is_empty() || turn % 2 == 1 => {
                    let turn = if plain.is_empty() { turn } else { turn / 2 };
                    let style = Style::ALL[(turn / LARGE.len()).min(Style::ALL.len() - 1)];
                    choose(recipe, part, Choice::Picture(LARGE[turn % LARGE.len()]))
                        .with(&format!("{}.style", part.key), style.name())
                }
                Slot::Field(_) => choose(recipe, part, nth(plain, turn / 2)),
                _ => choose(recipe, part, nth(plain, turn)),
            };
        }
        match others.get(turn % others.len().max(1)) {
            Some(part) => choose(recipe, part, nth(part.usual().collect(), turn / others.len())),
            None => recipe,
        }
    }
}
