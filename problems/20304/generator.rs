const USAGE: &str = "\
Arguments: `SHAPE N M SEED`, then what the shape needs. The M values come in random order.

- `random`: drawn independently, so some repeat.
- `around CENTRE`: the values that differ from CENTRE in the fewest bits.
- `avoiding CENTRE RADIUS`: distinct values that differ from CENTRE in at least RADIUS bits.
- `repeated VALUE LAST`: M - 1 copies of VALUE, and LAST at the very end.
- `covering`: values whose low 15 bits form a Hamming code word, topped up at random. Every
  number is one flip from such a value, and from no other.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, rng::Rng};

fn distance(one: usize, other: usize) -> u32 {
    (one ^ other).count_ones()
}

fn is_code_word(value: usize) -> bool {
    (1..=15).filter(|place| value >> (place - 1) & 1 == 1).fold(0, |sum, place| sum ^ place) == 0
}

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let (shape, largest, count): (_, usize, usize) = (args.word(), args.number(), args.number());
    let mut rng = Rng::new(args.number());
    let mut tried: Vec<usize> = (0..=largest).collect();
    rng.shuffle(&mut tried);
    match shape.as_str() {
        "random" => tried = (0..count).map(|_| rng.between(0, largest)).collect(),
        "around" => {
            let centre = args.number();
            tried.sort_by_key(|&value| distance(value, centre));
            tried.truncate(count);
            rng.shuffle(&mut tried);
        }
        "avoiding" => {
            let (centre, radius) = (args.number(), args.number());
            tried.retain(|&value| distance(value, centre) >= radius);
            tried.truncate(count);
        }
        "repeated" => {
            tried = vec![args.number(); count - 1];
            tried.push(args.number());
        }
        "covering" => {
            tried.sort_by_key(|&value| !is_code_word(value));
            tried.truncate(count);
            rng.shuffle(&mut tried);
        }
        _ => panic!("no shape is called `{shape}`"),
    }
    assert_eq!(tried.len(), count, "the shape has too few values");
    println!("{largest}\n{count}\n{}", lib::spaced(tried));
}
