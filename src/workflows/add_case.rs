//! `case add`: validates an input, finds its answer, and writes the case.

use std::path::PathBuf;

use crate::author::case::{Destination, Maker, NewCase, NewRecipe};
use crate::check::excerpt;
use crate::error::{Error, InFile, Result};
use crate::judge::Judge;
use crate::model::{Data, Event, Excerpt, Halt, Listener, Problem, Verdict};
use crate::process::Runner;
use crate::spec::MakeError;

pub struct Request<'a> {
    /// `None` for an id that has nothing yet.
    pub problem: Option<&'a Problem>,
    pub input: NewInput,
    /// The reference gives it if the user does not.
    pub answer: Option<Data>,
    pub note: Option<String>,
}

pub enum NewInput {
    /// From this file, or else from standard input.
    Text {
        data: Data,
        file: Option<String>,
    },
    Made(Maker),
}

/// Returns the case's folder, and the start of its answer.
pub fn add_case(
    judge: &Judge,
    request: Request,
    destination: Destination,
    listener: &mut Listener,
) -> Result<(PathBuf, Excerpt)> {
    let Request { problem, input, answer: given, note } = request;
    let runner = &mut judge.executor.runner();
    let (input, file, maker) = match input {
        NewInput::Text { data, file } => (data, file, None),
        NewInput::Made(maker) => (make(judge, runner, problem, &maker)?, None, Some(maker)),
    };
    let recipe = maker.map(|maker| NewRecipe { maker, answer_is_repeatable: given.is_none() });
    let mut answer = given.clone().unwrap_or_else(Data::empty);
    if let Some(problem) = problem {
        judge.validation.description(problem)?;
        if let Some(rule) = judge.validation.broken_rule(runner, problem, &input)? {
            let (place, id) = (file.as_deref().unwrap_or("the input"), &problem.id);
            return Err(Error::setup(format!("{place} breaks the rules of problem {id}: {rule}"))
                .help("nothing was written"));
        }
        match (&given, problem.reference.as_ref().filter(|_| problem.interactor.is_none())) {
            (None, Some(reference)) => {
                answer = judge.materials.solve(runner, problem, reference, &input)?;
            }
            (Some(given), Some(_)) => {
                if let Some(notice) = disagreement(judge, runner, problem, &input, given) {
                    listener(Event::Notice(&notice));
                }
            }
            (_, None) => {}
        }
    }
    let case = NewCase { input, answer, note, recipe };
    let folder = destination.write(&case)?;
    let answer = excerpt::around(&case.answer, None).in_file(&folder)?;
    Ok((folder, answer))
}

fn make(
    judge: &Judge,
    runner: &mut Runner,
    problem: Option<&Problem>,
    maker: &Maker,
) -> Result<Data> {
    match maker {
        Maker::Generator { source, args, .. } => {
            let input = judge.materials.generate(runner, source, args)?;
            if input.start(1).is_ok_and(|start| start.is_empty()) {
                return Err(Error::setup(format!(
                    "the generator {} printed nothing",
                    source.shown
                ))
                .help("check its arguments, which follow `--`"));
            }
            Ok(input)
        }
        Maker::Description(recipe) => described(judge, problem, recipe),
    }
}

fn described(judge: &Judge, problem: Option<&Problem>, recipe: &str) -> Result<Data> {
    let description = problem.map(|own| judge.validation.description(own)).transpose()?;
    let Some(description) = description.flatten() else {
        return Err(Error::setup("a recipe needs the problem's input.spec")
            .help("write one, or give the input with --input or --generator"));
    };
    match description.follow(recipe, &|_| false, &|| judge.executor.cancel.is_set()) {
        Ok(input) => Ok(input.into()),
        Err(MakeError::Stopped) => Err(Halt::Cancelled.into()),
        Err(error) => Err(Error::setup(format!("the recipe `{recipe}` makes no input: {error}"))),
    }
}

/// The user's answer is kept, but one that the reference would fail is worth a word.
fn disagreement(
    judge: &Judge,
    runner: &mut Runner,
    problem: &Problem,
    input: &Data,
    given: &Data,
) -> Option<String> {
    let output = judge.materials.solve(runner, problem, problem.reference.as_ref()?, input).ok()?;
    let ruling = judge.attempts.check(runner, problem, input, given, &output).ok()?;
    (ruling.verdict != Verdict::Ac)
        .then(|| format!("the reference disagrees with this answer: {}", ruling.message))
}
