//! Brings the rest of an input in line after an edit.

use std::ops::Range;

use crate::spec::constraints::{enforce, fit, solve, Cause, Violation};
use crate::spec::shapes::Rng;
use crate::spec::syntax::expr::{width, Interval};
use crate::spec::syntax::{nearest, plainest, Ending, Field};
use crate::spec::value::{dims_of, volume, Array, Dims, Env, Node};
use crate::spec::walk::{walk, Cells, Observer, Position, Source, State};
use crate::spec::Spec;

/// An array that must grow gains at most this many cells.
const MAX_GROWTH: usize = 1000;

/// Clamps values, crops arrays, drops rounds that are surplus or repeated, and lowers counts to
/// match. The result is likely to be valid, not certain.
pub fn repair(spec: &Spec, mut nodes: Vec<Node>) -> Option<Vec<Node>> {
    // A lowered count can narrow ranges that were read before the shortfall was seen.
    for _ in 0..4 {
        let mut replay = Replay { spec, rest: &nodes, settled: true, rng: Rng::new(0, 0) };
        let (repaired, settled) = (walk(spec, &mut replay, &mut ()).ok()?, replay.settled);
        if settled {
            return Some(repaired);
        }
        nodes = repaired;
    }
    None
}

/// Takes the walk's values from an edited tree.
struct Replay<'a> {
    spec: &'a Spec,
    rest: &'a [Node],
    /// No count has been lowered.
    settled: bool,
    rng: Rng,
}

enum Stop {
    /// This round must go.
    Clash,
    BeyondRepair,
}

impl<'a> Replay<'a> {
    /// The node of a field, past those of a branch that is no longer taken. There is none if the
    /// field lies in a branch that was not taken before.
    fn take(&mut self, id: usize) -> Option<&'a Node> {
        self.skip_to(id);
        self.rest.first().filter(|node| node.field() == Some(id))?;
        self.rest.split_off_first()
    }

    fn skip_to(&mut self, id: usize) {
        let is_before = |node: &&Node| match **node {
            Node::Round(repeat) | Node::End(repeat) => self.spec.repeats[repeat].fields.end <= id,
            _ => node.field().is_none_or(|field| field < id),
        };
        self.rest = &self.rest[self.rest.iter().take_while(is_before).count()..];
    }
}

impl Source for Replay<'_> {
    type Stop = Stop;
    /// The repeat, and the most rounds that it may have.
    type Rounds = (usize, i64);

    fn number(&mut self, id: usize, allowed: &[Interval], _: &mut State) -> Result<i64, Stop> {
        match self.take(id) {
            Some(&Node::Number(_, value)) => Ok(nearest(allowed, value)),
            _ => allowed.first().map(|&range| plainest(range)).ok_or(Stop::BeyondRepair),
        }
    }

    fn stand_in(&mut self, id: usize) -> bool {
        self.skip_to(id);
        matches!(self.rest.first(), Some(Node::StandIn(_))) && self.take(id).is_some()
    }

    fn array(&mut self, id: usize, cells: &mut Cells<impl Observer>) -> Result<Dims, Stop> {
        let (field, none) = (&self.spec.fields[id], Array::default());
        let old = if let Some(Node::Array(_, array)) = self.take(id) { array } else { &none };
        let plain = cells.allowed.first().map_or(0, |&range| plainest(range));
        let mut array = resize(field, old, plain, cells.env).ok_or(Stop::BeyondRepair)?;
        fit::form(field, &mut array, None);
        for &wish in &array.cells {
            let value = solve::next_cell(cells, &field.rules.conditions, wish, &mut self.rng);
            cells.push(value, Position::default());
        }
        Ok(array.dims)
    }

    fn unmet(&mut self, id: usize, state: &mut State) {
        solve::revise(self.spec, &self.spec.requires[id], state, &mut self.rng);
    }

    fn start_repeat(&mut self, id: usize, state: &mut State) -> Result<Self::Rounds, Stop> {
        Ok((id, self.spec.repeats[id].times.high.expr.eval(&state.env)))
    }

    fn another_round(
        &mut self,
        &mut (id, most): &mut Self::Rounds,
        done: usize,
        _: &mut State,
    ) -> Result<bool, Stop> {
        loop {
            match *self.rest.split_off_first().ok_or(Stop::BeyondRepair)? {
                Node::Round(of) if of == id && (done as i64) < most => return Ok(true),
                Node::End(of) if of == id => return Ok(false),
                _ => {}
            }
        }
    }

    fn end_round(&mut self, _: &mut Self::Rounds, outcome: Result<(), Stop>) -> Result<bool, Stop> {
        match outcome {
            Err(Stop::Clash) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }

    fn end_repeat(
        &mut self,
        (id, most): Self::Rounds,
        done: usize,
        state: &mut State,
    ) -> Result<(), Stop> {
        let (repeat, missing) = (&self.spec.repeats[id], most.saturating_sub(done as i64));
        if repeat.ending == Ending::Counted && missing > 0 {
            let count = repeat.times.high.expr.follows().ok_or(Stop::BeyondRepair)?;
            state.revise(count, state.env[count].saturating_sub(missing));
            self.settled = false;
        }
        Ok(())
    }

    /// Other faults may go in the next pass, and the validator has the last word.
    fn broken(&mut self, violation: Violation) -> Result<(), Stop> {
        match violation.cause {
            Cause::Duplicate | Cause::Edge => Err(Stop::Clash),
            Cause::TooMuchWork => Err(Stop::BeyondRepair),
            _ => Ok(()),
        }
    }
}

/// The array with the sizes that it must now have: cropped, or filled out with a plain value.
fn resize(field: &Field, old: &Array, plain: i64, env: &Env) -> Option<Array> {
    let dims = dims_of(field, env, old.dims[2])?;
    if dims == old.dims {
        return Some(old.clone());
    }
    let tails = [0, 1, 2].map(|axis| dims[axis]..old.dims[axis]);
    if tails.iter().all(|tail| tail.start <= tail.end) {
        return Some(crop(field, old, &tails, env, false));
    }
    let cell = |at: usize| {
        let place = [at / dims[2] / dims[1], at / dims[2] % dims[1], at % dims[2]];
        let is_old = (0..3).all(|axis| place[axis] < old.dims[axis]);
        let from = (place[0] * old.dims[1] + place[1]) * old.dims[2] + place[2];
        if is_old {
            old.cells[from]
        } else {
            plain
        }
    };
    let cells =
        (volume(dims) <= old.cells.len() + MAX_GROWTH).then(|| (0..volume(dims)).map(cell))?;
    let mut new = Array { dims, cells: cells.collect() };
    restore(field, old, &mut new, env, &|_| None);
    Some(new)
}

/// The array without a run of layers, rows and columns. Cells that the rules demand move to the
/// nearest place that is left; with `carry`, so do values that occur just once or twice.
pub fn crop(field: &Field, old: &Array, cuts: &[Range<usize>; 3], env: &Env, carry: bool) -> Array {
    let shape = [0, 1, 2].map(|axis| old.dims[axis] - cuts[axis].len());
    let [_, rows, columns] = old.dims;
    let mut cells = Vec::new();
    for (line, row) in old.cells.chunks(columns.max(1)).enumerate() {
        if !cuts[0].contains(&(line / rows)) && !cuts[1].contains(&(line % rows)) {
            cells.extend(&row[..cuts[2].start]);
            cells.extend(&row[cuts[2].end..]);
        }
    }
    let mut array = Array { dims: shape, cells };
    if array.cells.is_empty() {
        return array;
    }
    let moved_to = |at: usize| {
        let place = [at / columns / rows, at / columns % rows, at % columns];
        let lost = (0..3).any(|axis| cuts[axis].contains(&place[axis]));
        let new = |axis: usize| {
            let (at, cut) = (place[axis], &cuts[axis]);
            (at - (at.clamp(cut.start, cut.end) - cut.start)).min(shape[axis] - 1)
        };
        lost.then(|| (new(0) * shape[1] + new(1)) * shape[2] + new(2))
    };
    if carry && width(field.extent) <= 128 {
        let slot = |value: i64| value.rem_euclid(128) as usize;
        let mut counts = [0usize; 128];
        old.cells.iter().for_each(|&value| counts[slot(value)] += 1);
        let rare = |value: i64| counts[slot(value)] <= 2;
        for (at, &value) in old.cells.iter().enumerate().filter(|(_, &value)| rare(value)) {
            if let Some(to) = moved_to(at).filter(|&to| !rare(array.cells[to])) {
                array.cells[to] = value;
            }
        }
    }
    restore(field, old, &mut array, env, &moved_to);
    array
}

/// Satisfies the rules of an edited array with cells from the old one. `moved_to` says, for each
/// old cell that was lost, where it would best go.
pub fn restore(
    field: &Field,
    old: &Array,
    new: &mut Array,
    env: &Env,
    moved_to: &dyn Fn(usize) -> Option<usize>,
) {
    let (mut current, mut next) = (0, 0);
    enforce(field, new, env, &mut |number, quota| {
        if number != current {
            (current, next) = (number, 0);
        }
        while let Some(&value) = old.cells.get(next) {
            next += 1;
            if let Some(to) = quota.covers(value).then(|| moved_to(next - 1)).flatten() {
                return (to, value);
            }
        }
        (0, quota.values[0].0)
    });
}
