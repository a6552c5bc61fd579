//! Reduces a failing input while it stays valid and fails the same way.

use std::time::{Duration, Instant};

use super::{evidence, Attempt, Engine};
use crate::model::units::{counted, show_bytes, show_time};
use crate::model::{Data, Evidence, Halt, Problem, Program, Source, Verdict};
use crate::process::Runner;
use crate::spec;

/// Counted in candidates, so that a shrink repeats exactly.
const MOST_STEPS: usize = 3000;
/// A `TLE` takes its whole limit to repeat, so there must be an end in time too.
const LONGEST: Duration = Duration::from_secs(30);

/// A solution, and the one that says what is right.
#[derive(Clone, Copy)]
pub struct Duel<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    /// An interactive problem needs none.
    pub reference: Option<&'a Source>,
}

pub struct Shrunk {
    pub attempt: Attempt,
    pub original_bytes: usize,
    pub steps: usize,
    pub cut_off: Option<CutOff>,
    /// The result failed in the same way when it was run once more.
    pub repeats: bool,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CutOff {
    Steps,
    Time,
    Interrupted,
}

impl Shrunk {
    pub fn summary(&self, bytes: usize) -> String {
        let (from, to) = (show_bytes(self.original_bytes as u64), show_bytes(bytes as u64));
        let ending = match self.cut_off {
            None => String::new(),
            Some(CutOff::Steps) => "; the budget of steps ran out".to_owned(),
            Some(CutOff::Time) => {
                format!("; cut off after {}, so another run may differ", show_time(LONGEST))
            }
            Some(CutOff::Interrupted) => "; interrupted".to_owned(),
        };
        match self.steps {
            0 => format!("{to}, not shrunk{ending}"),
            steps => format!("shrunk from {from} to {to} in {}{ending}", counted(steps, "step")),
        }
    }
}

impl Engine<'_> {
    /// Runs both solutions on an input that the description allows. `None` if a validator refuses it.
    pub fn trial(
        &self,
        runner: &mut Runner,
        duel: Duel,
        input: Data,
    ) -> Result<Option<Attempt>, Halt> {
        if self.refusal(runner, duel.problem, &input)?.is_some() {
            return Ok(None);
        }
        let answer = match duel.reference.filter(|_| duel.problem.interactor.is_none()) {
            Some(reference) => self.solve(runner, duel.problem, reference, &input)?,
            None => Vec::new().into(),
        };
        self.attempt(runner, duel.problem, duel.program, input, answer).map(Some)
    }

    pub fn shrink(
        &self,
        runner: &mut Runner,
        duel: Duel,
        failure: Attempt,
        mut on_step: impl FnMut(),
    ) -> Result<Shrunk, Halt> {
        let original = failure.input.to_vec()?;
        let verdict = failure.ruling.verdict;
        let mut best = Shrunk {
            attempt: failure,
            original_bytes: original.len(),
            steps: 0,
            cut_off: None,
            repeats: true,
        };
        let started = Instant::now();
        let mut test = |candidate: &[u8]| {
            best.cut_off = best.cut_off.or(match () {
                () if self.cancel.is_set() => Some(CutOff::Interrupted),
                () if best.steps >= MOST_STEPS => Some(CutOff::Steps),
                () if started.elapsed() >= LONGEST => Some(CutOff::Time),
                () => None,
            });
            best.cut_off.is_none().then(|| {
                best.steps += 1;
                on_step();
                // A candidate that trips the reference or the checker shows nothing about the solution.
                let attempt = self.trial(runner, duel, candidate.to_vec().into()).ok().flatten();
                let same = attempt.filter(|attempt| attempt.ruling.verdict == verdict);
                same.map(|attempt| best.attempt = attempt).is_some()
            })
        };
        match self.description(duel.problem).map_err(|error| Halt::Fault(error.to_string()))? {
            Some(description) => drop(description.shrink(&original, &mut test)),
            // With nothing to say what is valid, a smaller input would prove nothing.
            None if duel.problem.validators.is_empty() => {}
            None => drop(spec::shrink_text(&original, &mut test)),
        }
        if let Ok(Some(again)) = self.trial(runner, duel, best.attempt.input.clone()) {
            best.repeats = again.ruling.verdict == verdict;
        }
        Ok(best)
    }

    /// Adds the shrunk failure if it was asked for, or else the advice to ask, where that would help.
    pub(super) fn offer_shrunk(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        program: &Program,
        failure: &Attempt,
        asked: bool,
        evidence: &mut Evidence,
    ) {
        let has_rules = problem.description.is_some() || !problem.validators.is_empty();
        let possible = has_rules && (problem.reference.is_some() || problem.interactor.is_some());
        if !asked {
            if possible && !evidence.input.is_short() {
                evidence.hints.push(
                    "add --shrink to reduce this input to a small one that fails too".to_owned(),
                );
            }
            return;
        }
        if !possible {
            let hint = "--shrink needs a reference, and an input.spec or a validator";
            return evidence.hints.push(hint.to_owned());
        }
        let duel = Duel { problem, program, reference: problem.reference.as_ref() };
        let shrunk = self.trial(runner, duel, failure.input.clone()).and_then(|again| {
            let again = again.filter(|again| again.ruling.verdict != Verdict::Ac);
            again.map(|again| self.shrink(runner, duel, again, || {})).transpose()
        });
        match shrunk {
            Ok(Some(shrunk)) => {
                evidence.shrunk = Some(Box::new(self.evidence_of_shrunk(duel, &shrunk)))
            }
            Ok(None) => evidence.hints.push(
                "not shrunk, since it passes against the reference: the case's answer may be wrong"
                    .to_owned(),
            ),
            Err(halt) => evidence
                .hints
                .extend(halt.into_verdict().map(|(_, cause)| format!("not shrunk: {cause}"))),
        }
    }

    fn evidence_of_shrunk(&self, duel: Duel, shrunk: &Shrunk) -> Evidence {
        let Attempt { input, ruling, .. } = &shrunk.attempt;
        let summary = shrunk.summary(input.stored_bytes().unwrap_or(0) as usize);
        let input_file = self.keep(duel.problem, duel.program, "shrunk.in", input);
        let keep = |file: &String| {
            ["case", "add", &duel.problem.id, "NAME", "--input", file].map(str::to_owned).into()
        };
        Evidence {
            note: Some(format!("{summary}: {}", ruling.message)),
            again: input_file.as_ref().map(keep).unwrap_or_default(),
            input_file,
            ..evidence::of_attempt(&shrunk.attempt, duel.program)
        }
    }
}
