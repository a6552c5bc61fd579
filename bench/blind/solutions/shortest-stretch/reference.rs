use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<u64> = text.split_ascii_whitespace().map(|t| t.parse().unwrap()).collect();
    let (wanted, trees) = (numbers[1], &numbers[2..]);
    let (mut left, mut sum, mut best) = (0, 0, usize::MAX);
    for (right, fruits) in trees.iter().enumerate() {
        sum += fruits;
        while sum >= wanted {
            best = best.min(right - left + 1);
            sum -= trees[left];
            left += 1;
        }
    }
    println!("{}", if best == usize::MAX { 0 } else { best });
}
