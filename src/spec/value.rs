//! An input as a tree of typed values, and its way back to text.
//!
//! The tree is stored flat, in reading order: `Round` opens a child of a repeat and `End` closes
//! the repeat. A name therefore always means the latest earlier node of that field, and an edit is
//! a splice.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use super::Spec;
use crate::spec::syntax::{Ending, Field};

#[derive(Debug, Clone)]
pub enum Node {
    /// An integer or a symbol of the field with this number.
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

/// Layers, rows and columns. Axes that a field lacks come first and are 1.
pub type Dims = [usize; 3];

#[derive(Debug, Clone)]
pub struct Array {
    pub dims: Dims,
    pub cells: Vec<i64>,
}

/// The latest value of each field, by its number. For an array that is its length.
#[derive(Debug, Clone)]
pub struct Env {
    values: Vec<i64>,
    arrays: Vec<Option<Rc<Array>>>,
}

impl Env {
    pub fn new(spec: &Spec) -> Env {
        Env { values: vec![0; spec.fields.len()], arrays: vec![None; spec.fields.len()] }
    }

    /// Notes a field's latest array, or its stand-in word, whose length is -1.
    pub fn keep(&mut self, id: usize, array: Option<Rc<Array>>) {
        self.values[id] = array.as_ref().map_or(-1, |array| array.cells.len() as i64);
        self.arrays[id] = array;
    }

    pub fn cells(&self, id: usize) -> &[i64] {
        self.arrays[id].as_ref().map_or(&[], |array| &array.cells)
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

pub fn render(spec: &Spec, nodes: &[Node]) -> Vec<u8> {
    let mut out = Vec::with_capacity(64);
    for node in nodes {
        let id = match node {
            Node::Number(id, value) => {
                separate(&mut out);
                push_value(&mut out, &spec.fields[*id], *value);
                id
            }
            Node::Array(id, array) => {
                push_array(&mut out, &spec.fields[*id], array);
                id
            }
            Node::StandIn(id) => {
                separate(&mut out);
                out.extend(spec.fields[*id].stand_in.iter().flat_map(|word| word.bytes()));
                id
            }
            Node::Text(id) => {
                push_line(&mut out, &spec.texts[*id]);
                continue;
            }
            Node::End(id) => {
                if let Ending::Sentinel(text) = &spec.repeats[*id].ending {
                    push_line(&mut out, text);
                }
                continue;
            }
            Node::Round(_) => continue,
        };
        if spec.fields[*id].ends_line && spec.fields[*id].dims.len() < 2 {
            out.push(b'\n');
        }
    }
    out
}

fn push_line(out: &mut Vec<u8>, text: &str) {
    out.extend_from_slice(text.as_bytes());
    out.push(b'\n');
}

fn separate(out: &mut Vec<u8>) {
    if out.last().is_some_and(|&byte| byte != b'\n') {
        out.push(b' ');
    }
}

fn push_array(out: &mut Vec<u8>, field: &Field, array: &Array) {
    let [layers, rows, columns] = array.dims;
    for layer in 0..layers {
        for row in layer * rows..(layer + 1) * rows {
            for (column, &value) in array.cells[row * columns..][..columns].iter().enumerate() {
                if column == 0 || !field.packed {
                    separate(out);
                }
                push_value(out, field, value);
            }
            if field.dims.len() > 1 {
                out.push(b'\n');
            }
        }
        if field.blank_after_layer {
            out.push(b'\n');
        }
    }
}

fn push_value(out: &mut Vec<u8>, field: &Field, value: i64) {
    if field.symbols {
        return out.push(value as u8);
    }
    if value < 0 {
        out.push(b'-');
    }
    let (start, mut rest) = (out.len(), value.unsigned_abs());
    loop {
        out.push(b'0' + (rest % 10) as u8);
        rest /= 10;
        if rest == 0 {
            return out[start..].reverse();
        }
    }
}
