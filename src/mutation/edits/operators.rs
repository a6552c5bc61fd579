//! Mistakes in comparisons, conditions, arithmetic and ranges.

use super::Editor;
use crate::model::Mistake;
use crate::mutation::syntax::Node;
use crate::mutation::tokens::{Class, Span};
use crate::mutation::{Dialect, Form};

/// Names that are mistaken for each other, which only an input that is not square shows.
const DIMENSIONS: [[&str; 2]; 9] = [
    ["n", "m"],
    ["N", "M"],
    ["h", "w"],
    ["H", "W"],
    ["R", "C"],
    ["rows", "columns"],
    ["rows", "cols"],
    ["height", "width"],
    ["V", "E"],
];

impl Editor<'_> {
    pub(super) fn operator(&mut self, whole: &Span, operator: usize) {
        if !self.can_copy(whole) {
            return;
        }
        let (left, right) = (whole.start..operator, operator + 1..whole.end);
        match self.tokens.at(operator) {
            "<" => self.comparison(whole, operator, Some("<="), ">"),
            "<=" => self.comparison(whole, operator, Some("<"), ">="),
            ">" => self.comparison(whole, operator, Some(">="), "<"),
            ">=" => self.comparison(whole, operator, Some(">"), "<="),
            "==" => self.comparison(whole, operator, None, "!="),
            "!=" => self.comparison(whole, operator, None, "=="),
            "&&" => self.logic(whole, operator, "||"),
            "||" => self.logic(whole, operator, "&&"),
            "and" => self.logic(whole, operator, "or"),
            "or" => self.logic(whole, operator, "and"),
            "*" if self.dialect() == Dialect::Python && self.tokens.at(left.start) == "[" => {
                self.size(&right);
            }
            _ if !self.is_numeric(&left) || !self.is_numeric(&right) => {}
            "+" => {
                self.arithmetic(whole, operator, "-");
                if !self.tokens.is(right.start, Class::Number) || right.len() > 1 {
                    self.overflow(whole);
                }
            }
            "*" => {
                self.arithmetic(whole, operator, "+");
                self.overflow(whole);
            }
            "<<" if self.tokens.is(left.start, Class::Number) => self.overflow(whole),
            "-" => self.arithmetic(whole, operator, "+"),
            "/" | "//" => self.arithmetic(whole, operator, "%"),
            "%" => self.expression(Mistake::Arithmetic, whole, self.tokens.text(&left)),
            "&" => self.arithmetic(whole, operator, "|"),
            "|" => self.arithmetic(whole, operator, "&"),
            "^" => self.arithmetic(whole, operator, "|"),
            _ => {}
        }
    }

    /// False for what is plainly text, a list or an iterator.
    pub(super) fn is_numeric(&self, span: &Span) -> bool {
        let is_text = |at| {
            let text = self.tokens.at(at);
            self.tokens.is(at, Class::Literal)
                && (text.ends_with('"') || self.dialect() == Dialect::Python)
        };
        let mut outermost =
            std::iter::successors(Some(span.start), |&at| Some(self.tokens.after(at)))
                .take_while(|&at| at < span.end);
        self.tokens.at(span.start) != "["
            && !outermost.any(|at| {
                is_text(at) || ["begin", "end", "str", "to_string"].contains(&self.tokens.at(at))
            })
    }

    fn comparison(
        &mut self,
        whole: &Span,
        operator: usize,
        boundary: Option<&str>,
        opposite: &str,
    ) {
        let (before, is_pure) = (self.tokens.text(whole), self.is_pure(whole));
        let guard = |after: &str| is_pure.then(|| format!("({before}) != ({after})"));
        for (kind, other) in [(Mistake::Boundary, boundary), (Mistake::Negation, Some(opposite))] {
            let Some(other) = other else { continue };
            let after = self.tokens.text_with(whole, operator, other);
            // A longer chain would go on to a part that the original never works out.
            let is_chain = self.dialect() == Dialect::Python
                && self.tokens.has(whole, &["[", "/", "//", "%", "."])
                && (whole.clone())
                    .filter(|&at| ["<", "<=", ">", ">=", "==", "!="].contains(&self.tokens.at(at)))
                    .count()
                    > 1;
            let guard = guard(&after).filter(|_| boundary.is_some() && !is_chain);
            self.condition(kind, whole, after, guard);
        }
        if operator + 2 == whole.end {
            self.dimension(operator + 1);
        }
    }

    fn logic(&mut self, whole: &Span, operator: usize, other: &str) {
        let tokens = self.tokens;
        if tokens.has(whole, &["let"]) {
            return;
        }
        let (left, right) = (whole.start..operator, operator + 1..whole.end);
        let (first, second) = (tokens.text(&left), tokens.text(&right));
        let is_and = matches!(tokens.at(operator), "&&" | "and");
        // Brackets keep the edit that is shown true to the one that is made.
        let mut after = tokens.text_with(whole, operator, other);
        if is_and && tokens.at(whole.end) == tokens.at(operator) {
            after = format!("({after})");
        }
        self.condition(Mistake::Logic, whole, after, None);

        let not = if self.dialect() == Dialect::Python { "not " } else { "!" };
        let and = if self.dialect() == Dialect::Python { "and" } else { "&&" };
        let decides = |part: &str| if is_and { format!("{not}({part})") } else { part.to_owned() };
        let yields = |part: &str| if is_and { part.to_owned() } else { format!("{not}({part})") };
        // Python's `or` gives a value, which can differ though its truth does not.
        let is_truth = self.dialect() != Dialect::Python || self.is_in_condition(whole);
        let guard = format!("({}) {and} ({})", yields(&first), decides(&second));
        let guard = (is_truth && self.is_pure(whole)).then_some(guard);
        self.condition(Mistake::Logic, whole, first.clone(), guard);
        if tokens.find(left.clone(), &[tokens.at(operator)]).is_none() {
            self.condition(
                Mistake::Logic,
                whole,
                second,
                self.is_pure(&left).then(|| decides(&first)),
            );
        }
    }

    fn is_in_condition(&self, span: &Span) -> bool {
        matches!(self.tokens.before(span.start), "if" | "elif" | "while")
    }

    fn arithmetic(&mut self, whole: &Span, operator: usize, other: &str) {
        let is_real = |at| self.tokens.at(at).contains('.') && self.tokens.is(at, Class::Number);
        if other != "%" || !(whole.clone().any(is_real) || self.tokens.has(whole, &["double"])) {
            self.expression(
                Mistake::Arithmetic,
                whole,
                self.tokens.text_with(whole, operator, other),
            );
        }
    }

    fn overflow(&mut self, whole: &Span) {
        let after = self.as_32_bits(&self.tokens.text(whole));
        self.edit(Mistake::Overflow, whole, after, Form::Narrow);
    }

    /// How a cut to 32 bits is shown.
    pub(super) fn as_32_bits(&self, text: &str) -> String {
        match self.dialect() {
            Dialect::Rust => format!("({text}) as i32"),
            Dialect::Python => format!("int32({text})"),
            _ => format!("(int)({text})"),
        }
    }

    pub(super) fn bound(&mut self, span: &Span) {
        if span.len() == 1 {
            self.dimension(span.start);
        }
        for step in ["- 1", "+ 1"] {
            self.offset(Mistake::Boundary, span, step);
        }
    }

    pub(super) fn size(&mut self, span: &Span) {
        self.offset(Mistake::Size, span, "- 1");
    }

    fn offset(&mut self, kind: Mistake, span: &Span, step: &str) {
        let tokens = self.tokens;
        // Then the number's own mutants make the same change.
        let last = span.end
            - 1
            - usize::from(tokens.at(span.start) == "(" && tokens.after(span.start) == span.end);
        if tokens.is(last, Class::Number)
            && (span.len() == 1 || matches!(tokens.before(last), "+" | "-"))
        {
            return;
        }
        let text = tokens.text(span);
        let is_loose = tokens.find(span.clone(), &["<<", ">>", "&", "|", "^", "?", "if"]).is_some();
        self.expression(
            kind,
            span,
            if is_loose { format!("({text}) {step}") } else { format!("{text} {step}") },
        );
    }

    /// Swaps the name for its fellow, if that has been seen and so is likely to be in scope.
    fn dimension(&mut self, index: usize) {
        let name = self.tokens.at(index);
        let fellows = DIMENSIONS.iter().filter(|pair| pair.contains(&name));
        for other in fellows.map(|pair| pair[usize::from(pair[0] == name)]) {
            let function = self.function_of(index);
            let is_global = |at: usize| {
                !self
                    .nodes
                    .iter()
                    .any(|node| matches!(node, Node::Function(span) if span.contains(&at)))
            };
            let is_visible = |at: usize| {
                self.tokens.at(at) == other
                    && self.tokens.before(at) != "."
                    && ((function.len() < self.tokens.list.len() && at > function.start)
                        || is_global(at))
            };
            let is_container = |at: usize| {
                self.tokens.at(at) == other && matches!(self.tokens.at(at + 1), "[" | "." | "(")
            };
            if (0..index).any(is_visible) && !(0..self.tokens.list.len()).any(is_container) {
                let guard = Some(format!("{name} != {other}"));
                let form = Form::Expression { replacement: other.to_owned(), guard };
                self.edit(Mistake::Dimension, &(index..index + 1), other.to_owned(), form);
            }
        }
    }
}
