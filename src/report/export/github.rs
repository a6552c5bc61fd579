//! GitHub Actions: where annotations and the step summary go, and what a file is called there.

use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::annotations::Annotations;
use super::markdown::Markdown;
use super::{Ending, Render};
use crate::error::shown;
use crate::report::Console;

/// GitHub drops the whole of a step's summary if it is any larger.
const SUMMARY_BYTES: u64 = 1 << 20;

pub struct GitHub {
    /// The folders that a report's paths may be relative to, the likeliest first.
    bases: Vec<PathBuf>,
    checkout: Option<PathBuf>,
    summary: Option<PathBuf>,
}

impl GitHub {
    pub fn detect(workspace: impl FnOnce() -> Option<PathBuf>) -> Option<Self> {
        let path = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        (env::var_os("GITHUB_ACTIONS")? == "true").then(|| Self {
            bases: workspace().into_iter().chain(env::current_dir().ok()).collect(),
            checkout: path("GITHUB_WORKSPACE").and_then(|folder| folder.canonicalize().ok()),
            summary: path("GITHUB_STEP_SUMMARY"),
        })
    }

    pub(super) fn publish(&self, console: &mut Console, ending: Ending) {
        console.write_err(&Annotations { locate: &|path| self.locate(path) }.ending(ending));
        let Some(path) = &self.summary else { return };
        // Nobody asked for it, so its loss does not fail the run.
        if let Err(error) = append_summary(path, ending) {
            console.notice(&format!("no step summary was written to {}: {error}", shown(path)));
        }
    }

    /// A report's path as seen from the root of its repository.
    fn locate(&self, path: &str) -> Option<String> {
        let found = self.bases.iter().map(|base| base.join(path)).find(|file| file.exists());
        let file = match found {
            Some(file) => file.parent()?.canonicalize().ok()?.join(file.file_name()?),
            // A job that only merges may not have the solutions.
            None => self.bases.first()?.join(path),
        };
        let inside = match self.repository_of(&file) {
            Some(root) => file.strip_prefix(root).ok()?,
            None if self.checkout.is_some() => return None,
            None => Path::new(path),
        };
        inside.is_relative().then(|| inside.display().to_string())
    }

    fn repository_of<'a>(&'a self, file: &'a Path) -> Option<&'a Path> {
        let mut repositories = file.ancestors().filter(|folder| folder.join(".git").exists());
        match self.checkout.as_deref().filter(|checkout| file.starts_with(checkout)) {
            // A workflow may check out into a subfolder; any repository inside that is a submodule.
            Some(checkout) => {
                repositories.filter(|root| root.starts_with(checkout)).last().or(Some(checkout))
            }
            None => repositories.next(),
        }
    }
}

fn append_summary(path: &Path, ending: Ending) -> io::Result<()> {
    let mut file = File::options().append(true).create(true).open(path)?;
    let room = SUMMARY_BYTES.saturating_sub(file.metadata()?.len()) as usize;
    let summary = Markdown { room }.ending(ending);
    if summary.len() > room {
        return Err(io::Error::other("the step has used up its 1 MiB"));
    }
    file.write_all(summary.as_bytes())
}
