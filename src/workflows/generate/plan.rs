//! Recipes to try, made from the parts of a description.

use serde::Serialize;

use super::candidate::Size;
use super::goals::Goal;
use crate::digest::Digest;
use crate::sorting::Sorting;
use crate::spec::{self, PartKind, Recipe, Scale, Spec};

/// Small inputs are drawn from this many of the description's first trials. It is a prime.
const SMALL_TRIALS: u64 = 1201;

/// The shapes that setters reach for first when they make large cases, across all kinds of value.
#[rustfmt::skip]
const CLASSIC: &[&str] = &[
    "random", "path", "all-max", "first-letter", "last-differs", "intervals-random", "nested",
    "star", "strictly-rising", "strictly-falling", "intervals-disjoint", "all-min", "stretched",
    "layered", "intervals-whole", "intervals-nested", "complete", "like-last-differs", "columns",
];

/// The ways to write a path down, the most telling first, each as the options that are taken where
/// a part offers them.
const CHAINS: [&[&str]; 6] = [
    &["backward-twice", "backward", "strictly-rising", "in-order", "outward", "max"],
    &["forward", "all-max", "in-order", "outward", "min"],
    &["forward-twice", "forward", "strictly-rising", "in-order", "inward", "max"],
    &["forward", "all-max", "reversed", "outward", "min"],
    &["forward", "all-min", "in-order", "outward", "max"],
    &["forward", "all-max", "reversed", "outward", "max"],
];
/// Deeper than Python's recursion goes, and still not a large input.
const LONG: i64 = 3000;

/// Something that a recipe can make a choice for.
pub struct Part {
    pub key: String,
    pub kind: PartKind,
    /// The classic ones first.
    options: Vec<String>,
    /// Holds every value that a number can take.
    pub extent: (i64, i64),
}

impl Part {
    fn offers(&self, option: &str) -> bool {
        self.options.iter().any(|own| own == option)
    }

    fn new(spec: &Spec, part: &spec::Part) -> Self {
        let mut options = part.options();
        if part.kind == PartKind::Shape {
            options.order_by_key(|own| {
                CLASSIC.iter().position(|name| name == own).unwrap_or(CLASSIC.len())
            });
        }
        // A limit, such as the side of a board, decides the work as a size does.
        let kind = if part.kind == PartKind::Limit { PartKind::Size } else { part.kind };
        Self { key: part.key.clone(), kind, options, extent: spec.extent(part) }
    }
}

pub struct Planner<'a> {
    description: Option<&'a Spec>,
    pub parts: Vec<Part>,
    pub seed: u64,
}

impl<'a> Planner<'a> {
    pub fn new(description: Option<&'a Spec>, seed: u64) -> Self {
        let parts =
            description.iter().flat_map(|spec| spec.parts().iter().map(|own| Part::new(spec, own)));
        Self { description, parts: parts.collect(), seed }
    }

    /// A number below `count` that depends only on the seed and on `purpose`.
    pub fn draw(&self, purpose: impl Serialize, count: usize) -> usize {
        ((u64::from(Digest::of(&(self.seed, purpose)).leading_u32()) * count as u64) >> 32) as usize
    }

    /// Like `draw`, but the first few come up most.
    pub fn draw_early(&self, purpose: impl Serialize + Copy, count: usize) -> usize {
        self.draw(purpose, 1 + self.draw((purpose, 0), count))
    }

    /// One of `options`, of which an empty one leaves the part to the recipe's seed.
    fn pick(&self, number: u64, part: &Part, options: &[&str]) -> Option<String> {
        let option = options[self.draw(("pick", number, &part.key), options.len())];
        (!option.is_empty()).then(|| option.to_owned())
    }

    fn early_option(&self, number: u64, part: &Part) -> Option<String> {
        let count = part.options.len();
        let most =
            if self.draw(("classic", number, &part.key), 2) == 0 { count.min(7) } else { count };
        part.options.get(self.draw_early(("option", number, &part.key), most)).cloned()
    }

    fn has_paths(&self) -> bool {
        self.parts.iter().any(|part| part.offers("path"))
    }

    fn sizes(&self) -> Vec<&Part> {
        self.parts.iter().filter(|own| own.kind == PartKind::Size).collect()
    }

    fn recipe(
        &self,
        scale: Scale,
        number: u64,
        option: impl Fn(&Part) -> Option<String>,
    ) -> Recipe {
        let mut recipe = Recipe::new(self.draw(("seed", number), 1_000_000) as u64, scale);
        recipe
            .choices
            .extend(self.parts.iter().filter_map(|part| Some((part.key.clone(), option(part)?))));
        self.description.iter().fold(recipe, |recipe, spec| spec.without_overridden(recipe))
    }

    /// The description's own trials, in an order that soon has some of every small size. Every
    /// fourth has its numbers at their bounds.
    pub fn small(&self, number: u64) -> Recipe {
        let nth = if number < 8 { number } else { number * 389 % SMALL_TRIALS };
        let trial = self.description.map(|spec| spec.trial(self.seed, nth));
        trial.filter(|own| number % 4 != 3 && own.scale < Scale::Middle).unwrap_or_else(|| {
            self.recipe(Scale::Small(2 + (number / 4 % 6) as u8), number, |part| match part.kind {
                PartKind::Tests | PartKind::Size if number == 3 => Some("min".to_owned()),
                PartKind::Tests | PartKind::Size => self.pick(number, part, &["min", "", ""]),
                PartKind::Shape => self.early_option(number, part),
                PartKind::Number => self.pick(number, part, &["min", "max", "max", ""]),
                _ => None,
            })
        })
    }

    /// Sizes from tens to hundreds. One may stand apart, so that a long run of queries meets a tiny
    /// structure.
    pub fn middle(&self, number: u64) -> Recipe {
        let (turn, number) = (number as usize / 8, number + (1 << 32));
        if number % 8 == 7 && turn < CHAINS.len() && self.has_paths() {
            return self.chain(Scale::Middle, number, turn);
        }
        let scale =
            [Scale::Middle, Scale::Small(12), Scale::Middle, Scale::Small(30)][number as usize % 4];
        let sizes = self.sizes();
        let apart = sizes.get(self.draw(("apart", number), 2 * sizes.len())).map(|part| &part.key);
        let is_shaped = self.draw(("shaped", number), 2) == 0;
        self.recipe(scale, number, |part| match part.kind {
            PartKind::Tests if scale == Scale::Middle || apart.is_some() => None,
            PartKind::Tests => self.pick(number, part, &["", "30", "100"]),
            PartKind::Size if number % 16 == 6 && part.extent.1 > LONG => Some(LONG.to_string()),
            PartKind::Size if apart == Some(&part.key) => {
                self.pick(number, part, &["small", "20", "60", "200", "1000"])
            }
            PartKind::Shape if is_shaped => self.early_option(number, part),
            _ => None,
        })
    }

    /// They take turns: every size at its greatest, with the next of each part's shapes; the same
    /// with shapes at random; and one size less, as in one long row or a half as long pattern.
    pub fn full(&self, number: u64) -> Recipe {
        let (turn, manner, number) = (number as usize / 3, number % 3, number + (2 << 32));
        if manner == 1 && turn < CHAINS.len() && self.has_paths() {
            return self.chain(Scale::Large, number, turn);
        }
        let sizes = self.sizes();
        let lessened =
            sizes.iter().rev().cycle().nth(turn / 2).filter(|_| manner == 2 && sizes.len() > 1);
        let last_shape =
            self.parts.iter().rfind(|own| own.kind == PartKind::Shape).map(|own| &own.key);
        self.recipe(Scale::Large, number, |part| match (part.kind, manner) {
            (PartKind::Tests, 2) => self.pick(number, part, &["max", "max", "3", "1"]),
            (PartKind::Tests, _) => self.pick(number, part, &["1", "1", "1", ""]),
            (PartKind::Size, _) if lessened.is_some_and(|own| own.key == part.key) => {
                let (low, high) = (part.extent.0, part.extent.1.max(1));
                Some(
                    [high / 2, low, high / 10, high.isqrt()][turn / 2 / sizes.len() % 4]
                        .to_string(),
                )
            }
            (PartKind::Size, _) => Some("max".to_owned()),
            (PartKind::Shape, 0) => part.options.iter().cycle().nth(turn).cloned(),
            // All at random, and then all uniform but for a last one that is nearly so.
            (PartKind::Shape, 2) if turn < 2 * sizes.len() => {
                let is_odd_one = last_shape == Some(&part.key) && part.offers("last-differs");
                part.options.get(turn % 2 * (1 + usize::from(is_odd_one))).cloned()
            }
            (PartKind::Detail, _) if manner == 0 || (manner == 2 && turn < 2 * sizes.len()) => {
                part.options.first().cloned()
            }
            (PartKind::Shape | PartKind::Detail, _) => self.early_option(number, part),
            _ if manner == 0 && turn < 2 => Some("max".to_owned()),
            _ => match self.pick(number, part, &["max", "max", "min", "half", "", "any"]) {
                Some(any) if any == "any" => {
                    part.options.get(self.draw(("any", number), part.options.len())).cloned()
                }
                option => option,
            },
        })
    }

    /// One long path, which defeats recursion and a careless union-find if it is written the right
    /// way. Its sizes are equal, since further edges would be shortcuts.
    fn chain(&self, scale: Scale, number: u64, turn: usize) -> Recipe {
        let length = self.chain_length(scale).to_string();
        self.recipe(scale, number, |part| match part.kind {
            PartKind::Tests => Some("1".to_owned()),
            PartKind::Size => Some(length.clone()),
            _ => {
                let wishes = ["path", "whole"].iter().chain(CHAINS[turn]);
                wishes.copied().find(|wish| part.offers(wish)).map(str::to_owned)
            }
        })
    }

    fn chain_length(&self, scale: Scale) -> i64 {
        let longest =
            self.sizes().iter().map(|part| part.extent.1).filter(|&most| most >= 100).min();
        longest.unwrap_or(LONG).min(if scale == Scale::Large { i64::MAX } else { LONG })
    }

    /// Each part at each of its extremes, with the others least, then small, then largest.
    pub fn extremes(&self) -> Vec<Recipe> {
        let least = |part: &Part| {
            matches!(part.kind, PartKind::Tests | PartKind::Size).then(|| "min".to_owned())
        };
        let open = |scale| self.recipe(scale, 0, |_| None);
        let bases =
            [self.recipe(Scale::Small(4), 0, least), open(Scale::Small(4)), open(Scale::Large)];
        let mut recipes = Vec::new();
        for (base, part) in
            bases.iter().flat_map(|base| self.parts.iter().map(move |part| (base, part)))
        {
            let is_extreme = |option: &&String| {
                ["min", "max", "all-min", "all-max", "first-letter", "last-letter"]
                    .contains(&&option[..])
            };
            recipes.extend(
                part.options.iter().filter(is_extreme).map(|own| base.clone().with(&part.key, own)),
            );
        }
        recipes
    }

    /// The recipe with one part changed, or now and then only its seed.
    pub fn varied(&self, recipe: &Recipe, number: u64) -> Recipe {
        let number = number + (3 << 32);
        let which = self.draw(("part", number), self.parts.len() * 4 + 1) / 4;
        let Some((part, spec)) = self.parts.get(which).zip(self.description) else {
            return Recipe {
                seed: self.draw(("seed", number), 1_000_000) as u64,
                ..recipe.clone()
            };
        };
        let present = recipe.choices.get(&part.key);
        let others: Vec<&String> =
            part.options.iter().filter(|own| Some(*own) != present).collect();
        let option = others.get(self.draw_early(("vary", number), others.len()));
        option.map_or(recipe.clone(), |own| {
            spec.without_overridden(recipe.clone().with(&part.key, own))
        })
    }

    /// A goal for each shape that the recipe names, and at full size for each size and number.
    pub fn choices(&self, recipe: &Recipe, size: Size) -> Vec<Goal> {
        let goal = |part: &Part| {
            let option = recipe.choices.get(&part.key)?;
            let place = part.options.iter().position(|own| own == option);
            let is_much = |value: i64| value >= part.extent.1 / 20;
            let (option, rank) = match (part.kind, &option[..]) {
                (PartKind::Shape, _) => (&option[..], place?),
                (PartKind::Detail, _) => (&option[..], 20 + 4 * place?),
                _ if size != Size::Full => return None,
                (_, "max") => ("max", 2),
                (PartKind::Tests, _) => ("few", 2),
                (_, "half") => ("much", 2),
                _ if option.parse().is_ok_and(is_much) => ("much", 2),
                _ => ("other", 8),
            };
            Some(Goal::Choice { part: part.key.clone(), option: option.to_owned(), rank, size })
        };
        let is_greatest =
            |part: &&Part| recipe.choices.get(&part.key).is_none_or(|own| own == "max");
        let is_fullest = size == Size::Full
            && recipe.scale == Scale::Large
            && self.sizes().iter().all(is_greatest);
        let mut goals: Vec<Goal> = self.parts.iter().filter_map(goal).collect();
        goals.extend(is_fullest.then_some(Goal::Fullest));
        let way = (0..CHAINS.len())
            .find(|&turn| self.chain(recipe.scale, 0, turn).choices == recipe.choices);
        goals.extend(way.filter(|_| self.has_paths()).map(|way| Goal::Chain { way, size }));
        // The first shapes are worth having again with the last size halved.
        let is_half =
            |part: &&Part| recipe.choices.get(&part.key) == Some(&(part.extent.1 / 2).to_string());
        if size == Size::Full && self.sizes().last().is_some_and(is_half) {
            for part in self.parts.iter().filter(|own| own.kind == PartKind::Shape) {
                let classic = part
                    .options
                    .iter()
                    .take(3)
                    .find(|own| recipe.choices.get(&part.key) == Some(own));
                goals.extend(classic.map(|own| Goal::Choice {
                    part: part.key.clone(),
                    option: format!("{own}, halved"),
                    rank: 0,
                    size,
                }));
            }
        }
        goals
    }
}
