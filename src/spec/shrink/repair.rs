//! Brings the rest of an input in line after an edit.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use super::super::cells::enforce;
use super::super::edges::Edges;
use super::super::expr::width;
use super::super::input::{render, shape_of, Array, Item};
use super::super::model::{holds, nearest, Ending, Field};
use super::super::Spec;

/// Clamps values, crops arrays, drops rounds that are surplus or repeated, and lowers counts to
/// match. The result is likely to be valid, not certain.
pub fn repair(spec: &Spec, mut items: Vec<Item>) -> Option<Vec<Item>> {
    // A lowered count can narrow ranges that were read before the shortfall was seen.
    for _ in 0..4 {
        let settled;
        (items, settled) = pass(spec, items)?;
        if settled {
            return Some(items);
        }
    }
    None
}

/// A repeat that has started and not ended.
struct Open {
    id: usize,
    rounds: i64,
    round_start: Option<usize>,
    seen: HashSet<Vec<u8>>,
    edges: Option<Edges>,
}

impl Open {
    /// Counts the round that has just ended, or drops it.
    fn close_round(&mut self, spec: &Spec, env: &[i64], out: &mut Vec<Item>) {
        let Some(start) = self.round_start.take() else { return };
        let repeat = &spec.repeats[self.id];
        let mut keep = self.rounds < repeat.times.high.expr.eval(env);
        keep &= !repeat.distinct || self.seen.insert(render(spec, &out[start..]));
        if let (Some(edges), Some(ends)) = (&mut self.edges, repeat.only_line()) {
            keep &= edges.add(env[ends.start], env[ends.start + 1]).is_ok();
        }
        if keep {
            self.rounds += 1;
        } else {
            out.truncate(start);
        }
    }
}

fn pass(spec: &Spec, items: Vec<Item>) -> Option<(Vec<Item>, bool)> {
    let mut env = vec![0; spec.fields.len()];
    let mut position = vec![0; spec.fields.len()];
    let (mut out, mut settled) = (Vec::with_capacity(items.len()), true);
    let mut open: Vec<Open> = Vec::new();
    for mut item in items {
        match &mut item {
            Item::Value(id, value) => {
                let set = &spec.fields[*id].set;
                if !set.contains(*value, &env) {
                    *value = nearest(&set.eval(&env), *value);
                }
                (env[*id], position[*id]) = (*value, out.len());
            }
            Item::Array(id, array) => fit(&spec.fields[*id], array, &env)?,
            &mut (Item::Round(id) | Item::End(id)) => {
                let repeat = &spec.repeats[id];
                let mut state = open.pop_if(|state| state.id == id).unwrap_or_else(|| Open {
                    id,
                    rounds: 0,
                    round_start: None,
                    seen: HashSet::new(),
                    edges: repeat.graph.map(Edges::new),
                });
                state.close_round(spec, &env, &mut out);
                let missing = repeat.times.high.expr.eval(&env).saturating_sub(state.rounds);
                if matches!(item, Item::Round(_)) {
                    open.push(Open { round_start: Some(out.len()), ..state });
                } else if repeat.ending == Ending::Counted && missing > 0 {
                    let count = repeat.times.high.expr.follows()?;
                    env[count] = env[count].checked_sub(missing)?;
                    out[position[count]] = Item::Value(count, env[count]);
                    settled = false;
                }
            }
            Item::StandIn(_) | Item::Text(_) | Item::Sum(_) => {}
        }
        out.push(item);
    }
    Some((out, settled))
}

fn fit(field: &Field, array: &mut Rc<Array>, env: &[i64]) -> Option<()> {
    let shape = shape_of(field, env, array.shape[2])?;
    if (0..3).any(|axis| shape[axis] > array.shape[axis]) {
        return None;
    }
    if shape != array.shape {
        let tails = [0, 1, 2].map(|axis| shape[axis]..array.shape[axis]);
        *array = Rc::new(crop(field, array, &tails, env, false));
    }
    let allowed = field.set.eval(env);
    if array.cells.iter().any(|&value| !holds(&allowed, value)) {
        Rc::make_mut(array).cells.iter_mut().for_each(|value| *value = nearest(&allowed, *value));
    }
    Some(())
}

/// The array without a run of layers, rows and columns. Cells that the rules demand move to the
/// nearest place that is left; with `carry`, so do values that occur just once or twice.
pub fn crop(
    field: &Field,
    old: &Array,
    cuts: &[Range<usize>; 3],
    env: &[i64],
    carry: bool,
) -> Array {
    let shape = [0, 1, 2].map(|axis| old.shape[axis] - cuts[axis].len());
    let [_, rows, columns] = old.shape;
    let mut cells = Vec::new();
    for (line, row) in old.cells.chunks(columns.max(1)).enumerate() {
        if !cuts[0].contains(&(line / rows)) && !cuts[1].contains(&(line % rows)) {
            cells.extend(&row[..cuts[2].start]);
            cells.extend(&row[cuts[2].end..]);
        }
    }
    let mut array = Array { shape, cells };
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
    env: &[i64],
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
