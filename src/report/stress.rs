//! `stress`: what the search found.

use serde::Serialize;

use super::failure::Block;
use super::style::{self, paint, GREEN, YELLOW};
use super::text::{command, milliseconds, visible};
use super::Console;
use crate::model::units::counted;
use crate::model::{Finding, Stressed, Verdict};

pub fn show(console: &mut Console, result: &Stressed) {
    #[derive(Serialize)]
    struct Document<'a> {
        #[serde(flatten)]
        search: &'a Stressed,
        #[serde(flatten)]
        finding: Option<&'a Finding>,
        #[serde(flatten)]
        fault: Option<serde_json::Value>,
    }
    let [finding, fault] =
        [true, false].map(|found| result.finding.as_ref().filter(|_| result.found == found));
    let fault = fault.map(|own| serde_json::json!({"error": format!("ERROR: {}", own.message), "error_input": own.input}));
    console.document(&Document { search: result, finding, fault });
    let Stressed { seed, trials, .. } = *result;
    let subject = format!("{}  {}", visible(&result.problem), visible(&result.path));
    let Some(finding) = &result.finding else {
        let word = if result.interrupted {
            paint(YELLOW.bold(), "INTERRUPTED:")
        } else {
            paint(GREEN.bold(), "ok:")
        };
        let rate = trials as f64 * 1000.0 / result.wall_ms.max(1.0);
        let discarded = match result.discarded {
            0 => String::new(),
            count => format!(", of which {count} were discarded as invalid or too large"),
        };
        let (trials, time) = (counted(trials, "trial"), milliseconds(result.wall_ms));
        return console.print(&format!("{word} {subject}  no failure in {trials}{discarded} ({time}, {rate:.0} trials/s, seed {seed})\n"));
    };
    let verdict = finding.verdict.unwrap_or(Verdict::Error);
    let mut block = Block::new(console.columns);
    block.message(&finding.message);
    block.evidence(verdict, &finding.evidence, Some(finding.input.len() as u64));
    block.prose("search", &finding.shrink_summary);
    let keep = [&result.again[..], &["--save".to_owned(), "NAME".to_owned()]].concat();
    match &finding.saved {
        Some(folder) => block.field("saved as", [visible(folder)]),
        None if result.found => block.field("to keep", [command(&keep)]),
        None => block.field("again", [command(&result.again)]),
    }
    let verdict = paint(style::of_verdict(verdict, false), format!("{verdict:5}"));
    console.print(&format!("{verdict} {subject}  trial {trials}, seed {seed}\n{}", block.finish()));
}
