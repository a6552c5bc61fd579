//! Sources: collections of problems, in git or in a folder, that serve as the built-in ones do.
//!
//! `manage` changes them, `store` keeps them, and `Sources` finds a problem among them. Nothing is
//! opened until a problem is looked for here.

mod git;
mod manage;
mod store;
mod version;

use std::collections::HashSet;
use std::fs::File;
use std::sync::OnceLock;

use crate::cache::Cache;
use crate::config::Config;
use crate::error::{Error, Result, Status};
use crate::import::collection::{Converted, Index};
use crate::memo::Memo;
use crate::model::{Credit, Offered};
use crate::process::Cancel;
pub use manage::{Announce, Manager};
pub use store::Store;
use version::blame;

pub struct Sources<'a> {
    config: &'a Config,
    cache: &'a Cache,
    cancel: &'a Cancel,
    announce: &'a Announce,
    opened: OnceLock<Result<Option<Opened<'a>>>>,
    /// By the source's name and the problem's id.
    converted: Memo<(String, String), Result<Converted>>,
}

struct Opened<'a> {
    manager: Manager<'a>,
    /// In the order of search: the workspace's pins, then the user's own.
    slots: Vec<Slot>,
    /// A run needs no more than this, since a converted problem is a copy.
    held: Option<File>,
}

struct Slot {
    credit: Credit,
    is_pinned: bool,
    index: OnceLock<Result<Index>>,
}

impl Drop for Opened<'_> {
    /// Clears away what a pin has moved on from, and what an update had to leave.
    fn drop(&mut self) {
        if self.held.take().is_some() {
            self.manager.store.sweep();
        }
    }
}

impl Opened<'_> {
    fn index<'s>(&self, slot: &'s Slot) -> &'s Result<Index> {
        slot.index.get_or_init(|| {
            let index = match slot.is_pinned {
                true => self.manager.pinned(&slot.credit),
                false => self.manager.version(&slot.credit).index(),
            };
            index.map_err(|error| blame(&slot.credit, error))
        })
    }
}

impl<'a> Sources<'a> {
    pub fn new(
        config: &'a Config,
        cache: &'a Cache,
        cancel: &'a Cancel,
        announce: &'a Announce,
    ) -> Self {
        Self {
            config,
            cache,
            cancel,
            announce,
            opened: OnceLock::new(),
            converted: Memo::default(),
        }
    }

    fn opened(&self) -> Option<&Opened<'a>> {
        self.opened.get_or_init(|| self.open()).as_ref().ok()?.as_ref()
    }

    fn open(&self) -> Result<Option<Opened<'a>>> {
        let Self { config, cancel, announce, .. } = *self;
        let store = match Store::of_user() {
            Err(_) if config.pins.is_empty() => return Ok(None),
            store => store?,
        };
        let (held, mut own) = (store.hold(), store.list()?.sources);
        own.retain(|source| config.pins.iter().all(|pin| pin.name != source.name));
        let slot = |credit, is_pinned| Slot { credit, is_pinned, index: OnceLock::new() };
        let pins = config.pins.iter().map(|pin| slot(pin.clone(), true));
        let slots = pins.chain(own.into_iter().map(|source| slot(source, false))).collect();
        Ok(Some(Opened { manager: Manager { config, store, cancel, announce }, slots, held }))
    }

    /// In the order of search.
    pub fn names(&self) -> Vec<&str> {
        let slots = self.opened().into_iter().flat_map(|opened| &opened.slots);
        slots.map(|slot| slot.credit.name.as_str()).collect()
    }

    /// The name of the first source that has this problem.
    pub fn holder(&self, id: &str) -> Option<&str> {
        self.first(id, &|_| true)
    }

    /// As `holder`, for a mere remark: it fetches nothing.
    pub fn holder_at_hand(&self, id: &str) -> Option<&str> {
        let manager = &self.opened()?.manager;
        self.first(id, &|slot| manager.version(&slot.credit).is_here())
    }

    fn first(&self, id: &str, is_searched: &dyn Fn(&Slot) -> bool) -> Option<&str> {
        let opened = self.opened()?;
        let has = |slot: &Slot| opened.index(slot).as_ref().is_ok_and(|own| own.find(id).is_some());
        let slot = opened.slots.iter().find(|slot| is_searched(slot) && has(slot))?;
        Some(&slot.credit.name)
    }

    /// The problem as a workspace of its own in the cache, or `None` if that source lacks it.
    pub fn problem(&self, name: &str, id: &str) -> Option<Result<(Credit, Converted)>> {
        let opened = self.opened()?;
        let slot = opened.slots.iter().find(|slot| slot.credit.name == name)?;
        let listed = match opened.index(slot) {
            Ok(index) => index.find(id)?,
            Err(error) => return Some(Err(error.clone())),
        };
        let convert =
            || opened.manager.version(&slot.credit).collection().convert(listed, name, self.cache);
        let converted = self.converted.get((name.to_owned(), id.to_owned()), convert);
        Some(converted.map(|converted| (slot.credit.public(), converted)))
    }

    /// The problems of one source, or else those of all that no earlier one hides.
    pub fn offered(&self, name: Option<&str>) -> Vec<Offered> {
        let Some(opened) = self.opened() else { return Vec::new() };
        let (mut all, mut seen) = (Vec::new(), HashSet::new());
        for slot in opened.slots.iter().filter(|own| name.is_none_or(|it| own.credit.name == it)) {
            let problems = opened.index(slot).iter().flat_map(|index| &index.problems);
            all.extend(problems.filter(|own| seen.insert(&own.id)).map(|own| Offered {
                id: own.id.clone(),
                title: own.title.clone(),
                source: slot.credit.name.clone(),
            }));
        }
        all
    }

    /// A notice for each source that was needed and cannot be read. For one that the workspace
    /// pins it is an error, since a run without it is not the run that was asked for.
    pub fn trouble(&self) -> Result<Vec<String>> {
        let opened = self.opened.get().map(Result::as_ref).transpose().map_err(Error::clone)?;
        let mut notices = Vec::new();
        for slot in opened.into_iter().flatten().flat_map(|opened| &opened.slots) {
            match slot.index.get() {
                Some(Err(error)) if slot.is_pinned || error.status == Status::Interrupted => {
                    return Err(error.clone());
                }
                Some(Err(error)) => notices.push(error.to_string()),
                _ => {}
            }
        }
        Ok(notices)
    }
}
