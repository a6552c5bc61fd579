// Copies the whole route for every move it tries, which is quadratic in the route's length.
// Caught by the case `longest-route`.

use std::collections::VecDeque;

/// No fastest route goes past this position.
const LAST: usize = 100_000;

fn fastest_route(start: usize, target: usize) -> Vec<String> {
    let mut seen = vec![false; LAST + 1];
    seen[start] = true;
    let mut queue = VecDeque::from([(start, vec![start.to_string()])]);
    while let Some((here, route)) = queue.pop_front() {
        if here == target {
            return route;
        }
        for next in [here.wrapping_sub(1), here + 1, here * 2] {
            if next <= LAST && !seen[next] {
                seen[next] = true;
                let mut longer = route.clone();
                longer.push(next.to_string());
                queue.push_back((next, longer));
            }
        }
    }
    unreachable!("every position can be reached")
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
    let route = fastest_route(numbers[0], numbers[1]);
    println!("{}\n{}", route.len() - 1, route.join(" "));
}
