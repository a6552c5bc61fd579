const USAGE: &str = "\
Maps of islands: `SIZE SEED KIND ...`, where the kinds are
- `cells K ROW COLUMN...`: K land cells in an empty sea;
- `shape SHAPE`: land as `shapes::named` draws it;
- `moat SHAPE ROW COLUMN WIDTH`: the shape, with one land cell set apart by WIDTH cells of sea;
- `lattice STEP`: a land cell every STEP cells, the last one moved a cell towards its neighbour;
- `blobs COUNT GAP`: COUNT ragged islands, grown with at least GAP cells of sea between them.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::grid::{Cell, Grid};
use lib::{args::Args, rng::Rng, shapes};

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let size: usize = args.number();
    let mut rng = Rng::new(args.number());
    let land = match args.word().as_str() {
        "cells" => {
            let cells: Vec<Cell> =
                (0..args.number()).map(|_| (args.number(), args.number())).collect();
            Grid::from_fn(size, size, |cell| cells.contains(&cell))
        }
        "shape" => shapes::named(&args.word(), size, size, &mut rng),
        "moat" => {
            let shape = shapes::named(&args.word(), size, size, &mut rng);
            let (islet, width): (Cell, usize) = ((args.number(), args.number()), args.number());
            Grid::from_fn(size, size, |cell| {
                cell == islet || shape[cell] && distance(cell, islet) > width
            })
        }
        "lattice" => {
            let step: usize = args.number();
            let mut land =
                Grid::from_fn(size, size, |(row, column)| row % step == 0 && column % step == 0);
            let last = (size - 1) / step * step;
            land[(last, last)] = false;
            land[(last, last - 1)] = true;
            land
        }
        "blobs" => blobs(size, args.number(), args.number(), &mut rng),
        kind => panic!("no kind is called `{kind}`"),
    };
    print!("{size}\n{}", land.paint(1, 0).spaced());
}

fn blobs(size: usize, count: usize, gap: usize, rng: &mut Rng) -> Grid<bool> {
    let mut land = Grid::filled(size, size, false);
    let mut cells: Vec<(Cell, usize)> = Vec::new();
    let mut islands = 0;
    for _ in 0..size * size {
        let (cell, island) = if islands < count {
            ((rng.below(size), rng.below(size)), islands)
        } else {
            let (from, island) = rng.pick(&cells);
            (rng.pick(&land.neighbours(from).collect::<Vec<_>>()), island)
        };
        let too_close =
            |&(other, owner): &(Cell, usize)| owner != island && distance(cell, other) <= gap;
        if !land[cell] && !cells.iter().any(too_close) {
            land[cell] = true;
            cells.push((cell, island));
            islands = islands.max(island + 1);
        }
    }
    land
}

fn distance(from: Cell, to: Cell) -> usize {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}
