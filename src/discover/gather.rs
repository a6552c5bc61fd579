//! Finds the solutions at the paths that `judge`, `exec` and `stress` are given, wherever they lie.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::from_source::{paths_of, Loaded};
use super::identify::Identity;
use super::loose::Placed;
use super::side_by_side;
use super::{names, Workspace};
use crate::error::{as_argument, shown, Error, InFile, Result};
use crate::model::{Containment, Expectation, Language, Problem, Solution, Source};
use crate::sorting::Sorting;

/// What the user said about the files, beyond their paths.
#[derive(Clone, Copy, Default)]
pub struct Overrides<'a> {
    pub problem: Option<&'a str>,
    pub language: Option<&'a str>,
    /// The folder of cases to use in place of the problem's.
    pub cases: Option<&'a Path>,
    /// The student's folder to keep the programs to.
    pub within: Option<&'a Path>,
}

/// A solution, with its problem's id.
pub(super) struct Found {
    pub id: String,
    pub source: Source,
    /// `--language` or a declaration settled its language, so no variant is tried.
    pub is_exact: bool,
    /// Set if it is judged on these, and not on a problem's cases.
    pub loose: Option<Placed>,
}

impl Found {
    /// In a folder of many languages, `--language` applies to the files that it can read.
    pub fn prefer(&mut self, chosen: &Arc<Language>) {
        if self.source.language.as_ref().is_some_and(|own| own.source == chosen.source) {
            (self.source.language, self.is_exact) = (Some(Arc::clone(chosen)), true);
        }
    }

    fn keep_within(&mut self, folder: Option<&Path>) -> Result<()> {
        let Some(folder) = folder else { return Ok(()) };
        let containment = Containment::of_student(folder, &[]).in_file(folder)?;
        if !containment.holds(&self.source.path) {
            let cause = format!("this is not within {}", shown(folder));
            return Err(Error::in_file(&self.source.path, cause));
        }
        self.source.contained_in = Some(Arc::new(containment));
        Ok(())
    }
}

impl Workspace<'_> {
    /// The problems of the files and folders in `paths`, each holding just those solutions.
    pub fn gather(&self, paths: &[PathBuf], overrides: Overrides) -> Result<Vec<Problem>> {
        let mut found = Vec::new();
        for path in paths {
            if path.is_dir() {
                found.extend(self.walk(path, overrides)?);
            } else {
                found.push(self.judgeable(self.named_file(path, overrides)?)?);
            }
        }
        if found.is_empty() {
            let error = Error::setup("no solution to a known problem was found")
                .help("name the problem with --problem ID; `harness list` shows the known ones");
            return Err(self.with_passed_over(self.with_ways_to_more(error)));
        }
        found.iter_mut().try_for_each(|own| own.keep_within(overrides.within))?;
        let mut seen = BTreeSet::new();
        found.retain(|own| seen.insert(own.source.path.clone()));
        // What one path's search passed over, another path may have named.
        let judged: HashSet<&Path> =
            found.iter().flat_map(|own| Path::new(&own.source.shown).ancestors()).collect();
        super::locked(&self.passed_over).retain(|file| !judged.contains(Path::new(&file.path)));

        let mut by_id: BTreeMap<String, Vec<Solution>> = BTreeMap::new();
        let mut loose = Vec::new();
        for mut own in found {
            match own.loose.take() {
                Some(placed) => loose.push((own.id.clone(), placed, self.solution(own, overrides))),
                None => {
                    by_id.entry(own.id.clone()).or_default().push(self.solution(own, overrides))
                }
            }
        }
        let loose = self.loose_problems(loose, by_id.keys().cloned().collect())?;
        let mut groups: Vec<_> = by_id.into_iter().collect();
        groups.order_by(|a, b| names::natural(&a.0, &b.0));
        let load = |(id, own): (String, Vec<Solution>)| Loaded {
            solutions: paths_of(&own),
            problem: self.without_solutions(&id).map(|base| base.with_solutions(own)),
            id,
        };
        let loaded = side_by_side::map(groups, load);
        self.usable(loaded.into_iter().chain(loose).collect())
    }

    /// The problem of one file, holding just that solution. Any program has one, if only a loose
    /// one with no cases.
    pub fn problem_for(&self, path: &Path, overrides: Overrides) -> Result<Problem> {
        let mut found = self.named_file(path, overrides)?;
        found.keep_within(overrides.within)?;
        let problem = match found.loose.take() {
            Some(placed) => self.loose_problem(&found.id, &placed)?,
            None => self.without_solutions(&found.id)?,
        };
        Ok(problem.with_solutions(vec![self.solution(found, overrides)]))
    }

    fn named_file(&self, path: &Path, overrides: Overrides) -> Result<Found> {
        let (source, is_exact) = self.solution_source(path, overrides.language)?;
        let (id, loose) = match (self.identity(&source.path, overrides), overrides.cases) {
            (Identity::Known(id), None) => (id, None),
            (identity, cases) => {
                let (id, placed) = self.place(&source, identity, cases)?;
                (id, Some(placed))
            }
        };
        Ok(Found { id, source, is_exact, loose })
    }

    pub(super) fn solution(&self, found: Found, overrides: Overrides) -> Solution {
        let Found { id, source, is_exact, .. } = found;
        let again = again(&source, &id, overrides);
        let guessed = source.language.as_ref().filter(|_| !is_exact);
        let variants = guessed.map(|own| self.config.languages.variants(own)).unwrap_or_default();
        Solution { source, expectation: Expectation::accepted(), variants, again }
    }

    /// The file in `language`, or else as declared; and whether either of those settled it.
    pub(super) fn solution_source(
        &self,
        path: &Path,
        language: Option<&str>,
    ) -> Result<(Source, bool)> {
        let declared = self.declaration(path);
        let language = language.or(declared.as_ref().and_then(|own| own.language.as_deref()));
        Ok((self.source(path, language)?, language.is_some() || declared.is_some()))
    }
}

fn again(source: &Source, id: &str, overrides: Overrides) -> Vec<String> {
    let (path, cases) = (as_argument(&source.path), overrides.cases.map(as_argument));
    let cases = cases.as_deref().map(|folder| ["--cases", folder]);
    let within = overrides.within.map(as_argument);
    let within = within.as_deref().map(|folder| ["--within", folder]);
    let problem = overrides.problem.map(|_| ["--problem", id]);
    let language =
        overrides.language.filter(|&id| id == source.language_id()).map(|id| ["--language", id]);
    let flags = problem.into_iter().chain(language).chain(cases).chain(within).flatten();
    ["judge", &path].into_iter().chain(flags).map(str::to_owned).collect()
}
