//! `harness list`

use super::session::Session;
use super::Context;
use crate::error::{Result, Status};
use crate::report::problems;

pub fn execute(context: &mut Context) -> Result<Status> {
    let session = Session::open(context)?;
    let (all, notices) = session.discover(|workspace| {
        workspace.name_strays()?;
        workspace.problems(&workspace.ids()?)
    })?;
    notices.iter().for_each(|notice| context.console.notice(notice));
    problems::list(context.console, &all);
    Ok(Status::Passed)
}
