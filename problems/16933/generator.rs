const USAGE: &str = "\
`K ROWS COLUMNS SHAPE GUARD SEED`: see `crossings::open_cells` for the shapes and the guard.";

#[path = "../_lib/mod.rs"]
mod lib;

fn main() {
    lib::args::explain_failures(USAGE);
    print!("{}", lib::crossings::map_with_breaks(&mut lib::args::Args::from_env()));
}
