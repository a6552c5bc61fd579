//! The one walk of a description.
//!
//! The walk goes through the steps in reading order, keeps the values that later bounds name, and
//! checks the constraints. It takes each value from a `Source`: the reader of a text, the
//! generator, or the shrinker's edited tree. An `Observer` sees the values pass.

use std::rc::Rc;

use super::constraints::{CellCheck, RowCheck, Violation};
use super::syntax::expr::Interval;
use super::syntax::{Field, Step};
use super::value::{Array, Dims, Env, Node};
use super::Spec;

/// A line and a column of an input's text. Other sources leave both 0.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// What the walk has seen so far.
pub struct State {
    pub env: Env,
    /// The running total of each sum.
    pub totals: Vec<i128>,
    /// The value tree, which stays empty unless the source asks for it.
    pub nodes: Vec<Node>,
}

impl State {
    /// Changes the latest value of a field after the fact.
    pub fn revise(&mut self, id: usize, new: i64) {
        self.env[id] = new;
        let is_field = |node: &&mut Node| matches!(node, Node::Number(of, _) if *of == id);
        if let Some(node) = self.nodes.iter_mut().rfind(is_field) {
            *node = Node::Number(id, new);
        }
    }
}

/// Where values come from. Parts of the description are given by their numbers.
pub trait Source {
    /// Why the walk cannot go on.
    type Stop;
    /// What the source keeps while a repeat is open.
    type Rounds;

    /// Whether to build the value tree. Without it, memory does not grow with the input.
    fn keeps_tree(&self) -> bool {
        true
    }

    fn position(&self) -> Position {
        Position::default()
    }

    /// A single value, which the source keeps within the `allowed` ranges.
    fn number(&mut self, id: usize, allowed: &[Interval], state: &State)
        -> Result<i64, Self::Stop>;

    /// Whether the field's stand-in word comes in place of its cells.
    fn stand_in(&mut self, id: usize) -> bool;

    /// Pushes the cells of an array in reading order, and returns its sizes.
    fn array(&mut self, id: usize, cells: &mut Cells<impl Observer>) -> Result<Dims, Self::Stop>;

    fn end_field(&mut self, _id: usize) -> Result<(), Self::Stop> {
        Ok(())
    }

    fn text(&mut self, id: usize) -> Result<(), Self::Stop>;

    /// Called when a sum's term has been added to its total.
    fn summed(&mut self, _id: usize, _total: i128) -> Result<(), Self::Stop> {
        Ok(())
    }

    fn start_repeat(&mut self, id: usize, state: &mut State) -> Result<Self::Rounds, Self::Stop>;

    /// Whether a round follows the `done` that are complete.
    fn another_round(&mut self, rounds: &mut Self::Rounds, done: usize)
        -> Result<bool, Self::Stop>;

    /// Whether to keep the round that has just ended, or to drop it and go on without it.
    fn end_round(
        &mut self,
        _rounds: &mut Self::Rounds,
        outcome: Result<(), Self::Stop>,
        _state: &State,
    ) -> Result<bool, Self::Stop> {
        outcome.map(|()| true)
    }

    fn end_repeat(
        &mut self,
        rounds: Self::Rounds,
        done: usize,
        state: &mut State,
    ) -> Result<(), Self::Stop>;

    /// Decides what a broken constraint means. The walk goes on if it is overlooked.
    fn broken(&mut self, violation: Violation) -> Result<(), Self::Stop>;
}

pub enum Event<'a> {
    /// A single value or a cell, with its index and the ranges that it could have come from.
    Value {
        id: usize,
        value: i64,
        index: usize,
        allowed: &'a [Interval],
    },
    /// An array is complete.
    Array {
        id: usize,
        check: &'a CellCheck<'a>,
    },
    StandIn(usize),
    /// A repeat is over after this many rounds.
    Rounds(usize, usize),
    /// A sum has reached this total.
    Sum(usize, i128),
}

pub trait Observer {
    fn see(&mut self, event: Event, env: &Env);
}

impl Observer for () {
    fn see(&mut self, _: Event, _: &Env) {}
}

/// Takes the cells of one array from a source.
pub struct Cells<'a, 'b, O> {
    pub env: &'a Env,
    /// The ranges in which a cell may lie.
    pub allowed: Vec<Interval>,
    id: usize,
    check: CellCheck<'a>,
    kept: Option<Vec<i64>>,
    observer: &'b mut O,
}

impl<O: Observer> Cells<'_, '_, O> {
    pub fn push(&mut self, value: i64, at: Position) {
        let (id, index) = (self.id, self.check.length());
        self.observer.see(Event::Value { id, value, index, allowed: &self.allowed }, self.env);
        self.check.push(value, at);
        if let Some(kept) = &mut self.kept {
            kept.push(value);
        }
    }
}

/// Walks the whole description, and returns the value tree if the source keeps one.
pub fn walk<S: Source>(
    spec: &Spec,
    source: &mut S,
    observer: &mut impl Observer,
) -> Result<Vec<Node>, S::Stop> {
    let state = State { env: Env::new(spec), totals: vec![0; spec.sums.len()], nodes: Vec::new() };
    let mut walk = Walk { spec, source, observer, state, allowed: Vec::new() };
    walk.steps(&spec.body)?;
    Ok(walk.state.nodes)
}

struct Walk<'a, S, O> {
    spec: &'a Spec,
    source: &'a mut S,
    observer: &'a mut O,
    state: State,
    /// Reused for every single value.
    allowed: Vec<Interval>,
}

impl<S: Source, O: Observer> Walk<'_, S, O> {
    fn record(&mut self, node: Node) {
        if self.source.keeps_tree() {
            self.state.nodes.push(node);
        }
    }

    fn steps(&mut self, steps: &[Step]) -> Result<(), S::Stop> {
        let mut line_start = self.source.position();
        for step in steps {
            let start = self.source.position();
            match step {
                Step::Line(fields) => fields.clone().try_for_each(|id| self.field(id))?,
                Step::Text(id) => {
                    self.source.text(*id)?;
                    self.record(Node::Text(*id));
                }
                Step::Repeat(id) => self.repeat(*id)?,
                Step::Sum(id) => {
                    self.sum(*id, line_start)?;
                    continue;
                }
            }
            line_start = start;
        }
        Ok(())
    }

    fn field(&mut self, id: usize) -> Result<(), S::Stop> {
        let field = &self.spec.fields[id];
        if field.dims.is_empty() {
            field.set.eval_into(&self.state.env, &mut self.allowed);
            let value = self.source.number(id, &self.allowed, &self.state)?;
            self.state.env[id] = value;
            let event = Event::Value { id, value, index: 0, allowed: &self.allowed };
            self.observer.see(event, &self.state.env);
            self.record(Node::Number(id, value));
        } else if field.stand_in.is_some() && self.source.stand_in(id) {
            self.observer.see(Event::StandIn(id), &self.state.env);
            self.state.env.keep(id, None);
            self.record(Node::StandIn(id));
        } else {
            self.array(id, field)?;
        }
        self.source.end_field(id)
    }

    fn array(&mut self, id: usize, field: &Field) -> Result<(), S::Stop> {
        let env = &self.state.env;
        let mut cells = Cells {
            env,
            allowed: field.set.eval(env),
            id,
            check: CellCheck::new(field, env, self.source.position()),
            kept: (field.kept || self.source.keeps_tree()).then(Vec::new),
            observer: self.observer,
        };
        let dims = self.source.array(id, &mut cells)?;
        let Cells { check, kept, .. } = cells;
        check.finish(env).or_else(|violation| self.source.broken(violation))?;
        self.observer.see(Event::Array { id, check: &check }, env);
        if let Some(cells) = kept {
            let array = Rc::new(Array { dims, cells });
            self.state.env.keep(id, Some(Rc::clone(&array)));
            self.record(Node::Array(id, array));
        }
        Ok(())
    }

    fn sum(&mut self, id: usize, at: Position) -> Result<(), S::Stop> {
        let sum = &self.spec.sums[id];
        self.state.totals[id] += i128::from(sum.term.expr.eval(&self.state.env));
        let total = self.state.totals[id];
        self.source.summed(id, total)?;
        self.observer.see(Event::Sum(id, total), &self.state.env);
        if total <= sum.most.into() {
            return Ok(());
        }
        let (term, most) = (&sum.term.text, sum.most);
        let message = format!("the sum of {term} must be at most {most}, but reaches {total} here");
        self.source.broken(Violation::new(sum.line, at, message))
    }

    fn repeat(&mut self, id: usize) -> Result<(), S::Stop> {
        let repeat = &self.spec.repeats[id];
        let mut rounds = self.source.start_repeat(id, &mut self.state)?;
        let mut check = RowCheck::new(self.spec, repeat, &self.state.env, self.source.position());
        let (mut done, mut totals) = (0, Vec::new());
        while self.source.another_round(&mut rounds, done)? {
            let (start, nodes) = (self.source.position(), self.state.nodes.len());
            totals.clone_from(&self.state.totals);
            self.record(Node::Round(id));
            let outcome = self.steps(&repeat.body).and_then(|()| {
                check.push(&self.state.env, start).or_else(|broken| self.source.broken(broken))
            });
            if self.source.end_round(&mut rounds, outcome, &self.state)? {
                done += 1;
            } else {
                self.state.nodes.truncate(nodes);
                self.state.totals.clone_from(&totals);
            }
        }
        check.finish().or_else(|violation| self.source.broken(violation))?;
        self.source.end_repeat(rounds, done, &mut self.state)?;
        self.observer.see(Event::Rounds(id, done), &self.state.env);
        self.record(Node::End(id));
        Ok(())
    }
}
