// Wrong: waits for exactly two pieces, and misses a split into three or more.
// Caught by the case `three-pieces`.

use std::collections::VecDeque;
use std::io;

type Cell = (usize, usize);

/// Ice never lies on the border, so its four neighbours are always on the map.
fn neighbours((row, column): Cell) -> [Cell; 4] {
    [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
}

fn melt(heights: &mut [Vec<usize>], ice: &mut Vec<Cell>) {
    // Look at all the water first: a cell that melts this year is not water until the next.
    let water = |cell| neighbours(cell).iter().filter(|&&(r, c)| heights[r][c] == 0).count();
    let losses: Vec<usize> = ice.iter().map(|&cell| water(cell)).collect();
    for (&(r, c), loss) in ice.iter().zip(losses) {
        heights[r][c] = heights[r][c].saturating_sub(loss);
    }
    ice.retain(|&(r, c)| heights[r][c] > 0);
}

fn count_pieces(heights: &[Vec<usize>], ice: &[Cell]) -> usize {
    let mut left = heights.to_vec();
    let mut pieces = 0;
    for &start in ice {
        pieces += usize::from(left[start.0][start.1] > 0);
        let mut queue = VecDeque::from([start]);
        while let Some((r, c)) = queue.pop_front() {
            if std::mem::take(&mut left[r][c]) > 0 {
                queue.extend(neighbours((r, c)));
            }
        }
    }
    pieces
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (rows, columns) = (next(), next());
    let mut heights: Vec<Vec<usize>> =
        (0..rows).map(|_| (0..columns).map(|_| next()).collect()).collect();
    let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
    let mut ice: Vec<Cell> = cells.filter(|&(r, c)| heights[r][c] > 0).collect();

    let mut years = 0;
    while !ice.is_empty() && count_pieces(&heights, &ice) != 2 {
        melt(&mut heights, &mut ice);
        years += 1;
    }
    println!("{}", if ice.is_empty() { 0 } else { years });
}
