//! `harness judge`

use std::path::PathBuf;

use super::judging::{self, Choice, Flags};
use super::Context;
use crate::discover::archive::Overrides;
use crate::error::{Result, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  harness judge 16920.cpp
  harness judge a.py --problem 1012 --language pypy
  harness judge ~/my-solutions")]
pub struct Arguments {
    /// Source files, executables, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Args)]
pub struct Subject {
    /// The problem [default: read from the path]
    #[arg(long, value_name = "ID")]
    problem: Option<String>,
    /// The language, such as pypy or cpp20 [default: by the extension]
    #[arg(long, value_name = "ID")]
    language: Option<String>,
}

impl Subject {
    pub fn overrides(&self) -> Overrides<'_> {
        Overrides { problem: self.problem.as_deref(), language: self.language.as_deref() }
    }
}

pub fn execute(
    context: &mut Context,
    Arguments { paths, subject, flags }: Arguments,
) -> Result<Status> {
    let choice =
        Choice { find: &|workspace| workspace.gather(&paths, subject.overrides()), paths: &paths };
    judging::execute(context, &flags, &choice)
}
