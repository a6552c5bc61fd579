//! `harness show`

use std::path::Path;

use super::session::Session;
use super::Context;
use crate::config::user;
use crate::discover::names;
use crate::error::{Error, InFile, Result, Status};
use crate::model::{Answer, Case, Data, Input, Locale, Problem, Source};
use crate::report::statement::{self, ModelSolution, Page, Sample};
use crate::sorting::Sorting;
use crate::text;

const LARGEST_SAMPLE: u64 = 4096;
const MOST_SAMPLES: usize = 10;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  harness show 16920
  harness show 16920 -v    with every case and its note
  harness show maze search --locale ko
  harness show 2178 --hint
  harness show 2178 --solution --language python")]
pub struct Arguments {
    /// An id, a title, or a part of a title that only one problem has
    #[arg(required = true, value_name = "PROBLEM")]
    words: Vec<String>,
    /// The language to read in [default: by LC_ALL, LC_MESSAGES or LANG]
    #[arg(long, value_enum)]
    locale: Option<Locale>,
    /// Show a hint in place of the statement
    #[arg(long)]
    hint: bool,
    /// Show an accepted solution in place of the statement
    #[arg(long)]
    solution: bool,
    /// The solution's language, such as python or cpp [default: the reference's]
    #[arg(long, value_name = "ID", requires = "solution")]
    language: Option<String>,
}

pub fn execute(context: &mut Context, arguments: Arguments) -> Result<Status> {
    let session = Session::open(context)?;
    let ((problem, sources), _) = session.discover(|workspace| {
        let problem = workspace.problem(&workspace.id_of(&arguments.words.join(" "))?)?;
        let sources = arguments.solution.then(|| workspace.model_solutions(&problem));
        Ok((problem, sources.transpose()?))
    })?;
    let (id, locale) = (&problem.id, arguments.locale.unwrap_or_else(user::locale));
    let (statement, hint) = (problem.statement.best(locale), problem.hint.best(locale));
    let hint = hint.filter(|_| arguments.hint);
    if arguments.hint && hint.is_none() {
        let error = Error::setup(format!("problem {id} has no hint"));
        return Err(error.help(format!("write one in problems/{id}/hint.md")));
    }
    // An original is taken to be in English, as the built-in ones are.
    let lacks = |&(own, _): &(Option<Locale>, &Path)| {
        arguments.locale.is_some_and(|asked| asked != own.unwrap_or(Locale::En))
    };
    if let Some((_, path)) = hint.or(statement.filter(|_| !arguments.solution)).filter(lacks) {
        let name = path.file_name().unwrap_or_default().display();
        context.console.notice(&format!("there is no file for that locale, so this is {name}"));
    }
    let language = arguments.language.as_deref();
    let solution = sources.map(|sources| solution(id, &sources, language)).transpose()?;
    let mut samples = samples(&problem)?;
    let sample = samples.first().cloned();
    samples.order_by(|a, b| names::natural(&a.name, &b.name));
    let page = Page {
        locale,
        statement: statement.map(|(_, path)| read(path)).transpose()?,
        sample,
        samples,
        hint: hint.map(|(_, path)| read(path)).transpose()?,
        solution,
    };
    statement::show(context.console, &problem, &page);
    Ok(Status::Passed)
}

fn read(path: &Path) -> Result<String> {
    text::read(path).in_file(path)
}

/// The first of `sources` that is in `language`.
fn solution(id: &str, sources: &[Source], language: Option<&str>) -> Result<ModelSolution> {
    let mut languages: Vec<String> = sources.iter().map(|own| own.language_id().into()).collect();
    languages.sort();
    languages.dedup();
    let found = sources.iter().find(|own| language.is_none_or(|id| id == own.language_id()));
    match (found, language) {
        (Some(found), _) => Ok(ModelSolution {
            path: found.shown.clone(),
            language: found.language_id().to_owned(),
            source: read(&found.path)?,
            languages,
        }),
        (None, Some(language)) if !sources.is_empty() => {
            Err(Error::setup(format!("problem {id} has no solution in `{language}` to show"))
                .help(format!("it has them in {}", languages.join(", "))))
        }
        (None, _) => Err(Error::setup(format!("problem {id} has no solution to show"))
            .help(format!("name a `reference` in problems/{id}/problem.toml"))),
    }
}

/// The cases that are named as samples, or else one other; the smallest first.
fn samples(problem: &Problem) -> Result<Vec<Sample>> {
    let small = problem.cases.iter().filter_map(|case| match &case.input {
        Input::File { path, bytes } => Some((case, Data::Text(path.clone()), *bytes)),
        Input::Text(text) => Some((case, Data::Bytes(text.clone()), text.len() as u64)),
        Input::Recipe(_) | Input::Described(_) => None,
    });
    let mut small: Vec<_> = small.filter(|(.., bytes)| *bytes <= LARGEST_SAMPLE).collect();
    small.order_by_key(|(case, _, bytes)| (!case.is_sample(), *bytes));
    small.truncate(
        small.iter().filter(|(case, ..)| case.is_sample()).count().clamp(1, MOST_SAMPLES),
    );
    small.into_iter().map(|(case, input, _)| sample(case, input)).collect()
}

fn sample(case: &Case, input: Data) -> Result<Sample> {
    let read = |data: Data| {
        let start = data.start(LARGEST_SAMPLE).map_err(|error| Error::setup(error.to_string()));
        start.map(|bytes| text::lossless(&bytes))
    };
    let expected = match &case.answer {
        Answer::File(path) => Some(read(Data::Text(path.clone()))?),
        Answer::Text(text) => Some(read(Data::Bytes(text.clone()))?),
        Answer::Reference { .. } => None,
    };
    Ok(Sample { name: case.name.clone(), input: read(input)?, expected })
}
