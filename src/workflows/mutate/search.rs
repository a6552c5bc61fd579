//! Looks for inputs that kill the mutants which survive the cases, and shrinks them.

use std::collections::BTreeMap;

use super::{Baseline, Mutants};
use crate::judge::{draw, evidence, Attempt, Trial};
use crate::model::{Data, Halt, Listener, Stage, Witness};
use crate::process::Runner;

/// Inputs tried unless the user says otherwise. Java and Python take far longer to start.
const TRIALS: u64 = 1000;
const SLOW_START_TRIALS: u64 = 200;
/// Inputs that are drawn and traced side by side, before any mutant is run on them.
const BATCH: u64 = 20;
/// Most survivors are right programs, which every input reaches and none kills. After the first
/// batch, a survivor is therefore run on at most one input in so many.
const THINNING: u64 = 4;
/// The work allowed for each trial, in millionths of a second at the language's pace: to the
/// unmutated program, and to each survivor. Large inputs use it up.
const BASELINE_WORK: u64 = 20_000;
const SURVIVOR_WORK: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Search {
    pub seed: u64,
    pub trials: Option<u64>,
}

#[derive(Default)]
pub struct Searched {
    pub trials: u64,
    /// By the id of the mutant that each kills.
    pub witnesses: BTreeMap<usize, Witness>,
}

/// What a survivor has been given so far.
#[derive(Default)]
struct Spent {
    runs: u64,
    steps: u64,
}

/// The budgets are counted in runs and steps, so the result is the same on any machine.
pub fn search(
    mutants: &Mutants,
    survivors: &[usize],
    Search { seed, trials }: Search,
    listener: &mut Listener,
) -> Result<Searched, Halt> {
    let Mutants { judge, problem, .. } = *mutants;
    let (executor, pace) = (&judge.executor, mutants.pace());
    let mut searched = Searched::default();
    if problem.description.is_none() && problem.generators.is_empty() {
        return Ok(searched);
    }
    let trials = trials.unwrap_or(if pace.starts_slowly { SLOW_START_TRIALS } else { TRIALS });
    let in_steps =
        |work: u64| (work * pace.steps_per_second / 1_000_000).saturating_mul(trials.max(TRIALS));
    let mut alive: BTreeMap<usize, Spent> =
        survivors.iter().map(|&id| (id, Spent::default())).collect();
    let (mut traced_steps, mut kills) = (0, Vec::new());
    executor.begin(Stage::Counting { total: trials as usize, unit: "inputs for the survivors" });
    while searched.trials < trials && !alive.is_empty() && traced_steps < in_steps(BASELINE_WORK) {
        let batch = searched.trials..trials.min(searched.trials + BATCH);
        searched.trials = batch.end;
        let among: Vec<usize> = alive.keys().copied().collect();
        let traced = executor.map(batch.clone(), listener, |runner, number| {
            let input = draw(judge, runner, problem, seed, number)?.into();
            trace(mutants, runner, input, &among)
        })?;
        let mut baselines = Vec::new();
        // The inputs that each survivor is to be run on, as indices into `baselines`.
        let mut chosen: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (number, baseline) in batch.zip(traced) {
            let Some(baseline) = baseline? else { continue };
            let steps = baseline.steps.unwrap_or(0) + baseline.input.stored_bytes()?;
            traced_steps += steps;
            for (&id, spent) in alive.iter_mut().filter(|(id, _)| baseline.reached.contains(id)) {
                if spent.runs < BATCH + number / THINNING
                    && spent.steps + steps <= in_steps(SURVIVOR_WORK)
                {
                    *spent = Spent { runs: spent.runs + 1, steps: spent.steps + steps };
                    chosen.entry(id).or_default().push(baselines.len());
                }
            }
            baselines.push(baseline);
        }
        // By input, the survivors that it is the first to kill.
        let mut killed: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        let queue = std::sync::Mutex::new(chosen.into_iter());
        let first_kill = |runner: &mut Runner, (id, inputs): (usize, Vec<usize>)| {
            // An input that trips the checker shows nothing about the mutant.
            let kills =
                |&at: &usize| matches!(mutants.kill(runner, &baselines[at], id), Ok(Some(_)));
            Some((inputs.into_iter().find(kills)?, id))
        };
        executor.run(&queue, listener, first_kill, |(at, id), _| {
            killed.entry(at).or_default().push(id)
        });
        for (at, baseline) in baselines.into_iter().enumerate() {
            let Some(mut ids) = killed.remove(&at) else { continue };
            ids.sort_unstable();
            alive.retain(|id, _| !ids.contains(id));
            kills.push((baseline, ids));
        }
    }
    executor.begin(Stage::Counting { total: kills.len(), unit: "inputs shrunk" });
    for found in executor.map(kills, listener, |runner, (baseline, ids)| {
        witnesses(mutants, runner, &baseline, ids)
    })? {
        searched.witnesses.extend(found?);
    }
    Ok(searched)
}

/// `None` if a validator refuses the input, or the reference fails on it, which `stress` reports.
fn trace(
    mutants: &Mutants,
    runner: &mut Runner,
    input: Data,
    among: &[usize],
) -> Result<Option<Baseline>, Halt> {
    if mutants.judge.validation.refusal(runner, mutants.problem, &input)?.is_some() {
        return Ok(None);
    }
    Ok(mutants.baseline(runner, input, None, among)?.ok())
}

/// Shrinks the input for the first mutant, gives the result to all that it kills, and goes on with
/// the others, so that a few inputs serve for many mutants.
fn witnesses(
    mutants: &Mutants,
    runner: &mut Runner,
    baseline: &Baseline,
    mut ids: Vec<usize>,
) -> Result<Vec<(usize, Witness)>, Halt> {
    let Mutants { judge, problem, reference, .. } = *mutants;
    let mut found = Vec::new();
    while let Some(&first) = ids.first() {
        let (program, _) = mutants.switched_to(first, baseline);
        let trial = Trial { judge, problem, program: &program, reference: Some(reference) };
        let Some(failure) = trial.run(runner, baseline.input.clone())? else { break };
        let shrunk = trial.shrink(runner, failure, || {})?.attempt;
        // The limit on steps came from the input as it was found, and may not suit the shrunk one.
        let small = mutants.baseline(runner, shrunk.input, Some(shrunk.answer), &ids)?.ok();
        for baseline in small.iter().chain([baseline]) {
            let mut input_file = None;
            for id in ids.clone() {
                let Some(attempt) = mutants.kill(runner, baseline, id)? else { continue };
                let keep = || evidence::keep(trial, &format!("mutant-{id}.in"), &attempt.input);
                let input_file = input_file.get_or_insert_with(keep).clone();
                found.push((id, witness(&attempt, trial, input_file)?));
                ids.retain(|&other| other != id);
            }
            if !ids.contains(&first) {
                break;
            }
        }
        // One that reads uninitialised memory may not fail twice.
        ids.retain(|&other| other != first);
    }
    Ok(found)
}

fn witness(attempt: &Attempt, trial: Trial, input_file: Option<String>) -> Result<Witness, Halt> {
    let evidence = evidence::of_attempt(attempt, trial.program);
    Ok(Witness {
        verdict: attempt.ruling.verdict,
        message: attempt.ruling.message.clone(),
        input: evidence.input,
        input_bytes: attempt.input.stored_bytes()?,
        input_file,
    })
}
