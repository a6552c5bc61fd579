// Reads the height before the width.
// Caught by the case `width-comes-first`.

use std::collections::VecDeque;

#[rustfmt::skip]
const MOVES: [(isize, isize); 12] = [
    (1, 0), (0, 1), (-1, 0), (0, -1),
    (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1),
];

fn fewest_actions(board: &[&[usize]], jumps: usize) -> Option<i32> {
    let (rows, columns) = (board.len(), board[0].len());
    let mut seen = vec![vec![vec![false; jumps + 1]; columns]; rows];
    seen[0][0][0] = true;
    let mut queue = VecDeque::from([(0, 0, 0, 0)]);
    while let Some((row, column, used, actions)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return Some(actions);
        }
        let choices = if used < jumps { 12 } else { 4 };
        for (index, &(down, right)) in MOVES[..choices].iter().enumerate() {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let layer = used + usize::from(index >= 4);
            if r < rows && c < columns && board[r][c] == 0 && !seen[r][c][layer] {
                seen[r][c][layer] = true;
                queue.push_back((r, c, layer, actions + 1));
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (jumps, width) = (numbers[0], numbers[2]);
    let board: Vec<&[usize]> = numbers[3..].chunks(width).collect();
    println!("{}", fewest_actions(&board, jumps).unwrap_or(-1));
}
