//! What is imported from. Every read goes through a `Node`, which refuses to leave the package.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::unzip;
use crate::discover::links::{self, Links};
use crate::discover::names;
use crate::draft;
use crate::error::{shown, Error, InFile, Result};
use crate::process::Cancel;
use crate::sorting::Sorting;
use crate::text;

/// The most files and folders in an archive, and the most that one walk of a folder meets.
pub const MOST_ENTRIES: usize = 200_000;
/// One less than the depth to which a workspace's cases are found.
const DEEPEST_WALK: usize = 7;
/// Naming one of these means the folder that it is in.
pub const MANIFESTS: [&str; 4] = ["problem.xml", "problem.yaml", "metadata.yaml", "info.toml"];

pub struct Package {
    pub top: Node,
    _unpacked: Option<draft::Folder>,
}

impl Package {
    pub fn open(path: &Path, largest: u64, cancel: &Cancel) -> Result<Self> {
        let (mut real, mut label) = (path.canonicalize().in_file(path)?, path.to_owned());
        if real.is_file() && MANIFESTS.iter().any(|name| real.ends_with(name)) {
            real.pop();
            label = shown(&real).into();
        }
        let mut name = names::composed(real.file_name().unwrap_or_default());
        let mut unpacked = None;
        if real.is_file() && is_zip(&real).in_file(path)? {
            let parent = std::env::temp_dir();
            let folder = draft::Folder::new(&parent, "unzipped-").in_file(&parent)?;
            unzip::unpack(path, folder.path(), largest, cancel)?;
            name = names::composed(real.file_stem().unwrap_or_default());
            real = folder.path().canonicalize().in_file(folder.path())?;
            unpacked = Some(folder);
        }
        let bounds = Rc::new(Bounds {
            real: real.clone(),
            label,
            is_enclosed: unpacked.is_some(),
            room: Cell::new(largest),
            read: RefCell::default(),
        });
        Ok(Self { top: Node { name, path: real, bounds }, _unpacked: unpacked })
    }

    /// The top of a source, outside which nothing is read. Errors call it `label`.
    pub fn of_folder(folder: &Path, label: &Path, largest: u64) -> Result<Node> {
        let path = folder.canonicalize().in_file(label)?;
        let name = names::composed(path.file_name().unwrap_or_default());
        let bounds = Rc::new(Bounds {
            real: path.clone(),
            label: label.to_owned(),
            is_enclosed: true,
            room: Cell::new(largest),
            read: RefCell::default(),
        });
        Ok(Node { name, path, bounds })
    }
}

fn is_zip(path: &Path) -> std::io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(4).read_to_end(&mut start)?;
    Ok(start == b"PK\x03\x04" || path.extension().is_some_and(|e| e.eq_ignore_ascii_case("zip")))
}

struct Bounds {
    /// With no link in it.
    real: PathBuf,
    /// What the user called it.
    label: PathBuf,
    /// The folders around it have nothing to do with it, as with an unpacked zip.
    is_enclosed: bool,
    /// How many more bytes may be read into memory. Links let one file be read many times.
    room: Cell<u64>,
    /// The sources and settings that have been read.
    read: RefCell<HashSet<PathBuf>>,
}

/// A file or a folder of the package. Links are checked when it is read, so that one which
/// nothing needs does no harm.
#[derive(Clone)]
pub struct Node {
    pub name: String,
    path: PathBuf,
    bounds: Rc<Bounds>,
}

impl Node {
    fn at(&self, path: PathBuf) -> Self {
        let name = names::composed(path.file_name().unwrap_or_default());
        Self { name, path, bounds: Rc::clone(&self.bounds) }
    }

    /// The path as the user knows it; that of a file in a zip goes through the zip.
    pub fn shown(&self) -> String {
        match self.path.strip_prefix(&self.bounds.real) {
            Ok(inside) if inside != Path::new("") => shown(&self.bounds.label.join(inside)),
            _ => shown(&self.bounds.label),
        }
    }

    pub fn error(&self, cause: impl Display) -> Error {
        Error::setup(format!("{}: {cause}", self.shown()))
    }

    /// Where it lies, for the names of the folders above it. Not for reading.
    pub fn place(&self) -> &Path {
        &self.path
    }

    /// The name of the folder `levels` above, which may be outside the package.
    pub fn name_above(&self, levels: usize) -> String {
        let folder = self.path.ancestors().nth(levels).and_then(Path::file_name);
        names::composed(folder.unwrap_or_default())
    }

    pub fn path_from(&self, folder: &Self) -> String {
        names::composed(self.path.strip_prefix(&folder.path).unwrap_or(&self.path).as_os_str())
    }

    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }

    /// In lower case, and empty if there is none.
    pub fn extension(&self) -> String {
        self.name.rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase()).unwrap_or_default()
    }

    pub fn is_folder(&self) -> bool {
        self.path.is_dir()
    }

    pub fn is_link(&self) -> bool {
        self.path.is_symlink()
    }

    /// What `relative` names, if it exists and has no way out of this folder in it.
    pub fn get(&self, relative: &str) -> Option<Self> {
        let path = self.path.join(plain_path(relative)?);
        path.symlink_metadata().is_ok().then(|| self.at(path))
    }

    /// What `relative` names in the folder `levels` above, where a repository keeps what its
    /// problems share. If that is outside the package, it is read within bounds of its own.
    pub fn above(&self, levels: usize, relative: &str) -> Option<Self> {
        let folder = self.at(self.path.ancestors().nth(levels)?.to_owned());
        let found = folder.get(relative)?;
        if folder.path.starts_with(&self.bounds.real) {
            return Some(found);
        }
        let bounds = Bounds {
            real: found.path.clone(),
            label: found.path.clone(),
            is_enclosed: true,
            room: self.bounds.room.clone(),
            read: RefCell::default(),
        };
        (!self.bounds.is_enclosed).then(|| Self { bounds: Rc::new(bounds), ..found })
    }

    /// What `relative` names, where the package wrote that path in the file `naming`.
    pub fn named_by(&self, naming: &Self, relative: &str) -> Result<Option<Self>> {
        match plain_path(relative) {
            Some(_) => Ok(self.get(relative)),
            None => Err(naming.error(format!("the path `{relative}` leads outside the package"))),
        }
    }

    /// In natural order, less clutter.
    pub fn children(&self) -> Result<Vec<Self>> {
        let mut children = self.all_children()?;
        children.retain(|child| !names::is_clutter(&child.name));
        Ok(children)
    }

    /// Hidden files too, but for the `._` ones that macOS adds to archives.
    pub fn all_children(&self) -> Result<Vec<Self>> {
        let listing = self.resolved()?.read_dir().map_err(|error| self.error(error))?;
        let mut children = Vec::new();
        for entry in listing {
            let entry = entry.map_err(|error| self.error(error))?;
            children.push(self.at(self.path.join(entry.file_name())));
        }
        children.retain(|child| !child.name.starts_with("._"));
        children.order_by(|a, b| names::natural(&a.name, &b.name));
        Ok(children)
    }

    /// What the folder `relative` holds; nothing, if there is no such folder.
    pub fn children_of(&self, relative: &str) -> Result<Vec<Self>> {
        self.get(relative).filter(Self::is_folder).map_or(Ok(Vec::new()), |it| it.children())
    }

    /// This folder and those under it, parents first, each with the files that it holds.
    pub fn walk(&self) -> Result<Vec<(Self, Vec<Self>)>> {
        let (mut found, mut pending, mut met) = (Vec::new(), vec![(self.clone(), 0)], 0);
        let followed = Links::default();
        while let Some((folder, depth)) = pending.pop() {
            if depth >= DEEPEST_WALK {
                return Err(folder.error("folders are nested too deep"));
            }
            let children = folder.children()?;
            if folder.is_link() {
                followed
                    .follow(&folder.path)
                    .map_err(|why| folder.error(why).help(links::ADVICE))?;
            }
            met += children.len();
            if met > MOST_ENTRIES {
                return Err(self.error(format!("this holds more than {MOST_ENTRIES} files")));
            }
            let (folders, files): (Vec<_>, _) = children.into_iter().partition(Self::is_folder);
            pending.extend(folders.into_iter().rev().map(|folder| (folder, depth + 1)));
            found.push((folder, files));
        }
        Ok(found)
    }

    /// Every file here and below, hidden ones too, for their names. No link is followed.
    pub fn files(&self) -> impl Iterator<Item = Self> + '_ {
        names::files_under(&self.path).map(|path| self.at(path))
    }

    fn resolved(&self) -> Result<PathBuf> {
        match self.path.canonicalize().map_err(|error| self.error(error))? {
            real if real.starts_with(&self.bounds.real) => Ok(real),
            _ => Err(self
                .error("this is a link that leads outside the package")
                .help("if you trust it, put a copy in the link's place")),
        }
    }

    /// Fails unless this is a regular file inside the package.
    pub fn size(&self) -> Result<u64> {
        match self.resolved()?.metadata().map_err(|error| self.error(error))? {
            metadata if metadata.is_file() => Ok(metadata.len()),
            _ => Err(self.error("not a regular file")),
        }
    }

    pub fn open(&self) -> Result<File> {
        self.size()?;
        File::open(self.resolved()?).map_err(|error| self.error(error))
    }

    /// Accounts for bytes that are held in memory because of this file.
    pub fn hold(&self, bytes: u64) -> Result<()> {
        let room = self.bounds.room.get().checked_sub(bytes).ok_or_else(|| {
            self.error("with this, the sources and settings are too large")
                .help("if you trust them, raise --max-size")
        })?;
        self.bounds.room.set(room);
        self.bounds.read.borrow_mut().insert(self.path.clone());
        Ok(())
    }

    pub fn was_read(&self) -> bool {
        self.bounds.read.borrow().contains(&self.path)
    }

    /// A source or another document, up to the size that the harness reads whole.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        self.hold(self.size()?.min(text::LARGEST_DOCUMENT))?;
        text::read_bytes(&self.resolved()?).map_err(|error| self.error(error))
    }

    /// Settings of at most `megabytes`, decoded.
    pub fn text(&self, megabytes: u64) -> Result<String> {
        if self.size()? > megabytes << 20 {
            return Err(self.error(format!("larger than the {megabytes} MB that it may be")));
        }
        self.hold(self.size()?)?;
        text::read(&self.resolved()?).map_err(|error| self.error(error))
    }
}

/// `path` with `/` between its parts and `.` and `..` worked out; `None` if it is absolute or
/// climbs out of the folder that it starts from.
pub fn plain_path(path: &str) -> Option<String> {
    let has_drive = matches!(path.as_bytes(), [_, b':', b'/' | b'\\', ..]);
    if path.starts_with(['/', '\\']) || has_drive || path.contains('\0') {
        return None;
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
