//! Sorts answers into kinds, with no knowledge of the problem.

use std::collections::{BTreeSet, HashSet};

/// A longer token is data, and not a word such as `IMPOSSIBLE`.
const LONGEST_WORD: usize = 24;
const MOST_WORDS: usize = 6;
/// How many of the input's first tokens an answer is compared with.
const ECHOES: usize = 3;
const MOST_VARIETY: usize = 1 << 10;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Empty,
    Word(String),
    /// -1, 0 or 1, which often stand for "none" or come from a case that is handled apart.
    Special(i8),
    Negative,
    /// Any other number, by how many digits it has.
    Digits(u8),
    /// The same as this token of the input, as when the answer is "all N of them".
    Echo(usize),
}

impl Kind {
    /// It may be how the problem says that there is no ordinary answer.
    pub fn is_special(&self) -> bool {
        matches!(self, Self::Empty | Self::Word(_) | Self::Special(-1 | 0))
    }
}

#[derive(Clone, Default)]
pub struct Summary {
    pub kinds: BTreeSet<Kind>,
    /// The least and the greatest number in it.
    pub range: Option<(f64, f64)>,
    /// How many different tokens it has. The more, the more it can tell about a solution.
    pub variety: usize,
    pub tokens: usize,
    pub bytes: u64,
}

impl Summary {
    pub fn of(answer: &[u8], input: &[u8]) -> Self {
        let mut summary = Self { bytes: answer.len() as u64, ..Self::default() };
        let (mut seen, mut words) = (HashSet::new(), 0);
        for token in tokens(answer) {
            summary.tokens += 1;
            let is_new = seen.len() >= MOST_VARIETY || seen.insert(token);
            let Some(text) = str::from_utf8(token).ok().filter(|_| is_new) else { continue };
            let is_numeral = token.last().is_some_and(u8::is_ascii_digit);
            match text.parse::<f64>().ok().filter(|_| is_numeral) {
                Some(number) => {
                    let (least, greatest) = summary.range.unwrap_or((number, number));
                    summary.range = Some((least.min(number), greatest.max(number)));
                    summary.kinds.insert(number_kind(number, text));
                }
                None if token.len() <= LONGEST_WORD && words < MOST_WORDS => {
                    words += usize::from(summary.kinds.insert(Kind::Word(text.to_owned())));
                }
                None => {}
            }
        }
        summary.variety = seen.len();
        if summary.tokens == 0 {
            summary.kinds.insert(Kind::Empty);
        } else if summary.tokens == 1 && summary.kinds.iter().all(|k| matches!(k, Kind::Digits(_)))
        {
            let given = tokens(input).take(ECHOES).enumerate();
            summary
                .kinds
                .extend(given.filter(|(_, own)| seen.contains(own)).map(|(at, _)| Kind::Echo(at)));
        }
        summary
    }

    /// The kind of an answer that is one special token throughout.
    pub fn only_special(&self) -> Option<&Kind> {
        self.kinds.first().filter(|kind| self.variety <= 1 && kind.is_special())
    }
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

fn number_kind(number: f64, text: &str) -> Kind {
    match number {
        -1.0 | 0.0 | 1.0 => Kind::Special(number as i8),
        ..0.0 => Kind::Negative,
        _ => Kind::Digits(text.bytes().take_while(u8::is_ascii_digit).count().min(20) as u8),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_sorted_into_kinds() {
        let kinds = |answer: &str| Vec::from_iter(Summary::of(answer.as_bytes(), b"7 12\n").kinds);
        assert_eq!(kinds("\n"), [Kind::Empty]);
        assert_eq!(kinds("12\n"), [Kind::Digits(2), Kind::Echo(1)]);
        assert_eq!(kinds("INF -1\n"), [Kind::Word("INF".into()), Kind::Special(-1)]);
        assert_eq!(kinds("-5 0.000 123.5\n"), [Kind::Special(0), Kind::Negative, Kind::Digits(3)]);
        let summary = Summary::of(b"3 -4 3 nan\n", b"");
        assert_eq!((summary.range, summary.variety, summary.tokens), (Some((-4.0, 3.0)), 3, 4));
    }
}
