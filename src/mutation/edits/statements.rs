//! Lost statements, wrong updates and wrong jumps.

use super::Editor;
use crate::mutation::syntax::{Context, ASSIGNMENTS};
use crate::mutation::tokens::{Class, Span};
use crate::mutation::{Dialect, Form, Kind};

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
            self.replace_statement(Kind::Statement, whole, String::new());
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
        self.replace_statement(Kind::Arithmetic, whole, tokens.text_with(whole, at, "="));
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
            self.edit(Kind::Overflow, whole, after, Form::NarrowTarget { target });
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

    pub(super) fn replace_statement(&mut self, kind: Kind, whole: &Span, replacement: String) {
        self.edit(kind, whole, replacement.clone(), Form::Statement { replacement });
    }

    pub(super) fn jump(&mut self, whole: &Span, context: Context) {
        if context.conditional {
            self.replace_statement(Kind::Statement, whole, String::new());
        }
        let other = match self.tokens.at(whole.start) {
            "break" => "continue",
            "continue" => "break",
            _ => return,
        };
        // Neither a label nor a value may follow.
        if context.in_loop && whole.len() <= 2 {
            self.replace_statement(
                Kind::Jump,
                whole,
                self.tokens.text_with(whole, whole.start, other),
            );
        }
    }
}
