use super::*;
use ListShape::*;

const WIDE: Range = (1, 1_000_000_000);

fn list(shape: ListShape, len: usize, range: Range) -> Vec<i64> {
    shape.make(len, range, &mut rng())
}

fn drops(values: &[i64]) -> usize {
    values.windows(2).filter(|pair| pair[0] > pair[1]).count()
}

#[test]
fn lists_keep_to_their_length_and_range() {
    for (shape, len, range) in every::<ListShape>() {
        assert_fits(shape, &list(shape, len, range), len, range);
    }
}

#[test]
fn lists_that_leave_nothing_to_chance() {
    for (shape, expected) in [
        (Least, [1; 6]),
        (Greatest, [11; 6]),
        (StrictlyRising, [1, 3, 5, 7, 9, 11]),
        (StrictlyFalling, [11, 9, 7, 5, 3, 1]),
        (Consecutive, [1, 2, 3, 4, 5, 6]),
        (OrganPipe, [1, 5, 9, 11, 7, 3]),
        (Valley, [11, 7, 3, 1, 5, 9]),
        (Sawtooth, [1, 11, 1, 11, 1, 11]),
        (Chain, [2, 3, 4, 5, 6, 6]),
    ] {
        assert_eq!(list(shape, 6, (1, 11)), expected, "{shape:?}");
    }
    assert_eq!(list(StrictlyRising, 6, (0, 2)), [0, 0, 1, 1, 2, 2]);
    assert_eq!(list(StrictlyRising, 3, (i64::MIN, i64::MAX)), [i64::MIN, -1, i64::MAX]);
}

#[test]
fn random_lists_have_their_order_and_their_repeats() {
    let of = |shape| list(shape, 100, WIDE);
    let count = |shape, value| of(shape).iter().filter(|&&v| v == value).count();
    let changes = |shape| of(shape).windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert_eq!((different(of(Random)), different(of(Equal)), different(of(Twice))), (100, 1, 50));
    assert!(of(Rising).is_sorted() && (2..100).contains(&different(of(Rising))));
    assert!(of(Falling).iter().rev().is_sorted() && drops(&of(Falling)) > 0);
    assert!((1..=6).contains(&drops(&of(NearlySorted))));
    assert_eq!(drops(&of(Rotated)), 1);
    for shape in [Alternating, Extremes, Halves] {
        assert_eq!(count(shape, WIDE.0) + count(shape, WIDE.1), 100);
    }
    assert_eq!((changes(Alternating), changes(Halves)), (99, 1));
    assert_eq!((count(OneHigh, WIDE.1), count(OneHigh, WIDE.0)), (1, 99));
    assert_eq!((count(OneLow, WIDE.0), count(OneLow, WIDE.1)), (1, 99));
    assert!((2..=4).contains(&different(of(FewValues))) && (2..25).contains(&changes(Runs)));
    assert_eq!(sorted(of(NearEqual))[99] - sorted(of(NearEqual))[0], 2);
    assert!(sorted(of(NearLeast))[99] <= 1001 && sorted(of(NearGreatest))[0] >= WIDE.1 - 1000);
    assert!(of(Walk).windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1) && changes(Walk) > 9);
    assert!(of(Opposites).iter().all(|v| of(Opposites).contains(&(WIDE.0 + WIDE.1 - v))));
    assert!(of(Palindrome).iter().eq(of(Palindrome).iter().rev()));
    assert!(sorted(of(Permutation)) == of(Consecutive) && drops(&of(Permutation)) > 9);
    let next = of(Cycle);
    let visited = std::iter::successors(Some(1), |&at| Some(next[at as usize - 1]));
    assert_eq!(different(visited.take(100)), 100);
}

#[test]
fn special_numbers_are_what_they_are_called() {
    let all = |shape, holds: &dyn Fn(i64) -> bool| list(shape, 50, WIDE).into_iter().all(holds);
    let near = |shape, holds: &dyn Fn(i64) -> bool| all(shape, &|v| (v - 1..=v + 1).any(holds));
    let divisors = |n: i64| (1..=n.isqrt()).filter(|d| n % d == 0).count();
    let square = |n: i64| n.isqrt().pow(2) == n;
    assert!(near(PowersOfTwo, &|v| v.count_ones() == 1));
    assert!(near(PowersOfTen, &|v| v > 0 && 10i64.pow(v.ilog10()) == v));
    assert!(near(Squares, &square));
    assert!(all(Primes, &|v| v > 1 && divisors(v) == 1));
    assert!(all(Composites, &|v| divisors(v) > 100));
    assert!(all(Fibonacci, &|v| square(5 * v * v + 4) || square(5 * v * v - 4)));
    assert!(different(list(Magnitudes, 200, WIDE).iter().map(|v| v.ilog10())) >= 9);
    let gcd = |mut a: i64, mut b: i64| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    };
    assert!(list(Multiples, 50, WIDE).into_iter().fold(0, gcd) > 1);
    assert_eq!(list(Primes, 1, (0, i64::MAX)), [i64::MAX - 24]);
    // This passes the test for the bases 2, 3, 5 and 7.
    assert!(numbers::primes((3_215_031_751, 3_215_031_751), 1).is_empty());
}

/// The number of items that Hoare's partitions go through.
fn quicksort(values: &mut [i64], pivot_of: fn(&[i64]) -> i64) -> usize {
    if values.len() < 3 {
        return 0;
    }
    let (pivot, mut left, mut right) = (pivot_of(values), 0, values.len() - 1);
    loop {
        left += values[left..].iter().take_while(|&&v| v < pivot).count();
        right -= values[..=right].iter().rev().take_while(|&&v| v > pivot).count();
        if left >= right {
            let (len, (low, high)) = (values.len(), values.split_at_mut(right + 1));
            return len + quicksort(low, pivot_of) + quicksort(high, pivot_of);
        }
        values.swap(left, right);
        (left, right) = (left + 1, right - 1);
    }
}

#[test]
fn killers_make_their_quicksort_quadratic() {
    let middle: fn(&[i64]) -> i64 = |v| v[(v.len() - 1) / 2];
    let median: fn(&[i64]) -> i64 = |v| sorted(vec![v[0], v[v.len() / 2], v[v.len() - 1]])[1];
    for (shape, pivot) in [(AntiQuicksort, middle), (AntiMedianOfThree, median)] {
        for len in [600, 601] {
            assert!(quicksort(&mut list(shape, len, WIDE), pivot) > len * len / 5, "{shape:?}");
            assert!(quicksort(&mut list(Random, len, WIDE), pivot) < len * 20);
        }
    }
}

#[test]
fn killers_collide_in_their_hash_table() {
    for range in [WIDE, (-1_000_000_000, 1_000_000_000)] {
        let keys = list(AntiUnorderedMap, 50_000, range);
        assert_eq!(different(keys.iter().map(|&key| key as u64 % 42043)), 1);
        assert!((20754..=42043).contains(&different(keys)));
    }
    let keys = list(AntiDict, 1500, WIDE);
    let taken: HashSet<i64> = keys.iter().filter(|&&key| key != 1).map(|key| key % 1024).collect();
    let tried = std::iter::successors(Some(1), |slot| Some((5 * slot + 1) % 1024));
    assert_eq!(tried.take_while(|slot| taken.contains(slot)).count(), 512);
    assert_eq!(keys[512..], [1; 988]);
}

#[test]
fn distinct_values_keep_their_order() {
    for (shape, len, range) in every::<ListShape>() {
        let before = list(shape, len, range);
        let mut after = before.clone();
        let fits = len as u128 <= u128::from(range.1.abs_diff(range.0)) + 1;
        assert_eq!(make_distinct(&mut after, range), fits);
        if fits {
            assert_fits(shape, &after, len, range);
            assert_eq!(different(&after), len);
            let by_new_value = sorted(after.into_iter().zip(before).collect());
            assert!(by_new_value.is_sorted_by_key(|pair| pair.1), "{shape:?}");
        }
    }
    let mut falling = [5, 5, 2, 2];
    assert!(make_distinct(&mut falling, (1, 5)));
    assert_eq!(falling, [5, 4, 3, 2]);
}

#[test]
fn a_second_list_relates_to_the_first() {
    for (relation, len, range) in every::<Relation>() {
        for first in [&[][..], &[4], &[i64::MIN, 0, 3, i64::MAX]] {
            assert_fits(relation, &relation.make(first, len, range, &mut rng()), len, range);
        }
    }
    let first: Vec<i64> = (1..=20).map(|n| 10 * n).collect();
    let of = |relation: Relation, len| relation.make(&first, len, (0, 210), &mut rng());
    let differing = |relation| -> Vec<usize> {
        (0..20).filter(|&at| of(relation, 20)[at] != first[at]).collect()
    };
    let members = |relation| of(relation, 9).iter().filter(|v| first.contains(v)).count();
    assert_eq!(
        (of(Relation::Prefix, 20), of(Relation::Suffix, 2)),
        (first.clone(), vec![190, 200])
    );
    assert!(first.windows(5).any(|stretch| stretch == of(Relation::Substring, 5)));
    assert!(of(Relation::Subsequence, 9).is_sorted_by(|a, b| a < b));
    assert_eq!(
        [Relation::Subsequence, Relation::Members, Relation::Absent].map(members),
        [9, 9, 0]
    );
    assert_eq!([of(Relation::Reversed, 2), of(Relation::Mirrored, 2)], [[200, 190]; 2]);
    assert_eq!(drops(&of(Relation::Rotated, 20)), 1);
    assert!(sorted(of(Relation::Shuffled, 20)) == first && differing(Relation::Shuffled).len() > 9);
    assert_eq!([Relation::FirstDiffers, Relation::LastDiffers].map(differing), [[0], [19]]);
    assert_eq!(differing(Relation::OneDiffers).len(), 1);
    assert!(members(Relation::Edited) > 4 && !differing(Relation::Edited).is_empty());
    assert_eq!(different(of(Relation::Neighbours, 50).iter().map(|v| v % 10)), 3);
}
