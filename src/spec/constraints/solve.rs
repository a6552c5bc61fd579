//! Looks for a value that meets a condition, starting from the value that was wished for.
//!
//! It knows no algebra. It tries the values that the condition itself suggests, such as where a
//! comparison would balance if it were linear, then near values, then random ones.

use crate::spec::shapes::Rng;
use crate::spec::syntax::expr::{narrow, Expr, Interval, List, Op};
use crate::spec::syntax::{holds, nearest, Bound, Require};
use crate::spec::value::Env;
use crate::spec::walk::{Cells, Observer, State};
use crate::spec::Spec;

const NEAR: i64 = 40;
const RANDOM_TRIES: usize = 60;
/// A search gives up once it has cost this many steps of loops.
const MAX_STEPS: usize = 10_000_000;

/// Evaluates something as if the unknown had a given value.
type Suppose<'a> = dyn FnMut(i64, &mut dyn FnMut(&Env)) + 'a;

/// Changes one of the free values of a `require` so that it holds, if that can be done.
pub fn revise(spec: &Spec, require: &Require, state: &mut State, rng: &mut Rng) {
    for &id in &require.free {
        let env = &mut state.env;
        let (wish, allowed) = (env[id], spec.fields[id].set.eval(env));
        let mut suppose = |value, look: &mut dyn FnMut(&Env)| {
            env.revise(id, value);
            look(env);
        };
        let found =
            search(std::slice::from_ref(&require.condition), &allowed, wish, &mut suppose, rng);
        state.revise(id, found.unwrap_or(wish));
        if found.is_some() {
            return;
        }
    }
}

/// The value for the next cell that is nearest to the wish, or else any that meets its conditions.
pub fn next_cell(
    cells: &mut Cells<impl Observer>,
    conditions: &[Bound],
    wish: i64,
    rng: &mut Rng,
) -> i64 {
    let wish = nearest(&cells.allowed, wish);
    if conditions.is_empty() || cells.accepts(wish) {
        return wish;
    }
    let allowed = cells.allowed.clone();
    let mut suppose = |value, look: &mut dyn FnMut(&Env)| cells.suppose(value, look);
    search(conditions, &allowed, wish, &mut suppose, rng).unwrap_or(wish)
}

fn search(
    conditions: &[Bound],
    allowed: &[Interval],
    wish: i64,
    suppose: &mut Suppose,
    rng: &mut Rng,
) -> Option<i64> {
    let range = allowed.iter().copied().find(|&range| holds(&[range], wish))?;
    let mut candidates = Vec::new();
    for node in conditions.iter().flat_map(|condition| outer_nodes(&condition.expr)) {
        suggest(node, wish, suppose, rng, &mut candidates);
    }
    let near = (1..=NEAR).flat_map(|gap| [wish.saturating_add(gap), wish.saturating_sub(gap)]);
    let powers = [2i64, 3, 10].into_iter().map(|base| base.pow(wish.max(1).ilog(base)));
    let random = (0..RANDOM_TRIES).map(|tried| {
        let range = if tried % 2 == 0 { range } else { rng.pick(allowed) };
        rng.within(range)
    });
    let ends = allowed.iter().flat_map(|range| [range.0, range.1]);
    let all = candidates.into_iter().chain(powers).chain(near).chain(random).chain(ends);
    let mut start = None;
    for value in all.filter(|&value| holds(allowed, value)) {
        let (mut met, mut steps) = (false, 0);
        suppose(value, &mut |env| {
            (met, steps) = (conditions.iter().all(|rule| rule.expr.holds(env)), env.steps());
        });
        if met || steps - *start.get_or_insert(steps) > MAX_STEPS {
            return met.then_some(value);
        }
    }
    None
}

/// The parts of an expression that lie in no loop.
fn outer_nodes(expr: &Expr) -> Vec<&Expr> {
    let inner = if matches!(expr, Expr::Fold(_)) { Vec::new() } else { expr.operands() };
    [expr].into_iter().chain(inner.into_iter().flat_map(outer_nodes)).collect()
}

fn suggest(node: &Expr, wish: i64, suppose: &mut Suppose, rng: &mut Rng, out: &mut Vec<i64>) {
    let mut value_of = |expr: &Expr, at: i64| {
        let mut value = 0;
        suppose(at, &mut |env| value = expr.wide(env));
        value
    };
    let here = i128::from(wish);
    match node {
        Expr::Binary(op, a, b) if op.is_comparison() => {
            let mut gap = |at| value_of(a, at).saturating_sub(value_of(b, at));
            let (now, next) = (gap(wish), gap(wish.saturating_add(1)));
            if let Some(steps) = now.checked_div(next.saturating_sub(now)) {
                let root = here.saturating_sub(steps);
                // Some way past the point of balance first, or every miss would end up on it.
                let beyond =
                    rng.magnitude(narrow(root).unsigned_abs() / 2) as i128 * -steps.signum();
                out.extend([beyond, 0, 1, -1].map(|more| narrow(root.saturating_add(more))));
            }
        }
        Expr::Binary(Op::Rem, a, b) => {
            let (rest, size) = (value_of(node, wish), value_of(b, wish));
            let below = here.saturating_sub(rest);
            out.extend([below, below.saturating_add(size), value_of(a, wish)].map(narrow));
        }
        Expr::Member(_, list @ (List::Array(_) | List::Column(_))) => suppose(wish, &mut |env| {
            out.extend(list.eval(env).get(rng.below(list.eval(env).len())));
        }),
        Expr::Entry(slot, _) => suppose(wish, &mut |env| {
            let keys = env.keys(*slot);
            out.extend((0..8).filter_map(|_| keys.get(rng.below(keys.len()))));
            out.extend(keys.iter().rev().take(8));
        }),
        Expr::Reaches(_, ends) => out.extend(ends.iter().map(|end| narrow(value_of(end, wish)))),
        _ => {}
    }
}
