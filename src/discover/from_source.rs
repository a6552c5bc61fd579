//! Problems that come from a source, as discovery meets them.

use std::path::{Path, PathBuf};

use super::gather::Overrides;
use super::identify::{identify, is_word, names_boj, Identity};
use super::layer::{Layer, Reading};
use super::Workspace;
use crate::error::{shown, Error, Result, Status};
use crate::import::collection::{Converted, NO_CASE, NO_INPUT};
use crate::layout::Top;
use crate::model::{Answer, FileKind, Origin, Problem, Solution};

/// Why solutions are passed over; the detail has the cause.
const UNUSABLE: &str = "the source's problem cannot be used";

/// A problem, or why there is none.
pub(super) struct Loaded {
    pub id: String,
    /// The files, or the folder, that are meant for it.
    pub solutions: Vec<PathBuf>,
    pub problem: Result<Problem>,
}

impl Workspace<'_> {
    /// `None` if there is no such source, or it lacks the problem.
    pub(super) fn source_layer(&self, source: &str, id: &str) -> Option<Result<Layer>> {
        let read = |(credit, converted): (_, Converted)| {
            let mut layer = Layer::read(&converted.layout, id)?;
            layer.mark_as_from(credit, converted.remarks);
            Ok(layer)
        };
        Some(self.sources.problem(source, id)?.and_then(read))
    }

    /// What the workspace and the built-in problems settle, no source reopens.
    pub(super) fn identity(&self, path: &Path, overrides: Overrides) -> Identity {
        if let Some(id) = overrides.problem {
            return Identity::Known(id.to_owned());
        }
        // `..` hides the folders' names; links are kept, as their names are the user's own.
        let has_dots = path.iter().any(|part| part == "..");
        let resolved = has_dots.then(|| path.canonicalize().ok()).flatten();
        let path = resolved.as_deref().unwrap_or(path);
        let among =
            |knows: &dyn Fn(&str) -> bool| identify(path, self.config.layout.as_ref(), knows);
        if let known @ Identity::Known(_) = among(&|id| self.is_at_hand(id)) {
            return known;
        }
        // Numbers first: `11438/lca.cpp` is BOJ's, though a source has a problem called `lca`.
        match among(&|id| self.is_at_hand(id) || (!is_word(id) && self.knows(id))) {
            unsettled if names_boj(path) => unsettled,
            settled @ (Identity::Known(_) | Identity::Ambiguous(_)) => settled,
            _ => among(&|id| self.knows(id)),
        }
    }

    /// The problems that loaded. A source's that did not is no fault of the user's, so its
    /// solutions are only passed over, unless that leaves nothing to judge.
    pub(super) fn usable(&self, loaded: Vec<Loaded>) -> Result<Vec<Problem>> {
        let (mut problems, is_alone) = (Vec::new(), loaded.len() == 1);
        let is_any_faulty = loaded.iter().any(|own| own.problem.is_err());
        for Loaded { id, solutions, problem } in loaded {
            match problem {
                Ok(problem) => problems.push(problem),
                Err(error) if !self.is_sources_fault(&id, &error) => return Err(error),
                Err(error) if self.is_strict || is_alone => {
                    return Err(self.with_passed_over(error))
                }
                Err(error) => {
                    let cause = Some(error.message.replace('\n', " "));
                    for path in solutions {
                        self.pass_over_with(FileKind::Solution, &path, UNUSABLE, cause.clone());
                    }
                }
            }
        }
        match problems.is_empty() && is_any_faulty {
            true => Err(self.with_passed_over(Error::setup("nothing can be judged"))),
            false => Ok(problems),
        }
    }

    /// Less the sources' problems that have nothing to judge by.
    pub(super) fn with_cases(&self, problems: Vec<Problem>) -> Result<Vec<Problem>> {
        let check = |own: Problem| Loaded {
            id: own.id.clone(),
            solutions: paths_of(&own.solutions),
            problem: judgeable(own),
        };
        self.usable(problems.into_iter().map(check).collect())
    }

    fn is_sources_fault(&self, id: &str, error: &Error) -> bool {
        error.status == Status::BadSetup && !self.is_at_hand(id) && self.knows(id)
    }

    /// Puts an error about a source's problem in terms of the source, and not of its copy.
    pub(super) fn blame_source(&self, id: &str, error: Error) -> Error {
        let is_theirs = self.is_sources_fault(id, &error);
        let Some(source) = is_theirs.then(|| self.sources.holder(id)).flatten() else {
            return error;
        };
        let mut message = error.message;
        if let Some(Ok((_, converted))) = self.sources.problem(source, id) {
            message = message.replace(&format!("{}/", shown(&converted.layout.root)), "");
        }
        cannot_use(id, source, &message).help(format!(
            "the source is at fault: try `harness source update {source}`, or start a problem of \
             your own with `harness new {id}`"
        ))
    }

    /// The solutions that came with a source's problem, with what it declares of them.
    pub fn source_solutions(&self, problem: &Problem) -> Result<Vec<Solution>> {
        let (layers, _) = self.layers(&problem.id, Reading::Unpacked)?;
        let top = &layers[layers.len() - 1];
        let solutions = self.solutions(&top.folder(Top::Solutions), Some(top), problem);
        let mut solutions = solutions.map_err(|error| self.blame_source(&problem.id, error))?;
        // No `run` reaches them.
        solutions.iter_mut().for_each(|solution| solution.again.clear());
        Ok(solutions)
    }

    /// Cases with no `problem.toml` are as likely meant to join a source's as to be a problem.
    pub(super) fn name_hidden_source(&self, problem: &Problem) {
        let id = &problem.id;
        let own = self.config.layout.as_ref().map(|layout| layout.folder(Top::Problems, id));
        if problem.origin != Origin::Workspace || is_word(id) || own.is_some_and(|own| own.exists())
        {
            return;
        }
        if let Some(source) = self.sources.holder_at_hand(id) {
            self.notice(format!(
                "the workspace's own {id} hides that of {source}; for its cases and limits too, \
                 put extends = \"{source}/{id}\" in problems/{id}/problem.toml"
            ));
        }
    }
}

pub(super) fn paths_of(solutions: &[Solution]) -> Vec<PathBuf> {
    solutions.iter().map(|solution| solution.source.path.clone()).collect()
}

fn cannot_use(id: &str, source: &str, cause: &str) -> Error {
    Error::setup(format!("problem {id} of {source}: {cause}"))
}

fn judgeable(problem: Problem) -> Result<Problem> {
    let Some(credit) = problem.credit.as_ref().filter(|_| problem.origin == Origin::Source) else {
        return Ok(problem);
    };
    let can_answer = problem.can_answer();
    let unanswered =
        problem.cases.iter().find(|own| matches!(own.answer, Answer::Reference { .. }));
    let cause = match unanswered.filter(|_| !can_answer) {
        Some(case) => format!("case {} has no answer, and no reference gives one", case.name),
        None if problem.cases.is_empty() && problem.reference.is_some() => {
            return Err(lacks_inputs(&problem, &credit.name));
        }
        None if problem.cases.is_empty() => NO_CASE.to_owned(),
        None => return Ok(problem),
    };
    let id = &problem.id;
    Err(cannot_use(id, &credit.name, &cause).help(format!(
        "in a workspace, `harness case add {id} NAME --expected FILE` gives it a case of yours"
    )))
}

/// Its reference can answer any input that the user brings.
fn lacks_inputs(problem: &Problem, source: &str) -> Error {
    let id = &problem.id;
    let (lack, means) = match problem.generators.is_empty() && problem.description.is_none() {
        true => (NO_INPUT, " --generator GEN` (or `--spec FILE`)"),
        false => (NO_CASE, "`"),
    };
    cannot_use(id, source, lack).help(format!(
        "that solution can answer your own inputs, unless the problem is interactive or asks for a \
         function:\n`harness stress FILE --problem {id}{means} compares yours with it;\n\
         in a workspace, `harness case add {id} NAME --input FILE` keeps an input as a case"
    ))
}
