//! Shows a run as it goes: a line for each solution, failures in full, and a summary.

use std::collections::HashSet;

use super::heading::{self, Headings};
use super::style::{self, paint, BOLD, YELLOW};
use super::text::{megabytes, milliseconds, visible};
use super::{
    basis, failure, json, marks, progress, score, summary, table, Console, Format, Verbosity,
};
use crate::model::class::Class;
use crate::model::{CaseOutcome, Event, Outcome, Report, Verdict};

pub struct RunReporter<'a> {
    console: &'a mut Console,
    headings: Headings,
    /// There are too many solutions for a screen, and the bar shows that all is going on.
    only_failures: bool,
    /// A declared failure is shown in full, since this one case is what the user asked to see.
    pub show_declared: bool,
    /// The solutions that get a cell in a class's table, in place of a line.
    in_table: HashSet<String>,
    failures: usize,
    /// The last thing printed is the opening of the next solution to be judged.
    is_open: bool,
}

impl<'a> RunReporter<'a> {
    /// `solutions` holds each one's problem and path.
    pub fn new<'s>(
        console: &'a mut Console,
        solutions: impl Iterator<Item = (&'s str, &'s str)>,
    ) -> Self {
        let solutions: Vec<_> = solutions.collect();
        let only_failures = match console.verbosity {
            Verbosity::Quiet => true,
            Verbosity::Normal => {
                console.is_live && solutions.len() > console.rows && console.is_read_at_terminal()
            }
            Verbosity::Verbose => false,
        };
        Self {
            console,
            headings: Headings::fitting(&solutions),
            only_failures,
            show_declared: false,
            in_table: HashSet::new(),
            failures: 0,
            is_open: false,
        }
    }

    pub fn leave_to_table(&mut self, class: Option<&Class>) {
        if self.console.verbosity != Verbosity::Verbose {
            self.in_table = class.into_iter().flat_map(Class::files).cloned().collect();
        }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Progress(progress) => self.console.progress(|| match self.failures {
                0 => progress::line(progress),
                failures => format!("{}  {failures} failed", progress::line(progress)),
            }),
            // It would stand under another solution's verdict, in place of the details.
            Event::Refused { .. } if self.is_open => {}
            Event::Notice(_) | Event::Refused { .. } => self.console.event(event),
            _ if self.console.format == Format::Json => {}
            Event::Retried { path, case } => self.retried(path, case),
            Event::Failing(outcome) if self.in_table.contains(&outcome.path) => {}
            Event::Failing(outcome) => self.failing(outcome),
            Event::Judged(outcome) => self.outcome(outcome),
            Event::Diagnosed(outcome) => self.diagnosed(outcome),
        }
    }

    /// The verdict is final, but more may yet be found, so the details are only previewed.
    fn failing(&mut self, outcome: &Outcome) {
        if !std::mem::replace(&mut self.is_open, true) {
            self.console.print(&self.opening(outcome));
        }
        self.console.preview(&failure::details(outcome, self.console.block()));
    }

    fn diagnosed(&mut self, outcome: &Outcome) {
        let mut block = self.console.block();
        block.diagnosis("", outcome.diagnosis(), &outcome.warnings);
        self.console.print(&format!(
            "\n{} {}  {}  {} on {}\n{}",
            paint(BOLD, "why  "),
            visible(&outcome.problem),
            heading::name(&outcome.problem, &outcome.path),
            outcome.verdict,
            visible(outcome.deciding_case.as_deref().unwrap_or_default()),
            block.finish()
        ));
    }

    fn retried(&mut self, path: &str, case: &CaseOutcome) {
        let style = style::of_verdict(case.verdict, case.verdict == Verdict::Ac);
        let mut block = self.console.block();
        block.message(&case.message);
        let heading = format!(
            "{} {} on {}, which failed last time",
            paint(style, format!("{:5}", case.verdict)),
            visible(path),
            visible(&case.name)
        );
        self.console.print(&format!("{heading}\n{}", block.finish()));
        self.is_open = false;
    }

    pub fn outcome(&mut self, outcome: &Outcome) {
        self.failures += usize::from(!outcome.ok);
        // An error is the teacher's to mend.
        if self.in_table.contains(&outcome.path) && !outcome.has_error() {
            return;
        }
        let near = outcome
            .cases
            .iter()
            .filter(|case| case.near_limit)
            .max_by(|a, b| a.cpu_ms.total_cmp(&b.cpu_ms));
        let is_plain = near.is_none() && outcome.language_note.is_none();
        if outcome.ok && self.only_failures && is_plain && !basis::is_weakened(outcome) {
            return;
        }
        let verbose = self.console.verbosity == Verbosity::Verbose;
        let was_opened = std::mem::take(&mut self.is_open);
        let mut text = if was_opened { String::new() } else { self.opening(outcome) };
        if self.shows_failure(outcome) {
            text += &failure::details(outcome, self.console.block());
        }
        let is_undecided = outcome.score.is_none() && !outcome.expectation.is_declared_wrong();
        if self.shows_failure(outcome) || is_undecided {
            text += &score::render(outcome, self.console.block());
        }
        if verbose {
            text += &case_table(outcome, self.console);
        }
        if !(outcome.ok && outcome.expectation.is_declared_wrong()) {
            text += &basis::render(outcome, verbose, self.console.block());
        }
        if let Some(case) = near.filter(|_| outcome.ok) {
            text += &format!(
                "    {} on {}\n",
                paint(YELLOW, format!("near the limit: {}", visible(&case.message))),
                visible(&case.name)
            );
        }
        self.console.print(&text);
    }

    fn shows_failure(&self, outcome: &Outcome) -> bool {
        let is_asked = self.console.verbosity == Verbosity::Verbose || self.show_declared;
        !outcome.is_skipped() && (!outcome.ok || is_asked)
    }

    /// The lines that the deciding case alone gives.
    fn opening(&self, outcome: &Outcome) -> String {
        let mut block = self.console.block();
        block.prose("language", &visible(outcome.language_note.as_deref().unwrap_or_default()));
        let mut text = self.headings.line(outcome) + &block.finish();
        if self.shows_failure(outcome) {
            text += &failure::messages(outcome, self.console.block());
        }
        text
    }

    pub fn finish(self, report: &Report) {
        let Console { columns, rows, verbosity, .. } = *self.console;
        if self.console.format == Format::Human {
            let table = match &report.class {
                Some(class) => marks::render(class),
                None if verbosity == Verbosity::Quiet => String::new(),
                None => summary::table(report, columns, rows),
            };
            self.console.print(&(table + &summary::totals(report)));
        }
        self.console.document(&json::of_run(report));
    }
}

/// A row for each case, with what a pass wrote to standard error under it.
fn case_table(outcome: &Outcome, console: &Console) -> String {
    let row = |case: &CaseOutcome| {
        let verdict =
            paint(style::of_verdict(case.verdict, case.verdict == Verdict::Ac), case.verdict);
        let remark =
            if case.reused { "reused" } else { case.message.lines().next().unwrap_or_default() };
        let figures = [milliseconds(case.cpu_ms), megabytes(case.memory_kib), visible(remark)];
        [format!("    {verdict}"), visible(&case.name)].into_iter().chain(figures).collect()
    };
    let table = table::render(&outcome.cases.iter().map(row).collect::<Vec<_>>(), &[2, 3]);
    let with_stderr = |(row, case): (&str, &CaseOutcome)| {
        let mut block = console.block();
        block.stderr(&case.stderr);
        row.to_owned() + &block.finish()
    };
    table.split_inclusive('\n').zip(&outcome.cases).map(with_stderr).collect()
}
