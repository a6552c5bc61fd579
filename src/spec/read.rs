//! Reads an input against a description. This is the validator.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::edges::Edges;
use super::expr::{width, Expr, Interval};
use super::input::{shape_of, Array, Item};
use super::model::{holds, Ending, Field, Step};
use super::{cells, Fault, Spec};

pub fn read(spec: &Spec, text: &[u8]) -> Result<Vec<Item>, Fault> {
    let mut reader = Reader {
        spec,
        text,
        at: 0,
        content_end: text.iter().rposition(|&byte| !is_space(byte)).map_or(0, |last| last + 1),
        spare_line_ends: 2,
        env: vec![0; spec.fields.len()],
        totals: vec![0; spec.sums.len()],
        items: Vec::new(),
    };
    reader.steps(&spec.body)?;
    if let Some(extra) = text[reader.at..].iter().position(|&byte| !is_space(byte)) {
        reader.at += extra;
        return Err(reader.expected("the end of the input"));
    }
    Ok(reader.items)
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r')
}

fn is_space(byte: u8) -> bool {
    is_blank(byte) || byte == b'\n'
}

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

/// The start of some input, safe to put in a message.
fn excerpt(bytes: &[u8]) -> String {
    const SHOWN: usize = 24;
    let more = if bytes.len() > SHOWN { "…" } else { "" };
    format!("{:?}{more}", String::from_utf8_lossy(&bytes[..bytes.len().min(SHOWN)]))
}

struct Reader<'a> {
    spec: &'a Spec,
    text: &'a [u8],
    at: usize,
    /// Only white space lies past here.
    content_end: usize,
    /// The last line may lack its line break, and one empty line after it may be missing.
    spare_line_ends: u8,
    env: Vec<i64>,
    totals: Vec<i128>,
    items: Vec<Item>,
}

impl<'a> Reader<'a> {
    fn fault(&self, at: usize, message: String) -> Fault {
        let before = &self.text[..at];
        let line_start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        Fault { line, column: at - line_start + 1, message }
    }

    fn expected(&self, what: &str) -> Fault {
        let found = match self.rest_of_line() {
            _ if self.at >= self.content_end => "the end of the input".into(),
            [] if self.at_line_start() => "an empty line".into(),
            [] => "the end of the line".into(),
            [b' ', ..] => "an extra space".into(),
            [b'\t', ..] => "a tab".into(),
            rest => excerpt(rest),
        };
        self.fault(self.at, format!("expected {what}, found {found}"))
    }

    fn at_line_start(&self) -> bool {
        self.at == 0 || self.text[self.at - 1] == b'\n'
    }

    fn at_line_end(&self) -> bool {
        self.text[self.at..].iter().find(|&&byte| !is_blank(byte)).is_none_or(|&byte| byte == b'\n')
    }

    /// Without the blanks at its end.
    fn rest_of_line(&self) -> &'a [u8] {
        let rest = &self.text[self.at..];
        let line = &rest[..rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len())];
        &line[..line.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1)]
    }

    /// Steps over the space that precedes a value within a line, and looks at the next word.
    fn word(&mut self) -> &'a [u8] {
        if !self.at_line_start() && self.text.get(self.at) == Some(&b' ') {
            self.at += 1;
        }
        let rest = &self.text[self.at..];
        &rest[..rest.iter().position(|&byte| is_space(byte)).unwrap_or(rest.len())]
    }

    fn end_line(&mut self, what: impl FnOnce(&Self) -> String) -> Result<(), Fault> {
        while self.text.get(self.at).is_some_and(|&byte| is_blank(byte)) {
            self.at += 1;
        }
        match self.text.get(self.at) {
            Some(b'\n') => self.at += 1,
            None if self.spare_line_ends > 0 => self.spare_line_ends -= 1,
            _ => return Err(self.expected(&what(self))),
        }
        Ok(())
    }

    fn steps(&mut self, steps: &[Step]) -> Result<(), Fault> {
        let mut line_start = self.at;
        for step in steps {
            let start = self.at;
            match step {
                Step::Line(fields) => self.line(fields.clone())?,
                Step::Text(id) => {
                    self.fixed_line(&self.spec.texts[*id])?;
                    self.items.push(Item::Text(*id));
                }
                Step::Repeat(id) => self.repeat(*id)?,
                Step::Sum(id) => {
                    self.sum(*id, line_start)?;
                    continue;
                }
            }
            line_start = start;
        }
        Ok(())
    }

    fn sum(&mut self, id: usize, line_start: usize) -> Result<(), Fault> {
        let sum = &self.spec.sums[id];
        self.totals[id] += i128::from(sum.term.expr.eval(&self.env));
        self.items.push(Item::Sum(id));
        if self.totals[id] <= sum.most.into() {
            return Ok(());
        }
        let (term, most, total) = (&sum.term.text, sum.most, self.totals[id]);
        let message = format!("the sum of {term} must be at most {most}, but reaches {total} here");
        Err(self.fault(line_start, message))
    }

    fn fixed_line(&mut self, text: &str) -> Result<(), Fault> {
        let what = || if text.is_empty() { "a blank line".into() } else { format!("{text:?}") };
        if self.rest_of_line() != text.as_bytes() {
            return Err(self.expected(&what()));
        }
        self.at += text.len();
        self.end_line(|_| what())
    }

    fn repeat(&mut self, id: usize) -> Result<(), Fault> {
        let repeat = &self.spec.repeats[id];
        let (least, most) = repeat.times.eval(&self.env);
        let mut seen = HashMap::new();
        let mut edges = repeat.graph.map(Edges::new).zip(repeat.only_line());
        let (first, mut rounds) = (self.at, 0);
        loop {
            let over = match &repeat.ending {
                Ending::Counted => rounds >= most,
                Ending::EndOfInput => self.at >= self.content_end,
                Ending::Sentinel(text) if self.at >= self.content_end => {
                    return Err(self.expected(&format!("the closing line {text:?}")));
                }
                Ending::Sentinel(text) => self.rest_of_line() == text.as_bytes(),
            };
            if over && (least..=most).contains(&rounds) {
                break;
            }
            if over || rounds >= most {
                let times = repeat.times.describe(&self.env);
                let found = if over { rounds.to_string() } else { "more".into() };
                return Err(self.fault(self.at, format!("expected {times} rounds, found {found}")));
            }
            let (start, spare) = (self.at, self.spare_line_ends);
            let row = if repeat.distinct { self.rest_of_line() } else { &[] };
            self.items.push(Item::Round(id));
            self.steps(&repeat.body)?;
            rounds += 1;
            if let Some(earlier) = repeat.distinct.then(|| seen.insert(row, start)).flatten() {
                let line = self.fault(earlier, String::new()).line;
                let message = format!("rows must be distinct, but this one repeats line {line}");
                return Err(self.fault(start, message));
            }
            if let Some((edges, ends)) = &mut edges {
                let added = edges.add(self.env[ends.start], self.env[ends.start + 1]);
                added.map_err(|why| self.fault(start, format!("this edge {why}")))?;
            }
            // A round that reads nothing would be followed by more of the same.
            if (start, spare) == (self.at, self.spare_line_ends) {
                break;
            }
        }
        if let Some((edges, ends)) = edges {
            if !edges.spans(width(self.spec.fields[ends.start].set.spans[0].eval(&self.env))) {
                return Err(self.fault(first, "the edges must connect all vertices".into()));
            }
        }
        if let Ending::Sentinel(text) = &repeat.ending {
            self.fixed_line(text)?;
        }
        self.items.push(Item::End(id));
        Ok(())
    }

    fn line(&mut self, ids: Range<usize>) -> Result<(), Fault> {
        for id in ids {
            let field = &self.spec.fields[id];
            if field.dims.is_empty() {
                let value = self.value(field, None, || field.name.clone())?;
                self.env[id] = value;
                self.items.push(Item::Value(id, value));
            } else if !self.stand_in(id) {
                let array = self.array(field)?;
                self.items.push(Item::Array(id, Rc::new(array)));
            }
            if field.ends_line && field.dims.len() < 2 {
                self.end_line(|_| format!("the end of the line after {}", field.name))?;
            }
        }
        Ok(())
    }

    fn stand_in(&mut self, id: usize) -> bool {
        let Some(wanted) = &self.spec.fields[id].stand_in else { return false };
        let start = self.at;
        if self.word() == wanted.as_bytes() {
            self.at += wanted.len();
            if self.spec.fields[id].packed || self.at_line_end() {
                self.items.push(Item::StandIn(id));
                return true;
            }
        }
        self.at = start;
        false
    }

    /// Reads one word as a value. `allowed` saves evaluating the set again for each cell.
    fn value(
        &mut self,
        field: &Field,
        allowed: Option<&[Interval]>,
        what: impl Fn() -> String,
    ) -> Result<i64, Fault> {
        let word = self.word();
        let value = match word {
            [] => return Err(self.expected(&what())),
            [symbol] if field.symbols => i128::from(*symbol),
            _ if field.symbols => return Err(self.expected(&format!("one symbol for {}", what()))),
            _ => integer(word).ok_or_else(|| {
                let found = excerpt(word);
                self.fault(self.at, format!("expected an integer for {}, found {found}", what()))
            })?,
        };
        let fits = |&value: &i64| match allowed {
            Some(allowed) => holds(allowed, value),
            None => field.set.contains(value, &self.env),
        };
        let value = i64::try_from(value).ok().filter(fits);
        let value = value.ok_or_else(|| self.outside(field, self.at, word))?;
        self.at += word.len();
        Ok(value)
    }

    fn outside(&self, field: &Field, at: usize, word: &[u8]) -> Fault {
        let (name, set, found) = (&field.name, &field.set, excerpt(word));
        let message = if field.symbols {
            let varies = set.spans.iter().find(|span| !matches!(span.high.expr, Expr::Number(_)));
            let now = varies.map_or(String::new(), |span| {
                format!(" (here up to {})", field.show(span.high.expr.eval(&self.env)))
            });
            format!("{name} takes only {}{now}, found {found}", set.text)
        } else {
            let spans: Vec<_> = set.spans.iter().map(|span| span.describe(&self.env)).collect();
            format!("{name} must be in {}, found {}", spans.join(" | "), found.replace('"', ""))
        };
        self.fault(at, message)
    }

    fn array(&mut self, field: &Field) -> Result<Array, Fault> {
        let (start, name) = (self.at, &field.name);
        let Some(mut shape) = shape_of(field, &self.env, 0) else {
            return Err(self.fault(start, format!("the values so far leave {name} no valid size")));
        };
        let allowed = field.set.eval(&self.env);
        let mut cells = Vec::new();
        let layers = if shape[1] == 0 && !field.blank_after_layer { 0 } else { shape[0] };
        for _ in 0..layers {
            for _ in 0..shape[1] {
                shape[2] = self.row(field, &allowed, &mut cells)?;
                if field.dims.len() > 1 {
                    self.end_line(|_| format!("a row of {name} to end after {} values", shape[2]))?;
                }
            }
            if field.blank_after_layer {
                self.fixed_line("")?;
            }
        }
        let array = Array { shape, cells };
        match cells::check(field, &array, &self.env) {
            Ok(()) => Ok(array),
            Err((index, message)) => Err(self.fault(self.locate(field, start, index), message)),
        }
    }

    /// Appends one row to `cells` and returns its length.
    fn row(
        &mut self,
        field: &Field,
        allowed: &[Interval],
        cells: &mut Vec<i64>,
    ) -> Result<usize, Fault> {
        let (name, span) = (&field.name, &field.dims[field.dims.len() - 1]);
        let (least, most) = span.eval(&self.env);
        let subject =
            || if field.dims.len() > 1 { format!("a row of {name}") } else { name.clone() };
        let mut length = 0;
        if !field.packed {
            while length < least || (length < most && !self.at_line_end()) {
                length += 1;
                let what = || format!("value {length} of {} in {}", least.max(length), subject());
                cells.push(self.value(field, Some(allowed), what)?);
            }
        } else if most > 0 {
            let word = self.word();
            if word.is_empty() && least > 0 {
                return Err(self.expected(&subject()));
            }
            if let Some(bad) = word.iter().position(|&byte| !holds(allowed, byte.into())) {
                let symbol = String::from_utf8_lossy(&word[bad..word.len().min(bad + 4)]);
                let symbol: String = symbol.chars().take(1).collect();
                return Err(self.outside(field, self.at + bad, symbol.as_bytes()));
            }
            length = word.len() as i64;
            if length < least || length > most {
                let wanted = span.describe(&self.env);
                let message = format!("{} must have {wanted} symbols, found {length}", subject());
                return Err(self.fault(self.at + length.min(most) as usize, message));
            }
            cells.extend(word.iter().map(|&byte| i64::from(byte)));
            self.at += word.len();
        }
        Ok(length as usize)
    }

    /// Where the cell with this index lies, in an array that was read from `start`.
    fn locate(&self, field: &Field, start: usize, index: usize) -> usize {
        let starts_cell = |&at: &usize| {
            !is_space(self.text[at]) && (field.packed || at == 0 || is_space(self.text[at - 1]))
        };
        (start..self.at).filter(starts_cell).nth(index).unwrap_or(start)
    }
}
