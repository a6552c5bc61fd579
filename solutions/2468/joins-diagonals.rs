// Wrong: joins dry cells that only meet at a corner.
// Caught by the case `corners-touch`.

use std::collections::VecDeque;
use std::io;

fn neighbours(row: usize, column: usize) -> [(usize, usize); 8] {
    let (up, down, left, right) =
        (row.wrapping_sub(1), row + 1, column.wrapping_sub(1), column + 1);
    [
        (up, left),
        (up, column),
        (up, right),
        (row, left),
        (row, right),
        (down, left),
        (down, column),
        (down, right),
    ]
}

/// Erases the area that holds this cell.
fn erase(dry: &mut [Vec<bool>], row: usize, column: usize) {
    dry[row][column] = false;
    let mut queue = VecDeque::from([(row, column)]);
    while let Some((row, column)) = queue.pop_front() {
        for (r, c) in neighbours(row, column) {
            if r < dry.len() && c < dry[r].len() && dry[r][c] {
                dry[r][c] = false;
                queue.push_back((r, c));
            }
        }
    }
}

fn count_areas(heights: &[Vec<usize>], level: usize) -> usize {
    let mut dry: Vec<Vec<bool>> =
        heights.iter().map(|row| row.iter().map(|&height| height > level).collect()).collect();
    let mut areas = 0;
    for row in 0..dry.len() {
        for column in 0..dry.len() {
            if dry[row][column] {
                areas += 1;
                erase(&mut dry, row, column);
            }
        }
    }
    areas
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let size = next();
    let heights: Vec<Vec<usize>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();

    let highest = *heights.iter().flatten().max().unwrap();
    let most = (0..highest).map(|level| count_areas(&heights, level)).max().unwrap();
    println!("{most}");
}
