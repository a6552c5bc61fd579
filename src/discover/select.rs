//! Chooses the solutions that `run` judges, and the cases that `--case` names.

use std::slice;

use super::from_source::Loaded;
use super::names::composed;
use super::side_by_side;
use super::Workspace;
use crate::config::generated::GROUP;
use crate::error::{Error, Result};
use crate::layout::Top;
use crate::model::{Case, Origin, Problem, Solution};

impl Workspace<'_> {
    /// The problems with just the solutions that `filters` (`ID` or `ID/solution`) match.
    pub fn select(&self, filters: &[String]) -> Result<Vec<Problem>> {
        let layout = self.config.require_workspace()?;
        let filters: Vec<(&str, Option<&str>)> = filters.iter().map(|f| split(f)).collect();
        let ids = match filters.is_empty() {
            true => self.ids_under(&[Top::Solutions])?,
            // Without listing the others, which may be thousands.
            false => super::names::sorted(filters.iter().map(|(id, _)| (*id).to_owned()).collect()),
        };
        if filters.is_empty() {
            self.name_strays()?;
        }
        let load = |id: &String| {
            let folder = layout.folder(Top::Solutions, id);
            if !self.knows(id) && super::names::is_id(id) && folder.is_dir() {
                return match super::names::list(&folder)?.is_empty() && filters.is_empty() {
                    true => Ok(None),
                    false => Err(self.with_ways_to_more(self.with_strays(no_cases(id)))),
                };
            }
            self.problem(id).map(Some)
        };
        let loaded = side_by_side::map(&ids, |id| {
            let solutions = vec![layout.folder(Top::Solutions, id)];
            Some(Loaded { id: id.clone(), solutions, problem: load(id).transpose()? })
        });
        let mut problems = self.usable(loaded.into_iter().flatten().collect())?;
        for problem in &mut problems {
            let own = filters.iter().filter(|(id, _)| *id == problem.id);
            let wanted: Vec<Option<&str>> = own.map(|(_, name)| *name).collect();
            if let Some(&name) =
                wanted.iter().find(|n| !problem.solutions.iter().any(|s| matches(s, **n)))
            {
                return Err(self.with_passed_over(nothing_matches(problem, name)));
            }
            let is_wanted =
                |s: &Solution| wanted.is_empty() || wanted.iter().any(|&n| matches(s, n));
            problem.solutions.retain(is_wanted);
        }
        problems.retain(|problem| !problem.solutions.is_empty());
        if problems.is_empty() {
            let error =
                Error::in_file(&layout.top(Top::Solutions), "there are no solutions to run");
            return Err(self
                .with_passed_over(error)
                .help("put one at solutions/<id>/<name>.<ext>"));
        }
        if filters.is_empty() {
            self.name_idle_cases(layout, &problems)?;
        }
        Ok(problems)
    }

    /// Narrows the problems to those that have any of `only_cases`, and checks that they can be judged.
    pub fn require_cases(&self, problems: &mut Vec<Problem>, only_cases: &[String]) -> Result<()> {
        *problems = self.with_cases(std::mem::take(problems))?;
        if let Some(problem) = problems.iter().find(|problem| problem.cases.is_empty()) {
            let error = self.with_strays(no_cases(&problem.id));
            return Err(match problem.origin {
                Origin::HidesBuiltIn => error.help(extends_advice(&problem.id)),
                _ => error,
            });
        }
        problems.iter().try_for_each(super::groups::require_cases)?;
        for word in only_cases {
            if problems.iter().all(|problem| problem.chosen_by(slice::from_ref(word)).is_empty()) {
                return Err(self.no_such_case(word, problems));
            }
        }
        problems.retain(|problem| !problem.chosen_by(only_cases).is_empty());
        for problem in problems.iter() {
            let mut chosen = problem.chosen_by(only_cases).into_iter().map(|at| &problem.cases[at]);
            let unanswered = chosen.find(|case| !case.has_stored_answer());
            if let Some(case) = unanswered.filter(|_| !problem.can_answer()) {
                let (id, name) = (&problem.id, &case.name);
                let error = Error::setup(format!("cases/{id}/{name}: this case has no answer"));
                return Err(self.with_passed_over(error).help(format!(
                    "add expected.txt, or name a `reference` in problems/{id}/problem.toml"
                )));
            }
        }
        problems.iter().for_each(|problem| self.name_hidden_source(problem));
        let hiding = problems.iter().filter(|problem| problem.origin == Origin::HidesBuiltIn);
        match &hiding.map(|problem| problem.id.as_str()).collect::<Vec<_>>()[..] {
            [] => {}
            ids @ [first, ..] => self.notice(format!(
                "the workspace's own {} hides the built-in problem of that id; {}",
                ids.join(", "),
                extends_advice(first)
            )),
        }
        Ok(())
    }

    fn no_such_case(&self, word: &str, problems: &[Problem]) -> Error {
        let cases = problems.iter().flat_map(|own| &own.cases).map(|case| case.name.as_str());
        let groups = problems.iter().flat_map(|own| &own.groups).map(|group| group.name.as_str());
        let error = Error::setup(match Problem::is_glob(word) {
            true => format!("no case matches `{word}`"),
            false => format!("no case is called `{word}`"),
        });
        let listing = match problems {
            [only] => only.how_to_list_cases(),
            _ => "`harness show ID -v` lists a problem's cases".to_owned(),
        };
        self.with_passed_over(error).suggest(word, cases.chain(groups), listing)
    }

    /// Missing cases may lie loose in `cases/`, or in a folder of another name.
    fn with_strays(&self, error: Error) -> Error {
        self.name_strays().map_or_else(|other| other, |()| self.with_passed_over(error))
    }
}

fn extends_advice(id: &str) -> String {
    format!("for its built-in cases too, put extends = \"boj/{id}\" in problems/{id}/problem.toml")
}

/// A generated case may be named without its group.
pub fn case_named<'a>(problem: &'a Problem, name: &str) -> Result<&'a Case> {
    problem.case(name).or_else(|| problem.case(&format!("{GROUP}{name}"))).ok_or_else(|| {
        let (id, known) = (&problem.id, problem.cases.iter().map(|case| case.name.as_str()));
        let error = Error::setup(format!("problem {id} has no case called `{name}`"));
        error.suggest(name, known, problem.how_to_list_cases())
    })
}

fn no_cases(id: &str) -> Error {
    Error::setup(format!("solutions/{id}: problem {id} has no cases"))
        .help(format!("add cases/{id}/<name>/input.txt and expected.txt"))
}

/// Also takes the path that a shell completes, `solutions/ID/name`.
fn split(filter: &str) -> (&str, Option<&str>) {
    let filter = filter.trim_start_matches("./").trim_end_matches('/');
    let filter = filter.strip_prefix("solutions/").unwrap_or(filter);
    filter.split_once('/').map_or((filter, None), |(id, name)| (id, Some(name)))
}

fn matches(solution: &Solution, name: Option<&str>) -> bool {
    let path = &solution.source.path;
    name.is_none_or(|name| {
        let mut own = [path.file_name(), path.file_stem()].into_iter().flatten();
        own.any(|own| composed(own) == composed(name.as_ref()))
    })
}

fn nothing_matches(problem: &Problem, name: Option<&str>) -> Error {
    let id = &problem.id;
    let known: Vec<String> = problem.solutions.iter().map(|s| s.source.file_name()).collect();
    let help =
        format!("put a solution in solutions/{id}/, or try `harness judge FILE --problem {id}`");
    match name {
        Some(name) => Error::setup(format!("the filter `{id}/{name}` matches no solution"))
            .suggest(name, known.iter().map(String::as_str), help),
        None => Error::setup(format!("the filter `{id}` matches no solution")).help(help),
    }
}
