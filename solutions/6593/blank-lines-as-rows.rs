// Reads line by line and forgets the blank line after each floor.
// Caught by the case `one-test`.

use std::collections::VecDeque;

const BLOCKED: u8 = b'#';
const STEPS: [(isize, isize, isize); 6] =
    [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1)];

fn escape(mut building: Vec<Vec<Vec<u8>>>) -> Option<u32> {
    let (floors, rows, columns) = (building.len(), building[0].len(), building[0][0].len());
    let mut queue = VecDeque::new();
    for (floor, lines) in building.iter_mut().enumerate() {
        for (row, line) in lines.iter_mut().enumerate() {
            if let Some(column) = line.iter().position(|&cell| cell == b'S') {
                line[column] = BLOCKED;
                queue.push_back((floor, row, column, 0));
            }
        }
    }
    while let Some((floor, row, column, minutes)) = queue.pop_front() {
        for (up, south, east) in STEPS {
            let f = floor.wrapping_add_signed(up);
            let r = row.wrapping_add_signed(south);
            let c = column.wrapping_add_signed(east);
            if f < floors && r < rows && c < columns && building[f][r][c] != BLOCKED {
                if building[f][r][c] == b'E' {
                    return Some(minutes + 1);
                }
                building[f][r][c] = BLOCKED;
                queue.push_back((f, r, c, minutes + 1));
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines = input.lines();
    let mut next = || lines.next().unwrap();
    loop {
        let sizes: Vec<usize> = next().split(' ').map(|size| size.parse().unwrap()).collect();
        let (floors, rows) = (sizes[0], sizes[1]);
        if floors == 0 {
            break;
        }
        let building = (0..floors).map(|_| (0..rows).map(|_| next().into()).collect()).collect();
        match escape(building) {
            Some(minutes) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    }
}
