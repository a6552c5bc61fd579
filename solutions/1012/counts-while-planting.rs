// Wrong: adds a worm for each cabbage planted with no neighbour, and never merges two groups.
// Caught by the case `late-link`.

use std::io;

/// The four cells beside this one. A step below zero wraps round and so fails the bounds check.
fn neighbours(row: usize, column: usize) -> [(usize, usize); 4] {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(up, column), (row + 1, column), (row, left), (row, column + 1)]
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let (width, height, count) = (next(), next(), next());
        let mut field = vec![vec![false; width]; height];
        let mut worms = 0;
        for _ in 0..count {
            let (x, y) = (next(), next());
            field[y][x] = true;
            if !neighbours(y, x).iter().any(|&(r, c)| r < height && c < width && field[r][c]) {
                worms += 1;
            }
        }
        println!("{worms}");
    }
}
