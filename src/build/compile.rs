//! Runs a compiler in a draft folder and commits what it made.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::for_diagnosis::WARNINGS_FILE;
use super::invocation::{Invocation, FALLBACK_HEADERS};
use super::linker::stopped_before_link;
use super::record::Compiled;
use super::unit::Unit;
use super::{contain, range_ends, Builder};
use crate::digest::Digest;
use crate::messages::{ErrorLine, Kind};
use crate::model::{under_own_names, Halt, Language};
use crate::process::{room, Caps, Command, Execution, Exit, Runner};
use crate::stamp::Stamp;
use crate::text;

/// Kotlin's compiler needs a good part of this.
const COMPILE_TIME: Duration = Duration::from_secs(60);
const INSTALL_SANITIZERS: &str =
    "the compiler's sanitizers are not installed: add its libasan and \
                                  libubsan packages, or for Clang, compiler-rt";
/// With less room than this left, a failed build says nothing about the source.
const LEAST_FREE_BYTES: u64 = 1 << 20;

impl Builder<'_> {
    /// Returns the digest of the build, and its folder.
    pub(super) fn compile(
        &self,
        runner: &mut Runner,
        unit: &Unit,
    ) -> Result<(Digest, PathBuf), Halt> {
        let spared = range_ends::spared(unit).map(|text| Unit { text, ..unit.clone() });
        match spared.map(|unit| self.compile_text(runner, &unit)) {
            None | Some(Err(Halt::Rejected(_))) => self.compile_text(runner, unit),
            Some(built) => built,
        }
    }

    fn compile_text(&self, runner: &mut Runner, unit: &Unit) -> Result<(Digest, PathBuf), Halt> {
        let (draft, began) = self.lay_out(unit)?;
        let folder = &draft.path().to_owned();
        let (refusal, compiled) = match self.take_shortcut(runner, unit, folder, began) {
            Some(outcome) => outcome,
            None => (self.invoke_static_first(runner, unit, folder)?, Compiled::of(folder, began)),
        };
        if let Some(message) = refusal {
            self.record(unit, compiled, None);
            return Err(Halt::Rejected(under_own_names(&message, &unit.aliases(folder))));
        }
        let _ = fs::remove_dir_all(folder.join(FALLBACK_HEADERS));
        let (digest, build) = self.cache.commit_by_content(draft)?;
        self.record(unit, compiled, Some(digest));
        Ok((digest, build))
    }

    /// A draft with the source in it, and a stamp from before any compiler has read anything.
    pub(super) fn lay_out(&self, unit: &Unit) -> io::Result<(TempDir, Stamp)> {
        let draft = self.cache.draft()?;
        let copy = draft.path().join(&unit.copy_name);
        fs::write(&copy, &unit.text)?;
        for (name, text) in &unit.language.files {
            let file = draft.path().join(name);
            fs::create_dir_all(file.parent().unwrap_or(draft.path()))?;
            fs::write(file, text)?;
        }
        if let Some(grader) = &unit.grader {
            grader.lay_out(unit.language, draft.path())?;
        }
        if unit.is_c_family() {
            let bits = draft.path().join(FALLBACK_HEADERS).join("bits");
            fs::create_dir_all(&bits)?;
            fs::write(bits.join("stdc++.h"), include_str!("stdc++.h"))?;
        }
        Ok((draft, Stamp::from_metadata(&copy.metadata()?)))
    }

    /// `None` unless there is a short way, and it ends as the plain one is sure to.
    fn take_shortcut<'f>(
        &self,
        runner: &mut Runner,
        unit: &Unit,
        folder: &'f Path,
        began: Stamp,
    ) -> Option<(Option<String>, Compiled<'f>)> {
        let shortcut = self.shortcut(runner, unit)?;
        let mut short = unit.given(shortcut.arguments.clone());
        short.prelinked.clone_from(&shortcut.prelinked);
        short.modules.readable.extend_from_slice(&shortcut.entries);
        let refusal = self.invoke_static_first(runner, &short, folder).ok()?;
        let mut compiled = Compiled::of(folder, began);
        let refusal = match refusal {
            Some(message) => Some(shortcut.as_plain(&message, unit)?),
            None => None,
        };
        // GCC writes no list when a header is missing.
        if unit.is_gcc() && (refusal.is_none() || compiled.dependencies.is_some()) {
            compiled.dependencies = Some(shortcut.complete(compiled.dependencies?)?);
        }
        Some((refusal, compiled))
    }

    /// Static libraries are missing on macOS and elsewhere. Whether they are to blame for a failed
    /// build is found out, and remembered, by building a trivial program.
    fn invoke_static_first(
        &self,
        runner: &mut Runner,
        unit: &Unit,
        build: &Path,
    ) -> Result<Option<String>, Halt> {
        let Language { static_flags, probe, .. } = unit.language;
        let compile = &unit.compile;
        let version = unit.compiler.as_ref().map(|tool| &tool.version);
        let not_static = Digest::of(&("not static", compile, static_flags, version));
        let wanted = !static_flags.is_empty() && compile.iter().any(|word| word == "{static}");
        if wanted && self.cache.note::<()>(not_static).is_none() {
            let Some(message) = self.invoke_and_link(runner, unit, build, true)? else {
                return Ok(None);
            };
            if unit.is_gcc() && stopped_before_link(&message, unit) {
                return Ok(Some(message));
            }
            let draft = self.cache.draft()?;
            fs::write(draft.path().join(&unit.copy_name), probe)?;
            let plain = Unit { grader: None, prelinked: None, ..unit.given(Vec::new()) };
            let mut try_probe = |is_static| {
                self.invoke(runner, &plain, draft.path(), Path::new(&unit.copy_name), is_static)
            };
            if try_probe(true)?.is_none() || try_probe(false)?.is_some() {
                return Ok(Some(message));
            }
            self.cache.set_note(not_static, &());
        }
        self.invoke_and_link(runner, unit, build, false)
    }

    /// Returns the compiler's message if it refused the source.
    pub(super) fn invoke(
        &self,
        runner: &mut Runner,
        unit: &Unit,
        build: &Path,
        original: &Path,
        link_statically: bool,
    ) -> Result<Option<String>, Halt> {
        if unit.compile.is_empty() {
            return Ok(None);
        }
        let Invocation { arguments, environment } =
            Invocation::new(unit, self.config, build, original, link_statically);
        let mut command = Command {
            arguments,
            environment,
            directory: Some(build.into()),
            files: Default::default(),
            caps: Caps::trusted(COMPILE_TIME),
            confinement: None,
        };
        self.contain(&mut command, unit, build);
        let (execution, stdout) = runner.run(&command, None)?;
        if execution.succeeded() {
            if !unit.source.is_trusted() {
                contain::allow_running(unit, build)?;
            }
            if unit.is_c_family() && !execution.stderr.is_empty() {
                // A contained compiler may have left a link of this name.
                let _ = fs::remove_file(build.join(WARNINGS_FILE));
                fs::File::create_new(build.join(WARNINGS_FILE))?.write_all(&execution.stderr)?;
            }
            return Ok(None);
        }
        let printed = stdout.start(8 << 10)?;
        if let Some(full) = [build, &std::env::temp_dir()]
            .into_iter()
            .find(|folder| room(rustix::fs::statvfs(*folder)) < LEAST_FREE_BYTES)
        {
            let disk = if full == build { self.cache.root() } else { full }.display();
            return Err(Halt::Fault(format!(
                "the compiler failed, and the disk of {disk} is full"
            )));
        }
        let message = explain(&execution, &printed, &command)?;
        Ok(Some(match &unit.source.contained_in {
            Some(own) if message.contains("Permission denied") => {
                format!("{}\n{message}", own.rule())
            }
            _ => message,
        }))
    }
}

fn explain(execution: &Execution, stdout: &[u8], command: &Command) -> Result<String, Halt> {
    let mut message = text::lossless(&[&execution.stderr, stdout].concat()).trim_end().to_owned();
    let ending = format!("the compiler {}", execution.ending(&command.caps));
    // None of these says anything about the source.
    let killed = execution.breach.is_none() && matches!(execution.exit, Exit::Signal(_));
    let cause = ErrorLine::of_compiler(&message).map(|found| found.kind);
    if killed || cause == Some(Kind::MachineFault) {
        return Err(Halt::Fault(format!("{ending}\n{message}")));
    }
    if cause == Some(Kind::MissingSanitizers) {
        return Err(Halt::Missing(INSTALL_SANITIZERS.to_owned()));
    }
    if execution.breach.is_some() || message.is_empty() {
        message = format!("{ending}\n{message}");
    }
    if cause == Some(Kind::MissingTestlib) {
        message = format!(
            "testlib.h is missing: put it beside this file, or its folder in `include_paths` in \
             harness.toml\n{message}"
        );
    }
    Ok(message.trim_end().to_owned())
}
