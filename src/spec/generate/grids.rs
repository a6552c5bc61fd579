//! Fills grids and strings: a picture in two kinds of cell, then the rarer kinds as features.
//!
//! A description does not say what its symbols mean. The first part of a set usually serves as
//! floor and the second as wall, but every assignment comes up.

use super::super::cells::{enforce, quotas, Quota};
use super::super::expr::{narrow, width, Interval};
use super::super::input::{volume, Array, Shape};
use super::super::model::{Field, Place};
use super::patterns::{Pattern, Picture, LARGE, SMALL};
use super::rng::Rng;
use super::Generator;

/// A kind of cell that a rule allows no more often than this is placed only as the rule demands.
const RARE: usize = 8;

/// How the cells of one kind get their values.
struct Ink(Vec<Interval>);

impl Ink {
    fn value(&self, rng: &mut Rng) -> i64 {
        match self.0[..] {
            [(low, high)] if low == high => low,
            _ => {
                let range = rng.pick(&self.0);
                rng.within(range)
            }
        }
    }
}

/// The part of a grid that is painted.
struct Window {
    grid: Shape,
    corner: Shape,
    shape: Shape,
}

impl Window {
    /// The grid's index for one of the window's.
    fn index(&self, at: usize) -> usize {
        let [_, rows, columns] = self.shape;
        let (layer, row) =
            (at / columns / rows + self.corner[0], at / columns % rows + self.corner[1]);
        (layer * self.grid[1] + row) * self.grid[2] + at % columns + self.corner[2]
    }
}

/// Chooses cells for features.
struct Spots {
    /// The next one is last.
    landmarks: Vec<usize>,
    landmark_share: usize,
    previous: usize,
}

impl Spots {
    fn next(&mut self, window: &Window, rng: &mut Rng) -> usize {
        let (cells, columns) = (volume(window.shape), window.shape[2]);
        self.previous = match rng.percent(self.landmark_share).then(|| self.landmarks.pop()) {
            Some(Some(landmark)) => landmark,
            _ if rng.percent(15) => (self.previous + rng.pick(&[1, 2, columns])) % cells,
            _ => rng.below(cells),
        };
        window.index(self.previous)
    }
}

impl Generator<'_> {
    pub(super) fn grid(&mut self, field: &Field, allowed: &[Interval], shape: Shape) -> Array {
        let quotas = quotas(field, &self.env);
        let mut kinds = self.kinds(allowed, &quotas);
        let (pattern, swapped) = self.pattern(kinds.len());
        if self.plan.large.is_none() && self.rng.percent(12) {
            self.rng.shuffle(&mut kinds);
        }
        let inks: Vec<Ink> = kinds.iter().map(|&kind| self.ink(field, kind)).collect();
        let (floor, wall) = (&inks[0], &inks[1 % inks.len()]);

        let has = |place| field.fixed.iter().any(|fixed| fixed.0 == place);
        let pure = self.plan.pure_lap();
        let corridor = matches!(pattern, Pattern::Snake | Pattern::Spiral) && !swapped;
        // A lone symbol is likely to be a start, and its way out the question.
        let lone = quotas.iter().any(|quota| quota.most == 1);
        let framed = field.fixed.is_empty()
            && field.dims.len() == 2
            && shape[1].min(shape[2]) > 2
            && if pure.is_some() {
                lone && corridor
            } else {
                self.rng.percent(if lone { 50 } else { 15 })
            };
        let cap = quotas.iter().map(|quota| quota.most).filter(|&most| most > RARE).min();
        let window = self.window(field, shape, framed || has(Place::Border), cap);
        let mut picture = Picture::paint(pattern, window.shape, &mut self.rng);
        if swapped {
            picture.invert();
        }
        let retouch = pure.is_none() && !corridor;
        if retouch && self.rng.percent(if has(Place::Last) { 30 } else { 5 }) {
            picture.carve_path(&mut self.rng);
        } else if if has(Place::Border) {
            self.rng.percent(85)
        } else {
            retouch && self.rng.percent(5)
        } {
            picture.keep_one_piece();
        }

        let outside = if framed { wall } else { floor };
        let mut cells: Vec<i64> =
            (0..volume(shape)).map(|_| outside.value(&mut self.rng)).collect();
        for (row, walls) in picture.walls.chunks(window.shape[2]).enumerate() {
            for (cell, &is_wall) in cells[window.index(row * walls.len())..].iter_mut().zip(walls) {
                *cell = if is_wall { wall } else { floor }.value(&mut self.rng);
            }
        }
        if framed {
            self.open_frame(&mut cells, shape, floor);
        }
        if corridor && has(Place::Last) {
            // A corridor that ends on the last row or column goes on to the last cell.
            let step = if picture.far % shape[2] + 1 == shape[2] { shape[2] } else { 1 };
            for at in (picture.far..cells.len()).step_by(step).take(shape[1].max(shape[2])) {
                cells[at] = floor.value(&mut self.rng);
            }
        }

        let mut spots = self.spots(&picture);
        let mut required: Vec<usize> =
            (0..quotas.iter().map(|q| q.least.min(2)).sum::<usize>().min(2))
                .filter(|_| quotas.iter().any(|q| q.least > 0 && !q.covers(kinds[0].0)))
                .map(|_| spots.next(&window, &mut self.rng))
                .collect();
        required.reverse();
        let plain = matches!(pattern, Pattern::Floor | Pattern::Wall);
        for (index, ink) in inks.iter().enumerate().filter(|(index, _)| plain || *index > 1) {
            let needed =
                quotas.iter().any(|q| q.least > 0 && q.most > RARE && q.covers(kinds[index].0));
            let common = index == usize::from(picture.walls[0]);
            let count = match pure {
                _ if plain && common => 0,
                Some(lap) => usize::from(index > 1 && !(lone && lap == 1)),
                None => self.feature_count(cells.len(), inks.len(), index > 1 && !needed),
            };
            for _ in 0..count {
                cells[spots.next(&window, &mut self.rng)] = ink.value(&mut self.rng);
            }
        }
        let mut array = Array { shape, cells };
        enforce(field, &mut array, &self.env, &mut |_, quota| {
            let at = required.pop().unwrap_or_else(|| spots.next(&window, &mut self.rng));
            let values = self.rng.pick(&quota.values);
            (at, self.rng.within(values))
        });
        array
    }

    /// The kinds of cell that may be used freely. A lone range is split, so that there are two.
    fn kinds(&mut self, allowed: &[Interval], quotas: &[Quota]) -> Vec<Interval> {
        let mut kinds = match *allowed {
            [(low, high)] if width((low, high)) <= 4 => (low..=high).map(|v| (v, v)).collect(),
            [(low, high)] => {
                let top = if self.rng.percent(40) { low + 3 } else { high };
                let anywhere = self.rng.within((low, top - 1));
let middle = self.rng.pick(&[anywhere, anywhere, anywhere, top - 1]);
                vec![(low, middle), (middle + 1, top)]
            }
            _ => allowed.to_vec(),
        };
        let rare = |&(low, high): &Interval| {
            quotas.iter().any(|quota| quota.most <= RARE && quota.covers(low) && quota.covers(high))
        };
        if !kinds.iter().all(rare) {
            kinds.retain(|kind| !rare(kind));
        }
        kinds
    }

    /// A pattern, and whether floor and wall change places in it.
    pub(super) fn pattern(&mut self, kinds: usize) -> (Pattern, bool) {
        let Some(turn) = self.plan.large else {
            return (self.rng.pick(&SMALL), self.rng.percent(if kinds == 2 { 25 } else { 10 }));
        };
        let (lap, pattern) =
            (turn / LARGE.len() as u64, LARGE[(turn % LARGE.len() as u64) as usize]);
        (pattern, lap % 2 == 1 && (kinds == 2 || lap % 4 == 3))
    }

    fn ink(&mut self, field: &Field, (low, high): Interval) -> Ink {
        if low == high {
            return Ink(vec![(low, high)]);
        }
        let single = |value| (value, value);
        if field.symbols && self.rng.percent(85) {
            // The same few offsets serve every range, so that "C" tends to meet "c".
            let at =
                |&offset: &i64| i128::from(low) + i128::from(offset).rem_euclid(width((low, high)));
            return Ink(self.palette.iter().map(at).map(narrow).map(single).collect());
        }
        Ink(match self.rng.below(10) {
            0 => vec![single(low)],
            1..3 => vec![single(high)],
            3 => vec![single(self.rng.within((low, high)))],
            4 => vec![single(low), single(high)],
            5..7 => vec![(low, high.min(low.saturating_add(3)))],
            _ => vec![(low, high)],
        })
    }

    /// The grid less its rim if `inset`, cut down to hold at most `cap` cells.
    fn window(&mut self, field: &Field, grid: Shape, inset: bool, cap: Option<usize>) -> Window {
        let (mut corner, mut shape) = ([0; 3], grid);
        for axis in (3 - field.dims.len()..3).filter(|&axis| inset && grid[axis] > 2) {
            (corner[axis], shape[axis]) = (1, grid[axis] - 2);
        }
        let whole = shape;
        while cap.is_some_and(|cap| volume(shape) > cap) {
            let longest = (0..3).max_by_key(|&axis| shape[axis]).unwrap_or(2);
            shape[longest] -= 1;
        }
        for axis in 0..3 {
            corner[axis] += self.rng.pick(&[0, whole[axis] - shape[axis]]);
        }
        Window { grid, corner, shape }
    }

    /// Makes a few gaps in the wall around a plane, often beside the first painted cell.
    fn open_frame(&mut self, cells: &mut [i64], [_, rows, columns]: Shape, floor: &Ink) {
        let large = self.plan.large.is_some();
        if large || self.rng.percent(30) {
            cells[1] = floor.value(&mut self.rng);
        }
        for _ in 0..if large { 0 } else { self.rng.below(4) } {
            let (row, column) = (self.rng.below(rows), self.rng.below(columns));
            let sides = [(0, column), (rows - 1, column), (row, 0), (row, columns - 1)];
            let (row, column) = self.rng.pick(&sides);
            cells[row * columns + column] = floor.value(&mut self.rng);
        }
    }

    fn spots(&mut self, picture: &Picture) -> Spots {
        let [layers, rows, columns] = picture.shape;
        let cells = picture.walls.len();
        let centre = (layers / 2 * rows + rows / 2) * columns + columns / 2;
        let mut landmarks = vec![centre, cells - columns, columns - 1, 0, picture.far];
        let pure = self.plan.pure_lap().is_some();
        if !pure && (!self.plan.full || self.rng.percent(40)) {
            self.rng.shuffle(&mut landmarks);
        }
        let landmark_share = if pure {
            100
        } else if self.plan.large.is_some() {
            85
        } else {
            25
        };
        Spots { landmarks, landmark_share, previous: 0 }
    }

    /// How many cells of one rarer kind to place.
    fn feature_count(&mut self, cells: usize, kinds: usize, may_abound: bool) -> usize {
        let large = self.plan.large.is_some();
        match self.rng.below(20) {
            0..4 => 0,
            4..9 => 1,
            9..17 if large => 1,
            9..13 => 2,
            _ if !may_abound && self.rng.percent(70) => self.rng.below(4),
            _ if large => self.rng.magnitude(cells as u64 / 2) as usize,
            _ => 1 + self.rng.below(2 * cells / kinds.max(3)),
        }
    }
}
