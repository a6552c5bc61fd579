use std::io::{self, Read};

/// The distance to the hut farthest from `start`, and that hut.
fn farthest(paths: &[Vec<(usize, u64)>], start: usize) -> (u64, usize) {
    let mut best = (0, start);
    let mut stack = vec![(start, 0, 0)];
    while let Some((hut, parent, distance)) = stack.pop() {
        best = best.max((distance, hut));
        for &(next, length) in &paths[hut] {
            if next != parent {
                stack.push((next, hut, distance + length));
            }
        }
    }
    best
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|t| t.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next();
    let mut paths = vec![Vec::new(); n + 1];
    for _ in 1..n {
        let (u, v, length) = (next(), next(), next() as u64);
        paths[u].push((v, length));
        paths[v].push((u, length));
    }
    let (_, end) = farthest(&paths, 1);
    println!("{}", farthest(&paths, end).0);
}
