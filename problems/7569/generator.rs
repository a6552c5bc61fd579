const USAGE: &str = "\
Arguments: `COLUMNS ROWS TRAYS SHAPE RIPE ENDING SEED`. `tomatoes::trays` lists the last four.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::tomatoes;

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = lib::args::Args::from_env();
    let (columns, rows, trays) = (args.number(), args.number(), args.number());
    print!("{columns} {rows} {trays}\n{}", tomatoes::trays((trays, rows, columns), &mut args));
}
