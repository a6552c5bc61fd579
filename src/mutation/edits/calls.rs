//! Calls of the wrong function.

use super::Editor;
use crate::model::Mistake;
use crate::mutation::tokens::Span;
use crate::mutation::Dialect;

/// A function, and the one that it is mistaken for. A pair goes one way only where the other
/// function is usually missing: a C++ `vector` has no `push_front`.
const MISTAKEN: [(&str, &str); 22] = [
    ("min", "max"),
    ("max", "min"),
    ("any", "all"),
    ("all", "any"),
    ("floor", "ceil"),
    ("ceil", "floor"),
    ("lower_bound", "upper_bound"),
    ("upper_bound", "lower_bound"),
    ("min_element", "max_element"),
    ("max_element", "min_element"),
    ("bisect_left", "bisect_right"),
    ("bisect_right", "bisect_left"),
    ("front", "back"),
    ("back", "front"),
    ("pop_front", "pop_back"),
    ("push_front", "push_back"),
    ("popleft", "pop"),
    ("appendleft", "append"),
    ("pollFirst", "pollLast"),
    ("pollLast", "pollFirst"),
    ("addFirst", "addLast"),
    ("offerFirst", "offerLast"),
];

impl Editor<'_> {
    pub(super) fn call(&mut self, whole: &Span, name: usize) {
        let tokens = self.tokens;
        let (called, arguments) = (tokens.at(name), name + 2..whole.end - 1);
        if matches!(called, "abs" | "llabs" | "fabs") {
            // A method in Rust, and a function elsewhere.
            let value =
                if arguments.is_empty() { whole.start..name.saturating_sub(1) } else { arguments };
            if !value.is_empty() {
                self.expression(Mistake::Call, whole, tokens.text(&value));
            }
            return;
        }
        let Some(&(_, other)) = MISTAKEN.iter().find(|(right, _)| *right == called) else { return };
        if !self.exists(other, name) {
            return;
        }
        let statement = whole.start..whole.end + 1;
        // Java does not let a choice between two calls stand as a statement.
        if self.dialect() == Dialect::Java && self.statements.contains(&statement) {
            self.replace_statement(
                Mistake::Call,
                &statement,
                tokens.text_with(&statement, name, other),
            );
        } else {
            self.expression(Mistake::Call, whole, tokens.text_with(whole, name, other));
        }
    }

    /// Whether `other` can be called at `index`. Neither Python nor C's compiler would say.
    fn exists(&self, other: &str, index: usize) -> bool {
        let is_qualified = matches!(self.tokens.before(index), "." | "::" | "->");
        let is_macro = |name| self.tokens.macros.iter().any(|(defined, _)| *defined == name);
        match self.dialect() {
            Dialect::C | Dialect::Cpp if is_macro(self.tokens.at(index)) => is_macro(other),
            Dialect::Cpp => true,
            Dialect::Python if matches!(other, "min" | "max" | "any" | "all") => true,
            Dialect::C if matches!(other, "floor" | "ceil") => true,
            _ => is_qualified || self.tokens.count(other) > 0,
        }
    }
}
