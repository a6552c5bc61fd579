//! What `case refresh` changed.

use super::style::{paint, DIM, GREEN, YELLOW};
use super::text::visible;
use super::{table, Console};
use crate::model::units::counted;
use crate::model::{Change, Refreshed};

pub fn show(console: &mut Console, refreshed: &Refreshed) {
    let mut document = serde_json::json!(refreshed);
    document["ok"] = true.into();
    console.document(&document);
    console.print(&table::render(&refreshed.changed.iter().map(row).collect::<Vec<_>>(), &[]));
    let (id, cases) = (visible(&refreshed.problem), counted(refreshed.cases, "case"));
    let summary = match (refreshed.cases, refreshed.changed.len()) {
        (0, _) => format!("problem {id} has no recipes or generated cases that harness made"),
        (_, 0) => format!("{cases} of {id} made again, and nothing changed"),
        (_, changed) => {
            format!("{changed} of {cases} changed; wrote {}", visible(&refreshed.files.join(", ")))
        }
    };
    console.print(&format!("{} {summary}\n", paint(GREEN.bold(), "ok:")));
}

fn row(change: &Change) -> Vec<String> {
    let what = match (change.input, change.answer) {
        (true, true) => "input and answer",
        (true, false) => "input",
        _ => "answer",
    };
    let quote = |answer: &String| visible(&answer.replace('\n', " "));
    let answers = match (&change.old_answer, &change.new_answer) {
        (Some(old), Some(new)) if old != new => format!("{} → {}", quote(old), quote(new)),
        _ => String::new(),
    };
    let backup = change.backup.iter().map(|path| paint(DIM, format!("was {}", visible(path))));
    let start = [paint(YELLOW, "changed"), visible(&change.case), what.to_owned(), answers];
    start.into_iter().chain(backup).collect()
}
