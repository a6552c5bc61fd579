const USAGE: &str = "\
`N M SHAPE ROOMS BATCH SEED`: the first ROOMS rooms of a tour can be lit and entered. They are
lit BATCH at a time, each batch from the room just before it on the tour. The tours are:

- `snake`: along each row and back along the next.
- `spiral`, `maze`: a corridor with dark rooms on both sides.
- `two-arms`: two corridors from the first room, which grow by turns.
- `growth`: a random blob, each room beside an earlier one.

The remaining switches must change nothing: they light a room of the tour, or lie off the tour.
The lines are shuffled.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::grid::{Cell, Grid};
use lib::{args::Args, rng::Rng, shapes};

fn main() {
    lib::args::explain_failures(USAGE);
    let mut args = Args::from_env();
    let (size, count): (usize, usize) = (args.number(), args.number());
    let (shape, rooms, batch): (String, usize, usize) = (args.word(), args.number(), args.number());
    let mut rng = Rng::new(args.number());

    let mut tour = tour(&shape, size, &mut rng);
    tour.truncate(rooms);
    let mut switches: Vec<(Cell, Cell)> =
        (1..tour.len()).map(|at| (tour[(at - 1) / batch * batch], tour[at])).collect();
    assert!(switches.len() <= count, "the tour needs more than M switches");

    let mut place = Grid::filled(size, size, None);
    for (at, &room) in tour.iter().enumerate() {
        place[room] = Some(at);
    }
    while switches.len() < count {
        let [room, anywhere] = [(); 2].map(|()| (rng.below(size), rng.below(size)));
        // A switch for an earlier room opens no short cut.
        switches.push((room, place[room].map_or(anywhere, |at| rng.pick(&tour[..=at]))));
    }
    rng.shuffle(&mut switches);

    println!("{size} {count}");
    for ((x, y), (a, b)) in switches {
        println!("{}", lib::spaced([x + 1, y + 1, a + 1, b + 1]));
    }
}

fn tour(shape: &str, size: usize, rng: &mut Rng) -> Vec<Cell> {
    let wind = |line: usize, along: usize| if line & 1 == 0 { along } else { size - 1 - along };
    match shape {
        "snake" => (0..size * size).map(|at| (at / size, wind(at / size, at % size))).collect(),
        "spiral" | "maze" => shapes::named(shape, size, size, rng).components(|set| set).remove(0),
        "two-arms" => {
            // One arm winds above the diagonal, and the other is its mirror image.
            let arm = (0..size).flat_map(|row| {
                let first = if row == 0 { 1 } else { (row | 1) + 2 };
                let columns = (0..size).map(move |along| wind(row, along));
                columns.filter(move |&column| column >= first).map(move |column| (row, column))
            });
            let mut rooms = vec![(0, 0)];
            for (row, column) in arm {
                rooms.extend([(row, column), (column, row)]);
            }
            rooms
        }
        "growth" => {
            let mut unseen = Grid::from_fn(size, size, |cell| cell != (0, 0));
            let (mut rooms, mut edge) = (Vec::new(), vec![(0, 0)]);
            while !edge.is_empty() {
                let room = edge.swap_remove(rng.below(edge.len()));
                rooms.push(room);
                edge.extend(unseen.neighbours(room).filter(|&n| std::mem::take(&mut unseen[n])));
            }
            rooms
        }
        _ => panic!("no tour is called `{shape}`"),
    }
}
