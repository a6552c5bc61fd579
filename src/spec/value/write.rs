//! Turns a value tree into text.

use super::{Array, Node};
use crate::spec::syntax::{Ending, Field, Gap, Kind};
use crate::spec::Spec;

pub fn render(spec: &Spec, nodes: &[Node]) -> Vec<u8> {
    let mut out = Vec::with_capacity(64);
    render_into(&mut out, spec, nodes);
    out
}

pub fn render_into(out: &mut Vec<u8>, spec: &Spec, nodes: &[Node]) {
    for node in nodes {
        match node {
            Node::Number(id, _) if matches!(spec.fields[*id].kind, Kind::Format(_)) => {}
            Node::Number(id, value) => {
                separate(out, &spec.fields[*id]);
                push_value(out, &spec.fields[*id], *value);
            }
            Node::Array(id, array) => push_array(out, &spec.fields[*id], array),
            Node::StandIn(id) => {
                separate(out, &spec.fields[*id]);
                out.extend(spec.fields[*id].stand_in.iter().flat_map(|word| word.bytes()));
            }
            Node::Text(id) => push_line(out, &spec.texts[*id]),
            Node::End(id) => {
                if let Ending::Sentinel(text) = &spec.repeats[*id].ending {
                    push_line(out, text);
                }
            }
            Node::Round(_) => {}
        }
        let field = node.field().map(|id| &spec.fields[id]);
        if field.is_some_and(|field| field.gap == Gap::LineBreak && field.dims.len() < 2) {
            out.push(b'\n');
        }
    }
}

fn push_line(out: &mut Vec<u8>, text: &str) {
    out.extend_from_slice(text.as_bytes());
    out.push(b'\n');
}

/// Writes what comes before a field, or before a row of it.
fn separate(out: &mut Vec<u8>, field: &Field) {
    if !field.joined && out.last().is_some_and(|&byte| byte != b'\n') {
        out.push(b' ');
    }
}

fn push_array(out: &mut Vec<u8>, field: &Field, array: &Array) {
    let [layers, rows, columns] = array.dims;
    let between = if field.packed { "" } else { field.separator.as_deref().unwrap_or(" ") };
    for layer in 0..layers {
        for row in layer * rows..(layer + 1) * rows {
            for (column, &value) in array.cells[row * columns..][..columns].iter().enumerate() {
                if column == 0 {
                    separate(out, field);
                } else if !field.packed {
                    out.extend_from_slice(between.as_bytes());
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

pub fn push_value(out: &mut Vec<u8>, field: &Field, value: i64) {
    if field.is_symbols() {
        return out.push(value as u8);
    }
    if let Some(word) = field.word(value) {
        return out.extend_from_slice(word.as_bytes());
    }
    if value < 0 {
        out.push(b'-');
    }
    let size = value.unsigned_abs();
    match field.kind {
        Kind::Real { least, most } => {
            push_digits(out, size / 10u64.pow(most), 1);
            let (mut fraction, mut decimals) = (size % 10u64.pow(most), most);
            while decimals > least && fraction % 10 == 0 {
                (fraction, decimals) = (fraction / 10, decimals - 1);
            }
            if decimals > 0 {
                out.push(b'.');
                push_digits(out, fraction, decimals as usize);
            }
        }
        Kind::Padded(digits) => push_digits(out, size, digits),
        _ => push_digits(out, size, 1),
    }
}

fn push_digits(out: &mut Vec<u8>, mut rest: u64, least: usize) {
    let start = out.len();
    while rest > 0 || out.len() < start + least {
        out.push(b'0' + (rest % 10) as u8);
        rest /= 10;
    }
    out[start..].reverse();
}
