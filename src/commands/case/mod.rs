//! `harness case`

mod add;

use super::Context;
use crate::error::{Result, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a case folder from an input, with the answer from the reference unless it is given
    Add(add::Arguments),
}

pub fn execute(context: &mut Context, command: Command) -> Result<Status> {
    match command {
        Command::Add(arguments) => add::execute(context, arguments),
    }
}
