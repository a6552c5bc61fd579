const USAGE: &str = "\
`K ROWS COLUMNS SHAPE GUARD SEED`: see `crossings::open_cells` for the shapes and the guard.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::crossings;

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = lib::args::Args::from_env();
    let jumps: usize = args.number();
    let open = crossings::open_cells(&mut args);
    print!("{jumps}\n{} {}\n{}", open.columns, open.rows, open.paint(0, 1).spaced());
}
