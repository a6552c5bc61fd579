//! Reads `solutions/<id>/`, and what `problem.toml` declares of each solution there.

use std::path::Path;

use toml::Spanned;

use super::layer::Layer;
use super::names::{self, Entry, Listing};
use super::settings::missing;
use super::{groups, looks, programs, starter, Workspace};
use crate::config::document::Document;
use crate::config::files::SolutionKeys;
use crate::error::Result;
use crate::layout::{Top, PROBLEM_FILE};
use crate::model::{Expectation, FileKind, Problem, Solution, Source};
use crate::sorting::Sorting;

/// A solution's entry under `[solutions]`.
pub(super) struct Declaration {
    pub language: Option<String>,
}

impl Workspace<'_> {
    /// `own` is the layer that may declare them.
    pub(super) fn solutions(
        &self,
        folder: &Path,
        own: Option<&Layer>,
        problem: &Problem,
    ) -> Result<Vec<Solution>> {
        let Listing { mut entries, set_aside } = Listing::of(folder)?;
        set_aside.iter().for_each(|entry| self.name_solutions_under(entry, names::SET_ASIDE));
        entries.order_by(|a, b| names::natural(&a.name, &b.name));
        if let Some(Layer { keys, document, .. }) = own {
            for (name, keys) in &keys.solutions {
                if !entries.iter().any(|entry| entry.name == *name.get_ref()) {
                    return Err(
                        document.blame(name.span(), missing(name.get_ref(), folder, &entries))
                    );
                }
                self.check_declaration(keys, problem, document)?;
            }
        }

        let mut solutions = Vec::new();
        let contained_in = own.and_then(Layer::containment);
        // A name that starts with `_` is for code that solutions share.
        for entry in entries.iter().filter(|entry| !entry.name.starts_with('_')) {
            let keys = own.and_then(|layer| layer.keys.solutions.get(entry.name.as_str()));
            let language = keys.and_then(|keys| keys.language.as_ref()).map(|id| &id.get_ref()[..]);
            match self.trusted_source(&entry.path, language).map(|source| problem.fit(source)) {
                Ok(source) if keys.is_none() && starter::is_untouched(self.config, &source) => {
                    let reason = "it is still the empty program that it was started as";
                    self.pass_over(FileKind::Solution, &entry.path, reason);
                }
                Ok(source) => solutions.push(Solution {
                    source: Source { contained_in: contained_in.clone(), ..source },
                    expectation: keys.map_or_else(Expectation::accepted, |keys| {
                        groups::expectation(keys, problem)
                    }),
                    variants: Vec::new(),
                    again: vec!["run".to_owned(), format!("{}/{}", problem.id, entry.name)],
                }),
                Err(error) if keys.is_some() => return Err(error),
                Err(_) => self.name_non_program(entry),
            }
        }
        Ok(solutions)
    }

    /// Says why something among the solutions is not run, if it looks meant for the harness.
    fn name_non_program(&self, entry: &Entry) {
        let Entry { name, path, .. } = entry;
        if entry.is_folder {
            self.name_solutions_under(entry, "folders in solutions/<id>/ are not searched");
        } else if self.looks_like_program(path) {
            self.pass_over(FileKind::Solution, path, programs::why_no_program(path));
        } else if name.eq_ignore_ascii_case(PROBLEM_FILE) {
            self.pass_over(FileKind::Other, path, "it goes in problems/<id>/");
        } else if looks::is_case_file(name) {
            self.pass_over(FileKind::Case, path, "a case goes in cases/<id>/");
        }
    }

    fn check_declaration(
        &self,
        keys: &SolutionKeys,
        problem: &Problem,
        document: &Document,
    ) -> Result<()> {
        if let Some(id) = &keys.language {
            self.config.languages.named(id.get_ref()).map_err(|e| document.blame(id.span(), e))?;
        }
        groups::check_declaration(keys, problem, document)?;
        let Some(on): &Option<Spanned<String>> = &keys.on else { return Ok(()) };
        if !keys.expectation().is_declared_wrong() {
            let error = document.error(on.span(), "`on` is given, but no failure is expected");
            return Err(error.help("add a line like expect = \"WA\""));
        }
        if problem.case(on.get_ref()).is_none() {
            let error = document.error(on.span(), format!("no case is called `{}`", on.get_ref()));
            let known = problem.cases.iter().map(|case| case.name.as_str());
            return Err(error.suggest(on.get_ref(), known, "name a folder of the problem's cases"));
        }
        Ok(())
    }

    /// What the workspace declares of this file. Faulty settings are reported with their problem.
    pub(super) fn declaration(&self, path: &Path) -> Option<Declaration> {
        let of = |path: &Path| {
            let (layer, name) = (self.layer_beside(path)?, looks::file_name(path));
            let language = &layer.keys.solutions.get(name.as_str())?.language;
            Some(Declaration { language: language.as_ref().map(|id| id.get_ref().clone()) })
        };
        of(&std::path::absolute(path).ok()?).or_else(|| of(&path.canonicalize().ok()?))
    }

    /// The workspace's layer of the problem among whose solutions the file lies, or leads.
    pub(super) fn layer_of_solution(&self, path: &Path) -> Option<Layer> {
        self.config.layout.as_ref()?;
        (self.layer_beside(&std::path::absolute(path).ok()?))
            .or_else(|| self.layer_beside(&path.canonicalize().ok()?))
    }

    fn layer_beside(&self, solution: &Path) -> Option<Layer> {
        let (layout, folder) = (self.config.layout.as_ref()?, solution.parent()?);
        let id = folder.file_name()?.to_str()?;
        let expected = layout.folder(Top::Solutions, id).canonicalize().ok()?;
        (expected == folder.canonicalize().ok()?).then(|| Layer::read(layout, id).ok())?
    }
}
