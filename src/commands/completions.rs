//! `harness completions`

use clap::CommandFactory;
use clap_complete::Shell;

use super::Context;
use crate::cli::Cli;
use crate::error::{Result, Status};
use crate::report::started;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  harness completions bash > ~/.local/share/bash-completion/completions/harness
  harness completions zsh > ~/.zfunc/_harness    with ~/.zfunc in fpath
  harness completions fish > ~/.config/fish/completions/harness.fish")]
pub struct Arguments {
    /// The shell that will read the script
    shell: Shell,
}

pub fn execute(context: &mut Context, Arguments { shell }: Arguments) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "harness", &mut script);
    started::completions(context.console, &shell.to_string(), &String::from_utf8_lossy(&script));
    Ok(Status::Passed)
}
