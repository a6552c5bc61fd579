//! Reads the students' folders, and which problems each file in them may be for.

use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::EUC_KR;
use walkdir::WalkDir;

use super::typed::{self, Ids};
use crate::discover::gather::Overrides;
use crate::discover::identify::Identity;
use crate::discover::names::{self, Listing};
use crate::discover::{programs, Workspace};
use crate::error::Result;
use crate::layout::Top;
use crate::model::{Containment, FileKind, Source};
use crate::sorting::Sorting;
use crate::text;

const PACKED: [&str; 6] = ["zip", "7z", "rar", "gz", "tar", "egg"];

/// A student's folder.
pub struct Folder {
    pub name: String,
    pub path: PathBuf,
    pub files: Vec<File>,
    /// Some of it could not be read, so nothing can be called missing.
    pub is_incomplete: bool,
}

pub struct File {
    pub path: PathBuf,
    /// The problems that its name may mean.
    pub ids: Vec<String>,
    pub content: Content,
}

pub enum Content {
    Program(Source),
    /// Meant as a program, but not to be judged, for this reason.
    Unusable(&'static str),
    /// A document, data, or what a build left.
    Other,
}

impl Workspace<'_> {
    /// The folders directly under `class`, less the teacher's own, in natural order.
    pub(super) fn student_folders(
        &self,
        class: &Path,
        cases: Option<&Path>,
    ) -> Result<Vec<PathBuf>> {
        let Listing { entries, set_aside } = Listing::of(class)?;
        for entry in set_aside.iter().filter(|entry| entry.is_folder) {
            self.pass_over(FileKind::Solution, &entry.path, names::SET_ASIDE);
        }
        let tops = self.config.layout.iter().flat_map(|own| Top::ALL.map(|top| own.top(top)));
        let teachers: Vec<PathBuf> = (tops.chain(self.config.include_paths.iter().cloned()))
            .chain(cases.map(Path::to_owned))
            .filter_map(|folder| folder.canonicalize().ok())
            .collect();
        let mut folders = Vec::new();
        for entry in entries {
            if !entry.is_folder && self.looks_like_program(&entry.path) {
                self.pass_over(FileKind::Solution, &entry.path, "not in any student's folder");
            } else if entry.is_folder
                && !entry.path.canonicalize().is_ok_and(|real| teachers.contains(&real))
            {
                folders.push(entry.path);
            }
        }
        folders.order_by(|a, b| names::natural(&name_of(a), &name_of(b)).then_with(|| a.cmp(b)));
        Ok(folders)
    }

    pub(super) fn read_student(&self, path: &Path, ids: &Ids, hidden: &[PathBuf]) -> Folder {
        let (name, path) = (name_of(path), path.to_owned());
        let mut folder = Folder { name, path, files: Vec::new(), is_incomplete: false };
        let mut unread = |path: &Path, reason: &str| {
            folder.is_incomplete = true;
            self.pass_over(FileKind::Solution, path, reason);
        };
        let own = match Containment::of_student(&folder.path, hidden) {
            // It could lead to a classmate's folder, or to one that holds them all.
            _ if folder.path.is_symlink() => Err("a student's folder must not be a link"),
            found => found.map(Arc::new).map_err(|_| "it cannot be read"),
        };
        let Ok(own) = own.inspect_err(|reason| unread(&folder.path, reason)) else { return folder };
        let walk = WalkDir::new(&folder.path).min_depth(1).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| self.is_searched(entry, Overrides::default())) {
            match entry {
                Err(error) => unread(error.path().unwrap_or(&folder.path), "it cannot be read"),
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => {
                    let inside = entry.path().strip_prefix(&folder.path).unwrap_or(entry.path());
                    let content = self.content(entry.path(), &own);
                    let mut ids = ids.of_file(&nearest_first(inside), &folder.name);
                    if ids.is_empty() && !matches!(content, Content::Other) {
                        ids = self.as_in_an_archive(inside, &folder.name);
                    }
                    folder.files.push(File { path: entry.into_path(), ids, content });
                }
            }
        }
        // Beside programs, an archive has most likely been unpacked.
        folder.is_incomplete |= folder.files.iter().any(|file| is_packed(&file.path))
            && !folder.files.iter().any(|file| matches!(file.content, Content::Program(_)));
        folder
    }

    fn content(&self, path: &Path, own: &Arc<Containment>) -> Content {
        match self.trusted_source(path, None) {
            Err(_) if is_packed(path) => Content::Unusable("archives are not opened; unpack it"),
            Err(_) if !self.looks_like_program(path) => Content::Other,
            _ if path.is_symlink() && path.exists() && !own.holds(path) => {
                Content::Unusable("the link leads out of the student's folder")
            }
            Err(_) => Content::Unusable(programs::why_no_program(path)),
            Ok(source) => Content::Program(Source {
                shown: self.shown_exactly(path),
                contained_in: Some(Arc::clone(own)),
                ..source
            }),
        }
    }

    /// The known problems that a path names, by the rules for anyone's archive.
    fn as_in_an_archive(&self, inside: &Path, student: &str) -> Vec<String> {
        let mut ids = match self.identity(&Path::new("/").join(inside), Overrides::default()) {
            Identity::Known(id) => vec![id],
            Identity::Ambiguous(ids) => ids,
            Identity::Unknown(_) | Identity::OtherSite | Identity::Unnamed => Vec::new(),
        };
        ids.retain(|id| !typed::is_part_of(id, student));
        if !ids.iter().any(|id| self.knows(id)) {
            ids.clear();
        }
        ids
    }

    /// A mark finds its solution by this, so no two files may share it, as names in CP949 would.
    pub(super) fn shown_exactly(&self, path: &Path) -> String {
        if path.to_str().is_some() {
            return self.shown(path);
        }
        let inside = self.config.root().and_then(|root| path.strip_prefix(root).ok());
        text::lossless(inside.unwrap_or(path).as_os_str().as_bytes())
    }
}

/// Composed, and decoded if it is in CP949, as from a zip file made on Windows.
fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(name.as_bytes());
    match (name.to_str(), korean) {
        (Some(_), _) => names::composed(name),
        (None, Some(decoded)) => decoded.into_owned(),
        (None, None) => text::lossless(name.as_bytes()),
    }
}

/// The file's name up to its extensions, and then its folders' names.
fn nearest_first(inside: &Path) -> Vec<String> {
    let mut stem = inside.with_extension("");
    if inside.extension().is_some_and(|end| end == "txt") {
        stem.set_extension("");
    }
    stem.ancestors().map(name_of).filter(|name| !name.is_empty()).collect()
}

fn is_packed(path: &Path) -> bool {
    path.extension().is_some_and(|end| PACKED.iter().any(|own| end.eq_ignore_ascii_case(own)))
}
