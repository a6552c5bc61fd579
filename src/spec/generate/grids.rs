//! Fills grids: a picture in two kinds of cell, then the rarer kinds as features.
//!
//! A description does not say what its symbols mean. The first part of a set usually serves as
//! floor and the second as wall, but every assignment comes up.

use crate::spec::constraints::{enforce, quotas, Quota};
use crate::spec::recipe::Style;
use crate::spec::shapes::grids::{Pattern, Picture, SMALL};
use crate::spec::shapes::Rng;
use crate::spec::syntax::expr::{narrow, width, Interval};
use crate::spec::syntax::{Field, Place};
use crate::spec::value::{volume, Array, Dims, Env};

/// A kind of cell that a rule allows no more often than this is placed only as the rule demands.
const RARE: usize = 8;

/// How the cells of one kind get their values.
struct Fill(Vec<Interval>);

impl Fill {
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
    grid: Dims,
    corner: Dims,
    shape: Dims,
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

/// The choices that shape one grid.
struct Design {
    pattern: Pattern,
    /// Floor and wall change places in the pattern.
    swapped: bool,
    /// A wall runs around the pattern.
    framed: bool,
    /// Floor, wall, then the rarer kinds.
    kinds: Vec<Interval>,
    fills: Vec<Fill>,
    window: Window,
}

fn is_corridor(pattern: Pattern, swapped: bool) -> bool {
    pattern.is_corridor() && !swapped
}

fn fixes(field: &Field, place: Place) -> bool {
    field.rules.fixed.iter().any(|fixed| fixed.0 == place)
}

/// A symbol that occurs once is likely to be a start, and its way out the question.
fn has_lone_symbol(quotas: &[Quota]) -> bool {
    quotas.iter().any(|quota| quota.most == 1)
}

/// Draws one grid.
pub struct Painter<'a> {
    pub rng: &'a mut Rng,
    /// Offsets into ranges of symbols; a negative one counts from the end.
    pub palette: &'a [i64],
    pub large: bool,
    pub pattern: Option<Pattern>,
    pub style: Style,
}

impl Painter<'_> {
    /// Whether the pattern is shown with nothing left to chance.
    fn is_exact(&self) -> bool {
        matches!(self.style, Style::Plain | Style::Inverted)
    }

    /// Whether the kinds of cell may play other parts than their order suggests.
    fn is_free(&self) -> bool {
        !self.large && self.pattern.is_none()
    }

    pub fn grid(&mut self, field: &Field, allowed: &[Interval], shape: Dims, env: &Env) -> Array {
        let quotas = quotas(field, env);
        let design = self.design(field, allowed, shape, &quotas);
        let picture = self.picture(field, &design);
        let mut cells = self.colour(field, &design, &picture);

        // What the rules demand gets the best spots, but is placed last so that nothing covers it.
        let mut spots = self.spots(&picture);
        let demands = quotas.iter().filter(|quota| !quota.covers(design.kinds[0].0));
        let demanded = demands.map(|quota| quota.least.min(2)).sum::<usize>().min(2);
        let reserved: Vec<usize> =
            (0..demanded).map(|_| spots.next(&design.window, self.rng)).collect();
        for (kind, fill) in design.fills.iter().enumerate() {
            for _ in 0..self.feature_count(kind, &design, &quotas) {
                cells[spots.next(&design.window, self.rng)] = fill.value(self.rng);
            }
        }
        let (mut array, mut reserved) = (Array { dims: shape, cells }, reserved.into_iter());
        enforce(field, &mut array, env, &mut |_, quota| {
            let at = reserved.next().unwrap_or_else(|| spots.next(&design.window, self.rng));
            let values = self.rng.pick(&quota.values);
            (at, self.rng.within(values))
        });
        array
    }

    fn design(
        &mut self,
        field: &Field,
        allowed: &[Interval],
        shape: Dims,
        quotas: &[Quota],
    ) -> Design {
        let mut kinds = self.kinds(allowed, quotas);
        let (pattern, swapped) = self.pattern(kinds.len());
        if self.is_free() && self.rng.percent(12) {
            self.rng.shuffle(&mut kinds);
        } else if self.is_free() && kinds.len() > 3 && self.rng.percent(25) {
            // Among many kinds, the rarer ones would seldom get to stand in anything's way.
            let others = [0; 2].map(|_| 2 + self.rng.below(kinds.len() - 2));
            let wider = others[usize::from(width(kinds[others[1]]) > width(kinds[others[0]]))];
            kinds.swap(1, wider);
        } else if self.style == Style::Crowded && kinds.len() > 2 {
            // A crowd of sources makes the widest frontiers.
            let crowd = 2 + self.rng.below(kinds.len() - 2);
            kinds.swap(1, crowd);
        }
        let mut fills: Vec<Fill> = kinds.iter().map(|&kind| self.fill(field, kind)).collect();
        if field.is_symbols() && kinds.len() > 3 && self.rng.percent(60) {
            // Walls are many, so they are the best chance for every symbol of a range to matter.
            fills[1] = Fill(vec![kinds[1]]);
        }
        let lone = has_lone_symbol(quotas);
        let frame_fits =
            field.rules.fixed.is_empty() && field.dims.len() == 2 && shape[1].min(shape[2]) > 2;
        let framed = match self.is_exact() {
            _ if !frame_fits => false,
            true => lone && is_corridor(pattern, swapped),
            false => self.rng.percent(if lone { 50 } else { 15 }),
        };
        let cap = quotas.iter().map(|quota| quota.most).filter(|&most| most > RARE).min();
        let window = self.window(field, shape, framed || fixes(field, Place::Border), cap);
        Design { pattern, swapped, framed, kinds, fills, window }
    }

    /// Validator programs tend to want a path between fixed corners, and one piece within a fixed
    /// border, so those come up often.
    fn picture(&mut self, field: &Field, design: &Design) -> Picture {
        let mut picture = Picture::paint(design.pattern, design.window.shape, self.rng);
        if design.swapped {
            picture.invert();
        }
        let retouch = !self.is_exact() && !is_corridor(design.pattern, design.swapped);
        let one_piece_share =
            if fixes(field, Place::Border) { 85 } else { 5 * usize::from(retouch) };
        if retouch && self.rng.percent(if fixes(field, Place::Last) { 30 } else { 5 }) {
            picture.carve_path(self.rng);
        } else if self.rng.percent(one_piece_share) {
            picture.keep_one_piece();
        }
        picture
    }

    /// The cells of the whole grid, in floor and wall.
    fn colour(&mut self, field: &Field, design: &Design, picture: &Picture) -> Vec<i64> {
        let Design { fills, window, .. } = design;
        let (floor, wall, shape) = (&fills[0], &fills[1 % fills.len()], window.grid);
        let outside = if design.framed { wall } else { floor };
        let mut cells: Vec<i64> = (0..volume(shape)).map(|_| outside.value(self.rng)).collect();
        for (row, walls) in picture.walls.chunks(window.shape[2]).enumerate() {
            for (cell, &is_wall) in cells[window.index(row * walls.len())..].iter_mut().zip(walls) {
                *cell = if is_wall { wall } else { floor }.value(self.rng);
            }
        }
        if design.framed {
            self.open_frame(&mut cells, shape, floor);
        }
        if is_corridor(design.pattern, design.swapped) && fixes(field, Place::Last) {
            // A corridor that ends on the last row or column goes on to the last cell.
            let step = if picture.far % shape[2] + 1 == shape[2] { shape[2] } else { 1 };
            for at in (picture.far..cells.len()).step_by(step).take(shape[1].max(shape[2])) {
                cells[at] = floor.value(self.rng);
            }
        }
        cells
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
    fn pattern(&mut self, kinds: usize) -> (Pattern, bool) {
        let pattern = self.pattern.unwrap_or_else(|| self.rng.pick(&SMALL));
        let swapped = match self.style {
            Style::Plain | Style::Crowded => false,
            Style::Inverted => kinds == 2,
            Style::Varied if self.large => self.rng.percent(50),
            Style::Varied => self.rng.percent(if kinds == 2 { 25 } else { 10 }),
        };
        (pattern, swapped)
    }

    fn fill(&mut self, field: &Field, (low, high): Interval) -> Fill {
        if low == high {
            return Fill(vec![(low, high)]);
        }
        let single = |value| (value, value);
        if field.is_symbols() && self.rng.percent(70) {
            // The same few offsets serve every range, so that "C" tends to meet "c".
            let at =
                |&offset: &i64| i128::from(low) + i128::from(offset).rem_euclid(width((low, high)));
            return Fill(self.palette.iter().map(at).map(narrow).map(single).collect());
        }
        Fill(match self.rng.below(10) {
            _ if field.is_symbols() => vec![(low, high)],
            _ if self.style == Style::Plain => vec![single(high)],
            0 => vec![single(low)],
            1..3 => vec![single(high)],
            3 => vec![single(self.rng.within((low, high)))],
            4 => vec![single(low), single(high)],
            5..7 => vec![(low, high.min(low.saturating_add(3)))],
            _ => vec![(low, high)],
        })
    }

    /// The grid less its rim if `inset`, cut down to hold at most `cap` cells.
    fn window(&mut self, field: &Field, grid: Dims, inset: bool, cap: Option<usize>) -> Window {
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
    fn open_frame(&mut self, cells: &mut [i64], [_, rows, columns]: Dims, floor: &Fill) {
        let large = self.large;
        if large || self.rng.percent(30) {
            cells[1] = floor.value(self.rng);
        }
        for _ in 0..if large { 0 } else { self.rng.below(4) } {
            let (row, column) = (self.rng.below(rows), self.rng.below(columns));
            let sides = [(0, column), (rows - 1, column), (row, 0), (row, columns - 1)];
            let (row, column) = self.rng.pick(&sides);
            cells[row * columns + column] = floor.value(self.rng);
        }
    }

    fn spots(&mut self, picture: &Picture) -> Spots {
        let [layers, rows, columns] = picture.shape;
        let cells = picture.walls.len();
        let centre = (layers / 2 * rows + rows / 2) * columns + columns / 2;
        let mut landmarks = vec![centre, cells - columns, columns - 1, 0, picture.far];
        let plain = self.is_exact();
        if !plain && (!self.large || self.rng.percent(40)) {
            self.rng.shuffle(&mut landmarks);
        }
        let landmark_share = if plain {
            100
        } else if self.large {
            85
        } else {
            25
        };
        Spots { landmarks, landmark_share, previous: 0 }
    }

    /// How many single cells of a kind to add. Floor and wall only dot a solid ground.
    fn feature_count(&mut self, kind: usize, design: &Design, quotas: &[Quota]) -> usize {
        let rare = kind > 1;
        let solid = matches!(design.pattern, Pattern::Floor | Pattern::Wall);
        let ground = usize::from((design.pattern == Pattern::Wall) != design.swapped);
        if !rare && (!solid || kind == ground) {
            return 0;
        }
        match self.style {
            Style::Plain => return usize::from(rare),
            Style::Inverted if rare => return usize::from(!has_lone_symbol(quotas)),
            Style::Inverted => return 2,
            Style::Crowded | Style::Varied => {}
        }
        let supplied =
            quotas.iter().any(|quota| quota.least > 0 && quota.covers(design.kinds[kind].0));
        let (cells, large) = (volume(design.window.grid), self.large);
        match self.rng.below(20) {
            0..4 => 0,
            4..9 => 1,
            9..17 if large => 1,
            9..13 => 2,
            _ if (!rare || supplied) && self.rng.percent(70) => self.rng.below(4),
            _ if large => self.rng.magnitude(cells as u64 / 2) as usize,
            _ => 1 + self.rng.below(2 * cells / design.kinds.len().max(3)),
        }
    }
}
