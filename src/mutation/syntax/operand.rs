//! Names, literals, brackets and lambdas, with the calls, fields and indices that follow them.

use super::expression::Level;
use super::{Context, Node, Parser};
use crate::mutation::tokens::Class;
use crate::mutation::Dialect;

/// What is passed to these is a type or a pattern, or is never evaluated.
const OPAQUE: [&str; 7] =
    ["sizeof", "decltype", "alignof", "typeid", "matches", "with_capacity", "expect"];

impl Parser<'_> {
    pub(super) fn operand(&mut self, braces: bool) -> Option<()> {
        let (start, dialect) = (self.at, self.dialect());
        let is_arrow = self.tokens.at(self.tokens.after(start)) == "->";
        match (dialect, self.peek()) {
            (_, "") => return None,
            (Dialect::Java, _) if is_arrow => {
                self.skip_past(&["->"]);
                return self.lambda_body();
            }
            (Dialect::Python, "lambda") => {
                self.skip_past(&[":"]);
                return self.expression(Level::Any, braces);
            }
            (Dialect::Python, "yield" | "await") => return None,
            (Dialect::Rust, _) if self.sees_rust_construct() => self.rust_construct(braces)?,
            (Dialect::Cpp, "[") => {
                self.at = self.find(&["{"])?;
                self.lambda_body()?;
            }
            (Dialect::C | Dialect::Cpp, "sizeof") if self.ahead(1) != "(" => {
                self.at += 1;
                return self.expression(Level::Prefix, braces);
            }
            (Dialect::Cpp | Dialect::Java, "new") => self.allocation()?,
            (_, "(" | "[" | "{") => self.list(),
            (_, "::") => self.path()?,
            _ if self.sees(Class::Word) => self.path()?,
            _ if self.sees(Class::Number) => self.at += 1,
            _ if self.sees(Class::Literal) => {
                while self.sees(Class::Literal) {
                    self.at += 1;
                }
            }
            _ => return None,
        }
        while self.suffix(start, braces) {}
        self.nodes.push(Node::Operand(start..self.at));
        Some(())
    }

    pub(super) fn lambda_body(&mut self) -> Option<()> {
        if self.peek() != "{" {
            return self.expression(Level::Any, true);
        }
        self.body(Context::default());
        Some(())
    }

    /// A name, with its `::` parts and type arguments.
    fn path(&mut self) -> Option<()> {
        self.eat("::");
        loop {
            match self.peek() {
                "<" => self.at = self.type_arguments(self.at)?,
                _ if self.sees(Class::Word) => self.at += 1,
                _ => return None,
            }
            // Only what follows tells `a<b>(c)` from two comparisons.
            if self.dialect() == Dialect::Cpp && self.peek() == "<" {
                let follows = |&end: &usize| {
                    end == self.end || matches!(self.tokens.at(end), "(" | "{" | "::" | ",")
                };
                self.at = self.type_arguments(self.at).filter(follows).unwrap_or(self.at);
            }
            if !self.eat("::") {
                return Some(());
            }
        }
    }

    /// Takes one call, field or index, if there is one.
    fn suffix(&mut self, start: usize, braces: bool) -> bool {
        let (dialect, name) = (self.dialect(), self.at - 1);
        let named = self.tokens.at(name);
        match self.peek() {
            "(" | "!" if OPAQUE.contains(&named) => {
                self.eat("!");
                self.skip();
            }
            "(" => {
                self.list();
                self.nodes.push(Node::Call { whole: start..self.at, name });
                if named == "range" && dialect == Dialect::Python {
                    self.range_bound(name + 2..self.at - 1);
                }
            }
            "[" => self.list(),
            "!" if dialect == Dialect::Rust && matches!(self.ahead(1), "(" | "[" | "{") => {
                self.at += 1;
                match named {
                    "vec" | "print" | "println" | "write" | "writeln" | "format" => self.list(),
                    _ => self.skip(),
                }
            }
            "{" if dialect == Dialect::Cpp && named != ")" => self.list(),
            "{" if dialect == Dialect::Rust && braces && named.starts_with(char::is_uppercase) => {
                self.list();
            }
            "." | "->" if self.tokens.is(self.at + 1, Class::Number) => self.at += 2,
            "." | "->" | "::" => {
                self.at += 1;
                return self.path().is_some();
            }
            "++" | "--" => self.at += 1,
            "?" if dialect == Dialect::Rust => self.at += 1,
            _ => return false,
        }
        true
    }

    /// Notes the end among the arguments of Python's `range`.
    fn range_bound(&mut self, arguments: std::ops::Range<usize>) {
        let comma = |from| self.tokens.find(from..arguments.end, &[","]);
        let start = comma(arguments.start).map_or(arguments.start, |at| at + 1);
        let end = comma(start).unwrap_or(arguments.end);
        if start < end && self.tokens.at(start) != "*" {
            self.nodes.push(Node::Bound(start..end));
        }
    }

    /// `new T(…)`, `new T[n][m]`, `new T[] {…}` or an anonymous class.
    fn allocation(&mut self) -> Option<()> {
        while self.sees(Class::Word) || matches!(self.peek(), "." | "::" | "*" | "<") {
            self.at = if self.peek() == "<" { self.type_arguments(self.at)? } else { self.at + 1 };
        }
        while self.peek() == "[" {
            let length = self.at + 1..self.tokens.after(self.at) - 1;
            self.list();
            // Only Java notices an index past the end.
            if self.dialect() == Dialect::Java && !length.is_empty() {
                self.nodes.push(Node::Size(length));
            }
        }
        let is_call = self.peek() == "(";
        if is_call {
            self.list();
        }
        match self.peek() {
            "{" if is_call => self.inside(Self::members),
            "{" => self.list(),
            _ => {}
        }
        Some(())
    }
}
