//! `SHAPE ROWS COLUMNS SEED`: a sheet painted with a shape that `shapes::named` knows, or with
//! `h-tree`, which needs at least 256 rows and columns.

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{
    args::Args,
    grid::{Cell, Grid},
    rng::Rng,
    shapes,
};

/// Draws an H, and a half-size one on each of its four tips.
fn draw_branches(sheet: &mut Grid<bool>, (row, column): Cell, reach: usize) {
    if reach < 2 {
        return;
    }
    for along in 0..=2 * reach {
        sheet[(row, column - reach + along)] = true;
        sheet[(row - reach + along, column - reach)] = true;
        sheet[(row - reach + along, column + reach)] = true;
    }
    for tip_row in [row - reach, row + reach] {
        for tip_column in [column - reach, column + reach] {
            draw_branches(sheet, (tip_row, tip_column), reach / 2);
        }
    }
}

/// A tree hanging from the top row, whose 4,096 leaves are all equally far from there.
fn h_tree(rows: usize, columns: usize) -> Grid<bool> {
    let middle = (rows / 2, columns / 2);
    let mut sheet =
        Grid::from_fn(rows, columns, |(row, column)| row <= middle.0 && column == middle.1);
    draw_branches(&mut sheet, middle, 64);
    sheet
}

fn main() {
    let mut args = Args::from_env();
    let (shape, rows, columns) = (args.word(), args.number(), args.number());
    let mut rng = Rng::new(args.number());
    let sheet = match shape.as_str() {
        "h-tree" => h_tree(rows, columns),
        name => shapes::named(name, rows, columns, &mut rng),
    };
    print!("{rows} {columns}\n{}", sheet.paint(1, 0).spaced());
}
