// Charges a second for doubling, as the first Hide and Seek does.
// Caught by the case `doublings-only`.

use std::collections::VecDeque;

/// No fastest route goes past this position.
const LAST: usize = 100_000;

fn fewest_seconds(start: usize, target: usize) -> u32 {
    let mut seconds = vec![u32::MAX; LAST + 1];
    seconds[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        // Below zero wraps round to a huge number, which fails the range check.
        for (next, cost) in [(here * 2, 1), (here.wrapping_sub(1), 1), (here + 1, 1)] {
            if next <= LAST && seconds[here] + cost < seconds[next] {
                seconds[next] = seconds[here] + cost;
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
