//! Constants that are one off, and an "infinity" that is too small.

use std::collections::BTreeMap;

use super::Editor;
use crate::model::Mistake;
use crate::mutation::syntax::Node;
use crate::mutation::tokens::{is_word, Class, Span};
use crate::mutation::{Dialect, Form, Site};
use crate::sorting::Sorting;

/// A constant from here up stands for "more than any answer", unless it is a modulus.
const LEAST_INFINITY: f64 = 9e8;
const MODULI: [f64; 3] = [1_000_000_007.0, 1_000_000_009.0, 998_244_353.0];
const SMALL_INFINITIES: [i32; 2] = [1_000_000_000, 9999];

impl Editor<'_> {
    pub(super) fn literal(&mut self, span: &Span) {
        let text = self.tokens.at(span.start);
        let opposite = match text {
            _ if span.len() > 1 => return,
            "true" => "false",
            "false" => "true",
            "True" => "False",
            "False" => "True",
            _ => return self.integer(span),
        };
        self.expression(Mistake::Constant, span, opposite.to_owned());
    }

    fn integer(&mut self, span: &Span) {
        let text = self.tokens.at(span.start);
        let (digits, suffix) = split_suffix(text);
        let is_octal = digits.len() > 1 && digits.starts_with('0');
        let Ok(value) = digits.parse::<u64>() else { return };
        if is_octal || suffix.starts_with(['f', 'F', 'd', 'D']) || self.is_in_large_constant(span) {
            return;
        }
        for other in [value.checked_sub(1), value.checked_add(1)].into_iter().flatten() {
            self.expression(Mistake::Constant, span, format!("{other}{suffix}"));
        }
    }

    /// One more or less is nothing to `1000000000` or `10 ** 18`.
    fn is_in_large_constant(&self, span: &Span) -> bool {
        let around =
            [span.clone(), span.start..span.end + 2, span.start.saturating_sub(2)..span.end];
        (around.iter().filter(|span| span.end <= self.tokens.list.len()))
            .any(|span| self.value(span).is_some_and(|value| value >= LEAST_INFINITY))
    }

    /// One mutant changes every use of the same infinity, as a person would have written them.
    pub(super) fn infinities(&mut self) {
        let tokens = self.tokens;
        let mut large: Vec<(Span, f64)> = (self.nodes.iter())
            .filter_map(|node| match node {
                Node::Operand(span) | Node::Binary { whole: span, .. } => {
                    Some((span.clone(), self.value(span)?))
                }
                _ => None,
            })
            .filter(|(_, value)| value.abs() >= LEAST_INFINITY)
            .collect();
        // Only the whole of `10 ** 9 + 7`.
        large.order_by_key(|(span, _)| (span.start, std::cmp::Reverse(span.end)));
        large.dedup_by(|inner, outer| inner.0.end <= outer.0.end);
        let mut uses: BTreeMap<String, (f64, Vec<Span>)> = BTreeMap::new();
        for (span, value) in large {
            uses.entry(tokens.text(&span)).or_insert((value, Vec::new())).1.push(span);
        }
        for (text, (value, spans)) in uses {
            // A use that was passed over would keep the old value.
            let definitions = usize::from(self.definition(&text).is_some());
            let is_whole = definitions == 0 || tokens.count(&text) == spans.len() + definitions;
            let is_modulus = MODULI.contains(&value)
                || spans.iter().any(|span| tokens.before(span.start).starts_with(['%', '&']));
            let smaller =
                SMALL_INFINITIES.into_iter().filter(|&small| f64::from(small) * 3.0 < value.abs());
            for small in smaller.filter(|_| is_whole && !is_modulus) {
                let after = (small * value.signum() as i32).to_string();
                let form = Form::Expression { replacement: after.clone(), guard: None };
                let site = |span| Site { bytes: tokens.bytes(span), form: form.clone() };
                self.add(Mistake::Infinity, &spans[0], after, spans.iter().map(site).collect());
            }
        }
    }

    /// The text that defines a constant or a macro.
    fn definition(&self, name: &str) -> Option<String> {
        let constant = self.nodes.iter().find_map(|node| match node {
            Node::Constant { name: at, value } if self.tokens.at(*at) == name => Some(value),
            _ => None,
        });
        let defined = self.tokens.macros.iter().find(|(defined, _)| *defined == name);
        // Brackets round a use of `1e9 + 7` would change its meaning.
        let body = defined.map(|(_, body)| body.split("//").next().unwrap_or(body).trim());
        let body = body.filter(|body| body.starts_with('(') || body.chars().all(is_word));
        constant.map(|value| self.tokens.text(value)).or(body.map(str::to_owned))
    }

    /// The rough value of a constant expression.
    fn value(&self, span: &Span) -> Option<f64> {
        let is_name = span.len() == 1 && self.tokens.is(span.start, Class::Word);
        if span.len() > 12 {
            return None;
        }
        let text = self.tokens.text(span);
        let defined = if is_name && self.dialect() != Dialect::Python {
            self.definition(&text)
        } else {
            None
        };
        evaluate(&defined.unwrap_or(text).replace(' ', ""))
    }
}

/// A number's digits without their separators, and its type's suffix.
fn split_suffix(text: &str) -> (String, &str) {
    let is_hex = text.starts_with("0x") || text.starts_with("0X");
    let is_suffix = |c: char| "uUlLi".contains(c) || (!is_hex && "fFdD".contains(c));
    let (digits, suffix) = text.split_at(text.find(is_suffix).unwrap_or(text.len()));
    (digits.replace(['_', '\''], ""), suffix)
}

/// Knows the ways in which large numbers are usually written, with no spaces.
fn evaluate(text: &str) -> Option<f64> {
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    let text = text.trim_matches(['(', ')']);
    for cast in ["int(", "int)", "ll)", "long)", "longlong)"] {
        if let Some(rest) = text.strip_prefix(cast) {
            return evaluate(rest);
        }
    }
    type Operation = fn(f64, f64) -> f64;
    let operations: [(&str, Operation); 5] = [
        ("+", |a, b| a + b),
        ("-", |a, b| a - b),
        ("/", |a, b| a / b),
        ("<<", |a, b| a * b.exp2()),
        ("**", f64::powf),
    ];
    for (sign, operation) in operations {
        if let Some((left, right)) = text.rsplit_once(sign).filter(|_| !has(&["e-", "e+"])) {
            let left = if left.is_empty() { 0.0 } else { evaluate(left)? };
            return Some(operation(left, evaluate(right)?));
        }
    }
    let limit = match text.trim_start_matches("std::") {
        "INT_MAX" | "Integer.MAX_VALUE" | "i32::MAX" | "u32::MAX" | "numeric_limits<int>::max" => {
            2.2e9
        }
        "INT_MIN" | "Integer.MIN_VALUE" | "i32::MIN" => -2.2e9,
        "LLONG_MAX"
        | "LONG_MAX"
        | "INT64_MAX"
        | "Long.MAX_VALUE"
        | "i64::MAX"
        | "u64::MAX"
        | "usize::MAX"
        | "sys.maxsize"
        | "math.inf"
        | "float('inf'"
        | "float(\"inf\""
        | "numeric_limits<ll>::max"
        | "numeric_limits<longlong>::max" => 9.2e18,
        "LLONG_MIN" | "LONG_MIN" | "Long.MIN_VALUE" | "i64::MIN" => -9.2e18,
        _ if !text.starts_with(|c: char| c.is_ascii_digit())
            || !text.chars().all(|c| is_word(c) || ".'".contains(c)) =>
        {
            return None
        }
        _ => match split_suffix(text).0.to_lowercase().split_once("0x") {
            Some(("", hex)) => u64::from_str_radix(hex, 16).ok()? as f64,
            _ => split_suffix(text).0.parse().ok()?,
        },
    };
    Some(limit)
}
