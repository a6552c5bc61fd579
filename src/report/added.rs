//! What `case add` made.

use super::failure::Block;
use super::style::{paint, GREEN, PLAIN};
use super::text::{judging, suggestion, visible};
use super::Console;
use crate::model::Excerpt;

pub fn case(
    console: &mut Console,
    id: &str,
    name: &str,
    folder: &str,
    answer: &Excerpt,
    has_solutions: bool,
    root_flag: &[String],
) {
    console.document(&serde_json::json!({"ok": true, "problem": id, "case": name, "path": folder}));
    let mut block = Block::new(console.columns);
    block.excerpt("expected", answer, PLAIN, None);
    let words = [judging(id, has_solutions), vec!["--case", name]].concat();
    block.field("to run", [suggestion(&words, root_flag)]);
    console.print(&format!(
        "{} {}\n{}",
        paint(GREEN.bold(), "added"),
        visible(folder),
        block.finish()
    ));
}
