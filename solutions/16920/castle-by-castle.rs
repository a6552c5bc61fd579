// Expands one castle at a time, so cells just built block a shorter route from the next castle.
// Caught by the case `own-castles-in-the-way`.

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

    while queues.iter().any(|queue| !queue.is_empty()) {
        for (player, queue) in queues.iter_mut().enumerate() {
            for castle in std::mem::take(queue) {
                let mut search = VecDeque::from([(castle, 0)]);
                while let Some(((row, column), steps)) = search.pop_front() {
                    if steps == reach[player] {
                        queue.push_back((row, column));
                        continue;
                    }
                    for (r, c) in neighbours(row, column) {
                        if r < rows && c < columns && board[r][c] == b'.' {
                            board[r][c] = b'1' + player as u8;
                            castles[player] += 1;
                            search.push_back(((r, c), steps + 1));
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
