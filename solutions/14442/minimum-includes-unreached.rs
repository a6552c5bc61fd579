// Takes the minimum over the goal's layers without passing over the -1 of an unreached one.
// Caught by the case `ten-walls`.

use std::collections::VecDeque;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn shortest(map: &[&[u8]], breaks: usize) -> Option<i32> {
    let (rows, columns) = (map.len(), map[0].len());
    let mut length = vec![vec![[-1; 11]; columns]; rows];
    length[0][0][0] = 1;
    let mut queue = VecDeque::from([(0usize, 0usize, 0)]);
    while let Some((row, column, broken)) = queue.pop_front() {
        for (down, right) in STEPS {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r >= rows || c >= columns {
                continue;
            }
            let layer = broken + usize::from(map[r][c] == b'1');
            if layer <= breaks && length[r][c][layer] == -1 {
                length[r][c][layer] = length[row][column][broken] + 1;
                queue.push_back((r, c, layer));
            }
        }
    }
    length[rows - 1][columns - 1][..=breaks].iter().copied().min()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace().skip(2);
    let breaks = words.next().unwrap().parse().unwrap();
    let map: Vec<&[u8]> = words.map(str::as_bytes).collect();
    println!("{}", shortest(&map, breaks).unwrap_or(-1));
}
