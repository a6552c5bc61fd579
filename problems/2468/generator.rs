const USAGE: &str = "\
`SHAPE SIZE LOW HIGH LOW HIGH SEED`: land in a shape that `shapes::named` knows. Heights are
random: from the first range inside the shape, and from the second outside it.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, rng::Rng, shapes};

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let (shape, size) = (args.word(), args.number());
    let inside = (args.number(), args.number());
    let outside = (args.number(), args.number());
    let mut rng = Rng::new(args.number());
    let ranges = shapes::named(&shape, size, size, &mut rng).paint(inside, outside);
    print!("{size}\n{}", ranges.map(|(low, high)| rng.between(low, high)).spaced());
}
