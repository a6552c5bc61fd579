// Stops once every civilisation has met another, though separate groups may remain.
// Caught by the case `two-clusters`.

const EMPTY: u32 = u32::MAX;
const OUTSIDE: u32 = u32::MAX - 1;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_whitespace();
    let mut number = || tokens.next().unwrap().parse::<usize>().unwrap();
    let (size, origins) = (number(), number());
    let width = size + 2;
    let neighbours = |cell: usize| [cell - width, cell - 1, cell + 1, cell + width];
    let mut owner = vec![OUTSIDE; width * width];
    for row in 1..=size {
        owner[row * width + 1..][..size].fill(EMPTY);
    }
    let mut newest: Vec<usize> = (0..origins).map(|_| number() * width + number()).collect();
    for (origin, &cell) in (0..).zip(&newest) {
        owner[cell] = origin;
    }

    let mut met = vec![origins == 1; origins];
    for year in 0.. {
        for &cell in &newest {
            for next in neighbours(cell) {
                if owner[next] < OUTSIDE && owner[next] != owner[cell] {
                    met[owner[cell] as usize] = true;
                    met[owner[next] as usize] = true;
                }
            }
        }
        if !met.contains(&false) {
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
