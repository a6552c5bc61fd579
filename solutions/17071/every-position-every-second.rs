// Keeps a state per position and time, so it rebuilds the whole reachable set every second.
// Caught by the case `wide-and-long`.

use std::collections::HashSet;

const LAST: usize = 500_000;

fn meeting_time(start: usize, mut target: usize) -> Option<usize> {
    let mut positions = HashSet::from([start]);
    let mut time = 0;
    while target <= LAST {
        if positions.contains(&target) {
            return Some(time);
        }
        time += 1;
        target += time;
        let moves = positions.iter().flat_map(|&here| [here.wrapping_sub(1), here + 1, here * 2]);
        positions = moves.filter(|&next| next <= LAST).collect();
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    match meeting_time(numbers[0], numbers[1]) {
        Some(time) => println!("{time}"),
        None => println!("-1"),
    }
}
