//! What `init`, `new` and `completions` made, and what to do next.

use serde_json::json;

use super::failure::Block;
use super::style::{paint, GREEN};
use super::text::{suggestion, visible};
use super::{Console, Format, Verbosity};

pub fn workspace(console: &mut Console, root: &str, files: &[String], is_new: bool) {
    console.document(&json!({"ok": true, "root": root, "created": files}));
    let mut block = Block::new(console.columns);
    if is_new {
        let there = if root == "." { String::new() } else { format!("in {root}, ") };
        let advice = "put a solution to a built-in problem at solutions/<id>/<name>.<ext>, then \
            `harness run`; `harness list` shows the ids, and `harness new ID` starts a problem of \
            your own";
        block.prose("next", &(there + advice));
    }
    created(console, files, block);
}

/// `reference` is `None` for a problem that extends a built-in one.
pub fn problem(
    console: &mut Console,
    id: &str,
    files: &[String],
    reference: Option<&str>,
    root_flag: &[String],
) {
    let extends = reference.is_none();
    console.document(
        &json!({"ok": true, "problem": id, "extends_built_in": extends, "created": files}),
    );
    let line = |words: &[&str]| suggestion(words, root_flag);
    let mut block = Block::new(console.columns);
    let advice = match extends {
        true => format!("this extends built-in problem {id}; put a solution in solutions/{id}/"),
        false => "it adds three numbers for now; edit these files into your problem".to_owned(),
    };
    block.prose("next", &advice);
    block.field("to run", [line(&["run", id])]);
    block.field("to check", [line(&["verify", id])]);
    block.field("to stress", reference.map(|path| line(&["stress", path, "--problem", id])));
    created(console, files, block);
}

pub fn completions(console: &mut Console, shell: &str, script: &str) {
    match console.format {
        Format::Human => console.write_out(script),
        Format::Json => console.document(&json!({"ok": true, "shell": shell, "script": script})),
    }
}

fn created(console: &mut Console, files: &[String], next: Block) {
    let line = |path: &String| format!("{} {}\n", paint(GREEN.bold(), "created"), visible(path));
    let mut text: String = files.iter().map(line).collect();
    if console.verbosity > Verbosity::Quiet {
        text += &next.finish();
    }
    console.print(&text);
}
