//! The built-in problems, which the executable carries and unpacks into the cache on demand.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use crate::cache::Cache;
use crate::layout::{Top, SHARED_CODE};

/// Lists the carried files: a top-level folder, a path inside it, and the contents.
pub type Files = fn() -> Vec<(&'static str, &'static Path, &'static [u8])>;

pub struct Catalogue(Vec<(&'static str, &'static Path, &'static [u8])>);

impl Catalogue {
    pub fn new(files: Files) -> Self {
        Self(files())
    }

    pub fn ids(&self) -> BTreeSet<&'static str> {
        let problems = self.0.iter().filter(|(top, ..)| *top == Top::Problems.name());
        let settings =
            problems.filter_map(|(_, path, _)| path.to_str()?.strip_suffix("/problem.toml"));
        // BOJ's ids are numbers; anything else in the folder is not part of the catalogue.
        settings.filter(|id| id.bytes().all(|byte| byte.is_ascii_digit())).collect()
    }

    pub fn problem_file(&self, id: &str, name: &str) -> Option<&'static [u8]> {
        let wanted = Path::new(id).join(name);
        let is_wanted = |top, path: &Path| {
            top == Top::Problems.name() && path.as_os_str() == wanted.as_os_str()
        };
        self.0.iter().find(|(top, path, _)| is_wanted(*top, path)).map(|(.., bytes)| *bytes)
    }

    /// The root of a workspace that holds just this problem.
    pub fn unpack(&self, id: &str, cache: &Cache) -> io::Result<PathBuf> {
        let files: Vec<_> = (self.0.iter())
            .filter(|(_, path, _)| path.starts_with(id) || path.starts_with(SHARED_CODE))
            .map(|&(top, path, bytes)| (Path::new(top).join(path), bytes))
            .collect();
        Ok(cache.store_files(&files)?.1)
    }
}
