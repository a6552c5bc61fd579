//! Writes problems into the workspace: all of them or none, and over nothing.
//!
//! Everything is first written to hidden drafts, which discovery passes over, and then renamed.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use super::description::{Content, Description, Input, Program};
use super::program::TESTLIB;
use super::{settings, stop_if_asked};
use crate::author::files::is_taken;
use crate::draft;
use crate::error::{shown, Error, InFile, Result};
use crate::layout::{Layout, Top, PROBLEM_FILE};
use crate::model::units::show_bytes;
use crate::process::Cancel;

/// In the order in which they are filled. Should the power fail between two renames, a problem
/// with no cases is an error, where cases with no checker would be judged wrongly.
pub const TOPS: [Top; 3] = [Top::Problems, Top::Solutions, Top::Cases];

/// A problem's files, by their paths in `<top>/<id>/`.
type Files = BTreeMap<String, Planned>;

pub struct Planned {
    pub content: Content,
    pub is_executable: bool,
}

/// The files under each of `TOPS`.
pub fn plan(problem: &Description) -> [Files; 3] {
    let file = |content: &Content| Planned { content: content.clone(), is_executable: false };
    let text = |text: String| file(&Content::Bytes(text.into_bytes()));
    let source = |program: &Program| Planned {
        content: Content::Bytes(program.text.clone()),
        is_executable: program.is_script,
    };
    let [mut own, mut solutions, mut cases] = <[Files; 3]>::default();
    for program in problem.helpers() {
        own.extend(program.includes.iter().map(|(path, it)| (path.clone(), file(it))));
    }
    own.extend(problem.helpers().map(|program| (program.path.clone(), source(program))));
    own.extend(problem.graders.files().map(|(path, content)| (path, file(content))));
    own.extend(problem.statement.as_ref().map(|it| ("statement.md".to_owned(), file(it))));
    own.insert(PROBLEM_FILE.to_owned(), text(settings::of_problem(problem)));
    for solution in &problem.solutions {
        for (path, header) in &solution.program.includes {
            solutions.insert(path.rsplit('/').next().unwrap_or(path).to_owned(), file(header));
        }
        solutions.insert(solution.name.clone(), source(&solution.program));
    }
    for case in &problem.cases {
        let mut add = |name: &str, planned| cases.insert(format!("{}/{name}", case.name), planned);
        if let Input::Stored(input) = &case.input {
            add("input.txt", file(input));
        }
        if let Some(answer) = &case.answer {
            add("expected.txt", file(answer));
        }
        if let Some(settings) = Some(settings::of_case(case)).filter(|text| !text.is_empty()) {
            add("case.toml", text(settings));
        }
    }
    [own, solutions, cases]
}

/// Fails if anything is in the way. The user's own solutions are not, unless a name is the same.
pub fn check_room(layout: &Layout, problem: &Description) -> Result<()> {
    let [settings, solutions, cases] = TOPS.map(|top| layout.folder(top, &problem.id));
    let [_, brought, _] = plan(problem);
    let mut needed = vec![settings, cases];
    match solutions.symlink_metadata() {
        Ok(metadata) if metadata.is_dir() => {
            needed.extend(brought.keys().map(|n| solutions.join(n)))
        }
        _ => needed.extend((!brought.is_empty()).then_some(solutions)),
    }
    match needed.iter().find(|path| is_taken(path)) {
        Some(path) => Err(Error::setup(format!(
            "{} already exists, and an import overwrites nothing",
            shown(path)
        ))
        .help("choose another id with --id, or remove it")),
        None => Ok(()),
    }
}

pub fn store(
    layout: &Layout,
    problems: &[Description],
    largest: u64,
    cancel: &Cancel,
) -> Result<()> {
    // Declared first, so that it is dropped after the drafts inside the folders that it removes.
    let mut undo = Undo::default();
    let (root, mut drafts) = (&layout.root, Vec::new());
    for top in TOPS.map(|top| layout.top(top)) {
        if fs::create_dir(&top).is_ok() {
            undo.tops.push(top.clone());
        }
        if !top.canonicalize().in_file(&top)?.starts_with(root.canonicalize().in_file(root)?) {
            return Err(Error::in_file(&top, "this is a link that leads outside the workspace"));
        }
        drafts.push(draft::Folder::new(&top, ".import-").in_file(&top)?);
    }
    let mut writer = Writer { largest, written: 0, testlibs: HashMap::new() };
    for problem in problems {
        for ((top, draft), files) in TOPS.iter().zip(&drafts).zip(plan(problem)) {
            for (path, planned) in files {
                stop_if_asked(cancel)?;
                let inside = Path::new(&problem.id).join(path);
                writer.write(
                    &draft.path().join(&inside),
                    &layout.top(*top).join(&inside),
                    &planned,
                )?;
            }
        }
    }
    for (top, draft) in TOPS.iter().zip(&drafts) {
        for Description { id, .. } in problems {
            let (from, to) = (draft.path().join(id), layout.folder(*top, id));
            if from.exists() {
                undo.place(&from, &to, *top == Top::Solutions).in_file(&to)?;
            }
        }
    }
    undo.placed.clear();
    Ok(())
}

/// Fills a new folder with files whose size has been checked.
pub fn write_all(folder: &Path, files: &BTreeMap<PathBuf, Planned>) -> Result<()> {
    let mut writer = Writer { largest: u64::MAX, written: 0, testlibs: HashMap::new() };
    files.iter().try_for_each(|(path, planned)| writer.write(&folder.join(path), path, planned))
}

struct Writer {
    largest: u64,
    written: u64,
    /// The first copy of each `testlib.h`, which thousands of a tree's problems may share.
    testlibs: HashMap<PathBuf, PathBuf>,
}

impl Writer {
    /// `destined` is where the file will end up, for errors to name.
    fn write(&mut self, draft: &Path, destined: &Path, planned: &Planned) -> Result<()> {
        fs::create_dir_all(draft.parent().unwrap_or(draft)).in_file(destined)?;
        let size = match &planned.content {
            Content::File(header) if header.name == TESTLIB => {
                let first = self.testlibs.entry(header.place().into()).or_insert(draft.into());
                if first != draft && fs::hard_link(first, draft).is_ok() {
                    return Ok(());
                }
                header.size()?
            }
            Content::File(file) => file.size()?,
            Content::Bytes(bytes) => bytes.len() as u64,
        };
        // Links let a small package name one large file any number of times.
        self.written += size;
        if self.written > self.largest {
            let limit = show_bytes(self.largest);
            return Err(Error::setup(format!("this import would store more than {limit}"))
                .help("if you trust it, raise --max-size"));
        }
        let mode = if planned.is_executable { 0o777 } else { 0o666 };
        let mut file = File::options()
            .write(true)
            .create_new(true)
            .mode(mode)
            .open(draft)
            .in_file(destined)?;
        let copied = match &planned.content {
            Content::File(source) => io::copy(&mut source.open()?.take(size), &mut file).map(drop),
            Content::Bytes(bytes) => file.write_all(bytes),
        };
        copied.in_file(destined)
    }
}

/// Takes back, when dropped, what is still listed in it.
#[derive(Default)]
struct Undo {
    placed: Vec<PathBuf>,
    /// Made by this import, and removed only if they are empty.
    tops: Vec<PathBuf>,
}

impl Undo {
    /// Each name is first taken by a call that fails if it exists, so a rename replaces only that.
    fn place(&mut self, from: &Path, to: &Path, may_merge: bool) -> io::Result<()> {
        if may_merge && to.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
            let entries = from.read_dir()?.collect::<io::Result<Vec<_>>>()?;
            return entries
                .iter()
                .try_for_each(|file| self.place(&file.path(), &to.join(file.file_name()), false));
        }
        match from.is_dir() {
            true => fs::create_dir(to)?,
            false => drop(File::create_new(to)?),
        }
        self.placed.push(to.to_owned());
        fs::rename(from, to)
    }
}

impl Drop for Undo {
    fn drop(&mut self) {
        for path in &self.placed {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
        }
        for top in &self.tops {
            let _ = fs::remove_dir(top);
        }
    }
}
