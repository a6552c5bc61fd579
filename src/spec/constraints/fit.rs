//! Changes an array as little as it takes to meet a rule. The generator and the shrinker share this.

use crate::spec::shapes::Rng;
use crate::spec::syntax::{Field, LongBound, BRACKETS};
use crate::spec::value::{compare_spelt, Array};

/// Meets the rules on the form of a whole string or matrix. Without `rng`, changes are the plainest.
pub fn form(field: &Field, array: &mut Array, rng: Option<&mut Rng>) {
    let (rules, cells) = (&field.rules, &mut array.cells);
    if rules.symmetric && array.dims[1] == array.dims[2] {
        let side = array.dims[2];
        for (row, column) in (0..side).flat_map(|row| (0..row).map(move |column| (row, column))) {
            cells[row * side + column] = cells[column * side + row];
        }
    }
    if rules.balanced {
        balance(cells);
    }
    if let Some(pattern) = rules.pattern.as_ref().filter(|pattern| pattern.has_length(cells.len()))
    {
        pattern.fit(cells, rng);
    }
    if let Some(bounds) = &rules.long {
        long_integer(cells, bounds);
        array.dims[2] = cells.len();
    }
}

/// Turns brackets round, or changes their kind. If their number is odd, the last one takes the
/// place of some other symbol of the string, if there is one.
fn balance(cells: &mut [i64]) {
    let pair_of = |code: i64| BRACKETS.iter().find(|pair| pair.contains(&code));
    let mut places: Vec<usize> =
        (0..cells.len()).filter(|&at| pair_of(cells[at]).is_some()).collect();
    let other = cells.iter().copied().find(|&code| pair_of(code).is_none());
    if let Some((other, last)) =
        other.filter(|_| places.len() % 2 == 1).and_then(|other| Some((other, places.pop()?)))
    {
        cells[last] = other;
    }
    let mut closers = Vec::new();
    for (done, &at) in places.iter().enumerate() {
        let Some(&[opener, closer]) = pair_of(cells[at]) else { continue };
        let may_open = cells[at] == opener && closers.len() + 1 < places.len() - done;
        cells[at] = closers.pop_if(|_| !may_open).unwrap_or_else(|| {
            closers.push(closer);
            opener
        });
    }
}

/// The nearest integer in the range, spelt in the one proper way.
fn long_integer(symbols: &mut Vec<i64>, [low, high]: &[LongBound; 2]) {
    let (minus, zero) = (i64::from(b'-'), i64::from(b'0'));
    let negative = symbols.first() == Some(&minus);
    let digits =
        symbols.iter().copied().filter(|&code| code != minus).skip_while(|&code| code == zero);
    *symbols = match digits.collect::<Vec<_>>() {
        digits if digits.is_empty() => vec![zero],
        digits => negative.then_some(minus).into_iter().chain(digits).collect(),
    };
    if compare_spelt(symbols, &low.symbols).is_lt() {
        symbols.clone_from(&low.symbols);
    } else if compare_spelt(symbols, &high.symbols).is_gt() {
        symbols.clone_from(&high.symbols);
    }
}
