const USAGE: &str = "\
Arguments: `SEED GROUPS`, then for each group `COUNT MAZE WIDTH HEIGHT`.
`fires::named` lists the mazes, and a size may be a range such as `4..9`.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{batches, fires};

fn main() {
    lib::args::explain_failures(USAGE);
    let tests = batches::tests(|name, [width, height], rng| {
        let map = fires::named(name, height, width, rng).map(|cell| match cell {
            fires::RUNNER => '@',
            fires::FIRE => '*',
            other => other,
        });
        format!("{width} {height}\n{}", map.packed())
    });
    print!("{}\n{}", tests.len(), tests.concat());
}
