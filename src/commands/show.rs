//! `harness show`

use super::session::Session;
use super::Context;
use crate::error::{Error, InFile, Result, Status};
use crate::model::{Answer, Data, Input, Problem};
use crate::report::problems::{self, Sample};
use crate::text;

const LARGEST_SAMPLE: u64 = 4096;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  harness show 16920\n  harness show 16920 -v    with every case and its note"
)]
pub struct Arguments {
    id: String,
}

pub fn execute(context: &mut Context, Arguments { id }: Arguments) -> Result<Status> {
    let session = Session::open(context)?;
    let (problem, _) = session.discover(|workspace| workspace.problem(&id))?;
    let statement =
        problem.statement.as_ref().map(|path| text::read(path).in_file(path)).transpose()?;
    problems::show(context.console, &problem, statement.as_deref(), sample(&problem)?.as_ref());
    Ok(Status::Passed)
}

/// A case named as a sample, or else the smallest.
fn sample(problem: &Problem) -> Result<Option<Sample>> {
    let small = problem.cases.iter().filter_map(|case| match &case.input {
        Input::File { path, bytes } => Some((case, Data::Text(path.clone()), *bytes)),
        Input::Text(text) => Some((case, Data::Bytes(text.clone()), text.len() as u64)),
        Input::Recipe(_) | Input::Described(_) => None,
    });
    let small = small.filter(|(.., bytes)| *bytes <= LARGEST_SAMPLE);
    let Some((case, input, _)) =
        small.min_by_key(|(case, _, bytes)| (!case.name.starts_with("sample"), *bytes))
    else {
        return Ok(None);
    };
    let read = |data: Data| {
        let start = data.start(LARGEST_SAMPLE).map_err(|error| Error::setup(error.to_string()));
        start.map(|bytes| text::lossless(&bytes))
    };
    let expected = match &case.answer {
        Answer::File(path) => Some(read(Data::Text(path.clone()))?),
        Answer::Text(text) => Some(read(Data::Bytes(text.clone()))?),
        Answer::Reference { .. } => None,
    };
    Ok(Some(Sample { name: case.name.clone(), input: read(input)?, expected }))
}
