const USAGE: &str = "\
Origins of civilisations: `SIZE SEED ORDER PARTS`, then each part as one of
- `point X Y`: a single origin;
- `lattice X Y ACROSS UP STEP`: ACROSS by UP origins, STEP apart, starting from (X, Y);
- `random X Y SIDE COUNT`: COUNT origins in the square of that side that starts at (X, Y).

ORDER is `listed`, `reversed` or `shuffled`. An origin that two parts give appears once.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, rng::Rng};
use std::collections::BTreeSet;

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let size: usize = args.number();
    let mut rng = Rng::new(args.number());
    let order = args.word();
    let mut origins = Vec::new();
    for _ in 0..args.number() {
        let (part, x, y): (_, usize, usize) = (args.word(), args.number(), args.number());
        let offsets = match part.as_str() {
            "point" => vec![(0, 0)],
            "lattice" => lattice(args.number(), args.number(), args.number()),
            "random" => random(args.number(), args.number(), &mut rng),
            _ => panic!("no part is called `{part}`"),
        };
        origins.extend(offsets.into_iter().map(|(across, up)| (x + across, y + up)));
    }
    let mut seen = BTreeSet::new();
    origins.retain(|&origin| seen.insert(origin));
    match order.as_str() {
        "listed" => {}
        "reversed" => origins.reverse(),
        "shuffled" => rng.shuffle(&mut origins),
        _ => panic!("no order is called `{order}`"),
    }
    let lines: String = origins.iter().map(|&(x, y)| lib::spaced([x, y]) + "\n").collect();
    print!("{size} {}\n{lines}", origins.len());
}

fn lattice(across: usize, up: usize, step: usize) -> Vec<(usize, usize)> {
    (0..across * up).map(|index| (index / up * step, index % up * step)).collect()
}

fn random(side: usize, count: usize, rng: &mut Rng) -> Vec<(usize, usize)> {
    let mut chosen = BTreeSet::new();
    while chosen.len() < count {
        chosen.insert((rng.below(side), rng.below(side)));
    }
    chosen.into_iter().collect()
}
