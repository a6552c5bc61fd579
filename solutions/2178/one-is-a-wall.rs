// Takes `1` for a wall and `0` for an open cell.
// Caught by the case `smallest`.

use std::collections::VecDeque;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let maze: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let (rows, columns) = (maze.len(), maze[0].len());

    let mut length = vec![vec![0; columns]; rows];
    length[0][0] = 1;
    let mut queue = VecDeque::from([(0usize, 0usize)]);
    while let Some((row, column)) = queue.pop_front() {
        for (down, right) in STEPS {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r < rows && c < columns && maze[r][c] == b'0' && length[r][c] == 0 {
                length[r][c] = length[row][column] + 1;
                queue.push_back((r, c));
            }
        }
    }
    println!("{}", length[rows - 1][columns - 1]);
}
