//! `harness verify`

use super::session::Session;
use super::Context;
use crate::error::{Error, Result, Status};
use crate::layout::Top;
use crate::model::Verification;
use crate::report;
use crate::workflows::verify::verify;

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
    let (problems, notices) = session.discover(|workspace| {
        let ids = match ids.is_empty() {
            true => session
                .config
                .require_workspace()
                .and_then(|_| workspace.ids_under(&Top::DEFINING))?,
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
    let judge = session.judge(context.catch_interrupts()?);
    let verifications =
        verify(&judge, problems, strict, &mut |event| context.console.event(event))?;
    report::verify::show(context.console, &verifications);
    Ok(verifications.iter().map(Verification::status).max().unwrap_or(Status::Passed))
}
