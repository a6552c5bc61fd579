//! A diff of the window round the first difference.

use std::time::{Duration, Instant};

use anstyle::Style;
use similar::algorithms::{myers, Capture, Compact, Replace};
use similar::{ChangeTag, DiffOp};

use super::style::{paint, DIM, GREEN, PLAIN, RED};
use super::text::{clip, visible_data, width};
use crate::model::Excerpt;

const DEADLINE: Duration = Duration::from_millis(200);

/// Lines of at most `columns`: the answer's marked `-`, the output's `+`.
pub fn render(expected: &Excerpt, output: &Excerpt, columns: usize) -> Vec<String> {
    let number_width = (expected.first_line.max(output.first_line) + 20).to_string().len();
    let room = columns.saturating_sub(number_width + 3).max(20);
    let sides = [expected, output].map(|side| Side::new(side, room));
    let [old, new] = sides
        .each_ref()
        .map(|side| side.lines.iter().map(|line| line.0.as_str()).collect::<Vec<_>>());
    let mut operations = differences(&old, &new);
    // The two windows end at different places, which is no difference between the texts.
    match operations[..] {
        [_, .., DiffOp::Delete { .. }] if output.cut => drop(operations.pop()),
        [_, .., DiffOp::Insert { .. }] if expected.cut => drop(operations.pop()),
        _ => {}
    }
    let mut lines = Vec::new();
    for change in operations.iter().flat_map(|operation| operation.iter_changes(&old, &new)) {
        let (sign, style, side, index) = match change.tag() {
            ChangeTag::Equal => (' ', PLAIN, &sides[1], change.new_index()),
            ChangeTag::Delete => ('-', GREEN, &sides[0], change.old_index()),
            ChangeTag::Insert => ('+', RED, &sides[1], change.new_index()),
        };
        let index = index.unwrap_or(0);
        let number = paint(DIM, format!("{:>number_width$}", side.first_line + index as u64));
        lines.push(format!(
            "{number} {} {}",
            paint(style, sign),
            highlighted(&side.lines[index], style)
        ));
    }
    if expected.cut || output.cut {
        lines.push(paint(DIM, "…"));
    }
    lines
}

/// Names its one algorithm, since the crate's usual entry compiles them all.
fn differences(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut found = Compact::new(Replace::new(Capture::new()), old, new);
    let deadline = Some(Instant::now() + DEADLINE);
    let Ok(()) =
        myers::diff_deadline_raw(&mut found, old, 0..old.len(), new, 0..new.len(), deadline);
    found.into_inner().into_inner().into_ops()
}

/// A line as shown, and where in it the first differing token starts.
pub type Line = (String, Option<usize>);

pub struct Side {
    first_line: u64,
    pub lines: Vec<Line>,
}

impl Side {
    pub fn new(excerpt: &Excerpt, room: usize) -> Self {
        let mut start = 0;
        let lines = excerpt.text.split_inclusive('\n').map(|whole| {
            let line = whole.strip_suffix('\n').unwrap_or(whole);
            let mark = excerpt
                .mark
                .and_then(|mark| mark.checked_sub(start))
                .filter(|&at| line.is_char_boundary(at));
            let continued = start == 0 && excerpt.starts_mid_line;
            start += whole.len();
            fit(line, mark, continued, room)
        });
        Self { first_line: excerpt.first_line, lines: lines.collect() }
    }
}

/// Cuts a long line so that the mark stays in view.
fn fit(line: &str, mark: Option<usize>, continued: bool, room: usize) -> Line {
    // Leading spaces are drawn too, since a gutter hides them.
    let indent = line.len() - line.trim_start_matches(' ').len();
    let mark = mark.map(|at| at + at.min(indent) * ('·'.len_utf8() - 1));
    let line = &("·".repeat(indent) + &line[indent..]);
    let shown = visible_data(line);
    let Some(mark) = mark else { return (clip(&shown, room), None) };
    // The dot keeps the spaces before the mark from being drawn as trailing ones.
    let mut before = visible_data(&format!("{}.", &line[..mark]));
    before.pop();
    if continued || (width(&shown) > room && width(&before) > room / 2) {
        let tail: String = before.chars().rev().collect();
        before = clip(&format!("{tail}{}", " ".repeat(room)), room / 2).chars().rev().collect();
    }
    let after = clip(&visible_data(&line[mark..]), room.saturating_sub(width(&before)).max(1));
    (format!("{before}{after}"), Some(before.len()))
}

pub fn highlighted((text, mark): &Line, style: Style) -> String {
    let Some((before, rest)) = mark.map(|mark| text.split_at(mark)) else {
        return paint(style, text);
    };
    let (token, after) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    [paint(style, before), paint(style.bold().underline(), token), paint(style, after)].concat()
}
