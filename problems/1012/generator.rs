const USAGE: &str = "\
Fields whose cabbages are listed in random order.

- `shapes SEED TESTS`, then `SHAPE WIDTH HEIGHT` for each test: shapes that `shapes::named` knows.
- `random SEED TESTS LONGEST`: fields of random density, with sides from 1 to `LONGEST`.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, grid::Grid, rng::Rng, shapes};

fn print_test(field: &Grid<bool>, rng: &mut Rng) {
    let mut cabbages: Vec<_> = field.cells().filter(|&cell| field[cell]).collect();
    // A field may not be bare.
    if cabbages.is_empty() {
        cabbages.push(field.last_cell());
    }
    rng.shuffle(&mut cabbages);
    println!("{} {} {}", field.columns, field.rows, cabbages.len());
    for (y, x) in cabbages {
        println!("{x} {y}");
    }
}

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let mode = args.word();
    let mut rng = Rng::new(args.number());
    let tests: usize = args.number();
    println!("{tests}");
    match mode.as_str() {
        "shapes" => {
            for _ in 0..tests {
                let (shape, width, height) = (args.word(), args.number(), args.number());
                print_test(&shapes::named(&shape, height, width, &mut rng), &mut rng);
            }
        }
        "random" => {
            let longest = args.number();
            for _ in 0..tests {
                let (width, height) = (rng.between(1, longest), rng.between(1, longest));
                let density = rng.between(25, 75);
                print_test(&shapes::noise(height, width, density, &mut rng), &mut rng);
            }
        }
        _ => panic!("no mode is called `{mode}`"),
    }
}
