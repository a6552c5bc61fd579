//! Makes a problem out of the cases beside a solution, or of those that `--cases` names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::from_source::{paths_of, Loaded};
use super::gather::Found;
use super::identify::Identity;
use super::problem::give_tolerance;
use super::{looks, names, Workspace};
use crate::error::{as_argument, for_shell, shown, Error, Result};
use crate::import::loose::{self, Loose, Survey};
use crate::model::units::counted;
use crate::model::{Case, FileKind, Origin, Problem, Solution, Source};
use crate::sorting::Sorting;

/// A source of such a name is known by its folder's.
const PLAIN_STEMS: [&str; 4] = ["main", "solution", "sol", "program"];
/// How many files a notice names, and how many problems get a notice of their own.
const MOST_NAMED: usize = 6;
const NO_ANSWER: &str = "this input has no answer; `harness exec` runs a solution on it";

/// Loose cases, with what the solution's path says of their problem.
pub(super) struct Placed {
    identity: Identity,
    loose: Loose,
    /// The folder of `--cases`.
    given: Option<PathBuf>,
}

impl Placed {
    fn has_cases(&self) -> bool {
        self.loose.cases.iter().any(Case::has_stored_answer)
    }
}

impl Workspace<'_> {
    /// The id to judge the source under, and its cases, of which there may be none.
    pub(super) fn place(
        &self,
        source: &Source,
        identity: Identity,
        given: Option<&Path>,
    ) -> Result<(String, Placed)> {
        let (name, folder) = (looks::file_name(&source.path), source.path.with_file_name(""));
        let loose = match given {
            Some(given) => loose::within(self.config, given, &name)?,
            None => {
                let survey = || Arc::new(Survey::of(self.config, &folder));
                self.surveys.get(folder.clone(), survey).cases_of(&name)
            }
        };
        let stem = names::composed(source.path.file_stem().unwrap_or_default());
        let id = match &identity {
            Identity::Known(id) | Identity::Unknown(id) => id.clone(),
            _ if PLAIN_STEMS.contains(&&stem.to_lowercase()[..]) => id_of_folder(&folder),
            _ => as_id(stem),
        };
        Ok((id, Placed { identity, loose, given: given.map(Path::to_owned) }))
    }

    /// Like `place`, for a file that a search found: it may be a generator, so its cases must
    /// surely be its own.
    pub(super) fn place_in_archive(
        &self,
        source: &Source,
        identity: &Identity,
        given: Option<&Path>,
    ) -> Option<(String, Placed)> {
        let is_known = matches!(identity, Identity::Known(_));
        if given.is_none() && (is_known || source.language.is_none()) {
            return None;
        }
        let (id, placed) = self.place(source, identity.clone(), given).ok()?;
        let Loose { are_surely_its, has_rival, stated, .. } = &placed.loose;
        let is_its = *are_surely_its || (matches!(identity, Identity::Unknown(_)) && !has_rival);
        match given {
            Some(folder) if !is_known => Some((id_of_folder(folder), placed)),
            Some(_) => Some((id, placed)),
            None => (is_its && placed.has_cases() && stated.obstacles.is_empty())
                .then_some((id, placed)),
        }
    }

    /// Fails for a file that has neither a known problem nor cases to be judged on.
    pub(super) fn judgeable(&self, found: Found) -> Result<Found> {
        let Some(placed) = found.loose.as_ref().filter(|own| own.given.is_none()) else {
            return Ok(found);
        };
        let (path, obstacles) = (&found.source.path, &placed.loose.stated.obstacles);
        let file = for_shell(&as_argument(path));
        if !obstacles.is_empty() {
            let cause =
                format!("cph's problem cannot be judged faithfully: {}", obstacles.join("; "));
            return Err(Error::in_file(path, cause)
                .help(format!("`harness exec {file}` runs it with no verdict")));
        }
        if placed.has_cases() {
            return Ok(found);
        }
        let cause = match &placed.identity {
            Identity::Known(id) | Identity::Unknown(id) => {
                format!("problem {id} is not known here")
            }
            Identity::Ambiguous(ids) => format!("the path could mean {}", ids.join(" or ")),
            Identity::OtherSite => "the path names another site than BOJ".to_owned(),
            Identity::Unnamed => "the path names no problem".to_owned(),
        };
        self.name_unused_cases(&placed.loose, false);
        let stem = path.file_stem().unwrap_or_default().display();
        let error = Error::in_file(path, format!("{cause}, and no case of its own lies beside it"));
        let error = self.with_passed_over(error).help(format!(
            "put a sample in {stem}.in and {stem}.ans, paste one with `harness case add {file} 1`, \
             or give --cases DIR;\nor name a problem with --problem ID, which `harness list` shows"
        ));
        Err(match placed.identity {
            Identity::Unknown(_) => self.with_ways_to_more(error),
            _ => error,
        })
    }

    /// A known problem lends its limits, its checker and its reference.
    pub(super) fn loose_problem(&self, id: &str, placed: &Placed) -> Result<Problem> {
        let Loose { cases, stated, .. } = &placed.loose;
        let mut problem = match &placed.identity {
            Identity::Known(known) => self.without_solutions(known)?,
            _ => {
                let mut blank = self.blank(id, Origin::Loose);
                (blank.title, blank.link) = (stated.title.clone(), stated.link.clone());
                blank.limits.time = stated.time.unwrap_or(blank.limits.time);
                blank.limits.memory = stated.memory.unwrap_or(blank.limits.memory);
                blank.files = stated.files.clone();
                give_tolerance(&mut blank.comparison);
                blank
            }
        };
        (problem.origin, problem.screening, problem.cases) = (Origin::Loose, None, cases.clone());
        // The groups are of the cases that these replace.
        problem.groups.clear();
        Ok(problem)
    }

    /// One problem for the solutions that share an id and cases. `taken` are other problems' ids.
    pub(super) fn loose_problems(
        &self,
        solutions: Vec<(String, Placed, Solution)>,
        mut taken: BTreeSet<String>,
    ) -> Result<Vec<Loaded>> {
        let mut groups: BTreeMap<_, (Placed, Vec<Solution>)> = BTreeMap::new();
        for (id, placed, solution) in solutions {
            let key = (id, placed.loose.places.clone());
            groups.entry(key).or_insert((placed, Vec::new())).1.push(solution);
        }
        let mut groups = Vec::from_iter(groups);
        groups.order_by(|a, b| names::natural(&a.0 .0, &b.0 .0));
        let (mut loaded, count) = (Vec::new(), groups.len());
        for ((id, _), (placed, solutions)) in groups {
            let numbered = (2..).map(|number| format!("{id}-{number}"));
            let id = [id.clone()].into_iter().chain(numbered).find(|own| taken.insert(own.clone()));
            let id = id.unwrap_or_default();
            let mut problem = self.loose_problem(&id, &placed)?.with_solutions(solutions);
            let can_answer = problem.can_answer();
            self.name_unused_cases(&placed.loose, can_answer);
            problem.cases.retain(|case| can_answer || case.has_stored_answer());
            if let Some(folder) = placed.given.as_ref().filter(|_| problem.cases.is_empty()) {
                let error = self.with_passed_over(Error::in_file(folder, "no case is here"));
                return Err(error.help("a case is a pair of files, like 1.in and 1.out"));
            }
            self.notice(match count > MOST_NAMED {
                false => provenance(&problem, &placed),
                true => format!(
                    "{count} problems are judged on loose cases, under the default limits or cph's"
                ),
            });
            loaded.push(Loaded {
                id,
                solutions: paths_of(&problem.solutions),
                problem: Ok(problem),
            });
        }
        Ok(loaded)
    }

    fn name_unused_cases(&self, loose: &Loose, can_answer: bool) {
        for (path, reason) in &loose.unused {
            self.pass_over(FileKind::Case, path, reason);
        }
        for case in loose.cases.iter().filter(|case| !can_answer && !case.has_stored_answer()) {
            match case.files().next() {
                Some(input) => self.pass_over(FileKind::Case, input, NO_ANSWER),
                // cph's file comes first.
                None => loose.places.iter().take(1).for_each(|task| {
                    self.pass_over_with(FileKind::Case, task, NO_ANSWER, Some(case.name.clone()));
                }),
            }
        }
    }
}

/// Where the cases come from, and which limits apply.
fn provenance(problem: &Problem, Placed { identity, loose, given }: &Placed) -> String {
    let is_used = |place: &&PathBuf| {
        let is_unanswered =
            |case: &Case| case.files().next() == Some(place) && problem.case(&case.name).is_none();
        !loose.cases.iter().any(is_unanswered)
    };
    let name = |place: &PathBuf| shown(place) + if place.is_dir() { "/" } else { "" };
    let used = loose.places.iter().filter(is_used);
    let mut places: Vec<String> = used.clone().take(MOST_NAMED).map(name).collect();
    if let more @ 1.. = used.count() - places.len() {
        places.push(format!("and {more} more"));
    }
    let whose = match identity {
        Identity::Known(id) => format!("problem {id}'s limits and rules"),
        _ if loose.stated.time.is_some() || loose.stated.memory.is_some() => {
            "cph's limits".to_owned()
        }
        _ => "the default limits".to_owned(),
    };
    let doubt = match loose.has_rival && !loose.are_surely_its && given.is_none() {
        true => {
            "\nthey are not named after it, so check that they are not for another solution here"
        }
        false => "",
    };
    format!(
        "{}: {} from {}, under {whose}: {}{doubt}",
        problem.id,
        counted(problem.cases.len(), "case"),
        places.join(", "),
        problem.describe_limits(&problem.solutions[0].source),
    )
}

pub(super) fn id_of_folder(folder: &Path) -> String {
    let real = folder.canonicalize().unwrap_or_default();
    let mut outwards = real.ancestors().map(looks::file_name);
    as_id(outwards.find(|name| !loose::is_case_folder(name)).unwrap_or_default())
}

fn as_id(name: String) -> String {
    if names::is_id(&name) {
        name
    } else {
        "problem".to_owned()
    }
}
