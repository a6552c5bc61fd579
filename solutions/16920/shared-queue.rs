// Keeps all players in one queue, so the next player moves before this one has finished.
// Caught by the case `queue-ordering-trap`.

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

    let mut shared = VecDeque::new();
    for (player, own) in queues.iter().enumerate() {
        shared.extend(own.iter().map(|&cell| (player, cell, 0)));
    }
    let mut next_round = VecDeque::new();
    while let Some((player, (row, column), steps)) = shared.pop_front() {
        if steps == reach[player] {
            next_round.push_back((player, (row, column), 0));
        } else {
            for (r, c) in neighbours(row, column) {
                if r < rows && c < columns && board[r][c] == b'.' {
                    board[r][c] = b'1' + player as u8;
                    castles[player] += 1;
                    shared.push_back((player, (r, c), steps + 1));
                }
            }
        }
        if shared.is_empty() {
            next_round.make_contiguous().sort();
            shared.append(&mut next_round);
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
