//! Matrices of varied values, row by row. A list's shapes serve for a matrix as well.

use super::range::{mirror, spread, Range};
use super::{ListShape, Rng};

shapes! {
    MatrixShape {
        Random = "random", "random";
        Rising = "rising", "rising in reading order";
        Falling = "falling", "falling in reading order";
        Slope = "slope", "rising from the first corner to the last";
        Descent = "descent", "falling from the first corner to the last";
        Peak = "peak", "highest in the middle";
        Pit = "pit", "lowest in the middle";
        Snake = "rising-snake", "rising along a line that winds through the rows";
        Spiral = "rising-spiral", "rising along a spiral";
        Checkerboard = "checkerboard", "the minimum and the maximum as on a checkerboard";
        EqualRows = "equal-rows", "all rows the same";
        EqualColumns = "equal-columns", "all columns the same";
        Blocks = "blocks", "square blocks of equal values";
        Symmetric = "symmetric", "symmetric, with the minimum on the diagonal";
        Trail = "trail", "the maximum but for a trail of the minimum from corner to corner";
    }
}

impl MatrixShape {
    pub fn make(self, rows: usize, columns: usize, range: Range, rng: &mut Rng) -> Vec<i64> {
        let cells = rows * columns;
        if cells == 0 {
            return Vec::new();
        }
        let each = |value: &dyn Fn(usize, usize) -> i64| -> Vec<i64> {
            (0..cells).map(|at| value(at / columns, at % columns)).collect()
        };
        let ring = |r: usize, c: usize| r.min(c).min(rows - 1 - r).min(columns - 1 - c);
        let mut random = |len: usize| ListShape::Random.make(len, range, rng);
        let mirrored = |values: Vec<i64>| values.into_iter().map(|v| mirror(range, v)).collect();
        match self {
            Self::Random => random(cells),
            Self::Rising => ListShape::StrictlyRising.make(cells, range, rng),
            Self::Falling => ListShape::StrictlyFalling.make(cells, range, rng),
            Self::Slope => each(&|r, c| spread(range, r + c, rows + columns - 1)),
            Self::Descent => mirrored(Self::Slope.make(rows, columns, range, rng)),
            Self::Peak => each(&|r, c| spread(range, ring(r, c), rows.min(columns).div_ceil(2))),
            Self::Pit => mirrored(Self::Peak.make(rows, columns, range, rng)),
            Self::Snake => each(&|r, c| {
                spread(range, r * columns + if r % 2 == 0 { c } else { columns - 1 - c }, cells)
            }),
            Self::Spiral => each(&|r, c| {
                let ring = ring(r, c);
                let (height, width) = (rows - 2 * ring, columns - 2 * ring);
                let (r, c) = (r - ring, c - ring);
                let outward = r == 0 || c == width - 1;
                let along = if outward { r + c } else { 2 * (height + width - 2) - r - c };
                spread(range, cells - height * width + along, cells)
            }),
            Self::Checkerboard => each(&|r, c| [range.0, range.1][(r + c) % 2]),
            Self::EqualRows => random(columns).repeat(rows),
            Self::EqualColumns => {
                let column = random(rows);
                each(&|r, _| column[r])
            }
            Self::Blocks => {
                let (values, side) = (random(cells), rows.min(columns).isqrt().max(2));
                each(&|r, c| values[r / side * columns + c / side])
            }
            Self::Symmetric => {
                let values = random(cells);
                each(&|r, c| match r.cmp(&c) {
                    std::cmp::Ordering::Equal => range.0,
                    std::cmp::Ordering::Greater if r < columns => values[c * columns + r],
                    _ => values[r * columns + c],
                })
            }
            Self::Trail => {
                let mut steps = [vec![1; columns - 1], vec![columns; rows - 1]].concat();
                rng.shuffle(&mut steps);
                let (mut values, mut at) = (vec![range.1; cells], 0);
                for step in [0].into_iter().chain(steps) {
                    at += step;
                    values[at] = range.0;
                }
                values
            }
        }
    }
}
