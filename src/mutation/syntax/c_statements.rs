//! The statements of C, C++ and Java.

use super::{Context, Node, Parser};
use crate::mutation::tokens::Class;

const KEYWORDS: [&str; 6] = ["if", "for", "while", "do", "switch", "return"];

impl Parser<'_> {
    pub(super) fn statements(&mut self) {
        while self.at < self.end {
            self.statement(self.context);
        }
    }

    /// Takes at least one token.
    fn statement(&mut self, context: Context) {
        let outer = std::mem::replace(&mut self.context, context);
        let parsed = self.attempt(|parser| {
            parser.any_statement();
            Some(())
        });
        if parsed.is_none() {
            self.at = self.end;
        }
        self.context = outer;
    }

    fn any_statement(&mut self) {
        let (start, tokens) = (self.at, self.tokens);
        let plain = Context { conditional: false, ..self.context };
        match self.peek() {
            "{" => self.block(self.context),
            "" | ";" | "else" | "finally" => self.skip(),
            "try" if self.ahead(1) != "(" => self.skip(),
            // Java wants a constructor's call to another one first.
            "this" | "super" if self.ahead(1) == "(" => self.skip_past(&[";"]),
            "if" => self.conditional(),
            "while" | "for" => {
                self.at += 1;
                self.header();
                let body = self.at;
                self.loop_body();
                if tokens.at(start) == "while" && matches!(tokens.before(self.at), ";" | "}") {
                    self.nodes.push(Node::While { keyword: start, body: body..self.at });
                }
            }
            "do" => {
                self.at += 1;
                self.loop_body();
                self.eat("while");
                self.header();
                self.eat(";");
            }
            "switch" => {
                self.at += 1;
                self.header();
                self.statement(Context::default());
            }
            "try" | "catch" | "synchronized" => {
                self.at += 1;
                self.skip();
                self.statement(plain);
            }
            "case" | "default" => self.skip_past(&[":", "->"]),
            "struct" | "class" | "enum"
                if self.find(&["{", ";", "="]).is_some_and(|at| tokens.at(at) == "{") =>
            {
                self.member()
            }
            "break" | "continue" | "return" | "goto" => self.jump(),
            // A label, or a macro that stands for whole statements.
            _ if self.sees(Class::Word) && self.ahead(1) == ":" => self.at += 2,
            _ if self.sees(Class::Word) && KEYWORDS.contains(&self.ahead(1)) => self.at += 1,
            _ if self.sees_loop_macro() => {
                self.at += 1;
                self.list();
                let is_lone =
                    tokens.before(self.at - 2) == "," && tokens.is(self.at - 2, Class::Word);
                self.nodes.extend(is_lone.then(|| Node::Bound(self.at - 2..self.at - 1)));
                self.loop_body();
            }
            _ => {
                let Some(end) = self.find(&[";"]) else { return self.at = self.end };
                if !self.is_incidental(start..end) && self.clause(end) {
                    self.nodes.push(Node::Statement(start..end + 1));
                }
                self.at = end + 1;
            }
        }
    }

    /// A macro such as `rep(i, n)`, which a statement follows with no `;` between.
    fn sees_loop_macro(&self) -> bool {
        let body = self.tokens.after(self.at + 1);
        let defined = self.tokens.macros.iter().rfind(|(name, _)| *name == self.peek());
        let is_loop = |text: &str| {
            (text.contains("for") || text.contains("while")) && text.trim_end().ends_with(')')
        };
        let starts_statement = self.tokens.at(body) == "{" || self.tokens.is(body, Class::Word);
        self.dialect().is_c()
            && self.sees(Class::Word)
            && self.ahead(1) == "("
            && body < self.end
            && match defined {
                Some((_, text)) => {
                    is_loop(text.split("//").next().unwrap_or(text)) && self.tokens.at(body) != ";"
                }
                None => {
                    starts_statement
                        && !matches!(self.tokens.at(body), "and" | "or")
                        && self.peek() != "decltype"
                }
            }
    }

    /// A declaration or expressions, up to `end`. Says whether it was expressions.
    fn clause(&mut self, end: usize) -> bool {
        let mut is_expression = false;
        self.until(end, |parser| {
            if parser.declared_name().is_some() {
                return parser.declaration(false);
            }
            is_expression = parser.at < parser.end;
            while parser.at < parser.end {
                is_expression &= parser.whole_expression(parser.initialiser_end());
                parser.skip();
            }
        });
        is_expression
    }

    /// The brackets after `if`, `for`, `while` or `switch`.
    fn header(&mut self) {
        let is_for = self.tokens.before(self.at) == "for";
        // Java counts on `while (true)` to see that a method returns.
        if self.eat("constexpr") || matches!((self.ahead(1), self.ahead(2)), ("true" | "1", ")")) {
            return self.skip();
        }
        self.inside(|parser| {
            let mut may_declare = is_for;
            while parser.at < parser.end {
                let end = parser.find(&[";"]).unwrap_or(parser.end);
                // Anywhere else, `a * b` and `a && b` are expressions.
                if std::mem::take(&mut may_declare)
                    || parser.tokens.is(parser.at + 1, Class::Word) && parser.sees(Class::Word)
                {
                    parser.clause(end);
                } else {
                    parser.until(end, |parser| _ = parser.items());
                }
                parser.skip();
            }
        });
    }

    fn conditional(&mut self) {
        // A loop, since a long chain of `else if` is not deep.
        loop {
            self.at += 1;
            self.header();
            let found = self.nodes.len();
            self.statement(Context { conditional: true, ..self.context });
            if !self.eat("else") {
                return;
            }
            self.unconditional(found);
            if self.peek() != "if" {
                return self.statement(Context { conditional: false, ..self.context });
            }
        }
    }

    /// The jumps found since `found` turn out to have an `else`.
    fn unconditional(&mut self, found: usize) {
        for node in &mut self.nodes[found..] {
            if let Node::Jump { whole, context } = node {
                context.conditional &= whole.end + 2 < self.at;
            }
        }
    }

    fn loop_body(&mut self) {
        let start = self.at;
        self.statement(Context::LOOP);
        if self.at > start && matches!(self.tokens.before(self.at), ";" | "}") {
            self.nodes.push(Node::Body(start..self.at));
        }
    }

    fn jump(&mut self) {
        let start = self.at;
        let Some(end) = self.find(&[";"]) else { return self.at = self.end };
        let is_exit_code = self.dialect().is_c() && self.ahead(1) == "0" && self.in_main();
        self.at += 1;
        if self.tokens.at(start) == "return" && !is_exit_code {
            self.until(end, |parser| _ = parser.items());
        }
        self.at = end + 1;
        self.nodes.push(Node::Jump { whole: start..self.at, context: self.context });
    }

    fn in_main(&self) -> bool {
        let ended =
            |node: &Node| if let Node::Function(span) = node { Some(span.end) } else { None };
        let start = self.nodes.iter().rev().find_map(ended).unwrap_or(0);
        self.tokens.has(&(start..self.at), &["main"])
    }
}
