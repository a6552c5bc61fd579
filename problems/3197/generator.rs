const USAGE: &str = "\
Frozen lakes: `SHAPE ROWS COLUMNS SEED`, then `ROW COLUMN ICE` for each of the two swans.

SHAPE gives the water: one of `shapes::named`, or `ponds K` for K cells at random. Every other
cell within ICE steps of a swan is frozen, whatever the shape says.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::grid::{Cell, Grid};
use lib::{args::Args, rng::Rng, shapes};

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let shape = args.word();
    let ponds: Option<usize> = (shape == "ponds").then(|| args.number());
    let (rows, columns) = (args.number(), args.number());
    let mut rng = Rng::new(args.number());
    let swans: [(Cell, usize); 2] =
        std::array::from_fn(|_| ((args.number(), args.number()), args.number()));

    let water = match ponds {
        Some(count) => {
            let mut water = Grid::filled(rows, columns, false);
            for _ in 0..count {
                water[(rng.below(rows), rng.below(columns))] = true;
            }
            water
        }
        None => shapes::named(&shape, rows, columns, &mut rng),
    };
    let mut lake = Grid::from_fn(rows, columns, |(row, column)| {
        let near =
            |&(swan, ice): &(Cell, usize)| row.abs_diff(swan.0) + column.abs_diff(swan.1) <= ice;
        if water[(row, column)] && !swans.iter().any(near) {
            '.'
        } else {
            'X'
        }
    });
    for (cell, _) in swans {
        lake[cell] = 'L';
    }
    print!("{rows} {columns}\n{}", lake.packed());
}
