// Removes each wall in turn and searches the whole map again.
// Caught by the case `scattered-walls`.

use std::collections::VecDeque;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn shortest(map: &[&[u8]], removed: (usize, usize)) -> Option<i32> {
    let (rows, columns) = (map.len(), map[0].len());
    let mut seen = vec![vec![false; columns]; rows];
    seen[0][0] = true;
    let mut queue = VecDeque::from([(0, 0, 1)]);
    while let Some((row, column, length)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return Some(length);
        }
        for (down, right) in STEPS {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r >= rows || c >= columns {
                continue;
            }
            if (map[r][c] == b'0' || (r, c) == removed) && !seen[r][c] {
                seen[r][c] = true;
                queue.push_back((r, c, length + 1));
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let map: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let cells = (0..map.len()).flat_map(|r| (0..map[0].len()).map(move |c| (r, c)));
    let choices = cells.filter(|&(r, c)| map[r][c] == b'1').chain([(0, 0)]);
    println!("{}", choices.filter_map(|removed| shortest(&map, removed)).min().unwrap_or(-1));
}
