//! The files that start a workspace.

use std::path::Path;
use std::str::FromStr;

use super::files::{is_taken, NewFile};
use crate::error::{Error, Result};
use crate::layout::WORKSPACE_FILE;

/// The repository variable that a workflow installs the harness from, unless it was given a URL.
pub const SOURCE_VARIABLE: &str = "HARNESS_FROM";
pub const WORKFLOW_FOLDER: &str = ".github/workflows";

/// A URL that `cargo install --git` takes, with nothing in it that a workflow would evaluate.
#[derive(Clone)]
pub struct GitUrl(String);

impl FromStr for GitUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/@%+".contains(c);
        match text.split_once("://") {
            Some((scheme @ ("https" | "http" | "ssh" | "git" | "file"), rest))
                if !rest.is_empty() && rest.chars().all(is_plain) =>
            {
                let user = rest.split('/').next().and_then(|host| host.rsplit_once('@'));
                match user.is_some_and(|(user, _)| scheme != "ssh" || user.contains(':')) {
                    true => Err("a workflow is committed, so leave credentials out of the URL"),
                    false => Ok(Self(text.to_owned())),
                }
            }
            _ => Err("write the URL of a git repository, like https://HOST/OWNER/NAME"),
        }
    }
}

pub fn settings(root: &Path) -> NewFile {
    let text = include_str!("templates/harness.toml").to_owned();
    NewFile { path: root.join(WORKSPACE_FILE), text }
}

/// It goes at the top of the git repository that holds `root`, the only place where GitHub looks.
pub fn workflow(root: &Path, from: Option<&GitUrl>) -> Result<NewFile> {
    let top = root.ancestors().find(|folder| is_taken(&folder.join(".git"))).unwrap_or(root);
    let is_plain = |c: char| c.is_alphanumeric() || " -_./+,@".contains(c);
    let inside = root.strip_prefix(top).ok().and_then(Path::to_str);
    let Some(inside) = inside.filter(|inside| inside.chars().all(is_plain)) else {
        return Err(Error::in_file(root, "a workflow cannot name this folder")
            .help("keep to letters, digits, spaces and - _ . + , @ in its name"));
    };
    let (folder, cache) = match inside {
        "" => (".".to_owned(), ".harness".to_owned()),
        _ => (inside.to_owned(), format!("{inside}/.harness")),
    };
    let source = match from {
        Some(GitUrl(url)) => format!("'{url}'"),
        None => format!("${{{{ vars.{SOURCE_VARIABLE} }}}}"),
    };
    let text = include_str!("templates/workflow.yml")
        .replace("<folder>", &folder)
        .replace("<cache>", &cache)
        .replace("<source>", &source);
    Ok(NewFile { path: top.join(WORKFLOW_FOLDER).join("harness.yml"), text })
}
