//! An input as a tree of typed values, and its way back to text.
//!
//! The tree is stored flat, in reading order: `Round` opens a child of a repeat and `End` closes
//! the repeat. A name therefore always means the latest earlier node of that field, and an edit is
//! a splice.

mod env;
mod write;

use std::cmp::Ordering;
use std::rc::Rc;

use super::syntax::Field;
pub use env::{Env, EnvMark, MAX_STEPS};
pub use write::{push_value, render, render_into};

#[derive(Debug, Clone)]
pub enum Node {
    /// A single value of the field with this number, whose `Kind` says what it means.
    Number(usize, i64),
    /// Shared, because the shrinker copies an input for every candidate.
    Array(usize, Rc<Array>),
    /// The field's stand-in word.
    StandIn(usize),
    Text(usize),
    /// One round of a repeat starts.
    Round(usize),
    /// A repeat is over, perhaps after no round at all.
    End(usize),
}

impl Node {
    pub fn field(&self) -> Option<usize> {
        match *self {
            Node::Number(id, _) | Node::Array(id, _) | Node::StandIn(id) => Some(id),
            _ => None,
        }
    }
}

/// Layers, rows and columns. Axes that a field lacks come first and are 1.
pub type Dims = [usize; 3];

#[derive(Debug, Clone, Default)]
pub struct Array {
    pub dims: Dims,
    pub cells: Vec<i64>,
}

pub fn volume(shape: Dims) -> usize {
    shape[0].saturating_mul(shape[1]).saturating_mul(shape[2])
}

/// The shape that a field must have, taking `length` as near as allowed where it has a choice.
pub fn dims_of(field: &Field, env: &Env, length: usize) -> Option<Dims> {
    let mut shape = [1; 3];
    for (size, span) in shape[3 - field.dims.len()..].iter_mut().zip(&field.dims) {
        let (low, high) = span.eval(env);
        if low > high {
            return None;
        }
        *size = usize::try_from((length as i64).clamp(low, high)).ok()?;
    }
    Some(shape)
}

/// Compares the integers that two strings spell.
pub fn compare_spelt(a: &[i64], b: &[i64]) -> Ordering {
    let negative = |symbols: &[i64]| symbols.first() == Some(&b'-'.into());
    let by_size = (a.len(), a).cmp(&(b.len(), b));
    negative(b).cmp(&negative(a)).then(if negative(a) { by_size.reverse() } else { by_size })
}
