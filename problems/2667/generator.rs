const USAGE: &str = "\
`SHAPE SIZE EXTRA SEED`: houses in a shape that `shapes::named` knows, and on `EXTRA` more
cells chosen at random.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, rng::Rng, shapes};

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let (shape, size, extra) = (args.word(), args.number(), args.number());
    let mut rng = Rng::new(args.number());
    let mut houses = shapes::named(&shape, size, size, &mut rng);
    let mut vacant: Vec<_> = houses.cells().filter(|&cell| !houses[cell]).collect();
    rng.shuffle(&mut vacant);
    for &cell in &vacant[..extra] {
        houses[cell] = true;
    }
    print!("{size}\n{}", houses.paint('1', '0').packed());
}
