use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|t| t.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let mut cables = vec![Vec::new(); n];
    let mut saved = 0;
    for _ in 0..m {
        let (u, v, cost) = (next() - 1, next() - 1, next() as i64);
        cables[u].push(Reverse((cost, v)));
        cables[v].push(Reverse((cost, u)));
        saved += cost;
    }
    let mut joined = vec![false; n];
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((cost, office))) = heap.pop() {
        if !joined[office] {
            joined[office] = true;
            saved -= cost;
            heap.extend(cables[office].iter().copied());
        }
    }
    println!("{}", if joined.contains(&false) { -1 } else { saved });
}
