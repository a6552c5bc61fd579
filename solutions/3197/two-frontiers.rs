// Two searches that never start over: the thaw goes on from the cells that melted last, and the
// swan goes on from the ice that stopped it.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    // One flat array with a bank of `#` round the lake, so that steps need no range checks.
    let width = rows[0].len() + 1;
    let bank = "#".repeat(width);
    let mut lake = format!("{bank}{}#{bank}", rows.join("#")).into_bytes();
    let neighbours = |cell: usize| [cell - width, cell - 1, cell + 1, cell + width];

    let swans: Vec<usize> = (0..lake.len()).filter(|&cell| lake[cell] == b'L').collect();
    let mut thawed: Vec<usize> =
        (0..lake.len()).filter(|&cell| matches!(lake[cell], b'.' | b'L')).collect();
    let mut seen = vec![false; lake.len()];
    seen[swans[0]] = true;
    let mut to_swim = vec![swans[0]];

    for day in 0.. {
        let mut blocked = Vec::new();
        while let Some(cell) = to_swim.pop() {
            if cell == swans[1] {
                println!("{day}");
                return;
            }
            for next in neighbours(cell) {
                if !seen[next] && lake[next] != b'#' {
                    seen[next] = true;
                    if lake[next] == b'X' {
                        blocked.push(next);
                    } else {
                        to_swim.push(next);
                    }
                }
            }
        }
        // This ice touches the swan's water, so it is water by tomorrow.
        to_swim = blocked;

        for cell in std::mem::take(&mut thawed) {
            for next in neighbours(cell) {
                if lake[next] == b'X' {
                    lake[next] = b'.';
                    thawed.push(next);
                }
            }
        }
    }
}
