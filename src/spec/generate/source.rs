//! Answers the walk with generated values.

use super::rounds::Rounds;
use super::{Generator, Hint, Stop};
use crate::spec::constraints::{solve, Cause, Violation};
use crate::spec::recipe::Slot;
use crate::spec::syntax::expr::Interval;
use crate::spec::syntax::Kind;
use crate::spec::value::Dims;
use crate::spec::walk::{Cells, Observer, Position, Source, State};

/// About how many steps of a description's loops cost as much as making one value.
const STEPS_PER_VALUE: usize = 2;

impl Source for Generator<'_> {
    type Stop = Stop;
    type Rounds = Rounds;

    fn number(&mut self, id: usize, allowed: &[Interval], state: &mut State) -> Result<i64, Stop> {
        let field = &self.spec.fields[id];
        let Some(&(first, _)) = allowed.first() else {
            return Err(Stop::DeadEnd(field.line, Hint::Different));
        };
        if field.is_literal() {
            return Ok(first);
        }
        self.spend(usize::from(!matches!(field.kind, Kind::Format(_))), field.line)?;
        let value = self.single(id, allowed);
        Ok(self.within_sums(id, value, allowed, state))
    }

    fn stand_in(&mut self, id: usize) -> bool {
        self.named(Slot::Field(id)).is_none() && self.rng.percent(40)
    }

    fn array(&mut self, id: usize, cells: &mut Cells<impl Observer>) -> Result<Dims, Stop> {
        let field = &self.spec.fields[id];
        let (dims, planned) = self.plan_array(id, &cells.allowed, cells.env)?;
        for at in 0..planned.values.len() {
            if cells.allowed.is_empty() {
                return Err(Stop::DeadEnd(field.line, Hint::Different));
            }
            let wish = planned.wish(at, &cells.allowed);
            let value = solve::next_cell(cells, &field.rules.conditions, wish, &mut self.rng);
            if !field.rules.conditions.is_empty() && !cells.accepts(value) {
                return Err(Stop::DeadEnd(field.line, Hint::Different));
            }
            cells.push(value, Position::default());
        }
        if field.dims.len() == 1 {
            self.planned[id] = planned;
        }
        Ok(dims)
    }

    fn end_field(&mut self, id: usize, state: &mut State) -> Result<(), Stop> {
        if self.spec.fields[id].dims.len() == 1 {
            self.remember_string(id, &state.env);
            self.settle_goals(id, state);
        }
        Ok(())
    }

    fn text(&mut self, _: usize) -> Result<(), Stop> {
        self.spend(1, 1)
    }

    fn unmet(&mut self, id: usize, state: &mut State) {
        solve::revise(self.spec, &self.spec.requires[id], state, &mut self.rng);
        let counted = std::mem::replace(&mut self.steps, state.env.steps());
        let work = 100 + (self.steps - counted) / STEPS_PER_VALUE;
        self.work += work;
        self.condition_work += work;
    }

    fn start_repeat(&mut self, id: usize, state: &mut State) -> Result<Rounds, Stop> {
        self.start_rounds(id, state)
    }

    fn another_round(
        &mut self,
        rounds: &mut Rounds,
        done: usize,
        state: &mut State,
    ) -> Result<bool, Stop> {
        Ok(self.start_round(rounds, done, state))
    }

    fn review_round(&mut self, rounds: &mut Rounds, state: &State) -> Result<(), Stop> {
        self.review(rounds, state)
    }

    fn end_round(&mut self, rounds: &mut Rounds, outcome: Result<(), Stop>) -> Result<bool, Stop> {
        self.finish_round(rounds, outcome)
    }

    fn end_repeat(&mut self, rounds: Rounds, _: usize, state: &mut State) -> Result<(), Stop> {
        self.finish_rounds(rounds, state);
        Ok(())
    }

    fn broken(&mut self, Violation { cause, line, message, .. }: Violation) -> Result<(), Stop> {
        Err(match cause {
            Cause::Unsorted => {
                self.unsorted = true;
                return Ok(());
            }
            Cause::Cells | Cause::Graph if self.sure => Stop::Bug(message),
            Cause::Cells | Cause::Graph => Stop::DeadEnd(line, Hint::Different),
            Cause::Duplicate | Cause::Edge => Stop::Clash(line),
            Cause::Sum => Stop::DeadEnd(line, Hint::OverBudget),
            Cause::Condition if self.rng.percent(20) => Stop::DeadEnd(line, Hint::Smaller),
            Cause::Condition => Stop::DeadEnd(line, Hint::Different),
            Cause::TooMuchWork => Stop::TooMuchWork,
        })
    }
}
