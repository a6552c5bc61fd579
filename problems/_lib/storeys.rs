//! Shapes of one or more storeys. `true` marks the shape.

use super::{grid::Grid, rng::Rng, shapes};

/// A storey, a row and a column.
pub type Place = (usize, usize, usize);

/// One storey: `zigzag`, or any name that `shapes::named` knows.
pub fn plan(name: &str, rows: usize, columns: usize, rng: &mut Rng) -> Grid<bool> {
    match name {
        "zigzag" => zigzag(rows, columns),
        _ => shapes::named(name, rows, columns, rng),
    }
}

/// A corridor from the top-left cell up and down the diagonals. It covers two thirds of the grid,
/// where a snake covers half.
fn zigzag(rows: usize, columns: usize) -> Grid<bool> {
    Grid::from_fn(rows, columns, |(row, column)| match (row + column) % 6 {
        2 => row == 0 || column + 1 == columns,
        5 => column == 0 || row + 1 == rows,
        _ => true,
    })
}

/// Several storeys of one plan. With `zigzag` they form a single corridor: every other storey is
/// solid but for a hole, by turns in its last and its first cell. `burrow` uses every storey.
pub fn stack(name: &str, (count, rows, columns): Place, rng: &mut Rng) -> Vec<Grid<bool>> {
    if name == "burrow" {
        return burrow((count, rows, columns));
    }
    let storey = |level| match (name, level % 4) {
        ("zigzag", 1) => Grid::from_fn(rows, columns, |cell| cell == (rows - 1, columns - 1)),
        ("zigzag", 3) => Grid::from_fn(rows, columns, |cell| cell == (0, 0)),
        _ => plan(name, rows, columns, rng),
    };
    (0..count).map(storey).collect()
}

/// Tunnels dug depth first from the first place, always into the earliest place that touches no
/// other tunnel. The longest winds through two fifths of a large stack, where `zigzag` has a third.
fn burrow((count, rows, columns): Place) -> Vec<Grid<bool>> {
    let mut dug = vec![Grid::filled(rows, columns, false); count];
    dug[0][(0, 0)] = true;
    let mut tunnel = vec![(0, 0, 0)];
    while let Some(&end) = tunnel.last() {
        let is_dug = |&(level, row, column): &Place| dug[level][(row, column)];
        let can_dig = |at: &Place| !is_dug(at) && neighbours(&dug, *at).filter(is_dug).count() == 1;
        if let Some((level, row, column)) = neighbours(&dug, end).filter(can_dig).min() {
            dug[level][(row, column)] = true;
            tunnel.push((level, row, column));
        } else {
            tunnel.pop();
        }
    }
    dug
}

/// Every place of a stack of this size, in reading order.
pub fn places((count, rows, columns): Place) -> impl Iterator<Item = Place> {
    (0..count * rows * columns)
        .map(move |at| (at / columns / rows, at / columns % rows, at % columns))
}

/// The places that share a face with this one.
pub fn neighbours<T: Copy>(stack: &[Grid<T>], place: Place) -> impl Iterator<Item = Place> {
    let (count, (level, row, column)) = (stack.len(), place);
    let beside = stack[level].neighbours((row, column)).map(move |(r, c)| (level, r, c));
    let levels = [level.wrapping_sub(1), level + 1].into_iter().filter(move |&other| other < count);
    beside.chain(levels.map(move |other| (other, row, column)))
}

/// The places that can be reached from `starts`, nearest first, with their distances.
pub fn reach(shape: &[Grid<bool>], starts: impl IntoIterator<Item = Place>) -> Vec<(Place, usize)> {
    let mut unseen = shape.to_vec();
    let mut claim = |(level, r, c): Place| std::mem::take(&mut unseen[level][(r, c)]);
    let mut found: Vec<_> = starts.into_iter().filter(|&at| claim(at)).map(|at| (at, 0)).collect();
    let mut head = 0;
    while let Some(&(place, steps)) = found.get(head) {
        head += 1;
        found.extend(neighbours(shape, place).filter(|&at| claim(at)).map(|at| (at, steps + 1)));
    }
    found
}
