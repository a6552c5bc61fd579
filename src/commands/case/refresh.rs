//! `harness case refresh`

use crate::commands::session::Session;
use crate::commands::Context;
use crate::error::{Result, Status};
use crate::report;
use crate::workflows::refresh::refresh;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  harness case refresh my-problem")]
pub struct Arguments {
    /// The problem
    id: String,
}

pub fn execute(context: &mut Context, Arguments { id }: Arguments) -> Result<Status> {
    let session = Session::open(context)?;
    let (problem, notices) = session.discover(|workspace| workspace.problem(&id))?;
    notices.iter().for_each(|notice| context.console.notice(notice));
    let judge = session.judge(context.catch_interrupts()?);
    let refreshed = refresh(&judge, &problem, &mut |event| context.console.event(event))?;
    report::refreshed::show(context.console, &refreshed);
    Ok(Status::Passed)
}
