//! Wrong: the range keeps the guess at its lower end, so rounding down never reaches N.

use std::io;

fn main() {
    let mut lines = io::stdin().lines().map(Result::unwrap);
    let (mut low, mut high): (u32, u32) = (1, lines.next().unwrap().parse().unwrap());
    loop {
        let guess = (low + high) / 2;
        println!("{guess}");
        match lines.next().unwrap().as_str() {
            "higher" => low = guess,
            "lower" => high = guess,
            _ => return,
        }
    }
}
