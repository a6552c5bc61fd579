//! An input as values, and its way back to text.
//!
//! The form is flat, in reading order. A name therefore always means the latest earlier item of
//! that field, and one pass that keeps an `env` can evaluate every bound.

use std::rc::Rc;

use super::model::{Ending, Field};
use super::Spec;

#[derive(Debug, Clone)]
pub enum Item {
    Value(usize, i64),
    /// Shared, because the shrinker copies an input for every candidate.
    Array(usize, Rc<Array>),
    /// The field's stand-in word.
    StandIn(usize),
    Text(usize),
    /// A sum's term is added here.
    Sum(usize),
    /// One round of a repeat starts.
    Round(usize),
    /// A repeat is over, perhaps after no round at all.
    End(usize),
}

/// Layers, rows and columns. Axes that a field lacks come first and are 1.
pub type Shape = [usize; 3];

#[derive(Debug, Clone)]
pub struct Array {
    pub shape: Shape,
    pub cells: Vec<i64>,
}

pub fn volume(shape: Shape) -> usize {
    shape[0].saturating_mul(shape[1]).saturating_mul(shape[2])
}

/// The shape that a field must have, taking `length` as near as allowed where it has a choice.
pub fn shape_of(field: &Field, env: &[i64], length: usize) -> Option<Shape> {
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

pub fn render(spec: &Spec, items: &[Item]) -> Vec<u8> {
    let mut out = Vec::with_capacity(64);
    for item in items {
        let id = match item {
            Item::Value(id, value) => {
                separate(&mut out);
                push_value(&mut out, &spec.fields[*id], *value);
                id
            }
            Item::Array(id, array) => {
                push_array(&mut out, &spec.fields[*id], array);
                id
            }
            Item::StandIn(id) => {
                separate(&mut out);
                out.extend(spec.fields[*id].stand_in.iter().flat_map(|word| word.bytes()));
                id
            }
            Item::Text(id) => {
                push_line(&mut out, &spec.texts[*id]);
                continue;
            }
            Item::End(id) => {
                if let Ending::Sentinel(text) = &spec.repeats[*id].ending {
                    push_line(&mut out, text);
                }
                continue;
            }
            Item::Sum(_) | Item::Round(_) => continue,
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
    let [layers, rows, columns] = array.shape;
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
