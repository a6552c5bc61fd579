//! Reads one value: a number, a symbol or a word from a list.

use super::scanner::is_space;
use super::{excerpt, fault, Reader};
use crate::spec::syntax::expr::{Expr, Interval};
use crate::spec::syntax::{holds, Field, Gap, Kind, Span, FIRST_WORD};
use crate::spec::value::Env;
use crate::spec::walk::Position;
use crate::spec::Fault;

fn digits(text: &[u8]) -> Option<i128> {
    text.iter().try_fold(0i128, |size, &byte| {
        byte.is_ascii_digit().then(|| (size * 10 + i128::from(byte - b'0')).min(1 << 64))
    })
}

/// Only the spellings that a program prints: no `+`, no leading zeros, no `-0`.
fn number(word: &[u8], kind: Kind) -> Option<i128> {
    let (least, most) = match kind {
        Kind::Padded(length) => return digits(word).filter(|_| word.len() == length),
        Kind::Real { least, most } => (least as usize, most as usize),
        _ => (0, 0),
    };
    let unsigned = word.strip_prefix(b"-").unwrap_or(word);
    let point = if most > 0 { unsigned.iter().position(|&byte| byte == b'.') } else { None };
    let (whole, fraction) =
        point.map_or((unsigned, &[][..]), |at| (&unsigned[..at], &unsigned[at + 1..]));
    if whole.is_empty()
        || (whole[0] == b'0' && whole.len() > 1)
        || (point.is_some() && fraction.is_empty())
    {
        return None;
    }
    let mut size = digits(whole).filter(|_| (least..=most).contains(&fraction.len()))?;
    if most > 0 {
        size = size * 10i128.pow(most as u32)
            + digits(fraction)? * 10i128.pow((most - fraction.len()) as u32);
    }
    if unsigned.len() == word.len() {
        Some(size)
    } else {
        (size > 0).then_some(-size)
    }
}

fn spelling(kind: Kind) -> String {
    match kind {
        Kind::Real { least, most } if least == most => format!("a number with {most} decimals"),
        Kind::Real { least, most } => format!("a number with {least} to {most} decimals"),
        Kind::Padded(length) => format!("{length} digits"),
        _ => "an integer".into(),
    }
}

pub fn outside(field: &Field, env: &Env, word: &[u8]) -> String {
    let (name, set, found) = (&field.name, &field.set, excerpt(word));
    let spans =
        set.spans.iter().filter(|span| span.when.as_ref().is_none_or(|when| when.holds(env)));
    if field.is_literal() {
        format!("expected {}, found {found}", set.text)
    } else if field.is_symbols() {
        let mut spans = spans;
        let varies = spans.find(|span| !matches!(span.high.expr, Expr::Number(_)));
        let now = varies.map_or(String::new(), |span| {
            format!(" (here up to {})", field.show(span.high.expr.eval(env)))
        });
        format!("{name} takes only {}{now}, found {found}", set.text)
    } else {
        let describe = |span: &Span| span.describe(env, |value| field.show(value));
        let spans = spans.map(describe).collect::<Vec<_>>().join(" | ");
        let gaps = set.except.iter().map(describe).collect::<Vec<_>>().join(" | ");
        let except = if gaps.is_empty() { "" } else { " except " };
        let found = if field.words.is_empty() { found.replace('"', "") } else { found };
        format!("{name} must be in {spans}{except}{gaps}, found {found}")
    }
}

impl Reader<'_> {
    /// The length of the space that precedes a field within a line, if it is there.
    pub(super) fn space_before(&mut self, field: &Field) -> usize {
        usize::from(!field.joined && !self.text.at_line_start() && self.text.peek(0) == Some(b' '))
    }

    pub(super) fn skip_space_before(&mut self, field: &Field) -> Result<(), Fault> {
        let length = self.space_before(field);
        let touches = !field.joined && !self.text.at_line_start() && length == 0;
        if touches && self.text.peek(0).is_some_and(|byte| !is_space(byte)) {
            return Err(self.expected("a space"));
        }
        self.text.skip(length);
        Ok(())
    }

    /// The value and the length of the longest of a field's words that lies `ahead`.
    pub(super) fn listed_word(&mut self, field: &Field, ahead: usize) -> Option<(i64, usize)> {
        let open_ended = field.gap == Gap::Nothing || field.separator.is_some();
        let found = field.words.iter().filter(|(_, word)| {
            self.text.has(ahead, word)
                && (open_ended || self.text.peek(ahead + word.len()).is_none_or(is_space))
        });
        found.map(|(value, word)| (*value, word.len())).max_by_key(|found| found.1)
    }

    /// How long the next value is. It runs up to a space, unless something else may follow it.
    fn word_length(&mut self, field: &Field) -> usize {
        if field.gap == Gap::Nothing || field.separator.is_some() {
            let sign = usize::from(self.text.peek(0) == Some(b'-'));
            let mut end = self.text.run(sign, |byte| byte.is_ascii_digit());
            match field.kind {
                Kind::Symbol => {
                    end = usize::from(self.text.peek(0).is_some_and(|byte| !is_space(byte)))
                }
                Kind::Padded(length) => end = end.min(length),
                Kind::Real { .. } if self.text.peek(end) == Some(b'.') => {
                    end = self.text.run(end + 1, |byte| byte.is_ascii_digit());
                }
                _ => {}
            }
            if end > 0 {
                return end;
            }
        }
        self.text.run(0, |byte| !is_space(byte))
    }

    /// Reads the value that starts here, and says where it was.
    pub(super) fn value(
        &mut self,
        field: &Field,
        allowed: &[Interval],
        env: &Env,
        what: impl Fn() -> String,
    ) -> Result<(i64, Position), Fault> {
        let at = self.text.position();
        let listed = if field.words.is_empty() { None } else { self.listed_word(field, 0) };
        let length = listed.map_or_else(|| self.word_length(field), |(_, length)| length);
        let value = match (listed, self.text.ahead(length)) {
            (Some((value, _)), _) => Some(value),
            (_, []) => return Err(self.expected(&what())),
            (_, [symbol]) if field.is_symbols() => Some(i64::from(*symbol)),
            _ if field.is_symbols() => {
                return Err(self.expected(&format!("one symbol for {}", what())))
            }
            (_, word) => match number(word, field.kind) {
                Some(value) => i64::try_from(value)
                    .ok()
                    .filter(|&value| field.words.is_empty() || value < FIRST_WORD),
                None if !field.words.is_empty() => None,
                None => {
                    let (wanted, found) = (spelling(field.kind), excerpt(word));
                    return Err(fault(
                        at,
                        format!("expected {wanted} for {}, found {found}", what()),
                    ));
                }
            },
        };
        let value = value.filter(|&value| holds(allowed, value));
        let value = value.ok_or_else(|| fault(at, outside(field, env, self.text.ahead(length))))?;
        self.text.skip(length);
        Ok((value, at))
    }
}
