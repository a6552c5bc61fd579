//! File names: which to pass over, and how to order the rest.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, InFile, Result};

pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    /// Links are followed.
    pub is_folder: bool,
    /// Links are not followed.
    pub is_regular: bool,
}

/// What a folder holds, less clutter, in no order. A folder that does not exist is empty.
pub fn list(folder: &Path) -> Result<Vec<Entry>> {
    let listing = match folder.read_dir() {
        Ok(listing) => listing,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        Err(error) => return Err(Error::in_file(folder, error)),
    };
    let mut entries = Vec::new();
    for entry in listing {
        let entry = entry.in_file(folder)?;
        let (name, path) = (composed(&entry.file_name()), entry.path());
        if !is_clutter(&name) {
            let kind = entry.file_type().in_file(&path)?;
            let is_folder = kind.is_dir() || (kind.is_symlink() && path.is_dir());
            entries.push(Entry { name, path, is_folder, is_regular: kind.is_file() });
        }
    }
    Ok(entries)
}

/// macOS hands out Hangul split into its letters; people type it composed.
pub fn composed(name: &OsStr) -> String {
    let name = name.to_string_lossy();
    if name.is_ascii() {
        name.into_owned()
    } else {
        name.nfc().collect()
    }
}

/// Hidden files, editors' backups and what archivers and interpreters leave behind.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || (name.starts_with('#') && name.ends_with('#'))
        || ["~", ".bak", ".orig", ".swp", ".dSYM"].iter().any(|end| name.ends_with(end))
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
}

pub fn is_id(name: &str) -> bool {
    !name.is_empty() && !name.starts_with(['_', '.']) && !name.contains(['/', '\0'])
}

pub fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.sort_by(|a, b| natural(a, b));
    names.dedup();
    names
}

/// Orders `case-2` before `case-10`.
pub fn natural(left: &str, right: &str) -> Ordering {
    /// A run of digits by its value, or else one byte.
    fn pieces(text: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|piece| {
            let zeros = piece.iter().take_while(|&&byte| byte == b'0').count();
            let first = if piece[0].is_ascii_digit() { b'0' } else { piece[0] };
            (first, piece.len() - zeros, &piece[zeros..])
        })
    }
    pieces(left).cmp(pieces(right)).then_with(|| left.cmp(right))
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_ordered_by_value() {
        let ordered =
            ["01", "1", "2", "10", "99999999999999999999999", "a", "a-2", "a-10", "a2", "b"];
        let reversed = ordered.iter().rev().map(|name| name.to_string()).collect();
        assert_eq!(super::sorted(reversed), ordered);
    }
}
