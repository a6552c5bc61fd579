const USAGE: &str = "\
`SHAPE ROWS COLUMNS SEED`: a sheet painted with a shape that `shapes::named` knows.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, rng::Rng, shapes};

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let (shape, rows, columns) = (args.word(), args.number(), args.number());
    let sheet = shapes::named(&shape, rows, columns, &mut Rng::new(args.number()));
    print!("{rows} {columns}\n{}", sheet.paint(1, 0).spaced());
}
