// Plays until no cell is empty, which never happens when walls seal one off.
// Caught by the case `sealed-room`.

use std::collections::VecDeque;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_whitespace();
    let mut number = || tokens.next().unwrap().parse::<usize>().unwrap();
    let (rows, columns, players) = (number(), number(), number());
    let reach: Vec<usize> = (0..players).map(|_| number()).collect();
    let mut board: Vec<Vec<u8>> = tokens.map(|row| row.bytes().collect()).collect();

    let mut queues = vec![VecDeque::new(); players];
    for (row, line) in board.iter().enumerate() {
        for (column, &symbol) in line.iter().enumerate() {
            if symbol.is_ascii_digit() {
                queues[usize::from(symbol - b'1')].push_back((row, column));
            }
        }
    }
    let mut castles: Vec<usize> = queues.iter().map(VecDeque::len).collect();

    while board.iter().any(|line| line.contains(&b'.')) {
        for (player, queue) in queues.iter_mut().enumerate() {
            let mut steps = 0;
            while steps < reach[player] && !queue.is_empty() {
                steps += 1;
                for _ in 0..queue.len() {
                    let (row, column) = queue.pop_front().unwrap();
                    for (r, c) in neighbours(row, column) {
                        if r < rows && c < columns && board[r][c] == b'.' {
                            board[r][c] = b'1' + player as u8;
                            castles[player] += 1;
                            queue.push_back((r, c));
                        }
                    }
                }
            }
        }
    }

    let counts: Vec<String> = castles.iter().map(usize::to_string).collect();
    println!("{}", counts.join(" "));
}

fn neighbours(row: usize, column: usize) -> [(usize, usize); 4] {
    [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
}
