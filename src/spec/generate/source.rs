//! Answers the walk with generated values.

use super::{DeadEnd, Generator, Retry, TRIES_PER_ROUND};
use crate::spec::constraints::Violation;
use crate::spec::syntax::expr::Interval;
use crate::spec::syntax::{Ending, Repeat, Role};
use crate::spec::value::Dims;
use crate::spec::walk::{Cells, Observer, Position, Source, State};

pub struct Rounds<'a> {
    repeat: &'a Repeat,
    count: usize,
    /// All the rows were chosen at the start.
    planned: bool,
    outer_rounds_left: usize,
    /// The number of the round under way, and what to go back to if it fails.
    current: Option<(usize, Retry)>,
}

impl<'a> Source for Generator<'a> {
    type Stop = DeadEnd;
    type Rounds = Rounds<'a>;

    fn number(&mut self, id: usize, _: &[Interval], _: &State) -> Result<i64, DeadEnd> {
        if let Some(value) = self.planned.pop_front() {
            return Ok(value);
        }
        let field = &self.spec.fields[id];
        self.spend(1, field.line)?;
        let range = self.some_range(field).ok_or(DeadEnd { line: field.line, too_big: false })?;
        let value =
            if field.symbols { self.rng.within(range) } else { self.number(field.role, range) };
        self.remember(id, value);
        Ok(value)
    }

    fn stand_in(&mut self, _: usize) -> bool {
        self.rng.percent(40)
    }

    fn array(&mut self, id: usize, cells: &mut Cells<impl Observer>) -> Result<Dims, DeadEnd> {
        let array = self.array(&self.spec.fields[id])?;
        array.cells.iter().for_each(|&value| cells.push(value, Position::default()));
        Ok(array.dims)
    }

    fn text(&mut self, _: usize) -> Result<(), DeadEnd> {
        self.spend(1, 1)
    }

    fn summed(&mut self, id: usize, total: i128) -> Result<(), DeadEnd> {
        let sum = &self.spec.sums[id];
        let least = sum.term.expr.extent(&|field| self.spec.fields[field].extent).0;
        if total + i128::from(least.max(0)) * self.rounds_left as i128 > sum.most.into() {
            return Err(DeadEnd { line: sum.line, too_big: true });
        }
        Ok(())
    }

    fn start_repeat(&mut self, id: usize, state: &mut State) -> Result<Rounds<'a>, DeadEnd> {
        let (repeat, fields) = (&self.spec.repeats[id], &self.spec.fields);
        let (least, most) = repeat.times.eval(&self.env);
        if most < least.max(0) {
            return Err(DeadEnd { line: repeat.line, too_big: false });
        }
        let row = repeat.only_line().filter(|ids| fields[ids.start].dims.len() < 2);
        let mut count = match (&repeat.ending, &row) {
            (Ending::Counted, _) => most,
            (_, Some(_)) => self.number(Role::Length, (least.max(0), most)),
            (_, None) => self.number(Role::Tests, (least.max(0), most)),
        } as usize;
        let table = row.filter(|ids| ids.clone().all(|id| fields[id].dims.is_empty()));
        let planned = table.is_some();
        if let Some(ids) = table {
            count = self.table(id, ids, count, state)?;
        }
        Ok(Rounds { repeat, count, planned, outer_rounds_left: self.rounds_left, current: None })
    }

    fn another_round(&mut self, rounds: &mut Rounds, done: usize) -> Result<bool, DeadEnd> {
        if done < rounds.count && !rounds.planned && rounds.current.is_none() {
            self.spend(1, rounds.repeat.line)?;
            self.rounds_left = rounds.count - done - 1;
            rounds.current = Some((done, self.checkpoint()));
        }
        Ok(done < rounds.count)
    }

    fn end_round(
        &mut self,
        rounds: &mut Rounds,
        mut outcome: Result<(), DeadEnd>,
        _: &State,
    ) -> Result<bool, DeadEnd> {
        let Some((round, mut retry)) = rounds.current.take() else { return outcome.map(|()| true) };
        if outcome.is_ok() && self.closes(rounds.repeat) {
            outcome = Err(DeadEnd { line: rounds.repeat.line, too_big: false });
        }
        if outcome.as_ref().is_err_and(|why| self.retry(&mut retry, why, TRIES_PER_ROUND)) {
            rounds.current = Some((round, retry));
            return Ok(false);
        }
        (self.plan, self.halvings) = (retry.plan, retry.halvings);
        outcome.map(|()| true).map_err(|why| DeadEnd { too_big: why.too_big || round > 0, ..why })
    }

    fn end_repeat(&mut self, rounds: Rounds, _: usize, _: &mut State) -> Result<(), DeadEnd> {
        self.rounds_left = rounds.outer_rounds_left;
        Ok(())
    }

    fn broken(&mut self, violation: Violation) -> Result<(), DeadEnd> {
        self.planned.clear();
        Err(DeadEnd { line: violation.line, too_big: false })
    }
}
