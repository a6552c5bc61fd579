//! `harness new`

use super::flags::Starter;
use super::session::Session;
use super::Context;
use crate::author::{files, problem, solution};
use crate::discover::names;
use crate::discover::starter::Start;
use crate::error::{shown, Error, Result, Status};
use crate::layout::Top;
use crate::report::started;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  harness new maze --title Labyrinth    a small, complete problem to edit
  harness new 1012                      a built-in problem, to give cases or limits of your own
  harness new 1012 --language python    and a solution to start from")]
pub struct Arguments {
    /// The name of the problem's folders
    id: String,
    /// The problem's title [default: the id]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    starter: Starter,
}

pub fn execute(context: &mut Context, arguments: Arguments) -> Result<Status> {
    let Arguments { id, title, starter } = arguments;
    if title.as_ref().is_some_and(|title| title.contains(char::is_control)) {
        return Err(Error::setup("--title must be one line of plain text"));
    }
    let id = names::composed(id.as_ref());
    let session = Session::open(context)?;
    let layout = session.config.require_workspace()?;
    let (base, _) = session.discover(|workspace| Ok(workspace.base_for(&id)))?;
    let start = starter.find(&session.config)?;
    let start = start.map(|start| if base.is_some() { session.fit(&start, &id) } else { start });
    let reference = problem::reference(start.as_ref());
    let mut new = match &base {
        Some(base) => problem::extension(layout, &id, base, title.as_deref())?,
        None => problem::fresh(layout, &id, title.as_deref().unwrap_or(&id), &reference)?,
    };
    // A new problem's reference is the solution to start from, unless the user has a better one.
    let is_served = |start: &Start| {
        base.is_none()
            && start.template.is_none()
            && reference.0.ends_with(&format!(".{}", start.extension))
    };
    let start = start.filter(|start| !is_served(start));
    let solution = start.and_then(|start| solution::started(layout, &id, &start));
    let started_at = solution.as_ref().map(|file| shown(&file.path));
    new.extend(solution);
    files::create(&new)?;
    let solutions = layout.folder(Top::Solutions, &id);
    let reference = base.is_none().then(|| shown(&solutions.join(&reference.0)));
    started::problem(
        context.console,
        &id,
        &files::shown_paths(&new),
        base.as_deref(),
        (reference.as_deref(), started_at.as_deref()),
    );
    Ok(Status::Passed)
}
