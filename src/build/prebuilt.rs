//! An executable is run as it is, from where it lies.

use std::path::{Path, PathBuf};

use super::toolchain;
use crate::digest::Digest;
use crate::model::{Data, Halt, Program, Source};
use crate::process::SEARCH_PATH;

pub fn program(source: &Source) -> Result<Program, Halt> {
    let start = Data::Raw(source.path.clone()).start(256)?;
    let mut readable = vec![source.path.clone()];
    if let Some(script) = String::from_utf8_lossy(&start).strip_prefix("#!") {
        let line = script.split('\n').next().unwrap_or_default();
        if line.ends_with('\r') {
            let cause = "the `#!` line ends in CRLF, so it cannot be run; save the file with LF";
            return Err(Halt::Rejected(format!("{}: {cause}", source.shown)));
        }
        readable.extend(toolchain::installation(&interpreter(line)?));
    }
    Ok(Program {
        source: source.clone(),
        run: vec![source.path.clone().into()],
        placeholders: Vec::new(),
        readable,
        aliases: Vec::new(),
        digest: Digest::of_file(&source.path)?,
    })
}

/// The program that a `#!` line leads to, in a solution's environment.
fn interpreter(line: &str) -> Result<PathBuf, Halt> {
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    let named = words.find(|word| !word.starts_with('-') && !word.contains('='));
    let name = named.filter(|_| Path::new(first).ends_with("env")).unwrap_or(first);
    which::which_in(name, Some(SEARCH_PATH), "/").map_err(|_| {
        Halt::Missing(format!(
            "`{name}` was not found in {SEARCH_PATH}: install it, or correct the `#!` line"
        ))
    })
}
