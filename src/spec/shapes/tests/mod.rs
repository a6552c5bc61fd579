//! Each shape has the property that it is named for, and keeps to its size and its range.

mod graphs;
mod lists;
mod strings;
mod tables;

use std::collections::HashSet;

use super::range::Range;
use super::*;

const SIZES: [usize; 9] = [0, 1, 2, 3, 4, 5, 8, 17, 100];
const RANGES: [Range; 9] = [
    (0, 0),
    (0, 1),
    (1, 10),
    (-7, -3),
    (24, 28),
    (-1_000_000_000, 1_000_000_000),
    (i64::MIN, i64::MAX),
    (i64::MAX - 1, i64::MAX),
    (i64::MIN, i64::MIN + 2),
];

fn rng() -> Rng {
    Rng::new(1, 2)
}

/// Every shape of a kind at every size and range.
fn every<S: Shape>() -> impl Iterator<Item = (S, usize, Range)> {
    let settings = || SIZES.into_iter().flat_map(|size| RANGES.map(|range| (size, range)));
    S::ALL.iter().flat_map(move |&shape| settings().map(move |(size, range)| (shape, size, range)))
}

#[track_caller]
fn assert_fits(shape: impl Shape, values: &[i64], len: usize, (low, high): Range) {
    assert_eq!(values.len(), len, "{}", shape.name());
    assert!(values.iter().all(|v| (low..=high).contains(v)), "{}: {values:?}", shape.name());
}

fn different<T: std::hash::Hash + Eq>(values: impl IntoIterator<Item = T>) -> usize {
    values.into_iter().collect::<HashSet<T>>().len()
}

fn sorted<T: Ord>(mut values: Vec<T>) -> Vec<T> {
    values.sort();
    values
}

#[test]
fn a_name_finds_its_shape() {
    fn check<S: Shape + PartialEq + std::fmt::Debug>() {
        for &shape in S::ALL {
            assert_eq!(S::named(shape.name()), Some(shape));
        }
        assert_eq!(different(S::ALL.iter().map(|shape| shape.description())), S::ALL.len());
        assert_eq!(S::named("no-such-shape"), None);
    }
    check::<ListShape>();
    check::<Relation>();
    check::<StringShape>();
    check::<BracketShape>();
    check::<MatrixShape>();
    check::<IntervalShape>();
    check::<PairShape>();
    check::<TreeShape>();
    check::<GraphShape>();
    check::<WeightShape>();
    check::<Labels>();
    check::<EdgeOrder>();
    check::<Direction>();
}
