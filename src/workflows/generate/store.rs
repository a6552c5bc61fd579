//! Checks the chosen inputs once more, and writes them to `generated.toml`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::candidate::{Candidate, Origin, TEXT_BYTES};
use super::names;
use super::pool::Pool;
use super::reference::Reference;
use crate::author::files::{self, is_taken, replace, NewFile};
use crate::author::problem::extension;
use crate::config::generated::{
    GeneratedFile, StoredAnswer, StoredCase, StoredInput, GENERATED_FILE, GROUP, LARGEST_FILE,
};
use crate::config::Config;
use crate::error::{shown, Error, Result};
use crate::judge::run_generator;
use crate::layout::Top;
use crate::model::{Case, Event, GeneratedCase, Halt, Problem, Source, Verdict};
use crate::process::Runner;
use crate::sorting::Sorting;

/// The file to write, which was free or replaceable before the search began.
pub struct Destination {
    path: PathBuf,
    replaces: bool,
    /// The old cases that a declaration names with `on`, which must outlast the others; then
    /// those of each search that is done.
    kept: Vec<StoredCase>,
    /// The names of the problem's other cases in the group.
    taken: Vec<String>,
    /// A `problem.toml` by which the built-in cases still count.
    extension: Vec<NewFile>,
    /// The bytes for each search's cases.
    room: u64,
}

impl Destination {
    pub fn new(
        config: &Config,
        problem: &Problem,
        may_replace: bool,
        searches: usize,
    ) -> Result<Self> {
        let (layout, id) = (config.require_workspace()?, &problem.id);
        let path = layout.folder(Top::Cases, id).join(GENERATED_FILE);
        let replaces = is_taken(&path);
        if replaces && !may_replace {
            return Err(Error::setup(format!("{} already exists", shown(&path))).help(format!(
                "add --replace to choose new cases, or run `harness case refresh {id}` to make their answers again"
            )));
        }
        let old = if replaces { GeneratedFile::read(&path)?.cases } else { Vec::new() };
        let is_named = |case: &StoredCase| {
            let name = format!("{GROUP}{}", case.name);
            problem.solutions.iter().any(|own| own.expectation.on.as_ref() == Some(&name))
        };
        let (kept, dropped): (Vec<_>, Vec<_>) = old.into_iter().partition(is_named);
        let names = problem.cases.iter().filter_map(|case| case.name.strip_prefix(GROUP));
        let taken = names.filter(|name| dropped.iter().all(|case| case.name != *name));
        let extension = match problem.as_base() {
            Some(base) => extension(layout, id, &base, None)?,
            None => Vec::new(),
        };
        let used = GeneratedFile { seed: u64::MAX >> 1, cases: kept.clone() }.render().len();
        let room = (LARGEST_FILE.saturating_sub(used) / searches) as u64;
        Ok(Self {
            path,
            replaces,
            kept,
            taken: taken.map(str::to_owned).collect(),
            extension,
            room,
        })
    }

    /// Whether the problem will still have this case afterwards.
    pub fn keeps(&self, case: &Case) -> bool {
        case.name.strip_prefix(GROUP).is_none_or(|name| self.taken.iter().any(|own| own == name))
    }

    pub fn room(&self) -> u64 {
        self.room
    }

    pub fn add(&mut self, new: &[Confirmed]) {
        self.kept.extend(by_size(new).map(|case| case.stored.clone()));
    }

    fn text(&self, seed: u64, new: &[Confirmed]) -> String {
        let cases = self.kept.iter().chain(by_size(new).map(|case| &case.stored));
        GeneratedFile { seed, cases: cases.cloned().collect() }.render()
    }

    pub fn write(mut self, seed: u64) -> Result<PathBuf> {
        let text = self.text(seed, &[]);
        if self.replaces {
            replace(&self.path, text.as_bytes())?;
        } else {
            self.extension.push(NewFile { path: self.path.clone(), text });
            files::create(&self.extension)?;
        }
        Ok(self.path)
    }
}

pub struct Confirmed {
    pub candidate: usize,
    pub bytes: u64,
    pub stored: StoredCase,
}

impl Confirmed {
    pub fn listed(&self) -> GeneratedCase {
        let StoredCase { name, note, .. } = &self.stored;
        let note = note.clone().unwrap_or_default();
        GeneratedCase { name: format!("{GROUP}{name}"), note, bytes: self.bytes }
    }
}

pub fn by_size(cases: &[Confirmed]) -> impl Iterator<Item = &Confirmed> {
    let mut cases = Vec::from_iter(cases);
    cases.order_by_key(|case| case.bytes);
    cases.into_iter()
}

/// The chosen candidates that can be made again, in the form in which they are stored. Their names
/// start with `folder`.
pub fn confirm(
    pool: &mut Pool,
    chosen: &[usize],
    destination: &Destination,
    folder: &str,
) -> std::result::Result<Vec<Confirmed>, Halt> {
    pool.begin("checking the chosen cases");
    let reference = pool.reference;
    let forms = pool.map(chosen.to_vec(), |runner, candidates, at| {
        let own = &candidates[at];
        stored_form(runner, reference, own).map_err(|halt| reference.blame(halt, &own.input))
    })?;
    let taken = destination.taken.iter().filter_map(|name| name.strip_prefix(folder));
    let mut taken: Vec<String> = taken.map(str::to_owned).collect();
    let (mut cases, mut achieved) = (Vec::new(), HashSet::new());
    for (&at, form) in chosen.iter().zip(forms) {
        let Some((input, answer)) = form? else { continue };
        let candidate = &pool.candidates[at];
        let firsts: Vec<usize> =
            candidate.goals.iter().copied().filter(|&id| achieved.insert(id)).collect();
        let (name, note) = names::name_and_note(pool, candidate, &firsts, &taken);
        taken.push(name.clone());
        let stored =
            StoredCase { name: format!("{folder}{name}"), note: Some(note), input, answer };
        cases.push(Confirmed { candidate: at, bytes: candidate.bytes, stored });
    }
    if cases.len() < chosen.len() {
        let notice = format!(
            "{} of the chosen cases are left out: they are too long to store as text, and the \
             generator or the reference does not print the same twice",
            chosen.len() - cases.len()
        );
        if cases.is_empty() {
            return Err(Halt::Rejected(notice));
        }
        (pool.listener)(Event::Notice(&notice));
    }
    // The choice went by estimates of size. The last chosen matter least.
    while destination.text(pool.planner.seed, &cases).len() > LARGEST_FILE && cases.pop().is_some()
    {
    }
    Ok(cases)
}

/// `None` if a checksum would be needed, and would not hold.
fn stored_form(
    runner: &mut Runner,
    reference: &Reference,
    candidate: &Candidate,
) -> std::result::Result<Option<(StoredInput, StoredAnswer)>, Halt> {
    let Reference { judge, problem, .. } = *reference;
    let (input, digest) = (&candidate.input, candidate.input.digest()?);
    let answer = reference.solve(runner, input)?;
    let stored_answer = StoredAnswer::of(&answer)?;
    if problem.interactor.is_none() {
        let is_repeated = answer.digest()? == candidate.answer.clone().into_text().digest()?;
        let again = if is_repeated { answer.clone() } else { reference.solve(runner, input)? };
        let ruling = judge.attempts.check(runner, problem, input, &answer, &again)?;
        if ruling.verdict != Verdict::Ac {
            let cause = match problem.checker {
                Some(_) => "the checker refuses the reference's own answer",
                None => "the reference gives another answer each time",
            };
            return Err(Halt::Fault(format!("{cause}: {}", ruling.message)));
        }
        if matches!(stored_answer, StoredAnswer::Checksum(_))
            && again.digest()? != answer.digest()?
        {
            return Ok(None);
        }
    }
    let text = (candidate.bytes <= TEXT_BYTES).then(|| input.to_vec()).transpose()?;
    let text = text.and_then(|bytes| String::from_utf8(bytes).ok()).map(StoredInput::Text);
    let sha256 = digest.to_string();
    let stored_input = match &candidate.origin {
        _ if candidate.is_text() && text.is_some() => text,
        Origin::Recipe(recipe) => Some(StoredInput::Recipe { recipe: recipe.to_string(), sha256 }),
        Origin::Program { generator, args } => {
            let tool = &problem.generators[*generator];
            match run_generator(judge, runner, problem, tool, args)? == input.to_vec()? {
                true => {
                    let generator = name_in_problem(&tool.source);
                    Some(StoredInput::Program { generator, args: args.clone(), sha256 })
                }
                false => text,
            }
        }
        _ => None,
    };
    Ok(stored_input.map(|input| (input, stored_answer)))
}

/// Its path from `problems/<id>/`, as `problem.toml` gives it.
fn name_in_problem(source: &Source) -> String {
    let is_problem =
        |folder: &&Path| folder.parent().is_some_and(|top| top.ends_with(Top::Problems.name()));
    let inside = source
        .path
        .ancestors()
        .skip(1)
        .find(is_problem)
        .and_then(|folder| source.path.strip_prefix(folder).ok());
    inside.map_or_else(|| source.file_name(), |path| path.to_string_lossy().into_owned())
}
