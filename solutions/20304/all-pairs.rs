// Compares every candidate with every tried password, up to 10^11 pairs.
// Caught by the case `full-random`.

fn greatest_safety(largest: usize, tried: &[usize]) -> u32 {
    let safety =
        |candidate: usize| tried.iter().map(|other| (candidate ^ other).count_ones()).min();
    (0..=largest).filter_map(safety).max().unwrap()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    println!("{}", greatest_safety(numbers[0], &numbers[2..]));
}
