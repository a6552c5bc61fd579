//! Decimal numbers in a `float` comparison.

use crate::model::Comparison;

/// Rust's parser also takes `inf` and `nan`, which here are only words.
fn parse(token: &[u8]) -> Option<f64> {
    let is_decimal = token.iter().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte));
    let number: f64 = std::str::from_utf8(token).ok().filter(|_| is_decimal)?.parse().ok()?;
    number.is_finite().then_some(number)
}

pub fn is_close(expected: &[u8], got: &[u8], comparison: &Comparison) -> bool {
    let (Some(expected), Some(got)) = (parse(expected), parse(got)) else { return false };
    // Reading decimals rounds them, which must not push an error of just the tolerance over it.
    let rounding = f64::EPSILON * expected.abs().max(got.abs());
    let within = |allowed: f64| (got - expected).abs() <= allowed + rounding.min(allowed / 1024.0);
    comparison.absolute_tolerance.is_some_and(within)
        || comparison.relative_tolerance.is_some_and(|share| within(share * expected.abs()))
}
