//! `harness case add`

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::session::Session;
use super::Context;
use crate::author::case::{Destination, NewCase, NewRecipe};
use crate::error::{shown, Error, InFile, Result, Status};
use crate::model::{Data, Problem, Verdict};
use crate::pipeline::Engine;
use crate::process::Runner;
use crate::report::added;
use crate::text;

const LARGEST_TEXT: u64 = 256 << 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a case folder from an input, with the answer from the reference unless it is given
    Add(Arguments),
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  harness case add 1012 mine                   paste the input, then Ctrl-D
  harness case add 1012 mine --input in.txt --expected out.txt
  harness case add 2178 big --generator generator.rs -- snake 100 100")]
pub struct Arguments {
    /// The problem
    id: String,
    /// The new case's name
    name: String,
    /// The input [default: standard input]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The answer [default: the reference's]
    #[arg(long, value_name = "FILE")]
    expected: Option<PathBuf>,
    /// What the case catches
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    /// Store a recipe in place of the input: this program of problems/ID/, and its arguments
    #[arg(long, value_name = "NAME", conflicts_with = "input")]
    generator: Option<String>,
    /// The generator's arguments
    #[arg(last = true, requires = "generator")]
    args: Vec<String>,
}

pub fn add(context: &mut Context, arguments: Arguments) -> Result<Status> {
    let (id, name) = (&arguments.id, &arguments.name);
    let session = Session::open(context)?;
    let ((problem, generator), _) = session.discover(|workspace| {
        // With an answer, a case is all that a new problem needs.
        let is_new =
            !workspace.knows(id) && arguments.expected.is_some() && arguments.generator.is_none();
        let problem = (!is_new).then(|| workspace.problem(id)).transpose()?;
        Ok((
            problem,
            arguments.generator.as_ref().map(|name| workspace.generator(id, name)).transpose()?,
        ))
    })?;
    let destination = Destination::new(&session.config, id, problem.as_ref(), name)?;
    let given = arguments.expected.as_deref().map(|path| read(Some(path))).transpose()?;
    let can_answer =
        problem.as_ref().is_some_and(|own| own.reference.is_some() || own.interactor.is_some());
    if given.is_none() && !can_answer {
        let error = Error::setup(format!("problem {id} has no reference to give the answer"));
        return Err(error.help(format!(
            "give --expected FILE, or name a `reference` in problems/{id}/problem.toml"
        )));
    }
    if generator.is_none() && arguments.input.is_none() && io::stdin().is_terminal() {
        context.console.prompt("paste the input, then press Ctrl-D on a line of its own");
    }
    // Read before Ctrl-C is caught, so that it still ends a wait for a paste.
    let read_input = generator.is_none().then(|| read(arguments.input.as_deref())).transpose()?;

    let engine = session.engine(context.catch_interrupts()?);
    let runner = &mut engine.runner();
    let input = match &generator {
        Some(generator) => engine.generate(runner, generator, &arguments.args)?,
        None => read_input.unwrap_or_else(|| Vec::new().into()),
    };
    if arguments.input.is_none() && input.start(1).is_ok_and(|start| start.is_empty()) {
        return Err(Error::setup("the input is empty")
            .help("if that is meant, give an empty file with --input"));
    }
    let mut answer = given.clone().unwrap_or_else(|| Vec::new().into());
    if let Some(problem) = &problem {
        engine.description(problem)?;
        if let Some(rule) = engine.broken_rule(runner, problem, &input)? {
            let place = arguments.input.as_deref().map_or("the input".to_owned(), shown);
            return Err(Error::setup(format!("{place} breaks the rules of problem {id}: {rule}"))
                .help("nothing was written"));
        }
        match (&given, problem.reference.as_ref().filter(|_| problem.interactor.is_none())) {
            (None, Some(reference)) => answer = engine.solve(runner, problem, reference, &input)?,
            (Some(given), Some(_)) => disagreement(&engine, runner, problem, &input, given)
                .iter()
                .for_each(|it| context.console.notice(it)),
            (_, None) => {}
        }
    }
    let recipe = arguments.generator.map(|generator| NewRecipe {
        generator,
        args: arguments.args,
        answer_is_repeatable: given.is_none(),
    });
    let case = NewCase { input, answer, note: arguments.note, recipe };
    let folder = destination.write(&case)?;
    let answer = crate::check::excerpt::around(&case.answer, None).in_file(&folder)?;
    if problem.is_none() {
        context.console.notice(&format!("{id} is a new problem, and this is its first case"));
    }
    let has_solutions = problem.is_some_and(|own| !own.solutions.is_empty());
    let root_flag = context.common.root_flag();
    added::case(context.console, id, name, &shown(&folder), &answer, has_solutions, &root_flag);
    Ok(Status::Passed)
}

/// The user's answer is kept, but one that the reference would fail is worth a word.
fn disagreement(
    engine: &Engine,
    runner: &mut Runner,
    problem: &Problem,
    input: &Data,
    given: &Data,
) -> Option<String> {
    let output = engine.solve(runner, problem, problem.reference.as_ref()?, input).ok()?;
    let ruling = engine.check(runner, problem, input, given, &output).ok()?;
    (ruling.verdict != Verdict::Ac)
        .then(|| format!("the reference disagrees with this answer: {}", ruling.message))
}

/// A file, a pipe or standard input, read once, as UTF-8 with LF and a last newline.
fn read(path: Option<&Path>) -> Result<Data> {
    let name = path.unwrap_or(Path::new("standard input"));
    let source: Box<dyn Read> = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => Box::new(File::open(path).in_file(path)?),
        None => Box::new(io::stdin()),
    };
    let (mut saved, mut clean) = (Vec::new(), Vec::new());
    if source.take(LARGEST_TEXT + 1).read_to_end(&mut saved).in_file(name)? as u64 > LARGEST_TEXT {
        return Err(Error::in_file(name, format!("larger than {} MB", LARGEST_TEXT >> 20))
            .help("make it a recipe with --generator"));
    }
    text::normalized(&saved[..])
        .and_then(|mut reader| reader.read_to_end(&mut clean))
        .in_file(name)?;
    if clean.last().is_some_and(|&last| last != b'\n') {
        clean.push(b'\n');
    }
    Ok(clean.into())
}
