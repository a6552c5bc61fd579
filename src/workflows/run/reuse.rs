//! `--incremental`: passes are remembered under everything that could change them.

use std::collections::BTreeMap;

use super::plan::{Job, Plan};
use super::schedule::{Inputs, Rank, Results};
use crate::digest::Digest;
use crate::judge::Judge;
use crate::model::{Answer, Case, CaseOutcome, Data, Halt, Problem, Source, Verdict};
use crate::process::Runner;

/// A pass's CPU time, wall time and memory, by the digest of its case.
type Passes = BTreeMap<Digest, (f64, f64, u64)>;

pub fn case_digest(
    judge: &Judge,
    runner: &mut Runner,
    problem: &Problem,
    case: &Case,
    input: &Data,
) -> Result<Digest, Halt> {
    let answer = match (&case.answer, &problem.reference) {
        (Answer::Reference { sha256 }, Some(reference)) => {
            Digest::of(&(judge.builder.digest(runner, reference)?, sha256))
        }
        _ => judge.materials.answer(runner, problem, case, input)?.digest()?,
    };
    Ok(Digest::of(&(input.digest()?, answer, case.raw)))
}

/// The job's cases that passed before, and need not run.
pub fn recall(
    judge: &Judge,
    runner: &mut Runner,
    plan: &Plan,
    job: &Job,
    inputs: &Inputs,
) -> Vec<(Rank, CaseOutcome)> {
    let key = job_key(judge, runner, plan, job);
    let passes: Passes = key.and_then(|key| judge.cache.note(key)).unwrap_or_default();
    let problem = &plan.problems[job.problem];
    let recalled = job.cases.iter().filter_map(|&at| {
        let (prepared, case) = (inputs[at].as_ref()?, &problem.cases[at]);
        let &(cpu_ms, wall_ms, memory_kib) = passes.get(&prepared.digest?)?;
        let known = CaseOutcome::new(problem, case, prepared.rank.0);
        Some((prepared.rank, CaseOutcome { cpu_ms, wall_ms, memory_kib, reused: true, ..known }))
    });
    recalled.collect()
}

pub fn remember(judge: &Judge, runner: &mut Runner, plan: &Plan, job: &Job, results: &Results) {
    let problem = &plan.problems[job.problem];
    // A pass near a limit may not be one next time.
    let is_new =
        |case: &CaseOutcome| case.verdict == Verdict::Ac && !case.reused && !case.near_limit;
    let mut fresh: Passes = (results.cases.iter().filter(|(_, case)| is_new(case)))
        .filter_map(|((_, at), case)| {
            let prepared = results.inputs.as_ref()?[*at].as_ref()?;
            let input = prepared.input.as_ref().ok()?;
            // Any file may have been saved again while the run went on.
            let now = case_digest(judge, runner, problem, &problem.cases[*at], input).ok()?;
            (prepared.digest? == now).then_some((now, (case.cpu_ms, case.wall_ms, case.memory_kib)))
        })
        .collect();
    if fresh.is_empty() {
        return;
    }
    let tools = problem.checker.iter().chain(&problem.interactor).map(|tool| &tool.source);
    if tools.chain([&job.solution.source]).all(|source| is_as_built(judge, runner, source)) {
        if let Some(key) = job_key(judge, runner, plan, job) {
            fresh.extend(judge.cache.note::<Passes>(key).unwrap_or_default());
            judge.cache.set_note(key, &fresh);
        }
    }
}

fn is_as_built(judge: &Judge, runner: &mut Runner, source: &Source) -> bool {
    let now = match source.language {
        Some(_) => judge.builder.digest(runner, source).ok(),
        None => Digest::of_file(&source.path).ok(),
    };
    judge.builder.program(runner, source).is_ok_and(|built| Some(built.digest) == now)
}

/// `None` for a declared-wrong solution, whose point is to fail.
fn job_key(judge: &Judge, runner: &mut Runner, plan: &Plan, job: &Job) -> Option<Digest> {
    let (problem, solution) = (&plan.problems[job.problem], job.solution);
    if solution.expectation.is_declared_wrong() {
        return None;
    }
    let tools = [&problem.checker, &problem.interactor];
    let sources =
        tools.iter().copied().flatten().map(|tool| &tool.source).chain([&solution.source]);
    let programs = sources.map(|source| {
        let language = source.language.as_ref().map(|l| (&l.run, &l.environment, l.heap_reserve));
        Some((judge.builder.digest(runner, source).ok()?, language))
    });
    let programs: Vec<_> = programs.collect::<Option<_>>()?;
    let calls = tools.map(|tool| tool.as_ref().map(|tool| (tool.protocol, &tool.args)));
    let rules = format!("{:?} {:?}", solution.source.allow(problem.limits), problem.comparison);
    let release = (env!("CARGO_PKG_VERSION"), judge.config.backend.name());
    Some(Digest::of(&("passes", release, &problem.id, programs, calls, rules)))
}
