// Grows all islands together and stops at the first contact, without finishing that level.
// Caught by the case `first-contact-is-longer`.

use std::collections::VecDeque;

type Cell = (usize, usize);

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_whitespace();
    let size: usize = tokens.next().unwrap().parse().unwrap();
    let land: Vec<Vec<bool>> =
        (0..size).map(|_| tokens.by_ref().take(size).map(|token| token == "1").collect()).collect();

    let mut reached = vec![vec![None; size]; size];
    let mut queue = VecDeque::new();
    for (label, island) in islands(&land).into_iter().enumerate() {
        for (row, column) in island {
            reached[row][column] = Some((label, 0));
            queue.push_back(((row, column), label, 0));
        }
    }
    while let Some((cell, label, length)) = queue.pop_front() {
        for (row, column) in neighbours(cell, size) {
            match reached[row][column] {
                None => {
                    reached[row][column] = Some((label, length + 1));
                    queue.push_back(((row, column), label, length + 1));
                }
                Some((other, rest)) if other != label => {
                    println!("{}", length + rest);
                    return;
                }
                Some(_) => {}
            }
        }
    }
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
                stack.extend(neighbours((row, column), size));
            }
        }
        if !island.is_empty() {
            islands.push(island);
        }
    }
    islands
}

fn neighbours((row, column): Cell, size: usize) -> impl Iterator<Item = Cell> {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(up, column), (row + 1, column), (row, left), (row, column + 1)]
        .into_iter()
        .filter(move |&(row, column)| row < size && column < size)
}
