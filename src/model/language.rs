//! How one language is built and run. `docs/languages.md` describes the keys.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::units::MB;
use super::{Changes, Form, Limits, Verdict};

#[derive(Clone, Debug, Default)]
pub struct Language {
    pub id: String,
    pub name: String,
    /// The ids of the languages that it was defined to be like, the nearest first.
    pub like: Vec<String>,
    pub extensions: Vec<String>,
    /// The name of the source's copy in the build folder.
    pub source: String,
    /// More files for the build folder, by name.
    pub files: BTreeMap<String, String>,
    pub compile: Vec<String>,
    pub run: Vec<String>,
    /// The user's own arguments, which go where `{flags}` stands.
    pub flags: Vec<String>,
    /// What `{standard}` stands for.
    pub standard: String,
    /// The ids of the languages that a file with this one's extension may have been written for.
    pub variants: Vec<String>,
    /// The verdicts after which `judge` tries those.
    pub variants_after: Vec<Verdict>,
    /// It is only being tried, so a refusal will not be shown.
    pub is_on_trial: bool,
    /// Takes this one's place where its toolchain is missing.
    pub fallback: Option<Arc<Language>>,
    /// What `{static}` stands for, if `probe` builds with it.
    pub static_flags: Vec<String>,
    pub probe: String,
    pub imports: Option<Imports>,
    pub environment: BTreeMap<String, String>,
    /// Its programs may open `dev/stdin`, as if they ran in `/`.
    pub relative_dev: bool,
    pub time_factor: f64,
    pub extra_time: Duration,
    pub memory_factor: f64,
    pub extra_memory: u64,
    /// The pages of the runtime's own files are not counted as the program's memory.
    pub shared_runtime: bool,
    /// What the runtime needs beside its heap.
    pub heap_reserve: u64,
    /// Text on standard error by which a failed program says that it ran out of memory.
    pub out_of_memory: Vec<String>,
    pub install: String,
    /// Shown with a `TLE`.
    pub slow_hint: Option<String>,
    /// What each `Form` changes.
    pub symbols: Changes,
    pub checks: Changes,
    pub debug: Changes,
    /// Those that it has been put in.
    pub forms: Vec<Form>,
}

/// The rules by which a script finds its modules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Imports {
    Python,
    Node,
}

const FLAGS: &str = "{flags}";

impl Language {
    /// `compile` with the flags in it: last, unless either command says where they go.
    pub fn compile_command(&self) -> Vec<String> {
        let is_last = !self.places_flags() && !self.compile.is_empty();
        self.with_flags(&self.compile, is_last.then_some(self.compile.len()))
    }

    /// `run` with the flags in it. With no compiler to take them, they follow the interpreter.
    pub fn run_command(&self) -> Vec<String> {
        self.with_flags(&self.run, (!self.places_flags() && self.compile.is_empty()).then_some(1))
    }

    pub fn is_cpp(&self) -> bool {
        [".cc", ".cpp", ".cxx"].iter().any(|end| self.source.ends_with(end))
    }

    pub fn is_c_or_cpp(&self) -> bool {
        self.is_cpp() || self.source.ends_with(".c")
    }

    pub fn is_python(&self) -> bool {
        self.imports == Some(Imports::Python)
    }

    pub fn is_java(&self) -> bool {
        self.source.ends_with(".java")
    }

    fn places_flags(&self) -> bool {
        self.compile.iter().chain(&self.run).any(|word| word == FLAGS)
    }

    fn with_flags(&self, command: &[String], otherwise_at: Option<usize>) -> Vec<String> {
        let mut words: Vec<String> =
            command.iter().map(|word| word.replace("{standard}", &self.standard)).collect();
        let placed = words.iter().position(|word| word == FLAGS).map(|at| at..at + 1);
        if let Some(place) = placed.or(otherwise_at.map(|at| at..at)) {
            words.splice(place, self.flags.iter().cloned());
        }
        words
    }

    /// A problem's limits with this language's allowances, if it gives any.
    pub fn allow(&self, base: Limits) -> Limits {
        if !base.allowances {
            return base;
        }
        Limits {
            time: base.time.mul_f64(self.time_factor) + self.extra_time,
            memory: (base.memory as f64 * self.memory_factor) as u64 + self.extra_memory,
            ..base
        }
    }

    /// The largest heap that keeps the whole runtime within `memory`, garbage included.
    pub fn heap(&self, memory: u64) -> u64 {
        memory.saturating_sub(self.heap_reserve).max(memory / 2).max(8 * MB)
    }
}
