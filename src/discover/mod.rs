//! Discover: finds problems, solutions and cases, with nothing to register.
//!
//! Most modules add methods to [`Workspace`]. What looks meant for the harness and is not used is
//! *passed over*: it is named in a notice, with the reason.
//!
//! | Module | Job |
//! |---|---|
//! | `select` | The solutions that `run` judges. |
//! | `gather`, `walk` | Those at the paths that the user gives; the search of a folder. |
//! | `class` | Those of a class, by student. |
//! | `identify` | Which problem a path names. |
//! | `loose` | A problem made of the cases beside a solution, which `import::loose` reads. |
//! | `problem`, `layer`, `from_source` | One problem, from its layers: a built-in one or a source's, then the workspace's. |
//! | `settings`, `graders`, `groups`, `seeds`, `trust` | What a layer's `problem.toml` means. |
//! | `cases`, `generated`, `solutions` | What its folders hold. |
//! | `course`, `starter` | What `list` shows; the language that a new solution starts in. |
//! | `side_by_side` | Reads many problems, cases or students at once. |
//! | `unused` | What lies in a workspace to no effect. |
//! | `names`, `looks`, `programs`, `links` | Listing folders, and telling what a file is. |

mod cases;
pub mod class;
pub mod course;
mod from_source;
pub mod gather;
mod generated;
mod graders;
mod groups;
pub mod identify;
mod layer;
pub mod links;
pub mod looks;
mod loose;
pub mod names;
mod problem;
mod programs;
pub mod seeds;
mod select;
mod settings;
mod side_by_side;
mod solutions;
pub mod starter;
mod trust;
mod unused;
mod walk;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::cache::Cache;
use crate::catalogue::Catalogue;
use crate::config::Config;
use crate::error::{Error, Result};
use crate::import::loose::Survey;
use crate::layout::{Layout, Top, BUILT_IN_PREFIX};
use crate::lock::locked;
use crate::memo::Memo;
use crate::model::{FileKind, PassedOver};
use crate::sources::Sources;
pub use cases::{is_reserved_name, DEEPEST_GROUP, LARGEST_INPUT};
pub use programs::is_executable;
pub use select::case_named;

/// A workspace's problems together with the built-in ones and the sources'.
pub struct Workspace<'a> {
    config: &'a Config,
    cache: &'a Cache,
    catalogue: Catalogue,
    pub sources: Sources<'a>,
    notices: Mutex<BTreeSet<String>>,
    passed_over: Mutex<BTreeSet<PassedOver>>,
    /// By folder, which in an archive may hold thousands of solutions.
    surveys: Memo<PathBuf, Arc<Survey>>,
    /// An error that says what was passed over names every file, and not just a few.
    pub errors_name_all: bool,
    /// A source's problem that cannot be used is an error, even among others that can.
    pub is_strict: bool,
}

impl<'a> Workspace<'a> {
    pub fn new(
        config: &'a Config,
        cache: &'a Cache,
        catalogue: Catalogue,
        sources: Sources<'a>,
    ) -> Self {
        Self {
            config,
            cache,
            catalogue,
            sources,
            notices: Mutex::default(),
            passed_over: Mutex::default(),
            surveys: Memo::default(),
            errors_name_all: false,
            is_strict: false,
        }
    }

    /// Every id, the workspace's and the built-in ones, in natural order.
    pub fn ids(&self) -> Result<Vec<String>> {
        let mut ids = self.ids_under(&Top::DEFINING)?;
        ids.extend(self.catalogue.ids().map(str::to_owned));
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
        self.is_at_hand(id) || self.sources.holder(id).is_some()
    }

    /// Whether a word that stands where an id may is the path of a solution.
    pub fn is_solution(&self, word: &str) -> bool {
        Path::new(word).is_file() && !self.knows(word)
    }

    /// What `extends` would say to add to the built-in problem of this id, or to a source's
    /// that can be read.
    pub fn base_for(&self, id: &str) -> Option<String> {
        match self.is_built_in(id) {
            true => Some(format!("{BUILT_IN_PREFIX}{id}")),
            false => {
                let source = self.sources.holder(id)?;
                self.source_layer(source, id)?.ok().map(|_| format!("{source}/{id}"))
            }
        }
    }

    /// Whether the problem is known without a look at the sources.
    fn is_at_hand(&self, id: &str) -> bool {
        self.own_layout(id).is_some() || self.is_built_in(id)
    }

    pub fn is_built_in(&self, id: &str) -> bool {
        self.catalogue.has(id)
    }

    /// What the user should hear of: remarks, and the files that were passed over, sorted.
    pub fn into_notices(self) -> (Vec<String>, Vec<PassedOver>) {
        let notices = std::mem::take(&mut *locked(&self.notices));
        let passed_over = std::mem::take(&mut *locked(&self.passed_over));
        (Vec::from_iter(notices), Vec::from_iter(passed_over))
    }

    fn notice(&self, notice: String) {
        locked(&self.notices).insert(notice);
    }

    fn pass_over(&self, kind: FileKind, path: &Path, reason: impl Into<String>) {
        self.pass_over_with(kind, path, reason, None);
    }

    fn pass_over_with(
        &self,
        kind: FileKind,
        path: &Path,
        reason: impl Into<String>,
        detail: Option<String>,
    ) {
        let path = self.shown(path) + if path.is_dir() { "/" } else { "" };
        locked(&self.passed_over).insert(PassedOver { kind, reason: reason.into(), path, detail });
    }

    /// For an error that says something is missing, which may be among what was passed over.
    fn with_passed_over(&self, mut error: Error) -> Error {
        let passed_over = Vec::from_iter(locked(&self.passed_over).iter().cloned());
        for notice in PassedOver::notices(&passed_over, self.errors_name_all) {
            error.message += &format!("\n{}", notice.replace('\n', "\n  "));
        }
        error
    }

    /// The workspace's layout, if it has a problem or cases of its own under this id.
    fn own_layout(&self, id: &str) -> Option<&Layout> {
        let has =
            |layout: &&Layout| Top::DEFINING.iter().any(|&top| layout.folder(top, id).is_dir());
        self.config.layout.as_ref().filter(|_| names::is_id(id)).filter(has)
    }

    fn unpack(&self, id: &str) -> Result<Layout> {
        self.catalogue.unpack(id, self.cache).map(Layout::at).map_err(|error| {
            let place = self.cache.root().display();
            Error::fault(format!("built-in problem {id} cannot be unpacked in {place}: {error}"))
        })
    }

    fn unknown_problem(&self, id: &str) -> Error {
        let ids = self.ids().unwrap_or_default();
        let error = Error::setup(format!("no problem is called `{id}`"));
        let ids = ids.iter().map(String::as_str);
        self.with_ways_to_more(error.suggest(id, ids, "`harness list` shows the problems"))
    }

    /// For an error about a problem that is not known.
    fn with_ways_to_more(&self, mut error: Error) -> Error {
        let add = match self.sources.names().contains(&"testcase.ac") {
            true => "`harness source add` brings other collections",
            false => "`harness source add testcase.ac` brings thousands more of BOJ's problems",
        };
        let first = error.help.take().unwrap_or_default();
        error.help(format!(
            "{first}\n{add},\n`harness import` reads another tool's problem, and `harness new` \
             starts your own"
        ))
    }
}
