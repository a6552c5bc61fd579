// Enters a room as soon as it is lit, whether or not a lit path leads there.
// Caught by the case `lit-but-out-of-reach`.

use std::collections::VecDeque;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let size = numbers[0] + 2;
    let mut switches = vec![vec![Vec::new(); size]; size];
    for line in numbers[2..].chunks(4) {
        switches[line[0]][line[1]].push((line[2], line[3]));
    }

    let mut lit = vec![vec![false; size]; size];
    lit[1][1] = true;
    let mut queue = VecDeque::from([(1, 1)]);
    while let Some((x, y)) = queue.pop_front() {
        for &(a, b) in &switches[x][y] {
            if !lit[a][b] {
                queue.push_back((a, b));
            }
            lit[a][b] = true;
        }
    }
    println!("{}", lit.iter().flatten().filter(|&&on| on).count());
}
