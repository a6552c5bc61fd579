//! Takes the cells of one array from a source.

use super::{Event, Observer, Position};
use crate::spec::constraints::CellCheck;
use crate::spec::syntax::expr::Interval;
use crate::spec::syntax::{holds, Field};
use crate::spec::value::{dims_of, Dims, Env};

pub struct Cells<'a, 'b, O> {
    pub env: &'b mut Env,
    /// The ranges in which the next cell may lie.
    pub allowed: Vec<Interval>,
    pub(super) check: CellCheck<'a>,
    id: usize,
    field: &'a Field,
    dims: Dims,
    kept: bool,
    observer: &'b mut O,
}

impl<'a, 'b, O: Observer> Cells<'a, 'b, O> {
    pub(super) fn new(
        (id, field): (usize, &'a Field),
        kept: bool,
        start: Position,
        env: &'b mut Env,
        observer: &'b mut O,
    ) -> Self {
        let dims = dims_of(field, env, 0).unwrap_or_default();
        if kept {
            env.start_array(id, dims);
        }
        let check = CellCheck::new(field, dims, env, start);
        let mut cells = Cells { env, allowed: Vec::new(), check, id, field, dims, kept, observer };
        cells.bind_indices();
        cells.allowed = field.set.eval(cells.env);
        cells
    }

    /// Sets `i`, `j` and `k` for the next cell.
    fn bind_indices(&self) {
        let (mut rest, axes) = (self.check.length(), self.field.dims.len());
        for axis in (1..axes).rev() {
            let size = self.dims[3 - axes + axis].max(1);
            self.env.bind(axis, (rest % size + 1) as i128);
            rest /= size;
        }
        self.env.bind(0, rest as i128 + 1);
    }

    /// Whether the next cell could have this value, as far as its set and its conditions go.
    pub fn accepts(&mut self, value: i64) -> bool {
        let conditions = &self.field.rules.conditions;
        holds(&self.allowed, value)
            && self.suppose(value, |env| conditions.iter().all(|rule| rule.expr.holds(env)))
    }

    /// Looks at the input as it would be if the next cell had this value.
    pub fn suppose<T>(&mut self, value: i64, look: impl FnOnce(&Env) -> T) -> T {
        if !self.kept {
            return look(self.env);
        }
        self.env.array_mut(self.id).cells.push(value);
        let seen = look(self.env);
        self.env.array_mut(self.id).cells.pop();
        seen
    }

    pub fn push(&mut self, value: i64, at: Position) {
        let (id, field, index) = (self.id, self.field, self.check.length());
        self.observer.see(Event::Value { id, value, index, allowed: &self.allowed }, self.env);
        if self.kept {
            self.env.array_mut(id).cells.push(value);
        }
        self.check.push(value, at, &self.env.array(id).cells, self.env);
        if field.uses.varies || !field.rules.conditions.is_empty() {
            self.bind_indices();
        }
        if field.uses.varies {
            field.set.eval_into(self.env, &mut self.allowed);
        }
    }
}
