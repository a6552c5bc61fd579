const USAGE: &str = "\
Arguments: `SEED GROUPS`, then for each group `COUNT KIND ROWS COLUMNS`.
A size may be a range such as `4..9`. KIND is one of:

- `scatter`: everything at random, on the border too, with a few letters of the alphabet.
- `chain`: a maze with one way in and 26 doors, each with its key somewhere on the near side.
- `broken-chain`: the same with one key missing.
- `shuttle`: two corridors of doors, each holding the keys to the other (5 by 28 or more).
- `documents`: a document on every cell.
- `snake`: one corridor full of documents, entered at one end.
- `key-hall`: all 26 keys in a hall, and a document behind each door (54 columns or more).
- `door-rows`: rows of doors of one letter, each with its own document, and the key far away.";

#[path = "../_lib/mod.rs"]
mod lib;

use lib::{batches, grid::Grid, rng::Rng, shapes};

const WALL: char = '*';
const EMPTY: char = '.';
const DOCUMENT: char = '$';

fn shuffled_keys(rng: &mut Rng) -> Vec<char> {
    let mut keys: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut keys);
    keys
}

/// The rooms inside an outer wall whose one gap is beside their first cell.
fn walled(rooms: &Grid<char>) -> Grid<char> {
    let mut map = Grid::filled(rooms.rows + 2, rooms.columns + 2, WALL);
    for (row, column) in rooms.cells() {
        map[(row + 1, column + 1)] = rooms[(row, column)];
    }
    map[(1, 0)] = EMPTY;
    map
}

/// The map and the keys held at the start.
fn scatter(rows: usize, columns: usize, rng: &mut Rng) -> (Grid<char>, String) {
    let letters = &shuffled_keys(rng)[..rng.between(2, ((rows + columns) / 3).clamp(3, 26))];
    let (outer_walls, walls, doors) =
        (rng.between(50, 92), rng.between(10, 30), rng.between(20, 50));
    let mut map = Grid::filled(rows, columns, EMPTY);
    for cell in map.cells() {
        if rng.percent(if map.on_border(cell) { outer_walls } else { walls }) {
            map[cell] = WALL;
        } else if rng.percent(doors) {
            map[cell] = rng.pick(letters).to_ascii_uppercase();
        } else if rng.percent(50) {
            map[cell] = DOCUMENT;
        }
    }
    for &key in letters {
        for _ in 0..rng.below(3) {
            map[(rng.below(rows), rng.below(columns))] = key;
        }
    }
    (map, (0..rng.below(3)).map(|_| rng.pick(letters)).collect())
}

fn chain(rows: usize, columns: usize, broken: bool, rng: &mut Rng) -> Grid<char> {
    let mut rooms = shapes::maze(rows - 2, columns - 2, rng).paint(EMPTY, WALL);
    let cells = rooms.components(|cell| cell != WALL).remove(0);
    let stretch = cells.len() / 27;
    assert!(stretch >= 3, "the maze is too small for 26 doors");
    let missing = broken.then(|| rng.between(8, 25));
    // The cells are in order of distance, so a key placed earlier is never behind its own door.
    for (index, key) in shuffled_keys(rng).into_iter().enumerate() {
        let door = (index + 1) * stretch;
        rooms[cells[door]] = key.to_ascii_uppercase();
        if missing != Some(index) {
            rooms[cells[door - rng.between(1, stretch - 1)]] = key;
        }
    }
    for cell in cells {
        if rooms[cell] == EMPTY && rng.percent(30) {
            rooms[cell] = DOCUMENT;
        }
    }
    walled(&rooms)
}

fn shuttle(rows: usize, columns: usize, rng: &mut Rng) -> Grid<char> {
    let mut map = Grid::filled(rows, columns, WALL);
    let keys = shuffled_keys(rng);
    for (index, key) in keys.iter().enumerate() {
        let (row, column) = if index % 2 == 0 { (1, index) } else { (3, columns - index) };
        let behind = if index % 2 == 0 { column + 1 } else { column - 1 };
        map[(row, column)] = key.to_ascii_uppercase();
        map[(row, behind)] = keys.get(index + 1).copied().unwrap_or(DOCUMENT);
    }
    let corner = map.last_cell();
    map[corner] = keys[0];
    map
}

fn key_hall(rows: usize, columns: usize, rng: &mut Rng) -> Grid<char> {
    let mut rooms =
        Grid::from_fn(rows - 2, columns - 2, |(row, _)| if row + 4 < rows { EMPTY } else { WALL });
    for (index, key) in shuffled_keys(rng).into_iter().enumerate() {
        rooms[(rng.below(rows - 4), index * 2)] = key;
        rooms[(rows - 4, index * 2)] = key.to_ascii_uppercase();
        rooms[(rows - 3, index * 2)] = DOCUMENT;
    }
    walled(&rooms)
}

fn door_rows(rows: usize, columns: usize, rng: &mut Rng) -> Grid<char> {
    let key = shuffled_keys(rng)[0];
    let mut rooms =
        Grid::from_fn(rows - 2, columns - 2, |(row, column)| match (row % 5, column % 2) {
            _ if column == 0 => EMPTY,
            _ if column == 1 && row % 5 != 0 => WALL,
            (0, _) => EMPTY,
            (1 | 4, _) => key.to_ascii_uppercase(),
            (2, 0) | (3, 1) => DOCUMENT,
            _ => WALL,
        });
    rooms[((rows - 3) / 5 * 5, columns - 3)] = key;
    walled(&rooms)
}

fn building(kind: &str, [rows, columns]: [usize; 2], rng: &mut Rng) -> String {
    let mut held = String::new();
    let map = match kind {
        "scatter" => {
            let (map, keys) = scatter(rows, columns, rng);
            held = keys;
            map
        }
        "chain" => chain(rows, columns, false, rng),
        "broken-chain" => chain(rows, columns, true, rng),
        "shuttle" => shuttle(rows, columns, rng),
        "documents" => Grid::filled(rows, columns, DOCUMENT),
        "snake" => walled(&shapes::snake(rows - 2, columns - 2).paint(DOCUMENT, WALL)),
        "key-hall" => key_hall(rows, columns, rng),
        "door-rows" => door_rows(rows, columns, rng),
        _ => panic!("no building is called `{kind}`"),
    };
    format!("{rows} {columns}\n{}{}\n", map.packed(), if held.is_empty() { "0" } else { &held })
}

fn main() {
    lib::args::explain_failures(USAGE);
    let tests = batches::tests(building);
    print!("{}\n{}", tests.len(), tests.concat());
}
