//! Operators and lists, by precedence climbing.

use super::{Node, Parser};
use crate::mutation::tokens::Class;
use crate::mutation::Dialect;

pub const ASSIGNMENTS: [&str; 15] =
    ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=", "//=", "**=", ":="];

/// A longer list is a table of data, in which a changed entry says little about the cases.
const LONGEST_LIST: usize = 16;

/// How tightly an operator binds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Any,
    Assignment,
    Choice,
    Range,
    Or,
    And,
    /// Python's `not`.
    Not,
    /// Python and Rust compare after the bit operators; C and Java, before.
    LateComparison,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Cast,
    Prefix,
    Power,
}

impl Parser<'_> {
    /// An expression that fills the tokens before `end`, or nothing.
    pub(super) fn whole_expression(&mut self, end: usize) -> bool {
        let mut is_whole = false;
        self.until(end, |parser| {
            let parsed = parser.attempt(|parser| {
                parser.expression(Level::Any, true)?;
                (parser.at == parser.end).then_some(())
            });
            is_whole = parsed.is_some();
        });
        is_whole
    }

    /// Takes the operators that bind tighter than `above`. With `braces`, a `{` after a name
    /// belongs to the expression; in Rust's conditions it does not.
    pub(super) fn expression(&mut self, above: Level, braces: bool) -> Option<()> {
        self.attempt(|parser| {
            let start = parser.at;
            parser.prefixed(braces)?;
            while let Some(level) = parser.level().filter(|&level| level > above) {
                parser.operation(start, level, braces)?;
            }
            Some(())
        })
    }

    fn level(&self) -> Option<Level> {
        let (python, rust) = (self.dialect() == Dialect::Python, self.dialect() == Dialect::Rust);
        let has_words = python || self.dialect() == Dialect::Cpp;
        Some(match self.peek() {
            "?" if !rust => Level::Choice,
            "if" if python => Level::Choice,
            ".." | "..=" => Level::Range,
            "||" => Level::Or,
            "&&" => Level::And,
            "or" if has_words => Level::Or,
            "and" if has_words => Level::And,
            "in" | "is" | "not" if python => Level::LateComparison,
            "==" | "!=" | "<" | "<=" | ">" | ">=" if python || rust => Level::LateComparison,
            "|" => Level::BitOr,
            "^" => Level::BitXor,
            "&" => Level::BitAnd,
            "==" | "!=" => Level::Equality,
            "<" | "<=" | ">" | ">=" => Level::Order,
            "<<" | ">>" | ">>>" => Level::Shift,
            "+" | "-" => Level::Sum,
            "*" | "/" | "%" | "//" => Level::Product,
            "as" if rust => Level::Cast,
            "**" => Level::Power,
            other if ASSIGNMENTS.contains(&other) => Level::Assignment,
            _ => return None,
        })
    }

    /// The operator here and its right side. Its left side began at `start`.
    fn operation(&mut self, start: usize, level: Level, braces: bool) -> Option<()> {
        let operator = self.at;
        self.at += 1;
        match level {
            Level::Assignment => return self.expression(Level::Any, braces),
            Level::Choice => {
                self.expression(Level::Any, braces)?;
                (self.eat(":") || self.eat("else")).then_some(())?;
                return self.expression(Level::Any, braces);
            }
            Level::Range => return self.range_end(braces),
            Level::Cast => return self.eat_word(),
            Level::LateComparison => return self.chain(start, operator, braces),
            Level::Power => self.expression(Level::Cast, braces)?,
            _ => self.expression(level, braces)?,
        }
        self.nodes.push(Node::Binary { whole: start..self.at, operator });
        Some(())
    }

    fn eat_word(&mut self) -> Option<()> {
        self.sees(Class::Word).then(|| self.at += 1)
    }

    fn range_end(&mut self, braces: bool) -> Option<()> {
        if !matches!(self.peek(), "" | "{" | "," | ";") {
            let start = self.at;
            self.expression(Level::Range, braces)?;
            self.nodes.push(Node::Bound(start..self.at));
        }
        Some(())
    }

    /// `a < b < c` is one comparison, which brackets round a part of it would change.
    fn chain(&mut self, start: usize, first: usize, braces: bool) -> Option<()> {
        let mut operators = vec![first];
        loop {
            // The second word of `not in` and `is not`.
            if matches!((self.tokens.before(self.at), self.peek()), ("not", "in") | ("is", "not")) {
                self.at += 1;
            }
            self.expression(Level::LateComparison, braces)?;
            if self.level() != Some(Level::LateComparison) {
                break;
            }
            operators.push(self.at);
            self.at += 1;
        }
        let whole = start..self.at;
        let node = |operator| Node::Binary { whole: whole.clone(), operator };
        self.nodes.extend(operators.into_iter().map(node));
        Some(())
    }

    fn prefixed(&mut self, braces: bool) -> Option<()> {
        let (start, dialect) = (self.at, self.dialect());
        match self.peek() {
            "not" if dialect == Dialect::Python => {
                self.at += 1;
                self.expression(Level::Not, braces)?;
            }
            "*" | "**" if dialect == Dialect::Python => {
                self.at += 1;
                self.expression(Level::Choice, braces)?;
            }
            "!" | "-" | "+" | "~" | "*" | "&" | "&&" | "++" | "--" => {
                self.at += 1;
                self.eat("mut");
                self.expression(Level::Prefix, braces)?;
            }
            "not" if dialect == Dialect::Cpp => {
                self.at += 1;
                self.expression(Level::Prefix, braces)?;
            }
            ".." | "..=" => {
                self.at += 1;
                self.range_end(braces)?;
            }
            "(" if self.sees_cast() => {
                self.skip();
                self.expression(Level::Prefix, braces)?;
            }
            _ => self.operand(braces)?,
        }
        if matches!(self.tokens.at(start), "!" | "not") {
            self.nodes.push(Node::Not(start..self.at));
        }
        Some(())
    }

    fn sees_cast(&self) -> bool {
        const TYPES: [&str; 8] = ["int", "long", "ll", "double", "float", "char", "unsigned", "*"];
        let after = self.tokens.after(self.at);
        let may_be_in_type = |at| {
            self.tokens.is(at, Class::Word)
                || matches!(self.tokens.at(at), "::" | "<" | ">" | ">>" | "," | "[" | "]")
                || (self.tokens.at(at) == "*" && !self.tokens.is(at + 1, Class::Word))
        };
        if matches!(self.dialect(), Dialect::Python | Dialect::Rust)
            || after >= self.end
            || after <= self.at + 2
            || !(self.at + 1..after - 1).all(may_be_in_type)
        {
            return false;
        }
        match self.tokens.at(after) {
            "(" | "!" | "~" | "{" => true,
            "-" | "+" | "*" | "&" | "++" | "--" => TYPES.contains(&self.tokens.at(after - 2)),
            "and" | "or" => false,
            _ => !self.tokens.is(after, Class::Mark),
        }
    }

    /// The brackets that open here, with arguments, indices or elements between them.
    pub(super) fn list(&mut self) {
        self.inside(|parser| {
            let found = parser.nodes.len();
            if parser.items() > LONGEST_LIST {
                parser.nodes.truncate(found);
            }
        });
    }

    /// Expressions with separators between them. Returns how many there were.
    pub(super) fn items(&mut self) -> usize {
        let mut count = 0;
        while self.at < self.end {
            let start = self.at;
            if self.attempt(Self::item).is_none() {
                self.at = start;
                self.skip_past(&[",", ":"]);
            }
            count += 1;
        }
        count
    }

    fn item(&mut self) -> Option<()> {
        self.expression(Level::Any, true)?;
        while self.dialect() == Dialect::Python && matches!(self.peek(), "for" | "if") {
            self.skip_past(&["in", "if"]);
            self.expression(Level::Choice, true)?;
        }
        // Rust's `[value; length]` needs a constant length, and `vec!` does not.
        if self.eat(";") {
            let (start, opening) = (self.at, self.tokens.list.get(self.end)?.partner);
            if self.tokens.before(opening) == "!" && self.whole_expression(self.end) {
                self.nodes.push(Node::Size(start..self.end));
            }
            self.at = self.end;
        }
        (self.at == self.end || self.eat(",") || self.eat(":")).then_some(())
    }
}
