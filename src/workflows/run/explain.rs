//! The costlier findings, for the one failure of a solution that a person will read.

use crate::judge::{evidence, Attempt, Shrunk, Trial};
use crate::model::{Answer, Case, Evidence, Verdict};
use crate::process::Runner;

pub fn explain(
    runner: &mut Runner,
    trial: Trial,
    (case, attempt): (&Case, &Attempt),
    shrink: bool,
    evidence: &mut Evidence,
) {
    if !evidence.output.text.is_empty() {
        evidence.output_file =
            evidence::keep(trial, &format!("{}.out", case.name), &attempt.output);
    }
    evidence.hints.extend(hints(trial, case, attempt, evidence));
    match trial.judge.validation.broken_rule(runner, trial.problem, &attempt.input) {
        Ok(None) => offer_shrunk(runner, trial, attempt, shrink, evidence),
        Ok(Some(rule)) => {
            evidence.hints.push(format!("this case's input breaks the problem's rules: {rule}"));
        }
        Err(halt) => evidence.hints.extend(
            halt.into_verdict().map(|(_, cause)| format!("the input was not validated: {cause}")),
        ),
    }
}

fn hints(trial: Trial, case: &Case, attempt: &Attempt, evidence: &Evidence) -> Vec<String> {
    let (verdict, mut hints) = (attempt.ruling.verdict, Vec::new());
    if evidence.output.text.is_empty() && evidence.transcript.is_empty() && verdict == Verdict::Wa {
        let hint = "a solution must read standard input and write standard output, not files";
        hints.push(hint.to_owned());
    }
    if let (Answer::Reference { sha256: None }, Some(reference)) = (&case.answer, trial.reference) {
        hints.push(format!(
            "the case has no answer of its own; this is that of {}",
            reference.shown
        ));
    }
    if let Some(language) =
        trial.program.source.language.as_ref().filter(|_| verdict == Verdict::Tle)
    {
        hints.extend(language.slow_hint.clone());
    }
    hints
}

/// Adds the shrunk failure if it was asked for, or else the advice to ask, where that would help.
fn offer_shrunk(
    runner: &mut Runner,
    trial: Trial,
    failure: &Attempt,
    asked: bool,
    evidence: &mut Evidence,
) {
    let problem = trial.problem;
    let has_rules = problem.description.is_some() || !problem.validators.is_empty();
    let possible = has_rules && (problem.reference.is_some() || problem.interactor.is_some());
    if !asked {
        if possible && !evidence.input.is_short() {
            let hint = "add --shrink to reduce this input to a small one that fails too";
            evidence.hints.push(hint.to_owned());
        }
        return;
    }
    if !possible {
        let hint = "--shrink needs a reference, and an input.spec or a validator";
        return evidence.hints.push(hint.to_owned());
    }
    let shrunk = trial.run(runner, failure.input.clone()).and_then(|again| {
        let again = again.filter(|again| again.ruling.verdict != Verdict::Ac);
        again.map(|again| trial.shrink(runner, again, || {})).transpose()
    });
    match shrunk {
        Ok(Some(shrunk)) => evidence.shrunk = Some(Box::new(evidence_of_shrunk(trial, &shrunk))),
        Ok(None) => evidence.hints.push(
            "not shrunk, since it passes against the reference: the case's answer may be wrong"
                .to_owned(),
        ),
        Err(halt) => evidence
            .hints
            .extend(halt.into_verdict().map(|(_, cause)| format!("not shrunk: {cause}"))),
    }
}

fn evidence_of_shrunk(trial: Trial, shrunk: &Shrunk) -> Evidence {
    let Attempt { input, ruling, .. } = &shrunk.attempt;
    let summary = shrunk.summary(input.stored_bytes().unwrap_or(0) as usize);
    let input_file = evidence::keep(trial, "shrunk.in", input);
    let keep = |file: &String| {
        ["case", "add", &trial.problem.id, "NAME", "--input", file].map(str::to_owned).into()
    };
    Evidence {
        note: Some(format!("{summary}: {}", ruling.message)),
        again: input_file.as_ref().map(keep).unwrap_or_default(),
        input_file,
        ..evidence::of_attempt(&shrunk.attempt, trial.program)
    }
}
