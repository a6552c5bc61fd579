//! Makes valid inputs from a description.
//!
//! Values are chosen in reading order. When earlier choices leave no way on, the enclosing round
//! (or the whole input) is chosen again, smaller or larger as the obstacle suggests.

mod grids;
mod lists;
mod numbers;
mod patterns;
mod plan;
mod rng;
mod tables;

use std::collections::HashSet;
use std::rc::Rc;

use super::cells::{check, enforce};
use super::expr::{width, Interval};
use super::input::{render, shape_of, volume, Array, Item};
use super::model::{Ending, Field, Repeat, Role, Step, MAX_VALUES};
use super::{Fault, Spec};
use plan::Plan;
pub(super) use rng::Rng;

const TRIES_PER_ROUND: u32 = 100;
const TRIES_PER_INPUT: u32 = 1000;
/// Counted in values made, kept or not. It ends the search for an input that cannot exist.
const MAX_WORK: usize = 8 * MAX_VALUES;

/// The line of the description that could not be satisfied.
struct Stuck {
    line: usize,
    too_big: bool,
}

struct Generator<'a> {
    spec: &'a Spec,
    rng: Rng,
    plan: Plan,
    /// Sizes are halved this many times.
    squeeze: u32,
    /// Offsets into ranges of symbols; a negative one counts from the end.
    palette: Vec<i64>,
    /// The last two integers chosen, the latest first.
    recent: [i64; 2],
    env: Vec<i64>,
    totals: Vec<i128>,
    /// Rounds still to come in the innermost repeat, for which sums keep room.
    rounds_left: usize,
    values: usize,
    work: usize,
    items: Vec<Item>,
}

pub fn generate(spec: &Spec, seed: u64, trial: u64) -> Result<Vec<u8>, Fault> {
    let mut rng = Rng::new(seed, trial);
    let mut plan = Plan::new(trial, &mut rng);
    if spec.repeats.is_empty() && spec.fields.iter().all(|field| field.dims.is_empty()) {
        plan = plan.for_numbers(seed, trial, spec.fields.len());
    }
    let palette = (0..1 + rng.below(4)).map(|n| [n as i64, -1, rng.within((0, 127))][rng.below(3)]);
    let mut generator = Generator {
        spec,
        palette: palette.collect(),
        rng,
        plan,
        squeeze: 0,
        recent: [0; 2],
        env: vec![0; spec.fields.len()],
        totals: vec![0; spec.sums.len()],
        rounds_left: 0,
        values: 0,
        work: 0,
        items: Vec::new(),
    };
    let made = generator.retry(TRIES_PER_INPUT, &mut |generator| {
        generator.steps(&spec.body)?;
        // Some rules are left to chance, such as a string that happens to read like a closing line.
        let text = render(spec, &generator.items);
        spec.validate(&text).map_err(|_| Stuck { line: 1, too_big: false })?;
        Ok(text)
    });
    made.map_err(|Stuck { line, .. }| Fault {
        line,
        column: 1,
        message: "found no input that satisfies this; check that the ranges and rules agree".into(),
    })
}

impl Generator<'_> {
    fn exhausted(&self) -> bool {
        self.work > MAX_WORK
    }

    /// Makes room for this many values.
    fn spend(&mut self, values: usize, line: usize) -> Result<(), Stuck> {
        if values > MAX_VALUES - self.values || self.exhausted() {
            return Err(Stuck { line, too_big: true });
        }
        self.values += values;
        self.work += values;
        Ok(())
    }

    fn retry<T>(
        &mut self,
        tries: u32,
        attempt: &mut dyn FnMut(&mut Self) -> Result<T, Stuck>,
    ) -> Result<T, Stuck> {
        let (items, values, totals) = (self.items.len(), self.values, self.totals.clone());
        let (plan, squeeze, rounds_left) = (self.plan, self.squeeze, self.rounds_left);
        let mut failures = 0;
        let outcome = loop {
            let stuck = match attempt(self) {
                Err(stuck) if failures < tries && !self.exhausted() => stuck,
                outcome => break outcome,
            };
            failures += 1;
            self.plan.boundary = None;
            self.work += 20;
            self.items.truncate(items);
            self.totals.clone_from(&totals);
            (self.values, self.rounds_left) = (values, rounds_left);
            if stuck.too_big {
                self.squeeze += 1;
            } else if failures % 4 == 0 {
                self.squeeze /= 2;
                self.plan.side = 2 + self.rng.magnitude(u64::from(failures / 2)) as i64;
                self.plan.roaming = (self.plan.roaming + 10).min(90);
                self.plan.large = self.plan.large.filter(|_| failures < 8).map(|turn| turn + 1);
            }
        };
        (self.plan, self.squeeze) = (plan, squeeze);
        outcome
    }

    fn steps(&mut self, steps: &[Step]) -> Result<(), Stuck> {
        for step in steps {
            match step {
                Step::Line(ids) => ids.clone().try_for_each(|id| self.field(id))?,
                Step::Text(id) => {
                    self.spend(1, 1)?;
                    self.items.push(Item::Text(*id));
                }
                Step::Repeat(id) => self.repeat(*id)?,
                Step::Sum(id) => {
                    let sum = &self.spec.sums[*id];
                    let least = sum.term.expr.extent(&|field| self.spec.fields[field].extent).0;
                    let reserve = i128::from(least.max(0)) * self.rounds_left as i128;
                    self.totals[*id] += i128::from(sum.term.expr.eval(&self.env));
                    if self.totals[*id] + reserve > sum.most.into() {
                        return Err(Stuck { line: sum.line, too_big: true });
                    }
                }
            }
        }
        Ok(())
    }

    fn repeat(&mut self, id: usize) -> Result<(), Stuck> {
        let repeat = &self.spec.repeats[id];
        let stuck = |too_big| Stuck { line: repeat.line, too_big };
        let (least, most) = repeat.times.eval(&self.env);
        if most < least.max(0) {
            return Err(stuck(false));
        }
        let row = repeat.only_line().filter(|ids| self.spec.fields[ids.start].dims.len() < 2);
        let rounds = match (&repeat.ending, &row) {
            (Ending::Counted, _) => most,
            (_, Some(_)) => self.number(Role::Length, (least.max(0), most)),
            (_, None) => self.number(Role::Tests, (least.max(0), most)),
        } as usize;
        if let Some(ids) =
            row.filter(|ids| ids.clone().all(|id| self.spec.fields[id].dims.is_empty()))
        {
            self.table(id, ids, rounds)?;
        } else {
            let (outer, mut seen) = (self.rounds_left, HashSet::new());
            for round in 0..rounds {
                self.spend(1, repeat.line)?;
                self.rounds_left = rounds - round - 1;
                self.items.push(Item::Round(id));
                let start = self.items.len();
                self.retry(TRIES_PER_ROUND, &mut |generator| {
                    generator.steps(&repeat.body)?;
                    let row = || render(generator.spec, &generator.items[start..]);
                    let fresh =
                        !generator.closes(repeat) && (!repeat.distinct || seen.insert(row()));
                    fresh.then_some(()).ok_or(stuck(false))
                })
                .map_err(|inner| Stuck { too_big: inner.too_big || round > 0, ..inner })?;
            }
            self.rounds_left = outer;
        }
        self.items.push(Item::End(id));
        Ok(())
    }

    /// Whether the round just chosen starts with a line that reads like the repeat's closing line.
    fn closes(&self, repeat: &Repeat) -> bool {
        let (Ending::Sentinel(closing), Step::Line(ids)) = (&repeat.ending, &repeat.body[0]) else {
            return false;
        };
        let values: Vec<_> = ids.clone().map(|id| Item::Value(id, self.env[id])).collect();
        ids.clone().all(|id| self.spec.fields[id].dims.is_empty())
            && render(self.spec, &values).trim_ascii_end() == closing.as_bytes()
    }

    /// One of the parts of a field's set that are not empty at present.
    fn some_range(&mut self, field: &Field) -> Option<Interval> {
        if let [span] = &field.set.spans[..] {
            return Some(span.eval(&self.env)).filter(|(low, high)| low <= high);
        }
        let allowed = field.set.eval(&self.env);
        (!allowed.is_empty()).then(|| self.rng.pick(&allowed))
    }

    fn remember(&mut self, id: usize, value: i64) {
        self.env[id] = value;
        self.recent = [value, self.recent[0]];
    }

    fn field(&mut self, id: usize) -> Result<(), Stuck> {
        let field = &self.spec.fields[id];
        let item = if field.dims.is_empty() {
            self.spend(1, field.line)?;
            let range = self.some_range(field).ok_or(Stuck { line: field.line, too_big: false })?;
            let value =
                if field.symbols { self.rng.within(range) } else { self.number(field.role, range) };
            self.remember(id, value);
            Item::Value(id, value)
        } else if field.stand_in.is_some() && self.rng.percent(40) {
            Item::StandIn(id)
        } else {
            Item::Array(id, Rc::new(self.array(field)?))
        };
        self.items.push(item);
        Ok(())
    }

    fn array(&mut self, field: &Field) -> Result<Array, Stuck> {
        let stuck = || Stuck { line: field.line, too_big: false };
        let length = match field.dims[0].eval(&self.env) {
            (low, high) if low < high && high >= 0 => self.number(Role::Length, (low.max(0), high)),
            _ => 0,
        };
        let shape = shape_of(field, &self.env, length as usize).ok_or_else(stuck)?;
        // An empty row still takes a line.
        self.spend(volume(shape.map(|size| size.max(1))), field.line)?;
        let allowed = field.set.eval(&self.env);
        let choices: i128 = allowed.iter().map(|&range| width(range)).sum();
        let mut array = if volume(shape) == 0 {
            Array { shape, cells: Vec::new() }
        } else if choices == 0 || (field.distinct && choices < volume(shape) as i128) {
            return Err(Stuck { too_big: choices > 0 && self.rng.percent(50), ..stuck() });
        } else if field.symbols
            || (field.dims.len() > 1 && !field.distinct)
            || field.extent == (0, 1)
        {
            self.grid(field, &allowed, shape)
        } else {
            let mut array = Array { shape, cells: self.list(&allowed, volume(shape)) };
            enforce(field, &mut array, &self.env, &mut |_, quota| {
                let values = self.rng.pick(&quota.values);
                (self.rng.below(volume(shape)), self.rng.within(values))
            });
            array
        };
        if field.distinct {
            self.make_distinct(&allowed, &mut array.cells);
        }
        if field.sorted {
            array.cells.sort_unstable();
        }
        check(field, &array, &self.env).map_err(|_| stuck())?;
        Ok(array)
    }
}
