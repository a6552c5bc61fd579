const USAGE: &str = "\
Arguments: `COLUMNS ROWS SHAPE RIPE ENDING SEED`. `tomatoes::trays` lists the last four.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::tomatoes;

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = lib::args::Args::from_env();
    let (columns, rows) = (args.number(), args.number());
    print!("{columns} {rows}\n{}", tomatoes::trays((1, rows, columns), &mut args));
}
