//! Winding corridors on a grid. The harness compiles this file too, for input descriptions, so it
//! depends on nothing else.

/// Where a snake's lane meets the next: at the far end of the first lane, then at each end in turn.
pub fn snake_turn(lane: usize, length: usize, period: usize) -> usize {
    [length - 1, 0][lane / period % 2]
}

/// Whether a cell is on a snake that runs along one lane in every `period`.
pub fn on_snake(lane: usize, step: usize, length: usize, period: usize) -> bool {
    lane / period * period == lane || step == snake_turn(lane, length, period)
}

/// One corridor from the first cell, winding clockwise to the middle: whether each cell is on it,
/// in reading order, and the index of the cell where it ends.
pub fn spiral(rows: usize, columns: usize) -> (Vec<bool>, usize) {
    let step = |at: usize, direction: usize| {
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][direction % 4];
        let row = (at / columns).checked_add_signed(down).filter(|&row| row < rows)?;
        let column = (at % columns).checked_add_signed(right).filter(|&column| column < columns)?;
        Some(row * columns + column)
    };
    let mut open = vec![false; rows * columns];
    let (mut at, mut direction) = (0, 0);
    loop {
        open[at] = true;
        let ahead = |direction| {
            let next = step(at, direction).filter(|&next| !open[next])?;
            let touches = |side| step(next, side).is_some_and(|cell| cell != at && open[cell]);
            (!(0..4).any(touches)).then_some((next, direction))
        };
        match ahead(direction).or_else(|| ahead(direction + 1)) {
            Some(next) => (at, direction) = next,
            None => return (open, at),
        }
    }
}
