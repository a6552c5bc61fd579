const USAGE: &str = "\
Arguments: `SEED GROUPS`, then for each group `COUNT ENDS-SHAPE FLOORS ROWS COLUMNS`.
SHAPE is a name for `storeys::stack`, and a size may be a range such as `4..9`. ENDS is one of:

- `anywhere`: start and exit on any two cells.
- `forward`: the start in the first cell, the exit as far from it as can be reached.
- `backward`: the same with the two swapped.
- `far`: the start on any cell, the exit as far from it as can be reached.
- `sealed`: the start in the first cell, the exit walled in at the last.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{batches, rng::Rng, storeys};

fn building(kind: &str, [floors, rows, columns]: [usize; 3], rng: &mut Rng) -> String {
    let (ends, shape) = kind.split_once('-').expect("a kind is ENDS-SHAPE");
    let mut open = storeys::stack(shape, (floors, rows, columns), rng);
    let mut places: Vec<_> = storeys::places((floors, rows, columns)).collect();
    assert!(places.len() >= 2, "a building needs a cell each for the start and the exit");
    if matches!(ends, "anywhere" | "far") {
        rng.shuffle(&mut places);
    }
    let (mut start, mut exit) = (places[0], places[places.len() - 1]);
    open[start.0][(start.1, start.2)] = true;
    match ends {
        "anywhere" => {}
        "forward" | "backward" | "far" => {
            exit = storeys::reach(&open, [start])[1..].last().map_or(exit, |&(place, _)| place);
        }
        "sealed" => {
            for (floor, row, column) in storeys::neighbours(&open, exit).collect::<Vec<_>>() {
                open[floor][(row, column)] = false;
            }
        }
        _ => panic!("no ends are called `{ends}`"),
    }
    if ends == "backward" {
        (start, exit) = (exit, start);
    }

    let mut plans: Vec<_> = open.iter().map(|floor| floor.paint('.', '#')).collect();
    plans[start.0][(start.1, start.2)] = 'S';
    plans[exit.0][(exit.1, exit.2)] = 'E';
    let blocks: String = plans.iter().map(|floor| floor.packed() + "\n").collect();
    format!("{floors} {rows} {columns}\n{blocks}")
}

fn main() {
    lib::args::explain_failures(USAGE);
    println!("{}0 0 0", batches::tests(building).concat());
}
