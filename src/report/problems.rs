//! `list` and `show`.

use serde::Serialize;
use serde_json::json;

use super::failure::Block;
use super::style::{paint, BOLD, DIM};
use super::text::{clip, message_lines, visible};
use super::{table, Console, Verbosity};
use crate::model::units::{show_bytes, show_time};
use crate::model::{Origin, Problem};

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    title: Option<&'a str>,
    tags: &'a [String],
    origin: Origin,
    time_limit_ms: f64,
    memory_limit_kib: u64,
    check: String,
    cases: usize,
    solutions: usize,
}

fn listed(problem: &Problem) -> Listed<'_> {
    Listed {
        id: &problem.id,
        title: problem.title.as_deref(),
        tags: &problem.tags,
        origin: problem.origin,
        time_limit_ms: problem.limits.time.as_micros() as f64 / 1000.0,
        memory_limit_kib: problem.limits.memory >> 10,
        check: match (&problem.interactor, &problem.checker) {
            (Some(_), _) => "interactor".to_owned(),
            (_, Some(_)) => "checker".to_owned(),
            _ => format!("{:?}", problem.comparison.mode).to_lowercase(),
        },
        cases: problem.cases.len(),
        solutions: problem.solutions.len(),
    }
}

pub fn list(console: &mut Console, problems: &[Problem]) {
    console.document(
        &json!({"ok": true, "problems": problems.iter().map(listed).collect::<Vec<_>>()}),
    );
    let title_width = console.columns.saturating_sub(58).max(22);
    let mut rows =
        vec![table::heading(&["id", "title", "time", "memory", "cases", "solutions", ""])];
    rows.extend(problems.iter().map(|problem| {
        let solutions = match problem.solutions.len() {
            0 if problem.origin == Origin::BuiltIn => paint(DIM, "built-in"),
            count => count.to_string(),
        };
        vec![
            visible(&problem.id),
            clip(&visible(problem.title.as_deref().unwrap_or_default()), title_width),
            show_time(problem.limits.time),
            show_bytes(problem.limits.memory),
            problem.cases.len().to_string(),
            solutions,
            paint(DIM, visible(problem.tags.first().map_or("", String::as_str))),
        ]
    }));
    console.print(&table::render(&rows, &[2, 3, 4, 5]));
}

#[derive(Serialize)]
pub struct Sample {
    pub name: String,
    pub input: String,
    pub expected: Option<String>,
}

pub fn show(
    console: &mut Console,
    problem: &Problem,
    statement: Option<&str>,
    sample: Option<&Sample>,
) {
    let facts = listed(problem);
    let cases: Vec<_> =
        problem.cases.iter().map(|case| json!({"name": case.name, "note": case.note})).collect();
    console.document(&json!({"ok": true, "problem": facts, "statement": statement, "sample": sample, "cases": cases}));

    let mut text = paint(
        BOLD,
        visible(format!("{}  {}", facts.id, facts.title.unwrap_or_default()).trim_end()),
    );
    let (time, memory) = (show_time(problem.limits.time), show_bytes(problem.limits.memory));
    text += &format!(
        "\ntime {time}, memory {memory}, judged by {}, {}\n",
        facts.check,
        crate::model::units::counted(facts.cases, "case")
    );
    let body = statement.unwrap_or_default();
    // Its own title would repeat the line above.
    let body = body
        .strip_prefix("# ")
        .and_then(|rest| rest.split_once('\n'))
        .filter(|_| facts.title.is_some())
        .map_or(body, |(_, rest)| rest);
    if !body.trim().is_empty() {
        text.push('\n');
        text += &render_markdown(body.trim());
    }
    let has_own_sample =
        body.lines().any(|line| line.starts_with('#') && line.to_lowercase().contains("sample"));
    if let Some(sample) = sample.filter(|_| !has_own_sample) {
        for (heading, data) in
            [("Sample input", Some(&sample.input)), ("Sample output", sample.expected.as_ref())]
        {
            text.extend(data.map(|data| {
                format!(
                    "\n{}",
                    render_markdown(&format!("## {heading}\n```\n{}\n```", data.trim_end()))
                )
            }));
        }
    }
    if console.verbosity == Verbosity::Verbose {
        text += &format!("\n{}\n", paint(BOLD, "Cases"));
        for case in &problem.cases {
            let mut block = Block::new(console.columns);
            block.prose("", case.note.as_deref().unwrap_or_default());
            text += &format!("    {}\n{}", visible(&case.name), block.finish());
        }
    }
    console.print(&text);
}

/// Headings are made bold and fenced blocks indented; the rest reads well as it is.
fn render_markdown(markdown: &str) -> String {
    let mut fenced = false;
    let mut text = String::new();
    for line in message_lines(markdown) {
        if line.starts_with("```") {
            fenced = !fenced;
        } else if fenced {
            text += format!("    {line}").trim_end();
            text.push('\n');
        } else if line.starts_with('#') {
            text += &format!("{}\n", paint(BOLD, line.trim_start_matches(['#', ' '])));
        } else {
            text += &format!("{line}\n");
        }
    }
    text
}
