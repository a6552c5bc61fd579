//! The files that start a problem.

use std::path::Path;

use super::files::{is_taken, NewFile};
use crate::discover::{names, BUILT_IN_PREFIX};
use crate::error::{Error, Result};

pub const REFERENCE: &str = "reference.rs";
const LONGEST_ID: usize = 200;

/// A small problem that is complete, to be edited into the real one.
pub fn fresh(root: &Path, id: &str, title: &str) -> Result<Vec<NewFile>> {
    require_free(root, id, &["problems", "cases"])?;
    let file = |top: &str, name: &str, text: &str| NewFile {
        path: root.join(top).join(id).join(name),
        text: text.to_owned(),
    };
    let settings = title_key(title) + include_str!("templates/problem.toml");
    let statement = format!("# {title}\n\n{}", include_str!("templates/statement.md"));
    Ok(vec![
        file("problems", "problem.toml", &settings),
        file("problems", "statement.md", &statement),
        file("problems", "input.spec", include_str!("templates/input.spec")),
        file("solutions", REFERENCE, include_str!("templates/reference.rs")),
        file("cases", "sample/input.txt", "100 0 23\n"),
        file("cases", "sample/expected.txt", "123\n"),
    ])
}

/// Builds on the built-in problem of this id. Cases that the workspace has already join its own.
pub fn extension(root: &Path, id: &str, title: Option<&str>) -> Result<Vec<NewFile>> {
    require_free(root, id, &["problems"])?;
    let text = format!(
        "# Keys here replace the built-in problem's, and cases in cases/{id}/ join its own.\n\
         extends = \"{BUILT_IN_PREFIX}{id}\"\n{}",
        title.map(title_key).unwrap_or_default()
    );
    Ok(vec![NewFile { path: root.join("problems").join(id).join("problem.toml"), text }])
}

fn title_key(title: &str) -> String {
    format!("title = {}\n", toml::Value::from(title))
}

fn require_free(root: &Path, id: &str, tops: &[&str]) -> Result<()> {
    // Stricter than discovery: a new id must also be easy to give as an argument.
    let is_awkward = id.starts_with('-')
        || id.trim() != id
        || id.len() > LONGEST_ID
        || id.contains(|c: char| c == '\\' || c.is_control());
    if !names::is_id(id) || names::is_clutter(id) || is_awkward {
        return Err(Error::setup(format!("`{id}` cannot be an id"))
            .help("use a plain folder name that does not start with `_`, `.` or `-`"));
    }
    match tops.iter().map(|top| root.join(top).join(id)).find(|folder| is_taken(folder)) {
        Some(folder) => Err(Error::in_file(&folder, format!("problem {id} already exists"))
            .help("choose another id; nothing was written")),
        None => Ok(()),
    }
}
