// Scans the whole tray once a day, and there can be over 600,000 days.
// Caught by the case `longest-corridor`.

const RIPE: i32 = 1;
const UNRIPE: i32 = 0;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (columns, rows) = (next() as usize, next() as usize);

    let mut tray: Vec<Vec<i32>> =
        (0..rows).map(|_| (0..columns).map(|_| next()).collect()).collect();

    let mut last_day = 0;
    loop {
        let today = RIPE + last_day;
        let mut changed = false;
        for (row, column) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
            if tray[row][column] != today {
                continue;
            }
            for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                if r < rows && c < columns && tray[r][c] == UNRIPE {
                    tray[r][c] = today + 1;
                    changed = true;
                }
            }
        }
        if !changed {
            break;
        }
        last_day += 1;
    }

    let cut_off = tray.iter().flatten().any(|&cell| cell == UNRIPE);
    println!("{}", if cut_off { -1 } else { last_day });
}
