// Labels ice a day before it melts and joins pools through it, while it is still frozen.
// Caught by the case `ice-not-melted-yet`.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let width = rows[0].len() + 1;
    let bank = "#".repeat(width);
    let mut lake = format!("{bank}{}#{bank}", rows.join("#")).into_bytes();
    let neighbours = |cell: usize| [cell - width, cell - 1, cell + 1, cell + width];

    let swans: Vec<usize> = (0..lake.len()).filter(|&cell| lake[cell] == b'L').collect();

    let mut parent: Vec<usize> = (0..lake.len()).collect();
    let mut thawed: Vec<usize> =
        (0..lake.len()).filter(|&cell| matches!(lake[cell], b'.' | b'L')).collect();
    for day in 0.. {
        for cell in std::mem::take(&mut thawed) {
            for next in neighbours(cell) {
                if lake[next] == b'X' {
                    lake[next] = b'.';
                    thawed.push(next);
                }
                if lake[next] != b'#' {
                    let pool = root(&mut parent, next);
                    parent[pool] = root(&mut parent, cell);
                }
            }
        }
        if root(&mut parent, swans[0]) == root(&mut parent, swans[1]) {
            println!("{day}");
            return;
        }
    }
}

fn root(parent: &mut [usize], mut cell: usize) -> usize {
    while parent[cell] != cell {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    cell
}
