//! `harness doctor`

use super::session::Session;
use super::Context;
use crate::error::{Error, Result, Status};
use crate::model::Halt;
use crate::report::doctor::{self, Examination, Toolchain};

pub fn execute(context: &mut Context) -> Result<Status> {
    let session = Session::open(context)?;
    let engine = session.engine(context.catch_interrupts()?);
    let mut runner = engine.runner();
    let mut toolchains = Vec::new();
    for language in session.config.languages.all() {
        let (found, (path, detail)) = match engine.builder.examine(&mut runner, language) {
            Ok(tools) => (
                true,
                tools
                    .into_iter()
                    .next()
                    .map(|(path, version)| (Some(path), version))
                    .unwrap_or_default(),
            ),
            Err(Halt::Missing(advice)) => (false, (None, advice)),
            Err(other) => return Err(Error::from(other)),
        };
        toolchains.push(Toolchain {
            language: language.id.clone(),
            name: language.name.clone(),
            extensions: language.extensions.clone(),
            found,
            path: path.map(|path| path.display().to_string()),
            detail,
        });
    }
    let examination = Examination {
        ok: true,
        workspace: session.config.root.as_ref().map(|root| root.display().to_string()),
        cache: session.cache.root().display().to_string(),
        jobs: session.pool.current_num_threads(),
        backend: session.config.backend.name(),
        protections: session.config.backend.protections(),
        toolchains,
    };
    doctor::show(context.console, &examination);
    Ok(Status::Passed)
}
