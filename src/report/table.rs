//! Columns that line up, Hangul and colours included.

use super::text::{pad, width};

/// `right` lists the columns that are aligned to the right.
pub fn render(rows: &[Vec<String>], right: &[usize]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| width(cell)).max()
    };
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let mut text = String::new();
    for row in rows {
        let cells = row.iter().enumerate().filter(|&(column, _)| widths[column] > 0).map(
            |(column, cell)| match right.contains(&column) {
                true => " ".repeat(widths[column] - width(cell)) + cell,
                false => pad(cell, widths[column]),
            },
        );
        text += cells.collect::<Vec<_>>().join("  ").trim_end();
        text.push('\n');
    }
    text
}

pub fn heading(titles: &[&str]) -> Vec<String> {
    titles.iter().map(|title| super::style::paint(super::style::DIM, title)).collect()
}
