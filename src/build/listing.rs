//! What folders hold, read once for a run, since thousands of sources may share one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::memo::Memo;

#[derive(Default)]
pub struct Listings(Memo<PathBuf, Arc<Listing>>);

/// A folder's entries, by the first word of their names in lower case.
pub struct Listing(HashMap<String, Vec<String>>);

impl Listings {
    /// A folder that cannot be read holds nothing.
    pub fn of(&self, folder: &Path) -> Arc<Listing> {
        self.0.get(folder.to_owned(), || {
            let mut names: HashMap<String, Vec<String>> = HashMap::new();
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                let name = entry.file_name().to_string_lossy().into_owned();
                names.entry(first_word(&name)).or_default().push(name);
            }
            Arc::new(Listing(names))
        })
    }
}

impl Listing {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.values().flatten().map(String::as_str)
    }

    /// The names that start with the same word as `name`, in any capitals.
    pub fn starting_like(&self, name: &str) -> &[String] {
        self.0.get(&first_word(name)).map_or(&[], Vec::as_slice)
    }
}

fn first_word(name: &str) -> String {
    words(name).next().unwrap_or_default().to_lowercase()
}

/// The runs of letters, digits and underscores.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// What follows each quote or `<` up to the next, which covers every literal in any language.
pub fn literals(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(['"', '\'', '`', '<', '>']).skip(1);
    pieces.filter(|piece| piece.len() < 1024 && !piece.contains('\n'))
}

/// Whether the path is the system's or a toolchain's, which nobody edits along with a solution.
pub fn is_system(path: &Path) -> bool {
    const FOLDERS: [&str; 14] = [
        "/usr",
        "/lib",
        "/lib64",
        "/bin",
        "/etc",
        "/opt",
        "/dev",
        "/proc",
        "/sys",
        "/nix",
        "/gnu",
        "/Library",
        "/Applications",
        "/System",
    ];
    path.iter().nth(1).is_none() || FOLDERS.iter().any(|folder| path.starts_with(folder))
}
