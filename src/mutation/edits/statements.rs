//! Lost statements, wrong updates and wrong jumps.

use super::Editor;
use crate::model::Mistake;
use crate::mutation::syntax::{Context, ASSIGNMENTS};
use crate::mutation::tokens::{Class, Span};
use crate::mutation::{Dialect, Form, Site};

/// Nobody forgets to read the input, and any case would show it.
const READS: [&str; 9] = [
    "cin",
    "scanf",
    "getline",
    "gets",
    "fgets",
    "input",
    "readline",
    "read_line",
    "read_to_string",
];

impl Editor<'_> {
    pub(super) fn statement(&mut self, whole: &Span) {
        let tokens = self.tokens;
        let first = tokens.at(whole.start);
        // A macro may declare a name, which braces round it would hide.
        let is_macro = tokens.macros.iter().any(|(name, _)| *name == first);
        let has_no_effect = whole.len() <= 2 && self.dialect() != Dialect::Python
            || tokens.is(whole.start, Class::Literal);
        if is_macro || has_no_effect || tokens.has(whole, &READS) {
            return;
        }
        let assignment = tokens.find(whole.clone(), &ASSIGNMENTS);
        if !assignment.is_some_and(|at| self.is_first_binding(whole.start..at)) {
            self.replace_statement(Mistake::Statement, whole, String::new());
        }
        let Some(at) = assignment.filter(|_| self.can_copy(whole)) else { return };
        let (target, value) = (whole.start..at, at + 1..whole.end);
        let is_lone = tokens.find(whole.clone(), &[",", "?", "&&", "||"]).is_none();
        if !is_lone
            || !matches!(tokens.at(at), "+=" | "-=" | "*=" | "|=")
            || !self.is_numeric(&value)
        {
            return;
        }
        self.replace_statement(Mistake::Arithmetic, whole, tokens.text_with(whole, at, "="));
        let counts = tokens.at(value.start) == "1" && value.len() <= 2;
        if tokens.at(at) != "|=" && !counts && self.is_pure(&target) {
            let target = tokens.text(&target);
            let operator = tokens.at(at).trim_end_matches('=');
            let value = tokens.text(&value);
            let (value, end) =
                value.strip_suffix(';').map_or((&value[..], ""), |value| (value, ";"));
            let value = if operator != "+" && value.contains(' ') {
                format!("({value})")
            } else {
                value.to_owned()
            };
            let after = format!(
                "{target} = {}{end}",
                self.as_32_bits(&format!("{target} {operator} {value}"))
            );
            self.edit(Mistake::Overflow, whole, after, Form::NarrowTarget { target });
        }
    }

    /// In Python an assignment can be the declaration too, which is not a thing to forget.
    fn is_first_binding(&self, target: Span) -> bool {
        let tokens = self.tokens;
        if self.dialect() != Dialect::Python || tokens.at(target.end) != "=" {
            return false;
        }
        let earlier = self.function_of(target.start).start..target.start;
        let is_new = |at: usize| {
            tokens.is(at, Class::Word)
                && !matches!(tokens.at(at + 1), "[" | ".")
                && !tokens.has(&earlier, &[tokens.at(at)])
        };
        target.into_iter().any(is_new)
    }

    pub(super) fn replace_statement(&mut self, kind: Mistake, whole: &Span, replacement: String) {
        self.edit(kind, whole, replacement.clone(), Form::Statement { replacement });
    }

    /// `if` for `while`.
    pub(super) fn one_turn(&mut self, keyword: usize, body: &Span) {
        let (tokens, header) = (self.tokens, keyword..body.start);
        let is_endless = header.len() <= 4 && tokens.has(&header, &["true", "True", "1"]);
        let is_split =
            tokens.list[body.clone()].iter().skip(1).any(|token| token.follows_directive);
        // A jump would have no loop left to refer to.
        if is_endless || is_split || body.is_empty() || tokens.has(body, &["break", "continue"]) {
            return;
        }
        let span = if self.dialect() == Dialect::Python { &(keyword..keyword + 1) } else { body };
        let site = Site { bytes: tokens.bytes(span), form: Form::Once };
        self.add(Mistake::Jump, &header, tokens.text_with(&header, keyword, "if"), vec![site]);
    }

    pub(super) fn jump(&mut self, whole: &Span, context: Context) {
        if context.conditional {
            self.replace_statement(Mistake::Statement, whole, String::new());
        }
        let other = match self.tokens.at(whole.start) {
            "break" => "continue",
            "continue" => "break",
            _ => return,
        };
        // Neither a label nor a value may follow.
        if context.in_loop && whole.len() <= 2 {
            self.replace_statement(
                Mistake::Jump,
                whole,
                self.tokens.text_with(whole, whole.start, other),
            );
        }
    }
}
