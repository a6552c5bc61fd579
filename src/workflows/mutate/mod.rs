//! `verify --mutants`: how many small mistakes in the reference the cases catch.

mod mutants;
mod search;

use crate::judge::Judge;
use crate::model::{Halt, Listener, MutationScore, Problem, Stage, Survivor};
use crate::process::Runner;
use crate::sorting::Sorting;
pub use mutants::{Baseline, Mutants};
pub use search::Search;

/// `Halt::Missing` says why the problem can have no score.
pub fn mutate(
    judge: &Judge,
    problem: &Problem,
    search: Search,
    listener: &mut Listener,
) -> Result<MutationScore, Halt> {
    let executor = &judge.executor;
    executor.begin(Stage::Building);
    let mutants = executor.one(listener, |runner| Mutants::build(judge, runner, problem))?;
    let ids = mutants.ids();
    let baselines = baselines(&mutants, &ids, listener)?;

    executor.begin(Stage::Counting { total: ids.len(), unit: "mutants" });
    let fates =
        executor.map(&ids, listener, |runner, &id| is_killed(&mutants, runner, &baselines, id))?;
    let mut alive = Vec::new();
    for (&id, is_killed) in ids.iter().zip(fates) {
        alive.extend((!is_killed?).then_some(id));
    }

    let mut searched = search::search(&mutants, &alive, search, listener)?;
    let survivors: Vec<Survivor> = (alive.iter())
        .map(|id| Survivor {
            mutant: mutants.mutant(*id).clone(),
            has_effect: baselines.iter().any(|baseline| baseline.reached.contains(id)),
            killed_by: searched.witnesses.remove(id),
        })
        .filter(|own| own.killed_by.is_some() || !own.mutant.kind.needs_large_values())
        .collect();
    let killed = ids.len() - alive.len();
    Ok(MutationScore {
        reference: mutants.reference.shown.clone(),
        killed,
        survived: survivors.len(),
        score: (killed + survivors.len() > 0)
            .then(|| killed as f64 / (killed + survivors.len()) as f64),
        shown_wrong: survivors.iter().filter(|survivor| survivor.killed_by.is_some()).count(),
        harmless: alive.len() - survivors.len(),
        not_compiled: mutants.refused(),
        builds: mutants.builds,
        trials: searched.trials,
        survivors,
    })
}

/// The unmutated program's run on each case, the cheapest first. Were it to fail, every mutant
/// would look killed.
fn baselines(
    mutants: &Mutants,
    ids: &[usize],
    listener: &mut Listener,
) -> Result<Vec<Baseline>, Halt> {
    let Mutants { judge, problem, .. } = *mutants;
    judge.executor.begin(Stage::Counting { total: problem.cases.len(), unit: "cases" });
    let traced = judge.executor.map(&problem.cases, listener, |runner, case| {
        let (input, bytes) = judge.materials.input(runner, case)?;
        let answer = judge.materials.answer(runner, problem, case, &input)?;
        match mutants.baseline(runner, input, Some(answer), ids)? {
            Ok(baseline) => Ok(Some((bytes + baseline.steps.unwrap_or(0), baseline))),
            // A case that is worth no points earns none, and so tells no mutant from the reference.
            Err(ruling) if ruling.score.is_some() && problem.worth(case) == 0.0 => Ok(None),
            Err(ruling) => Err(Halt::Missing(format!(
                "with its mutants in it, all switched off, the reference gets {} on case {}: {}\n\
                 it may depend on undefined behaviour, or be close to a limit",
                ruling.verdict, case.name, ruling.message
            ))),
        }
    })?;
    let mut traced =
        traced.into_iter().filter_map(Result::transpose).collect::<Result<Vec<_>, Halt>>()?;
    traced.order_by_key(|(work, _)| *work);
    Ok(traced.into_iter().map(|(_, baseline)| baseline).collect())
}

fn is_killed(
    mutants: &Mutants,
    runner: &mut Runner,
    baselines: &[Baseline],
    id: usize,
) -> Result<bool, Halt> {
    for baseline in baselines {
        let fault = |halt| match halt {
            Halt::Fault(cause) => {
                Halt::Fault(format!("on a mutant of line {}: {cause}", mutants.mutant(id).line))
            }
            other => other,
        };
        if mutants.kill(runner, baseline, id).map_err(fault)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
