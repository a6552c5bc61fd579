//! `harness stress`

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::judge::Subject;
use super::session::Session;
use super::Context;
use crate::author::case::{Destination, NewCase};
use crate::check::excerpt;
use crate::error::{shown, Error, Result, Status};
use crate::model::{Data, Halt, Problem, Source, Verdict};
use crate::pipeline::shrink::{Duel, Shrunk};
use crate::pipeline::stress::{Activity, Ending, Search};
use crate::pipeline::{evidence, Engine};
use crate::report::stress::{self, Finding, Stressed};
use crate::text;

const DEFAULT_TRIALS: u64 = 2000;
/// How much of each output the JSON holds.
const LARGEST_OUTPUT: u64 = 1 << 20;
const DEFAULT_TIME: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  harness stress 16920.cpp
  harness stress 16920.cpp --seed 7 --save my-bug
  harness stress mine.py --problem 1012 --against brute.py --max-bytes 200")]
pub struct Arguments {
    /// The solution
    path: PathBuf,
    #[command(flatten)]
    subject: Subject,
    /// The solution that gives the right answers [default: the problem's reference]
    #[arg(long, value_name = "OTHER")]
    against: Option<PathBuf>,
    /// The same seed gives the same finding [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this many trials; lifts the default cap on time [default: 2000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..u64::MAX / 2))]
    trials: Option<u64>,
    /// Stop searching after this long; lifts the default cap on trials [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Try no input larger than this, as a brute force under --against may need
    #[arg(long, value_name = "N")]
    max_bytes: Option<u64>,
    /// Keep the finding as a case of this name
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a number of seconds above 0")
}

pub fn execute(context: &mut Context, arguments: Arguments) -> Result<Status> {
    let session = Session::open(context)?;
    let ((problem, against), notices) = session.discover(|workspace| {
        workspace.source(&arguments.path, arguments.subject.told().language)?;
        let problem = workspace
            .gather(std::slice::from_ref(&arguments.path), arguments.subject.told())?
            .remove(0);
        Ok((
            problem,
            arguments.against.as_ref().map(|path| workspace.source(path, None)).transpose()?,
        ))
    })?;
    notices.iter().chain(&session.caveats()).for_each(|notice| context.console.notice(notice));
    let reference = against.as_ref().or(problem.reference.as_ref());
    require_means(&problem, reference)?;
    let save = |name: &String| Destination::new(&session.config, &problem.id, Some(&problem), name);
    let destination = arguments.save.as_ref().map(save).transpose()?;

    let engine = session.engine(context.catch_interrupts()?);
    let description = engine.description(&problem)?;
    let solution = &problem.solutions[0];
    let unbounded = arguments.trials.is_none() && arguments.time.is_none();
    let search = Search {
        seed: arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000),
        trials: arguments.trials.or(unbounded.then_some(DEFAULT_TRIALS)),
        time: arguments.time.or(unbounded.then_some(DEFAULT_TIME)),
        max_bytes: arguments.max_bytes,
    };
    // Built side by side, and before the clock starts.
    let (program, _) = session.pool.join(
        || engine.builder.program(&mut engine.runner(), &solution.source),
        || reference.map(|reference| engine.helper(&mut engine.runner(), reference)),
    );
    let program = program.map_err(|halt| match halt {
        Halt::Rejected(message) => Error {
            status: Status::Failed,
            ..Error::setup(format!("CE: {} does not compile\n{message}", solution.source.shown))
        },
        other => other.into(),
    })?;
    let duel = Duel { problem: &problem, program: &program, reference };
    let (activity, started) = (Activity::default(), Instant::now());
    session.cache.begin_run();
    let searched = engine.stress(duel, description.as_deref(), search, &activity, || {
        stress::progress(context.console, &activity, started)
    });

    let (status, finding) = match searched.ending {
        Ending::NothingFound if searched.discarded == searched.trials => {
            let error =
                Error::setup(format!("none of the {} inputs could be tried", searched.trials));
            return Err(error.help(match engine.first_refusal(duel, description.as_deref(), search.seed) {
                Some(rule) => format!("the validator refused the first ({rule}); mend it, or name a `generator` that meets it"),
                None => "raise --max-bytes".to_owned(),
            }));
        }
        Ending::NothingFound => (Status::Passed, None),
        Ending::Halted(Halt::Cancelled, _) => (Status::Interrupted, None),
        Ending::Halted(Halt::Fault(cause), input) => {
            (Status::Fault, Some(fault(&engine, duel, cause, input)?))
        }
        Ending::Halted(other, _) => return Err(other.into()),
        Ending::Found(shrunk) => {
            let mut finding = finding(&engine, duel, &shrunk)?;
            if let Some(destination) = destination {
                let note = format!(
                    "Found by stress: {} got {} here.",
                    solution.source.file_name(),
                    shrunk.attempt.ruling.verdict
                );
                let case = NewCase {
                    input: shrunk.attempt.input,
                    answer: shrunk.attempt.answer,
                    note: Some(note),
                    recipe: None,
                };
                finding.saved = Some(shown(&destination.write(&case)?));
            }
            (Status::Failed, Some(finding))
        }
    };
    let interrupted = engine.cancel.is_set();
    let result = Stressed {
        found: status == Status::Failed,
        seed: search.seed,
        trials: searched.trials,
        discarded: searched.discarded,
        wall_ms: searched.elapsed.as_micros() as f64 / 1000.0,
        problem: problem.id.clone(),
        path: solution.source.shown.clone(),
        interrupted,
        finding,
        again: [
            again(&arguments, &solution.again, search, searched.trials),
            context.common.root_flag(),
        ]
        .concat(),
    };
    stress::show(context.console, &result);
    Ok(if interrupted { Status::Interrupted } else { status })
}

fn require_means(problem: &Problem, reference: Option<&Source>) -> Result<()> {
    let id = &problem.id;
    if problem.description.is_none() && problem.generators.is_empty() {
        let error = Error::setup(format!("problem {id} has nothing to make inputs from"));
        return Err(error.help(format!("describe the input in problems/{id}/input.spec, or name a `generator` in its problem.toml")));
    }
    if reference.is_none() && problem.interactor.is_none() {
        let error = Error::setup(format!("problem {id} has no reference to give the answers"));
        return Err(error.help(format!(
            "give --against OTHER, or name a `reference` in problems/{id}/problem.toml"
        )));
    }
    Ok(())
}

fn whole(data: &Data) -> Result<String> {
    Ok(text::lossless(&data.to_vec().map_err(Halt::from)?))
}

fn start(data: &Data) -> Result<String> {
    Ok(text::lossless(&data.start(LARGEST_OUTPUT).map_err(Halt::from)?))
}

fn finding(engine: &Engine, duel: Duel, shrunk: &Shrunk) -> Result<Finding> {
    let attempt = &shrunk.attempt;
    let mut evidence = evidence::of_attempt(attempt, duel.program);
    if !evidence.input.is_short() {
        evidence.input_file = engine.keep(duel.problem, duel.program, "stress.in", &attempt.input);
    }
    if !shrunk.repeats {
        let hint =
            "it did not fail this way when run again: look for uninitialised memory or randomness";
        evidence.hints.push(hint.to_owned());
    }
    let input = whole(&attempt.input)?;
    Ok(Finding {
        verdict: Some(attempt.ruling.verdict),
        message: attempt.ruling.message.clone(),
        expected: start(&attempt.answer)?,
        output: start(&attempt.output)?,
        repeats: shrunk.repeats,
        shrink_steps: shrunk.steps,
        shrink_cut_off: shrunk.cut_off,
        shrink_summary: shrunk.summary(input.len()),
        saved: None,
        input,
        evidence,
    })
}

fn fault(engine: &Engine, duel: Duel, message: String, input: Option<Data>) -> Result<Finding> {
    let mut finding = Finding { verdict: Some(Verdict::Error), message, ..Finding::default() };
    if let Some(input) = input {
        finding.input = whole(&input)?;
        finding.evidence.input = excerpt::input(&input).map_err(Halt::from)?;
        if !finding.evidence.input.is_short() {
            finding.evidence.input_file =
                engine.keep(duel.problem, duel.program, "stress.in", &input);
            finding
                .evidence
                .hints
                .push("to keep a slow reference to small inputs, add --max-bytes N".to_owned());
        }
    }
    Ok(finding)
}

/// `judge` is the command that judges the same file as the same problem.
fn again(arguments: &Arguments, judge: &[String], search: Search, trials: u64) -> Vec<String> {
    let flags = [
        ("--against", arguments.against.as_ref().map(|path| path.display().to_string())),
        ("--max-bytes", search.max_bytes.map(|most| most.to_string())),
        ("--seed", Some(search.seed.to_string())),
        ("--trials", (trials > DEFAULT_TRIALS).then(|| trials.to_string())),
    ];
    let flags =
        flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten();
    ["stress".to_owned()].into_iter().chain(judge[1..].iter().cloned()).chain(flags).collect()
}
