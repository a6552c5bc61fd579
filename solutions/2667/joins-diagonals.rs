// Wrong: joins houses that only meet at a corner.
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

/// Erases the complex that holds this house and returns its size.
fn erase(houses: &mut [Vec<bool>], row: usize, column: usize) -> usize {
    houses[row][column] = false;
    let mut queue = VecDeque::from([(row, column)]);
    let mut size = 0;
    while let Some((row, column)) = queue.pop_front() {
        size += 1;
        for (r, c) in neighbours(row, column) {
            if r < houses.len() && c < houses[r].len() && houses[r][c] {
                houses[r][c] = false;
                queue.push_back((r, c));
            }
        }
    }
    size
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let lines = input.split_whitespace().skip(1);
    let mut houses: Vec<Vec<bool>> =
        lines.map(|line| line.chars().map(|digit| digit == '1').collect()).collect();

    let mut sizes = Vec::new();
    for row in 0..houses.len() {
        for column in 0..houses.len() {
            if houses[row][column] {
                sizes.push(erase(&mut houses, row, column));
            }
        }
    }
    sizes.sort_unstable();
    println!("{}", sizes.len());
    for size in sizes {
        println!("{size}");
    }
}
