//! One program against an interactor: run the pair, then decide whose word counts.

use std::fs;

use super::attempt::{left_in, said, LEAST_CHECKER_TIME};
use super::ruling::Ended;
use super::{Attempt, Attempts};
use crate::check::protocol::{self, ANSWER, INPUT, OUTPUT};
use crate::check::{partial, usage, Ruling};
use crate::model::{Data, Halt, Language, Problem, Tool, Verdict};
use crate::process::{Breach, Command, Execution, Runner};
use crate::run::interact::{self, Interaction};

impl Attempts<'_> {
    pub(super) fn interact(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        interactor: &Tool,
        (solution, language): (&Command, Option<&Language>),
        input: Data,
        answer: Data,
    ) -> Result<Attempt, Halt> {
        let time =
            LEAST_CHECKER_TIME.max(problem.limits.time * 2).mul_f64(problem.time_scale.max(1.0));
        let (command, scratch) =
            self.call(runner, interactor, &[(INPUT, &input), (ANSWER, &answer)], time)?;
        let accepts = |ended: &Execution| match partial::of_testlib(interactor, ended) {
            Some((given, _)) => given > 0.0,
            None => protocol::verdict(interactor.protocol, ended) == Some(Verdict::Ac),
        };
        let talk = interact::run(
            runner,
            self.backend,
            solution,
            (&command, interactor.protocol),
            accepts,
        )?;

        let failure = usage::failure(&talk.solution, &solution.caps, language);
        let said = said(&scratch, &talk.interactor, &[]);
        let ended =
            Ended { execution: &talk.interactor, caps: &command.caps, scratch: &scratch, said };
        let decided = (ended.ruling(problem, "interactor", interactor))
            .map_err(|halt| with_lead_up(halt, &talk, failure.as_ref()))?;
        let is_checked = failure.is_none() && !decided.is_rejection() && problem.checker.is_some();
        let is_dialogue_accepted = decided.verdict == Verdict::Ac;
        let mut ruling = prevailing(&talk, decided, failure);
        let mut output = Data::empty();
        if is_checked {
            // An interactor with nothing to pass on need not make the file.
            let passed_on = left_in(&scratch, OUTPUT).and_then(|file| fs::read(file).ok());
            output = passed_on.unwrap_or_default().into();
            let checked = self.check(runner, problem, &input, &answer, &output)?;
            // A plain pass leaves the interactor's score as it is.
            if checked.verdict != Verdict::Ac || checked.score.is_some() {
                ruling = checked;
            }
        }
        if matches!(ruling.verdict, Verdict::Wa | Verdict::Pe) && talk.solution.succeeded() {
            ruling = usage::any_failure(&talk.solution, &solution.caps, language).unwrap_or(ruling);
        }
        let Interaction { solution: execution, transcript, .. } = talk;
        Ok(Attempt { ruling, execution, input, answer, output, transcript, is_dialogue_accepted })
    }
}

/// Chooses between what the interactor `decided` and the solution's own `failure`.
fn prevailing(talk: &Interaction, decided: Ruling, failure: Option<Ruling>) -> Ruling {
    let Some(mut failure) = failure else { return decided };
    if talk.solution.breach == Some(Breach::Wall) {
        failure.message += "; both sides may be waiting, so flush the output after each line";
    }
    let rejected_first = decided.is_rejection() && !talk.solution_failed_first;
    if rejected_first && failure.verdict != Verdict::Tle {
        // With no score left in it, it stands even on a case that is worth nothing.
        Ruling { score: None, ..decided }
    } else {
        failure
    }
}

/// An interactor's commonest fault is to take for granted that the solution will answer.
fn with_lead_up(halt: Halt, talk: &Interaction, failure: Option<&Ruling>) -> Halt {
    match (halt, failure) {
        (Halt::Fault(fault), Some(failure)) if talk.solution_failed_first => Halt::Fault(format!(
            "{fault}\nbefore that, the solution {}\n\
             an interactor must reject the solution when its input ends early",
            failure.message
        )),
        (halt, _) => halt,
    }
}
