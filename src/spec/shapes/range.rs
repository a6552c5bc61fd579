//! Arithmetic on a range of values that cannot overflow, even on the whole of `i64`.

/// The least and the greatest value. It is never empty.
pub type Range = (i64, i64);

/// The distance between the ends.
pub fn span((low, high): Range) -> u64 {
    high.abs_diff(low)
}

pub fn clamp((low, high): Range, value: i128) -> i64 {
    value.clamp(low.into(), high.into()) as i64
}

/// The value this far above the least, starting again after the greatest.
pub fn nth(range: Range, index: usize) -> i64 {
    let offset = span(range).checked_add(1).map_or(index as u64, |width| index as u64 % width);
    range.0.wrapping_add_unsigned(offset)
}

/// One of `count` evenly spaced values from the least to the greatest. They differ if the range
/// has room; if not, each value is taken about equally often.
pub fn spread(range: Range, index: usize, count: usize) -> i64 {
    let (span, index, count) = (u128::from(span(range)), index as u128, count as u128);
    let offset = match count {
        0 | 1 => 0,
        _ if count > span => (span + 1) * index / count,
        _ => span * index / (count - 1),
    };
    range.0.wrapping_add_unsigned(offset as u64)
}

/// The part of the range within `reach` of a value in it.
pub fn around((low, high): Range, centre: i64, reach: u64) -> Range {
    (
        centre.saturating_sub_unsigned(reach).max(low),
        centre.saturating_add_unsigned(reach).min(high),
    )
}

/// The value that is as far from the greatest as this one is from the least.
pub fn mirror((low, high): Range, value: i64) -> i64 {
    high.wrapping_sub(value.wrapping_sub(low))
}
