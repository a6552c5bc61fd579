//! The built-in problems, which the executable carries and unpacks into the cache on demand.
//!
//! A problem is found by a binary search, so work on one does not depend on how many there are.

use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry};

use crate::cache::Cache;
use crate::layout::{Top, PROBLEM_FILE, SHARED_CODE};

/// The carried top-level folders, each with its name.
pub type Files = &'static [(&'static str, Dir<'static>)];

#[derive(Clone, Copy)]
pub struct Catalogue(pub Files);

impl Catalogue {
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        let folders = self.top(Top::Problems).into_iter().flat_map(Dir::dirs);
        folders.filter_map(|folder| folder.path().to_str()).filter(move |id| self.has(id))
    }

    pub fn has(self, id: &str) -> bool {
        // BOJ's ids are numbers; anything else in the folder is not part of the catalogue.
        id.bytes().all(|byte| byte.is_ascii_digit())
            && self.file(Top::Problems, id, PROBLEM_FILE).is_some()
    }

    /// `name` is a path inside the problem's folder under `top`.
    pub fn file(self, top: Top, id: &str, name: &str) -> Option<&'static [u8]> {
        let folder = self.folder(top, id)?;
        Some(folder.get_file(folder.path().join(name))?.contents())
    }

    /// Every file in the problem's folder under `top`, with its path from that folder.
    pub fn files(self, top: Top, id: &str) -> Vec<(&'static Path, &'static [u8])> {
        let mut files = Vec::new();
        let mut pending = Vec::from_iter(self.folder(top, id));
        while let Some(folder) = pending.pop() {
            for file in folder.files() {
                files.extend(file.path().strip_prefix(id).map(|path| (path, file.contents())));
            }
            pending.extend(folder.dirs());
        }
        files
    }

    /// The root of a workspace that holds just this problem.
    pub fn unpack(self, id: &str, cache: &Cache) -> io::Result<PathBuf> {
        let mut files = Vec::new();
        for top in Top::ALL {
            for folder in [id, SHARED_CODE] {
                let place = Path::new(top.name()).join(folder);
                let own = self.files(top, folder).into_iter();
                files.extend(own.map(|(path, bytes)| (place.join(path), bytes)));
            }
        }
        Ok(cache.store_files(&files)?.1)
    }

    fn top(self, top: Top) -> Option<&'static Dir<'static>> {
        self.0.iter().find(|(name, _)| *name == top.name()).map(|(_, folder)| folder)
    }

    fn folder(self, top: Top, id: &str) -> Option<&'static Dir<'static>> {
        // `include_dir` sorts a folder's entries by name.
        let entries = self.top(top)?.entries();
        let by_name = |entry: &DirEntry| entry.path().as_os_str().cmp(id.as_ref());
        entries[entries.binary_search_by(by_name).ok()?].as_dir()
    }
}
