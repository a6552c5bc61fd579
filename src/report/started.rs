//! What `init`, `new` and `completions` made, and what to do next.

use serde_json::json;

use super::block::Block;
use super::style::{paint, GREEN};
use super::text::visible;
use super::{Console, Format, Verbosity};
use crate::layout::BUILT_IN_PREFIX;

pub fn workspace(console: &mut Console, root: &str, files: &[String], is_new: bool) {
    console.document(&json!({"ok": true, "root": root, "created": files}));
    let mut block = console.block();
    if is_new {
        let there = if root == "." { String::new() } else { format!("in {root}, ") };
        let advice = "put a solution to a built-in problem at solutions/<id>/<name>.<ext>, then \
            `harness run`; `harness list` shows the ids, and `harness new ID` starts a problem of \
            your own";
        block.prose("next", &(there + advice));
    }
    created(console, files, block);
}

/// A problem has either a `base` that it extends, or a `reference` of its own.
pub fn problem(
    console: &mut Console,
    id: &str,
    files: &[String],
    base: Option<&str>,
    (reference, solution): (Option<&str>, Option<&str>),
) {
    let is_built_in = base.is_some_and(|base| base.starts_with(BUILT_IN_PREFIX));
    console.document(
        &json!({"ok": true, "problem": id, "extends": base, "extends_built_in": is_built_in, "created": files}),
    );
    let mut block = console.block();
    let write = match solution {
        Some(path) => format!("write your solution in {path}"),
        None => format!("put a solution in solutions/{id}/"),
    };
    let advice = match base {
        _ if is_built_in => format!("this extends built-in problem {id}; {write}"),
        Some(base) => format!("this extends {base}; {write}"),
        None => "it adds three numbers for now; edit these files into your problem".to_owned(),
    };
    block.prose("next", &advice);
    // Nothing is written in the solution yet, and only a known template is passed over for that.
    let name = reference.filter(|_| solution.is_some()).and_then(|path| path.rsplit('/').next());
    block.command("to run", &["run", &name.map_or(id.to_owned(), |name| format!("{id}/{name}"))]);
    block.command("to check", &["verify", id]);
    if let Some(path) = reference {
        block.command("to stress", &["stress", path, "--problem", id]);
    }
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
