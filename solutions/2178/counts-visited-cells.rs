// Keeps a yes/no table and one counter, so it counts every cell it visits, on the path or not.
// Caught by the case `sample`.

use std::collections::VecDeque;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let maze: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let (rows, columns) = (maze.len(), maze[0].len());

    let mut seen = vec![vec![false; columns]; rows];
    seen[0][0] = true;
    let mut count = 0;
    let mut queue = VecDeque::from([(0usize, 0usize)]);
    while let Some((row, column)) = queue.pop_front() {
        count += 1;
        if (row, column) == (rows - 1, columns - 1) {
            break;
        }
        for (down, right) in STEPS {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r < rows && c < columns && maze[r][c] == b'1' && !seen[r][c] {
                seen[r][c] = true;
                queue.push_back((r, c));
            }
        }
    }
    println!("{count}");
}
