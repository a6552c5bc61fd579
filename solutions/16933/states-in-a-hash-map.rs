// Keeps millions of states in a hash map, at dozens of bytes each.
// Caught by the case `sealed-goal`.

use std::collections::{HashMap, VecDeque};

const STEPS: [(isize, isize); 5] = [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)];

fn shortest(map: &[&[u8]], breaks: usize) -> Option<i32> {
    let (rows, columns) = (map.len(), map[0].len());
    let mut lengths = HashMap::from([((0, 0, 0, 1), 1)]);
    let mut queue = VecDeque::from([(0, 0, 0, 1)]);
    while let Some((row, column, broken, length)) = queue.pop_front() {
        assert!(lengths.len() < 14_000_000, "stopping before the machine runs out of memory");
        if (row, column) == (rows - 1, columns - 1) {
            return Some(length);
        }
        for (down, right) in STEPS {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r >= rows || c >= columns {
                continue;
            }
            let wall = (down, right) != (0, 0) && map[r][c] == b'1';
            let layer = broken + usize::from(wall);
            if layer <= breaks && (!wall || length % 2 == 1) {
                lengths.entry((r, c, layer, (length + 1) % 2)).or_insert_with(|| {
                    queue.push_back((r, c, layer, length + 1));
                    length + 1
                });
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace().skip(2);
    let breaks = words.next().unwrap().parse().unwrap();
    let map: Vec<&[u8]> = words.map(str::as_bytes).collect();
    println!("{}", shortest(&map, breaks).unwrap_or(-1));
}
