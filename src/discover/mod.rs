//! Discover: finds problems, solutions and cases, with nothing to register.

pub mod archive;
mod cases;
mod generated;
pub mod identify;
pub mod names;
mod problem;
pub mod select;
mod sources;

use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::cache::Cache;
use crate::catalogue::{Catalogue, Files};
use crate::config::Config;
use crate::error::{Error, Result};
use crate::layout::{Layout, Top};
pub use cases::LARGEST_INPUT;

/// A workspace's problems together with the built-in ones.
pub struct Workspace<'a> {
    config: &'a Config,
    cache: &'a Cache,
    files: Files,
    catalogue: OnceLock<(Catalogue, BTreeSet<&'static str>)>,
    notices: Mutex<BTreeSet<String>>,
}

impl<'a> Workspace<'a> {
    pub fn new(config: &'a Config, cache: &'a Cache, files: Files) -> Self {
        Self { config, cache, files, catalogue: OnceLock::new(), notices: Mutex::default() }
    }

    /// Every id, the workspace's and the built-in ones, in natural order.
    pub fn ids(&self) -> Result<Vec<String>> {
        let mut ids = self.ids_under(&Top::DEFINING)?;
        ids.extend(self.catalogue().1.iter().map(|&id| id.to_owned()));
        Ok(names::sorted(ids))
    }

    /// The ids that have a folder under any of `tops`, in natural order.
    pub fn ids_under(&self, tops: &[Top]) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        for top in
            self.config.layout.iter().flat_map(|layout| tops.iter().map(|&top| layout.top(top)))
        {
            let folders = names::list(&top)?.into_iter().filter(|entry| entry.is_folder);
            ids.extend(
                folders.filter_map(|entry| entry.path.file_name()?.to_str().map(str::to_owned)),
            );
        }
        ids.retain(|id| names::is_id(id));
        Ok(names::sorted(ids))
    }

    pub fn knows(&self, id: &str) -> bool {
        self.own_layout(id).is_some() || self.is_built_in(id)
    }

    pub fn is_built_in(&self, id: &str) -> bool {
        id.starts_with(|c: char| c.is_ascii_digit()) && self.catalogue().1.contains(id)
    }

    /// What was passed over since the last call, for the user to hear of.
    pub fn take_notices(&self) -> Vec<String> {
        let mut notices = self.notices.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::take(&mut *notices).into_iter().collect()
    }

    fn notice(&self, notice: String) {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner).insert(notice);
    }

    /// The workspace's layout, if it has a problem or cases of its own under this id.
    fn own_layout(&self, id: &str) -> Option<&Layout> {
        let has =
            |layout: &&Layout| Top::DEFINING.iter().any(|&top| layout.folder(top, id).is_dir());
        self.config.layout.as_ref().filter(|_| names::is_id(id)).filter(has)
    }

    fn catalogue(&self) -> &(Catalogue, BTreeSet<&'static str>) {
        self.catalogue.get_or_init(|| {
            let catalogue = Catalogue::new(self.files);
            let ids = catalogue.ids();
            (catalogue, ids)
        })
    }

    fn unpack(&self, id: &str) -> Result<Layout> {
        self.catalogue().0.unpack(id, self.cache).map(Layout::at).map_err(|error| {
            let place = self.cache.root().display();
            Error::fault(format!("built-in problem {id} cannot be unpacked in {place}: {error}"))
        })
    }

    fn unknown_problem(&self, id: &str) -> Error {
        let ids = self.ids().unwrap_or_default();
        Error::setup(format!("no problem is called `{id}`")).suggest(
            id,
            ids.iter().map(String::as_str),
            "`harness list` shows the problems",
        )
    }
}
