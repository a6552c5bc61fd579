const USAGE: &str = "\
`SHAPE SIZE INSIDE OUTSIDE SEED`: a picture of a shape that `shapes::named` knows. Each cell of
the shape takes a random letter of the word `INSIDE`, and each other cell one of `OUTSIDE`.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, rng::Rng, shapes};

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let (shape, size) = (args.word(), args.number());
    let (inside, outside) = (args.word(), args.word());
    let mut rng = Rng::new(args.number());
    let palettes = shapes::named(&shape, size, size, &mut rng).paint(&inside, &outside);
    let picture = palettes.map(|letters| char::from(rng.pick(letters.as_bytes())));
    print!("{size}\n{}", picture.packed());
}
