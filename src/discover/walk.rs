//! Searches an archive's folder for solutions, and names what it does not take.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::class::typed::Ids;
use super::gather::{Found, Overrides};
use super::identify::Identity;
use super::{looks, names, programs, Workspace};
use crate::error::{InFile, Result};
use crate::import::loose;
use crate::layout::{Top, PROBLEM_FILE};
use crate::model::is_script;
use crate::model::FileKind::Solution;

const ONLY_ALIKE: &str =
    "the name is only like a problem's id; give --problem, or --class for a folder of students";

impl Workspace<'_> {
    pub(super) fn walk(&self, folder: &Path, overrides: Overrides) -> Result<Vec<Found>> {
        let folder = std::path::absolute(folder).in_file(folder)?;
        let chosen = overrides.language.map(|id| self.config.languages.named(id)).transpose()?;
        if let Some(cases) = overrides.cases {
            loose::within(self.config, cases, "")?;
        }
        let name = |entry: &DirEntry| names::composed(entry.file_name());
        let walk = WalkDir::new(&folder)
            .min_depth(1)
            .sort_by(move |a, b| names::natural(&name(a), &name(b)))
            .into_iter()
            .filter_entry(|entry| self.is_searched(entry, overrides));
        let (mut found, own_ids) = (Vec::new(), Ids::new(&self.ids_under(&Top::DEFINING)?));
        for entry in walk {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => found.extend(self.examine(entry.path(), overrides, &own_ids)),
                Err(error) => {
                    let cause = error.io_error().map(ToString::to_string);
                    let path = error.path().unwrap_or(&folder);
                    self.pass_over_with(Solution, path, "it cannot be read", cause);
                }
            }
        }
        if let Some(chosen) = &chosen {
            found.iter_mut().for_each(|own| own.prefer(chosen));
        }
        if overrides.problem.is_none() {
            self.drop_leftovers(&mut found);
        }
        Ok(found)
    }

    /// Names the solutions in what is not searched.
    pub(super) fn is_searched(&self, entry: &DirEntry, overrides: Overrides) -> bool {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
        let is_folder = entry.file_type().is_dir();
        let layout = self.config.layout.as_ref();
        if names::is_litter(&name, is_folder) {
            // Nothing in it is the user's own work.
        } else if is_folder && names::is_foreign(&name) {
            // --problem would claim every file of every library.
            let own = |file: &Path| Overrides {
                problem: overrides.problem.filter(|_| file.parent() == Some(path)),
                ..overrides
            };
            let reason = "folders of builds and libraries are not searched; name one to judge it";
            names::files_under(path)
                .for_each(|file| self.name_if_solution(&file, own(&file), reason));
        } else if name.starts_with('.') {
            let reason = "hidden files and folders are not searched; name one to judge it";
            names::files_under(path)
                .for_each(|file| self.name_if_solution(&file, overrides, reason));
        } else if layout.is_some_and(|layout| path == layout.top(Top::Problems)) {
            // Those of a problem are its checkers and generators.
            let is_problem = |entry: &names::Entry| {
                !names::is_id(&entry.name) || entry.path.join(PROBLEM_FILE).exists()
            };
            let reason = "the workspace's problems/ is not searched; name a file to judge it";
            let others = names::list(path).into_iter().flatten().filter(|own| !is_problem(own));
            let files = others.flat_map(|entry| names::files_under(&entry.path));
            files.for_each(|file| self.name_if_solution(&file, overrides, reason));
        } else if name == "__init__.py" {
            if entry.metadata().is_ok_and(|metadata| metadata.len() > 0) {
                self.name_if_solution(path, overrides, "it marks a package; name it to judge it");
            }
        } else {
            return true;
        }
        false
    }

    fn name_if_solution(&self, file: &Path, overrides: Overrides, reason: &str) {
        // An id is not looked for past a hidden folder, but here it only decides on a notice.
        let is_known = |path: &Path| {
            matches!(self.identity(path, overrides), Identity::Known(_) | Identity::Ambiguous(_))
        };
        let unhidden = || PathBuf::from(file.to_string_lossy().replace("/.", "/"));
        if self.config.languages.of_file(file).is_some()
            && (is_known(file) || is_known(&unhidden()))
        {
            self.pass_over(Solution, file, reason);
        }
    }

    /// The file as a solution, if it is one to a known problem.
    fn examine(&self, path: &Path, overrides: Overrides, own_ids: &Ids) -> Option<Found> {
        let Ok((source, is_exact)) = self.solution_source(path, None) else {
            if path.is_dir() {
                let reason = "links to folders are not followed; name one to judge it";
                self.pass_over(Solution, path, reason);
            } else if self.looks_like_program(path)
                && (!path.exists() || self.identity(path, overrides) != Identity::Unnamed)
            {
                self.pass_over(Solution, path, programs::why_no_program(path));
            }
            return None;
        };
        let identity = self.identity(path, overrides);
        if let Some((id, placed)) = self.place_in_archive(&source, &identity, overrides.cases) {
            return Some(Found { id, source, is_exact, loose: Some(placed) });
        }
        let (reason, detail) = match identity {
            Identity::Known(id) => return Some(Found { id, source, is_exact, loose: None }),
            Identity::Ambiguous(ids) => (
                "the path is ambiguous; name the problem with --problem",
                format!("could mean {}", ids.join(" or ")),
            ),
            Identity::Unknown(id) => (self.no_problem(), format!("problem {id}")),
            Identity::OtherSite => (self.no_problem(), "another site's".to_owned()),
            Identity::Unnamed => {
                match &own_ids.within(&names::composed(path.file_stem().unwrap_or_default()))[..] {
                    [id] => (ONLY_ALIKE, format!("like {id}")),
                    _ => (self.no_problem(), "no id in its path".to_owned()),
                }
            }
        };
        self.pass_over_with(Solution, path, reason, Some(detail));
        None
    }

    fn no_problem(&self) -> &'static str {
        match self.sources.names().is_empty() {
            true => "not for any problem known here; `harness source add testcase.ac` brings more",
            false => "not for any problem known here",
        }
    }

    /// Beside a source, `a.out` is its old build and `run.sh` a helper, though both take the id of
    /// their folder.
    fn drop_leftovers(&self, found: &mut Vec<Found>) {
        let place = |own: &Found| (own.id.clone(), own.source.path.with_file_name(""));
        let sources = found.iter().filter(|own| own.source.language.is_some());
        let with_source: HashSet<_> = sources.map(place).collect();
        let solutions = self.config.layout.as_ref().map(|layout| layout.top(Top::Solutions));
        let is_leftover = |own: &mut Found| {
            let path = &own.source.path;
            own.source.language.is_none()
                && with_source.contains(&place(own))
                && !solutions.as_ref().is_some_and(|top| path.starts_with(top))
                && !(looks::file_name(path).contains(&own.id) && is_script(path).unwrap_or(false))
        };
        for leftover in found.extract_if(.., is_leftover) {
            let reason =
                "an executable beside a source is taken for its build; name one to judge it";
            self.pass_over(Solution, &leftover.source.path, reason);
        }
    }
}
