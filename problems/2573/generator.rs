const USAGE: &str = "\
`ROWS COLUMNS SHAPE HEIGHT WIDTH LOW HIGH SEED`: a sea of `ROWS` by `COLUMNS` with an iceberg in
its bottom-right corner. The iceberg is the largest piece of a `HEIGHT` by `WIDTH` shape, with
random heights from `LOW` to `HIGH`. The shape is one that `shapes::named` knows, or:

- `disc`: the 10,000 cells nearest the middle, which melt more slowly than a square of them.
- `cracked-disc`: the same with a short line of height 1 through the middle, along which it
  splits shortly before it would vanish.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, grid::Grid, rng::Rng, shapes};

const MOST_ICE: usize = 10_000;

fn disc(height: usize, width: usize) -> Grid<bool> {
    let mut shape = Grid::filled(height, width, false);
    let mut cells: Vec<_> = shape.cells().collect();
    cells.sort_by_key(|&(r, c)| r.abs_diff(height / 2).pow(2) + c.abs_diff(width / 2).pow(2));
    for &cell in &cells[..MOST_ICE] {
        shape[cell] = true;
    }
    shape
}

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let (rows, columns): (usize, usize) = (args.number(), args.number());
    let (name, height, width) = (args.word(), args.number(), args.number());
    let (low, high) = (args.number(), args.number());
    let mut rng = Rng::new(args.number());
    let shape = match name.as_str() {
        "disc" | "cracked-disc" => disc(height, width),
        name => shapes::named(name, height, width, &mut rng),
    };

    let mut sea = Grid::filled(rows, columns, 0);
    let (top, left) = (rows - 1 - height, columns - 1 - width);
    let iceberg = shape.components(|ice| ice).into_iter().max_by_key(Vec::len);
    for (row, column) in iceberg.expect("the shape has a cell") {
        let in_crack =
            name == "cracked-disc" && column == width / 2 && row.abs_diff(height / 2) < 4;
        sea[(top + row, left + column)] = if in_crack { 1 } else { rng.between(low, high) };
    }
    print!("{rows} {columns}\n{}", sea.spaced());
}
