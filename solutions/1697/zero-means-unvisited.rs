// Lets a time of 0 also mean unvisited, so the start is found again and given a later time.
// Caught by the case `already-there`.

use std::collections::VecDeque;

/// No fastest route goes past this position.
const LAST: usize = 100_000;

fn fewest_seconds(start: usize, target: usize) -> u32 {
    let mut seconds = vec![0; LAST + 1];
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        for next in [here.wrapping_sub(1), here + 1, here * 2] {
            if next <= LAST && seconds[next] == 0 {
                seconds[next] = seconds[here] + 1;
                queue.push_back(next);
            }
        }
    }
    seconds[target]
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    println!("{}", fewest_seconds(numbers[0], numbers[1]));
}
