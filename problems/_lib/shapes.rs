//! Grid shapes that strain searches. `true` marks the shape; `Grid::paint` gives it symbols.

use super::grid::Grid;
use super::rng::Rng;

/// The shape that a recipe names: `full`, `empty`, `checker`, `dots`, `comb`, `snake`, `spiral`,
/// `maze`, or `noise-P` for P per cent of the cells.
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
        _ => match name.strip_prefix("noise-").and_then(|chance| chance.parse().ok()) {
            Some(chance) => noise(rows, columns, chance, rng),
            None => panic!("no shape is called `{name}`"),
        },
    }
}

pub fn noise(rows: usize, columns: usize, chance: usize, rng: &mut Rng) -> Grid<bool> {
    Grid::from_fn(rows, columns, |_| rng.percent(chance))
}

/// One corridor from the top-left cell along every other row.
pub fn snake(rows: usize, columns: usize) -> Grid<bool> {
    Grid::from_fn(rows, columns, |(row, column)| match row % 4 {
        1 => column + 1 == columns,
        3 => column == 0,
        _ => true,
    })
}

/// One corridor from the top-left cell, winding clockwise to the middle.
pub fn spiral(rows: usize, columns: usize) -> Grid<bool> {
    let mut grid = Grid::filled(rows, columns, false);
    let (mut at, mut heading) = ((0usize, 0usize), (0isize, 1isize));
    grid[at] = true;
    let mut turns = 0;
    while turns < 2 {
        let next = (at.0.wrapping_add_signed(heading.0), at.1.wrapping_add_signed(heading.1));
        let free = next.0 < rows && next.1 < columns && !grid[next];
        if free && grid.neighbours(next).all(|cell| cell == at || !grid[cell]) {
            (at, turns) = (next, 0);
            grid[at] = true;
        } else {
            (heading, turns) = ((heading.1, -heading.0), turns + 1);
        }
    }
    grid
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
