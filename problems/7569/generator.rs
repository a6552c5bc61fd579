//! Arguments: `COLUMNS ROWS TRAYS SHAPE RIPE ENDING SEED`. `tomatoes::trays` lists the last four.

#[path = "../_lib/mod.rs"]
mod lib;
#[path = "../_lib/storeys.rs"]
mod storeys;
#[path = "../_lib/tomatoes.rs"]
mod tomatoes;

fn main() {
    let mut args = lib::args::Args::from_env();
    let (columns, rows, trays) = (args.number(), args.number(), args.number());
    print!("{columns} {rows} {trays}\n{}", tomatoes::trays((trays, rows, columns), &mut args));
}
