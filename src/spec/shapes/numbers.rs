//! Numbers that are special to arithmetic. A pool is empty if the range holds none.

use std::iter::successors;

use super::range::{clamp, Range};
use super::Rng;

/// The size of a pool whose members cost time to find.
const POOL: usize = 200;
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// Any number of digits is as likely as any other, counting from the value nearest to zero.
pub fn any_magnitude((low, high): Range, rng: &mut Rng) -> i64 {
    let centre = 0.clamp(low, high);
    if centre == high || (centre > low && rng.percent(50)) {
        centre.wrapping_sub_unsigned(rng.magnitude(centre.abs_diff(low)))
    } else {
        centre.wrapping_add_unsigned(rng.magnitude(centre.abs_diff(high)))
    }
}

/// Each number, its negative and their neighbours, as far as they are in range.
fn with_neighbours(numbers: impl Iterator<Item = i128>, (low, high): Range) -> Vec<i64> {
    let near = numbers.flat_map(|n| [n - 1, n, n, n + 1, -n - 1, -n, -n, -n + 1]);
    near.filter_map(|n| i64::try_from(n).ok()).filter(|n| (low..=high).contains(n)).collect()
}

pub fn powers(base: i128, range: Range) -> Vec<i64> {
    let powers = successors(Some(1), |power| Some(power * base));
    with_neighbours(powers.take_while(|&power| power <= 1 << 63), range)
}

/// Half of them are among the largest, where a floating-point root goes wrong.
pub fn squares(range: Range, rng: &mut Rng) -> Vec<i64> {
    let (least, greatest) = (range.0.max(0).isqrt(), range.1.max(0).isqrt());
    let roots = (0..POOL).map(|turn| match turn % 2 {
        0 => rng.within((least, greatest)),
        _ => (greatest - rng.magnitude(POOL as u64) as i64).max(0),
    });
    with_neighbours(roots.map(|root| i128::from(root).pow(2)), range)
}

pub fn fibonacci((low, high): Range) -> Vec<i64> {
    let pairs = successors(Some((1i64, 1i64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    pairs.map(|(_, number)| number).filter(|n| (low..=high).contains(n)).collect()
}

/// The largest primes, which are the slowest to divide by trial, and a few of the smallest.
pub fn primes((low, high): Range, wanted: usize) -> Vec<i64> {
    let primes = || (low.max(2)..=high).filter(|&n| is_prime(n as u64));
    let count = wanted.min(POOL);
    primes().rev().take(count).chain(primes().take(count / 4)).collect()
}

/// The Miller-Rabin test, which these twelve bases make exact for 64 bits.
pub fn is_prime(n: u64) -> bool {
    if let Some(&divisor) = SMALL_PRIMES.iter().find(|&&prime| n.is_multiple_of(prime)) {
        return n == divisor;
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(n)) as u64;
    let twos = (n - 1).trailing_zeros();
    SMALL_PRIMES.iter().all(|&base| {
        let power = (twos..64).rev().fold(1, |power, bit| {
            times(times(power, power), if ((n - 1) >> bit) & 1 == 1 { base } else { 1 })
        });
        let squares = successors(Some(power), |&x| Some(times(x, x)));
        power == 1 || squares.take(twos as usize).any(|x| x == n - 1)
    })
}

/// Products of small primes, each more than half the greatest value.
pub fn composites((low, high): Range, rng: &mut Rng) -> Vec<i64> {
    let mut product = || {
        let mut product = 1i64;
        loop {
            // Each round takes the primes up to some point, so the smaller ones come more often.
            let before = product;
            for &prime in &SMALL_PRIMES[..=rng.below(SMALL_PRIMES.len())] {
                match product.checked_mul(prime as i64) {
                    Some(next) if next <= high => product = next,
                    _ => break,
                }
            }
            if product == before {
                return product;
            }
        }
    };
    (0..POOL).map(|_| product()).filter(|n| (low..=high).contains(n)).collect()
}

pub fn multiples(len: usize, range: Range, rng: &mut Rng) -> Vec<i64> {
    let divisor = 2 + i128::from(rng.magnitude(range.1.abs_diff(range.0) / 4));
    let least = -(-i128::from(range.0)).div_euclid(divisor);
    let greatest = i128::from(range.1).div_euclid(divisor).max(least);
    let factors = (least as i64, greatest as i64);
    (0..len).map(|_| clamp(range, i128::from(rng.within(factors)) * divisor)).collect()
}
