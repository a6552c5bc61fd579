//! Fresh inputs for a problem, by seed and trial number.

use super::Judge;
use crate::digest::Digest;
use crate::model::{Halt, Problem};
use crate::process::Runner;
use crate::spec::MakeError;

/// The description and the generator programs take turns. The problem must have one of them.
pub fn draw(
    judge: &Judge,
    runner: &mut Runner,
    problem: &Problem,
    seed: u64,
    trial: u64,
) -> Result<Vec<u8>, Halt> {
    let description = judge.validation.description(problem)?;
    let sources = problem.generators.len() as u64 + u64::from(description.is_some());
    let (round, turn) = (trial / sources, (trial % sources) as usize);
    let Some(generator) = problem.generators.get(turn) else {
        let stop = || runner.cancel().is_set();
        let made = description.map(|description| description.generate_until(seed, round, &stop));
        return made.transpose().map(Option::unwrap_or_default).map_err(|error| match error {
            MakeError::Stopped => Halt::Cancelled,
            error => Halt::Fault(format!("input.spec gives no input: {error}")),
        });
    };
    // Small enough for any language's `int`.
    let own_seed = Digest::of(&(seed, round)).leading_u32() >> 1;
    let arguments = [vec![own_seed.to_string()], generator.args.clone()].concat();
    let input = judge.materials.generate(runner, &generator.source, &arguments)?.to_vec()?;
    let name = &generator.source.shown;
    if input.is_empty() {
        return Err(Halt::Fault(format!(
            "the generator {name} printed nothing for seed {own_seed}"
        )));
    }
    match description.map(|description| description.validate(&input[..])) {
        Some(Err(fault)) => Err(Halt::Fault(format!(
            "the generator {name} breaks input.spec with seed {own_seed}: {fault}"
        ))),
        _ => Ok(input),
    }
}
