// Waits only on open cells, so it cannot break two walls in a row.
// Caught by the case `wait-inside-a-wall`.

use std::collections::VecDeque;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn shortest(map: &[&[u8]], breaks: u8) -> Option<i32> {
    let (rows, columns) = (map.len(), map[0].len());
    let mut fewest = vec![vec![breaks + 1; columns]; rows];
    fewest[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0, 0, 1)]);
    while let Some((row, column, broken, length)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return Some(length);
        }
        let night = length % 2 == 0;
        if night && map[row][column] == b'0' {
            queue.push_back((row, column, broken, length + 1));
        }
        for (down, right) in STEPS {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r >= rows || c >= columns || (night && map[r][c] == b'1') {
                continue;
            }
            let broken = broken + u8::from(map[r][c] == b'1');
            if broken < fewest[r][c] {
                fewest[r][c] = broken;
                queue.push_back((r, c, broken, length + 1));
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
