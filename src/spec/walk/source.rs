//! What the walk asks of those who feed it, and tells those who watch it.

use super::{Cells, State};
use crate::spec::constraints::{CellCheck, Violation};
use crate::spec::syntax::expr::Interval;
use crate::spec::value::{Dims, Env};

/// A line and a column of an input's text. Other sources leave both 0.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// Where values come from. Parts of the description are given by their numbers.
pub trait Source {
    /// Why the walk cannot go on.
    type Stop;
    /// What the source keeps while a repeat is open.
    type Rounds;

    /// Whether to build the value tree. Without it, memory does not grow with the input, and no
    /// round can be dropped.
    fn keeps_tree(&self) -> bool {
        true
    }

    fn position(&self) -> Position {
        Position::default()
    }

    /// A single value, which the source keeps within the `allowed` ranges.
    fn number(
        &mut self,
        id: usize,
        allowed: &[Interval],
        state: &mut State,
    ) -> Result<i64, Self::Stop>;

    /// Whether the field's stand-in word comes in place of its cells.
    fn stand_in(&mut self, id: usize) -> bool;

    /// Pushes the cells of an array in reading order, and returns its sizes.
    fn array(&mut self, id: usize, cells: &mut Cells<impl Observer>) -> Result<Dims, Self::Stop>;

    fn end_field(&mut self, _id: usize, _state: &mut State) -> Result<(), Self::Stop> {
        Ok(())
    }

    fn text(&mut self, _id: usize) -> Result<(), Self::Stop> {
        Ok(())
    }

    /// A chance to revise earlier values, when a `require` is found not to hold.
    fn unmet(&mut self, _id: usize, _state: &mut State) {}

    fn start_repeat(&mut self, id: usize, state: &mut State) -> Result<Self::Rounds, Self::Stop>;

    /// Whether a round follows the `done` that are complete.
    fn another_round(
        &mut self,
        rounds: &mut Self::Rounds,
        done: usize,
        state: &mut State,
    ) -> Result<bool, Self::Stop>;

    /// A chance to refuse a round before it is compared with the earlier ones.
    fn review_round(
        &mut self,
        _rounds: &mut Self::Rounds,
        _state: &State,
    ) -> Result<(), Self::Stop> {
        Ok(())
    }

    /// Whether to keep the round that has just ended, or to drop it and go on without it.
    fn end_round(
        &mut self,
        _rounds: &mut Self::Rounds,
        outcome: Result<(), Self::Stop>,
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
    /// This `require` holds.
    Met(usize),
}

pub trait Observer {
    fn see(&mut self, event: Event, env: &Env);
}

impl Observer for () {
    fn see(&mut self, _: Event, _: &Env) {}
}
