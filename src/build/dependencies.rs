//! Reads the list that a compiler writes of what it read, in the form of a Makefile.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

pub struct Dependencies {
    pub files: BTreeSet<PathBuf>,
    /// Those that the source itself asked for, as with Rust's `env!`.
    pub variables: Vec<String>,
}

impl Dependencies {
    pub fn parse(rules: &[u8]) -> Self {
        let mut words = make_words(rules);
        let target = words.iter().position(|word| word.ends_with(b":"));
        words.drain(..target.map_or(0, |at| at + 1));
        let text = String::from_utf8_lossy(rules);
        let variables =
            text.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split('=').next());
        Self {
            files: words.into_iter().map(|word| OsString::from_vec(word).into()).collect(),
            variables: variables.map(str::to_owned).collect(),
        }
    }
}

/// The words of the first rule, unescaped.
fn make_words(rules: &[u8]) -> Vec<Vec<u8>> {
    let mut words = Vec::new();
    let mut word = Vec::new();
    let mut bytes = rules.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        match (byte, bytes.peek()) {
            (b'\\', Some(b' ' | b'#' | b'\t')) | (b'$', Some(b'$')) => word.extend(bytes.next()),
            (b'\\', Some(b'\n')) => drop(bytes.next()),
            (b'\n', _) => break,
            (b' ', _) => words.push(std::mem::take(&mut word)),
            _ => word.push(byte),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}
