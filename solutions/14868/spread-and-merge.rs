// Spread all civilisations a year at a time, and keep track of who has merged in a union-find.

const EMPTY: u32 = u32::MAX;
const OUTSIDE: u32 = u32::MAX - 1;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_whitespace();
    let mut number = || tokens.next().unwrap().parse::<usize>().unwrap();
    let (size, origins) = (number(), number());
    // One flat array with a border round the world, so that steps need no range checks.
    let width = size + 2;
    let neighbours = |cell: usize| [cell - width, cell - 1, cell + 1, cell + width];
    let mut owner = vec![OUTSIDE; width * width];
    for row in 1..=size {
        owner[row * width + 1..][..size].fill(EMPTY);
    }
    let mut newest: Vec<usize> = (0..origins).map(|_| number() * width + number()).collect();
    // In reading order, each year sweeps through memory in place of jumping about in it.
    newest.sort_unstable();
    for (origin, &cell) in (0..).zip(&newest) {
        owner[cell] = origin;
    }

    let mut parent: Vec<usize> = (0..origins).collect();
    let mut civilisations = origins;
    for year in 0.. {
        // Merge before spreading: a cell claimed for next year must not join anybody yet.
        for &cell in &newest {
            for next in neighbours(cell) {
                if owner[next] < OUTSIDE && owner[next] != owner[cell] {
                    let ours = root(&mut parent, owner[cell] as usize);
                    let theirs = root(&mut parent, owner[next] as usize);
                    if ours != theirs {
                        parent[ours] = theirs;
                        civilisations -= 1;
                    }
                }
            }
        }
        if civilisations == 1 {
            println!("{year}");
            return;
        }
        for cell in std::mem::take(&mut newest) {
            for next in neighbours(cell) {
                if owner[next] == EMPTY {
                    owner[next] = owner[cell];
                    newest.push(next);
                }
            }
        }
    }
}

/// Halves the path on the way up, which keeps later calls short.
fn root(parent: &mut [usize], mut origin: usize) -> usize {
    while parent[origin] != origin {
        parent[origin] = parent[parent[origin]];
        origin = parent[origin];
    }
    origin
}
