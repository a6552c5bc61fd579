// Walks every path by depth-first search, and their number grows exponentially.
// Caught by the case `open-field`.

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn walk(maze: &mut [Vec<u8>], (row, column): (usize, usize), length: usize, best: &mut usize) {
    let (rows, columns) = (maze.len(), maze[0].len());
    if length >= *best {
        return;
    }
    if (row, column) == (rows - 1, columns - 1) {
        *best = length;
        return;
    }
    maze[row][column] = b'0';
    for (down, right) in STEPS {
        let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if r < rows && c < columns && maze[r][c] == b'1' {
            walk(maze, (r, c), length + 1, best);
        }
    }
    maze[row][column] = b'1';
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut maze: Vec<Vec<u8>> = input.split_whitespace().skip(2).map(Vec::from).collect();
    let mut best = usize::MAX;
    walk(&mut maze, (0, 0), 1, &mut best);
    println!("{best}");
}
