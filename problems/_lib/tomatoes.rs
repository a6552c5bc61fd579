//! Trays of tomatoes, for 7576 and 7569.

use super::storeys::{self, Place};
use super::{args::Args, grid::Grid, rng::Rng};

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;
const EMPTY: i8 = -1;

/// The rows of all trays, from the arguments `SHAPE RIPE ENDING SEED`.
///
/// - SHAPE says which cells hold a tomato: a name for `storeys::stack`.
/// - RIPE says which of those are ripe: `first`, `last`, `first-column`, `checker`,
///   `all-but-ends`, or `one-in-N` at random.
/// - ENDING is `ripens`, which removes every tomato that is cut off, or `sealed`, which then walls
///   in an unripe one in the last cell.
pub fn trays(size: Place, args: &mut Args) -> String {
    let (shape, ripe, ending) = (args.word(), args.word(), args.word());
    let mut rng = Rng::new(args.number());
    let (count, rows, columns) = size;
    let last = (count - 1, rows - 1, columns - 1);

    let mut shape = storeys::stack(&shape, size, &mut rng);
    let is_ripe = |&place: &Place| match ripe.as_str() {
        "first" => place == (0, 0, 0),
        "last" => place == last,
        "first-column" => place.2 == 0,
        "checker" => (place.0 + place.1 + place.2) % 2 == 0,
        "all-but-ends" => place != (0, 0, 0) && place != last,
        _ => {
            let odds = ripe.strip_prefix("one-in-").and_then(|odds| odds.parse().ok());
            rng.below(
                odds.unwrap_or_else(|| panic!("no choice of ripe tomatoes is called `{ripe}`")),
            ) == 0
        }
    };
    let sources: Vec<Place> = storeys::places(size).filter(is_ripe).collect();
    for &(tray, row, column) in &sources {
        shape[tray][(row, column)] = true;
    }

    let mut trays = vec![Grid::filled(rows, columns, EMPTY); count];
    for ((tray, row, column), day) in storeys::reach(&shape, sources) {
        trays[tray][(row, column)] = if day == 0 { RIPE } else { UNRIPE };
    }
    match ending.as_str() {
        "ripens" => {}
        "sealed" => {
            trays[last.0][(last.1, last.2)] = UNRIPE;
            for (tray, row, column) in storeys::neighbours(&shape, last) {
                trays[tray][(row, column)] = EMPTY;
            }
        }
        _ => panic!("no ending is called `{ending}`"),
    }
    trays.iter().map(Grid::spaced).collect()
}
