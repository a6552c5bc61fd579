//! How one language is built and run. `docs/languages.md` describes the keys.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::units::MB;
use super::Limits;

#[derive(Clone, Debug, Default)]
pub struct Language {
    pub id: String,
    pub name: String,
    pub extensions: Vec<String>,
    /// The name of the source's copy in the build folder.
    pub source: String,
    pub compile: Vec<String>,
    pub run: Vec<String>,
    /// What `{static}` stands for, if `probe` builds with it.
    pub static_flags: Vec<String>,
    pub probe: String,
    pub imports: Option<Imports>,
    pub environment: BTreeMap<String, String>,
    pub time_factor: f64,
    pub extra_time: Duration,
    pub memory_factor: f64,
    pub extra_memory: u64,
    /// What the runtime needs beside its heap.
    pub heap_reserve: u64,
    /// Text on standard error by which a failed program says that it ran out of memory.
    pub out_of_memory: Vec<String>,
    pub install: String,
    /// Shown with a `TLE`.
    pub slow_hint: Option<String>,
}

/// The syntax by which an interpreted source names other files.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Imports {
    Python,
    Node,
}

impl Language {
    /// A problem's limits with this language's allowances.
    pub fn allow(&self, base: Limits) -> Limits {
        Limits {
            time: base.time.mul_f64(self.time_factor) + self.extra_time,
            memory: (base.memory as f64 * self.memory_factor) as u64 + self.extra_memory,
            output: base.output,
        }
    }

    /// The largest heap that keeps the whole runtime within `memory`, garbage included.
    pub fn heap(&self, memory: u64) -> u64 {
        memory.saturating_sub(self.heap_reserve).max(memory / 2).max(8 * MB)
    }
}
