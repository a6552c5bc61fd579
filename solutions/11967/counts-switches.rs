// Counts a light each time a switch for it is used.
// Caught by the case `one-light-many-switches`.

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
    let mut within_reach = lit.clone();
    (lit[1][1], within_reach[1][1]) = (true, true);
    let mut queue = VecDeque::from([(1, 1)]);
    let mut count = 1;
    while let Some((x, y)) = queue.pop_front() {
        for &(a, b) in &switches[x][y] {
            if !lit[a][b] && within_reach[a][b] {
                queue.push_back((a, b));
            }
            lit[a][b] = true;
            count += 1;
        }
        for (a, b) in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)] {
            if !within_reach[a][b] && lit[a][b] {
                queue.push_back((a, b));
            }
            within_reach[a][b] = true;
        }
    }
    println!("{count}");
}
