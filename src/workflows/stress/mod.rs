//! `stress`: searches for an input on which a solution fails, and shrinks it.
//!
//! | Module | Job |
//! |---|---|
//! | `means`, `inputs` | The reference and the generator; the input of each trial. |
//! | `search` | Trials, until one fails. |
//! | `reduce` | Makes that input small. |
//! | `finding` | What is reported of it. |

mod finding;
mod inputs;
mod means;
mod reduce;
mod search;

use std::sync::Arc;

use crate::author::case::Destination;
use crate::error::{Error, Result};
use crate::judge::screen::Screen;
use crate::judge::{evidence, variants, Attempt, Judge, Trial};
use crate::model::units::milliseconds;
use crate::model::{
    Event, Finding, Halt, Listener, Omission, Problem, Program, Solution, Source, Stage, Stressed,
};
use crate::stamp::Stamp;
use crate::workflows::diagnose::Suspect;
pub use inputs::Inputs;
pub use means::{require_means, settle_languages, Means};
use reduce::Reduced;
pub use search::Budget;
use search::{Searched, Stop};

/// With fewer than these, finding nothing is hardly news.
const FEW_TRIALS: u64 = 50;
/// A generator that makes each input this often is hardly random.
const MANY_REPEATS: u64 = 10;
const REPEATS: &str = "the generator made the same few inputs again and again; seed it from its \
    first argument, as with srand(atoi(argv[1])), and not from the clock";

pub struct Request<'a> {
    pub problem: &'a Problem,
    pub solution: &'a Solution,
    pub reference: Option<&'a Source>,
    pub inputs: Inputs,
    pub budget: Budget,
    /// Where to keep a finding as a case.
    pub save: Option<Destination>,
}

/// With a failure comes its run on the shrunk input, to be diagnosed.
pub fn stress(
    judge: &Judge,
    request: Request,
    listener: &mut Listener,
) -> Result<(Stressed, Option<Suspect>)> {
    let Request { problem, solution, reference, inputs, budget, save } = request;
    judge.validation.description(problem)?;
    let stamp = Stamp::of(&solution.source.path);
    let program = build(judge, (problem, reference), solution, listener)?;
    let trial = Trial { judge, problem, program: &program, reference };
    refuse_wrong_reference(trial, listener)?;
    let missing = judge.executor.one(listener, |own| judge.attempts.missing_checker(own, problem));
    if let Some(cause) = &missing {
        listener(Event::Notice(&format!(
            "the checker is not run, so outputs are compared: {cause}"
        )));
    }
    judge.cache.begin_run();

    let mut searched = search::search(trial, inputs, budget, listener);
    let variant = match &searched.stop {
        Some(Stop::Failed(failure)) => passing_variant(trial, solution, failure, listener)?,
        _ => None,
    };
    let program = variant.as_ref().unwrap_or(&program);
    let trial = Trial { program, ..trial };
    if variant.is_some() {
        searched = search::search(trial, inputs, budget, listener);
    }

    let found = matches!(searched.stop, Some(Stop::Failed(_)));
    let mut suspect = None;
    let finding = match searched.stop {
        None if searched.discarded == searched.trials => {
            return Err(nothing_tried(trial, inputs, searched.trials));
        }
        None => {
            warn_if_weak(&searched, budget, listener);
            None
        }
        Some(Stop::Halted(Halt::Cancelled, _)) => None,
        Some(Stop::Halted(Halt::Fault(cause), input)) => {
            Some(finding::of_fault(trial, cause, input)?)
        }
        Some(Stop::Halted(Halt::Missing(cause), Some(input))) if missing.is_some() => {
            let kept = evidence::keep(trial, "stress.in", &input);
            let place = kept.map(|file| format!(", kept in {file}")).unwrap_or_default();
            return Err(Error::setup(format!(
                "on the input of trial {}{place}, {cause}",
                searched.trials
            )));
        }
        Some(Stop::Halted(other, _)) => return Err(other.into()),
        Some(Stop::Failed(failure)) => {
            let Reduced { shrunk, summary, guess } =
                reduce::reduce(trial, (inputs, searched.trials), *failure, listener)?;
            let saved = save
                .map(|destination| finding::keep_as_case(destination, &solution.source, &shrunk));
            let finding = Finding {
                saved: saved.transpose()?,
                shrink_summary: summary,
                ..finding::of_failure(trial, solution, (&shrunk, guess), inputs)?
            };
            suspect =
                Some(Suspect { program: Arc::clone(program), attempt: shrunk.attempt, stamp });
            Some(finding)
        }
    };
    let stressed = Stressed {
        found,
        seed: inputs.seed,
        distinct: searched.distinct,
        trials: searched.trials,
        discarded: searched.discarded,
        wall_ms: milliseconds(searched.elapsed),
        problem: problem.id.clone(),
        path: solution.source.shown.clone(),
        language: program.source.language_id().to_owned(),
        interrupted: judge.executor.cancel.is_set(),
        conditions: Default::default(),
        finding,
        again: Vec::new(),
    };
    Ok((stressed, suspect.filter(|_| !solution.expectation.is_declared_wrong())))
}

/// A screened problem's own reference must pass its samples before it is believed.
fn refuse_wrong_reference(trial: Trial, listener: &mut Listener) -> Result<()> {
    let Trial { judge, problem, reference, .. } = trial;
    let is_own = reference.map(|own| &own.path) == problem.reference.as_ref().map(|own| &own.path);
    if problem.screening.is_none() || !is_own {
        return Ok(());
    }
    let screen = Screen { judge, problem, retries: false };
    match judge.executor.one(listener, |runner| screen.doubt(runner))? {
        Some((Omission::WrongReference, cause)) => {
            Err(Error::fault(cause).help("name another with --against"))
        }
        _ => Ok(()),
    }
}

/// For a search that found nothing.
fn warn_if_weak(searched: &Searched, budget: Budget, listener: &mut Listener) {
    let is_cut_short = budget.trials.is_none_or(|wanted| searched.trials < wanted);
    if is_cut_short && searched.trials < FEW_TRIALS {
        listener(Event::Notice("so few trials show little; give the search more --time"));
    }
    if searched.distinct.is_some_and(|count| count * MANY_REPEATS < searched.trials) {
        listener(Event::Notice(REPEATS));
    }
}

/// Builds every program that a trial needs, side by side, so that the search's time is its own.
fn build(
    judge: &Judge,
    (problem, reference): (&Problem, Option<&Source>),
    solution: &Solution,
    listener: &mut Listener,
) -> Result<Arc<Program>> {
    let tools = [&problem.checker, &problem.interactor].into_iter().flatten();
    let tools =
        tools.chain(&problem.validators).chain(&problem.generators).map(|tool| &tool.source);
    judge.executor.begin(Stage::Building);
    // The builder remembers a helper's failure, for the trial that needs it to report.
    let sources = [&solution.source].into_iter().chain(reference).chain(tools);
    judge
        .executor
        .map(sources, listener, |runner, source| drop(judge.builder.program(runner, source)))?;
    variants::build_alone(judge, solution, listener)
}

/// The solution in another language, if the failure is only its own language's.
fn passing_variant(
    trial: Trial,
    solution: &Solution,
    failure: &Attempt,
    listener: &mut Listener,
) -> Result<Option<Arc<Program>>> {
    let verdict = failure.ruling.verdict;
    if !solution.has_variants_after(verdict) {
        return Ok(None);
    }
    let try_them = |runner: &mut _| variants::passing(runner, trial, &solution.variants, failure);
    let variant = match trial.judge.executor.one(listener, try_them) {
        Err(Halt::Missing(_) | Halt::Cancelled) => None,
        tried => tried?,
    };
    if let Some(variant) = &variant {
        let cause = format!("as {} it gets {verdict}", trial.program.source.language_name());
        listener(Event::Notice(&variants::switched(&cause, &variant.source)));
    }
    Ok(variant)
}

fn nothing_tried(trial: Trial, inputs: Inputs, trials: u64) -> Error {
    if trials == 0 {
        return Error::setup("the time ran out before one input was made").help("raise --time");
    }
    let error = Error::setup(format!("none of the {trials} inputs could be tried"));
    error.help(match search::first_refusal(trial, inputs) {
        Some(rule) => format!(
            "the validator refused the first ({rule}); mend it, or name a `generator` that meets it"
        ),
        None => "raise --max-bytes".to_owned(),
    })
}
