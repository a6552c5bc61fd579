//! What an instrumented program is told through its environment, and what it reports as it ends.
//!
//! `HARNESS_MUTANTS` has a digit for each mutant, 1 if it is switched on. Under `HARNESS_TRACE`, a
//! mutant that is about to make a difference switches itself off instead. The last line of standard
//! error gives the switches as they are then, and the steps taken in each body.

use super::{Dialect, Schema};

const REPORT: &str = "\nharness-mutants ";

/// What one run is to do.
#[derive(Clone, Copy, Debug)]
pub enum Control<'a> {
    /// Behave as the original, and note which of these mutants would have made a difference.
    Trace(&'a [usize]),
    /// Behave as this mutant, and stop after so many steps.
    Mutant { id: usize, most_steps: u64 },
}

/// What a run reported.
#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Finished {
        /// How often each loop turned and each function was called. An input always gives the same.
        steps: Vec<u64>,
        /// The traced mutants that would have made a difference. The others are sure to pass.
        reached: Vec<usize>,
    },
    OutOfSteps,
    /// It crashed, or left by `_exit`.
    Silent,
}

impl Schema {
    /// What to add to the program's environment.
    pub fn environment(&self, control: Control) -> Vec<(String, String)> {
        let (ids, most_steps) = match &control {
            Control::Trace(ids) => (*ids, u64::MAX),
            Control::Mutant { id, most_steps } => (std::slice::from_ref(id), *most_steps),
        };
        let mut switches = vec!['0'; self.mutants.len()];
        ids.iter().for_each(|&id| switches[id] = '1');
        let mut entries = vec![
            ("HARNESS_MUTANTS", String::from_iter(switches)),
            ("HARNESS_STEPS", most_steps.min(1 << 62).to_string()),
        ];
        if matches!(control, Control::Trace(_)) {
            entries.push(("HARNESS_TRACE", "1".to_owned()));
        }
        // The switches can make `main` so long that the JVM would only ever interpret it.
        if self.dialect == Dialect::Java {
            entries.push(("JAVA_TOOL_OPTIONS", "-XX:-DontCompileHugeMethods".to_owned()));
        }
        entries.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }
}

impl Control<'_> {
    /// Reads the report at the end of the run's standard error.
    pub fn ending(self, stderr: &[u8]) -> Ending {
        let stderr = String::from_utf8_lossy(stderr);
        let report = stderr.rsplit_once(REPORT).and_then(|(_, rest)| rest.split_once('\n'));
        let (switches, steps) = match report.map(|(line, _)| line.split_once(' ').ok_or(line)) {
            Some(Ok(parts)) => parts,
            Some(Err("stopped")) => return Ending::OutOfSteps,
            _ => return Ending::Silent,
        };
        let traced = match self {
            Self::Trace(ids) => ids,
            Self::Mutant { .. } => &[],
        };
        let is_off = |&id: &usize| switches.as_bytes().get(id) != Some(&b'1');
        let reached = traced.iter().copied().filter(is_off).collect();
        let steps = steps.split(' ').map(str::parse).collect::<Result<_, _>>();
        steps.map_or(Ending::Silent, |steps| Ending::Finished { steps, reached })
    }
}
