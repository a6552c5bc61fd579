//! When a shared part is worth making: during a run that has many uses for it, or after the
//! verdict on a source that is being edited.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, SystemTime};

use super::part::{Kind, Part};
use super::prelude::Prelude;
use super::unit::Unit;
use super::Builder;
use crate::digest::Digest;
use crate::lock::locked;
use crate::model::Source;
use crate::process::Runner;

/// A part costs about as much to make as three builds gain by it.
const BUILDS_THAT_PAY: usize = 4;
/// Builds this close together are taken for someone who is editing.
const EDITING: Duration = Duration::from_secs(3600);

#[derive(Default)]
pub struct Demand {
    expected: Mutex<Vec<Source>>,
    /// Those of them that had no build when that was first asked, and how they begin.
    unbuilt: OnceLock<Vec<(Source, Prelude)>>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    /// The sources whose builds have begun.
    begun: HashSet<PathBuf>,
    /// The commands that have had a build with no part at all.
    unaided: HashSet<Digest>,
    /// The parts that a build has set out to make, each by its command and its headers.
    claimed: HashSet<(Digest, Vec<String>)>,
    /// The parts of which no beginning was worth making. With fewer builds to come, none will be.
    declined: HashSet<Digest>,
    /// Each part that was lacked, the first source that lacked it, and whether that is being edited.
    lacked: Vec<(Digest, Source, bool)>,
}

impl Builder<'_> {
    /// Names the sources that are about to be built, which tells what is worth making for them.
    pub fn expect(&self, sources: &mut dyn Iterator<Item = &Source>) {
        let has_parts =
            |source: &&Source| source.language.iter().any(|own| own.is_cpp() || own.is_java());
        *locked(&self.demand.expected) = sources.filter(has_parts).cloned().collect();
    }

    /// For after the verdicts: makes the part for a source that is likely to be saved again, and
    /// first tells `announce` what it does. A failure costs only time, so it is no error.
    pub fn prepare_for_next_save(
        &self,
        runner: &mut Runner,
        is_watched: bool,
        announce: &mut dyn FnMut(&str),
    ) -> Option<()> {
        let lacked = std::mem::take(&mut locked(&self.demand.seen).lacked);
        for (_, source, _) in lacked.iter().filter(|(.., is_edited)| *is_edited || is_watched) {
            let unit = self.unit(runner, (source, source.language.as_ref()?), None).ok()?;
            let part = self.parts_for(&unit)?.starts.pop()?;
            // One that does not compile is tried in every standard, and most will not be needed.
            let is_due = self.recall(&unit).is_some()
                && self.found_part(&part).is_none()
                && !self.was_refused(&part);
            if is_due && !runner.cancel().is_set() {
                announce(match part.kind {
                    Kind::Archive => "archiving javac's classes",
                    Kind::Header | Kind::Object => "precompiling headers",
                });
                return self.make_part(runner, &part);
            }
        }
        None
    }

    pub(super) fn note_begun(&self, unit: &Unit) {
        locked(&self.demand.seen).begun.insert(unit.source.path.clone());
    }

    /// Notes that a build goes without `part`, which would serve it best.
    pub(super) fn note_lack(&self, unit: &Unit, part: &Part) {
        let mut seen = locked(&self.demand.seen);
        if seen.lacked.iter().any(|(key, ..)| *key == part.unit.key) {
            return;
        }
        let note = Digest::of(&("runs that lacked", part.unit.key));
        let is_recent =
            |(then, _): &(SystemTime, u32)| then.elapsed().is_ok_and(|own| own < EDITING);
        let runs = self.cache.note(note).filter(is_recent).map_or(0, |(_, runs)| runs) + 1;
        self.cache.set_note(note, &(SystemTime::now(), runs));
        // An archive saves less, so it waits for a surer sign.
        let is_edited = runs >= if part.kind == Kind::Archive { 3 } else { 2 };
        seen.lacked.push((part.unit.key, unit.source.clone(), is_edited));
    }

    /// Which of `starts` a build that found none should make now, for the sake of those to come.
    /// The first build of a run never waits for that, and later ones do not wait for its maker.
    pub(super) fn worth_making<'p, 'u>(
        &self,
        runner: &mut Runner,
        unit: &Unit,
        starts: &'p [Part<'u>],
    ) -> Option<&'p Part<'u>> {
        let whole = starts.last()?;
        // testlib's is made beside its functions, for which this build must wait anyway.
        let with_testlib = whole.prelude.has_testlib.then_some(whole.unit.key);
        let manner = (unit.source.is_trusted(), with_testlib, whole.prelude.is_instantiated);
        let command = Digest::of(&(&unit.compile, manner));
        if locked(&self.demand.seen).unaided.insert(command) {
            return None;
        }
        let best = match with_testlib {
            Some(_) => whole,
            None if locked(&self.demand.seen).declined.contains(&whole.unit.key) => return None,
            None => self.most_shared(runner, (unit, command), starts).or_else(|| {
                locked(&self.demand.seen).declined.insert(whole.unit.key);
                None
            })?,
        };
        locked(&self.demand.seen)
            .claimed
            .insert((command, best.prelude.standard.clone()))
            .then_some(best)
    }

    fn most_shared<'p, 'u>(
        &self,
        runner: &mut Runner,
        (unit, command): (&Unit, Digest),
        starts: &'p [Part<'u>],
    ) -> Option<&'p Part<'u>> {
        let unbuilt = self.demand.unbuilt.get_or_init(|| {
            let expected = locked(&self.demand.expected).clone();
            let unbuilt = expected.into_iter().filter(|own| self.recalled(runner, own).is_none());
            let prelude =
                |source: &Source| Prelude::of(&fs::read(&source.path).unwrap_or_default());
            unbuilt.map(|source| (source.clone(), prelude(&source))).collect()
        });
        let seen = locked(&self.demand.seen);
        let is_to_come = |source: &Source| {
            !seen.begun.contains(&source.path)
                && source.is_trusted() == unit.source.is_trusted()
                && source.language.iter().any(|own| own.compile_command() == unit.compile)
        };
        let is_served = |prelude: &Prelude| {
            let mut claimed = seen.claimed.iter().filter(|(own, _)| *own == command);
            claimed.any(|(_, start)| prelude.standard.starts_with(start))
        };
        let to_come: Vec<_> =
            unbuilt.iter().filter(|(source, own)| is_to_come(source) && !is_served(own)).collect();
        let gain = |part: &Part| {
            let start = &part.prelude.standard;
            let is_alike = |own: &Prelude| {
                own.standard.starts_with(start)
                    && own.is_instantiated == part.prelude.is_instantiated
            };
            let others = to_come.iter().filter(|(_, own)| is_alike(own)).count();
            (1 + others).saturating_sub(BUILDS_THAT_PAY - 1) * start.len().max(1)
        };
        starts.iter().max_by_key(|part| gain(part)).filter(|part| gain(part) > 0)
    }
}
