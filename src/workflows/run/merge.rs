//! Joins the reports of a run's shards.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use crate::check::expect;
use crate::discover::names;
use crate::error::{shown, Error, Result};
use crate::model::class::Class;
use crate::model::{Outcome, Report, ShardLabel};
use crate::sorting::Sorting;

/// The report that the run would have given unsplit.
pub fn merge(mut reports: Vec<(PathBuf, Report)>, strict: bool) -> Result<Report> {
    let labels = check_complete(&reports)?;
    let class = common_class(&reports)?;
    let strict = strict || reports.iter().any(|(_, report)| report.strict);
    let mut merged = Report { strict, ..Report::default() };
    let mut by_position: BTreeMap<usize, Vec<Outcome>> = BTreeMap::new();
    let mut planned = 0;
    for ((_, report), label) in reports.iter_mut().zip(labels) {
        let reached = label.positions.last().map_or(0, |last| last.saturating_add(1));
        planned = planned.max(reached.saturating_add(report.unfinished));
        merged.interrupted |= report.interrupted;
        merged.unfinished += report.unfinished;
        merged.conditions.debug |= report.conditions.debug;
        merged.conditions.time_scale = report.conditions.time_scale;
        merged.wall_ms = merged.wall_ms.max(report.wall_ms);
        merged.notices.append(&mut report.notices);
        merged.passed_over.append(&mut report.passed_over);
        for (outcome, position) in report.solutions.drain(..).zip(label.positions) {
            by_position.entry(position).or_default().push(outcome);
        }
    }
    merged.notices = names::sorted(merged.notices);
    merged.passed_over.sort();
    merged.passed_over.dedup();
    merged.solutions = by_position.into_values().filter_map(|parts| join(parts, strict)).collect();
    // Past the failure that stopped a shard under `--fail-fast`, a solution may lack some cases.
    if merged.unfinished > 0 && !merged.interrupted {
        if let Some(failure) = merged.solutions.iter().position(|outcome| !outcome.ok) {
            merged.solutions.truncate(failure + 1);
            merged.unfinished = planned.saturating_sub(failure + 1).max(1);
        }
    }
    merged.class = class.map(|class| class.marked(&merged));
    Ok(merged)
}

/// The plan does not show a student who handed in nothing, so the classes are compared too.
fn common_class(reports: &[(PathBuf, Report)]) -> Result<Option<Class>> {
    let Some(((first_path, first), others)) = reports.split_first() else { return Ok(None) };
    let mut class = first.class.clone();
    for (path, report) in others {
        match (&mut class, &report.class) {
            (None, None) => {}
            (Some(class), Some(own)) if class.is_same(own) => class.kept_apart &= own.kept_apart,
            _ => {
                let cause = format!("this shard is of another class than {}", shown(first_path));
                return Err(Error::in_file(path, cause)
                    .help("give every shard the same students' folders, and --class"));
            }
        }
    }
    Ok(class)
}

fn join(mut parts: Vec<Outcome>, strict: bool) -> Option<Outcome> {
    // One that did not build on some machine has not passed all of its cases.
    let unrun = parts.iter().enumerate().filter(|(_, part)| part.cases.is_empty());
    let unrun = unrun.min_by_key(|(_, part)| part.is_skipped()).map(|(at, _)| at);
    let has_failure = parts.iter().any(|part| !part.cases.is_empty() && !part.ok);
    let mut outcome = match unrun.filter(|&at| !(parts[at].is_skipped() && has_failure)) {
        Some(at) => parts.swap_remove(at),
        None if parts.len() == 1 => parts.pop()?,
        None => {
            let mut whole = parts.pop()?;
            for part in parts {
                whole.cases.extend(part.cases);
                if whole.warnings.is_empty() {
                    whole.warnings = part.warnings;
                }
            }
            whole.cases.order_by(|a, b| {
                a.input_bytes.cmp(&b.input_bytes).then(names::natural(&a.name, &b.name))
            });
            expect::decide(&mut whole, false, strict);
            // Each shard diagnosed the first failure among its own cases.
            for case in &mut whole.cases {
                case.diagnosis.take_if(|_| whole.deciding_case.as_ref() != Some(&case.name));
            }
            whole
        }
    };
    outcome.ok &= !(strict && outcome.is_skipped());
    Some(outcome)
}

fn check_complete(reports: &[(PathBuf, Report)]) -> Result<Vec<ShardLabel>> {
    let label_of =
        |(path, report): &(PathBuf, Report)| match &report.shard {
            Some(label)
                if label.positions.len() == report.solutions.len()
                    && (1..=label.count).contains(&label.index) =>
            {
                Ok(label.clone())
            }
            Some(_) => Err(Error::in_file(path, "this shard's report is damaged")),
            None if reports.len() == 1 => Ok(ShardLabel {
                index: 1,
                count: 1,
                plan: String::new(),
                positions: (0..report.solutions.len()).collect(),
            }),
            None => Err(Error::in_file(path, "this is not a shard's report")
                .help("make it with --shard I/N")),
        };
    let labels: Vec<ShardLabel> = reports.iter().map(label_of).collect::<Result<_>>()?;
    let mut seen = HashMap::new();
    for ((path, _), label) in reports.iter().zip(&labels) {
        if (&label.plan, label.count) != (&labels[0].plan, labels[0].count) {
            let cause = format!("this shard is from another run than {}", shown(&reports[0].0));
            return Err(
                Error::in_file(path, cause).help("give every shard the same files, options and N")
            );
        }
        if let Some(twin) = seen.insert(label.index, path) {
            let cause = format!(
                "shard {}/{} is repeated: {} has it too",
                label.index,
                label.count,
                shown(twin)
            );
            return Err(Error::in_file(path, cause));
        }
    }
    let count = labels.first().map_or(1, |label| label.count);
    match (1..=count).find(|index| !seen.contains_key(index)) {
        Some(index) => Err(Error::setup(format!("shard {index}/{count} is missing"))
            .help("give the report of every shard")),
        None => Ok(labels),
    }
}
