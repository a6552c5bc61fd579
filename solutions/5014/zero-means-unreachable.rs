// Uses 0 presses to mean that the goal was never reached.
// Caught by the case `already-there`.

use std::collections::VecDeque;

fn fewest_presses([top, start, goal, up, down]: [usize; 5]) -> u32 {
    let mut seen = vec![false; top + 1];
    seen[start] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((floor, presses)) = queue.pop_front() {
        if floor == goal {
            return presses;
        }
        // Anything below the building becomes floor 0, which fails the range check.
        for next in [floor + up, floor.saturating_sub(down)] {
            if (1..=top).contains(&next) && !seen[next] {
                seen[next] = true;
                queue.push_back((next, presses + 1));
            }
        }
    }
    0
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    match fewest_presses(numbers.try_into().unwrap()) {
        0 => println!("use the stairs"),
        presses => println!("{presses}"),
    }
}
