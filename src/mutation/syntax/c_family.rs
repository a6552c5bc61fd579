//! The declarations and statements of C, C++ and Java.

use super::{Context, Node, Parser};
use crate::mutation::tokens::{Class, Span};
use crate::mutation::Dialect;

const CONTAINERS: [&str; 7] =
    ["class", "struct", "namespace", "interface", "union", "enum", "extern"];
const COMPILE_TIME: [&str; 5] = ["constexpr", "consteval", "constinit", "typedef", "using"];
const KEYWORDS: [&str; 6] = ["if", "for", "while", "do", "switch", "return"];

impl Parser<'_> {
    /// The top level of a file, or the inside of a class or a namespace.
    pub(super) fn members(&mut self) {
        while self.at < self.end {
            self.member();
        }
    }

    fn member(&mut self) {
        if self.eat("template") && self.peek() == "<" {
            return self.skip_template_parameters();
        }
        let start = self.at;
        let Some(mut stop) = self.find(&[";", "{", "="]) else { return self.at = self.end };
        if self.tokens.before(stop) == "operator" {
            stop = self.tokens.find(stop..self.end, &[";", "{"]).unwrap_or(self.end);
        }
        let has = |texts: &[&str]| self.tokens.find(start..stop, texts).is_some();
        let is_function = has(&["("]) && !has(&["record"]) && !(has(&["@"]) && has(&CONTAINERS));
        let is_initialiser =
            self.dialect() == Dialect::Java && !has(&CONTAINERS) && !has(&["record"]);
        match self.tokens.at(stop) {
            "{" if is_function || is_initialiser => self.definition(start, stop),
            "{" if has(&CONTAINERS) || has(&["record"]) => {
                let is_c_enum = has(&["enum"]) && self.dialect().is_c();
                self.at = stop;
                self.inside(|parser| {
                    if !is_c_enum {
                        parser.members()
                    }
                });
            }
            // A prototype looks like a variable with arguments.
            ";" => self.at = stop + 1,
            _ => {
                let end = self.find(&[";"]).unwrap_or(self.end);
                self.until(end, |parser| parser.declaration(true));
                self.skip();
            }
        }
    }

    fn skip_template_parameters(&mut self) {
        let mut depth = 0_usize;
        while self.at < self.end {
            match self.peek() {
                "<" => depth += 1,
                closing @ (">" | ">>") => depth = depth.saturating_sub(closing.len()),
                _ => {}
            }
            self.skip();
            if depth == 0 {
                break;
            }
        }
    }

    /// A function whose header begins at `start`. The first `{` after it is at `brace`.
    fn definition(&mut self, start: usize, brace: usize) {
        let tokens = self.tokens;
        let parameters = tokens.find(start..brace, &["("]).unwrap_or(brace);
        self.at = brace;
        // In a constructor, `: size{0}` comes before the body.
        let has_initialisers = tokens.find(parameters..brace, &[":"]).is_some();
        while has_initialisers && self.at < self.end && !matches!(tokens.before(self.at), ")" | "}")
        {
            self.skip();
            self.at = self.find(&["{"]).unwrap_or(self.end);
        }
        let name = tokens.before(parameters);
        let is_unused = self.dialect().is_c()
            && name != "main"
            && !tokens.has(&(start..parameters), &["operator", "~"])
            && tokens.count(name) == 1;
        if self.peek() != "{" || is_unused || tokens.has(&(start..parameters), &COMPILE_TIME) {
            return self.skip();
        }
        self.function(start);
    }

    /// Where the first declared name is, if the tokens from here are a declaration.
    fn declared_name(&self) -> Option<usize> {
        let (tokens, mut at, mut words) = (self.tokens, self.at, 0);
        while at < self.end {
            at = match tokens.at(at) {
                "new" | "delete" | "and" | "or" | "not" | "instanceof" => return None,
                "::" | "." => {
                    words -= i32::from(words > 0);
                    at + 1
                }
                "<" if words > 0 => self.type_arguments(at)?,
                "*" | "&" | "&&" if words > 0 => at + 1,
                "[" if tokens.at(at + 1) == "]" && tokens.before(at) != "auto" => at + 2,
                "[" if tokens.has(&(self.at..at), &["auto"]) => return Some(at),
                _ if tokens.is(at, Class::Word) => {
                    words += 1;
                    let next = if at + 1 < self.end { tokens.at(at + 1) } else { "," };
                    let is_type = next == "[" && tokens.at(at) == "auto";
                    if words > 1 && !is_type && matches!(next, "=" | "," | "(" | "[" | "{" | ":") {
                        let is_array_type = next == "[" && tokens.is(at + 3, Class::Word);
                        if !(is_array_type && tokens.at(at + 2) == "]") {
                            return Some(at);
                        }
                    }
                    at + 1
                }
                _ => return None,
            };
        }
        None
    }

    /// The declaration that fills the visible tokens.
    fn declaration(&mut self, is_member: bool) {
        let Some(name) = self.declared_name() else { return };
        let has = |words: &[&str]| self.tokens.has(&(self.at..name), words);
        let is_constant = has(&["const", "constexpr", "final"]);
        let is_static = self.dialect() == Dialect::C && (is_member || has(&["static"]));
        let is_fixed = is_static
            || has(&COMPILE_TIME)
            || (is_constant && has(&["static"]) && self.dialect().is_c());
        self.at = name;
        while self.at < self.end {
            let name = self.at;
            let Some(stop) = self.find(&["=", ",", "(", "{", ":"]) else { break };
            self.at = stop;
            match self.peek() {
                "," => {}
                "(" | "{" if is_fixed || is_member => self.skip(),
                "(" | "{" => self.list(),
                _ => {
                    self.at += 1;
                    let value = self.at..self.initialiser_end();
                    if is_constant && stop == name + 1 && self.is_constant(&value) {
                        self.nodes.push(Node::Constant { name, value: value.clone() });
                    } else if !is_fixed && !self.is_zero_fill(&value) {
                        self.whole_expression(value.end);
                    }
                    self.at = value.end;
                }
            }
            self.skip_past(&[","]);
        }
    }

    /// The next comma that is not between type arguments.
    fn initialiser_end(&self) -> usize {
        let mut at = self.at;
        while let Some(found) = self.tokens.find(at..self.end, &[",", "<"]) {
            if self.tokens.at(found) == "," {
                return found;
            }
            let is_type = |&end: &usize| matches!(self.tokens.at(end), "(" | "{" | "::" | "[");
            at = self.type_arguments(found).filter(is_type).unwrap_or(found + 1);
        }
        self.end
    }

    /// Whether the compiler could know the value, so that it may serve as a length elsewhere.
    fn is_constant(&self, value: &Span) -> bool {
        let is_known = |word: &str| {
            let declares = |node: &Node| matches!(node, Node::Constant { name, .. } if self.tokens.at(*name) == word);
            !word.contains(char::is_lowercase)
                || ["int", "long", "ll", "Integer", "Long", "numeric_limits", "max", "std"]
                    .contains(&word)
                || self.nodes.iter().any(declares)
        };
        !value.is_empty()
            && self.tokens.at(value.start) != "{"
            && (value.clone())
                .all(|at| !self.tokens.is(at, Class::Word) || is_known(self.tokens.at(at)))
    }

    fn is_zero_fill(&self, value: &Span) -> bool {
        self.dialect().is_c()
            && value.clone().all(|at| ["{", "0", ",", "}", "false"].contains(&self.tokens.at(at)))
            && value.len() > 1
            && value.len() < 5
    }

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
            "" | ";" | "else" | "try" | "finally" if self.ahead(1) != "(" || self.peek() == ";" => {
                self.skip()
            }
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
    pub(super) fn unconditional(&mut self, found: usize) {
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
