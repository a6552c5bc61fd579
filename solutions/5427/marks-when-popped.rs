// Marks a cell when it leaves the queue, so the cell is queued once for every shortest route.
// Caught by the case `largest-field`.

use std::collections::VecDeque;

const OPEN: u8 = b'.';
const RUNNER: u8 = b'@';
const FIRE: u8 = b'*';
/// Stops the queue at 1 GB, well past the memory limit.
const MOST_QUEUED: usize = 1 << 25;

fn escape(mut map: Vec<Vec<u8>>) -> Option<u32> {
    let (height, width) = (map.len(), map[0].len());
    let mut queue = VecDeque::new();
    for (row, line) in map.iter().enumerate() {
        for (column, &cell) in line.iter().enumerate() {
            match cell {
                FIRE => queue.push_front((row, column, 0, cell)),
                RUNNER => queue.push_back((row, column, 0, cell)),
                _ => {}
            }
        }
    }
    while let Some((row, column, seconds, mover)) = queue.pop_front() {
        if mover == RUNNER && map[row][column] == FIRE {
            continue;
        }
        map[row][column] = mover;
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let inside = r < height && c < width;
            if !inside && mover == RUNNER {
                return Some(seconds + 1);
            }
            if inside && map[r][c] == OPEN {
                assert!(queue.len() < MOST_QUEUED);
                queue.push_back((r, c, seconds + 1, mover));
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap();
    for _ in 0..next().parse().unwrap() {
        let (_width, height) = (next(), next().parse().unwrap());
        let map = (0..height).map(|_| next().into()).collect();
        match escape(map) {
            Some(seconds) => println!("{seconds}"),
            None => println!("IMPOSSIBLE"),
        }
    }
}
