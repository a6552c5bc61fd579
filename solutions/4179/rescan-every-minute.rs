// Scans the whole maze for the front every minute, and there can be over 600,000 minutes.
// Caught by the case `chased-down-the-longest-corridor`.

const NEVER: u32 = u32::MAX;

fn arrivals(maze: &[&[u8]], source: u8) -> Vec<Vec<u32>> {
    let (rows, columns) = (maze.len(), maze[0].len());
    let start = |&cell: &u8| if cell == source { 0 } else { NEVER };
    let mut minute: Vec<Vec<u32>> =
        maze.iter().map(|line| line.iter().map(start).collect()).collect();
    for now in 0..NEVER {
        let mut changed = false;
        for (row, column) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
            if minute[row][column] != now {
                continue;
            }
            for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                if r < rows && c < columns && maze[r][c] != b'#' && minute[r][c] == NEVER {
                    minute[r][c] = now + 1;
                    changed = true;
                }
            }
        }
        if !changed {
            break;
        }
    }
    minute
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let maze: Vec<&[u8]> = input.split_ascii_whitespace().skip(2).map(str::as_bytes).collect();
    let (rows, columns) = (maze.len(), maze[0].len());

    let fire = arrivals(&maze, b'F');
    let runner = arrivals(&maze, b'J');

    let escape = (0..rows)
        .flat_map(|r| (0..columns).map(move |c| (r, c)))
        .filter(|&(r, c)| r == 0 || c == 0 || r == rows - 1 || c == columns - 1)
        .filter(|&(r, c)| runner[r][c] < fire[r][c])
        .map(|(r, c)| runner[r][c] + 1)
        .min();
    match escape {
        Some(minutes) => println!("{minutes}"),
        None => println!("IMPOSSIBLE"),
    }
}
