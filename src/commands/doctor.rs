//! `harness doctor`

use super::session::Session;
use super::Context;
use crate::error::{Result, Status};
use crate::{report, workflows};

pub fn execute(context: &mut Context) -> Result<Status> {
    let session = Session::open(context)?;
    let examination = workflows::doctor::examine(&session.judge(context.catch_interrupts()?))?;
    report::doctor::show(context.console, &examination);
    Ok(Status::Passed)
}
