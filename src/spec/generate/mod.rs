//! Makes valid inputs from a description.
//!
//! Values are chosen in reading order. When earlier choices leave no way on, the enclosing round
//! (or the whole input) is chosen again, smaller or larger as the obstacle suggests.

mod grids;
mod lists;
mod numbers;
mod plan;
mod source;
mod tables;

use std::collections::VecDeque;

use super::constraints::{enforce, CellCheck};
use super::shapes::Rng;
use super::syntax::expr::{width, Interval};
use super::syntax::{Ending, Field, Repeat, Role, Step, MAX_VALUES};
use super::value::{dims_of, render, volume, Array, Env, Node};
use super::walk::{walk, Position};
use super::{Fault, Spec};
use plan::Plan;

const TRIES_PER_ROUND: u32 = 100;
const TRIES_PER_INPUT: u32 = 1000;
/// Counted in values made, kept or not. It ends the search for an input that cannot exist.
const MAX_WORK: usize = 8 * MAX_VALUES;

/// The line of the description that could not be satisfied.
struct DeadEnd {
    line: usize,
    too_big: bool,
}

/// What to go back to when a round, or the whole input, is chosen again.
struct Retry {
    values: usize,
    plan: Plan,
    halvings: u32,
    rounds_left: usize,
    failures: u32,
}

struct Generator<'a> {
    spec: &'a Spec,
    rng: Rng,
    plan: Plan,
    /// Sizes are halved this many times.
    halvings: u32,
    /// Offsets into ranges of symbols; a negative one counts from the end.
    palette: Vec<i64>,
    /// The last two integers chosen, the latest first.
    recent: [i64; 2],
    env: Env,
    /// Rounds still to come in the innermost repeat, for which sums keep room.
    rounds_left: usize,
    values: usize,
    work: usize,
    /// The values of rows that were chosen together, for the walk to take.
    planned: VecDeque<i64>,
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
        halvings: 0,
        recent: [0; 2],
        env: Env::new(spec),
        rounds_left: 0,
        values: 0,
        work: 0,
        planned: VecDeque::new(),
    };
    let mut retry = generator.checkpoint();
    let made = loop {
        let outcome = walk(spec, &mut generator, &mut ()).and_then(|nodes| {
            // Some rules are left to chance, such as a string that reads like a closing line.
            let text = render(spec, &nodes);
            spec.validate(&text).map_err(|_| DeadEnd { line: 1, too_big: false })?;
            Ok(text)
        });
        match outcome {
            Err(dead_end) if generator.retry(&mut retry, &dead_end, TRIES_PER_INPUT) => {}
            outcome => break outcome,
        }
    };
    made.map_err(|DeadEnd { line, .. }| Fault {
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
    fn spend(&mut self, values: usize, line: usize) -> Result<(), DeadEnd> {
        if values > MAX_VALUES - self.values || self.exhausted() {
            return Err(DeadEnd { line, too_big: true });
        }
        self.values += values;
        self.work += values;
        Ok(())
    }

    fn checkpoint(&self) -> Retry {
        let Generator { values, plan, halvings, rounds_left, .. } = *self;
        Retry { values, plan, halvings, rounds_left, failures: 0 }
    }

    /// Prepares another try, smaller or larger as the dead end suggests. False if none is left.
    fn retry(&mut self, retry: &mut Retry, dead_end: &DeadEnd, tries: u32) -> bool {
        if retry.failures >= tries || self.exhausted() {
            return false;
        }
        retry.failures += 1;
        let failures = retry.failures;
        self.plan.boundary = None;
        self.work += 20;
        (self.values, self.rounds_left) = (retry.values, retry.rounds_left);
        if dead_end.too_big {
            self.halvings += 1;
        } else if failures % 4 == 0 {
            self.halvings /= 2;
            self.plan.side = 2 + self.rng.magnitude(u64::from(failures / 2)) as i64;
            self.plan.spread = (self.plan.spread + 10).min(90);
            self.plan.large = self.plan.large.filter(|_| failures < 8).map(|turn| turn + 1);
        }
        true
    }

    /// Whether the round just chosen starts with a line that reads like the repeat's closing line.
    fn closes(&self, repeat: &Repeat) -> bool {
        let (Ending::Sentinel(closing), Step::Line(ids)) = (&repeat.ending, &repeat.body[0]) else {
            return false;
        };
        let values: Vec<_> = ids.clone().map(|id| Node::Number(id, self.env[id])).collect();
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

    fn array(&mut self, field: &Field) -> Result<Array, DeadEnd> {
        let dead_end = || DeadEnd { line: field.line, too_big: false };
        let length = match field.dims[0].eval(&self.env) {
            (low, high) if low < high && high >= 0 => self.number(Role::Length, (low.max(0), high)),
            _ => 0,
        };
        let shape = dims_of(field, &self.env, length as usize).ok_or_else(dead_end)?;
        // An empty row still takes a line.
        self.spend(volume(shape.map(|size| size.max(1))), field.line)?;
        let allowed = field.set.eval(&self.env);
        let choices: i128 = allowed.iter().map(|&range| width(range)).sum();
        let mut array = if volume(shape) == 0 {
            Array { dims: shape, cells: Vec::new() }
        } else if choices == 0 || (field.distinct && choices < volume(shape) as i128) {
            return Err(DeadEnd { too_big: choices > 0 && self.rng.percent(50), ..dead_end() });
        } else if field.symbols
            || (field.dims.len() > 1 && !field.distinct)
            || field.extent == (0, 1)
        {
            self.grid(field, &allowed, shape)
        } else {
            let mut array = Array { dims: shape, cells: self.list(&allowed, volume(shape)) };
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
        let mut check = CellCheck::new(field, &self.env, Position::default());
        array.cells.iter().for_each(|&value| check.push(value, Position::default()));
        check.finish(&self.env).map_err(|_| dead_end())?;
        Ok(array)
    }
}
