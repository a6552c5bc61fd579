// Wrong: joins cabbages that only meet at a corner.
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

/// Erases the group of cabbages that holds this cell.
fn erase(field: &mut [Vec<bool>], row: usize, column: usize) {
    field[row][column] = false;
    let mut queue = VecDeque::from([(row, column)]);
    while let Some((row, column)) = queue.pop_front() {
        for (r, c) in neighbours(row, column) {
            if r < field.len() && c < field[r].len() && field[r][c] {
                field[r][c] = false;
                queue.push_back((r, c));
            }
        }
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let (width, height, count) = (next(), next(), next());
        let cabbages: Vec<_> = (0..count).map(|_| (next(), next())).collect();
        let mut field = vec![vec![false; width]; height];
        for &(x, y) in &cabbages {
            field[y][x] = true;
        }

        let mut worms = 0;
        for (x, y) in cabbages {
            if field[y][x] {
                worms += 1;
                erase(&mut field, y, x);
            }
        }
        println!("{worms}");
    }
}
