//! File names: which to pass over, and how to order the rest.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::draft;
use crate::error::{Error, InFile, Result};
use crate::sorting::Sorting;

/// Why what `Listing` sets aside is not used.
pub const SET_ASIDE: &str = "its name is hidden or a backup's; rename it to use it";

pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    /// Links are followed.
    pub is_folder: bool,
    /// Links are not followed.
    pub is_regular: bool,
    pub is_link: bool,
}

/// What a folder holds, in no order.
#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    /// Clutter by its name, which may yet be the user's own work.
    pub set_aside: Vec<Entry>,
}

impl Listing {
    /// A folder that does not exist is empty.
    pub fn of(folder: &Path) -> Result<Self> {
        let mut listing = Self::default();
        let entries = match folder.read_dir() {
            Ok(entries) => entries,
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(Error::in_file(folder, error));
            }
            Err(_) => return Ok(listing),
        };
        for entry in entries {
            let entry = entry.in_file(folder)?;
            let (name, path) = (composed(&entry.file_name()), entry.path());
            if draft::is_draft(&name) {
                draft::remove_if_abandoned(&path);
                continue;
            }
            let kind = entry.file_type().in_file(&path)?;
            let is_folder = kind.is_dir() || (kind.is_symlink() && path.is_dir());
            let entry = Entry {
                name,
                path,
                is_folder,
                is_regular: kind.is_file(),
                is_link: kind.is_symlink(),
            };
            if !is_clutter(&entry.name) {
                listing.entries.push(entry);
            } else if !is_litter(&entry.name, is_folder) {
                listing.set_aside.push(entry);
            }
        }
        Ok(listing)
    }
}

/// What a folder holds, less clutter, in no order.
pub fn list(folder: &Path) -> Result<Vec<Entry>> {
    Listing::of(folder).map(|listing| listing.entries)
}

/// The files at or under `path`, less litter. A link counts as a file, and is not followed.
pub fn files_under(path: &Path) -> impl Iterator<Item = PathBuf> {
    let walk = WalkDir::new(path).follow_root_links(false).into_iter();
    walk.filter_entry(|own| {
        !is_litter(&own.file_name().to_string_lossy(), own.file_type().is_dir())
    })
    .flatten()
    .filter(|entry| !entry.file_type().is_dir())
    .map(walkdir::DirEntry::into_path)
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
    name.starts_with('.') || is_litter(name, false) || is_litter(name, true)
}

/// Whether the file at this relative path is clutter, or lies where no solution is looked for.
pub fn is_cluttered(path: &Path) -> bool {
    let mut parts = path.iter().rev().map(OsStr::to_string_lossy);
    parts.next().is_some_and(|file| is_clutter(&file))
        || parts.any(|folder| folder.starts_with('.') || is_litter(&folder, true))
}

/// The clutter that only programs make, which is never worth a word. An editor makes no folder,
/// so `2024~` and `old.bak` are the user's own when they are folders.
pub fn is_litter(name: &str, is_folder: bool) -> bool {
    const FOLDERS: [&str; 6] = [".git", ".hg", ".svn", ".harness", "__MACOSX", "__pycache__"];
    if is_folder {
        return FOLDERS.contains(&name) || name.ends_with(".dSYM") || draft::is_draft(name);
    }
    ["._", ".#"].iter().any(|start| name.starts_with(start))
        || (name.starts_with('#') && name.ends_with('#'))
        || ["~", ".bak", ".orig", ".swp"].iter().any(|end| name.ends_with(end))
        || [".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Folders that hold other people's code, or build output.
pub fn is_foreign(name: &str) -> bool {
    ["node_modules", "target", "venv", ".venv", "CMakeFiles"].contains(&name)
}

pub fn is_id(name: &str) -> bool {
    !name.is_empty() && !name.starts_with(['_', '.']) && !name.contains(['/', '\0'])
}

pub fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.order_by(|a, b| natural(a, b));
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
