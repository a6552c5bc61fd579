//! Takes a repeat through its rounds, and tries a round again when it fails.

use super::lists::Ranks;
use super::{Generator, Hint, Settings, Stop, TRIES_PER_ROUND};
use crate::sorting::Sorting;
use crate::spec::constraints::{key_of, Seen};
use crate::spec::recipe::{Scale, Slot};
use crate::spec::syntax::expr::width;
use crate::spec::syntax::{holds, Ending, Repeat, Role};
use crate::spec::value::{render, render_into, Env, Node};
use crate::spec::walk::State;

/// Once the tree has this many nodes, the rounds that are final become text.
const MAX_NODES: usize = 1 << 16;

/// An open repeat.
pub struct Rounds {
    id: usize,
    count: usize,
    /// Its planned edges should all be valid.
    exact: bool,
    /// The rounds after the first are small.
    tapers: bool,
    /// Where in the tree it starts, and where the round under way does.
    first_node: usize,
    round_node: usize,
    /// What each round starts from.
    settings: Settings,
    /// How many values there were before the round under way.
    values: usize,
    /// The keys so far of each strict order.
    keys: Vec<Seen>,
    outer: Outer,
}

/// What to put back when the repeat is over.
struct Outer {
    settings: Settings,
    budget: usize,
    rounds_left: usize,
    unsorted: bool,
}

impl Generator<'_> {
    pub(super) fn start_rounds(&mut self, id: usize, state: &mut State) -> Result<Rounds, Stop> {
        let repeat = &self.spec.repeats[id];
        let (least, most) = repeat.times.eval(&state.env);
        if most < least.max(0) {
            return Err(Stop::DeadEnd(repeat.line, Hint::Different));
        }
        let possible = self.possible_rounds(id, &state.env);
        let role = if repeat.rows { Role::Length } else { Role::Tests };
        let wish = if repeat.ending == Ending::Counted {
            most
        } else {
            self.size(Slot::Rounds(id), role, (least.max(0), most))
        } as usize;
        let count = wish.min(possible.1).max(possible.0);
        // A small input should rather have fewer vertices than many more edges.
        let is_small = matches!(self.settings.scale, Scale::Small(_)) && self.choices.is_empty();
        let swells = is_small && count > 2 * wish + 50 && self.rng.percent(95);
        let fits = !swells
            && (holds(&[(least, most)], count as i64) || self.revise_count(id, wish, count, state));
        if !fits || possible.0 > possible.1 {
            let smaller = count < wish && self.rng.percent(50);
            return Err(Stop::DeadEnd(
                repeat.line,
                if smaller { Hint::Smaller } else { Hint::Different },
            ));
        }
        self.reserve(count.saturating_mul(repeat.least_values), repeat.line)?;
        self.work += count;
        let count = self.plan_rows(id, count, state)?;
        self.rounds[id] = (usize::MAX, 0);
        let counter = repeat.times.high.expr.follows().map_or(Slot::Rounds(id), Slot::Field);
        let is_free = !repeat.rows
            && self.is_large()
            && self.named(counter).is_none()
            && repeat.graph.is_none();
        let Generator { settings, budget, rounds_left, .. } = *self;
        Ok(Rounds {
            id,
            count,
            exact: self.network(id, &state.env).is_some_and(|network| network.exact),
            tapers: is_free && count <= 4 && (count > 2 || self.rng.percent(50)),
            first_node: state.nodes.len(),
            round_node: 0,
            settings,
            values: self.values,
            keys: vec![Seen::default(); repeat.orders.len()],
            outer: Outer {
                settings,
                budget,
                rounds_left,
                unsorted: std::mem::take(&mut self.unsorted),
            },
        })
    }

    /// The fewest and the most rounds that the rules on them allow, as far as is plain to see.
    fn possible_rounds(&self, id: usize, env: &Env) -> (usize, usize) {
        let repeat = &self.spec.repeats[id];
        let network = self.network(id, env).filter(|_| repeat.graph.is_some());
        let (least, most) = network.map_or((0, usize::MAX), |network| network.edges());
        let choices = |&field: &usize| match self.column_allowed(field, env) {
            _ if !self.spec.fields[field].dims.is_empty() => usize::MAX,
            allowed if allowed.is_empty() => 0,
            allowed => usize::try_from(width(Ranks::new(&allowed).range)).unwrap_or(usize::MAX),
        };
        let strict = repeat.orders.iter().filter(|(order, _)| order.strict).map(|(_, key)| key);
        let keys = repeat.distinct.iter().chain(strict);
        (
            least,
            keys.map(|key| key.iter().map(choices).fold(1, usize::saturating_mul))
                .fold(most, usize::min),
        )
    }

    /// Changes the field that gives the number of rounds, if that is free and can have the value.
    pub(super) fn revise_count(
        &self,
        id: usize,
        old: usize,
        new: usize,
        state: &mut State,
    ) -> bool {
        let Some(field) = self.spec.repeats[id].count else { return false };
        let value = state.env[field].saturating_sub(old as i64).saturating_add(new as i64);
        let is_pending =
            state.nodes.iter().rev().take(MAX_NODES).any(|node| node.field() == Some(field));
        let fits = is_pending && holds(&self.spec.fields[field].set.eval(&state.env), value);
        if fits {
            state.revise(field, value);
        }
        fits
    }

    pub(super) fn start_round(
        &mut self,
        rounds: &mut Rounds,
        done: usize,
        state: &mut State,
    ) -> bool {
        let repeat = &self.spec.repeats[rounds.id];
        if done == rounds.count {
            self.sure = rounds.exact;
            return false;
        }
        if self.rounds[rounds.id].0 != done {
            self.rounds[rounds.id] = (done, 0);
            (self.settings, rounds.values) = (rounds.settings, self.values);
            if rounds.tapers && done > 0 {
                self.settings =
                    Settings { scale: Scale::Small(5), spread: 30, halvings: 0, named: false };
            }
        }
        self.values = rounds.values;
        self.goals.retain(|goal| !repeat.fields.contains(&goal.0));
        self.rounds_left = rounds.count - done - 1;
        self.budget = rounds
            .outer
            .budget
            .saturating_sub(self.rounds_left.saturating_mul(repeat.least_values));
        if state.nodes.len() > MAX_NODES && self.is_final(rounds.id) {
            render_into(&mut self.text, self.spec, &state.nodes);
            state.nodes.clear();
        }
        rounds.round_node = state.nodes.len();
        true
    }

    /// Whether nothing can change the input up to the start of a round of this repeat.
    fn is_final(&self, id: usize) -> bool {
        let (spec, repeat) = (self.spec, &self.spec.repeats[id]);
        let is_outermost =
            spec.repeats[..id].iter().all(|other| other.fields.end <= repeat.fields.start);
        let is_revised = |&field: &usize| spec.fields[field].repeat.is_none();
        is_outermost
            && repeat.orders.is_empty()
            && !spec.requires.iter().any(|require| require.free.iter().any(is_revised))
    }

    pub(super) fn review(&mut self, rounds: &mut Rounds, state: &State) -> Result<(), Stop> {
        let (spec, repeat) = (self.spec, &self.spec.repeats[rounds.id]);
        let text = || render(spec, &state.nodes[rounds.round_node..]);
        let reads_like_the_end = match &repeat.ending {
            Ending::Sentinel(closing) => text()
                .split(|&byte| byte == b'\n')
                .next()
                .is_some_and(|line| line.trim_ascii_end() == closing.as_bytes()),
            Ending::EndOfInput | Ending::EndOfLine => {
                self.rounds_left_in(rounds) == 0 && text().trim_ascii().is_empty()
            }
            Ending::Counted => false,
        };
        if reads_like_the_end {
            return Err(Stop::DeadEnd(repeat.line, Hint::Different));
        }
        for ((_, key), seen) in
            repeat.orders.iter().zip(&mut rounds.keys).filter(|((order, _), _)| order.strict)
        {
            let parts = key.iter().flat_map(|&id| {
                key_of(&spec.fields[id], state.env[id], &state.env.array(id).cells)
            });
            if !seen.insert(parts) {
                rounds.exact = false;
                return Err(Stop::Clash(repeat.line));
            }
        }
        Ok(())
    }

    fn rounds_left_in(&self, rounds: &Rounds) -> usize {
        rounds.count - self.rounds[rounds.id].0 - 1
    }

    pub(super) fn finish_round(
        &mut self,
        rounds: &mut Rounds,
        outcome: Result<(), Stop>,
    ) -> Result<bool, Stop> {
        let Err(stop) = outcome else { return Ok(true) };
        let (done, misses) = &mut self.rounds[rounds.id];
        *misses += 1;
        let (done, misses) = (*done, *misses);
        let (line, hint, tries) = match stop {
            Stop::Clash(line) if rounds.exact => {
                return Err(Stop::Bug(format!("the repeat on line {line} refuses a planned edge")));
            }
            // The last few different rows can take as many tries as there are rows.
            Stop::Clash(line) => (line, None, 50 + 20 * rounds.count),
            Stop::DeadEnd(line, hint) => (line, Some(hint), TRIES_PER_ROUND as usize),
            Stop::Bug(_) | Stop::TooMuchWork => return Err(stop),
        };
        rounds.exact = false;
        self.work += 1;
        if misses as usize > tries || self.is_exhausted() {
            self.settings = rounds.outer.settings;
            let hint =
                hint.filter(|&hint| hint != Hint::Different || done == 0 || self.rng.percent(50));
            return Err(Stop::DeadEnd(line, hint.unwrap_or(Hint::Smaller)));
        }
        if let Some(hint) = hint {
            self.adjust(hint, misses);
            if hint == Hint::OverBudget && rounds.count - done > 8 {
                rounds.settings.halvings = self.settings.halvings;
            }
        }
        Ok(false)
    }

    pub(super) fn finish_rounds(&mut self, rounds: Rounds, state: &mut State) {
        let repeat = &self.spec.repeats[rounds.id];
        if self.unsorted {
            self.sort_rounds(rounds.id, repeat, &mut state.nodes, rounds.first_node);
            let is_dependent = repeat.fields.clone().any(|id| self.spec.fields[id].uses.column);
            if is_dependent || self.spec.rounds_differ || repeat.orders.len() > 1 {
                self.resorted = Some(repeat.line);
            }
        }
        Outer {
            settings: self.settings,
            budget: self.budget,
            rounds_left: self.rounds_left,
            unsorted: self.unsorted,
        } = rounds.outer;
    }

    fn sort_rounds(&self, id: usize, repeat: &Repeat, nodes: &mut Vec<Node>, start: usize) {
        let (order, fields) = &repeat.orders[0];
        let tail = nodes.split_off(start);
        let mut rounds: Vec<&[Node]> =
            tail.chunk_by(|_, next| !matches!(*next, Node::Round(of) if of == id)).collect();
        rounds.order_by_key(|round| {
            let part = |&id: &usize| match round.iter().find(|node| node.field() == Some(id)) {
                Some(Node::Number(_, value)) => key_of(&self.spec.fields[id], *value, &[]),
                Some(Node::Array(_, array)) => {
                    key_of(&self.spec.fields[id], array.cells.len() as i64, &array.cells)
                }
                _ => key_of(&self.spec.fields[id], -1, &[]),
            };
            fields.iter().flat_map(part).collect::<Vec<_>>()
        });
        if order.falling {
            rounds.reverse();
        }
        nodes.extend(rounds.concat());
    }
}
