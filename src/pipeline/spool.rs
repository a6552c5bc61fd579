//! Chooses where a solution's output goes.

use std::io;

use super::Engine;
use crate::model::units::MB;
use crate::model::Data;
use crate::process::{Command, Execution, Runner};

/// Memory is quicker for an output this small, even if it must then be copied to be kept.
const LARGEST_IN_MEMORY: u64 = MB;

impl Engine<'_> {
    /// Runs a solution whose output should be about as large as `answer`.
    pub(super) fn run_solution(
        &self,
        runner: &mut Runner,
        command: &Command,
        input: &Data,
        answer: &Data,
    ) -> io::Result<(Execution, Data)> {
        let is_large = answer.stored_bytes().is_ok_and(|bytes| bytes > LARGEST_IN_MEMORY);
        let Some(spool) = is_large.then(|| self.cache.spool(command.caps.output)).flatten() else {
            return runner.run(command, Some(input));
        };
        let mut command = command.clone();
        if let Some(confinement) = &mut command.confinement {
            confinement.output = spool.path.as_ref().map(Into::into);
        }
        runner.run_into(&command, Some(input), spool)
    }
}
