//! What expressions can name at one point of the walk.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use super::{Array, Dims};
use crate::spec::constraints::{Adjacency, Seen};
use crate::spec::Spec;

/// The most cells, loop steps and edges that the expressions may go through for one input.
pub const MAX_STEPS: usize = 50_000_000;

/// The values of a field in all rounds of its repeat so far.
#[derive(Clone, Default)]
struct Column {
    cells: Vec<i64>,
    /// Where each round ends, if the field is an array.
    ends: Vec<usize>,
}

/// An index of a list for `in`, which is made when first needed and then kept up to date.
#[derive(Clone, Default)]
struct Members {
    seen: Seen,
    indexed: usize,
}

#[derive(Clone, Default)]
struct Table {
    entries: HashMap<i64, i128>,
    /// In the order in which they were first set.
    keys: Vec<i64>,
}

#[derive(Clone)]
pub struct Env {
    /// The latest value of each field. For an array that is its length, or -1 for a stand-in.
    values: Vec<i64>,
    arrays: Vec<Rc<Array>>,
    columns: Vec<Column>,
    /// For each field, of its array and of its column.
    members: RefCell<Vec<[Members; 2]>>,
    /// Loops bind theirs while an expression is evaluated. A table's is the value of unset entries.
    variables: Vec<Cell<i128>>,
    tables: Vec<Table>,
    /// The entries set since the oldest open mark, with their earlier values.
    undo: Vec<(usize, i64, Option<i128>)>,
    graphs: Vec<Option<Rc<Adjacency>>>,
    steps: Cell<usize>,
}

/// A point to go back to.
#[derive(Default)]
pub struct EnvMark {
    variables: Vec<Cell<i128>>,
    columns: Vec<(usize, usize)>,
    undo: usize,
}

impl Env {
    pub fn new(spec: &Spec) -> Env {
        let fields = spec.fields.len();
        let has_columns = spec.fields.iter().any(|field| field.uses.column);
        Env {
            values: vec![0; fields],
            arrays: vec![Rc::default(); fields],
            columns: vec![Column::default(); if has_columns { fields } else { 0 }],
            members: RefCell::default(),
            variables: vec![Cell::new(0); spec.variables.len()],
            tables: vec![Table::default(); spec.variables.len()],
            undo: Vec::new(),
            graphs: vec![None; spec.repeats.len()],
            steps: Cell::new(0),
        }
    }

    /// Counts work. False once there has been too much, after which values are meaningless.
    pub fn spend(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get().saturating_add(steps));
        !self.is_exhausted()
    }

    pub fn is_exhausted(&self) -> bool {
        self.steps.get() > MAX_STEPS
    }

    pub fn steps(&self) -> usize {
        self.steps.get()
    }

    pub fn array(&self, id: usize) -> &Rc<Array> {
        &self.arrays[id]
    }

    pub fn start_array(&mut self, id: usize, dims: Dims) {
        self.arrays[id] = Rc::new(Array { dims, cells: Vec::new() });
        self.forget_members(id, false);
    }

    pub fn share_array(&mut self, id: usize, array: &Rc<Array>) {
        self.arrays[id] = Rc::clone(array);
    }

    pub fn array_mut(&mut self, id: usize) -> &mut Array {
        Rc::make_mut(&mut self.arrays[id])
    }

    pub fn forget_members(&mut self, id: usize, of_column: bool) {
        if let Some(members) = self.members.get_mut().get_mut(id) {
            members[usize::from(of_column)] = Members::default();
        }
    }

    pub fn column(&self, id: usize) -> &[i64] {
        &self.columns[id].cells
    }

    /// How many rounds a column of arrays has.
    pub fn rounds(&self, id: usize) -> usize {
        self.columns[id].ends.len()
    }

    /// The array of a round, counting from 1. It is empty if there is no such round.
    pub fn round(&self, id: usize, round: i64) -> &[i64] {
        let Column { cells, ends } = &self.columns[id];
        match usize::try_from(round) {
            Ok(1) if !ends.is_empty() => &cells[..ends[0]],
            Ok(round @ 2..) if round <= ends.len() => &cells[ends[round - 2]..ends[round - 1]],
            _ => &[],
        }
    }

    pub fn clear_column(&mut self, id: usize) {
        self.columns[id] = Column::default();
        self.forget_members(id, true);
    }

    /// Adds a field's latest value, or its latest array, to its column.
    pub fn extend_column(&mut self, id: usize, is_array: bool) {
        let column = &mut self.columns[id];
        if is_array {
            column.cells.extend(&self.arrays[id].cells);
            column.ends.push(column.cells.len());
        } else {
            column.cells.push(self.values[id]);
        }
    }

    /// Changes a field's latest value, in its column too.
    pub fn revise(&mut self, id: usize, value: i64) {
        self.values[id] = value;
        if let Some(last) = self.columns.get_mut(id).and_then(|column| column.cells.last_mut()) {
            *last = value;
            self.forget_members(id, true);
        }
    }

    /// Whether a field's array or column has this cell, or in a column of arrays this round.
    pub fn has(&self, id: usize, in_column: bool, key: &[i64]) -> bool {
        let mut members = self.members.borrow_mut();
        members.resize_with(self.values.len(), Default::default);
        let Members { seen, indexed } = &mut members[id][usize::from(in_column)];
        let cells = if in_column { self.column(id) } else { &self.arrays[id].cells };
        let rounds = if in_column { self.rounds(id) } else { 0 };
        let count = if rounds > 0 { rounds } else { cells.len() };
        self.spend(count.saturating_sub(*indexed));
        for at in std::mem::replace(indexed, count)..count {
            let item = if rounds > 0 { self.round(id, at as i64 + 1) } else { &cells[at..=at] };
            seen.insert(item.iter().copied());
        }
        seen.find(key.iter().copied()).is_some()
    }

    pub fn variable(&self, slot: usize) -> i128 {
        self.variables[slot].get()
    }

    pub fn bind(&self, slot: usize, value: i128) {
        self.variables[slot].set(value);
    }

    pub fn entry(&self, slot: usize, key: i64) -> i128 {
        self.tables[slot].entries.get(&key).copied().unwrap_or(self.variable(slot))
    }

    pub fn keys(&self, slot: usize) -> &[i64] {
        &self.tables[slot].keys
    }

    /// Sets a variable or one entry of it. Only an entry that is `undoable` goes on a rewind.
    pub fn assign(&mut self, slot: usize, key: Option<i64>, value: i128, undoable: bool) {
        let table = &mut self.tables[slot];
        let Some(key) = key else {
            if !table.keys.is_empty() {
                *table = Table::default();
            }
            return self.bind(slot, value);
        };
        let old = table.entries.insert(key, value);
        table.keys.extend(old.is_none().then_some(key));
        self.undo.extend(undoable.then_some((slot, key, old)));
    }

    pub fn keep_graph(&mut self, repeat: usize, graph: Adjacency) {
        self.graphs[repeat] = Some(Rc::new(graph));
    }

    pub fn graph(&self, repeat: usize) -> Option<&Adjacency> {
        self.graphs[repeat].as_deref()
    }

    pub fn reaches(&self, repeat: usize, from: i64, to: i64) -> bool {
        self.graph(repeat).is_some_and(|graph| graph.reaches(from, to, &|steps| self.spend(steps)))
    }

    pub fn mark(&self, mark: &mut EnvMark) {
        mark.variables.clone_from(&self.variables);
        mark.columns.clear();
        mark.columns
            .extend(self.columns.iter().map(|column| (column.cells.len(), column.ends.len())));
        mark.undo = self.undo.len();
    }

    pub fn rewind(&mut self, mark: &EnvMark) {
        self.variables.clone_from(&mark.variables);
        for (id, &(cells, ends)) in mark.columns.iter().enumerate() {
            let column = &mut self.columns[id];
            if (column.cells.len(), column.ends.len()) != (cells, ends) {
                column.cells.truncate(cells);
                column.ends.truncate(ends);
                self.forget_members(id, true);
            }
        }
        for (slot, key, old) in self.undo.drain(mark.undo..).rev() {
            let table = &mut self.tables[slot];
            if let Some(old) = old {
                table.entries.insert(key, old);
            } else if table.entries.remove(&key).is_some() {
                table.keys.pop();
            }
        }
    }
}

impl Index<usize> for Env {
    type Output = i64;

    fn index(&self, id: usize) -> &i64 {
        &self.values[id]
    }
}

impl IndexMut<usize> for Env {
    fn index_mut(&mut self, id: usize) -> &mut i64 {
        &mut self.values[id]
    }
}
