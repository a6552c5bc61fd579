//! A solution's own line in a run: its verdict, its names, what it used, and on which cases.

use super::style::{self, paint, DIM};
use super::text::{clip_start, megabytes, milliseconds, pad, visible, width};
use super::{basis, score};
use crate::layout::Top;
use crate::model::units::counted;
use crate::model::{CaseOutcome, Outcome, Verdict};

const WIDEST_NAME: usize = 52;

/// The widths are known beforehand, so that lines agree though each is printed alone.
#[derive(Default)]
pub struct Headings {
    id_width: usize,
    name_width: usize,
}

impl Headings {
    /// `solutions` holds each one's problem and path.
    pub fn fitting(solutions: &[(&str, &str)]) -> Self {
        solutions.iter().fold(Self::default(), |widest, (id, path)| Self {
            id_width: widest.id_width.max(width(&visible(id))),
            name_width: widest.name_width.max(width(&name(id, path))),
        })
    }

    pub fn line(&self, outcome: &Outcome) -> String {
        let verdict =
            paint(style::of_verdict(outcome.verdict, outcome.ok), format!("{:5}", outcome.verdict));
        let id = pad(&visible(&outcome.problem), self.id_width);
        let name = pad(&name(&outcome.problem, &outcome.path), self.name_width);
        // A failure's line is printed before its score is known.
        let score = score::total(outcome).filter(|_| outcome.ok).map(|total| total + "  ");
        let (figures, detail) = (figures(outcome), score.unwrap_or_default() + &detail(outcome));
        format!("{verdict} {id}  {name} {figures:18}  {detail}").trim_end().to_owned() + "\n"
    }
}

/// The file's name for a workspace's solution, and otherwise its path.
pub fn name(id: &str, path: &str) -> String {
    let own = path.strip_prefix(&format!("{}/{id}/", Top::Solutions));
    // The end tells files apart, and a failure's `again` line has the whole path.
    clip_start(&visible(own.unwrap_or(path)), WIDEST_NAME)
}

/// The time and the memory of the deciding case, or else the most of any case.
fn figures(outcome: &Outcome) -> String {
    let (time, memory) = match outcome.deciding() {
        Some(case) => (case.cpu_ms, case.memory_kib),
        None => (outcome.slowest_ms(), outcome.peak_kib()),
    };
    match memory {
        0 => String::new(),
        _ => format!("{:>8} {:>9}", milliseconds(time), megabytes(memory)),
    }
}

fn detail(outcome: &Outcome) -> String {
    let lacks_checker = outcome.basis.iter().any(|basis| basis.checker_not_run.is_some());
    match outcome.deciding() {
        Some(case) if outcome.is_skipped() && lacks_checker => {
            paint(DIM, format!("no checker for case {}", visible(&case.name)))
        }
        _ if outcome.is_skipped() => paint(DIM, "no toolchain"),
        Some(case) if outcome.ok && outcome.message.is_none() => {
            paint(DIM, format!("as declared, on {}", visible(&case.name)))
        }
        Some(case) => format!("case {}", visible(&case.name)),
        None if outcome.ok && outcome.verdict == Verdict::Ce => paint(DIM, "as declared"),
        None if outcome.cases.is_empty() => String::new(),
        None => paint(DIM, cases_passed(outcome)),
    }
}

/// "12 cases, 3 reused", and where they or their answers came from.
fn cases_passed(outcome: &Outcome) -> String {
    let those = |test: fn(&CaseOutcome) -> bool, what: &str| match outcome
        .cases
        .iter()
        .filter(|case| test(case))
        .count()
    {
        0 => String::new(),
        count => format!(", {count} {what}"),
    };
    let origin = match &outcome.basis {
        Some(basis) => format!(": {}", basis::counts(basis)),
        None => those(|case| case.answer_from_reference, "answered by the reference"),
    };
    counted(outcome.cases.len(), "case") + &those(|case| case.reused, "reused") + &origin
}
