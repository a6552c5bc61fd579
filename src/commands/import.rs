//! `harness import`

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::flags::Starter;
use super::session::Session;
use super::Context;
use crate::author::{files, solution};
use crate::catalogue::Catalogue;
use crate::discover::starter::Start;
use crate::error::{shown, Result, Status};
use crate::import::listen::{Request, Server};
use crate::import::{format_names, BuiltIn, Importer};
use crate::layout::Top;
use crate::model::units::MB;
use crate::model::Imported;
use crate::report::import as report;

/// More problems than this are a collection, which nobody sits down to solve.
const LARGEST_CONTEST: usize = 26;

#[derive(clap::Args)]
#[command(after_help = "\
Formats: Kattis/ICPC and Polygon packages, testcase.ac folders, Competitive Companion's JSON,
cph's .prob files, oj's test/ and any other folder of input and answer pairs.

Examples:
  harness import hello.zip              a Kattis or Polygon package
  harness import test --id abc300_a     oj's samples
  harness import testcase-ac/testcase   every problem in a tree
  harness import --listen               then click Competitive Companion's plus in the browser")]
pub struct Arguments {
    /// A problem's folder, zip or JSON file, or a folder or zip of several problems
    #[arg(required_unless_present = "listen")]
    path: Option<PathBuf>,
    /// The new problem's id [default: from the package, its address or its folder's name]
    #[arg(long)]
    id: Option<String>,
    /// Read PATH as one problem in this format [default: recognised]
    #[arg(long, value_name = "FORMAT", value_parser = PossibleValuesParser::new(format_names()))]
    from: Option<String>,
    /// Of several problems, pass over those that are faulty or already here
    #[arg(long)]
    keep_going: bool,
    /// Do not add to the built-in problem with the same BOJ id
    #[arg(long)]
    no_extend: bool,
    /// The most that a zip may unpack to, and that an import may store
    #[arg(long, value_name = "MB", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..))]
    max_size: u32,
    /// Take problems from the Competitive Companion browser extension, until Ctrl-C
    #[arg(long, conflicts_with_all = ["path", "id", "from", "keep_going"])]
    listen: bool,
    /// The loopback port to listen on; 0 takes any that is free
    #[arg(long, default_value_t = 10043, conflicts_with = "path")]
    port: u16,
    /// Stop listening after one problem, or one contest
    #[arg(long, conflicts_with = "path")]
    once: bool,
    #[command(flatten)]
    starter: Starter,
}

pub fn execute(context: &mut Context, arguments: Arguments) -> Result<Status> {
    let session = Session::open(context)?;
    let config = &session.config;
    config.require_workspace()?;
    let start = arguments.starter.find(config)?;
    let importer = Importer {
        config,
        built_in: built_in(context.catalogue),
        id: arguments.id.as_deref(),
        extend: !arguments.no_extend,
        keep_going: arguments.keep_going,
        largest: u64::from(arguments.max_size) * MB,
        cancel: context.catch_interrupts()?,
    };
    let Some(path) = &arguments.path else {
        return listen(context, (&session, &importer), start.as_ref(), &arguments);
    };
    let mut imported = importer.path(path, arguments.from.as_deref())?;
    start_solutions(&session, start.as_ref(), &mut imported);
    report::imported(context.console, &imported);
    report::document(context.console, &imported, true);
    Ok(Status::Passed)
}

/// The problems are in place by now, so a file that cannot be written is only worth a note.
fn start_solutions(session: &Session, start: Option<&Start>, imported: &mut Imported) {
    let is_contest = imported.problems.len() <= LARGEST_CONTEST;
    let start = start.filter(|start| start.was_asked_for || is_contest);
    let Some((layout, start)) = session.config.layout.as_ref().zip(start) else { return };
    for problem in &mut imported.problems {
        let start = session.fit(start, &problem.id);
        let Some(file) = solution::started(layout, &problem.id, &start) else { continue };
        match files::create(std::slice::from_ref(&file)) {
            Ok(()) => problem.started = Some(shown(&file.path)),
            Err(error) => problem.notes.push(format!("no solution was started: {}", error.message)),
        }
    }
}

fn listen(
    context: &mut Context,
    (session, importer): (&Session, &Importer),
    start: Option<&Start>,
    arguments: &Arguments,
) -> Result<Status> {
    let server = Server::bind(arguments.port)?;
    let console = &mut *context.console;
    report::listening(console, server.port);
    let (mut all, mut received) = (Imported::default(), 0);
    server.serve(&importer.cancel, |request| {
        let (json, reply) = match request {
            Request::Posted(json, reply) => (json, reply),
            Request::Refused(cause) => {
                console.notice(&format!("refused a request: {cause}"));
                return ControlFlow::Continue(());
            }
        };
        let (result, batch) = importer.posted(&json);
        match result {
            Ok(mut imported) => {
                start_solutions(session, start, &mut imported);
                report::imported(console, &imported);
                all.problems.extend(imported.problems);
                reply.imported();
            }
            Err(error) => {
                console.notice(&error.message);
                all.passed_over.push(error.message);
                reply.failed();
            }
        }
        received += 1;
        match arguments.once && received >= batch {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    report::document(console, &all, all.passed_over.is_empty());
    Ok(match all.passed_over.is_empty() {
        _ if importer.cancel.is_set() => Status::Interrupted,
        true => Status::Passed,
        false => Status::BadSetup,
    })
}

fn built_in(catalogue: Catalogue) -> BuiltIn {
    let cases = |id| {
        let files = catalogue.files(Top::Cases, id).into_iter();
        files.filter_map(|(path, _)| Some(path.iter().next()?.to_str()?.to_owned())).collect()
    };
    catalogue.ids().map(|id| (id.to_owned(), cases(id))).collect()
}
