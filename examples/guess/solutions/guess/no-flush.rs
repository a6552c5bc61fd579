//! Wrong: the guess stays in the buffer, so each side waits for the other.

use std::io::{self, BufWriter, Write};

fn main() {
    let mut output = BufWriter::new(io::stdout());
    let mut lines = io::stdin().lines().map(Result::unwrap);
    let (mut low, mut high): (u32, u32) = (1, lines.next().unwrap().parse().unwrap());
    loop {
        let guess = (low + high) / 2;
        writeln!(output, "{guess}").unwrap();
        match lines.next().unwrap().as_str() {
            "higher" => low = guess + 1,
            "lower" => high = guess - 1,
            _ => return,
        }
    }
}
