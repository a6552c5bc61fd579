//! Rows of several integers that hang together: points, links between places, boxes.

use std::collections::HashSet;

use super::range::{clamp, span, Range};
use super::Rng;

shapes! {
    Layout {
        Scattered = "scattered", "rows at random";
        Ends = "ends", "nearly all values at an end of their range";
        SomeEnds = "some-ends", "many values at an end of their range";
        /// A value that starts from another in its row stays close to it.
        Thin = "thin", "short intervals and thin boxes";
        /// The same, but one such pair spans its whole range.
        Bars = "bars", "bars that cross";
        Walk = "walk", "each row one step from the last";
        Cluster = "cluster", "each row one step from an earlier one";
        /// A row's second half is a place that its first half leads to.
        Winding = "winding", "links along one line through all places";
        Growth = "growth", "links from and to the places reached so far";
    }
}

impl Layout {
    /// Row by row. `starts` gives for each column the one at which its range starts, if any. With
    /// `distinct`, a row that repeats another gets a few more tries.
    pub fn make(
        self,
        count: usize,
        ranges: &[Range],
        starts: &[Option<usize>],
        distinct: bool,
        rng: &mut Rng,
    ) -> Vec<i64> {
        let (mut rows, mut seen) = (Vec::with_capacity(count * ranges.len()), HashSet::new());
        let mut row = Vec::new();
        for _ in 0..count {
            for _ in 0..4 {
                row.clear();
                self.follow(ranges, &rows, &mut row, rng);
                row.iter_mut()
                    .zip(ranges)
                    .for_each(|(value, &range)| *value = clamp(range, (*value).into()));
                self.complete(ranges, starts, &mut row, rng);
                if !distinct || seen.insert(row.clone()) {
                    break;
                }
            }
            rows.extend(&row);
        }
        rows
    }

    /// Starts the next row, in the layouts that build on earlier rows.
    fn follow(self, ranges: &[Range], rows: &[i64], row: &mut Vec<i64>, rng: &mut Rng) {
        let (columns, half) = (ranges.len(), ranges.len() / 2);
        let done = rows.len() / columns;
        match self {
            Self::Walk | Self::Cluster if done > 0 => {
                let from = if self == Self::Walk { done - 1 } else { rng.below(done) };
                row.extend(&rows[from * columns..][..columns]);
                nudge(row, rng);
                if rng.percent(20) {
                    nudge(row, rng);
                }
            }
            Self::Winding => {
                row.extend(winding(&ranges[..half], done));
                row.extend(winding(&ranges[..half], done + 1));
            }
            Self::Growth => {
                for _ in 0..2 {
                    match rng.below(done + 1).checked_sub(1) {
                        Some(earlier) => row.extend(&rows[earlier * columns + half..][..half]),
                        None => row.extend(winding(&ranges[..half], 0)),
                    }
                }
                if rng.percent(75) {
                    nudge(&mut row[half..], rng);
                } else {
                    row.truncate(half);
                }
            }
            _ => {}
        }
    }

    fn complete(
        self,
        ranges: &[Range],
        starts: &[Option<usize>],
        row: &mut Vec<i64>,
        rng: &mut Rng,
    ) {
        let long = (self == Self::Bars).then(|| rng.below(ranges.len()));
        for (column, &range) in ranges.iter().enumerate().skip(row.len()) {
            let is_end = starts[column].is_some();
            let is_long = long.is_some_and(|long| {
                column == long || starts[column] == Some(long) || starts[long] == Some(column)
            });
            row.push(match self {
                Self::Ends if rng.percent(90) => rng.pick(&[range.0, range.1]),
                Self::SomeEnds if rng.percent(40) => rng.pick(&[range.0, range.1]),
                Self::Thin if is_end && rng.percent(75) => {
                    clamp(range, i128::from(range.0) + rng.pick(&[0, 0, 0, 2, 3]))
                }
                Self::Bars if is_long && is_end => range.1,
                Self::Bars if is_long || is_end => range.0,
                _ => rng.within(range),
            });
        }
    }
}

fn nudge(values: &mut [i64], rng: &mut Rng) {
    let value = &mut values[rng.below(values.len())];
    *value = value.saturating_add(rng.pick(&[1, 1, -1]));
}

/// The place with this number on a line that visits all places, each next to the one before.
fn winding(ranges: &[Range], number: usize) -> impl Iterator<Item = i64> + '_ {
    let mut rest = number as i128;
    ranges.iter().map(move |&range| {
        let width = i128::from(span(range)) + 1;
        let step = rest % width;
        rest /= width;
        clamp(
            range,
            if rest % 2 == 0 { i128::from(range.0) + step } else { i128::from(range.1) - step },
        )
    })
}
