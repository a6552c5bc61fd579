//! Runs a compiler in a draft folder and commits what it made.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::toolchain::user_environment;
use super::{includes, Builder, Unit};
use crate::diagnostic::{Diagnostic, Kind};
use crate::digest::Digest;
use crate::model::{fill, Halt, Language};
use crate::process::{Caps, Command, Execution, Exit, Runner};
use crate::text;

/// Kotlin's compiler needs a good part of this.
const COMPILE_TIME: Duration = Duration::from_secs(60);
const DEPENDENCY_FILE: &str = "deps.d";

impl Builder<'_> {
    pub(super) fn compile(
        &self,
        runner: &mut Runner,
        unit: &Unit,
    ) -> Result<(Digest, PathBuf), Halt> {
        let draft = self.cache.draft()?;
        let copy = draft.path().join(&unit.copy_name);
        fs::write(&copy, &unit.text)?;
        let began = fs::metadata(&copy)?;
        let original =
            if unit.usable_in_place { &unit.source.path } else { Path::new(&unit.copy_name) };
        if let Some(message) = self.invoke_static_first(runner, unit, draft.path(), original)? {
            let aliases = unit.aliases(draft.path());
            return Err(Halt::Rejected(unit.source.under_own_name(&message, &aliases)));
        }
        let included = match fs::read(draft.path().join(DEPENDENCY_FILE)) {
            Ok(rules) => includes::compiled(&rules, unit.source, &unit.copy_name, &unit.text),
            Err(_) => includes::imported(unit.source, &unit.text),
        };
        self.note_read(unit.source, &included);
        let mut digest = includes::digest(unit.key, unit.folder(), &included);
        // What was built from files that were being saved is used once, and never found again.
        let unchanged = || {
            let bytes = text::read_bytes(&unit.source.path);
            !unit.names_original() || bytes.is_ok_and(|bytes| bytes.ends_with(&unit.text))
        };
        if unchanged() && !includes::changed_since(unit.folder(), &included, &began) {
            self.cache.set_note(unit.key, &included);
        } else {
            digest = Digest::of(&(digest, draft.path().as_os_str()));
        }
        Ok((digest, self.cache.commit(digest, draft)?))
    }

    /// Static libraries are missing on macOS and elsewhere. Whether they are to blame for a failed
    /// build is found out, and remembered, by building a trivial program.
    fn invoke_static_first(
        &self,
        runner: &mut Runner,
        unit: &Unit,
        build: &Path,
        original: &Path,
    ) -> Result<Option<String>, Halt> {
        let Language { compile, static_flags, probe, .. } = unit.language;
        let version = unit.compiler.as_ref().map(|tool| &tool.version);
        let not_static = Digest::of(&("not static", compile, static_flags, version));
        let wanted = !static_flags.is_empty() && compile.iter().any(|word| word == "{static}");
        if wanted && self.cache.note::<()>(not_static).is_none() {
            let Some(message) = self.invoke(runner, unit, build, original, true)? else {
                return Ok(None);
            };
            let draft = self.cache.draft()?;
            fs::write(draft.path().join(&unit.copy_name), probe)?;
            if self.invoke(runner, unit, draft.path(), Path::new(&unit.copy_name), true)?.is_none()
            {
                return Ok(Some(message));
            }
            self.cache.set_note(not_static, &());
        }
        self.invoke(runner, unit, build, original, false)
    }

    /// Returns the compiler's message if it refused the source.
    fn invoke(
        &self,
        runner: &mut Runner,
        unit: &Unit,
        build: &Path,
        original: &Path,
        link_statically: bool,
    ) -> Result<Option<String>, Halt> {
        let words = unit.language.compile_command();
        let Some((first, rest)) = words.split_first() else { return Ok(None) };
        let values: [(&str, OsString); 5] = [
            ("source", unit.copy_name.clone().into()),
            ("original", original.into()),
            // Lossy, because rustc refuses any argument that is not UTF-8.
            ("source_dir", unit.folder().to_string_lossy().into_owned().into()),
            ("build", build.into()),
            ("deps", DEPENDENCY_FILE.into()),
        ];
        let compiler = unit.compiler.as_ref().map(|tool| tool.path.clone());
        let mut arguments = vec![compiler.unwrap_or_else(|| fill(first.as_ref(), &values))];
        for word in rest {
            match word.as_str() {
                "{static}" if link_statically => {
                    arguments.extend(unit.language.static_flags.iter().map(OsString::from));
                }
                "{static}" => {}
                "{includes}" => arguments.extend(
                    self.config.include_paths.iter().flat_map(|path| ["-I".into(), path.into()]),
                ),
                _ => arguments.push(fill(word.as_ref(), &values)),
            }
        }
        let command = Command {
            arguments,
            environment: user_environment(),
            directory: Some(build.into()),
            caps: Caps::trusted(COMPILE_TIME),
            confinement: None,
        };
        let (execution, stdout) = runner.run(&command, None)?;
        if execution.succeeded() {
            return Ok(None);
        }
        let printed = stdout.start(8 << 10)?;
        explain(&execution, &printed, &command.caps).map(Some)
    }
}

fn explain(execution: &Execution, stdout: &[u8], caps: &Caps) -> Result<String, Halt> {
    let mut message = text::lossless(&[&execution.stderr, stdout].concat()).trim_end().to_owned();
    let ending = format!("the compiler {}", execution.ending(caps));
    // None of these says anything about the source.
    let killed = execution.breach.is_none() && matches!(execution.exit, Exit::Signal(_));
    let cause = Diagnostic::of_compiler(&message).map(|found| found.kind);
    if killed || cause == Some(Kind::MachineFault) {
        return Err(Halt::Fault(format!("{ending}\n{message}")));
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
