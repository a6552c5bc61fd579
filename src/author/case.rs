//! Writes a new case folder, whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::files::is_taken;
use crate::config::Config;
use crate::discover::names;
use crate::error::{Error, InFile, Result};
use crate::layout::{Top, BUILT_IN_PREFIX};
use crate::model::{Data, Origin, Problem};

const LONGEST_NAME: usize = 200;
/// A recipe's answer above this size is stored as a checksum.
const LARGEST_STORED_ANSWER: usize = 64 << 10;

pub struct NewCase {
    pub input: Data,
    pub answer: Data,
    pub note: Option<String>,
    /// Stored in place of the input.
    pub recipe: Option<NewRecipe>,
}

pub struct NewRecipe {
    pub generator: String,
    pub args: Vec<String>,
    /// The reference gave the answer, and so can give it again.
    pub answer_is_repeatable: bool,
}

#[derive(Default, Serialize)]
struct Settings<'a> {
    note: Option<&'a str>,
    generator: Option<&'a str>,
    args: Option<&'a [String]>,
    input_sha256: Option<String>,
    expected_sha256: Option<String>,
    expected_given: Option<bool>,
}

/// A place for a case that was free when it was checked, before the work of making the case.
pub struct Destination {
    folder: PathBuf,
    /// The `problem.toml` to write, and its text, so that the built-in cases still count.
    extension: Option<(PathBuf, String)>,
}

impl Destination {
    /// `problem` is `None` for an id that has nothing yet.
    pub fn new(config: &Config, id: &str, problem: Option<&Problem>, name: &str) -> Result<Self> {
        let layout = config.require_workspace()?;
        if !names::is_id(id) {
            return Err(Error::setup(format!("`{id}` cannot be an id"))
                .help("use a folder name that does not start with `_` or `.`"));
        }
        let is_plain = |c: char| c != '/' && c != '\\' && !c.is_control();
        if name.trim().is_empty()
            || name.len() > LONGEST_NAME
            || names::is_clutter(name)
            || !name.chars().all(is_plain)
        {
            return Err(Error::setup(format!("`{name}` cannot be a case's name"))
                .help("use a plain folder name, like one-row"));
        }
        let folder = layout.folder(Top::Cases, id).join(name);
        let composed = names::composed(name.as_ref());
        if is_taken(&folder) || problem.is_some_and(|problem| problem.case(&composed).is_some()) {
            return Err(Error::setup(format!("problem {id} already has a case called `{name}`"))
                .help("choose another name"));
        }
        let extension = problem
            .filter(|problem| problem.origin == Origin::BuiltIn)
            .map(|_| (layout.problem_file(id), format!("extends = \"{BUILT_IN_PREFIX}{id}\"\n")));
        Ok(Self { folder, extension })
    }

    pub fn write(self, case: &NewCase) -> Result<PathBuf> {
        // First, so that a failure after it leaves the problem as it was, built-in cases and all.
        if let Some((path, text)) = &self.extension {
            let parent = path.parent().unwrap_or(path);
            fs::create_dir_all(parent)
                .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
                .in_file(path)?;
        }
        let parent = self.folder.parent().unwrap_or(&self.folder);
        let written = fs::create_dir_all(parent).and_then(|()| {
            // Discovery passes over a name with a dot, and a rename never replaces a folder with files.
            let mut builder = tempfile::Builder::new();
            let draft = builder
                .prefix(".new-")
                .permissions(fs::Permissions::from_mode(0o777))
                .tempdir_in(parent)?;
            fill(draft.path(), case)?;
            fs::rename(draft.path(), &self.folder)
        });
        written.in_file(&self.folder)?;
        Ok(self.folder)
    }
}

fn fill(folder: &Path, case: &NewCase) -> io::Result<()> {
    let mut settings = Settings { note: case.note.as_deref(), ..Settings::default() };
    let answer = case.answer.to_vec()?;
    match &case.recipe {
        Some(recipe) => {
            settings.generator = Some(&recipe.generator);
            settings.args = Some(&recipe.args);
            settings.input_sha256 = Some(case.input.digest()?.to_string());
            settings.expected_given = (!recipe.answer_is_repeatable).then_some(true);
            if recipe.answer_is_repeatable && answer.len() > LARGEST_STORED_ANSWER {
                settings.expected_sha256 = Some(case.answer.digest()?.to_string());
            }
        }
        None => drop(case.input.write_to(&mut File::create_new(folder.join("input.txt"))?)?),
    }
    if settings.expected_sha256.is_none() {
        fs::write(folder.join("expected.txt"), answer)?;
    }
    match toml::to_string(&settings).map_err(io::Error::other)? {
        text if text.is_empty() => Ok(()),
        text => fs::write(folder.join("case.toml"), text),
    }
}
