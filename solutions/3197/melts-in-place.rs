// Melts ice during the scan, so water made a moment ago melts more on the same day.
// Caught by the case `one-layer-a-day`.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let width = rows[0].len() + 1;
    let bank = "#".repeat(width);
    let mut lake = format!("{bank}{}#{bank}", rows.join("#")).into_bytes();
    let neighbours = |cell: usize| [cell - width, cell - 1, cell + 1, cell + width];

    let swans: Vec<usize> = (0..lake.len()).filter(|&cell| lake[cell] == b'L').collect();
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
        to_swim = blocked;

        for cell in 0..lake.len() {
            if lake[cell] == b'X'
                && neighbours(cell).iter().any(|&next| matches!(lake[next], b'.' | b'L'))
            {
                lake[cell] = b'.';
            }
        }
    }
}
