//! Reads lists, strings and grids.

use super::scanner::is_space;
use super::words::outside;
use super::{fault, Reader};
use crate::spec::syntax::expr::Interval;
use crate::spec::syntax::{holds, Field, Gap};
use crate::spec::value::{dims_of, Dims};
use crate::spec::walk::{Cells, Observer, Position};
use crate::spec::Fault;

fn subject(field: &Field) -> String {
    format!("{}{}", if field.dims.len() > 1 { "a row of " } else { "" }, field.name)
}

impl Reader<'_> {
    pub(super) fn eat_stand_in(&mut self, field: &Field) -> bool {
        let (start, word) =
            (self.space_before(field), field.stand_in.as_deref().unwrap_or_default());
        let end = start + word.len();
        let found = self.text.has(start, word)
            && self.text.peek(end).is_none_or(is_space)
            && (field.packed || self.text.ends_line(end));
        self.text.skip(if found { end } else { 0 });
        found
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
        while length < most {
            let wanted = length < least;
            let what = || {
                format!("value {} of {} in {}", length + 1, least.max(length + 1), subject(field))
            };
            match &field.separator {
                Some(separator) if length > 0 && self.text.has(0, separator) => {
                    self.text.skip(separator.len())
                }
                Some(separator) if length > 0 && wanted => {
                    return Err(self.expected(&format!("{separator:?} and {}", what())));
                }
                Some(_) if length > 0 => break,
                Some(_)
                    if !wanted && field.gap == Gap::Nothing && !self.starts_value(field, cells) =>
                {
                    break
                }
                _ if !wanted && self.text.ends_line(0) => break,
                None if length > 0 && field.joined => {
                    let space = self.text.peek(0) == Some(b' ');
                    self.text.skip(usize::from(space));
                }
                _ => self.skip_space_before(field)?,
            }
            let (value, at) = self.value(field, &cells.allowed, cells.env, what)?;
            length += 1;
            cells.push(value, at);
        }
        Ok(length)
    }

    /// Whether a list that may be empty has a first value.
    fn starts_value(&mut self, field: &Field, cells: &Cells<impl Observer>) -> bool {
        let ahead = self.space_before(field);
        self.listed_word(field, ahead).is_some()
            || self.text.peek(ahead).is_some_and(|byte| match field.is_symbols() {
                true => holds(&cells.allowed, byte.into()),
                false => byte == b'-' || byte.is_ascii_digit(),
            })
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
        self.skip_space_before(field)?;
        let (start, mut length) = (self.text.position(), 0);
        while let Some(byte) = self.text.peek(0) {
            let allowed = holds(&cells.allowed, byte.into());
            let ends = match byte {
                _ if field.gap == Gap::Nothing => !allowed || length == most,
                // Spaces beyond the greatest length are blanks at the end of the line.
                b' ' if allowed => length >= most && self.text.ends_line(0),
                _ => is_space(byte),
            };
            if ends {
                break;
            }
            if !allowed && (length < most || !field.uses.varies) {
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
        let wanted = field.dims[field.dims.len() - 1].describe(cells.env, |size| size.to_string());
        let at = Position { column: start.column + length.min(most) as usize, ..start };
        Err(fault(at, format!("{} must have {wanted} symbols, found {length}", subject(field))))
    }
}
