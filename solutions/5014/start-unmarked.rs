// Leaves the start unmarked, so a button that moves 0 floors finds it again and adds a press.
// Caught by the case `up-is-zero`.

use std::collections::VecDeque;

fn fewest_presses([top, start, goal, up, down]: [usize; 5]) -> Option<u32> {
    let mut presses = vec![0; top + 1];
    let mut queue = VecDeque::from([start]);
    while let Some(floor) = queue.pop_front() {
        if floor == goal {
            return Some(presses[floor]);
        }
        for next in [floor + up, floor.saturating_sub(down)] {
            if (1..=top).contains(&next) && presses[next] == 0 {
                presses[next] = presses[floor] + 1;
                queue.push_back(next);
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    match fewest_presses(numbers.try_into().unwrap()) {
        Some(presses) => println!("{presses}"),
        None => println!("use the stairs"),
    }
}
