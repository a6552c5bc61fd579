// Searches the whole stack from each ripe tomato and keeps the earliest day of each cell.
// Caught by the case `one-face-ripe`.

use std::collections::VecDeque;

const RIPE: i32 = 1;
const UNRIPE: i32 = 0;
const STEPS: [(isize, isize, isize); 6] =
    [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1)];

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (columns, rows, trays) = (next() as usize, next() as usize, next() as usize);

    let mut stack = vec![vec![vec![UNRIPE; columns]; rows]; trays];
    let mut sources = Vec::new();
    for (tray, lines) in stack.iter_mut().enumerate() {
        for (row, line) in lines.iter_mut().enumerate() {
            for (column, cell) in line.iter_mut().enumerate() {
                *cell = next();
                if *cell == RIPE {
                    sources.push((tray, row, column, 0));
                }
            }
        }
    }

    let mut earliest = vec![vec![vec![i32::MAX; columns]; rows]; trays];
    for source in sources {
        let mut stack = stack.clone();
        let mut queue = VecDeque::from([source]);
        while let Some((tray, row, column, day)) = queue.pop_front() {
            earliest[tray][row][column] = day.min(earliest[tray][row][column]);
            for (up, back, right) in STEPS {
                let t = tray.wrapping_add_signed(up);
                let r = row.wrapping_add_signed(back);
                let c = column.wrapping_add_signed(right);
                if t < trays && r < rows && c < columns && stack[t][r][c] == UNRIPE {
                    stack[t][r][c] = RIPE;
                    queue.push_back((t, r, c, day + 1));
                }
            }
        }
    }

    let days = earliest.iter().flatten().flatten();
    let tomatoes = stack.iter().flatten().flatten().zip(days).filter(|(&cell, _)| cell >= UNRIPE);
    let last_day = tomatoes.map(|(_, &day)| day).max().unwrap();
    println!("{}", if last_day == i32::MAX { -1 } else { last_day });
}
