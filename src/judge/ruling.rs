//! What a checker or an interactor that has ended decided: a verdict, or a score.

use std::path::Path;

use super::left_in;
use crate::check::partial::{self, PartialScore};
use crate::check::protocol::{self, FEEDBACK, KATTIS_SCORES};
use crate::check::Ruling;
use crate::model::{Data, Halt, Problem, Protocol, Tool, Verdict};
use crate::process::{Caps, Execution};

/// Of a file that should hold one number.
const LONGEST_SCORE: u64 = 400;

pub(super) struct Ended<'a> {
    pub execution: &'a Execution,
    pub caps: &'a Caps,
    pub scratch: &'a Path,
    /// Its message.
    pub said: String,
}

impl Ended<'_> {
    pub fn ruling(
        self,
        problem: &Problem,
        role: &'static str,
        tool: &Tool,
    ) -> Result<Ruling, Halt> {
        if let Some((given, remark)) = partial::of_testlib(tool, self.execution) {
            return PartialScore { role, given, out_of: None, remark, is_accepted: false }
                .ruling(problem);
        }
        let ruling = protocol::ruling(role, tool, self.execution, self.caps, &self.said)?;
        // A Kattis validator that gives scores accepts even an output that is worth nothing.
        if tool.protocol != Protocol::Kattis || ruling.verdict != Verdict::Ac {
            return Ok(ruling);
        }
        let fault = |cause: &str| Halt::Fault(format!("the {role} {} {cause}", tool.source.shown));
        let number_in = |name: &str| -> Result<Option<f64>, Halt> {
            let Some(file) = left_in(self.scratch, &format!("{FEEDBACK}{name}")) else {
                return Ok(None);
            };
            let bytes = Data::Raw(file).start(LONGEST_SCORE)?;
            let number = String::from_utf8_lossy(&bytes).trim().parse();
            number.map(Some).map_err(|_| fault(&format!("wrote what is not a number to {name}")))
        };
        let [score, multiplier] = KATTIS_SCORES;
        let (given, out_of) = match (number_in(score)?, number_in(multiplier)?) {
            (None, None) => return Ok(ruling),
            (Some(points), None) => (points, None),
            (None, Some(share)) => (share, Some(1.0)),
            (Some(_), Some(_)) => {
                return Err(fault(&format!("wrote both {score} and {multiplier}")))
            }
        };
        PartialScore { role, given, out_of, remark: self.said, is_accepted: true }.ruling(problem)
    }
}
