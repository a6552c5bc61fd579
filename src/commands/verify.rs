//! `harness verify`

use std::time::Instant;

use super::session::Session;
use super::Context;
use crate::error::{Error, Result, Status};
use crate::model::{Expectation, Origin, Solution};
use crate::pipeline::plan::{Options, Plan};
use crate::pipeline::verify::Verification;
use crate::pipeline::Progress;
use crate::report::verify;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  harness verify\n  harness verify 16920 -v    with every case that catches each wrong solution"
)]
pub struct Arguments {
    /// The problems [default: all of the workspace's own]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Count what cannot be checked, for want of a toolchain, as a flaw
    #[arg(long)]
    strict: bool,
}

pub fn execute(context: &mut Context, Arguments { ids, strict }: Arguments) -> Result<Status> {
    let session = Session::open(context)?;
    let (mut problems, notices) = session.discover(|workspace| {
        let ids = match ids.is_empty() {
            true => session
                .config
                .require_root()
                .and_then(|_| workspace.ids_under(&["problems", "cases"]))?,
            false => crate::discover::names::sorted(ids),
        };
        let mut problems = workspace.problems(&ids)?;
        workspace.require_cases(&mut problems, None)?;
        Ok(problems)
    })?;
    if problems.is_empty() {
        return Err(Error::setup("this workspace has no problems of its own")
            .help("add one with `harness new ID`"));
    }
    notices.iter().chain(&session.caveats()).for_each(|notice| context.console.notice(notice));
    let engine = session.engine(context.catch_interrupts()?);
    for problem in &mut problems {
        engine.description(problem)?;
        // Solutions to a problem that is wholly built in are a learner's, not part of the problem.
        if problem.origin == Origin::BuiltIn {
            problem.solutions.clear();
        }
        let is_listed =
            |path: &_| problem.solutions.iter().any(|solution| solution.source.path == *path);
        if let Some(source) =
            problem.reference.clone().filter(|reference| !is_listed(&reference.path))
        {
            problem.solutions.push(Solution {
                source,
                expectation: Expectation::accepted(),
                again: Vec::new(),
            });
        }
    }
    let options = Options { strict, survey: true, ..Options::default() };
    let (progress, started) = (Progress::default(), Instant::now());
    let survey = engine.judge(&Plan::new(&problems, &options), &progress, |_| {
        verify::progress(context.console, &progress, started)
    });
    let verifications = engine.verify(&problems, &survey.solutions, strict);
    if engine.cancel.is_set() {
        return Err(Error::interrupted());
    }
    verify::show(context.console, &verifications);
    Ok(verifications.iter().map(Verification::status).max().unwrap_or(Status::Passed))
}
