// Reads the first number as the height; it is the width.
// Caught by the case `wide-and-tall`.

use std::collections::VecDeque;

const OPEN: u8 = b'.';
const RUNNER: u8 = b'@';
const FIRE: u8 = b'*';

fn escape(mut map: Vec<Vec<u8>>) -> Option<u32> {
    let (height, width) = (map.len(), map[0].len());
    let mut queue = VecDeque::new();
    for (row, line) in map.iter().enumerate() {
        for (column, &cell) in line.iter().enumerate() {
            match cell {
                FIRE => queue.push_front((row, column, 0)),
                RUNNER => queue.push_back((row, column, 0)),
                _ => {}
            }
        }
    }
    while let Some((row, column, seconds)) = queue.pop_front() {
        let mover = map[row][column];
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let inside = r < height && c < width;
            if !inside && mover == RUNNER {
                return Some(seconds + 1);
            }
            if inside && map[r][c] == OPEN {
                map[r][c] = mover;
                queue.push_back((r, c, seconds + 1));
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().filter_map(|token| token.parse().ok());
    let mut cells = input.bytes().filter(|symbol| b".#@*".contains(symbol));
    for _ in 0..numbers.next().unwrap() {
        let (height, width) = (numbers.next().unwrap(), numbers.next().unwrap());
        let map = (0..height).map(|_| cells.by_ref().take(width).collect()).collect();
        match escape(map) {
            Some(seconds) => println!("{seconds}"),
            None => println!("IMPOSSIBLE"),
        }
    }
}
