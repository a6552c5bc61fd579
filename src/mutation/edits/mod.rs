//! The mistakes that can be made in each expression and statement.

mod calls;
mod numbers;
mod operators;
mod statements;

use std::collections::HashSet;

use super::syntax::{Node, ASSIGNMENTS};
use super::tokens::{Class, Span, Tokens};
use super::{Dialect, Form, Site};
use crate::model::{Mistake, Mutant};
use crate::sorting::Sorting;

/// An expression is copied for each of its mutants, so a longer one is mutated only in its parts.
const LONGEST_EXPRESSION: usize = 100;

/// Calling one of these twice is the same as calling it once.
const PURE_CALLS: [&str; 18] = [
    "abs", "back", "begin", "charAt", "empty", "end", "front", "isEmpty", "is_empty", "len",
    "length", "max", "min", "ord", "peek", "size", "strlen", "top",
];

/// Every mutant with its sites, in the order of the source.
pub fn mutants(tokens: &Tokens, nodes: &[Node]) -> Vec<(Mutant, Vec<Site>)> {
    let statements = nodes.iter().filter_map(|node| match node {
        Node::Statement(span) => Some(span.clone()),
        _ => None,
    });
    let mut editor = Editor { tokens, nodes, statements: statements.collect(), found: Vec::new() };
    for node in nodes {
        match node {
            Node::Binary { whole, operator } => editor.operator(whole, *operator),
            Node::Not(whole) => {
                editor.condition(
                    Mistake::Negation,
                    whole,
                    tokens.text(&(whole.start + 1..whole.end)),
                    None,
                );
            }
            Node::Operand(span) => editor.literal(span),
            Node::Call { whole, name } => editor.call(whole, *name),
            Node::Bound(span) => editor.bound(span),
            Node::Size(span) => editor.size(span),
            Node::Statement(span) => editor.statement(span),
            Node::Jump { whole, context } => editor.jump(whole, *context),
            Node::While { keyword, body } => editor.one_turn(*keyword, body),
            Node::Body(_) | Node::Constant { .. } | Node::Function(_) => {}
        }
    }
    editor.infinities();
    let mut found = editor.found;
    found.order_by_key(|(mutant, _)| (mutant.line, mutant.column));
    found
}

struct Editor<'a> {
    tokens: &'a Tokens<'a>,
    nodes: &'a [Node],
    statements: HashSet<Span>,
    found: Vec<(Mutant, Vec<Site>)>,
}

impl Editor<'_> {
    fn dialect(&self) -> Dialect {
        self.tokens.dialect
    }

    /// Adds the mutant that is shown as the change of `span` to `after`.
    fn add(&mut self, kind: Mistake, span: &Span, after: String, sites: Vec<Site>) {
        // Text cannot be wrapped across an `#if`.
        if self.tokens.list[span.start + 1..span.end].iter().any(|token| token.follows_directive) {
            return;
        }
        let above = &self.tokens.source[..self.tokens.list[span.start].start];
        let line = 1 + memchr::memchr_iter(b'\n', above.as_bytes()).count();
        let column = 1 + above.chars().rev().take_while(|&character| character != '\n').count();
        let before = self.tokens.text(span);
        self.found.push((Mutant { kind, line, column, before, after }, sites));
    }

    fn edit(&mut self, kind: Mistake, span: &Span, after: String, form: Form) {
        self.add(kind, span, after, vec![Site { bytes: self.tokens.bytes(span), form }]);
    }

    fn expression(&mut self, kind: Mistake, span: &Span, after: String) {
        if self.can_copy(span) {
            let form = Form::Expression { replacement: after.clone(), guard: None };
            self.edit(kind, span, after, form);
        }
    }

    /// Replaces a condition. `guard` holds whenever that makes a difference.
    fn condition(&mut self, kind: Mistake, span: &Span, after: String, guard: Option<String>) {
        if self.can_copy(span) {
            // A stream or a pointer can be a part of a condition, but has another type.
            let replacement =
                if self.dialect().is_c() { format!("!!({after})") } else { after.clone() };
            self.edit(kind, span, after, Form::Expression { replacement, guard });
        }
    }

    fn can_copy(&self, span: &Span) -> bool {
        span.len() <= LONGEST_EXPRESSION && !self.tokens.has(span, &[":="])
    }

    /// Whether the expression can be worked out once more, with no effect.
    fn is_pure(&self, span: &Span) -> bool {
        let tokens = self.tokens;
        span.clone().all(|at| match tokens.at(at) {
            "++" | "--" | "cin" | "cout" | "new" | "for" | "?" | "{" => false,
            // Unless it shifts by a number, it may read from a stream.
            ">>" if self.dialect() == Dialect::Cpp => tokens.is(at + 1, Class::Number),
            "(" if at > span.start => match tokens.before(at) {
                "and" | "or" | "not" | "in" => true,
                ")" | "]" | ">" => false,
                "!" => self.dialect() != Dialect::Rust,
                name => !tokens.is(at - 1, Class::Word) || PURE_CALLS.contains(&name),
            },
            // Python's `in` uses up an iterator.
            "in" => tokens.at(at + 1) == "[" || tokens.is(at + 1, Class::Literal),
            other => !ASSIGNMENTS.contains(&other),
        })
    }

    /// The span of the function that holds a token, or else of the whole source.
    fn function_of(&self, index: usize) -> Span {
        let mut functions = self.nodes.iter().filter_map(|node| match node {
            Node::Function(span) if span.contains(&index) => Some(span.clone()),
            _ => None,
        });
        functions.next().unwrap_or(0..self.tokens.list.len())
    }
}
