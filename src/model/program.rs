//! A source that is ready to run.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use super::Source;
use crate::digest::Digest;

#[derive(Debug)]
pub struct Program {
    pub source: Source,
    /// The language's `run` command with its first word resolved, and its placeholders unfilled.
    pub run: Vec<OsString>,
    /// The placeholders that the build decided.
    pub placeholders: Vec<(&'static str, OsString)>,
    /// The files and folders that it needs in order to run.
    pub readable: Vec<PathBuf>,
    /// What its compiler and runtime call the source, longest first.
    pub aliases: Vec<String>,
    /// Changes whenever the program's behaviour might.
    pub digest: Digest,
}

impl Program {
    /// A compiler's or runtime's message, with the user's own file name in it.
    pub fn under_own_name(&self, message: &str) -> String {
        self.source.under_own_name(message, &self.aliases)
    }
}

impl Source {
    pub fn under_own_name(&self, message: &str, aliases: &[String]) -> String {
        // By way of a marker, since the user's name may itself hold an alias.
        const MARKER: &str = "\u{fdd0}";
        let marked =
            aliases.iter().fold(message.to_owned(), |text, alias| text.replace(alias, MARKER));
        marked.replace(MARKER, &self.shown)
    }
}

/// Replaces each `{name}` that `values` knows. Other braces, and those in values, stay as they are.
pub fn fill(template: &OsStr, values: &[(&str, OsString)]) -> OsString {
    let Some(mut rest) = template.to_str() else { return template.to_owned() };
    let mut filled = OsString::new();
    while let Some((before, after)) = rest.split_once('{') {
        filled.push(before);
        let known = after.split_once('}').and_then(|(name, tail)| {
            values.iter().find(|(key, _)| *key == name).map(|(_, value)| (value.as_os_str(), tail))
        });
        let (text, tail) = known.unwrap_or(("{".as_ref(), after));
        filled.push(text);
        rest = tail;
    }
    filled.push(rest);
    filled
}
