// Stops tracing at a predecessor of 0, although 0 is a position like any other.
// Caught by the case `zero-to-one`.

use std::collections::VecDeque;

/// No fastest route goes past this position.
const LAST: usize = 100_000;

fn fastest_route(start: usize, target: usize) -> Vec<usize> {
    let mut came_from = vec![0; LAST + 1];
    let mut seen = vec![false; LAST + 1];
    seen[start] = true;
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        // Below zero wraps round to a huge number, which fails the range check.
        for next in [here.wrapping_sub(1), here + 1, here * 2] {
            if next <= LAST && !seen[next] {
                came_from[next] = here;
                seen[next] = true;
                queue.push_back(next);
            }
        }
    }

    let mut route = vec![target];
    let mut here = target;
    while came_from[here] != 0 {
        here = came_from[here];
        route.push(here);
    }
    route.reverse();
    route
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    let route = fastest_route(numbers[0], numbers[1]);
    let positions: Vec<String> = route.iter().map(usize::to_string).collect();
    println!("{}\n{}", route.len() - 1, positions.join(" "));
}
