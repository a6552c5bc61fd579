use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers = input.split_ascii_whitespace().map(|token| token.parse::<i64>().unwrap());
    println!("{}", numbers.sum::<i64>());
}
