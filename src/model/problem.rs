//! A problem, as found on disk: its limits, and how an output is judged.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::units::{show_bytes, show_time};
use super::{
    Case, Credit, Graders, Group, Language, NamedFiles, Points, ProgressKey, Solution, Source,
    Tool, Translations,
};
use crate::layout::BUILT_IN_PREFIX;

#[derive(Clone, Debug)]
pub struct Problem {
    pub id: String,
    pub title: Option<String>,
    /// Where the original statement is.
    pub link: Option<String>,
    pub tags: Vec<String>,
    pub chapter: Option<String>,
    /// Its place in the order of study.
    pub order: Option<u32>,
    pub origin: Origin,
    /// The source that it, or the problem that it extends, comes from.
    pub credit: Option<Credit>,
    /// What converting it from that source left out or noted.
    pub remarks: Vec<String>,
    pub progress_key: ProgressKey,
    pub limits: Limits,
    /// By language id.
    pub language_limits: BTreeMap<String, LanguageLimits>,
    /// What `--time-scale` multiplies every language's time limit by.
    pub time_scale: f64,
    /// Used when there is neither a checker nor an interactor.
    pub comparison: Comparison,
    pub checker: Option<Tool>,
    pub interactor: Option<Tool>,
    pub files: NamedFiles,
    pub graders: Option<Arc<Graders>>,
    pub validators: Vec<Tool>,
    /// Programs that print a random input for a seed.
    pub generators: Vec<Tool>,
    pub reference: Option<Source>,
    /// Set if a case that is not sound is left out, where it would otherwise be an `ERROR`.
    pub screening: Option<Screening>,
    pub statement: Translations,
    pub hint: Translations,
    pub description: Option<PathBuf>,
    /// Lines that tighten the description. Empty but in a problem taken `within` one group.
    pub bounds: Vec<String>,
    /// In the order written. Without any there are no scores.
    pub groups: Vec<Group>,
    /// The scale of a checker's scores, if that is fixed.
    pub score_out_of: Option<Points>,
    /// In natural name order.
    pub cases: Vec<Case>,
    /// The workspace's own, never the built-in ones.
    pub solutions: Vec<Solution>,
}

impl Problem {
    pub fn case(&self, name: &str) -> Option<&Case> {
        self.cases.iter().find(|case| case.name == name)
    }

    /// Whether an input with no stored answer can be judged.
    pub fn can_answer(&self) -> bool {
        self.reference.is_some() || self.interactor.is_some()
    }

    /// The limits that a source runs under, in its form and at this run's time scale.
    pub fn limits_for(&self, source: &Source) -> Limits {
        let limits =
            source.language.as_ref().map_or(self.limits, |own| own.stretch(self.allowed(own)));
        Limits { time: limits.time.mul_f64(self.time_scale), ..limits }
    }

    /// The limits that the problem gives a language, or else its own with that one's allowances.
    fn allowed(&self, language: &Language) -> Limits {
        let allowed = language.allow(self.limits);
        let ids = [&language.id].into_iter().chain(&language.like);
        let stated = ids.filter_map(|id| self.language_limits.get(id));
        Limits {
            time: stated.clone().find_map(|own| own.time).unwrap_or(allowed.time),
            memory: stated.clone().find_map(|own| own.memory).unwrap_or(allowed.memory),
            ..allowed
        }
    }

    /// What a workspace's `extends` must say to add to this problem, if it is not the workspace's.
    pub fn as_base(&self) -> Option<String> {
        match self.origin {
            Origin::BuiltIn => Some(format!("{BUILT_IN_PREFIX}{}", self.id)),
            Origin::Source => Some(format!("{}/{}", self.credit.as_ref()?.name, self.id)),
            _ => None,
        }
    }

    /// The words by which `case show` finds the cases that this solution is judged on.
    pub fn words_for(&self, solution: &Solution) -> Vec<String> {
        match self.origin {
            Origin::Loose => {
                let is_condition = |word: &String| word == "--debug" || word == "--time-scale";
                solution.again[1..].iter().take_while(|word| !is_condition(word)).cloned().collect()
            }
            _ => vec![self.id.clone()],
        }
    }

    /// Advice for someone who named a case that is not there.
    pub fn how_to_list_cases(&self) -> String {
        let names: Vec<&str> = self.cases.iter().take(20).map(|case| &case.name[..]).collect();
        match self.origin {
            Origin::Loose if names.is_empty() => "no case was found; give --cases DIR".to_owned(),
            Origin::Loose => format!("there are {}", names.join(", ")),
            _ => format!("`harness show {} -v` lists its cases", self.id),
        }
    }

    /// As in `2 s and 256 MB`, and then what the source's language gets if that differs.
    pub fn describe_limits(&self, source: &Source) -> String {
        let show = |own: Limits| format!("{} and {}", show_time(own.time), show_bytes(own.memory));
        match source.language.as_ref().map(|own| (&own.name, self.allowed(own))) {
            Some((name, allowed)) if allowed != self.limits => {
                format!("{} ({} for {name})", show(self.limits), show(allowed))
            }
            _ => show(self.limits),
        }
    }

    pub fn multiply_time(&mut self, factor: u32) {
        let stated = self.language_limits.values_mut().filter_map(|own| own.time.as_mut());
        stated.chain([&mut self.limits.time]).for_each(|time| *time *= factor);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Workspace,
    BuiltIn,
    Source,
    /// A built-in problem, or a source's, with the workspace's additions.
    Extended,
    /// The workspace's own, with the id of a built-in problem that it does not extend.
    HidesBuiltIn,
    /// Made up for one solution: its cases lie beside that, or where `--cases` says.
    Loose,
}

#[derive(Clone, Debug)]
pub struct Screening {
    /// Of each generator.
    pub seeds: u32,
    /// How long the seeds of all the generators together may take to make, validate and answer.
    pub seed_budget: Duration,
    /// The cases of an unscreened problem that this one extends, which stay as they are.
    pub inherited: BTreeSet<String>,
}

/// Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
    /// Languages get their extra time and memory.
    pub allowances: bool,
    /// Time asleep or blocked counts against `time`.
    pub count_sleep: bool,
    /// Output past the limit is dropped, and the program goes on.
    pub cut_output: bool,
}

/// What a problem gives one language, in place of the language's allowances.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LanguageLimits {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compare {
    #[default]
    Lines,
    Spacing,
    Tokens,
    Exact,
    Float,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub mode: Compare,
    pub ignore_case: bool,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}
