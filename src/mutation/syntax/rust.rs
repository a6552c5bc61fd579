//! The items, statements and block-like expressions of Rust.

use super::expression::Level;
use super::{Context, Node, Parser};
use crate::mutation::tokens::Class;

const BLOCK_LIKE: [&str; 7] = ["{", "if", "match", "for", "while", "loop", "unsafe"];

impl Parser<'_> {
    /// The inside of a file, a module, an `impl` or a block.
    pub(super) fn rust_statements(&mut self) {
        while self.at < self.end {
            let start = self.at;
            if self.attempt(Self::rust_statement).is_none() {
                self.at = start;
                self.skip_past(&[";"]);
            }
        }
    }

    fn rust_statement(&mut self) -> Option<()> {
        let start = self.at;
        match (self.peek(), self.ahead(1)) {
            (";", _) | ("unsafe", "fn" | "impl") => self.at += 1,
            ("pub", next) => {
                self.at += 1;
                if next == "(" {
                    self.skip();
                }
            }
            ("#", _) => {
                let is_switched = matches!(self.ahead(2), "cfg" | "test");
                self.skip_past(&["["]);
                if is_switched {
                    self.skip_past(&["{", ";"]);
                }
            }
            ("const", "fn" | "unsafe") | ("struct" | "enum" | "macro_rules" | "extern", _) => {
                self.skip_past(&["{", ";"]);
            }
            ("use" | "type" | "static", _) => self.skip_past(&[";"]),
            ("const", _) => {
                let value = self.find(&["=", ";"])? + 1..self.find(&[";"])?;
                self.at = value.end + 1;
                self.nodes.extend(
                    (!value.is_empty()).then_some(Node::Constant { name: start + 1, value }),
                );
            }
            (keyword @ ("fn" | "impl" | "mod" | "trait"), _) => {
                self.at = self.find(&["{", ";"])?;
                match (self.peek(), keyword) {
                    (";", _) => {}
                    (_, "fn") => self.function(start),
                    _ => self.inside(Self::rust_statements),
                }
            }
            ("let", _) => {
                let end = self.find(&[";"])?;
                self.until(end, |parser| {
                    parser.skip_past(&["="]);
                    parser.attempt(|parser| {
                        parser.expression(Level::Any, true)?;
                        matches!(parser.peek(), "" | "else").then_some(())
                    });
                });
            }
            (first, next) if BLOCK_LIKE.contains(&first) || next == ":" => {
                self.rust_construct(true)?
            }
            (first, _) => {
                let end = self.find(&[";"]);
                if self.is_incidental(start..end.unwrap_or(self.end)) {
                    return None;
                }
                self.whole_expression(end.unwrap_or(self.end)).then_some(())?;
                if self.eat(";") {
                    let whole = start..self.at;
                    self.nodes.push(match first {
                        "break" | "continue" | "return" => {
                            Node::Jump { whole, context: self.context }
                        }
                        _ => Node::Statement(whole),
                    });
                }
            }
        }
        Some(())
    }

    pub(super) fn sees_rust_construct(&self) -> bool {
        const OTHERS: [&str; 7] = ["|", "||", "move", "let", "break", "continue", "return"];
        BLOCK_LIKE.contains(&self.peek()) || OTHERS.contains(&self.peek()) || self.sees_label()
    }

    fn sees_label(&self) -> bool {
        self.sees(Class::Literal) && self.peek().starts_with('\'') && !self.peek().ends_with('\'')
    }

    /// An expression that starts with a keyword, a brace or a closure's parameters.
    pub(super) fn rust_construct(&mut self, braces: bool) -> Option<()> {
        if self.sees_label() && self.ahead(1) == ":" {
            self.at += 2;
        }
        let _ = self.eat("unsafe") || self.eat("move");
        let plain = Context { conditional: false, ..self.context };
        let (start, keyword) = (self.at, self.peek());
        if keyword == "{" {
            self.block(plain);
            return Some(());
        }
        self.skip();
        match keyword {
            "if" => return self.rust_conditional(),
            "match" => {
                self.before_block()?;
                self.inside(|parser| parser.arms(plain));
            }
            "for" | "while" | "loop" => {
                if keyword == "for" {
                    self.skip_past(&["in"]);
                }
                if self.peek() != "{" || keyword != "loop" {
                    self.before_block()?;
                }
                let body = self.at;
                self.body(Context::LOOP);
                if keyword == "while" {
                    self.nodes.push(Node::While { keyword: start, body: body..self.at });
                }
            }
            "let" => {
                self.skip_past(&["="]);
                self.expression(Level::And, braces)?;
            }
            "|" | "||" => {
                if keyword == "|" {
                    self.skip_past(&["|"]);
                }
                if self.peek() == "->" {
                    self.at = self.find(&["{"])?;
                }
                self.lambda_body()?;
            }
            "break" | "continue" | "return" => {
                self.at += usize::from(self.sees_label());
                if !matches!(self.peek(), "" | ";" | ",") {
                    self.expression(Level::Any, braces)?;
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// The expression between a keyword and its block.
    fn before_block(&mut self) -> Option<()> {
        self.expression(Level::Any, false)?;
        (self.peek() == "{").then_some(())
    }

    fn rust_conditional(&mut self) -> Option<()> {
        loop {
            self.before_block()?;
            let conditional = self.tokens.at(self.tokens.after(self.at)) != "else";
            self.block(Context { conditional, ..self.context });
            if !self.eat("else") {
                return Some(());
            }
            if !self.eat("if") {
                self.block(Context { conditional: false, ..self.context });
                return Some(());
            }
        }
    }

    fn arms(&mut self, context: Context) {
        self.context = context;
        while let Some(arrow) = self.find(&["=>"]) {
            if let Some(guard) = self.tokens.find(self.at..arrow, &["if"]) {
                self.at = guard + 1;
                self.whole_expression(arrow);
            }
            self.at = arrow + 1;
            if BLOCK_LIKE.contains(&self.peek()) {
                self.attempt(|parser| parser.rust_construct(true));
            } else {
                self.whole_expression(self.find(&[","]).unwrap_or(self.end));
            }
        }
    }
}
