//! Spares a compiler the work that programs share. For GCC, their first headers are precompiled and
//! testlib's functions are compiled once. javac starts from an archive of its own classes.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::dependencies::Dependencies;
use super::invocation::Reach;
use super::part::{Kind, Made, Part, ARCHIVE, HEADER, OBJECT};
use super::prelink::PRELINKED;
use super::prelude::Prelude;
use super::testlib::TESTLIB;
use super::unit::Unit;
use super::{testlib, Builder};
use crate::model::units::MB;
use crate::process::Runner;

/// A precompiled `bits/stdc++.h` is some 100 MB, and must not push the rest out.
const SMALLEST_CACHE: u64 = 512 * MB;
/// With these, something is read before the source, or it matters what is compiled together.
const AWKWARD_FLAGS: [&str; 9] = [
    "-include",
    "--include",
    "-imacros",
    "-x",
    "-Wp,",
    "-Werror",
    "-flto",
    "-fwhole-program",
    "-fmodules",
];

/// What a compiler is given beside the source.
#[derive(Default)]
pub struct Shortcut {
    pub arguments: Vec<OsString>,
    pub prelinked: Option<PathBuf>,
    pub entries: Vec<PathBuf>,
    /// What those were made of.
    read: BTreeSet<PathBuf>,
    /// The header that the source is taken to mean.
    testlib: Option<PathBuf>,
    /// For each line of the precompiled header, the line of the source that it stands for.
    lines: Vec<usize>,
}

/// What could serve one source.
pub struct Parts<'u> {
    /// A build starts from one of these. Each spares it more than the one before.
    pub starts: Vec<Part<'u>>,
    /// testlib's functions, and the header that they are from.
    object: Option<(Part<'u>, PathBuf)>,
}

impl Shortcut {
    /// The list that the plain compiler would give. `None` if the source found another `testlib.h`.
    pub fn complete(self, mut list: Dependencies) -> Option<Dependencies> {
        list.files.retain(|file| !self.entries.iter().any(|entry| file.starts_with(entry)));
        list.files.extend(self.read);
        let is_other = |file: &PathBuf| {
            let is_meant = |meant: &PathBuf| file.canonicalize().ok() == meant.canonicalize().ok();
            file.is_absolute() && file.ends_with(TESTLIB) && !self.testlib.iter().all(is_meant)
        };
        let is_found =
            self.testlib.is_none() || list.files.iter().any(|own| own.ends_with(TESTLIB));
        (is_found && !list.files.iter().any(is_other)).then_some(list)
    }

    /// The refusal in the plain compiler's words. `None` unless that is sure to refuse the source.
    pub fn as_plain(&self, refusal: &str, unit: &Unit) -> Option<String> {
        let in_source = |line: &str| {
            let (lead, place) = line.split_once(&format!("from {HEADER}:"))?;
            let own =
                self.lines.get(place.strip_suffix(':')?.parse::<usize>().ok()?.checked_sub(1)?)?;
            matches!(lead.trim(), "" | "In file included")
                .then(|| format!("{lead}from {}:{own}:", unit.copy_name))
        };
        let names_source = refusal.contains(&format!("{}:", unit.copy_name));
        let lines = refusal.split('\n').map(|line| in_source(line).unwrap_or_else(|| line.into()));
        let refusal = lines.collect::<Vec<_>>().join("\n");
        let is_foreign =
            [HEADER, "<command-line>", "internal compiler error", "PCH", "after instantiation"];
        let is_sure = self.testlib.is_none()
            && names_source
            && !is_foreign.iter().any(|sign| refusal.contains(sign));
        is_sure.then_some(refusal)
    }
}

impl Builder<'_> {
    pub(super) fn shortcut(&self, runner: &mut Runner, unit: &Unit) -> Option<Shortcut> {
        let Parts { starts, object } = self.parts_for(unit)?;
        let whole = starts.last()?;
        let mut start = self.best_start(runner, unit, &starts);
        let mut shortcut = Shortcut { lines: Prelude::of(&unit.text).lines, ..Shortcut::default() };
        if let Some((object, path)) = object {
            let (entry, read) = self.made_part(runner, &object)?;
            // First, so that its globals are ready before the program's, as they would be.
            shortcut.arguments.push(entry.join(OBJECT).into());
            shortcut.entries.push(entry);
            (shortcut.read, shortcut.testlib) = (read, Some(path));
            start = start.or_else(|| self.found_part(whole)).or_else(|| {
                let declared = whole.testlib.as_ref()?.as_bytes();
                let files = [(HEADER.into(), &whole.unit.text[..]), (TESTLIB.into(), declared)];
                Some((self.cache.store_files(&files).ok()?.1, BTreeSet::new()))
            });
        }
        let (entry, read) = start?;
        shortcut.arguments.extend(match whole.kind {
            Kind::Archive => {
                let archive = entry.join(ARCHIVE).into_os_string();
                // A JVM does without an archive that it cannot use, and need not say so.
                let named = ["-J-XX:SharedArchiveFile=".into(), archive].join("".as_ref());
                vec![named, "-J-Xlog:disable".into()]
            }
            // With a pipe, the assembler works meanwhile.
            Kind::Header | Kind::Object => {
                vec!["-pipe".into(), "-include".into(), entry.join(HEADER).into()]
            }
        });
        shortcut.prelinked = Some(entry.join(PRELINKED)).filter(|file| file.is_file());
        shortcut.entries.push(entry);
        shortcut.read.extend(read);
        Some(shortcut)
    }

    /// The fullest of `starts` that there is, or else one that pays for its making.
    fn best_start(&self, runner: &mut Runner, unit: &Unit, starts: &[Part]) -> Option<Made> {
        self.note_begun(unit);
        let (whole, shorter) = starts.split_last()?;
        let found = self.found_part(whole);
        if found.is_some() || self.config.cache_limit < SMALLEST_CACHE {
            return found;
        }
        self.note_lack(unit, whole);
        shorter.iter().rev().find_map(|part| self.found_part(part)).or_else(|| {
            let part = self.worth_making(runner, unit, starts)?;
            self.made_part(runner, part)
        })
    }

    /// `None` if the source must be compiled the plain way.
    pub(super) fn parts_for<'u>(&self, unit: &Unit<'u>) -> Option<Parts<'u>> {
        if unit.grader.is_some() {
            // What spares the solution would be put before the grader too.
            return None;
        }
        let is_javac = unit.language.is_java() && unit.compile.first()?.ends_with("javac");
        let is_awkward = |word: &String| AWKWARD_FLAGS.iter().any(|flag| word.starts_with(flag));
        let is_gcc =
            unit.is_gcc() && unit.language.is_cpp() && !unit.compile.iter().any(is_awkward);
        let reach = (is_javac || is_gcc)
            .then(|| Reach::of(unit, self.config, &self.cache.place(unit.key)))
            .filter(|reach| reach.untracked.is_empty())?;
        if is_javac {
            let archive = self.part_of(unit, Kind::Archive, Prelude::default(), None)?;
            return Some(Parts { starts: vec![archive], object: None });
        }
        let prelude = Some(Prelude::of(&unit.text)).filter(Prelude::is_slow)?;
        let places = || [unit.folder()].into_iter().chain(reach.folders.iter().map(AsRef::as_ref));
        let own = |name: &str| places().map(|at: &Path| at.join(name)).find(|file| file.is_file());
        let is_hidden =
            |name: &String| own(name).is_some() || unit.language.files.contains_key(name);
        if prelude.standard.iter().any(is_hidden) {
            return None;
        }
        if !prelude.has_testlib {
            let headers =
                prelude.beginnings().map(|own| self.part_of(unit, Kind::Header, own, None));
            return Some(Parts { starts: headers.collect::<Option<_>>()?, object: None });
        }
        // A stranger's link must not get a private file copied to where its compiler works.
        let is_open =
            |path: &PathBuf| unit.source.may_read(path) || path.parent() != Some(unit.folder());
        let path = own(TESTLIB).filter(is_open)?;
        let whole = String::from_utf8(crate::text::read_bytes(&path).ok()?).ok()?;
        let header =
            self.part_of(unit, Kind::Header, prelude, Some(testlib::declarations(&whole)?))?;
        let alone = Prelude { has_testlib: true, ..Prelude::default() };
        let object = self.part_of(unit, Kind::Object, alone, Some(whole))?;
        Some(Parts { starts: vec![header], object: Some((object, path)) })
    }
}
