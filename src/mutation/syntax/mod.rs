//! Finds the expressions, statements and bodies of a program that is known to compile.
//!
//! The parser builds no tree and rejects nothing. It lists what it recognises and passes over the
//! rest, so an unusual construct costs only its own mutants.

mod c_declarations;
mod c_statements;
mod expression;
mod operand;
mod python;
mod rust;

use super::tokens::{Class, Span, Tokens};
use super::Dialect;
pub use expression::ASSIGNMENTS;
pub use python::COMPOUND;

/// Deeper nesting is passed over, so that no source can overflow the stack.
const DEEPEST: usize = 100;

/// A statement with one of these words sets up or checks the program, and is no part of its method.
const INCIDENTAL: [&str; 22] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "cerr",
    "close",
    "debug_assert",
    "eprintln",
    "exit",
    "flush",
    "freopen",
    "panic",
    "reserve",
    "setrecursionlimit",
    "stack_size",
    "static_assert",
    "stderr",
    "sync_with_stdio",
    "throw",
    "raise",
    "unreachable",
    "setvbuf",
    "srand",
];

#[derive(Clone, Debug)]
pub enum Node {
    /// In a Python chain such as `a < b < c`, `whole` is the chain for each of its operators.
    Binary {
        whole: Span,
        operator: usize,
    },
    Not(Span),
    /// A name, a literal or brackets, with all the calls, fields and indices that follow.
    Operand(Span),
    Call {
        whole: Span,
        name: usize,
    },
    /// Where a range ends.
    Bound(Span),
    /// The length of an array that is made at run time.
    Size(Span),
    /// A statement that is one expression, with its `;`.
    Statement(Span),
    /// `break`, `continue` or `return`, with its `;`.
    Jump {
        whole: Span,
        context: Context,
    },
    /// The body of a loop or a function. In Python, its first token.
    Body(Span),
    /// `body` follows the condition, and starts with the colon in Python.
    While {
        keyword: usize,
        body: Span,
    },
    /// A named value that the compiler must know.
    Constant {
        name: usize,
        value: Span,
    },
    Function(Span),
}

/// What encloses a statement.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// `break` and `continue` would both refer to a loop.
    pub in_loop: bool,
    /// It lies directly in an `if` that has no `else`.
    pub conditional: bool,
}

impl Context {
    const LOOP: Self = Self { in_loop: true, conditional: false };
}

pub fn parse(tokens: &Tokens) -> Vec<Node> {
    let (end, context) = (tokens.list.len(), Context::default());
    let mut parser = Parser { tokens, at: 0, end, depth: 0, context, nodes: Vec::new() };
    match tokens.dialect {
        Dialect::C | Dialect::Cpp | Dialect::Java => parser.members(),
        Dialect::Rust => parser.rust_statements(),
        Dialect::Python => parser.python_lines(),
    }
    parser.nodes
}

struct Parser<'a> {
    tokens: &'a Tokens<'a>,
    at: usize,
    /// Tokens from here on are out of sight.
    end: usize,
    depth: usize,
    context: Context,
    nodes: Vec<Node>,
}

impl<'a> Parser<'a> {
    fn dialect(&self) -> Dialect {
        self.tokens.dialect
    }

    fn peek(&self) -> &'a str {
        self.ahead(0)
    }

    fn ahead(&self, count: usize) -> &'a str {
        if self.at + count < self.end {
            self.tokens.at(self.at + count)
        } else {
            ""
        }
    }

    fn sees(&self, class: Class) -> bool {
        self.at < self.end && self.tokens.is(self.at, class)
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.peek() == text;
        self.at += usize::from(found);
        found
    }

    /// Passes one token, or the whole of the brackets that it opens.
    fn skip(&mut self) {
        self.at = self.tokens.after(self.at).min(self.end);
    }

    fn find(&self, texts: &[&str]) -> Option<usize> {
        self.tokens.find(self.at..self.end, texts)
    }

    fn skip_past(&mut self, texts: &[&str]) {
        self.at = self.find(texts).unwrap_or(self.end);
        self.skip();
    }

    /// Runs `parse` one level deeper. If it fails, what it found is forgotten.
    fn attempt(&mut self, parse: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let found = self.nodes.len();
        self.depth += 1;
        let parsed = if self.depth < DEEPEST { parse(self) } else { None };
        self.depth -= 1;
        if parsed.is_none() {
            self.nodes.truncate(found);
        }
        parsed
    }

    /// Runs `parse` on the tokens before `end`, and goes on from there whatever it did.
    fn until(&mut self, end: usize, parse: impl FnOnce(&mut Self)) {
        let (outer, context) = (self.end, self.context);
        self.end = end.min(outer);
        self.attempt(|parser| {
            parse(parser);
            Some(())
        });
        (self.at, self.end, self.context) = (self.end, outer, context);
    }

    /// Runs `parse` on what is between the brackets that open here.
    fn inside(&mut self, parse: impl FnOnce(&mut Self)) {
        let after = self.tokens.after(self.at).min(self.end);
        if after > self.at + 1 {
            self.at += 1;
            self.until(after - 1, parse);
        }
        self.at = after;
    }

    /// The braces of a loop or a function.
    fn body(&mut self, context: Context) {
        let whole = self.at..self.tokens.after(self.at);
        // Java wants a constructor's call to another one first.
        if !matches!((self.ahead(1), self.ahead(2)), ("this" | "super", "(")) {
            self.nodes.push(Node::Body(whole));
        }
        self.block(context);
    }

    fn function(&mut self, start: usize) {
        self.body(Context::default());
        self.nodes.push(Node::Function(start..self.at));
    }

    fn block(&mut self, context: Context) {
        self.inside(|parser| {
            parser.context = context;
            match parser.dialect() {
                Dialect::Rust => parser.rust_statements(),
                _ => parser.statements(),
            }
        });
    }

    fn is_incidental(&self, span: Span) -> bool {
        let mut outermost = span.clone().take_while(|&at| self.tokens.at(at) != "{");
        outermost.any(|at| match self.tokens.at(at) {
            "tie" => matches!(self.tokens.before(at), "." | "->"),
            word => INCIDENTAL.contains(&word),
        })
    }

    /// The index after the type arguments that open at `start`, if that `<` can open any.
    fn type_arguments(&self, start: usize) -> Option<usize> {
        let (mut at, mut depth) = (start, 0_usize);
        while at < self.end.min(start + 200) {
            match self.tokens.at(at) {
                "<" => depth += 1,
                closing @ (">" | ">>" | ">>>") => depth = depth.checked_sub(closing.len())?,
                "and" | "or" => return None,
                "::" | "," | "*" | "&" | "(" | "[" | "." | "..." | "+" | "-" => {}
                "?" if self.dialect() == Dialect::Java => {}
                _ if self.tokens.is(at, Class::Mark) => return None,
                _ => {}
            }
            at = self.tokens.after(at);
            if depth == 0 {
                return Some(at);
            }
        }
        None
    }
}
