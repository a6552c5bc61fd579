// Breadth-first search on two copies of the map: layer 0 before the break, layer 1 after it.
// Stepping into a wall leads from the first to the second, and nothing leads back.

use std::collections::VecDeque;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn shortest(map: &[&[u8]]) -> Option<i32> {
    let (rows, columns) = (map.len(), map[0].len());
    let mut seen = vec![vec![[false; 2]; columns]; rows];
    seen[0][0][0] = true;
    let mut queue = VecDeque::from([(0, 0, 0, 1)]);
    while let Some((row, column, broken, length)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return Some(length);
        }
        for (down, right) in STEPS {
            // A step off the top or the left wraps round to a huge index.
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r >= rows || c >= columns {
                continue;
            }
            let layer = broken + usize::from(map[r][c] == b'1');
            if layer <= 1 && !seen[r][c][layer] {
                seen[r][c][layer] = true;
                queue.push_back((r, c, layer, length + 1));
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let map: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    println!("{}", shortest(&map).unwrap_or(-1));
}
