//! The keys of `harness.toml`, `problem.toml` and `case.toml`.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use super::groups::{Amount, GroupKeys, Names, ScoreRange};
use super::languages::LanguageKeys;
use super::pins::PinKeys;
use super::values::{Argument, Checksum, Declared, OneOrMany, Size, Time, Tolerance};
use crate::error::Result;
use crate::model::units::MB;
use crate::model::{
    Compare, Comparison, Expectation, LanguageLimits, Limits, Protocol, WholePrograms,
};

/// Limits and comparison: the built-in defaults, then `[defaults]`, then the problem's own keys.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub limits: Limits,
    pub comparison: Comparison,
}

impl Default for Rules {
    fn default() -> Self {
        let limits = Limits {
            time: Duration::from_secs(2),
            memory: 256 * MB,
            output: 64 * MB,
            allowances: true,
            count_sleep: false,
            cut_output: false,
        };
        Self { limits, comparison: Comparison::default() }
    }
}

/// Declares a table that has the keys of `Rules` beside its own. Serde's `flatten` would do, but
/// it loses line numbers and accepts unknown keys.
macro_rules! with_rule_keys {
    ($(#[$meta:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$meta])*
        #[derive(Debug, Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            time_limit: Option<Time<1>>,
            memory_limit: Option<Size<MB>>,
            output_limit: Option<Size<1>>,
            allowances: Option<bool>,
            count_sleep: Option<bool>,
            cut_output: Option<bool>,
            pub compare: Option<Spanned<Compare>>,
            ignore_case: Option<bool>,
            tolerance: Option<Spanned<Tolerance>>,
            absolute_tolerance: Option<Spanned<Tolerance>>,
            relative_tolerance: Option<Spanned<Tolerance>>,
            $($own)*
        }

        impl $name {
            pub fn over(&self, base: Rules) -> Rules {
                let Rules { mut limits, mut comparison } = base;
                limits.time = self.time_limit.map_or(limits.time, |time| time.0);
                limits.memory = self.memory_limit.map_or(limits.memory, |size| size.0);
                limits.output = self.output_limit.map_or(limits.output, |size| size.0);
                limits.allowances = self.allowances.unwrap_or(limits.allowances);
                limits.count_sleep = self.count_sleep.unwrap_or(limits.count_sleep);
                limits.cut_output = self.cut_output.unwrap_or(limits.cut_output);
                comparison.mode = self.compare.as_ref().map_or(comparison.mode, |m| *m.get_ref());
                comparison.ignore_case = self.ignore_case.unwrap_or(comparison.ignore_case);
                let [absolute, relative] = [&self.absolute_tolerance, &self.relative_tolerance]
                    .map(|own| own.as_ref().or(self.tolerance.as_ref()).map(|t| t.get_ref().0));
                if absolute.or(relative).is_some() {
                    comparison.absolute_tolerance = absolute;
                    comparison.relative_tolerance = relative;
                }
                Rules { limits, comparison }
            }
        }
    };
}

with_rule_keys! {
    pub struct Defaults {}
}

with_rule_keys! {
    pub struct ProblemKeys {
        pub title: Option<String>,
        pub link: Option<String>,
        pub tags: Option<Vec<String>>,
        pub chapter: Option<String>,
        pub order: Option<u32>,
        pub limits: BTreeMap<Spanned<String>, LimitKeys>,
        pub extends: Option<Spanned<String>>,
        pub trusted: Option<bool>,
        pub reference: Option<Spanned<String>>,
        pub checker: Option<Spanned<ToolKeys>>,
        pub interactor: Option<Spanned<ToolKeys>>,
        pub input_file: Option<Spanned<String>>,
        pub output_file: Option<Spanned<String>>,
        pub graders: BTreeMap<Spanned<String>, GraderKeys>,
        pub whole_programs: Option<Spanned<WholePrograms>>,
        pub validator: Option<Spanned<OneOrMany<ToolKeys>>>,
        pub generator: Option<Spanned<OneOrMany<GeneratorKeys>>>,
        pub screen: Option<Spanned<bool>>,
        pub seeds: Option<Spanned<u32>>,
        pub seed_budget: Option<Spanned<Time<1>>>,
        pub groups: BTreeMap<Spanned<String>, GroupKeys>,
        pub score_out_of: Option<Spanned<Amount>>,
        pub solutions: BTreeMap<Spanned<String>, SolutionKeys>,
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table like [limits.java]")]
pub struct LimitKeys {
    time_limit: Option<Time<1>>,
    memory_limit: Option<Size<MB>>,
}

impl ProblemKeys {
    /// A limit for all languages replaces what the problem below gave single ones.
    pub fn lay_limits_over(&self, limits: &mut BTreeMap<String, LanguageLimits>) {
        for below in limits.values_mut() {
            below.time = below.time.filter(|_| self.time_limit.is_none());
            below.memory = below.memory.filter(|_| self.memory_limit.is_none());
        }
        for (id, keys) in &self.limits {
            let own = limits.entry(id.get_ref().clone()).or_default();
            own.time = keys.time_limit.map(|time| time.0).or(own.time);
            own.memory = keys.memory_limit.map(|size| size.0).or(own.memory);
        }
        limits.retain(|_, own| *own != LanguageLimits::default());
    }

    /// Refuses keys that would silently have no effect under `rules`.
    pub fn check_against(&self, rules: &Rules, document: &Document) -> Result<()> {
        if let (Some(compare), Some(_)) = (&self.compare, self.checker.as_ref()) {
            let error = document.error(compare.span(), "both `compare` and `checker` are given");
            return Err(error.help("a checker replaces the comparison, so remove one of them"));
        }
        let tolerances = [&self.tolerance, &self.absolute_tolerance, &self.relative_tolerance];
        match tolerances.into_iter().flatten().next() {
            Some(tolerance) if rules.comparison.mode != Compare::Float => Err(document
                .error(tolerance.span(), "a tolerance has no effect on this comparison")
                .help("add compare = \"float\"")),
            _ => Ok(()),
        }
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WorkspaceKeys {
    pub defaults: Defaults,
    pub languages: BTreeMap<Spanned<String>, LanguageKeys>,
    pub include_paths: Vec<String>,
    pub cache_limit: Option<Size<MB>>,
    pub sources: BTreeMap<Spanned<String>, PinKeys>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table like { source = \"…\", protocol = \"testlib\" }")]
pub struct ToolKeys {
    pub source: String,
    pub protocol: Protocol,
    #[serde(default)]
    pub args: Vec<Argument>,
    pub language: Option<String>,
    #[serde(default)]
    pub trim: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table like { source = \"generator.rs\" }")]
pub struct GeneratorKeys {
    pub source: String,
    #[serde(default)]
    pub args: Vec<Argument>,
    pub language: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table like [graders.cpp]")]
pub struct GraderKeys {
    pub source: Option<String>,
    pub files: Vec<String>,
    pub solution: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SolutionKeys {
    pub expect: Option<OneOrMany<Declared>>,
    pub on: Option<Spanned<String>>,
    pub allow: Option<OneOrMany<Declared>>,
    pub score: Option<Spanned<ScoreRange>>,
    pub groups: Option<Names>,
    pub language: Option<Spanned<String>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CaseKeys {
    pub note: Option<String>,
    pub choice: Option<String>,
    pub raw: bool,
    pub recipe: Option<Spanned<String>>,
    pub generator: Option<Spanned<String>>,
    pub args: Option<Spanned<Vec<Argument>>>,
    pub input_sha256: Option<Spanned<Checksum>>,
    pub expected_sha256: Option<Spanned<Checksum>>,
    /// The answer of this recipe is the user's own, which `case refresh` must not replace.
    pub expected_given: bool,
}

impl GeneratorKeys {
    /// A generator has no protocol of its own: it succeeds as testlib's do, by exiting with 0.
    pub fn as_tool(&self) -> ToolKeys {
        let (source, args, language) =
            (self.source.clone(), self.args.clone(), self.language.clone());
        ToolKeys { source, protocol: Protocol::Testlib, args, language, trim: false }
    }
}

impl SolutionKeys {
    pub fn expectation(&self) -> Expectation {
        let verdicts = |list: &OneOrMany<Declared>| list.0.iter().map(|v| v.0).collect::<Vec<_>>();
        let expect = self.expect.as_ref().map(verdicts).filter(|list| !list.is_empty());
        Expectation {
            expect: expect.unwrap_or(Expectation::accepted().expect),
            on: self.on.as_ref().map(|name| name.get_ref().clone()),
            allow: self.allow.as_ref().map(verdicts),
            ..Expectation::accepted()
        }
    }
}
