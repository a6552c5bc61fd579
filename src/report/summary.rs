//! The table and the totals that end a run, cut to fit the screen.

use std::collections::BTreeMap;

use super::style::{self, paint, BOLD, DIM, GREEN, RED, YELLOW};
use super::text::{clip, megabytes, milliseconds, visible};
use super::{basis, table, Console, Verbosity};
use crate::error::Status;
use crate::model::units::counted;
use crate::model::{Outcome, PassedOver, Report, Tally, Verdict};
use crate::sorting::Sorting;

/// Rows of the screen that are left for the heading, the totals and the prompt.
const OTHER_ROWS: usize = 8;
/// The width of all the columns but the title and the result.
const FIGURES_WIDTH: usize = 52;

impl Console {
    /// A report's notices. Under `-v`, those that name a few files passed over name them all.
    pub fn notices(&mut self, notices: &[String], passed_over: &[PassedOver]) {
        let short = PassedOver::notices(passed_over, false);
        let shown = PassedOver::notices(passed_over, self.verbosity == Verbosity::Verbose);
        for notice in notices {
            self.notice(short.iter().position(|own| own == notice).map_or(notice, |at| &shown[at]));
        }
    }
}

/// One row a problem; where not all fit, those with a failure come first.
pub fn table(report: &Report, columns: usize, rows: usize) -> String {
    let mut problems: Vec<&[Outcome]> =
        report.solutions.chunk_by(|a, b| a.problem == b.problem).collect();
    if problems.len() < 2 {
        return String::new();
    }
    let is_fine = |outcomes: &&[Outcome]| outcomes.iter().all(|outcome| outcome.ok);
    let room = rows.saturating_sub(OTHER_ROWS).max(5);
    if problems.len() > room {
        problems.order_by_key(is_fine);
    }
    let left_out = problems.split_off(problems.len().min(room));
    let text_width = columns.saturating_sub(FIGURES_WIDTH).max(24);
    let mut cells =
        vec![table::heading(&["problem", "", "as expected", "runs", "slowest", "memory", ""])];
    let has_failures = !problems.iter().all(is_fine);
    cells.extend(problems.iter().map(|outcomes| row(outcomes, text_width, has_failures)));
    let mut text = table::render(&cells, &[2, 3, 4, 5]);
    if !left_out.is_empty() {
        let state = match left_out.iter().filter(|outcomes| !is_fine(outcomes)).count() {
            0 => "all as expected".to_owned(),
            failing => format!("{failing} with failures"),
        };
        text += &paint(DIM, format!("… and {}, {state}", counted(left_out.len(), "more problem")));
        text.push('\n');
    }
    format!("\n{text}")
}

fn row(outcomes: &[Outcome], text_width: usize, share_width: bool) -> Vec<String> {
    let tally = Tally::of(outcomes);
    let passed = outcomes.iter().filter(|outcome| outcome.verdict == Verdict::Ac);
    let figure = |text: String| if passed.clone().count() > 0 { text } else { "-".to_owned() };
    let width = if share_width { text_width / 2 } else { text_width };
    let failure = outcomes.iter().find(|outcome| !outcome.ok).map(|outcome| {
        let text = format!("{} {}", outcome.verdict, visible(outcome.file_name()));
        paint(style::of_verdict(outcome.verdict, false), clip(&text, width))
    });
    let colour = match () {
        () if failure.is_some() => RED,
        () if tally.skipped > 0 => YELLOW,
        () => GREEN,
    };
    vec![
        clip(&visible(&outcomes[0].problem), 24),
        clip(&visible(outcomes[0].title.as_deref().unwrap_or_default()), width),
        paint(colour, format!("{}/{}", tally.accepted + tally.caught, outcomes.len())),
        outcomes.iter().map(|outcome| outcome.cases.len()).sum::<usize>().to_string(),
        figure(milliseconds(passed.clone().map(Outcome::slowest_ms).fold(0.0, f64::max))),
        figure(megabytes(passed.clone().map(Outcome::peak_kib).max().unwrap_or(0))),
        failure.unwrap_or_default(),
    ]
}

/// What was skipped and why, then the run's last line.
pub fn totals(report: &Report) -> String {
    let mut text = String::from("\n");
    let mut skips: BTreeMap<&str, usize> = BTreeMap::new();
    for outcome in report.solutions.iter().filter(|outcome| outcome.is_skipped()) {
        *skips.entry(outcome.message.as_deref().unwrap_or_default()).or_default() += 1;
    }
    for (cause, count) in skips {
        text += &format!(
            "{} {}: {}\n",
            paint(YELLOW.bold(), "SKIP"),
            counted(count, "solution"),
            visible(cause)
        );
    }
    // The notice at the start has long scrolled away.
    for file in report.passed_over.iter().filter(|file| file.decides_verdicts()) {
        text += &format!(
            "{} {} was not used, so its problem's verdicts may be wrong; name it in problem.toml\n",
            paint(YELLOW.bold(), "WARNING"),
            visible(&file.path)
        );
    }
    if let Some(warning) = basis::only_samples(report) {
        text += &format!("{} {warning}\n", paint(YELLOW.bold(), "WARNING"));
    }
    let (word, style) = match report.status() {
        Status::Passed => ("ok", GREEN),
        Status::Failed => ("FAILED", RED),
        Status::BadSetup => ("NOTHING JUDGED", RED),
        Status::Fault => ("ERROR", RED),
        Status::Interrupted => ("INTERRUPTED", YELLOW),
    };
    text + &format!(
        "{} {}\n",
        paint(style | BOLD.get_effects(), format!("{word}:")),
        headline(report)
    )
}

/// "3 accepted, 2 wrong as declared; 90 runs in 1.2 s".
pub fn headline(report: &Report) -> String {
    let tally = Tally::of(&report.solutions);
    let counts = [
        (tally.failed, "failed"),
        (tally.errors, "could not be judged"),
        (tally.accepted, "accepted"),
        (tally.caught, "wrong as declared"),
        (tally.skipped, "skipped"),
        (report.unfinished, "not finished"),
    ];
    let counts: Vec<String> = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(n, what)| format!("{n} {what}"))
        .collect();
    let counts = if counts.is_empty() { "no solutions".to_owned() } else { counts.join(", ") };
    let cases = || report.solutions.iter().flat_map(|outcome| &outcome.cases);
    let reused = match cases().filter(|case| case.reused).count() {
        0 => String::new(),
        count => format!(" ({count} reused)"),
    };
    let shard =
        report.shard.as_ref().map(|shard| format!(" on shard {}/{}", shard.index, shard.count));
    let (runs, time) = (counted(cases().count(), "run"), milliseconds(report.wall_ms));
    let conditions = match report.conditions.are_plain() {
        true => String::new(),
        false => format!(", with {}", report.conditions.flags().join(" ")),
    };
    format!("{counts}; {runs}{reused} in {time}{}{conditions}", shard.unwrap_or_default())
}
