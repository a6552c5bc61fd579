//! `doctor`: asks every toolchain afresh, and lists the protections.

use crate::judge::Judge;
use crate::model::{Examination, Halt, ToolchainStatus};

pub fn examine(judge: &Judge) -> Result<Examination, Halt> {
    let mut runner = judge.executor.runner();
    let mut toolchains = Vec::new();
    for language in judge.config.languages.all() {
        let (found, (path, detail)) = match judge.builder.examine(&mut runner, language) {
            Ok(tools) => {
                let first = tools.into_iter().next();
                (true, first.map(|(path, version)| (Some(path), version)).unwrap_or_default())
            }
            Err(Halt::Missing(advice)) => (false, (None, advice)),
            Err(other) => return Err(other),
        };
        toolchains.push(ToolchainStatus {
            language: language.id.clone(),
            name: language.name.clone(),
            extensions: language.extensions.clone(),
            found,
            path: path.map(|path| path.display().to_string()),
            detail,
        });
    }
    Ok(Examination {
        ok: true,
        workspace: judge.config.root().map(|root| root.display().to_string()),
        cache: judge.cache.root().display().to_string(),
        jobs: judge.executor.jobs(),
        backend: judge.config.backend.name(),
        protections: judge.config.backend.protections(),
        toolchains,
    })
}
