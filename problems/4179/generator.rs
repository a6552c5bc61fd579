const USAGE: &str = "\
Arguments: `MAZE ROWS COLUMNS SEED`. `fires::named` lists the mazes.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::fires;

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = lib::args::Args::from_env();
    let (name, rows, columns) = (args.word(), args.number(), args.number());
    let maze = fires::named(&name, rows, columns, &mut lib::rng::Rng::new(args.number()));
    print!("{rows} {columns}\n{}", maze.packed());
}
