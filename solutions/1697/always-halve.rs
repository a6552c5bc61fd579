// Works back from K and halves whenever K is even, even where walking is faster.
// Caught by the case `walk-beats-doubling`.

fn fewest_seconds(start: usize, target: usize) -> usize {
    if target <= start.max(1) {
        start.abs_diff(target)
    } else if target & 1 == 0 {
        1 + fewest_seconds(start, target / 2)
    } else {
        1 + fewest_seconds(start, target - 1).min(fewest_seconds(start, target + 1))
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    println!("{}", fewest_seconds(numbers[0], numbers[1]));
}
