//! `--incremental`: passes are remembered under everything that could change them.

use std::collections::HashMap;
use std::sync::Arc;

use super::inputs::{Inputs, Rank};
use super::plan::Job;
use super::results::Results;
use crate::digest::Digest;
use crate::judge::Judge;
use crate::model::{Answer, Case, CaseOutcome, Data, Halt, Problem, Program, Verdict};
use crate::process::Runner;
use crate::stamp::Stamps;

/// A pass's CPU time, wall time and memory, by the digest of its case.
type Passes = HashMap<Digest, (f64, f64, u64)>;

/// Names a case's input and answer, for as long as its files are not saved again.
pub struct CaseKey {
    digest: Digest,
    files: Stamps,
}

pub fn case_key(
    judge: &Judge,
    runner: &mut Runner,
    problem: &Problem,
    case: &Case,
    input: &Data,
) -> Result<CaseKey, Halt> {
    let files = Stamps::of(case.files());
    let answer = match (&case.answer, &problem.reference) {
        (Answer::Reference { sha256 }, Some(reference)) => {
            let limits = problem.terms_for(reference);
            Digest::of(&(judge.builder.program(runner, reference)?.digest, sha256, limits))
        }
        _ => judge.materials.answer(runner, problem, case, input)?.digest()?,
    };
    // A checker's points are a pass only while they are all that the case is worth.
    let worth = (problem.max_score().is_some(), problem.worth(case), problem.score_out_of);
    Ok(CaseKey { digest: Digest::of(&(input.digest()?, answer, case.raw, worth)), files })
}

/// The passes of all of the job's cases, if it has had them all and so needs no build.
pub fn recall_all(
    judge: &Judge,
    runner: &mut Runner,
    job: &Job,
    results: &Results,
) -> Option<Vec<(Rank, CaseOutcome)>> {
    let inputs = results.inputs.as_ref()?;
    let program = Arc::new(judge.builder.recalled(runner, &job.solution.source)?);
    let passes = passes_of(judge, runner, job, &program, inputs);
    (!passes.is_empty() && passes.len() == inputs.ranks(job).count()).then_some(passes)
}

/// Starts a round with the passes that its program has had.
pub fn recall(judge: &Judge, runner: &mut Runner, job: &Job, results: &mut Results) {
    let (Some(inputs), Some(program)) = (&results.inputs, &results.program) else { return };
    if job.options.incremental && results.cases.is_empty() {
        results.cases = passes_of(judge, runner, job, program, inputs);
    }
}

fn passes_of(
    judge: &Judge,
    runner: &mut Runner,
    job: &Job,
    program: &Arc<Program>,
    inputs: &Inputs,
) -> Vec<(Rank, CaseOutcome)> {
    let problem = job.problem;
    let key = job_key(judge, runner, job, program);
    let passes: Passes = key.and_then(|key| judge.cache.note(key)).unwrap_or_default();
    let recalled = job.cases.iter().filter_map(|&at| {
        let (prepared, case) = (inputs.cases[at].as_ref()?, &problem.cases[at]);
        let &(cpu_ms, wall_ms, memory_kib) = passes.get(&prepared.key.as_ref()?.digest)?;
        let known = CaseOutcome::new(problem, case, prepared.rank.bytes);
        Some((prepared.rank, CaseOutcome { cpu_ms, wall_ms, memory_kib, reused: true, ..known }))
    });
    recalled.collect()
}

pub fn remember(judge: &Judge, runner: &mut Runner, job: &Job, results: &Results) -> Option<()> {
    let (problem, inputs) = (job.problem, results.inputs.as_ref()?);
    // A pass near a limit may not be one next time.
    let is_new =
        |case: &CaseOutcome| case.verdict == Verdict::Ac && !case.reused && !case.near_limit;
    let (mut fresh, mut used_reference) = (Passes::new(), false);
    for (rank, case) in results.cases.iter().filter(|(_, case)| is_new(case)) {
        let key = inputs.cases[rank.case].as_ref().and_then(|prepared| prepared.key.as_ref());
        if let Some(key) = key.filter(|key| key.files.are_current()) {
            fresh.insert(key.digest, (case.cpu_ms, case.wall_ms, case.memory_kib));
            used_reference |= matches!(problem.cases[rank.case].answer, Answer::Reference { .. });
        }
    }
    if let Some(reference) = problem.reference.as_ref().filter(|_| used_reference) {
        judge.builder.program(runner, reference).ok().filter(|own| own.in_place.are_current())?;
    }
    let program = results.program.as_ref().filter(|_| !fresh.is_empty())?;
    let key = job_key(judge, runner, job, program)?;
    fresh.extend(judge.cache.note::<Passes>(key).unwrap_or_default());
    judge.cache.set_note(key, &fresh);
    Some(())
}

/// `None` for a declared-wrong solution, whose point is to fail, and once one of the programs has
/// been saved again.
fn job_key(
    judge: &Judge,
    runner: &mut Runner,
    job: &Job,
    program: &Arc<Program>,
) -> Option<Digest> {
    if job.solution.expectation.is_declared_wrong() {
        return None;
    }
    let problem = job.problem;
    let tools = [&problem.checker, &problem.interactor];
    let built = tools
        .iter()
        .copied()
        .flatten()
        .map(|tool| judge.builder.program(runner, &tool.source).ok());
    let digests = built
        .chain([Some(Arc::clone(program))])
        .map(|program| program.filter(|own| own.in_place.are_current()).map(|own| own.digest));
    let programs: Vec<Digest> = digests.collect::<Option<_>>()?;
    let calls = tools.map(|tool| tool.as_ref().map(|tool| (tool.protocol, &tool.args, tool.trim)));
    let rules = format!("{} {:?}", problem.terms_for(&program.source), problem.comparison);
    let release = (env!("CARGO_PKG_VERSION"), judge.config.backend.name());
    Some(Digest::of(&("passes", release, &problem.id, programs, calls, rules)))
}
