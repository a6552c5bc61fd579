// Pops from the front of a vector, which moves every entry behind it.
// Caught by the case `nearly-all-ripe`.

const RIPE: i32 = 1;
const UNRIPE: i32 = 0;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (columns, rows) = (next() as usize, next() as usize);

    let mut tray = vec![vec![UNRIPE; columns]; rows];
    let mut queue = Vec::new();
    for (row, line) in tray.iter_mut().enumerate() {
        for (column, cell) in line.iter_mut().enumerate() {
            *cell = next();
            if *cell == RIPE {
                queue.push((row, column, 0));
            }
        }
    }

    let mut last_day = 0;
    while !queue.is_empty() {
        let (row, column, day) = queue.remove(0);
        last_day = last_day.max(day);
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r < rows && c < columns && tray[r][c] == UNRIPE {
                tray[r][c] = RIPE;
                queue.push((r, c, day + 1));
            }
        }
    }

    let cut_off = tray.iter().flatten().any(|&cell| cell == UNRIPE);
    println!("{}", if cut_off { -1 } else { last_day });
}
