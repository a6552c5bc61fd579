//! Reads the values of one field.

use super::scanner::is_space;
use super::{excerpt, fault, Reader};
use crate::spec::syntax::expr::{Expr, Interval};
use crate::spec::syntax::{holds, Field};
use crate::spec::value::{dims_of, Dims, Env};
use crate::spec::walk::{Cells, Observer, Position};
use crate::spec::Fault;

/// Only the one spelling that a program prints: no `+`, no leading zeros, no `-0`.
fn integer(word: &[u8]) -> Option<i128> {
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    if digits.is_empty() || (digits[0] == b'0' && word.len() > 1) {
        return None;
    }
    let size = digits.iter().try_fold(0i128, |size, &byte| {
        byte.is_ascii_digit().then(|| (size * 10 + i128::from(byte - b'0')).min(1 << 64))
    })?;
    Some(if digits.len() < word.len() { -size } else { size })
}

fn outside(field: &Field, env: &Env, word: &[u8]) -> String {
    let (name, set, found) = (&field.name, &field.set, excerpt(word));
    if field.symbols {
        let varies = set.spans.iter().find(|span| !matches!(span.high.expr, Expr::Number(_)));
        let now = varies.map_or(String::new(), |span| {
            format!(" (here up to {})", field.show(span.high.expr.eval(env)))
        });
        format!("{name} takes only {}{now}, found {found}", set.text)
    } else {
        let spans: Vec<_> = set.spans.iter().map(|span| span.describe(env)).collect();
        format!("{name} must be in {}, found {}", spans.join(" | "), found.replace('"', ""))
    }
}

fn subject(field: &Field) -> String {
    format!("{}{}", if field.dims.len() > 1 { "a row of " } else { "" }, field.name)
}

impl Reader<'_> {
    /// The length of the space that precedes a value within a line, if it is there.
    fn separator(&mut self) -> usize {
        usize::from(!self.text.at_line_start() && self.text.peek(0) == Some(b' '))
    }

    fn skip_separator(&mut self) {
        let length = self.separator();
        self.text.skip(length);
    }

    pub(super) fn eat_stand_in(&mut self, field: &Field) -> bool {
        let (start, word) = (self.separator(), field.stand_in.as_deref().unwrap_or_default());
        let end = start + word.len();
        let found = self.text.has(start, word)
            && self.text.peek(end).is_none_or(is_space)
            && (field.packed || self.text.ends_line(end));
        self.text.skip(if found { end } else { 0 });
        found
    }

    /// Reads one word as a value, and says where it was.
    pub(super) fn value(
        &mut self,
        field: &Field,
        allowed: &[Interval],
        env: &Env,
        what: impl Fn() -> String,
    ) -> Result<(i64, Position), Fault> {
        self.skip_separator();
        let (at, length) = (self.text.position(), self.text.run(0, |byte| !is_space(byte)));
        let value = match self.text.ahead(length) {
            [] => return Err(self.expected(&what())),
            [symbol] if field.symbols => i128::from(*symbol),
            _ if field.symbols => return Err(self.expected(&format!("one symbol for {}", what()))),
            word => integer(word).ok_or_else(|| {
                fault(at, format!("expected an integer for {}, found {}", what(), excerpt(word)))
            })?,
        };
        let value = i64::try_from(value).ok().filter(|&value| holds(allowed, value));
        let value = value.ok_or_else(|| fault(at, outside(field, env, self.text.ahead(length))))?;
        self.text.skip(length);
        Ok((value, at))
    }

    pub(super) fn cells(
        &mut self,
        field: &Field,
        cells: &mut Cells<impl Observer>,
    ) -> Result<Dims, Fault> {
        let name = &field.name;
        let Some(mut dims) = dims_of(field, cells.env, 0) else {
            return Err(self.fault(format!("the values so far leave {name} no valid size")));
        };
        let lengths = field.dims[field.dims.len() - 1].eval(cells.env);
        let layers = if dims[1] == 0 && !field.blank_after_layer { 0 } else { dims[0] };
        for _ in 0..layers {
            for _ in 0..dims[1] {
                dims[2] = if field.packed {
                    self.packed_row(field, lengths, cells)?
                } else {
                    self.spaced_row(field, lengths, cells)?
                } as usize;
                if field.dims.len() > 1 {
                    self.end_line(|| format!("a row of {name} to end after {} values", dims[2]))?;
                }
            }
            if field.blank_after_layer {
                self.fixed_line("")?;
            }
        }
        Ok(dims)
    }

    fn spaced_row(
        &mut self,
        field: &Field,
        (least, most): Interval,
        cells: &mut Cells<impl Observer>,
    ) -> Result<i64, Fault> {
        let mut length = 0;
        while length < least || (length < most && !self.text.ends_line(0)) {
            length += 1;
            let what = || format!("value {length} of {} in {}", least.max(length), subject(field));
            let (value, at) = self.value(field, &cells.allowed, cells.env, what)?;
            cells.push(value, at);
        }
        Ok(length)
    }

    fn packed_row(
        &mut self,
        field: &Field,
        (least, most): Interval,
        cells: &mut Cells<impl Observer>,
    ) -> Result<i64, Fault> {
        if most <= 0 {
            return Ok(0);
        }
        self.skip_separator();
        let (start, mut length) = (self.text.position(), 0);
        while let Some(byte) = self.text.peek(0).filter(|&byte| !is_space(byte)) {
            if !holds(&cells.allowed, byte.into()) {
                let bytes: Vec<u8> = (0..4).map_while(|ahead| self.text.peek(ahead)).collect();
                let symbol: String = String::from_utf8_lossy(&bytes).chars().take(1).collect();
                return Err(self.fault(outside(field, cells.env, symbol.as_bytes())));
            }
            if length < most {
                cells.push(byte.into(), self.text.position());
            }
            self.text.skip(1);
            length += 1;
        }
        if length == 0 && least > 0 {
            return Err(self.expected(&subject(field)));
        }
        if (least..=most).contains(&length) {
            return Ok(length);
        }
        let wanted = field.dims[field.dims.len() - 1].describe(cells.env);
        let at = Position { column: start.column + length.min(most) as usize, ..start };
        Err(fault(at, format!("{} must have {wanted} symbols, found {length}", subject(field))))
    }
}
