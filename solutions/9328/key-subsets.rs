// Searches over (cell, set of keys), and 26 loose keys make 2^26 sets.
// Caught by the case `hall-of-26-keys`.

use std::collections::{HashSet, VecDeque};

const WALL: u8 = b'*';
/// Stops the search below 2 GB, well past the memory limit.
const MOST_STATES: usize = 25_000_000;

fn letter(symbol: u8) -> usize {
    usize::from(symbol.to_ascii_lowercase() - b'a')
}

fn documents(map: &[&[u8]], keys: &str) -> u32 {
    let (rows, columns) = (map.len(), map[0].len());
    let held =
        keys.bytes().filter(u8::is_ascii_lowercase).fold(0u32, |set, key| set | 1 << letter(key));
    let border: Vec<_> = (0..rows)
        .flat_map(|r| (0..columns).map(move |c| (r, c)))
        .filter(|&(r, c)| r == 0 || c == 0 || r == rows - 1 || c == columns - 1)
        .filter(|&(r, c)| map[r][c] != WALL)
        .collect();

    let mut queue: VecDeque<_> = border.iter().map(|&cell| (cell, held)).collect();
    let mut seen: HashSet<_> = queue.iter().copied().collect();
    let mut found = HashSet::new();
    while let Some(((row, column), mut held)) = queue.pop_front() {
        assert!(seen.len() < MOST_STATES);
        match map[row][column] {
            WALL => continue,
            door @ b'A'..=b'Z' if held & 1 << letter(door) == 0 => continue,
            key @ b'a'..=b'z' => held |= 1 << letter(key),
            b'$' => {
                found.insert((row, column));
            }
            _ => {}
        }
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let targets = if r < rows && c < columns { &[(r, c)][..] } else { &border };
            queue.extend(
                targets.iter().map(|&cell| (cell, held)).filter(|&state| seen.insert(state)),
            );
        }
    }
    found.len() as u32
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap();
    for _ in 0..next().parse().unwrap() {
        let (rows, _columns) = (next().parse().unwrap(), next());
        let map: Vec<&[u8]> = (0..rows).map(|_| next().as_bytes()).collect();
        println!("{}", documents(&map, next()));
    }
}
