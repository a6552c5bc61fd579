//! The passes that keep an input's shape and simplify its values.

use std::rc::Rc;

use super::repair::restore;
use super::search::{approach, remove_runs, towards, Stop};
use super::Shrinker;
use crate::spec::constraints::quotas;
use crate::spec::syntax::expr::{Expr, Interval};
use crate::spec::syntax::{holds, plainest, Role};
use crate::spec::value::Node;

/// Pairs are tried only among this many numbers.
const MAX_PAIRED: usize = 8;

/// A node, and a cell of it if it is an array.
type Slot = (usize, usize);

impl Shrinker<'_, '_> {
    /// Paints runs of cells with the plainest value.
    pub(super) fn clear_cells(&mut self, effort: usize) -> Result<(), Stop> {
        for at in self.arrays(effort) {
            let Some(Node::Array(id, array)) = self.nodes.get(at).cloned() else { continue };
            let (field, env) = (&self.spec.fields[id], self.env_before(at));
            let Some(&first) = self.allowed(at).first() else { continue };
            let plain = plainest(first);
            let mut marked: Vec<usize> =
                (0..array.cells.len()).filter(|&cell| array.cells[cell] != plain).collect();
            remove_runs(marked.len(), 0, effort, &mut |run, _| {
                let Some(Node::Array(_, old)) = self.nodes.get(at) else { return Ok(None) };
                if old.dims != array.dims {
                    return Ok(None);
                }
                let (mut new, cleared) = ((**old).clone(), &marked[run.clone()]);
                cleared.iter().for_each(|&cell| new.cells[cell] = plain);
                restore(field, old, &mut new, &env, &|cell| {
                    cleared.binary_search(&cell).ok().map(|_| cell)
                });
                let gained = self.replace(at, Node::Array(id, Rc::new(new)))?;
                Ok(gained.then(|| {
                    marked.drain(run);
                    marked.len()
                }))
            })?;
        }
        Ok(())
    }

    /// Moves the cells that rules demand towards the first, freeing the far side for cropping.
    pub(super) fn move_required(&mut self, effort: usize) -> Result<(), Stop> {
        for at in self.arrays(effort) {
            let Some(Node::Array(id, array)) = self.nodes.get(at).cloned() else { continue };
            let quotas = quotas(&self.spec.fields[id], &self.env_before(at));
            let [_, rows, columns] = array.dims;
            let tight = quotas.iter().filter(|quota| quota.count(&array.cells) == quota.least);
            let required = tight.flat_map(|quota| {
                array
                    .cells
                    .iter()
                    .enumerate()
                    .filter(|(_, &v)| quota.covers(v))
                    .map(|(cell, _)| cell)
            });
            for mut cell in required.take(effort).collect::<Vec<_>>() {
                for (stride, size) in [(rows * columns, usize::MAX), (columns, rows), (1, columns)]
                {
                    while !(cell / stride).is_multiple_of(size) {
                        let (from, to) = ((at, cell), (at, cell - stride));
                        let (Some(a), Some(b)) = (self.get(from), self.get(to)) else { break };
                        if !self.set(&[(from, b), (to, a)])? {
                            break;
                        }
                        cell -= stride;
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn lower_numbers(&mut self, effort: usize) -> Result<(), Stop> {
        let slots = self.slots(effort * 8);
        let numbers: Vec<Slot> =
            slots.iter().copied().filter(|&slot| self.is_number(slot)).collect();
        if numbers.len() > 1 {
            let mut bits = 32;
            while bits > 0 {
                if !self.scale_down(&numbers, bits)? {
                    bits /= 2;
                }
            }
        }
        for (index, &slot) in slots.iter().enumerate() {
            let value = self.get(slot);
            let equal: Vec<Slot> =
                slots[index..].iter().copied().filter(|&s| self.get(s) == value).collect();
            if equal.len() > 1 && slots[..index].iter().all(|&s| self.get(s) != value) {
                self.lower(&equal)?;
            }
            self.lower(&[slot])?;
        }
        if numbers.len() <= MAX_PAIRED && effort > MAX_PAIRED {
            numbers.iter().try_for_each(|&slot| self.try_small(slot))?;
        }
        if numbers.len() <= MAX_PAIRED.min(effort) {
            for (index, &first) in numbers.iter().enumerate() {
                numbers[index + 1..].iter().try_for_each(|&second| self.lower(&[first, second]))?;
            }
            if numbers.len() > 2 {
                self.lower(&numbers)?;
            }
        }
        Ok(())
    }

    /// A failure that comes and goes with a number defeats bisection, yet may show at a small one.
    fn try_small(&mut self, slot: Slot) -> Result<(), Stop> {
        for small in 3..32 {
            match self.get(slot) {
                Some(value) if value.unsigned_abs() >= 100 => {
                    self.set(&[(slot, small * value.signum())])?
                }
                _ => break,
            };
        }
        Ok(())
    }

    /// Halves all these numbers `bits` times.
    fn scale_down(&mut self, slots: &[Slot], bits: u32) -> Result<bool, Stop> {
        let scaled: Vec<_> =
            slots.iter().filter_map(|&slot| Some((slot, self.get(slot)? / (1 << bits)))).collect();
        self.set(&scaled)
    }

    /// Gives these slots a plainer kind of value, or moves them all the same distance towards the
    /// plainest of their kind.
    fn lower(&mut self, slots: &[Slot]) -> Result<(), Stop> {
        let mut moves = Vec::new();
        for &slot in slots {
            let (Some(value), allowed) = (self.get(slot), self.allowed(slot.0)) else {
                return Ok(());
            };
            let Some(kind) = allowed.iter().position(|&range| holds(&[range], value)) else {
                return Ok(());
            };
            if moves.is_empty() {
                for &plainer in &allowed[..kind.min(4)] {
                    let edits: Vec<_> =
                        slots.iter().map(|&slot| (slot, plainest(plainer))).collect();
                    if self.set(&edits)? {
                        return Ok(());
                    }
                }
            }
            moves.push((slot, value, plainest(allowed[kind])));
        }
        let distance =
            moves.iter().map(|&(_, value, goal)| value.abs_diff(goal)).min().unwrap_or(0);
        approach(distance, &mut |left| {
            let moved = |&(slot, value, goal)| (slot, towards(value, goal, distance - left));
            self.set(&moves.iter().map(moved).collect::<Vec<_>>())
        })
    }

    /// The indices of the first few arrays.
    fn arrays(&self, effort: usize) -> Vec<usize> {
        let is_array = |&at: &usize| matches!(self.nodes[at], Node::Array(..));
        (0..self.nodes.len()).filter(is_array).take(effort * 4).collect()
    }

    /// The first values that are not sizes, leaving out arrays with more cells than that.
    fn slots(&self, most: usize) -> Vec<Slot> {
        let cells = |node: &Node| match node {
            Node::Number(id, _) if self.spec.fields[*id].is_literal() => 0,
            Node::Number(id, _) => usize::from(self.spec.fields[*id].role <= Role::Limit),
            Node::Array(_, array) if array.cells.len() <= most => array.cells.len(),
            _ => 0,
        };
        let nodes = self.nodes.iter().enumerate();
        nodes
            .flat_map(|(at, node)| (0..cells(node)).map(move |cell| (at, cell)))
            .take(most)
            .collect()
    }

    /// Whether a slot holds a quantity, and not a symbol or a cell of a grid.
    fn is_number(&self, (at, _): Slot) -> bool {
        let (Node::Number(id, _) | Node::Array(id, _)) = self.nodes[at] else { return false };
        !self.spec.fields[id].is_label() && self.spec.fields[id].dims.len() < 2
    }

    fn allowed(&self, at: usize) -> Vec<Interval> {
        match self.nodes.get(at) {
            Some(Node::Number(id, _) | Node::Array(id, _)) => {
                let field = &self.spec.fields[*id];
                let is_guess =
                    |expr: &Expr| expr.variables().next().is_some() || expr.mentions(*id);
                if field.set.exprs().any(is_guess) {
                    return vec![field.extent];
                }
                field.set.eval(&self.env_before(at))
            }
            _ => Vec::new(),
        }
    }

    /// `None` if an earlier gain has removed the slot.
    fn get(&self, (at, cell): Slot) -> Option<i64> {
        match self.nodes.get(at)? {
            Node::Number(_, value) => Some(*value),
            Node::Array(_, array) => array.cells.get(cell).copied(),
            _ => None,
        }
    }

    fn set(&mut self, edits: &[(Slot, i64)]) -> Result<bool, Stop> {
        let mut nodes = self.nodes.clone();
        for &((at, cell), new) in edits {
            match nodes.get_mut(at) {
                Some(Node::Number(_, value)) => *value = new,
                Some(Node::Array(_, array)) if cell < array.cells.len() => {
                    Rc::make_mut(array).cells[cell] = new
                }
                _ => {}
            }
        }
        self.attempt(nodes)
    }
}
