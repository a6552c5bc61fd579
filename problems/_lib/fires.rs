//! Burning mazes, for 4179 and 5427.

use super::grid::{Cell, Grid};
use super::rng::Rng;
use super::storeys;

pub const RUNNER: char = 'J';
pub const FIRE: char = 'F';
const OPEN: char = '.';
const WALL: char = '#';

/// The maze that a recipe names. All but `field` and `scatter` need a size of 3 by 3 or more.
///
/// - `field`: no walls and no fire, with the runner in the middle.
/// - `scatter`: walls and a few fires at random, on the border too.
/// - `alone-SHAPE`: SHAPE inside an outer wall, the runner at its start and one exit at its far end.
/// - `chase-SHAPE`: the same, with a fire one step behind the runner.
/// - `sealed-SHAPE`: the same, with neither fire nor exit.
/// - `won-SHAPE`: up to four exits. Fires are placed to tie with the runner at the nearer ones and
///   to come one step late at the farthest, as far as the shape has cells for them.
/// - `lost-SHAPE`: the same, with a tie at the farthest exit too.
/// - `fire-column`: a room whose first column burns, and one exit on the opposite side.
/// - `inferno`: fire everywhere but in a walled passage along the bottom. The last fire of all
///   takes the nearer exit of the passage. It needs four columns.
/// - `inferno-below`: the same turned half round, so that the first fire of all is that one.
pub fn named(name: &str, rows: usize, columns: usize, rng: &mut Rng) -> Grid<char> {
    match name.split_once('-').unwrap_or((name, "")) {
        ("field", "") => {
            let mut maze = Grid::filled(rows, columns, OPEN);
            maze[(rows / 2, columns / 2)] = RUNNER;
            maze
        }
        ("scatter", "") => scatter(rows, columns, rng),
        (story @ ("alone" | "chase" | "sealed"), shape) => {
            corridor(story, walled(shape, rows, columns, rng))
        }
        ("won", shape) => race(walled(shape, rows, columns, rng), 1, rng),
        ("lost", shape) => race(walled(shape, rows, columns, rng), 0, rng),
        ("fire", "column") => fire_column(walled("full", rows, columns, rng)),
        ("inferno", "") => inferno(rows, columns),
        ("inferno", "below") => {
            let maze = inferno(rows, columns);
            Grid::from_fn(rows, columns, |(r, c)| maze[(rows - 1 - r, columns - 1 - c)])
        }
        _ => panic!("no maze is called `{name}`"),
    }
}

fn walled(shape: &str, rows: usize, columns: usize, rng: &mut Rng) -> Grid<char> {
    let inner = storeys::plan(shape, rows - 2, columns - 2, rng).paint(OPEN, WALL);
    let mut maze = Grid::filled(rows, columns, WALL);
    for (row, column) in inner.cells() {
        maze[(row + 1, column + 1)] = inner[(row, column)];
    }
    maze
}

/// The cells that can be reached from `start`, nearest first, with their distances.
fn reach(maze: &Grid<char>, (row, column): Cell) -> Vec<(Cell, usize)> {
    let found = storeys::reach(&[maze.map(|cell| cell != WALL)], [(0, row, column)]);
    found.into_iter().map(|((_, row, column), steps)| ((row, column), steps)).collect()
}

/// The border cells beside the given cells, each with its distance.
fn doorways(maze: &Grid<char>, cells: &[(Cell, usize)]) -> Vec<(Cell, usize)> {
    let beside =
        |&(cell, steps): &(Cell, usize)| maze.neighbours(cell).map(move |next| (next, steps + 1));
    cells.iter().flat_map(beside).filter(|&(cell, _)| maze.on_border(cell)).collect()
}

fn scatter(rows: usize, columns: usize, rng: &mut Rng) -> Grid<char> {
    let mut maze = Grid::filled(rows, columns, OPEN);
    for cell in maze.cells() {
        if rng.percent(if maze.on_border(cell) { 60 } else { 20 }) {
            maze[cell] = WALL;
        }
    }
    for _ in 0..rng.below(4) {
        maze[(rng.below(rows), rng.below(columns))] = FIRE;
    }
    maze[(rng.between(rows / 4, rows * 3 / 4), rng.between(columns / 4, columns * 3 / 4))] = RUNNER;
    maze
}

fn corridor(story: &str, mut maze: Grid<char>) -> Grid<char> {
    let cells = reach(&maze, (1, 1));
    if story != "sealed" {
        let (exit, _) = doorways(&maze, &cells).pop().expect("the shape touches the outer wall");
        maze[exit] = OPEN;
    }
    if story == "chase" {
        (maze[cells[0].0], maze[cells[1].0]) = (FIRE, RUNNER);
    } else {
        maze[cells[0].0] = RUNNER;
    }
    maze
}

/// `lead` is how many steps the runner has to spare at the farthest exit.
fn race(mut maze: Grid<char>, lead: usize, rng: &mut Rng) -> Grid<char> {
    let largest = maze.components(|cell| cell == OPEN).into_iter().max_by_key(Vec::len);
    let start = largest.map_or((1, 1), |cells| rng.pick(&cells));
    maze[start] = RUNNER;
    let mut exits = doorways(&maze, &reach(&maze, start));
    rng.shuffle(&mut exits);
    exits.truncate(rng.between(1, 4));
    exits.sort_by_key(|&(_, steps)| steps);
    let Some(&(farthest, needed)) = exits.last() else { return maze };
    for &(exit, _) in &exits {
        maze[exit] = OPEN;
    }

    let mut harmless = maze.map(|_| false);
    for (cell, steps) in reach(&maze, farthest) {
        harmless[cell] = cell != start && steps >= needed + lead;
    }
    for (exit, steps) in exits {
        let wanted = if exit == farthest { steps + lead } else { steps };
        let mut spots = reach(&maze, exit);
        spots.retain(|&(cell, steps)| steps == wanted && harmless[cell]);
        if !spots.is_empty() {
            maze[rng.pick(&spots).0] = FIRE;
        }
    }
    maze
}

fn fire_column(mut maze: Grid<char>) -> Grid<char> {
    let (bottom, right) = maze.last_cell();
    for row in 1..bottom {
        maze[(row, 1)] = FIRE;
    }
    (maze[(bottom / 2, 2)], maze[(bottom / 2, right)]) = (RUNNER, OPEN);
    maze
}

fn inferno(rows: usize, columns: usize) -> Grid<char> {
    let mut maze = Grid::from_fn(rows, columns, |(row, _)| match rows - row {
        1 | 3 => WALL,
        2 => OPEN,
        _ => FIRE,
    });
    (maze[(rows - 2, columns - 4)], maze[(rows - 1, columns - 1)]) = (RUNNER, FIRE);
    maze
}
