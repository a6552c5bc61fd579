//! Finds the solutions that `judge` and `stress` are pointed at, wherever they lie.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::identify::{identify, Identity};
use super::{names, Workspace};
use crate::error::{shown, Error, InFile, Result};
use crate::layout::Top;
use crate::model::units::counted;
use crate::model::{is_script, Expectation, Problem, Solution, Source};

/// Folders that hold other people's code, or build output.
const FOREIGN_FOLDERS: &[&str] = &["node_modules", "target", "venv", "CMakeFiles"];

/// Sources that are worth a word when no language is defined for them.
const OTHER_LANGUAGES: &[&str] =
    &["cs", "d", "dart", "hs", "lua", "ml", "pas", "php", "pl", "rb", "scala", "swift", "ts"];

const NAMED_AMBIGUITIES: usize = 20;

/// What the user said about the files, beyond their paths.
#[derive(Clone, Copy)]
pub struct Overrides<'a> {
    pub problem: Option<&'a str>,
    pub language: Option<&'a str>,
}

impl Workspace<'_> {
    /// The problems of the files and folders in `paths`, each holding just those solutions.
    pub fn gather(&self, paths: &[PathBuf], overrides: Overrides) -> Result<Vec<Problem>> {
        let mut found = Vec::new();
        let mut unjudged = 0;
        for path in paths {
            if path.is_dir() {
                unjudged += self.walk(path, overrides, &mut found)?;
            } else {
                let source = self.source(path, overrides.language)?;
                found.push((self.problem_of(&source, overrides)?, source));
            }
        }
        let unjudged = (unjudged > 0).then(|| {
            format!("{} not judged: not for any problem known here", counted(unjudged, "file"))
        });
        if found.is_empty() {
            let reasons = self.take_notices().into_iter().take(5).chain(unjudged);
            let message =
                ["no solution to a known problem was found".to_owned()].into_iter().chain(reasons);
            return Err(Error::setup(message.collect::<Vec<_>>().join("\n"))
                .help("name the problem with --problem ID; `harness list` shows the known ones"));
        }
        unjudged.into_iter().for_each(|notice| self.notice(notice));

        let mut seen = BTreeSet::new();
        let mut by_id: BTreeMap<String, Vec<Solution>> = BTreeMap::new();
        for (id, source) in found.into_iter().filter(|(_, source)| seen.insert(source.path.clone()))
        {
            let again = again(&source, &id, overrides);
            let is_chosen = overrides.language == Some(source.language_id());
            let guessed = source.language.as_ref().filter(|_| !is_chosen);
            let variants =
                guessed.map(|own| self.config.languages.variants(own)).unwrap_or_default();
            let solution =
                Solution { source, expectation: Expectation::accepted(), variants, again };
            by_id.entry(id).or_default().push(solution);
        }
        let mut groups: Vec<_> = by_id.into_iter().collect();
        groups.sort_by(|a, b| names::natural(&a.0, &b.0));
        let load = |(id, solutions): (String, _)| Ok(Problem { solutions, ..self.problem(&id)? });
        groups.into_par_iter().map(load).collect::<Vec<_>>().into_iter().collect()
    }

    fn problem_of(&self, source: &Source, overrides: Overrides) -> Result<String> {
        let cause = match self.identity(&source.path, overrides) {
            Identity::Known(id) => return Ok(id),
            Identity::Unknown(id) => format!("problem {id} is not known here"),
            Identity::Ambiguous(ids) => format!("the path could mean {}", ids.join(" or ")),
            Identity::OtherSite => "the path names another site than BOJ".to_owned(),
            Identity::Unnamed => "the path names no problem".to_owned(),
        };
        let help = "name one with --problem ID; `harness list` shows the known ones";
        Err(Error::in_file(&source.path, cause).help(help))
    }

    fn identity(&self, path: &Path, overrides: Overrides) -> Identity {
        if let Some(id) = overrides.problem {
            return Identity::Known(id.to_owned());
        }
        // `..` hides the folders' names; links are kept, as their names are the user's own.
        let has_dots = path.iter().any(|part| part == "..");
        let resolved = has_dots.then(|| path.canonicalize().ok()).flatten();
        let layout = self.config.layout.as_ref();
        identify(resolved.as_deref().unwrap_or(path), layout, |id| self.knows(id))
    }

    /// Adds the folder's solutions to `found`, and returns how many are for no known problem.
    fn walk(
        &self,
        folder: &Path,
        overrides: Overrides,
        found: &mut Vec<(String, Source)>,
    ) -> Result<usize> {
        let folder = std::path::absolute(folder).in_file(folder)?;
        let chosen = overrides.language.map(|id| self.config.languages.named(id)).transpose()?;
        // A workspace's checkers and generators are not solutions.
        let tools = self.config.layout.as_ref().map(|layout| layout.top(Top::Problems));
        let walk = WalkDir::new(&folder)
            .sort_by(|a, b| {
                names::natural(&names::composed(a.file_name()), &names::composed(b.file_name()))
            })
            .into_iter()
            .filter_entry(|entry| {
                let name = entry.file_name().to_string_lossy();
                let foreign =
                    FOREIGN_FOLDERS.contains(&&*name) || Some(entry.path()) == tools.as_deref();
                entry.depth() == 0
                    || !(names::is_clutter(&name) || name == "__init__.py" || foreign)
            });
        let (mut own, mut unjudged, mut ambiguous) = (Vec::new(), 0, Vec::new());
        let mut undefined = Vec::new();
        for entry in walk {
            let path = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) => entry.into_path(),
                Err(error) => {
                    self.notice(format!("passed over: {error}"));
                    continue;
                }
            };
            let Ok(mut source) = self.source(&path, None) else {
                let extension = path.extension().unwrap_or_default();
                if let Some(&kind) = OTHER_LANGUAGES.iter().find(|&&kind| extension == kind) {
                    if matches!(self.identity(&path, overrides), Identity::Known(_)) {
                        undefined.push(kind);
                    }
                }
                continue;
            };
            // In a folder of many languages, --language applies to the files that it can read.
            if let (Some(chosen), Some(own)) = (&chosen, &source.language) {
                if chosen.source == own.source {
                    source.language = Some(chosen.clone());
                }
            }
            match self.identity(&path, overrides) {
                Identity::Known(id) => own.push((id, source)),
                Identity::Ambiguous(ids) => ambiguous.push(format!(
                    "{} was not judged, as its path could mean {}; judge it with --problem",
                    shown(&path),
                    ids.join(" or ")
                )),
                _ => unjudged += 1,
            }
        }
        if ambiguous.len() > NAMED_AMBIGUITIES {
            let more = counted(ambiguous.split_off(NAMED_AMBIGUITIES).len(), "more file");
            ambiguous.push(format!("the path is just as ambiguous for {more}"));
        }
        ambiguous.into_iter().for_each(|notice| self.notice(notice));
        if !undefined.is_empty() {
            let files = counted(undefined.len(), "file");
            let kinds = Vec::from_iter(BTreeSet::from_iter(undefined)).join(", .");
            self.notice(format!("{files} not judged: no language is defined for .{kinds}"));
        }
        if overrides.problem.is_none() {
            self.drop_leftovers(&mut own);
        }
        found.append(&mut own);
        Ok(unjudged)
    }

    /// Beside a source, `a.out` is its old build and `run.sh` a helper, though both take the id of
    /// their folder.
    fn drop_leftovers(&self, found: &mut Vec<(String, Source)>) {
        let place = |id: &str, source: &Source| (id.to_owned(), source.path.with_file_name(""));
        let sources = found.iter().filter(|(_, source)| source.language.is_some());
        let with_source: BTreeSet<_> = sources.map(|(id, source)| place(id, source)).collect();
        let solutions = self.config.layout.as_ref().map(|layout| layout.top(Top::Solutions));
        let is_leftover = |(id, source): &mut (String, Source)| {
            source.language.is_none()
                && with_source.contains(&place(id, source))
                && !solutions.as_ref().is_some_and(|own| source.path.starts_with(own))
                && !(source.file_name().contains(id.as_str())
                    && is_script(&source.path).unwrap_or(false))
        };
        match found.extract_if(.., is_leftover).count() {
            0 => {}
            count => self.notice(format!(
                "{} beside a source not judged; name one to judge it",
                counted(count, "executable")
            )),
        }
    }
}

fn again(source: &Source, id: &str, overrides: Overrides) -> Vec<String> {
    let path = shown(&source.path);
    let path = if path.starts_with('-') { format!("./{path}") } else { path };
    let problem = overrides.problem.map(|_| ["--problem", id]);
    let language =
        overrides.language.filter(|&id| id == source.language_id()).map(|id| ["--language", id]);
    let flags = problem.into_iter().chain(language).flatten();
    ["judge", &path].into_iter().chain(flags).map(str::to_owned).collect()
}
