// Reads each row as one number and takes its digits, but a long row does not fit 64 bits.
// Caught by the case `two-rows`.

use std::collections::VecDeque;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, columns) = (numbers[0] as usize, numbers[1] as usize);
    let maze: Vec<_> =
        numbers[2..].iter().map(|row| format!("{row:0columns$}").into_bytes()).collect();

    let mut length = vec![vec![0; columns]; rows];
    length[0][0] = 1;
    let mut queue = VecDeque::from([(0usize, 0usize)]);
    while let Some((row, column)) = queue.pop_front() {
        for (down, right) in STEPS {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r < rows && c < columns && maze[r][c] == b'1' && length[r][c] == 0 {
                length[r][c] = length[row][column] + 1;
                queue.push_back((r, c));
            }
        }
    }
    println!("{}", length[rows - 1][columns - 1]);
}
