const USAGE: &str = "\
`SHAPE HEIGHT WIDTH`, where the shape is one of:

- `lattice`: walls along every other row and column.
- `snake`: walls along every other row, each with a gap at alternate ends.
- `sticks`, followed by `COUNT SEED`: walls one square thick, of random place and length.
- `boxes`, followed by `COUNT LONGEST SEED`: random rectangles with sides up to `LONGEST`.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{args::Args, rng::Rng};

/// The two ends of a random stretch of `0..=side` that is at most `longest` long.
fn stretch(side: usize, longest: usize, rng: &mut Rng) -> (usize, usize) {
    let length = rng.between(1, longest.min(side));
    let start = rng.between(0, side - length);
    (start, start + length)
}

fn rectangle((x1, x2): (usize, usize), (y1, y2): (usize, usize)) -> [usize; 4] {
    [x1, y1, x2, y2]
}

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let (shape, height, width): (_, usize, usize) = (args.word(), args.number(), args.number());
    let odd = |side| (1..side).step_by(2);
    let rectangles: Vec<[usize; 4]> = match shape.as_str() {
        "lattice" => {
            let across = odd(height).map(|y| [0, y, width, y + 1]);
            across.chain(odd(width).map(|x| [x, 0, x + 1, height])).collect()
        }
        "snake" => odd(height)
            .map(|y| if y % 4 == 1 { [0, y, width - 1, y + 1] } else { [1, y, width, y + 1] })
            .collect(),
        "sticks" => {
            let (count, mut rng): (usize, _) = (args.number(), Rng::new(args.number()));
            let stick = |index| {
                let (wide, tall) = if index % 2 == 0 { (width, 1) } else { (1, height) };
                rectangle(stretch(width, wide, &mut rng), stretch(height, tall, &mut rng))
            };
            (0..count).map(stick).collect()
        }
        "boxes" => {
            let (count, longest): (usize, _) = (args.number(), args.number());
            let mut rng = Rng::new(args.number());
            let mut span = |side| stretch(side, longest, &mut rng);
            (0..count).map(|_| rectangle(span(width), span(height))).collect()
        }
        _ => panic!("no shape is called `{shape}`"),
    };
    println!("{height} {width} {}", rectangles.len());
    for corners in rectangles {
        println!("{}", lib::spaced(corners));
    }
}
