//! Each guess halves the range, and 2^30 is more than 10^9.

use std::io;

fn main() {
    let mut lines = io::stdin().lines().map(Result::unwrap);
    let (mut low, mut high): (u32, u32) = (1, lines.next().unwrap().parse().unwrap());
    loop {
        let guess = (low + high) / 2;
        // `println!` flushes at the line break.
        println!("{guess}");
        match lines.next().unwrap().as_str() {
            "higher" => low = guess + 1,
            "lower" => high = guess - 1,
            _ => return,
        }
    }
}
