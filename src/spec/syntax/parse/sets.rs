//! Parses bounds, ranges and sets.

use super::expressions::{Sort, Value};
use super::tokens::{Line, Token};
use super::Parser;
use crate::spec::syntax::expr::{Expr, Function, Op};
use crate::spec::syntax::{Bound, Set, Span, MAX_LENGTH};
use crate::spec::Fault;

const MAX_SET_PARTS: usize = 128;
pub const TOO_WIDE: &str = "values must lie in -2^63..2^63-1";

pub fn symbol(code: i64) -> Span {
    Span::single(code, format!("{:?}", char::from(code as u8).to_string()))
}

impl Parser {
    pub(super) fn integer(&mut self, line: &mut Line) -> Result<Bound, Fault> {
        self.bound(line, Sort::default())
    }

    /// For a field of symbols, a number is a digit.
    fn bound(&mut self, line: &mut Line, sort: Sort) -> Result<Bound, Fault> {
        let start = line.at;
        let term = self.arithmetic(line, 0)?;
        let is_digit = sort == Sort::Symbol && matches!(term.1, Value::Single(_, Sort::Number(_)));
        let mut expr = self.scaled(line, term, sort)?;
        if matches!(expr, Expr::Number(value) if i64::try_from(value).is_err()) {
            let advice = if sort.scale() > 0 { " without their decimal point" } else { "" };
            return Err(line.fault(start, format!("{TOO_WIDE}{advice}")));
        }
        if is_digit {
            expr = Expr::binary(Op::Add, expr, Expr::Number(b'0'.into()));
        }
        self.depend_on(&expr);
        Ok(Bound { expr, text: line.since(start) })
    }

    pub(super) fn span(&mut self, line: &mut Line, sort: Sort) -> Result<Span, Fault> {
        let start = line.at;
        let low = self.bound(line, sort)?;
        let high = if line.eat("..") { self.bound(line, sort)? } else { low.clone() };
        let span = Span::new(low, high);
        let (low, high) = self.spec.extents().span(&span);
        if low > high && sort == Sort::Symbol && line.text_of(start).starts_with('"') {
            return Err(line.fault(start, r#"a range of symbols runs upwards, like "a".."z""#));
        } else if low > high {
            return Err(line.fault(start, format!("the range {} is empty", line.since(start))));
        }
        Ok(span)
    }

    /// A length or a number of rounds.
    pub(super) fn length(&mut self, line: &mut Line) -> Result<Span, Fault> {
        let start = line.at;
        let span = self.span(line, Sort::default())?;
        let (text, most) = (line.since(start), self.spec.extents().span(&span).1);
        if most > MAX_LENGTH {
            let message =
                format!("{text} can reach {most}, but a size may be at most {MAX_LENGTH}");
            return Err(line.fault(start, message));
        }
        if matches!(span.low.expr, Expr::Number(..0)) || most < 0 {
            return Err(line.fault(start, "a size cannot be negative"));
        }
        Ok(span)
    }

    /// `PARTS except PARTS if CONDITION else SET`, for the field with this number.
    pub(super) fn set(&mut self, line: &mut Line, id: usize) -> Result<Set, Fault> {
        let (start, mut set, mut otherwise) = (line.at, Set::default(), None::<Expr>);
        loop {
            let spans = self.parts(line, id)?;
            let except = if line.eat("except") { self.parts(line, id)? } else { Vec::new() };
            let condition = line.eat("if").then(|| self.condition(line, 0)).transpose()?;
            let condition = condition.map(|term| self.whole(line, term)).transpose()?;
            let both = |a, b| Expr::binary(Op::And, a, b);
            let when = otherwise.iter().chain(&condition).cloned().reduce(both);
            let guard = |span| Span { when: when.clone(), ..span };
            set.spans.extend(spans.into_iter().map(guard));
            set.except.extend(except.into_iter().map(guard));
            if set.spans.len() + set.except.len() > MAX_SET_PARTS {
                return Err(too_many_parts(line, start));
            }
            let Some(condition) = condition else {
                return Ok(Set { text: line.since(start), ..set });
            };
            self.depend_on(&condition);
            line.require("else")?;
            otherwise =
                otherwise.into_iter().chain([Expr::unary(Function::Not, condition)]).reduce(both);
        }
    }

    fn parts(&mut self, line: &mut Line, id: usize) -> Result<Vec<Span>, Fault> {
        let mut spans = Vec::new();
        loop {
            let (start, field) = (line.at, &self.spec.fields[id]);
            let is_quoted = line.kind(0) == Some(Token::Quoted);
            if !field.is_symbols() && is_quoted {
                let word = line.eat_quoted()?.unwrap_or_default();
                spans.push(self.word(line, id, word)?);
            } else if !field.is_symbols() {
                spans.push(self.span(line, Sort::Number(field.kind.scale()))?);
            } else if is_quoted && !matches!(line.peek(1), ".." | "+" | "-") {
                spans.extend(self.symbols(line)?);
            } else {
                spans.push(self.symbol_span(line)?);
            }
            if spans.len() > MAX_SET_PARTS {
                return Err(too_many_parts(line, start));
            }
            if !line.eat("|") {
                return Ok(spans);
            }
        }
    }

    /// Adds the word that has just been parsed to those that a field can hold.
    pub(super) fn word(&mut self, line: &Line, id: usize, word: String) -> Result<Span, Fault> {
        let field = &self.spec.fields[id];
        if word.trim().is_empty() || (!field.is_literal() && word.trim() != word) {
            return Err(
                line.fault(line.at - 1, "a word cannot be empty, or start or end with a space")
            );
        } else if line.peek(0) == ".." {
            return Err(line.fault(
                line.at - 1,
                "`in` takes integers and words; use `of` for a range of symbols",
            ));
        }
        let (value, text) = (self.intern(&word), format!("{word:?}"));
        let field = &mut self.spec.fields[id];
        if field.word(value).is_none() {
            field.words.push((value, word));
        }
        Ok(Span::single(value, text))
    }

    /// `"abc"`
    fn symbols(&mut self, line: &mut Line) -> Result<Vec<Span>, Fault> {
        let (start, after_bar) = (line.at, line.text_of(line.at - 1) == "|");
        let text = line.eat_quoted()?.unwrap_or_default();
        if text.is_empty() || !text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return Err(line
                .fault(start, "symbols must be visible ASCII characters or spaces, at least one"));
        }
        let is_word = |text: &str| {
            text.len() > 1 && text.bytes().all(|b| b.is_ascii_alphabetic() || b == b'_')
        };
        if !after_bar
            && is_word(&text)
            && line.peek(0) == "|"
            && is_word(line.peek(1).trim_matches('"'))
            && line.kind(1) == Some(Token::Quoted)
        {
            let message = format!(
                "after `of`, {text:?} means any one of its letters; for whole words, write `in`"
            );
            self.spec.warnings.push(line.fault(start, message));
        }
        Ok(text.bytes().map(|code| symbol(code.into())).collect())
    }

    /// `"a".."z"`, `"A".."A"+N-1`, or digits such as `1..P`.
    fn symbol_span(&mut self, line: &mut Line) -> Result<Span, Fault> {
        let (start, is_digits) = (line.at, matches!(line.kind(0), Some(Token::Number(..))));
        let span = self.span(line, Sort::Symbol)?;
        let (low, high) = self.spec.extents().span(&span);
        let is_digits = is_digits
            || !span.exprs().any(|expr| self.has_symbols(expr)) && !line.since(start).contains('"');
        if is_digits && (low < b'0'.into() || high > b'9'.into()) {
            return Err(line.fault(start, "`of` takes digits in 0..9; use `in` for integers"));
        }
        let clamp = |bound: Bound, op, limit: u8, needed: bool| match needed {
            true => {
                Bound { expr: Expr::binary(op, bound.expr, Expr::Number(limit.into())), ..bound }
            }
            false => bound,
        };
        Ok(Span::new(
            clamp(span.low, Op::Max, b'!', low < b' '.into()),
            clamp(span.high, Op::Min, b'~', high > b'~'.into()),
        ))
    }

    fn has_symbols(&self, expr: &Expr) -> bool {
        self.sources(expr).iter().any(|&id| self.spec.fields[id].is_symbols())
    }
}

fn too_many_parts(line: &Line, token: usize) -> Fault {
    line.fault(token, format!("a set may have at most {MAX_SET_PARTS} parts"))
}
