//! Maps to cross from the first cell to the last, for 2178, 2206, 14442, 16933 and 1600.

use super::storeys;
use super::{args::Args, grid::Grid, rng::Rng};

/// The open cells of a map, from the arguments `ROWS COLUMNS SHAPE GUARD SEED`.
///
/// - SHAPE is a name for `storeys::plan`; `thick-maze`, whose corridors are one cell wide and whose
///   walls are three; or `stones`, single cells a knight's jump apart from corner to corner.
/// - GUARD walls up every cell within that many steps of the last one.
///
/// The first and the last cell are always open.
pub fn open_cells(args: &mut Args) -> Grid<bool> {
    let (rows, columns): (usize, usize) = (args.number(), args.number());
    let (shape, guard): (String, usize) = (args.word(), args.number());
    let mut rng = Rng::new(args.number());
    let mut open = match shape.as_str() {
        "maze" => maze(rows, columns, 1, &mut rng),
        "thick-maze" => maze(rows, columns, 2, &mut rng),
        "stones" => Grid::from_fn(rows, columns, |(row, column)| column == 2 * row),
        _ => storeys::plan(&shape, rows, columns, &mut rng),
    };
    let goal = open.last_cell();
    for (row, column) in open.cells() {
        if (goal.0 - row) + (goal.1 - column) <= guard {
            open[(row, column)] = false;
        }
    }
    (open[(0, 0)], open[goal]) = (true, true);
    open
}

/// An input of 14442 or 16933, from the argument `K` and then those of `open_cells`.
pub fn map_with_breaks(args: &mut Args) -> String {
    let breaks: usize = args.number();
    let open = open_cells(args);
    format!("{} {} {breaks}\n{}", open.rows, open.columns, open.paint('0', '1').packed())
}

/// A maze stretched by `scale`, with a passage from its last room to the last cell.
fn maze(rows: usize, columns: usize, scale: usize, rng: &mut Rng) -> Grid<bool> {
    let pitch = 2 * scale;
    let (bottom, right) = ((rows - 1) / pitch * pitch, (columns - 1) / pitch * pitch);
    let plan = storeys::plan("maze", bottom / scale + 1, right / scale + 1, rng);
    let shrink = |at: usize| at / pitch * 2 + (at % pitch).min(1);
    Grid::from_fn(rows, columns, |(row, column)| {
        if row > bottom || column > right {
            (row > bottom && column == right) || (row + 1 == rows && column > right)
        } else {
            plan[(shrink(row), shrink(column))]
        }
    })
}
