//! Cases that lie beside a solution, or in a folder that the user names, read where they are.

mod owner;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::description::{self, Content, Description};
use super::formats::companion;
use super::formats::pairs::{self, Paired, CASE_FOLDERS};
use super::package::{Node, Package};
use super::settle::check_limits;
use crate::config::Config;
use crate::discover::{is_executable, looks, names, LARGEST_INPUT};
use crate::error::{shown, Error, Result};
use crate::layout::{Top, WORKSPACE_FILE};
use crate::model::{Answer, Case, Input, NamedFiles};
use crate::sorting::Sorting;
use owner::{Owner, Sources};

const CPH_FOLDER: &str = ".cph";
const NOT_SURELY_ITS: &str =
    "this may be for another problem; to use it, name it after the solution, or give --cases";

/// What one solution is to be judged on.
#[derive(Clone, Default)]
pub struct Loose {
    /// In natural order. One with no answer has `Answer::Reference`.
    pub cases: Vec<Case>,
    /// The inputs, the folders of inputs and the file of cph's that they come from.
    pub places: Vec<PathBuf>,
    /// What cph's file says of the problem.
    pub stated: Stated,
    /// They are named after the solution, or nothing else is there that they could be for.
    pub are_surely_its: bool,
    /// A solution to another problem lies beside it.
    pub has_rival: bool,
    /// Files that are not used, each with the reason.
    pub unused: Vec<(PathBuf, String)>,
}

#[derive(Clone, Default)]
pub struct Stated {
    pub title: Option<String>,
    pub link: Option<String>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub files: NamedFiles,
    /// Why a comparison of outputs would give wrong verdicts.
    pub obstacles: Vec<String>,
}

/// All that a folder holds in the way of cases, for any of its sources.
#[derive(Default)]
pub struct Survey {
    sources: Sources,
    /// The pairs in the folder itself, and then those of each folder such as `test/`.
    shelves: Vec<Shelf>,
    /// cph's files, the newest first.
    tasks: Vec<PathBuf>,
}

#[derive(Default)]
struct Shelf {
    folder: Option<PathBuf>,
    /// Each with what is wrong with it.
    cases: Vec<(Case, Option<String>)>,
}

impl Survey {
    /// What cannot be read holds no cases.
    pub fn of(config: &Config, folder: &Path) -> Self {
        let Ok(top) = open(folder) else { return Self::default() };
        let (folders, files): (Vec<_>, Vec<_>) =
            top.children().unwrap_or_default().into_iter().partition(Node::is_folder);
        let sources = files.iter().filter(|file| config.languages.of_file(file.place()).is_some());
        let sources = Sources::new(sources.map(Node::stem));
        let mut here = vec![(top.clone(), files)];
        let mut shelves = Vec::new();
        for folder in folders {
            let name = folder.name.to_lowercase();
            let is_workspaces = name == Top::Cases.name() && top.get(WORKSPACE_FILE).is_some();
            let walk = || folder.walk().unwrap_or_default();
            if pairs::sorts_by_role(&name) {
                here.push((folder.clone(), folder.children().unwrap_or_default()));
            } else if CASE_FOLDERS.contains(&&name[..]) && !is_workspaces {
                shelves.push(Shelf::new(pair(config, &folder, walk()), Some(folder.place())));
            } else if sources.has(&name) {
                shelves.push(Shelf::new(pair(config, &top, walk()), Some(folder.place())));
            }
        }
        shelves.insert(0, Shelf::new(pair(config, &top, here), None));
        Self { sources, shelves, tasks: tasks_in(&top.place().join(CPH_FOLDER)) }
    }

    /// The cases of the solution with this file name, which never are another's.
    pub fn cases_of(&self, solution: &str) -> Loose {
        let mut loose = Loose::default();
        if let Some(task) = task_of(&self.tasks, solution) {
            if let Err(error) = loose.add_task(task) {
                let cause = error.message.replace(&format!("{}: ", shown(task)), "");
                loose.unused.push((task.to_owned(), cause));
            }
        }
        let claim = self.sources.claim(stem(solution));
        let owners: Vec<Vec<Owner>> = (self.shelves.iter())
            .map(|shelf| shelf.cases.iter().map(|(case, _)| claim.owner(&case.name)).collect())
            .collect();
        let has = |owner| owners.iter().any(|shelf| shelf.contains(&owner));
        let has_own = has(Owner::Itself) || !loose.cases.is_empty();
        loose.has_rival = claim.has_rival() || has(Owner::Another);
        loose.are_surely_its = has_own || claim.is_alone();
        let shares = !(has_own && loose.has_rival);
        for (shelf, owners) in self.shelves.iter().zip(&owners) {
            let names_problems = owners.contains(&Owner::Itself);
            for ((case, fault), owner) in shelf.cases.iter().zip(owners) {
                match owner {
                    Owner::Another => {}
                    Owner::Itself => loose.add(shelf, case, fault),
                    Owner::Anyone if shares => loose.add(shelf, case, fault),
                    Owner::Unclear if shares && !names_problems => loose.add(shelf, case, fault),
                    _ => loose.leave(case, NOT_SURELY_ITS),
                }
            }
        }
        loose.sorted()
    }
}

/// Every case in the folder that `--cases` names, or those that cph keeps there for the solution.
pub fn within(config: &Config, folder: &Path, solution: &str) -> Result<Loose> {
    let top = open(folder)?;
    if !top.is_folder() {
        return Err(top.error("not a folder").help("give --cases the folder that holds the cases"));
    }
    let mut loose = Loose { are_surely_its: true, ..Loose::default() };
    let tasks = [top.place().to_owned(), top.place().join(CPH_FOLDER)].map(|own| tasks_in(&own));
    if let Some(task) = task_of(&tasks.concat(), solution) {
        loose.add_task(task)?;
    }
    let mut paired = pair(config, &top, top.walk()?);
    let twins = paired.twins.drain(..).map(|(_, fault)| fault);
    if let Some(fault) = twins.chain(paired.orphans.drain(..)).next() {
        return Err(fault);
    }
    let shelf = Shelf::new(paired, Some(top.place()));
    shelf.cases.iter().for_each(|(case, fault)| loose.add(&shelf, case, fault));
    Ok(loose.sorted())
}

/// Where, beside the solution's own folder, a new case of its could appear.
pub fn folders_beside(solution: &Path) -> impl Iterator<Item = PathBuf> + '_ {
    let named = CASE_FOLDERS.into_iter().chain([CPH_FOLDER]);
    named.map(|name| solution.with_file_name(name)).chain([solution.with_extension("")])
}

/// Whether saving this file could change the cases of a solution near it.
pub fn is_part_of_case(path: &Path) -> bool {
    companion::source_of(&looks::file_name(path)).is_some() || pairs::is_part_of_case(path)
}

/// Whether a folder of this name is named for the cases that it holds, and not for their problem.
pub fn is_case_folder(name: &str) -> bool {
    name == CPH_FOLDER || CASE_FOLDERS.contains(&&name.to_lowercase()[..])
}

impl Loose {
    fn add_task(&mut self, path: &Path) -> Result<()> {
        let mut task = companion::stored(&open(path)?)?;
        check_limits(&mut task);
        let Description { title, link, time, memory, files, obstacles, cases, .. } = task;
        self.stated = Stated { title, link, time, memory, files, obstacles };
        self.cases.extend(cases.into_iter().filter_map(|case| in_place(case).map(|own| own.0)));
        self.places.push(path.to_owned());
        Ok(())
    }

    fn add(&mut self, shelf: &Shelf, case: &Case, fault: &Option<String>) {
        if let Some(fault) = fault {
            return self.leave(case, fault);
        }
        let place = shelf.folder.as_deref().or(case.files().next());
        if let Some(place) = place.filter(|&own| self.places.last().is_none_or(|last| last != own))
        {
            self.places.push(place.to_owned());
        }
        self.cases.push(case.clone());
    }

    fn leave(&mut self, case: &Case, reason: &str) {
        self.unused.extend(case.files().next().map(|file| (file.to_owned(), reason.to_owned())));
    }

    /// cph and oj both call their first case `sample-1`, so a later one takes its folder's name.
    fn sorted(mut self) -> Self {
        let mut taken = BTreeSet::new();
        for case in &mut self.cases {
            let folder = case.files().next().and_then(Path::parent).map(looks::file_name);
            while !taken.insert(case.name.clone()) {
                case.name = format!("{}/{}", folder.as_deref().unwrap_or("more"), case.name);
            }
        }
        self.cases.order_by(|a, b| names::natural(&a.name, &b.name));
        self
    }
}

impl Shelf {
    fn new(paired: Paired, folder: Option<&Path>) -> Self {
        let has_twin = |case: &Case| paired.twins.iter().any(|(name, _)| *name == case.name);
        let cases = paired.cases.into_iter().filter_map(in_place).map(|(case, fault)| {
            let twin = has_twin(&case).then(|| "another file is this case's input too".to_owned());
            (case, fault.or(twin))
        });
        let mut cases: Vec<_> = cases.collect();
        cases.order_by(|a, b| names::natural(&a.0.name, &b.0.name));
        Self { folder: folder.map(Path::to_owned), cases }
    }
}

fn open(path: &Path) -> std::result::Result<Node, Error> {
    Package::of_folder(path, path, u64::MAX)
}

fn stem(file_name: &str) -> &str {
    file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
}

/// Programs are left out: `a.out` beside `a.in` is more often a build than an answer.
fn pair(config: &Config, top: &Node, mut folders: Vec<(Node, Vec<Node>)>) -> Paired {
    let is_data = |file: &Node| {
        let path = file.place();
        config.languages.of_file(path).is_none() && !path.is_dir() && !is_executable(path)
    };
    folders.iter_mut().for_each(|(_, files)| files.retain(is_data));
    pairs::pair(top, folders)
}

fn tasks_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    files.retain(|file| companion::source_of(&looks::file_name(file)).is_some());
    let saved = |file: &PathBuf| file.metadata().and_then(|own| own.modified()).ok();
    files.order_by_key(|file| (std::cmp::Reverse(saved(file)), file.clone()));
    files
}

/// That of this very file, or else that of the same solution in another language.
fn task_of<'a>(tasks: &'a [PathBuf], solution: &str) -> Option<&'a Path> {
    let find = |fits: &dyn Fn(&str) -> bool| {
        tasks.iter().find(|task| companion::source_of(&looks::file_name(task)).is_some_and(fits))
    };
    let found = find(&|own| own == solution).or_else(|| find(&|own| stem(own) == stem(solution)));
    found.map(PathBuf::as_path)
}

/// The case as the judge reads it, and what is wrong with its files.
fn in_place(case: description::Case) -> Option<(Case, Option<String>)> {
    let description::Input::Stored(input) = case.input else { return None };
    let mut fault = None;
    let mut size = |file: &Node| {
        let bytes = file.place().metadata().ok().filter(|own| own.is_file()).map(|own| own.len());
        if bytes.is_none_or(|bytes| bytes > LARGEST_INPUT) {
            fault = Some(format!("{} is not a regular file of at most 1 GB", file.name));
        }
        bytes.unwrap_or(0)
    };
    let input = match input {
        Content::File(file) => Input::File { bytes: size(&file), path: file.place().to_owned() },
        Content::Bytes(bytes) => Input::Text(with_lf(bytes).into()),
    };
    let answer = match case.answer {
        Some(Content::File(file)) => {
            size(&file);
            Answer::File(file.place().to_owned())
        }
        Some(Content::Bytes(bytes)) => Answer::Text(bytes.into()),
        None => Answer::Reference { sha256: None },
    };
    Some((Case { name: case.name, note: None, choice: None, input, answer, raw: false }, fault))
}

/// What is pasted into cph on Windows keeps its carriage returns.
fn with_lf(text: Vec<u8>) -> Vec<u8> {
    String::from_utf8_lossy(&text).replace("\r\n", "\n").into_bytes()
}
