//! Parses expressions, ranges and sets.

use super::tokens::{Kind, Line};
use super::Parser;
use crate::spec::syntax::expr::{Expr, Interval, Op};
use crate::spec::syntax::{Bound, Role, Set, Span, MAX_LENGTH};
use crate::spec::Fault;

const MAX_EXPRESSION_DEPTH: usize = 32;
const MAX_SET_PARTS: usize = 128;

fn symbol(code: u8) -> Bound {
    Bound { expr: Expr::Number(code.into()), text: format!("{:?}", char::from(code).to_string()) }
}

impl Parser {
    pub(super) fn extent(&self, bound: &Bound) -> Interval {
        bound.expr.extent(&|id| self.spec.fields[id].extent)
    }

    pub(super) fn span_extent(&self, span: &Span) -> Interval {
        (self.extent(&span.low).0, self.extent(&span.high).1)
    }

    /// Notes that the fields in a span play at least this role.
    pub(super) fn promote(&mut self, span: &Span, role: Role) {
        span.high.expr.each_field(&mut |id| {
            let field = &mut self.spec.fields[id];
            if field.role < role {
                field.role = role;
            }
        });
    }

    pub(super) fn bound(&self, line: &mut Line) -> Result<Bound, Fault> {
        let start = line.at;
        let expr = self.terms(line, 0)?;
        if matches!(expr, Expr::Number(value) if i64::try_from(value).is_err()) {
            return Err(line.fault(start, "values must lie in -2^63..2^63-1"));
        }
        Ok(Bound { expr, text: line.since(start) })
    }

    fn terms(&self, line: &mut Line, depth: usize) -> Result<Expr, Fault> {
        let mut left = self.factors(line, depth)?;
        while let Some((_, op)) = [("+", Op::Add), ("-", Op::Sub)].iter().find(|o| line.eat(o.0)) {
            left = Expr::binary(*op, left, self.factors(line, depth)?);
        }
        Ok(left)
    }

    fn factors(&self, line: &mut Line, depth: usize) -> Result<Expr, Fault> {
        let mut left = self.power(line, depth)?;
        while let Some((_, op)) = [("*", Op::Mul), ("/", Op::Div)].iter().find(|o| line.eat(o.0)) {
            let start = line.at;
            let right = self.power(line, depth)?;
            if *op == Op::Div && right == Expr::Number(0) {
                return Err(line.fault(start, "division by zero"));
            }
            left = Expr::binary(*op, left, right);
        }
        Ok(left)
    }

    fn power(&self, line: &mut Line, depth: usize) -> Result<Expr, Fault> {
        if depth > MAX_EXPRESSION_DEPTH {
            let message = format!("an expression may nest at most {MAX_EXPRESSION_DEPTH} deep");
            return Err(line.fault(line.at, message));
        }
        if line.eat("-") {
            return Ok(Expr::binary(Op::Sub, Expr::Number(0), self.power(line, depth + 1)?));
        }
        let base = self.atom(line, depth + 1)?;
        if line.eat("^") {
            return Ok(Expr::binary(Op::Pow, base, self.power(line, depth + 1)?));
        }
        Ok(base)
    }

    fn atom(&self, line: &mut Line, depth: usize) -> Result<Expr, Fault> {
        if line.eat("(") {
            let inner = self.terms(line, depth)?;
            return line.require(")").map(|()| inner);
        }
        if let Some((_, op)) =
            [("min (", Op::Min), ("max (", Op::Max)].iter().find(|o| line.eat(o.0))
        {
            let left = self.terms(line, depth)?;
            line.require(",")?;
            let right = self.terms(line, depth)?;
            return line.require(")").map(|()| Expr::binary(*op, left, right));
        }
        let expr = match line.kind() {
            Some(Kind::Number(value)) => Expr::Number(value),
            Some(Kind::Word) => Expr::Field(self.resolve(line)?),
            _ => return Err(line.expected("a number or a name")),
        };
        line.at += 1;
        Ok(expr)
    }

    fn resolve(&self, line: &Line) -> Result<usize, Fault> {
        let (name, fields) = (line.peek(0), &self.spec.fields);
        let why = match self.lookup(name) {
            Some(id) if fields[id].dims.is_empty() && !fields[id].symbols => return Ok(id),
            Some(_) => "is not a single integer",
            None if fields.iter().any(|field| field.name == name) => {
                "belongs to a repeat that has ended"
            }
            None => "is not named before this point",
        };
        Err(line.fault(line.at, format!("`{name}` {why}")))
    }

    fn span(&self, line: &mut Line) -> Result<Span, Fault> {
        let start = line.at;
        let low = self.bound(line)?;
        let high = if line.eat("..") { self.bound(line)? } else { low.clone() };
        let span = Span { low, high };
        let (low, high) = self.span_extent(&span);
        if low > high {
            return Err(line.fault(start, format!("the range {} is empty", line.since(start))));
        }
        Ok(span)
    }

    /// A length or a number of rounds.
    pub(super) fn length(&self, line: &mut Line) -> Result<Span, Fault> {
        let start = line.at;
        let span = self.span(line)?;
        let (text, most) = (line.since(start), self.span_extent(&span).1);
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

    pub(super) fn set(&self, line: &mut Line, symbols: bool) -> Result<Set, Fault> {
        let start = line.at;
        let mut spans = Vec::new();
        loop {
            let part = line.at;
            match line.eat_quoted() {
                Some(text) if symbols => spans.extend(symbol_spans(line, part, &text)?),
                Some(_) => {
                    return Err(line.fault(part, "`in` takes integers; use `of` for symbols"))
                }
                None if symbols => spans.push(self.digit_span(line)?),
                None => spans.push(self.span(line)?),
            }
            if spans.len() > MAX_SET_PARTS {
                return Err(
                    line.fault(part, format!("a set may have at most {MAX_SET_PARTS} parts"))
                );
            }
            if !line.eat("|") {
                return Ok(Set { spans, text: line.since(start) });
            }
        }
    }

    fn digit_span(&self, line: &mut Line) -> Result<Span, Fault> {
        let start = line.at;
        let span = self.span(line)?;
        let (low, high) = self.span_extent(&span);
        if low < 0 || high > 9 {
            return Err(line.fault(start, "`of` takes digits in 0..9; use `in` for integers"));
        }
        let code = |Bound { expr, text }| Bound {
            expr: Expr::binary(Op::Add, expr, Expr::Number(b'0'.into())),
            text,
        };
        Ok(Span { low: code(span.low), high: code(span.high) })
    }
}

/// `"abc"` or `"a".."z"`, whose first quoted text has just been parsed.
fn symbol_spans(line: &mut Line, start: usize, text: &str) -> Result<Vec<Span>, Fault> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(line.fault(start, "symbols must be visible ASCII characters, at least one"));
    }
    if !line.eat("..") {
        return Ok(text
            .bytes()
            .map(|code| Span { low: symbol(code), high: symbol(code) })
            .collect());
    }
    match (text.as_bytes(), line.eat_quoted().unwrap_or_default().as_bytes()) {
        (&[low], &[high]) if low <= high && high.is_ascii_graphic() => {
            Ok(vec![Span { low: symbol(low), high: symbol(high) }])
        }
        _ => Err(line.fault(start, r#"a range of symbols runs upwards, like "a".."z""#)),
    }
}
