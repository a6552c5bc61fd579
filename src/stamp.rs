//! Tells whether files have been written, without reading them.

use std::fs::Metadata;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// Goes by the time of the last change to the inode, which no editor or archiver can set back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    inode: u64,
    bytes: u64,
    changed: (i64, i64),
}

impl Stamp {
    pub fn of(path: impl AsRef<Path>) -> Option<Self> {
        path.as_ref().metadata().ok().as_ref().map(Self::from_metadata)
    }

    pub fn from_metadata(file: &Metadata) -> Self {
        Self { inode: file.ino(), bytes: file.size(), changed: (file.ctime(), file.ctime_nsec()) }
    }

    /// Whether `path` exists, and neither it nor a link on the way to it has changed since this
    /// stamp's file did.
    pub fn is_later_than(self, path: &Path) -> bool {
        let is_older = |file: Metadata| Self::from_metadata(&file).changed < self.changed;
        let mut links = (path.ancestors().filter_map(|part| part.symlink_metadata().ok()))
            .filter(Metadata::is_symlink);
        path.metadata().is_ok_and(is_older) && links.all(is_older)
    }
}

/// Files as they were at one moment. Take it before reading them.
#[derive(Clone, Debug, Default)]
pub struct Stamps(Vec<(PathBuf, Option<Stamp>)>);

impl Stamps {
    pub fn of<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Self {
        let mut stamps = Self::default();
        paths.into_iter().for_each(|path| stamps.add(path, Stamp::of(path)));
        stamps
    }

    pub fn add(&mut self, path: &Path, stamp: Option<Stamp>) {
        self.0.push((path.to_owned(), stamp));
    }

    pub fn are_current(&self) -> bool {
        self.0.iter().all(|(path, stamp)| Stamp::of(path) == *stamp)
    }
}
