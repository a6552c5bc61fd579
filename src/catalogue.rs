//! The built-in problems, which the executable carries and unpacks into the cache on demand.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::cache::Cache;
use crate::layout::{Top, PROBLEM_FILE, SHARED_CODE};

/// Lists the carried files: a top-level folder, a path inside it, and the contents.
pub type Files = fn() -> Vec<(&'static str, &'static Path, &'static [u8])>;

type File = (&'static Path, &'static [u8]);
/// By a problem's id: its files, each with its top-level folder and its path from `<top>/<id>/`.
type Index = HashMap<&'static str, Vec<(&'static str, File)>>;

#[derive(Clone, Copy)]
pub struct Catalogue(pub Files);

impl Catalogue {
    /// In no order.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        self.index().keys().copied().filter(move |id| self.has(id))
    }

    pub fn has(self, id: &str) -> bool {
        // BOJ's ids are numbers; anything else in the folder is not part of the catalogue.
        id.bytes().all(|byte| byte.is_ascii_digit())
            && self.file(Top::Problems, id, PROBLEM_FILE).is_some()
    }

    /// `name` is a path inside the problem's folder under `top`.
    pub fn file(self, top: Top, id: &str, name: &str) -> Option<&'static [u8]> {
        self.in_folder(top, id).find(|(path, _)| path.as_os_str() == name).map(|(_, bytes)| bytes)
    }

    /// Every file in the problem's folder under `top`, with its path from that folder.
    pub fn files(self, top: Top, id: &str) -> Vec<File> {
        self.in_folder(top, id).collect()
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

    fn in_folder(self, top: Top, id: &str) -> impl Iterator<Item = File> {
        let files = self.index().get(id).into_iter().flatten();
        files.filter(move |(own, _)| *own == top.name()).map(|(_, file)| *file)
    }

    /// Made on first use, which a run on a workspace's own problems may never come to.
    fn index(self) -> &'static Index {
        static INDEX: OnceLock<Index> = OnceLock::new();
        INDEX.get_or_init(|| {
            let mut index = Index::new();
            for (top, path, bytes) in self.0() {
                if let Some((id, inside)) = path.to_str().and_then(|path| path.split_once('/')) {
                    index.entry(id).or_default().push((top, (Path::new(inside), bytes)));
                }
            }
            index
        })
    }
}
