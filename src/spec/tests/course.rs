//! Descriptions of ordinary problems, with inputs that each must accept and refuse.

use super::{spec, text, Spec};
use crate::spec::{MakeError, PartKind, Recipe, Scale};

pub struct Example {
    pub title: &'static str,
    pub spec: Spec,
    /// `+ INPUT` or `- INPUT => START OF THE FAULT`, with `/` for a line break.
    inputs: Vec<&'static str>,
}

pub fn examples() -> Vec<Example> {
    let example = |block: &'static str| {
        let (title, rest) = block.split_once('\n').unwrap();
        let (inputs, lines): (Vec<_>, Vec<_>) =
            rest.lines().partition(|line| line.starts_with(['+', '-']));
        Example { title, spec: spec(&lines.join("\n")), inputs }
    };
    include_str!("course.txt").split("=== ").skip(1).map(example).collect()
}

#[test]
fn each_accepts_and_refuses_what_it_should() {
    let mut wrong = Vec::new();
    for Example { title, spec, inputs } in examples() {
        assert!(inputs.len() >= 2, "{title}");
        for line in inputs {
            let (input, wanted) = line[2..].split_once(" => ").unwrap_or((&line[2..], ""));
            match spec.validate(input.replace('/', "\n").as_bytes()) {
                Ok(()) if wanted.is_empty() => {}
                Err(fault)
                    if !wanted.is_empty()
                        && fault.to_string().starts_with(&format!("line {wanted}")) => {}
                found => wrong.push(format!("{title}: {input}: {found:?}")),
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn generated_inputs_are_valid_and_shrink_to_a_few_bytes() {
    let mut wrong = Vec::new();
    for Example { title, spec, .. } in examples() {
        for trial in (0..400).step_by(7) {
            match spec.generate(5, trial) {
                Err(error) => wrong.push(format!("{title}, trial {trial}: {error}")),
                Ok(input) if trial % 133 == 0 => {
                    let least = spec.shrink(&input, &mut |candidate| {
                        assert_eq!(spec.validate(candidate), Ok(()), "{title}");
                        Some(true)
                    });
                    if least.len() > 50 {
                        wrong.push(format!(
                            "{title}, trial {trial}: shrinks only to {:?}",
                            text(&least)
                        ));
                    }
                }
                Ok(input) => assert_eq!(spec.validate(&input), Ok(()), "{title}"),
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// `make` reports an invalid input as a bug, and does not try again.
#[test]
fn named_options_give_valid_inputs_or_dead_ends() {
    let (mut made, mut dead_ends, mut wrong) = (0, 0, Vec::new());
    for Example { title, spec, .. } in examples() {
        let shapes = spec
            .parts()
            .iter()
            .filter(|part| matches!(part.kind, PartKind::Shape | PartKind::Detail));
        let named =
            shapes.flat_map(|part| part.options().into_iter().map(|option| (&part.key, option)));
        // Half of them, since the pinned digests go through every option.
        for (seed, (key, option)) in (0..).zip(named).step_by(2) {
            let recipe = Recipe::new(seed, Scale::Small(5)).with(key, &option);
            match spec.make(&recipe) {
                Ok(_) => made += 1,
                Err(MakeError::DeadEnd(_)) => dead_ends += 1,
                Err(error) => wrong.push(format!("{title}, {recipe}: {error}")),
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(dead_ends * 20 < made, "{dead_ends} dead ends beside {made} inputs");
}
