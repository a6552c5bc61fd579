//! The partial scores that checkers and interactors give, and the verdicts that follow from them.

use super::Ruling;
use crate::messages::reason;
use crate::model::{Case, Halt, Origin, Points, Problem, Protocol, Tool, Verdict};
use crate::process::{Execution, Exit};

/// A checker that prints six digits of a third still means the whole of it.
const TOLERANCE: f64 = 1e-5;
/// How testlib starts the line of its verdict.
const TESTLIB_VERDICTS: [&str; 7] = [
    "ok ",
    "wrong answer ",
    "wrong output format ",
    "unexpected eof ",
    "FAIL ",
    "points ",
    "partially correct ",
];

/// A score for one output.
#[derive(Clone, Debug, PartialEq)]
pub struct PartialScore {
    /// "checker" or "interactor".
    pub role: &'static str,
    pub given: f64,
    /// Absent if that is for the problem to say.
    pub out_of: Option<f64>,
    pub remark: String,
    /// The output was accepted apart from its score, as by a Kattis validator's exit code.
    pub is_accepted: bool,
}

/// What `quitp(x)` or `quitf(_pc(n))` gave, and the rest of its line. The latter exits with n plus
/// a base that depends on the build, so only the text tells it from a verdict.
pub fn of_testlib(tool: &Tool, execution: &Execution) -> Option<(f64, String)> {
    let (Protocol::Testlib, Exit::Code(code)) = (tool.protocol, execution.exit) else {
        return None;
    };
    let stderr = String::from_utf8_lossy(&execution.stderr);
    let is_verdict = |line: &&str| TESTLIB_VERDICTS.iter().any(|start| line.starts_with(start));
    let line = stderr.lines().find(is_verdict).filter(|_| execution.breach.is_none())?;
    let (number, remark) = match line.strip_prefix("points ") {
        // Older versions exit with 0.
        Some(rest) if matches!(code, 0 | 7) => rest.split_once(' ').unwrap_or((rest, "")),
        _ => line.strip_prefix("partially correct (")?.split_once(')')?,
    };
    Some((number.parse().ok()?, remark.to_owned()))
}

impl PartialScore {
    /// The ruling on an input that may be no case, and so is taken to be worth as little as any is.
    pub fn ruling(mut self, problem: &Problem) -> Result<Ruling, Halt> {
        let (role, given, id) = (self.role, self.given, &problem.id);
        self.out_of = self.out_of.or(problem.score_out_of.map(Points::get));
        let lack = match problem.origin {
            _ if !problem.groups.is_empty() => None,
            Origin::Loose if self.out_of.is_some() => None,
            Origin::Loose => Some("loose cases are worth no points; put `score_out_of` in"),
            _ => Some("this problem has no points to give; add [groups.NAME] to"),
        };
        if let Some(lack) = lack {
            return Err(Halt::Fault(format!(
                "the {role} gave a score of {given}, and {lack} problems/{id}/problem.toml"
            )));
        }
        if !(given.is_finite() && given >= 0.0) {
            return Err(Halt::Fault(format!(
                "the {role} gave a score of {given}, but a score is 0 or more"
            )));
        }
        let out_of = self.out_of.unwrap_or_else(|| problem.least_worth().max(given));
        self.against(out_of)
    }

    fn against(self, out_of: f64) -> Result<Ruling, Halt> {
        let said = format!("{} out of {}", Points::of(self.given), Points::of(out_of));
        if self.given > out_of * (1.0 + TOLERANCE) {
            let advice = match self.out_of {
                Some(_) => "",
                None => {
                    ", which is all that this case is worth; if its scores are out of a fixed \
                         number, put that in `score_out_of`"
                }
            };
            return Err(Halt::Fault(format!("the {} gave {said}{advice}", self.role)));
        }
        let ruling = match self.given >= out_of * (1.0 - TOLERANCE) {
            true => Ruling::accepted(),
            false => {
                let remark = reason(&self.remark).map(|line| format!(": {}", line.trim()));
                let message = format!("{}: {said}{}", self.role, remark.unwrap_or_default());
                // Few digits pass through a shard's JSON unchanged.
                let share = (self.given / out_of * 1e12).round() / 1e12;
                Ruling {
                    share: Some(share).filter(|&own| own > 0.0),
                    ..Ruling::new(Verdict::Wa, message)
                }
            }
        };
        Ok(Ruling { score: Some(Box::new(self)), ..ruling })
    }
}

impl Ruling {
    /// The same ruling, with any score in it held against what this case is worth.
    pub fn on_case(self, problem: &Problem, case: &Case) -> Result<Self, Halt> {
        let Some(score) = self.score.clone() else { return Ok(self) };
        match (score.out_of, problem.worth(case)) {
            _ if problem.groups.is_empty() => Ok(self),
            // On a sample there are no points to lose, so only a zero that means "wrong" fails.
            (Some(_), 0.0) if score.given == 0.0 && !score.is_accepted => Ok(self),
            (_, 0.0) => Ok(Self::accepted()),
            (Some(_), _) => Ok(self),
            (None, worth) => score.against(worth),
        }
    }

    /// The output earns nothing at all.
    pub fn is_rejection(&self) -> bool {
        self.verdict != Verdict::Ac && self.share.is_none()
    }
}
