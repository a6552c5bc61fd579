//! Whether a case of a screened problem is sound enough to hold against a solution.
//!
//! What is found is noted in the cache, with the time that it took. So a later run starts none of
//! the problem's programs but its checker, and leaves out the same cases.

use std::time::{Duration, Instant, SystemTime};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Judge;
use crate::digest::Digest;
use crate::model::{Answer, Case, Data, Halt, Omission, Problem, Recipe, Source, Verdict};
use crate::process::Runner;
use crate::sorting::Sorting;

/// A program may have failed because the machine was busy or full, so that is not held for ever.
const FAILURE_KEPT: Duration = Duration::from_secs(3600);

/// Why a case is left out.
pub type Flaw = (Omission, String);

/// What screening found of one case.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Screened {
    /// Of the input, if there is one.
    pub digest: Option<Digest>,
    pub flaw: Option<Flaw>,
    /// How long it first took to make, validate and answer.
    pub cost: Duration,
}

/// What the samples show of a problem's programs.
#[derive(Clone)]
pub(super) struct Trust {
    /// Changes whenever the screening of a case might.
    key: Digest,
    /// How the reference fails a sample.
    reference: Option<Flaw>,
    /// They take every sample, and so may overrule a case that has its own answer.
    validators: bool,
}

pub struct Screen<'a> {
    pub judge: &'a Judge<'a>,
    pub problem: &'a Problem,
    /// Look again at whatever was noted as flawed.
    pub retries: bool,
}

/// Every program that screening these cases, and judging on them, will need.
pub fn programs<'a>(problem: &'a Problem, cases: &[&'a Case]) -> Vec<&'a Source> {
    let mut tools: Vec<_> = problem.checker.iter().chain(&problem.interactor).collect();
    let mut sources = Vec::new();
    if !cases.iter().all(|case| is_exempt(problem, case)) {
        tools.extend(&problem.validators);
        sources.extend(needed_reference(problem));
    }
    sources.extend(tools.into_iter().map(|tool| &tool.source));
    sources.extend(cases.iter().filter_map(|case| Some(&case.recipe()?.generator)));
    sources.order_by_key(|source| &source.path);
    sources.dedup_by_key(|source| &source.path);
    sources
}

/// A sample is the statement's own word, and a built-in case has been verified.
fn is_exempt(problem: &Problem, case: &Case) -> bool {
    is_answered_sample(case)
        || problem.screening.as_ref().is_some_and(|own| own.inherited.contains(&case.name))
}

fn is_answered_sample(case: &Case) -> bool {
    case.is_sample() && case.has_stored_answer()
}

fn needed_reference(problem: &Problem) -> Option<&Source> {
    let is_needed = !problem.cases.iter().all(Case::has_stored_answer);
    problem.reference.as_ref().filter(|_| is_needed && problem.interactor.is_none())
}

fn flaw(halt: Halt) -> Result<Flaw, Halt> {
    match halt {
        Halt::Missing(cause) => Ok((Omission::NotInstalled, cause)),
        Halt::Rejected(cause) | Halt::Fault(cause) => Ok((Omission::Failed, cause)),
        Halt::Cancelled => Err(halt),
    }
}

impl Screen<'_> {
    /// The input with its size, unless a flaw was found before it was made. An error is no flaw of
    /// the case: a file cannot be read, or the work was cancelled.
    pub fn case(
        &self,
        runner: &mut Runner,
        case: &Case,
    ) -> Result<(Option<(Data, u64)>, Screened), Halt> {
        let Self { judge, problem, .. } = *self;
        if is_exempt(problem, case) {
            let (input, bytes) = judge.materials.input(runner, case)?;
            let screened = Screened { digest: Some(input.digest()?), ..Screened::default() };
            return Ok((Some((input, bytes)), screened));
        }
        let trust = self.trust(runner)?;
        if case.trusts_reference() && trust.reference.is_some() {
            return Ok((None, Screened { flaw: trust.reference, ..Screened::default() }));
        }
        let recipe = case.recipe().map(|own| (self.build(runner, &own.generator), &own.args));
        let checksum = match &case.answer {
            Answer::Reference { sha256 } => Some(sha256),
            Answer::File(_) | Answer::Text(_) => None,
        };
        let key = Digest::of(&(trust.key, &case.name, recipe, case.input.checksum(), checksum));
        let noted = self.recall(key, |own: &Screened| &own.flaw);
        if let Some(unmade) = noted.clone().filter(|own| own.digest.is_none()) {
            return Ok((None, unmade));
        }
        let started = Instant::now();
        let (made, digest, flaw) = match judge.materials.input(runner, case) {
            Ok((input, bytes)) => {
                // A stored input may have been edited, and a generator may not repeat itself.
                let digest = Some(input.digest()?);
                if let Some(same) = noted.filter(|own| own.digest == digest) {
                    return Ok((Some((input, bytes)), same));
                }
                let found = self.examine(runner, (case, &input), &trust);
                (Some((input, bytes)), digest, found.or_else(|halt| flaw(halt).map(Some))?)
            }
            Err(halt) if case.recipe().is_some() => (None, None, Some(flaw(halt)?)),
            Err(halt) => return Err(halt),
        };
        let screened = Screened { digest, flaw, cost: started.elapsed() };
        self.note(runner, case.recipe(), key, &screened);
        Ok((made, screened))
    }

    /// How the reference fails one of the samples, if it does.
    pub fn doubt(&self, runner: &mut Runner) -> Result<Option<Flaw>, Halt> {
        self.trust(runner).map(|trust| trust.reference)
    }

    fn examine(
        &self,
        runner: &mut Runner,
        (case, input): (&Case, &Data),
        trust: &Trust,
    ) -> Result<Option<Flaw>, Halt> {
        let Self { judge, problem, .. } = *self;
        let seeded = case.recipe().filter(|recipe| recipe.seed_of.is_some());
        if let (Some(recipe), 0) = (seeded, input.stored_bytes()?) {
            let cause = format!("the generator {} printed nothing", recipe.generator.shown);
            return Ok(Some((Omission::Failed, cause)));
        }
        if trust.validators || !case.has_stored_answer() {
            match judge.validation.broken_rule(runner, problem, input) {
                Ok(None) => {}
                Ok(Some(rule)) => {
                    return Ok(Some((
                        Omission::Invalid,
                        format!("the input is not valid: {rule}"),
                    )));
                }
                // The problem's author chose the other inputs, but nobody has seen a seed's.
                Err(halt) if seeded.is_some() || matches!(halt, Halt::Cancelled) => {
                    return Err(halt)
                }
                Err(_) => {}
            }
        }
        let reference = needed_reference(problem).filter(|_| !case.has_stored_answer());
        let Some(reference) = reference else { return Ok(None) };
        let answer = judge.materials.answer(runner, problem, case, input)?;
        if problem.checker.is_none() || !case.trusts_reference() {
            return Ok(None);
        }
        let ruling = judge.attempts.check(runner, problem, input, &answer, &answer)?;
        let ruling = ruling.on_case(problem, case)?;
        Ok((ruling.verdict != Verdict::Ac).then(|| {
            let (name, why) = (&reference.shown, ruling.message);
            (
                Omission::WrongReference,
                format!("the answer of the reference {name} is refused: {why}"),
            )
        }))
    }

    fn trust(&self, runner: &mut Runner) -> Result<Trust, Halt> {
        self.judge.trust.get(self.problem.id.clone(), || self.try_samples(runner))
    }

    fn try_samples(&self, runner: &mut Runner) -> Result<Trust, Halt> {
        let Self { judge, problem, .. } = *self;
        let (mut samples, mut digests) = (Vec::new(), Vec::new());
        for case in problem.cases.iter().filter(|case| is_answered_sample(case)) {
            let (input, _) = judge.materials.input(runner, case)?;
            let answer = judge.materials.answer(runner, problem, case, &input)?;
            digests.push((&case.name, input.digest()?, answer.digest()?));
            samples.push((case, input, answer));
        }
        let rules = self.rules(runner);
        let key = Digest::of(&(rules, digests));
        let trust = |(reference, validators): (Option<Flaw>, bool)| Trust {
            key: Digest::of(&(rules, validators)),
            reference,
            validators,
        };
        if let Some(noted) = self.recall(key, |(flaw, _): &(_, bool)| flaw) {
            return Ok(trust(noted));
        }
        let (mut reference, mut validators) = (None, true);
        for (case, input, answer) in &samples {
            if reference.is_none() {
                let found = self.try_reference(runner, case, input, answer);
                reference = found.or_else(|halt| flaw(halt).map(Some))?;
            }
            validators &= matches!(judge.validation.broken_rule(runner, problem, input), Ok(None));
        }
        self.note(runner, None, key, &(&reference, validators));
        Ok(trust((reference, validators)))
    }

    fn try_reference(
        &self,
        runner: &mut Runner,
        sample: &Case,
        input: &Data,
        answer: &Data,
    ) -> Result<Option<Flaw>, Halt> {
        let Self { judge, problem, .. } = *self;
        let Some(reference) = needed_reference(problem) else { return Ok(None) };
        judge.builder.helper(runner, reference)?;
        let name = &sample.name;
        let output =
            judge.materials.solve(runner, problem, reference, input).map_err(
                |halt| match halt {
                    Halt::Fault(cause) => Halt::Fault(format!("on {name}, {cause}")),
                    other => other,
                },
            )?;
        // Another answer than the sample's may be right too, so it is then taken on trust.
        if judge.attempts.missing_checker(runner, problem).is_some() {
            return Ok(None);
        }
        let ruling = judge.attempts.check(runner, problem, input, answer, &output)?;
        let ruling = ruling.on_case(problem, sample)?;
        Ok((ruling.verdict != Verdict::Ac).then(|| {
            let (shown, why) = (&reference.shown, ruling.message);
            (
                Omission::WrongReference,
                format!("the reference {shown} disagrees with {name}: {why}"),
            )
        }))
    }

    /// Names everything but a case itself on which its screening depends.
    fn rules(&self, runner: &mut Runner) -> Digest {
        let problem = self.problem;
        let tools = problem.validators.iter().chain(&problem.checker);
        let tools: Vec<_> = tools
            .map(|tool| (self.build(runner, &tool.source), tool.protocol, &tool.args, tool.trim))
            .collect();
        let reference =
            needed_reference(problem).map(|own| (self.build(runner, own), problem.terms_for(own)));
        let description = problem.description.as_ref().map(|path| Digest::of_file(path).ok());
        let release = (env!("CARGO_PKG_VERSION"), self.judge.config.backend.name());
        let checking = format!("{:?}", (problem.comparison, &problem.groups, problem.score_out_of));
        Digest::of(&("screening", release, &problem.id, tools, reference, description, checking))
    }

    /// Names a program, or why there is none, so that installing a toolchain changes the key.
    fn build(&self, runner: &mut Runner, source: &Source) -> Digest {
        match self.judge.builder.helper(runner, source) {
            Ok(program) => Digest::of(&(program.digest, &source.shown)),
            Err(halt) => Digest::of(&format!("{halt:?}")),
        }
    }

    fn recall<T: DeserializeOwned>(&self, key: Digest, flaw: fn(&T) -> &Option<Flaw>) -> Option<T> {
        let (noted_at, found): (SystemTime, T) = self.judge.cache.note(key)?;
        let holds = match flaw(&found) {
            None => true,
            Some(_) if self.retries => false,
            Some((Omission::Failed, _)) => noted_at.elapsed().is_ok_and(|age| age < FAILURE_KEPT),
            Some(_) => true,
        };
        holds.then_some(found)
    }

    /// Unless the run was cut short, or one of the programs was saved meanwhile.
    fn note(
        &self,
        runner: &mut Runner,
        recipe: Option<&Recipe>,
        key: Digest,
        found: &impl Serialize,
    ) {
        let Self { judge, problem, .. } = *self;
        let tools = problem.validators.iter().chain(&problem.checker).map(|tool| &tool.source);
        let makers = needed_reference(problem).into_iter().chain(recipe.map(|own| &own.generator));
        let is_current = tools.chain(makers).all(|source| {
            judge.builder.helper(runner, source).ok().is_none_or(|own| own.in_place.are_current())
        });
        if is_current && !runner.cancel().is_set() {
            judge.cache.set_note(key, &(SystemTime::now(), found));
        }
    }
}
