// Takes land cells that touch at a corner for one island.
// Caught by the case `corners-touch`.

use std::collections::VecDeque;

type Cell = (usize, usize);

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_whitespace();
    let size: usize = tokens.next().unwrap().parse().unwrap();
    let land: Vec<Vec<bool>> =
        (0..size).map(|_| tokens.by_ref().take(size).map(|token| token == "1").collect()).collect();

    let shortest = islands(&land).iter().map(|island| bridge_from(island, &land)).min();
    println!("{}", shortest.unwrap());
}

fn islands(land: &[Vec<bool>]) -> Vec<Vec<Cell>> {
    let size = land.len();
    let mut unseen = land.to_vec();
    let mut islands = Vec::new();
    for start in (0..size * size).map(|at| (at / size, at % size)) {
        let (mut island, mut stack) = (Vec::new(), vec![start]);
        while let Some((row, column)) = stack.pop() {
            if unseen[row][column] {
                unseen[row][column] = false;
                island.push((row, column));
                for r in row.saturating_sub(1)..size.min(row + 2) {
                    stack.extend((column.saturating_sub(1)..size.min(column + 2)).map(|c| (r, c)));
                }
            }
        }
        if !island.is_empty() {
            islands.push(island);
        }
    }
    islands
}

fn bridge_from(island: &[Cell], land: &[Vec<bool>]) -> usize {
    let size = land.len();
    let mut seen = vec![false; size * size];
    let mut queue = VecDeque::new();
    for &(row, column) in island {
        seen[row * size + column] = true;
        queue.push_back(((row, column), 0));
    }
    while let Some((cell, length)) = queue.pop_front() {
        for (row, column) in neighbours(cell, size) {
            if !seen[row * size + column] {
                if land[row][column] {
                    return length;
                }
                seen[row * size + column] = true;
                queue.push_back(((row, column), length + 1));
            }
        }
    }
    usize::MAX
}

fn neighbours((row, column): Cell, size: usize) -> impl Iterator<Item = Cell> {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(up, column), (row + 1, column), (row, left), (row, column + 1)]
        .into_iter()
        .filter(move |&(row, column)| row < size && column < size)
}
