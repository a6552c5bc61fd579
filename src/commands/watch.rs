//! `--watch`: a run for every save, and the run in flight cancelled by the next.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{mpsc, Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecursiveMode, Watcher};

use super::Context;
use crate::config::Config;
use crate::discover::names;
use crate::error::{Error, InFile, Result, Status};
use crate::layout::{Top, WORKSPACE_FILE};
use crate::model::is_script;
use crate::process::Cancel;

/// An editor's save is several events; a run starts when they have stopped for this long.
const QUIET: Duration = Duration::from_millis(60);

/// Ends only when interrupted. A `round` returns further files to watch, wherever they lie.
pub fn repeat(
    context: &mut Context,
    paths: &[PathBuf],
    interrupt: &Cancel,
    mut round: impl FnMut(&mut Context, &Cancel) -> Result<Vec<PathBuf>>,
) -> Result<Status> {
    let config = Config::load(context.common.root.as_deref())?;
    let paths: Vec<PathBuf> =
        paths.iter().map(|path| path.canonicalize().in_file(path)).collect::<Result<_>>()?;
    if paths.is_empty() {
        config.require_workspace()?;
    }
    let scope = Arc::new(Scope { config, paths, included: Mutex::default() });
    let in_flight = Arc::new(Mutex::new(interrupt.child()));
    let (on_save, saves) = mpsc::channel();
    let (own_scope, own_flight) = (Arc::clone(&scope), Arc::clone(&in_flight));
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| own_scope.is_save(&event)) {
            own_flight.lock().unwrap_or_else(PoisonError::into_inner).set();
            let _ = on_save.send(());
        }
    })
    .map_err(cannot_watch)?;
    let mut watch_folders = || {
        for (folder, mode) in scope.folders().into_iter().filter(|(folder, _)| folder.is_dir()) {
            match watcher.watch(&folder, mode) {
                Err(error) if !is_gone(&error) => return Err(cannot_watch(error)),
                _ => {}
            }
        }
        Ok(())
    };
    while !interrupt.is_set() {
        // Each round, since a folder may have been made or replaced.
        watch_folders()?;
        let cancel = interrupt.child();
        *in_flight.lock().unwrap_or_else(PoisonError::into_inner) = cancel.clone();
        match round(context, &cancel) {
            Ok(files) => {
                let known = scope.included().len();
                scope.included().extend(files.iter().filter_map(|file| file.canonicalize().ok()));
                if scope.included().len() > known {
                    watch_folders()?;
                }
            }
            // A half-finished edit to a setting is an error to show, not a reason to stop.
            Err(error) => drop(context.console.error(&error)),
        }
        if !cancel.is_set() {
            context.console.prompt("waiting for a save; Ctrl-C stops");
        }
        while !interrupt.is_set() && saves.recv_timeout(QUIET).is_err() {}
        while !interrupt.is_set() && saves.recv_timeout(QUIET).is_ok() {}
        if !interrupt.is_set() {
            context.console.prompt("saved; running again");
        }
    }
    Ok(Status::Interrupted)
}

/// A folder may be removed while it is being added, as by a change of branch.
fn is_gone(error: &notify::Error) -> bool {
    match &error.kind {
        notify::ErrorKind::Io(cause) => cause.kind() == std::io::ErrorKind::NotFound,
        kind => matches!(kind, notify::ErrorKind::PathNotFound),
    }
}

fn cannot_watch(error: notify::Error) -> Error {
    Error::fault(format!("files cannot be watched: {error}"))
}

struct Scope {
    config: Config,
    paths: Vec<PathBuf>,
    /// Headers, modules and the targets of links, which only a build finds.
    included: Mutex<BTreeSet<PathBuf>>,
}

impl Scope {
    fn included(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.included.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Folders, never files: an editor that saves by renaming leaves a watched file behind.
    fn folders(&self) -> Vec<(PathBuf, RecursiveMode)> {
        let homes: BTreeSet<PathBuf> =
            self.included().iter().filter_map(|file| Some(file.parent()?.to_owned())).collect();
        let mut folders: Vec<_> =
            homes.into_iter().map(|home| (home, RecursiveMode::NonRecursive)).collect();
        for path in &self.paths {
            folders.push(match path.parent().filter(|_| !path.is_dir()) {
                Some(parent) => (parent.to_owned(), RecursiveMode::NonRecursive),
                None => (path.clone(), RecursiveMode::Recursive),
            });
        }
        if let Some(layout) = &self.config.layout {
            folders.push((layout.root.clone(), RecursiveMode::NonRecursive));
            folders.extend(Top::ALL.map(|top| (layout.top(top), RecursiveMode::Recursive)));
        }
        let included = self.config.include_paths.iter();
        folders.extend(included.map(|folder| (folder.clone(), RecursiveMode::Recursive)));
        // Recursive last, so that it wins where a folder is named twice.
        folders.sort_by_key(|(_, mode)| *mode == RecursiveMode::Recursive);
        folders
    }

    fn is_save(&self, event: &notify::Event) -> bool {
        let wrote = matches!(event.kind, EventKind::Access(AccessKind::Close(AccessMode::Write)));
        (wrote || !event.kind.is_access()) && event.paths.iter().any(|path| self.matters(path))
    }

    /// Logs, reports and builds must not count, or each run would start the next.
    fn matters(&self, path: &Path) -> bool {
        let is_clean =
            |inside: &Path| !inside.iter().any(|part| names::is_clutter(&part.to_string_lossy()));
        let is_code = self.config.languages.of_file(path).is_some()
            || path.extension().is_some_and(|extension| {
                ["h", "hpp", "hh", "inc"].iter().any(|own| extension == *own)
            });
        let is_script = || path.is_file() && is_script(path).unwrap_or(false);
        let in_workspace = self.config.root().and_then(|root| path.strip_prefix(root).ok());
        let is_report = path.extension().is_some_and(|extension| {
            ["xml", "html", "json", "log"].iter().any(|own| extension == *own)
        });
        let near = |own: &PathBuf| {
            let folder = if own.is_dir() { Some(own.as_path()) } else { own.parent() };
            folder.and_then(|folder| path.strip_prefix(folder).ok()).is_some_and(is_clean)
        };
        in_workspace.is_some_and(|inside| {
            inside == Path::new(WORKSPACE_FILE)
                || (Top::ALL.iter().any(|top| inside.starts_with(top.name()))
                    && is_clean(inside)
                    && !is_report)
        }) || self
            .paths
            .iter()
            .any(|own| own == path || ((is_code || (own.is_dir() && is_script())) && near(own)))
            || (is_code && self.config.include_paths.iter().any(near))
            || self.included().contains(path)
    }
}
