//! A source's files: which problems they hold, and one of those as a workspace in the cache.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::description::{Content, Description};
use super::formats;
use super::package::{Node, Package, MANIFESTS};
use super::program::Programs;
use super::settle::{identify, settle};
pub use super::settle::{NO_CASE, NO_INPUT};
use super::store::{self, Planned};
use super::{BuiltIn, Importer};
use crate::cache::Cache;
use crate::config::Config;
use crate::digest::Digest;
use crate::discover::names;
use crate::error::{Error, InFile, Result};
use crate::layout::{Layout, Top, CONVERTED_FOLDER, PROBLEM_FILE, SHARED_CODE};
use crate::model::units::{show_bytes, MB};
use crate::process::Cancel;
use crate::sorting::Sorting;
use crate::stamp::Stamp;

/// The most that one problem may hold.
const LARGEST: u64 = 2048 * MB;
/// A larger file is known by its stamp, so that it need not be read for each use.
const LARGEST_HASHED: u64 = MB;
/// How far below a source's top problems are looked for.
const DEEPEST_SEARCH: usize = 8;
/// How the stand-in starts that git holds for a file in Large File Storage.
const LFS_POINTER: &[u8] = b"version https://git-lfs";

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    /// In the natural order of their ids.
    pub problems: Vec<Listed>,
    /// What may be a problem and is not among them, each with the reason.
    pub passed_over: Vec<String>,
    /// The folders and settings that it was made from, as they were before they were read.
    pub watched: Vec<(String, Option<Stamp>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Listed {
    pub id: String,
    pub title: Option<String>,
    /// From the source's top. A problem in a workspace's layout has no one folder.
    folder: Option<String>,
}

impl Index {
    pub fn find(&self, id: &str) -> Option<&Listed> {
        let found = self.problems.binary_search_by(|own| names::natural(&own.id, id));
        found.ok().map(|at| &self.problems[at])
    }

    pub fn is_current(&self, root: &Path) -> bool {
        self.watched.iter().all(|(path, stamp)| Stamp::of(root.join(path)) == *stamp)
    }

    fn watch(&mut self, node: &Node, top: &Node) {
        self.watched.push((inside(node, top), Stamp::of(node.place())));
    }
}

#[derive(Clone)]
pub struct Converted {
    pub layout: Layout,
    /// What was left out, and what the user should know.
    pub remarks: Vec<String>,
}

pub struct Collection<'a> {
    pub config: &'a Config,
    pub root: PathBuf,
    /// What errors call the root.
    pub label: PathBuf,
    pub cancel: &'a Cancel,
}

/// By their paths from a workspace's root.
type Files = BTreeMap<PathBuf, Planned>;

impl Collection<'_> {
    fn importer(&self) -> Importer<'_> {
        Importer {
            config: self.config,
            built_in: BuiltIn::new(),
            id: None,
            extend: false,
            keep_going: false,
            largest: LARGEST,
            cancel: self.cancel.clone(),
        }
    }

    fn top(&self) -> Result<Node> {
        Package::of_folder(&self.root, &self.label, LARGEST)
    }

    /// Reads each problem's settings, but none of its programs or cases.
    pub fn index(&self) -> Result<Index> {
        let top = self.top()?;
        let mut index = Index::default();
        index.watch(&top, &top);
        index_workspace(&top, &mut index)?;
        if index.problems.is_empty() {
            self.index_packages(&top, &mut index)?;
        }
        // Of two with one id, the one nearer the top counts: the other is likely a test's copy.
        let depth = |own: &Listed| own.folder.as_ref().map(|path| path.matches('/').count());
        index.problems.order_by(|a, b| names::natural(&a.id, &b.id).then(depth(a).cmp(&depth(b))));
        index.problems.dedup_by(|later, first| {
            if let (true, Some(own), Some(other)) =
                (later.id == first.id, &later.folder, &first.folder)
            {
                let (own, id) = (self.label.join(own), &first.id);
                index.passed_over.push(format!("{}: {other} is problem {id} too", own.display()));
            }
            later.id == first.id
        });
        Ok(index)
    }

    fn index_packages(&self, top: &Node, index: &mut Index) -> Result<()> {
        let (programs, importer) = (Programs::skimming(self.config, top), self.importer());
        let found = formats::find_within(top, DEEPEST_SEARCH, &programs)?;
        index.passed_over = found.strays;
        index.watched.extend(found.searched.iter().map(|(own, stamp)| (inside(own, top), *stamp)));
        for (format, node) in found.problems {
            self.cancel.stop_if_set()?;
            let folder = inside(&node, top);
            index.watch(&node, top);
            MANIFESTS
                .iter()
                .filter_map(|name| node.get(name))
                .for_each(|own| index.watch(&own, top));
            let problems = match format.skim(&node, &programs) {
                Ok(problems) => problems,
                Err(error) if folder.is_empty() => {
                    index.passed_over.push(error.message);
                    continue;
                }
                // It is listed all the same, so that whoever asks for it hears what is wrong.
                Err(_) => vec![Description { id: node.name.clone(), ..Description::default() }],
            };
            for mut problem in problems {
                match identify(&mut problem, &importer) {
                    Ok(()) => index.problems.push(Listed {
                        id: problem.id,
                        title: problem.title,
                        folder: Some(folder.clone()),
                    }),
                    Err(_) => index.passed_over.push(node.error("nothing gives an id").message),
                }
            }
        }
        Ok(())
    }

    /// The problem is read again each time, and its entry is named by all that it is to hold. So
    /// neither an edit nor another version of the harness can find a stale one.
    pub fn convert(&self, listed: &Listed, source: &str, cache: &Cache) -> Result<Converted> {
        self.cancel.stop_if_set()?;
        let top = self.top()?;
        let (files, remarks) = match &listed.folder {
            Some(folder) => self.package_files(&top, folder, &listed.id)?,
            None => (own_files(&top, &listed.id)?, Vec::new()),
        };
        let inside = Path::new(CONVERTED_FOLDER).join(source);
        let (mut parts, mut bytes) = (Vec::new(), 0);
        for (path, Planned { content, is_executable }) in &files {
            let (digest, size) = identity(content)?;
            parts.push((path.as_os_str(), digest, is_executable));
            bytes += size;
            if bytes > LARGEST {
                let (id, limit) = (&listed.id, show_bytes(LARGEST));
                return Err(top.error(format!("problem {id} holds more than {limit}")));
            }
        }
        let key = Digest::of(&("converted", source, parts));
        let entry = match cache.entry(key) {
            Some(entry) => entry,
            None => {
                let draft = cache.draft().in_file(cache.root())?;
                store::write_all(&draft.path().join(&inside), &files)?;
                cache.commit(key, draft).in_file(cache.root())?
            }
        };
        Ok(Converted { layout: Layout::at(entry.join(inside)), remarks })
    }

    fn package_files(&self, top: &Node, folder: &str, id: &str) -> Result<(Files, Vec<String>)> {
        let node = if folder.is_empty() { Some(top.clone()) } else { top.get(folder) };
        let node = node.ok_or_else(|| top.error(format!("{folder} is no longer there")))?;
        let (programs, importer) = (Programs::new(self.config, top), self.importer());
        let mut problems = formats::of_folder(&node, &programs)?.describe(&node, &programs)?;
        if problems.len() > 1 {
            problems.retain_mut(|own| identify(own, &importer).is_ok() && own.id == id);
        }
        let first = problems.into_iter().next();
        let mut problem = first.ok_or_else(|| node.error(format!("problem {id} is gone")))?;
        settle(&mut problem, &importer)?;
        // It can still be shown, and given cases.
        problem.obstacles.retain(|obstacle| obstacle != NO_CASE && obstacle != NO_INPUT);
        if !problem.obstacles.is_empty() {
            return Err(Error::setup(problem.obstacles.join("; ")));
        }
        let mut files = Files::new();
        for (top, planned) in store::TOPS.iter().zip(store::plan(&problem)) {
            let folder = Path::new(top.name()).join(id);
            files.extend(planned.into_iter().map(|(path, file)| (folder.join(path), file)));
        }
        let left_out = problem.left_out.iter().map(|thing| format!("left out: {thing}"));
        Ok((files, left_out.chain(problem.notes).collect()))
    }
}

/// As it is spelt on disk, where Hangul may be decomposed.
fn inside(node: &Node, top: &Node) -> String {
    node.place().strip_prefix(top.place()).unwrap_or(node.place()).display().to_string()
}

/// Adds the problems of a source that is laid out as a workspace; none if it is not.
fn index_workspace(top: &Node, index: &mut Index) -> Result<()> {
    let is_package = |node: &Node| MANIFESTS.iter().any(|name| node.get(name).is_some());
    let owns = Top::DEFINING.iter().filter_map(|own| top.get(own.name()));
    for own in owns.filter(|own| own.is_folder() && !is_package(own)) {
        index.watch(&own, top);
        for folder in
            own.children()?.into_iter().filter(|it| it.is_folder() && names::is_id(&it.name))
        {
            let settings = folder.get(PROBLEM_FILE);
            [&folder].into_iter().chain(&settings).for_each(|own| index.watch(own, top));
            if settings.is_none() && is_package(&folder) {
                let cause = "a source that is a workspace holds no packages; import it there";
                index.passed_over.push(folder.error(cause).message);
            } else if settings.is_some() || own.name == Top::Cases.name() {
                let title = settings.and_then(|file| {
                    let keys: toml::Table = file.text(1).ok()?.parse().ok()?;
                    keys.get("title")?.as_str().map(str::to_owned)
                });
                index.problems.push(Listed { id: folder.name, title, folder: None });
            }
        }
    }
    Ok(())
}

/// The problem's three folders, and the code that problems share.
fn own_files(top: &Node, id: &str) -> Result<Files> {
    let mut files = Files::new();
    for own in Top::ALL {
        let mut folders = top.children_of(own.name())?;
        folders.retain(|it| (it.name == id || it.name == SHARED_CODE) && it.is_folder());
        for folder in folders {
            for file in folder.walk()?.into_iter().flat_map(|(_, files)| files) {
                let mode = fs::metadata(file.place()).map_or(0, |own| own.permissions().mode());
                let path = file.path_from(top).into();
                let (content, is_executable) = (Content::File(file), mode & 0o100 != 0);
                files.insert(path, Planned { content, is_executable });
            }
        }
    }
    Ok(files)
}

/// What changes whenever the content does, and its size.
fn identity(content: &Content) -> Result<(Digest, u64)> {
    let file = match content {
        Content::Bytes(bytes) => return Ok((Digest::of_bytes(bytes), bytes.len() as u64)),
        Content::File(file) => file,
    };
    let (size, mut bytes) = (file.size()?, Vec::new());
    if size > LARGEST_HASHED {
        return Ok((Digest::of(&(file.place().as_os_str(), Stamp::of(file.place()))), size));
    }
    file.open()?.read_to_end(&mut bytes).map_err(|error| file.error(error))?;
    if bytes.starts_with(LFS_POINTER) {
        return Err(file.error("this file is kept in Git LFS, which is not fetched"));
    }
    Ok((Digest::of_bytes(&bytes), size))
}
