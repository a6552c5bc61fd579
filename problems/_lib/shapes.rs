//! Grid shapes that strain searches. `true` marks the shape; `Grid::paint` gives it symbols.

use super::corridors;
use super::grid::{Cell, Grid};
use super::rng::Rng;

/// The shape that a recipe names: `full`, `empty`, `checker`, `dots`, `comb`, `snake`, `spiral`,
/// `maze`, `h-tree`, `h-tree-route`, or `noise-P` for P per cent of the cells.
pub fn named(name: &str, rows: usize, columns: usize, rng: &mut Rng) -> Grid<bool> {
    match name {
        "full" => Grid::filled(rows, columns, true),
        "empty" => Grid::filled(rows, columns, false),
        "checker" => Grid::from_fn(rows, columns, |(row, column)| (row + column) % 2 == 0),
        "dots" => Grid::from_fn(rows, columns, |(row, column)| row % 2 == 0 && column % 2 == 0),
        "comb" => Grid::from_fn(rows, columns, |(row, column)| row == 0 || column % 2 == 0),
        "snake" => snake(rows, columns),
        "spiral" => spiral(rows, columns),
        "maze" => maze(rows, columns, rng),
        "h-tree" => h_tree(rows, columns),
        "h-tree-route" => h_tree_route(rows, columns),
        _ => match name.strip_prefix("noise-").and_then(|chance| chance.parse().ok()) {
            Some(chance) => noise(rows, columns, chance, rng),
            None => panic!(
                "no shape is called `{name}`; try full, empty, checker, dots, comb, snake, spiral, \
                 maze, h-tree, h-tree-route or noise-30"
            ),
        },
    }
}

pub fn noise(rows: usize, columns: usize, chance: usize, rng: &mut Rng) -> Grid<bool> {
    Grid::from_fn(rows, columns, |_| rng.percent(chance))
}

/// One corridor from the top-left cell along every other row.
pub fn snake(rows: usize, columns: usize) -> Grid<bool> {
    Grid::from_fn(rows, columns, |(row, column)| corridors::on_snake(row, column, columns, 2))
}

/// One corridor from the top-left cell, winding clockwise to the middle.
pub fn spiral(rows: usize, columns: usize) -> Grid<bool> {
    let (open, _) = corridors::spiral(rows, columns);
    Grid::from_fn(rows, columns, |(row, column)| open[row * columns + column])
}

/// A maze without loops that holds every cell whose row and column are both even.
pub fn maze(rows: usize, columns: usize, rng: &mut Rng) -> Grid<bool> {
    let rooms = Grid::filled(rows.div_ceil(2), columns.div_ceil(2), ());
    let mut grid = Grid::filled(rows, columns, false);
    grid[(0, 0)] = true;
    let mut trail = vec![(0, 0)];
    while let Some(&room) = trail.last() {
        let closed: Vec<_> = rooms.neighbours(room).filter(|n| !grid[(n.0 * 2, n.1 * 2)]).collect();
        if closed.is_empty() {
            trail.pop();
            continue;
        }
        let next = rng.pick(&closed);
        grid[(room.0 + next.0, room.1 + next.1)] = true;
        grid[(next.0 * 2, next.1 * 2)] = true;
        trail.push(next);
    }
    grid
}

/// A tree hanging from the top row, whose leaves are all equally far from there, so that a search
/// queues them all at once. A side of 256 gives 4,096 leaves, and a side of 512 four times as many.
fn h_tree(rows: usize, columns: usize) -> Grid<bool> {
    let middle = (rows / 2, columns / 2);
    let mut shape =
        Grid::from_fn(rows, columns, |(row, column)| row <= middle.0 && column == middle.1);
    draw_branches(&mut shape, middle, 1 << (rows.min(columns) / 4).ilog2());
    shape
}

/// An `h_tree` whose root is joined to the first cell, and whose last leaf to the last cell.
fn h_tree_route(rows: usize, columns: usize) -> Grid<bool> {
    let tree = h_tree(rows, columns);
    let leaf = tree.cells().filter(|&cell| tree[cell]).max().expect("a tree has cells");
    Grid::from_fn(rows, columns, |(row, column)| {
        tree[(row, column)]
            || (row == 0 && column < columns / 2)
            || (row > leaf.0 && column == leaf.1)
            || (row + 1 == rows && column > leaf.1)
    })
}

/// Draws an H, and a half-size one on each of its four tips.
fn draw_branches(shape: &mut Grid<bool>, (row, column): Cell, reach: usize) {
    if reach < 2 {
        return;
    }
    for along in 0..=2 * reach {
        shape[(row, column - reach + along)] = true;
        shape[(row - reach + along, column - reach)] = true;
        shape[(row - reach + along, column + reach)] = true;
    }
    for tip_row in [row - reach, row + reach] {
        for tip_column in [column - reach, column + reach] {
            draw_branches(shape, (tip_row, tip_column), reach / 2);
        }
    }
}
