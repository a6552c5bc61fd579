//! Which problems the user has solved. This is their data, so it lies outside the cache.
//!
//! The file has a line of JSON for each problem, and is only ever appended to. So a killed run, a
//! damaged line or a line of a later version costs none of the others.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::model::ProgressKey;
use crate::text::LARGEST_DOCUMENT;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    #[serde(flatten)]
    key: Option<ProgressKey>,
}

#[derive(Default)]
pub struct Solved {
    pub problems: BTreeSet<ProgressKey>,
    /// The numbers of the lines that cannot be read.
    pub damaged: Vec<usize>,
}

impl Solved {
    fn parse(bytes: &[u8]) -> Self {
        let mut solved = Self::default();
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        for (at, line) in bytes.split(|&byte| byte == b'\n').enumerate() {
            match serde_json::from_slice(line) {
                Ok(Line { version: VERSION, key: Some(key) }) => drop(solved.problems.insert(key)),
                Ok(Line { version, .. }) if version > VERSION => {}
                _ if line.trim_ascii().is_empty() => {}
                _ => solved.damaged.push(at + 1),
            }
        }
        solved
    }
}

/// A file that does not exist is empty.
pub fn read(path: &Path) -> io::Result<Solved> {
    if !is_there(path)? {
        return Ok(Solved::default());
    }
    let file = File::open(path)?;
    let _ = file.lock_shared();
    Ok(Solved::parse(&contents(&file)?))
}

/// Adds those of `problems` that the file lacks.
pub fn record(path: &Path, problems: BTreeSet<ProgressKey>) -> io::Result<()> {
    if !is_there(path)? {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // Where the file system has no locks, the worst is a line that is there twice.
    let _ = file.lock();
    let before = contents(&file)?;
    let known = Solved::parse(&before).problems;
    let mut added = Vec::new();
    for key in problems.into_iter().filter(|key| !known.contains(key)) {
        serde_json::to_writer(&mut added, &Line { version: VERSION, key: Some(key) })?;
        added.push(b'\n');
    }
    // A line that was cut short must not swallow the next.
    if !added.is_empty() && before.last().is_some_and(|&last| last != b'\n') {
        added.insert(0, b'\n');
    }
    file.write_all(&added)
}

/// Refuses a pipe, which would block whoever opens it.
fn is_there(path: &Path) -> io::Result<bool> {
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("not a regular file")),
        Ok(metadata) if metadata.len() > LARGEST_DOCUMENT => {
            Err(io::ErrorKind::FileTooLarge.into())
        }
        found => Ok(found.is_ok()),
    }
}

fn contents(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map(|_| bytes)
}
