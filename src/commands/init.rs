//! `harness init`

use std::path::{Component, Path, PathBuf};

use super::Context;
use crate::author::files::{self, is_taken};
use crate::author::workspace::{self, GitUrl, SOURCE_VARIABLE};
use crate::error::{shown, Error, InFile, Result, Status};
use crate::layout::WORKSPACE_FILE;
use crate::report::started;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  harness init
  harness init study --ci --from https://HOST/OWNER/harness")]
pub struct Arguments {
    /// The folder, which is made if need be [default: this one]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Add a GitHub Actions workflow, also to a workspace that exists
    #[arg(long)]
    ci: bool,
    /// The git repository from which the workflow installs harness [default: the repository variable HARNESS_FROM]
    #[arg(long, value_name = "URL", requires = "ci")]
    from: Option<GitUrl>,
}

pub fn execute(context: &mut Context, Arguments { folder, ci, from }: Arguments) -> Result<Status> {
    if folder.is_some() && context.common.root.is_some() {
        return Err(Error::setup("both DIR and --root name the folder").help("give one of them"));
    }
    let folder = folder.as_deref().or(context.common.root.as_deref());
    let root = resolved(folder.unwrap_or(Path::new(".")))?;
    let settings = workspace::settings(&root);
    let is_new = !is_taken(&settings.path);
    if !is_new && !ci {
        return Err(Error::in_file(&settings.path, "this is already a workspace")
            .help("`harness new ID` adds a problem, and `harness init --ci` a workflow"));
    }
    let mut new = Vec::from_iter(is_new.then_some(settings));
    if ci {
        new.push(workspace::workflow(&root, from.as_ref())?);
    }
    files::create(&new)?;

    let outer = root.ancestors().skip(1).find(|above| above.join(WORKSPACE_FILE).exists());
    if let Some(outer) = outer.filter(|_| is_new) {
        let outer = shown(outer);
        context.console.notice(&format!("this workspace lies inside another, at {outer}"));
    }
    if ci && from.is_none() {
        context.console.notice(&format!(
            "the workflow fails until the repository variable {SOURCE_VARIABLE} holds the git URL \
             of harness"
        ));
    }
    started::workspace(context.console, &shown(&root), &files::shown_paths(&new), is_new);
    Ok(Status::Passed)
}

/// Like `canonicalize`, for a folder that may not exist yet.
fn resolved(folder: &Path) -> Result<PathBuf> {
    let mut path = PathBuf::new();
    for part in std::path::absolute(folder).in_file(folder)?.components() {
        match part {
            Component::ParentDir => drop(path.pop()),
            _ => path.push(part),
        }
        path = path.canonicalize().unwrap_or(path);
    }
    Ok(path)
}
