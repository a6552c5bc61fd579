//! Lists of integers. A column of repeated rows is one too.

use super::range::{around, clamp, mirror, nth, span, spread, Range};
use super::{killers, numbers, Rng};
use crate::sorting::Sorting;

shapes! {
    /// Where the range is too narrow for a strict order, neighbours are equal.
    ListShape {
        Random = "random", "random";
        Least = "all-min", "all at the minimum";
        Greatest = "all-max", "all at the maximum";
        Equal = "equal", "all equal";
        Rising = "rising", "rising, with ties";
        Falling = "falling", "falling, with ties";
        StrictlyRising = "strictly-rising", "rising evenly over the range";
        StrictlyFalling = "strictly-falling", "falling evenly over the range";
        Consecutive = "consecutive", "counting up from the minimum";
        OrganPipe = "organ-pipe", "rising, then falling";
        Valley = "valley", "falling, then rising";
        Sawtooth = "sawtooth", "rising again and again";
        NearlySorted = "nearly-sorted", "rising but for a few swaps";
        Rotated = "rotated", "rising, with one drop";
        Alternating = "alternating", "the minimum and the maximum in turn";
        Extremes = "extremes", "the minimum or the maximum at random";
        Halves = "halves", "one extreme in the first half and the other in the second";
        FewValues = "few-values", "a few different values";
        NearEqual = "near-equal", "nearly equal";
        NearLeast = "near-min", "near the minimum";
        NearGreatest = "near-max", "near the maximum";
        OneHigh = "one-high", "all at the minimum but for one maximum";
        OneLow = "one-low", "all at the maximum but for one minimum";
        Runs = "runs", "runs of equal values";
        Walk = "walk", "each close to the one before";
        Twice = "twice", "each value twice";
        Opposites = "opposites", "pairs with the same sum";
        Palindrome = "palindrome", "the same from both ends";
        Permutation = "permutation", "consecutive values, shuffled";
        Chain = "chain", "each item pointing at the next";
        ChainBack = "chain-back", "each item pointing at the one before";
        Lasso = "lasso", "items pointing along one shuffled chain that ends in a cycle";
        Cycle = "cycle", "items pointing at each other in one cycle";
        Magnitudes = "magnitudes", "of any number of digits";
        PowersOfTwo = "powers-of-two", "powers of two and their neighbours";
        PowersOfTen = "powers-of-ten", "powers of ten and their neighbours";
        Squares = "squares", "squares and their neighbours";
        Primes = "primes", "primes";
        Composites = "composites", "numbers with many divisors";
        Multiples = "multiples", "multiples of one number";
        Fibonacci = "fibonacci", "Fibonacci numbers";
        AntiQuicksort = "anti-quicksort", "the worst order for a quicksort with the middle as pivot";
        AntiMedianOfThree = "anti-median-of-three", "the worst order for a median-of-three quicksort";
        AntiUnorderedMap = "anti-unordered-map", "colliding in GCC's hash tables";
        AntiDict = "anti-dict", "colliding in Python's dictionaries";
    }
}

impl ListShape {
    /// Those for a list whose items point at each other.
    pub const POINTERS: [Self; 4] = [Self::Chain, Self::Cycle, Self::ChainBack, Self::Lasso];

    /// Whether it slows a standard library down, and so a program that most judges accept.
    pub fn targets_a_library(self) -> bool {
        matches!(self, Self::AntiUnorderedMap | Self::AntiDict)
    }

    pub fn make(self, len: usize, range: Range, rng: &mut Rng) -> Vec<i64> {
        if len == 0 {
            return Vec::new();
        }
        let (low, high) = range;
        let each = |value: &mut dyn FnMut(usize) -> i64| (0..len).map(value).collect::<Vec<_>>();
        let ranked = |ranks: Vec<usize>| each(&mut |at| spread(range, ranks[at], len));
        let mirrored = |values: Vec<i64>| each(&mut |at| mirror(range, values[at]));
        let drawn = |pool: Vec<i64>, rng: &mut Rng| match pool[..] {
            [] => Self::Random.make(len, range, rng),
            _ => each(&mut |_| rng.pick(&pool)),
        };
        match self {
            Self::Random => each(&mut |_| rng.within(range)),
            Self::Least => vec![low; len],
            Self::Greatest => vec![high; len],
            Self::Equal => vec![rng.within(range); len],
            Self::Rising => {
                let mut values = drawn(Self::Random.make(len.div_ceil(2) + 1, range, rng), rng);
                values.sort_unstable();
                values
            }
            Self::Falling => mirrored(Self::Rising.make(len, range, rng)),
            Self::StrictlyRising => each(&mut |at| spread(range, at, len)),
            Self::StrictlyFalling => mirrored(Self::StrictlyRising.make(len, range, rng)),
            Self::Consecutive => each(&mut |at| nth(range, at)),
            Self::OrganPipe => {
                ranked((0..len).step_by(2).chain((1..len).step_by(2).rev()).collect())
            }
            Self::Valley => mirrored(Self::OrganPipe.make(len, range, rng)),
            Self::Sawtooth => {
                let tooth = len.isqrt().max(2);
                each(&mut |at| spread(range, at % tooth, tooth))
            }
            Self::NearlySorted => {
                let mut ranks: Vec<usize> = (0..len).collect();
                for _ in 0..=len.ilog10() {
                    ranks.swap(rng.below(len), rng.below(len));
                }
                ranked(ranks)
            }
            Self::Rotated => {
                let by = 1 + rng.below(len - 1);
                each(&mut |at| spread(range, (at + by) % len, len))
            }
            Self::Alternating => {
                let first = rng.below(2);
                each(&mut |at| [low, high][(at + first) % 2])
            }
            Self::Extremes => drawn(vec![low, high], rng),
            Self::Halves => {
                let first = rng.below(2);
                each(&mut |at| [low, high][(2 * at / len + first) % 2])
            }
            Self::FewValues => drawn(Self::Random.make(2 + rng.below(3), range, rng), rng),
            Self::NearEqual => Self::Random.make(len, around(range, rng.within(range), 1), rng),
            Self::NearLeast => Self::Random.make(len, around(range, low, margin(range)), rng),
            Self::NearGreatest => mirrored(Self::NearLeast.make(len, range, rng)),
            Self::OneHigh => {
                let anywhere = rng.below(len);
                let place = rng.pick(&[0, len - 1, anywhere]);
                each(&mut |at| if at == place { high } else { low })
            }
            Self::OneLow => mirrored(Self::OneHigh.make(len, range, rng)),
            Self::Runs => {
                let (run, mut value) = (len.isqrt() + 1, rng.within(range));
                each(&mut |_| {
                    if rng.below(run) == 0 {
                        value = rng.within(range);
                    }
                    value
                })
            }
            Self::Walk => {
                let mut value = rng.within(range);
                each(&mut |_| {
                    value = rng.within(around(range, value, 1));
                    value
                })
            }
            Self::Twice | Self::Opposites | Self::Palindrome => self.paired(len, range, rng),
            Self::Permutation => {
                let mut values = Self::Consecutive.make(len, range, rng);
                rng.shuffle(&mut values);
                values
            }
            Self::Chain => each(&mut |at| nth(range, (at + 1).min(len - 1))),
            Self::ChainBack => each(&mut |at| nth(range, at.saturating_sub(1))),
            Self::Lasso => {
                let mut order: Vec<usize> = (0..len).collect();
                rng.shuffle(&mut order);
                let anywhere = rng.below(len);
                order.push(order[rng.pick(&[len - 1, len.saturating_sub(2), anywhere])]);
                let mut next = vec![low; len];
                order.windows(2).for_each(|step| next[step[0]] = nth(range, step[1]));
                next
            }
            Self::Cycle => {
                // Sattolo's shuffle, in which no item may stay where it is.
                let mut next = Self::Consecutive.make(len, range, rng);
                (1..len).rev().for_each(|last| next.swap(last, rng.below(last)));
                next
            }
            Self::Magnitudes => each(&mut |_| numbers::any_magnitude(range, rng)),
            Self::PowersOfTwo => drawn(numbers::powers(2, range), rng),
            Self::PowersOfTen => drawn(numbers::powers(10, range), rng),
            Self::Squares => drawn(numbers::squares(range, rng), rng),
            Self::Primes => drawn(numbers::primes(range, len), rng),
            Self::Composites => drawn(numbers::composites(range, rng), rng),
            Self::Multiples => numbers::multiples(len, range, rng),
            Self::Fibonacci => drawn(numbers::fibonacci(range), rng),
            Self::AntiQuicksort => ranked(killers::middle_pivot(len)),
            Self::AntiMedianOfThree => ranked(killers::median_of_three(len)),
            Self::AntiUnorderedMap => killers::unordered_map(len, range),
            Self::AntiDict => killers::dict(len, range),
        }
    }

    /// A random half, and a partner for each of its values.
    fn paired(self, len: usize, range: Range, rng: &mut Rng) -> Vec<i64> {
        let mut values = Self::Random.make(len.div_ceil(2), range, rng);
        for at in (0..len / 2).rev() {
            let value = values[at];
            values.push(if self == Self::Opposites { mirror(range, value) } else { value });
        }
        if self != Self::Palindrome {
            rng.shuffle(&mut values);
        }
        values
    }
}

/// How far from an end of the range is still near it.
fn margin(range: Range) -> u64 {
    (span(range) / 50).clamp(1, 1000)
}

/// Moves equal values apart and keeps the order of the others, so that a sorted list stays sorted.
/// False if the range has too few values.
pub fn make_distinct(values: &mut [i64], range: Range) -> bool {
    if values.len().saturating_sub(1) as u64 > span(range) {
        return false;
    }
    let mut order: Vec<usize> = (0..values.len()).collect();
    if values.first() > values.last() {
        order.reverse();
    }
    order.order_by_key(|&at| values[at]);
    let mut least = i128::from(range.0);
    for (rank, &at) in order.iter().enumerate() {
        let greatest = i128::from(range.1) - (order.len() - 1 - rank) as i128;
        values[at] = clamp(range, i128::from(values[at]).clamp(least, greatest));
        least = i128::from(values[at]) + 1;
    }
    true
}
