const USAGE: &str = "\
`ROWS COLUMNS SHAPE GUARD SEED`: see `crossings::open_cells` for the shapes and the guard.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::crossings;

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = lib::args::Args::from_env();
    let open = crossings::open_cells(&mut args);
    print!("{} {}\n{}", open.rows, open.columns, open.paint('1', '0').packed());
}
