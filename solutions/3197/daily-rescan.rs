// Every day, searches from the swan afresh and scans the whole lake for ice to melt.
// Caught by the case `wide-lake-thick-ice`.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let width = rows[0].len() + 1;
    let bank = "#".repeat(width);
    let mut lake = format!("{bank}{}#{bank}", rows.join("#")).into_bytes();
    let neighbours = |cell: usize| [cell - width, cell - 1, cell + 1, cell + width];

    let swans: Vec<usize> = (0..lake.len()).filter(|&cell| lake[cell] == b'L').collect();

    for day in 0.. {
        let mut seen = vec![false; lake.len()];
        seen[swans[0]] = true;
        let mut to_swim = vec![swans[0]];
        while let Some(cell) = to_swim.pop() {
            if cell == swans[1] {
                println!("{day}");
                return;
            }
            for next in neighbours(cell) {
                if !seen[next] && matches!(lake[next], b'.' | b'L') {
                    seen[next] = true;
                    to_swim.push(next);
                }
            }
        }

        let melting: Vec<usize> = (0..lake.len())
            .filter(|&cell| lake[cell] == b'X')
            .filter(|&cell| neighbours(cell).iter().any(|&next| matches!(lake[next], b'.' | b'L')))
            .collect();
        for cell in melting {
            lake[cell] = b'.';
        }
    }
}
