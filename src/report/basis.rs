//! What a verdict on a screened problem rests on, in words.

use super::block::Block;
use super::style::{paint, DIM, YELLOW};
use super::text::{message_lines, visible};
use crate::model::units::counted;
use crate::model::{Basis, LeftOut, Omission, Outcome, Report};
use crate::sorting::Sorting;

/// How many reasons, lines of one reason, and problems are given unless all are asked for.
const REASONS: usize = 3;
const REASON_LINES: usize = 4;
const NAMED_PROBLEMS: usize = 8;
const ONLY_SAMPLES: &str = "ONLY SAMPLES: nothing else was judged, so this AC says little";

/// "1 sample, 3 stored, 80 generated; 20 repeats left out".
pub fn counts(basis: &Basis) -> String {
    let kinds = [
        (basis.samples, counted(basis.samples, "sample")),
        (basis.stored, format!("{} stored", basis.stored)),
        (basis.generated, format!("{} generated", basis.generated)),
    ];
    let present: Vec<_> = kinds.into_iter().filter(|own| own.0 > 0).map(|own| own.1).collect();
    let repeats = basis.left_out.iter().find(|group| group.kind == Omission::Repeated);
    let repeats = repeats.map(|own| format!("; {} left out", counted(own.cases.len(), "repeat")));
    present.join(", ") + &repeats.unwrap_or_default()
}

/// Whether it should be shown even where passes are not.
pub fn is_weakened(outcome: &Outcome) -> bool {
    let has_trouble =
        |own: &Basis| own.checker_not_run.is_some() || own.troubles().next().is_some();
    outcome.passed_only_samples() || outcome.basis.iter().any(has_trouble)
}

/// What goes under a solution's line: what was left out and why, and the warning of samples.
pub fn render(outcome: &Outcome, verbose: bool, mut block: Block) -> String {
    let groups = outcome.basis.iter().flat_map(|basis| &basis.left_out);
    let mut groups: Vec<&LeftOut> =
        groups.filter(|group| verbose || group.kind != Omission::Repeated).collect();
    // With no case left, the solution's own message has given the first reason.
    groups.retain(|own| outcome.message.as_ref().is_none_or(|said| !said.ends_with(&own.reason)));
    groups.order_by_key(|group| !group.kind.is_trouble());
    let unshown = groups.split_off(if verbose { groups.len() } else { groups.len().min(REASONS) });
    for group in groups {
        let names = if verbose { group.cases.join(", ") } else { group.named() };
        let lines = message_lines(&group.reason);
        let first = lines.first().map_or("", String::as_str);
        block.prose("left out", &format!("{}: {first}", visible(&names)));
        let most = if verbose { lines.len() } else { REASON_LINES };
        block.field("", lines.iter().take(most).skip(1).map(|line| paint(DIM, line)));
    }
    if !unshown.is_empty() {
        let cases = counted(unshown.iter().map(|own| own.cases.len()).sum::<usize>(), "more case");
        block.prose("left out", &format!("{cases}, for reasons that -v gives"));
    }
    let unchecked = outcome.basis.as_ref().and_then(|basis| basis.checker_not_run.as_ref());
    // A skipped solution's own message has said it.
    if let Some(cause) = unchecked.filter(|_| !outcome.is_skipped()) {
        block.prose(
            "checker",
            &format!("not run, so outputs were compared with the answers: {cause}"),
        );
    }
    if outcome.passed_only_samples() {
        block.field("warning", [paint(YELLOW.bold(), ONLY_SAMPLES)]);
    }
    block.finish()
}

/// For the end of a report: the problems whose `AC` rests on samples alone.
pub fn only_samples(report: &Report) -> Option<String> {
    let weak = report.solutions.iter().filter(|outcome| outcome.passed_only_samples());
    let mut ids: Vec<String> = weak.clone().map(|outcome| visible(&outcome.problem)).collect();
    ids.dedup();
    let unnamed = ids.split_off(ids.len().min(NAMED_PROBLEMS)).len();
    let more = if unnamed > 0 { format!(" and {unnamed} more") } else { String::new() };
    let (solutions, names) = (counted(weak.count(), "solution"), ids.join(", "));
    (!ids.is_empty()).then(|| format!("{solutions} accepted on samples alone: {names}{more}"))
}
