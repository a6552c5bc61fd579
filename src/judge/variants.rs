//! An extension does not say which standard or interpreter its author chose, so others are tried.

use std::sync::Arc;

use super::{Attempt, Judge, Trial};
use crate::error::{Error, Status};
use crate::messages::{unknown_name, ErrorLine, Kind};
use crate::model::{Event, Halt, Language, Listener, Program, Solution, Source, Stage, Verdict};
use crate::process::Runner;

/// The solution's program: in its own language, or else in the first variant that compiles it, and
/// then with a note that says so.
pub fn build(
    judge: &Judge,
    runner: &mut Runner,
    solution: &Solution,
) -> Result<(Arc<Program>, Option<String>), Halt> {
    let own = &solution.source;
    let refusal = match judge.builder.program(runner, own) {
        Err(Halt::Rejected(message)) if solution.has_variants_after(Verdict::Ce) => message,
        built => return built.map(|program| (program, None)),
    };
    let is_slip = ErrorLine::of_compiler(&refusal).is_some_and(|found| found.kind == Kind::Slip);
    let unknown = unknown_name(&refusal);
    let unknown = unknown.as_deref();
    if !is_slip {
        judge.executor.tell_refused(own, &refusal);
    }
    // Side by side, since every true compile error waits for all of them.
    for languages in solution.variants.chunks(judge.executor.jobs()).filter(|_| !is_slip) {
        let built: Vec<_> = std::thread::scope(|scope| {
            let build = |language: &Arc<Language>| {
                let language = Arc::new(Language { is_on_trial: true, ..(**language).clone() });
                scope.spawn(move || {
                    let (runner, variant) =
                        (&mut judge.executor.runner(), own.in_language(&language));
                    let is_hopeless = unknown
                        .is_some_and(|name| judge.builder.lacks_name(runner, &variant, name));
                    (!is_hopeless).then(|| judge.builder.program(runner, &variant))
                })
            };
            let builds: Vec<_> = languages.iter().map(build).collect();
            builds.into_iter().filter_map(|build| build.join().ok()?).collect()
        });
        for result in built {
            match result {
                Ok(program) => {
                    let cause = format!("it does not compile as {}", own.language_name());
                    let note = switched(&cause, &program.source);
                    return Ok((program, Some(note)));
                }
                Err(Halt::Rejected(_) | Halt::Missing(_)) => {}
                Err(halt) => return Err(halt),
            }
        }
    }
    Err(Halt::Rejected(refusal))
}

/// Like `build`, for a command that has only this solution: a compile error ends it, as a failure.
pub fn build_alone(
    judge: &Judge,
    solution: &Solution,
    listener: &mut Listener,
) -> Result<Arc<Program>, Error> {
    judge.executor.begin(Stage::Building);
    let built = judge.executor.one(listener, |runner| build(judge, runner, solution));
    let (program, note) = built.map_err(|halt| match halt {
        Halt::Rejected(message) => Error {
            status: Status::Failed,
            ..Error::setup(format!("CE: {} does not compile\n{message}", solution.source.shown))
        },
        other => other.into(),
    })?;
    note.iter().for_each(|note| listener(Event::Notice(note)));
    Ok(program)
}

/// Says that a solution was judged in a language that its extension does not name.
pub fn switched(cause: &str, variant: &Source) -> String {
    let (name, id) = (variant.language_name(), variant.language_id());
    format!("{cause}, so it was judged as {name} (--language {id})")
}

/// The first of `languages` in which the solution passes the input that it failed. Fails with
/// `Halt::Missing` if none is installed.
pub fn passing(
    runner: &mut Runner,
    Trial { judge, problem, program, .. }: Trial,
    languages: &[Arc<Language>],
    failure: &Attempt,
) -> Result<Option<Arc<Program>>, Halt> {
    let mut outcome = Err(Halt::Missing(String::new()));
    for language in languages {
        let variant = match judge.builder.program(runner, &program.source.in_language(language)) {
            Err(Halt::Missing(_)) => continue,
            Err(Halt::Rejected(_)) => None,
            built => Some(built?),
        };
        if let Some(variant) = variant {
            let (input, answer) = (failure.input.clone(), failure.answer.clone());
            if judge.attempts.run(runner, problem, &variant, input, answer)?.ruling.verdict
                == Verdict::Ac
            {
                return Ok(Some(variant));
            }
        }
        outcome = Ok(None);
    }
    outcome
}
