// Marks a cell when it leaves the queue, so a cell is queued once for every shortest path to it.
// Caught by the case `open-field`.

use std::collections::VecDeque;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let maze: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let (rows, columns) = (maze.len(), maze[0].len());

    let mut length = vec![vec![0; columns]; rows];
    let mut queue = VecDeque::from([(0usize, 0usize, 1)]);
    while let Some((row, column, cells)) = queue.pop_front() {
        assert!(queue.len() < 40_000_000, "stopping before the machine runs out of memory");
        length[row][column] = cells;
        for (down, right) in STEPS {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r < rows && c < columns && maze[r][c] == b'1' && length[r][c] == 0 {
                queue.push_back((r, c, cells + 1));
            }
        }
    }
    println!("{}", length[rows - 1][columns - 1]);
}
