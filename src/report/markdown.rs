//! A statement's Markdown on a terminal.

use super::style::{paint, BOLD, DIM};
use super::table;
use super::text::{message_lines, width};

/// Headings are made bold, fenced blocks indented and tables aligned; the rest reads well as it is.
pub fn render(markdown: &str) -> String {
    let lines = message_lines(markdown);
    let (mut rest, mut fenced, mut text) = (&lines[..], false, String::new());
    while let Some(line) = rest.first() {
        let mut taken = 1;
        if line.starts_with("```") {
            fenced = !fenced;
        } else if fenced {
            text += format!("    {line}").trim_end();
            text.push('\n');
        } else if line.starts_with('#') {
            text += &format!("{}\n", paint(BOLD, line.trim_start_matches(['#', ' '])));
        } else if let Some((table, length)) = leading_table(rest) {
            text += &table;
            taken = length;
        } else {
            text += &format!("{line}\n");
        }
        rest = &rest[taken..];
    }
    text
}

/// The table that `lines` start with, if they do, and how many of them it takes.
fn leading_table(lines: &[String]) -> Option<(String, usize)> {
    let [header, rule, below @ ..] = lines else { return None };
    let (header, rule) = (cells(header)?, cells(rule)?);
    let is_rule = |cell: &String| {
        let dashes = cell.trim_matches(':');
        !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
    };
    if header.len() != rule.len() || !rule.iter().all(is_rule) {
        return None;
    }
    let mut rows = vec![header.iter().map(|cell| paint(BOLD, cell)).collect()];
    rows.extend(below.iter().map_while(|line| cells(line)));
    let (mut underline, mut right) = (Vec::new(), Vec::new());
    for (column, cell) in rule.iter().enumerate() {
        let widest = rows.iter().filter_map(|row| Some(width(row.get(column)?))).max();
        underline.push(paint(DIM, "-".repeat(widest.unwrap_or(0))));
        right.extend((cell.ends_with(':') && !cell.starts_with(':')).then_some(column));
    }
    rows.insert(1, underline);
    let text = table::render(&rows, &right).lines().map(|line| format!("    {line}\n")).collect();
    Some((text, rows.len()))
}

/// `None` for a line with no `|`. As on GitHub, only `\|` is a bar within a cell.
fn cells(line: &str) -> Option<Vec<String>> {
    let line = line.contains('|').then(|| line.trim())?;
    let mut cells: Vec<String> = Vec::new();
    for piece in line.strip_prefix('|').unwrap_or(line).split('|') {
        match cells.last_mut().filter(|cell| cell.ends_with('\\')) {
            Some(cell) => cell.replace_range(cell.len() - 1.., &format!("|{piece}")),
            None => cells.push(piece.to_owned()),
        }
    }
    cells.pop_if(|last| last.is_empty());
    cells.iter_mut().for_each(|cell| *cell = cell.trim().to_owned());
    (!cells.is_empty()).then_some(cells)
}

#[cfg(test)]
mod tests {
    fn plain(markdown: &str) -> String {
        anstream::adapter::strip_str(&super::render(markdown)).to_string()
    }

    #[test]
    fn a_table_is_aligned_by_the_width_of_its_cells() {
        let table = "| 명령 | N |\n|:-:|--:|\n| `a \\| b` | 5 |\n|| 100 | more |\nx | 7\n\nafter";
        let aligned = [
            "    명령       N",
            "    -------  ---",
            "    `a | b`    5",
            "             100  more",
            "    x          7",
            "",
            "after",
        ];
        assert_eq!(Vec::from_iter(plain(table).lines()), aligned);
    }

    #[test]
    fn bars_that_are_no_table_stay_as_they_are() {
        for text in ["|S| is even\n---\n", "a | b\nc | d\n", "| a | b |\n|---|\n", "|\n|\n"] {
            assert_eq!(plain(text), text);
        }
        assert_eq!(plain("```\n|a|\n|-|\n```"), "    |a|\n    |-|\n");
    }
}
