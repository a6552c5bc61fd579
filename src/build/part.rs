//! What is made once for many programs, by their own command, and is recorded as a build is.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::prelude::Prelude;
use super::record::Compiled;
use super::testlib::TESTLIB;
use super::unit::Unit;
use super::Builder;
use crate::digest::Digest;
use crate::process::Runner;

pub const HEADER: &str = "prelude.h";
/// GCC takes this in place of `HEADER`.
const PRECOMPILED: &str = "prelude.h.gch";
pub const OBJECT: &str = "testlib.o";
pub const ARCHIVE: &str = "javac.jsa";
/// Makes javac load the classes that it needs for a usual solution.
const USUAL_JAVA: &str = "import java.io.*; import java.util.*;
    class Usual {
        static class Pair { int a; }
        static void main(List<Pair> pairs) throws IOException {
            pairs.sort((x, y) -> x.a - y.a);
            pairs.forEach(System.out::println);
            for (Pair pair : new ArrayDeque<>(pairs)) switch (pair.a++) { case 1: continue; }
            try (Reader in = new InputStreamReader(System.in)) { System.out.print(\"\" + in.read()); }
        }
    }";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A source's first includes, precompiled.
    Header,
    /// testlib's functions.
    Object,
    /// javac's own classes, loaded and verified.
    Archive,
}

pub struct Part<'u> {
    pub kind: Kind,
    pub unit: Unit<'u>,
    /// What a source must begin with to use it.
    pub prelude: Prelude,
    /// What it is to find as `testlib.h`.
    pub testlib: Option<String>,
}

/// A part's folder, and the files that it was made of.
pub type Made = (PathBuf, BTreeSet<PathBuf>);

impl Builder<'_> {
    /// `None` unless the command of `whole` plainly names one source and, for GCC, one output.
    pub(super) fn part_of<'u>(
        &self,
        whole: &Unit<'u>,
        kind: Kind,
        prelude: Prelude,
        testlib: Option<String>,
    ) -> Option<Part<'u>> {
        if !whole.compile.iter().any(|word| word == "{source}") || whole.wants_original() {
            return None;
        }
        let mut unit = whole.clone();
        let mut only_compile = |language: &str, output: &str| {
            unit.set_output(output)?;
            Some(["-c", "-x", language].map(OsString::from).to_vec())
        };
        let (name, text, before_source) = match kind {
            Kind::Header => (HEADER, prelude.text(), only_compile("c++-header", PRECOMPILED)?),
            Kind::Object => ("testlib.cc", prelude.text(), only_compile("c++", OBJECT)?),
            Kind::Archive => {
                let archive = format!("-J-XX:ArchiveClassesAtExit={ARCHIVE}");
                ("Usual.java", USUAL_JAVA.to_owned(), vec![archive.into()])
            }
        };
        unit.key = Digest::of(&(&text, Digest::of(&testlib), prelude.is_instantiated));
        (unit.before_source, unit.text, unit.copy_name) = (before_source, text.into(), name.into());
        unit.key = self.key(&unit);
        Some(Part { kind, unit, prelude, testlib })
    }

    pub(super) fn found_part(&self, part: &Part) -> Option<Made> {
        let record = self.current_record(&part.unit)?;
        let entry = match part.kind {
            Kind::Header | Kind::Archive => self.cache.untouched_entry(record.build),
            Kind::Object => self.cache.entry(record.build),
        };
        Some((entry?, self.take_over(record)))
    }

    pub(super) fn made_part(&self, runner: &mut Runner, part: &Part) -> Option<Made> {
        self.found_part(part).or_else(|| {
            self.parts.get(part.unit.key, || self.make_part(runner, part))?;
            self.found_part(part)
        })
    }

    pub(super) fn make_part(&self, runner: &mut Runner, part: &Part) -> Option<()> {
        if self.was_refused(part) {
            return None;
        }
        let unit = &part.unit;
        let (draft, began) = self.lay_out(unit).ok()?;
        let folder = &draft.path().to_owned();
        if let Some(text) = &part.testlib {
            fs::write(folder.join(TESTLIB), text).ok()?;
        }
        let libraries = part.prelude.has_iostream().then(|| self.prelink(runner, unit, folder));
        let is_made = part.prelude.is_instantiated
            && self.precompile_instantiated(runner, unit, folder).is_some();
        let is_refused = !is_made
            && self.invoke(runner, unit, folder, Path::new(&unit.copy_name), false).ok()?.is_some();
        // A JVM that cannot write an archive may only warn of that.
        if is_refused || (part.kind == Kind::Archive && !folder.join(ARCHIVE).is_file()) {
            self.cache.set_note(refusal_note(part), &());
            return None;
        }
        let mut compiled = Compiled::of(folder, began);
        if let Some(libraries) = libraries.flatten() {
            compiled.dependencies.as_mut()?.files.extend(libraries);
        }
        let (digest, _) = match part.kind {
            Kind::Header | Kind::Archive => self.cache.commit_by_stamps(draft).ok()?,
            Kind::Object => self.cache.commit_by_content(draft).ok()?,
        };
        self.record(unit, compiled, Some(digest))
    }

    /// Runs a command on which nothing depends but speed.
    pub(super) fn make_in(
        &self,
        runner: &mut Runner,
        unit: &Unit,
        folder: &Path,
        is_static: bool,
    ) -> Option<()> {
        let refusal = self.invoke(runner, unit, folder, Path::new(&unit.copy_name), is_static);
        refusal.ok()?.is_none().then_some(())
    }

    pub(super) fn was_refused(&self, part: &Part) -> bool {
        self.cache.note::<()>(refusal_note(part)).is_some()
    }
}

fn refusal_note(part: &Part) -> Digest {
    Digest::of(&("refused part", part.unit.key))
}
