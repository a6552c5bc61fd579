const USAGE: &str = "\
Classes of students: `SEED GROUPS`, then `TESTS SHAPE ORDER LEAST MOST` for each group.

A group is TESTS tests of LEAST to MOST students. ORDER numbers the students along the shape:
`up`, `down` or `shuffled`. The shapes:
- `ring`: one team of everybody; `loners`: teams of one; `pairs`: teams of two;
- `chain`: each picks the next, and the last picks themself; `star`: all pick the last;
- `lasso`: half form a chain into a ring of the rest;
- `broom`: half pick the head of a chain of the rest; `fringe`: half pick a ring of the rest;
- `random`: any picks; `teams`: a random permutation; `near`: picks at most three places away.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, rng::Rng};

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let mut rng = Rng::new(args.number());
    let mut tests = Vec::new();
    for _ in 0..args.number() {
        let (count, shape, order): (usize, _, _) = (args.number(), args.word(), args.word());
        let (least, most) = (args.number(), args.number());
        for _ in 0..count {
            let picks = picks(&shape, rng.between(least, most), &mut rng);
            tests.push(numbered(&picks, &order, &mut rng));
        }
    }
    println!("{}", tests.len());
    for picks in tests {
        println!("{}\n{}", picks.len(), lib::spaced(picks));
    }
}

fn picks(shape: &str, students: usize, rng: &mut Rng) -> Vec<usize> {
    let (last, half) = (students - 1, students / 2);
    let pick = |student: usize| match shape {
        "ring" => (student + 1) % students,
        "loners" | "teams" => student,
        "pairs" => (student ^ 1).min(last),
        "chain" => (student + 1).min(last),
        "star" => last,
        "lasso" | "fringe" if student == last => half,
        "lasso" => student + 1,
        "fringe" => (student + 1).max(half),
        "broom" => (student + 1).clamp(half, last),
        "random" => rng.below(students),
        "near" => rng.between(student.saturating_sub(3), (student + 3).min(last)),
        _ => panic!("no shape is called `{shape}`"),
    };
    let mut picks: Vec<_> = (0..students).map(pick).collect();
    if shape == "teams" {
        rng.shuffle(&mut picks);
    }
    picks
}

/// The same picks between students numbered from 1 in the given order.
fn numbered(picks: &[usize], order: &str, rng: &mut Rng) -> Vec<usize> {
    let mut number: Vec<_> = (1..=picks.len()).collect();
    match order {
        "up" => {}
        "down" => number.reverse(),
        "shuffled" => rng.shuffle(&mut number),
        _ => panic!("no order is called `{order}`"),
    }
    let mut renumbered = vec![0; picks.len()];
    for (student, &pick) in picks.iter().enumerate() {
        renumbered[number[student] - 1] = number[pick];
    }
    renumbered
}
