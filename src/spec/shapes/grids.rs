//! Two-tone pictures of floor and wall, from which grids and sets of points are made.

use super::corridors;
use crate::spec::shapes::Rng;
use crate::spec::value::{volume, Dims};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pattern {
    Floor,
    Wall,
    /// Walls at this percentage of the cells.
    Noise(usize),
    /// A handful of walls, however large the picture.
    Dots,
    Snake,
    /// A snake along the diagonals. It fills two cells in three, not one in two, so it is longer.
    Stairs,
    /// A snake between thick walls, blocked at one cell: even a way through walls must double back.
    Tunnel,
    Spiral,
    Maze,
    /// Walls right across, some with a gap.
    Split,
    Blobs,
    Boxes,
    Rings,
    Checker,
    Stripes,
    /// Lone walls at even distances, and one out of step.
    Lattice,
}

impl Pattern {
    /// Its name in recipes, and a phrase that describes it.
    pub fn words(self) -> (String, String) {
        let (name, description) = match self {
            Self::Noise(share) => {
                return (format!("noise-{share}"), format!("walls in {share}% of the cells"));
            }
            Self::Floor => ("empty", "all floor"),
            Self::Wall => ("full", "all wall"),
            Self::Dots => ("dots", "a handful of walls"),
            Self::Snake => ("snake", "one corridor that winds to and fro"),
            Self::Stairs => ("stairs", "one corridor that winds along the diagonals"),
            Self::Tunnel => ("tunnel", "a winding corridor that is blocked at one cell"),
            Self::Spiral => ("spiral", "one corridor that spirals inwards"),
            Self::Maze => ("maze", "a maze"),
            Self::Split => ("split", "walls right across, some with a gap"),
            Self::Blobs => ("blobs", "a few lumps of wall"),
            Self::Boxes => ("boxes", "a few rectangles of wall"),
            Self::Rings => ("rings", "rings of wall"),
            Self::Checker => ("checker", "floor and wall as on a checkerboard"),
            Self::Stripes => ("stripes", "stripes of floor and wall"),
            Self::Lattice => ("lattice", "lone walls at even distances"),
        };
        (name.into(), description.into())
    }

    /// The floor is a single way with no branch.
    pub fn is_corridor(self) -> bool {
        matches!(self, Self::Snake | Self::Stairs | Self::Tunnel | Self::Spiral)
    }
}

/// The order in which large trials take them: those that make answers huge come first.
#[rustfmt::skip]
pub const LARGE: [Pattern; 14] = {
    use Pattern::*;
    [
        Stairs, Floor, Wall, Snake, Noise(25), Split, Checker, Lattice, Spiral, Blobs, Maze, Dots,
        Boxes, Rings,
    ]
};

#[rustfmt::skip]
pub const SMALL: [Pattern; 33] = {
    use Pattern::*;
    [
        Noise(10), Noise(15), Noise(20), Noise(25), Noise(30), Noise(35), Noise(40), Noise(50),
        Noise(50), Noise(60), Noise(70), Noise(85), Dots, Dots, Dots, Dots, Dots, Floor, Wall,
        Snake, Spiral, Maze, Maze, Split, Split, Blobs, Blobs, Boxes, Rings, Checker, Stripes,
        Tunnel, Tunnel,
    ]
};

pub struct Picture {
    pub shape: Dims,
    pub walls: Vec<bool>,
    /// A cell far from the first: where the corridor ends, if there is one.
    pub far: usize,
}

impl Picture {
    /// `shape` must not be empty.
    pub fn paint(pattern: Pattern, shape: Dims, rng: &mut Rng) -> Picture {
        let [layers, rows, columns] = shape;
        let area = rows * columns;
        let mut picture = Picture::plane(pattern, rows, columns, rng);
        let (first, end) = (picture.walls.clone(), picture.far);
        let divider = if pattern == Pattern::Split && layers > 1 { rng.below(layers) } else { 0 };
        let corridor = pattern.is_corridor() || pattern == Pattern::Maze;
        for layer in 1..layers {
            match pattern {
                // One corridor through all layers: each odd layer is a wall with one hole.
                _ if corridor && layer % 2 == 1 => {
                    let hole = if layer % 4 == 1 { end } else { 0 };
                    picture.walls.extend((0..area).map(|at| at != hole));
                }
                Pattern::Checker => {
                    picture.walls.extend(first.iter().map(|w| w ^ (layer % 2 == 1)))
                }
                Pattern::Split if layer == divider => picture.walls.extend(vec![true; area]),
                Pattern::Noise(_) | Pattern::Dots | Pattern::Blobs | Pattern::Boxes => {
                    picture.walls.extend(Picture::plane(pattern, rows, columns, rng).walls);
                }
                _ => picture.walls.extend(&first),
            }
        }
        let back_at_start = corridor && (layers - 1) % 4 >= 2;
        picture.far = volume(shape) - area + if back_at_start { 0 } else { end };
        Picture { shape, ..picture }
    }

    fn plane(pattern: Pattern, rows: usize, columns: usize, rng: &mut Rng) -> Picture {
        let area = rows * columns;
        let solid = matches!(pattern, Pattern::Wall | Pattern::Maze);
        let mut picture =
            Picture { shape: [1, rows, columns], walls: vec![solid; area], far: area - 1 };
        match pattern {
            Pattern::Floor | Pattern::Wall => {}
            Pattern::Noise(share) => picture.walls.fill_with(|| rng.percent(share)),
            Pattern::Dots => {
                (0..2 + rng.below(5)).for_each(|_| picture.walls[rng.below(area)] = true)
            }
            Pattern::Snake => picture.snake(2, rng),
            Pattern::Tunnel => {
                picture.snake(3, rng);
                let open: Vec<usize> = (0..area).filter(|&at| !picture.walls[at]).collect();
                picture.walls[rng.pick(&open)] = true;
            }
            Pattern::Stairs => picture.stairs(),
            Pattern::Spiral => picture.spiral(),
            Pattern::Maze => picture.maze(rng),
            Pattern::Split => (0..rng.pick(&[1, 1, 2, 3, 11])).for_each(|_| picture.split(rng)),
            Pattern::Blobs => (0..rng.pick(&[1, 1, 2, 3, 6])).for_each(|_| picture.blob(rng)),
            Pattern::Boxes => {
                for _ in 0..2 + rng.below(4) {
                    let (top, left) = (rng.below(rows), rng.below(columns));
                    let (down, across) =
                        (top..=top + rng.below(rows), left..=left + rng.below(columns));
                    picture.draw(|row, column| down.contains(&row) && across.contains(&column));
                }
            }
            Pattern::Rings => {
                let (period, phase) = (2 + rng.magnitude(rows as u64 / 2) as usize, rng.below(2));
                let depth = |r: usize, c: usize| r.min(c).min(rows - 1 - r).min(columns - 1 - c);
                picture.draw(|row, column| depth(row, column) % period == phase);
            }
            Pattern::Checker => picture.draw(|row, column| (row + column) % 2 == 0),
            Pattern::Stripes => {
                let (down, across) = rng.pick(&[(1, 0), (0, 1)]);
                picture.draw(|row, column| (row * down + column * across) % 2 == 0);
            }
            Pattern::Lattice => {
                let period = 4 + rng.below(3);
                picture.draw(|row, column| row % period == 0 && column % period == 0);
                picture.walls[area - 1 - rng.below(area / 2)] = true;
            }
        }
        picture
    }

    /// Adds walls to a single plane.
    fn draw(&mut self, is_wall: impl Fn(usize, usize) -> bool) {
        for (row, cells) in self.walls.chunks_mut(self.shape[2]).enumerate() {
            for (column, wall) in cells.iter_mut().enumerate() {
                *wall |= is_wall(row, column);
            }
        }
    }

    /// One lane in every `period` is open.
    fn snake(&mut self, period: usize, rng: &mut Rng) {
        let [_, rows, columns] = self.shape;
        let across = rng.percent(50);
        let (lanes, length) = if across { (rows, columns) } else { (columns, rows) };
        self.draw(|row, column| {
            let (lane, step) = if across { (row, column) } else { (column, row) };
            !corridors::on_snake(lane, step, length, period)
        });
        let (lane, step) = (lanes - 1, corridors::snake_turn(lanes - 1, length, period));
        self.far = if across { lane * columns + step } else { step * columns + lane };
    }

    fn stairs(&mut self) {
        let [_, rows, columns] = self.shape;
        self.draw(|row, column| {
            let diagonal = row + column;
            let is_gap = match diagonal / 3 % 2 {
                0 => row == 0 || column == columns - 1,
                _ => column == 0 || row == rows - 1,
            };
            diagonal % 3 == 2 && !is_gap
        });
    }

    /// The cell one step away: right, down, left, up, then the next and the previous layer.
    fn step(&self, at: usize, direction: usize) -> Option<usize> {
        let [_, rows, columns] = self.shape;
        match direction {
            0 => (at % columns + 1 < columns).then(|| at + 1),
            1 => (at / columns % rows + 1 < rows).then(|| at + columns),
            2 => (!at.is_multiple_of(columns)).then(|| at - 1),
            3 => (!(at / columns).is_multiple_of(rows)).then(|| at - columns),
            4 => Some(at + rows * columns).filter(|&next| next < self.walls.len()),
            _ => at.checked_sub(rows * columns),
        }
    }

    fn spiral(&mut self) {
        let (open, end) = corridors::spiral(self.shape[1], self.shape[2]);
        (self.walls, self.far) = (open.into_iter().map(|open| !open).collect(), end);
    }

    fn maze(&mut self, rng: &mut Rng) {
        let (mut path, mut deepest) = (vec![0], 0);
        self.walls[0] = false;
        while let Some(&at) = path.last() {
            if path.len() > deepest {
                (deepest, self.far) = (path.len(), at);
            }
            let (first, turn) = (rng.below(4), rng.pick(&[1, 3]));
            let next = (0..4).map(|n| (first + n * turn) % 4).find_map(|direction| {
                let door = self.step(at, direction)?;
                self.step(door, direction).filter(|&room| self.walls[room]).map(|room| (door, room))
            });
            if let Some((door, room)) = next {
                (self.walls[door], self.walls[room]) = (false, false);
                path.push(room);
            } else {
                path.pop();
            }
        }
    }

    fn split(&mut self, rng: &mut Rng) {
        let [_, rows, columns] = self.shape;
        let (down, across) = rng.pick(&[(1, 0), (1, 0), (0, 1), (0, 1), (1, 1)]);
        let extent = (rows - 1) * down + (columns - 1) * across;
        let start = 1 + rng.below(extent.saturating_sub(1));
        let thickness = if rng.percent(70) { 1 } else { 1 + rng.below(extent) };
        let length = if across == 0 { columns } else { rows };
        let anywhere = rng.below(length);
        let gap = rng.pick(&[None, None, None, Some(0), Some(length - 1), Some(anywhere)]);
        self.draw(|row, column| {
            (start..start + thickness).contains(&(row * down + column * across))
                && gap != Some(if across == 0 { column } else { row })
        });
    }

    fn blob(&mut self, rng: &mut Rng) {
        let most = self.walls.len() / rng.pick(&[1, 2, 4, 12]);
        let mut left = 1 + rng.below(most);
        let mut edge = vec![rng.below(self.walls.len())];
        // Growing from the newest cells makes arms; from any cell, a round lump.
        let newest = rng.pick(&[4, usize::MAX]);
        while left > 0 && !edge.is_empty() {
            let at = edge.swap_remove(edge.len() - 1 - rng.below(edge.len().min(newest)));
            if !std::mem::replace(&mut self.walls[at], true) {
                left -= 1;
                edge.extend(
                    (0..4).filter_map(|side| self.step(at, side)).filter(|&n| !self.walls[n]),
                );
            }
        }
    }

    /// Opens a wandering way from the first cell to the last.
    pub fn carve_path(&mut self, rng: &mut Rng) {
        let mut at = 0;
        self.walls[0] = false;
        while at + 1 < self.walls.len() {
            at = self.step(at, rng.pick(&[0, 0, 0, 1, 1, 1, 4, 2, 3])).unwrap_or(at);
            self.walls[at] = false;
        }
    }

    /// Clears every wall outside the largest connected piece.
    pub fn keep_one_piece(&mut self) {
        let mut largest = Vec::new();
        for start in 0..self.walls.len() {
            if !std::mem::take(&mut self.walls[start]) {
                continue;
            }
            let (mut piece, mut done) = (vec![start], 0);
            while let Some(&at) = piece.get(done) {
                done += 1;
                for direction in 0..6 {
                    let next = self.step(at, direction);
                    piece.extend(next.filter(|&next| std::mem::take(&mut self.walls[next])));
                }
            }
            if piece.len() > largest.len() {
                largest = piece;
            }
        }
        largest.into_iter().for_each(|at| self.walls[at] = true);
    }

    pub fn invert(&mut self) {
        self.walls.iter_mut().for_each(|wall| *wall = !*wall);
    }
}
