//! `harness list`

use super::session::Session;
use super::{solved, Context};
use crate::discover::course;
use crate::error::{Result, Status};
use crate::report::problems;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  harness list
  harness list bfs           one chapter
  harness list flood fill    the problems with a tag
  harness list 토마토        those with this in their title")]
pub struct Arguments {
    /// A chapter, a tag or part of a title, in Korean or English [default: everything]
    #[arg(value_name = "FILTER")]
    words: Vec<String>,
}

pub fn execute(context: &mut Context, Arguments { words }: Arguments) -> Result<Status> {
    let session = Session::open(context)?;
    let (all, notices) = session.discover(|workspace| {
        workspace.name_strays()?;
        workspace.course()
    })?;
    notices.iter().for_each(|notice| context.console.notice(notice));
    let chosen = if words.is_empty() { all } else { course::narrow(&all, &words.join(" "))? };
    let solved = solved::read(context.console);
    problems::list(context.console, &chosen, &solved, &context.common.root_flag());
    Ok(Status::Passed)
}
