//! Which folders `--watch` looks at, and which changes in them start a run.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecursiveMode};

use crate::config::Config;
use crate::discover::names;
use crate::import::loose;
use crate::layout::{Top, WORKSPACE_FILE};
use crate::model::{is_script, Watched};
use crate::sorting::Sorting;

/// Of files that programs are made of, beside the languages' own.
const PART_EXTENSIONS: [&str; 9] = ["h", "hpp", "hh", "hxx", "inc", "a", "o", "so", "jar"];

pub struct Scope {
    pub config: Config,
    paths: Vec<PathBuf>,
    /// Headers, modules and the targets of links, which only a run finds.
    found: Watched,
}

impl Scope {
    pub fn new(config: Config, paths: Vec<PathBuf>) -> Self {
        Self { config, paths, found: Watched::default() }
    }

    /// Returns the files and folders that were not watched before.
    pub fn add(&mut self, watched: Watched) -> Vec<PathBuf> {
        // A link counts, and so does its target. A file that is missing may yet be made.
        let names = |file: &PathBuf| {
            let own =
                file.parent().and_then(|folder| folder.canonicalize().ok()).zip(file.file_name());
            [own.map(|(folder, name)| folder.join(name)), file.canonicalize().ok()]
        };
        let Watched { files, folders } = &mut self.found;
        let mut new: Vec<_> = watched.files.iter().flat_map(names).flatten().collect();
        new.retain(|file| files.insert(file.clone()));
        let searched = watched.folders.iter().filter_map(|folder| folder.canonicalize().ok());
        new.extend(searched.filter(|folder| folders.insert(folder.clone())));
        new
    }

    /// Whether the file, or code in the folder, has changed.
    pub fn was_saved_since(&self, path: &Path, moment: SystemTime) -> bool {
        let has_changed = |path: &Path| {
            path.metadata().is_ok_and(|file| {
                let changed = Duration::new(file.ctime() as u64, file.ctime_nsec() as u32);
                moment.duration_since(SystemTime::UNIX_EPOCH).is_ok_and(|moment| changed > moment)
            })
        };
        match path.read_dir() {
            Ok(entries) => {
                entries.flatten().any(|own| self.is_code(&own.path()) && has_changed(&own.path()))
            }
            Err(_) => has_changed(path),
        }
    }

    /// Folders, never files: an editor that saves by renaming leaves a watched file behind.
    pub fn folders(&self) -> Vec<(PathBuf, RecursiveMode)> {
        let homes = self.found.files.iter().filter_map(|file| file.parent());
        let homes: BTreeSet<&Path> =
            homes.chain(self.found.folders.iter().map(PathBuf::as_path)).collect();
        let mut folders: Vec<_> =
            homes.into_iter().map(|home| (home.to_owned(), RecursiveMode::NonRecursive)).collect();
        let packages =
            self.found.files.iter().filter(|file| file.is_dir() && file.parent().is_some());
        folders.extend(packages.map(|folder| (folder.clone(), RecursiveMode::Recursive)));
        for path in &self.paths {
            let beside = loose::folders_beside(path).filter(|_| !path.is_dir());
            folders.extend(beside.map(|folder| (folder, RecursiveMode::NonRecursive)));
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
        folders.order_by_key(|(_, mode)| *mode == RecursiveMode::Recursive);
        folders
    }

    fn is_code(&self, path: &Path) -> bool {
        self.config.languages.of_file(path).is_some()
            || path.extension().is_some_and(|own| PART_EXTENSIONS.iter().any(|known| own == *known))
    }

    pub fn is_save(&self, event: &notify::Event) -> bool {
        let wrote = matches!(event.kind, EventKind::Access(AccessKind::Close(AccessMode::Write)));
        (wrote || !event.kind.is_access()) && event.paths.iter().any(|path| self.matters(path))
    }

    /// Logs, reports and builds must not count, or each run would start the next.
    fn matters(&self, path: &Path) -> bool {
        let is_included = || self.config.include_paths.iter().any(|own| is_near(own, path));
        self.is_in_workspace(path)
            || self.paths.iter().any(|judged| self.bears_on(judged, path))
            || self.found.files.contains(path)
            || (self.is_code(path) && (is_included() || self.is_in_searched_folder(path)))
    }

    /// Whether this is the workspace's settings, or a part of a problem, a solution or a case.
    fn is_in_workspace(&self, path: &Path) -> bool {
        let Some(inside) = self.config.root().and_then(|root| path.strip_prefix(root).ok()) else {
            return false;
        };
        let is_report = path.extension().is_some_and(|extension| {
            ["xml", "html", "json", "log"].iter().any(|own| extension == *own)
        });
        let is_under_top = Top::ALL.iter().any(|top| inside.starts_with(top.name()));
        inside == Path::new(WORKSPACE_FILE)
            || (is_under_top && !names::is_cluttered(inside) && !is_report)
    }

    /// Whether `path` is the file or folder that is being judged, code near it, or a case of its.
    fn bears_on(&self, judged: &Path, path: &Path) -> bool {
        let is_script = || judged.is_dir() && path.is_file() && is_script(path).unwrap_or(false);
        judged == path
            || ((self.is_code(path) || is_script()) && is_near(judged, path))
            || is_loose_case(judged, path)
    }

    fn is_in_searched_folder(&self, path: &Path) -> bool {
        let Watched { files, folders } = &self.found;
        let searched = path.parent().filter(|&folder| folders.contains(folder));
        let package = || path.ancestors().skip(1).find(|&folder| files.contains(folder));
        searched.or_else(package).is_some_and(|folder| is_under(folder, path))
    }
}

/// Whether `path` lies under `folder`, and is no clutter there.
fn is_under(folder: &Path, path: &Path) -> bool {
    path.strip_prefix(folder).is_ok_and(|inside| !names::is_cluttered(inside))
}

/// Like `is_under`, where a file stands for its folder.
fn is_near(own: &Path, path: &Path) -> bool {
    let folder = if own.is_dir() { Some(own) } else { own.parent() };
    folder.is_some_and(|folder| is_under(folder, path))
}

/// Whether `path` may hold a case of the solution, or of the folder, that is being judged.
fn is_loose_case(judged: &Path, path: &Path) -> bool {
    let is_shelf = |path: &Path| loose::folders_beside(judged).any(|folder| folder == path);
    let is_in_reach = is_near(judged, path) || path.parent().is_some_and(is_shelf);
    (is_in_reach && loose::is_part_of_case(path)) || (path.is_dir() && is_shelf(path))
}
