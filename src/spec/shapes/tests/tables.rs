//! Matrices, intervals and pairs.

use super::*;

#[test]
fn tables_keep_to_their_size_and_range() {
    for (shape, rows, range) in every::<MatrixShape>() {
        for columns in [0, 1, 2, 5] {
            assert_fits(
                shape,
                &shape.make(rows, columns, range, &mut rng()),
                rows * columns,
                range,
            );
        }
    }
    for (shape, count, range) in every::<IntervalShape>() {
        for strict in [false, true] {
            let intervals = shape.make(count, range, strict, &mut rng());
            assert_fits(shape, intervals.as_flattened(), 2 * count, range);
            let may_be_equal = !strict || range.0 == range.1;
            assert!(intervals.iter().all(|[a, b]| a < b || (a == b && may_be_equal)));
        }
    }
    for (shape, count, range) in every::<PairShape>() {
        let pairs = shape.make(count, [range, (3, 9)], &mut rng());
        for (column, range) in [range, (3, 9)].into_iter().enumerate() {
            let values: Vec<i64> = pairs.iter().map(|pair| pair[column]).collect();
            assert_fits(shape, &values, count, range);
        }
    }
}

#[test]
fn matrices_have_their_layout() {
    use MatrixShape::*;
    for (shape, expected) in [
        (Rising, [1, 2, 3, 4, 5, 6, 7, 8, 9]),
        (Falling, [9, 8, 7, 6, 5, 4, 3, 2, 1]),
        (Slope, [1, 3, 5, 3, 5, 7, 5, 7, 9]),
        (Descent, [9, 7, 5, 7, 5, 3, 5, 3, 1]),
        (Peak, [1, 1, 1, 1, 9, 1, 1, 1, 1]),
        (Pit, [9, 9, 9, 9, 1, 9, 9, 9, 9]),
        (Snake, [1, 2, 3, 6, 5, 4, 7, 8, 9]),
        (Spiral, [1, 2, 3, 8, 9, 4, 7, 6, 5]),
        (Checkerboard, [1, 9, 1, 9, 1, 9, 1, 9, 1]),
    ] {
        assert_eq!(shape.make(3, 3, (1, 9), &mut rng()), expected, "{shape:?}");
    }
    for (rows, columns) in [(1, 7), (7, 1), (4, 7), (7, 3), (6, 6)] {
        let cells = rows * columns;
        assert_eq!(different(Spiral.make(rows, columns, (1, cells as i64), &mut rng())), cells);
    }
    let of = |shape: MatrixShape| shape.make(9, 9, (0, 1 << 40), &mut rng());
    assert_eq!([Random, EqualRows, EqualColumns, Blocks].map(|s| different(of(s))), [81, 9, 9, 9]);
    assert_eq!(different(of(EqualRows).chunks(9)), 1);
    assert!(of(EqualColumns).chunks(9).all(|row| different(row) == 1));
    let symmetric = of(Symmetric);
    assert!((0..81).all(|at| symmetric[at] == symmetric[at % 9 * 9 + at / 9]));
    assert!((0..81).all(|at| (symmetric[at] == 0) == (at % 10 == 0)));
    let trail: Vec<usize> = (0..81).filter(|&at| of(Trail)[at] == 0).collect();
    assert!(
        trail.len() == 17 && trail.windows(2).all(|step| [1, 9].contains(&(step[1] - step[0])))
    );
}

#[test]
fn intervals_meet_as_they_are_said_to() {
    use IntervalShape::*;
    let of = |shape: IntervalShape| shape.make(50, (0, 10_000), false, &mut rng());
    let all = |shape, holds: fn([i64; 2]) -> bool| of(shape).into_iter().all(holds);
    let in_turn = |shape, holds: fn(&[i64; 2], &[i64; 2]) -> bool| of(shape).is_sorted_by(holds);
    assert!(all(Shortest, |[a, b]| a == b) && all(Short, |[a, b]| b - a < 250));
    assert!(all(Long, |[a, b]| b - a >= 9000) && all(Whole, |ends| ends == [0, 10_000]));
    assert!(all(SameStart, |[a, _]| a == 0) && all(SameEnd, |[_, b]| b == 10_000));
    assert!(in_turn(Equal, |a, b| a == b) && in_turn(Nested, |a, b| a[0] < b[0] && b[1] < a[1]));
    assert!(in_turn(Disjoint, |a, b| a[1] < b[0]) && in_turn(Touching, |a, b| a[1] == b[0]));
    assert!(in_turn(Staircase, |a, b| a[0] < b[0] && b[0] < a[1] && a[1] < b[1]));
    assert!(different(of(FewEnds).concat()) <= 10 && different(of(Random).concat()) > 90);
    assert!(of(Covered)[0] == [0, 10_000] && of(Covered)[1..].is_sorted_by(|a, b| a[1] < b[0]));
}

#[test]
fn pairs_lie_where_they_are_said_to() {
    use PairShape::*;
    let of = |shape: PairShape| shape.make(49, [(0, 48_000_000); 2], &mut rng());
    let all = |shape, holds: fn([i64; 2]) -> bool| of(shape).into_iter().all(holds);
    let spread = |shape| [0, 1].map(|column| different(of(shape).iter().map(|pair| pair[column])));
    assert_eq!(
        [Random, Equal, Corners, SameFirst, SameSecond, Lattice].map(spread),
        [[49, 49], [1, 1], [2, 2], [1, 49], [49, 1], [7, 7]]
    );
    assert!(all(Border, |pair| pair.contains(&0) || pair.contains(&48_000_000)));
    assert!(all(Diagonal, |[x, y]| x == y) && all(AntiDiagonal, |[x, y]| x + y == 48_000_000));
    assert!(all(Correlated, |[x, y]| x.abs_diff(y) < 2_000_000));
    assert!(different(of(Clusters).iter().map(|pair| pair.map(|v| v / 2_000_000))) <= 12);
    assert!(of(Convex).windows(3).all(|p| p[0][1] + p[2][1] > 2 * p[1][1]));
}
