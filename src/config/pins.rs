//! `[sources.NAME]` in `harness.toml`, and what a source may be called.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use crate::error::{Error, Result};
use crate::layout::BUILT_IN_PREFIX;
use crate::model::Credit;
use crate::sorting::Sorting;

const LONGEST_NAME: usize = 64;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `git` and `rev`")]
pub struct PinKeys {
    git: Spanned<String>,
    rev: Spanned<String>,
}

/// In the file's order.
pub fn read(
    pins: BTreeMap<Spanned<String>, PinKeys>,
    root: &Path,
    document: &Document,
) -> Result<Vec<Credit>> {
    let mut pins = Vec::from_iter(pins);
    pins.order_by_key(|(name, _)| name.span().start);
    let mut read = Vec::new();
    for (name, PinKeys { git, rev }) in pins {
        check_name(name.get_ref()).map_err(|error| document.blame(name.span(), error))?;
        check_address(git.get_ref()).map_err(|error| document.blame(git.span(), error))?;
        let commit = rev.get_ref().to_ascii_lowercase();
        if !is_commit(&commit) {
            // A branch or a tag can move, and no server is asked for part of a commit's id.
            let error = document.error(rev.span(), "this is not the whole id of a commit");
            return Err(error.help("write all 40 digits, as `harness source list` gives them"));
        }
        let address = match git.into_inner() {
            url if is_url(&url) => url,
            path => root.join(path).display().to_string(),
        };
        read.push(Credit { name: name.into_inner(), address, commit: Some(commit) });
    }
    Ok(read)
}

/// A name is part of a folder's name, and stands before the `/` in `extends`.
pub fn check_name(name: &str) -> Result<()> {
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || ".-_".contains(c))
        && name.len() <= LONGEST_NAME;
    let help = match is_plain {
        true if format!("{name}/") != BUILT_IN_PREFIX => return Ok(()),
        true => "`extends` calls the built-in problems so; choose another",
        false => "use up to 64 letters, digits, dots and hyphens; the address comes after the name",
    };
    Err(Error::setup(format!("`{name}` cannot be a source's name")).help(help))
}

pub fn check_address(address: &str) -> Result<()> {
    // In `ext::COMMAND`, what follows is a program to run.
    let names_helper = address.split('/').next().is_some_and(|start| start.contains("::"));
    if address.is_empty()
        || address.starts_with('-')
        || address.contains(char::is_control)
        || (names_helper && !address.contains('['))
    {
        return Err(Error::setup(format!("`{address}` cannot be a source's address"))
            .help("give a git URL, such as https://example.org/set.git, or a folder's path"));
    }
    Ok(())
}

/// As git tells one from a path: `https://host/path` and `host:path` have a colon before any slash.
pub fn is_url(address: &str) -> bool {
    address.split('/').next().is_some_and(|start| start.contains(':'))
}

pub fn is_commit(text: &str) -> bool {
    [40, 64].contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
