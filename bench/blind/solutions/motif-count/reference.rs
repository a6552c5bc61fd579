use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let words: Vec<&str> = input.split_ascii_whitespace().collect();
    let (text, motif) = (words[0], words[1]);
    let joined = format!("{motif}#{text}").into_bytes();
    let mut border = vec![0; joined.len()];
    for i in 1..joined.len() {
        let mut k = border[i - 1];
        while k > 0 && joined[i] != joined[k] {
            k = border[k - 1];
        }
        border[i] = k + usize::from(joined[i] == joined[k]);
    }
    println!("{}", border.iter().filter(|&&k| k == motif.len()).count());
}
