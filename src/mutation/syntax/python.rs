//! The lines of Python.

use super::{Context, Node, Parser};

pub const COMPOUND: [&str; 14] = [
    "if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with",
    "async", "match", "case",
];

impl Parser<'_> {
    pub(super) fn python_lines(&mut self) {
        // For each open suite: its header's indentation and first token, and its statements' context.
        let mut suites: Vec<(usize, usize, Context)> = Vec::new();
        while self.at < self.end {
            let (start, keyword) = (self.at, self.peek());
            let offset = self.tokens.list[start].start;
            let indent = offset - self.tokens.source[..offset].rfind('\n').map_or(0, |at| at + 1);
            while let Some((_, header, _)) = suites.pop_if(|suite| suite.0 >= indent) {
                self.close_suite(header);
            }
            self.context = suites.last().map_or(Context::default(), |suite| suite.2);
            let end = self.find(&["\n"]).unwrap_or(self.end);
            if let Some(colon) = self.suite_colon(end) {
                let context = self.python_header(colon);
                suites.push((indent, start, context));
                self.context = context;
                self.at = colon + 1;
                let first = self.at + usize::from(self.at == end);
                if matches!(keyword, "for" | "while" | "def") && first < self.end {
                    self.nodes.push(Node::Body(first..first + 1));
                }
            }
            self.until(end, |parser| {
                while parser.at < parser.end {
                    let end = parser.find(&[";"]).unwrap_or(parser.end);
                    parser.until(end, Self::simple_statement);
                    parser.skip();
                }
            });
            self.skip();
        }
        for (_, header, _) in suites {
            self.close_suite(header);
        }
    }

    fn close_suite(&mut self, header: usize) {
        match (self.tokens.at(header), self.tokens.find(header..self.at, &[":"])) {
            ("def", _) => self.nodes.push(Node::Function(header..self.at)),
            ("while", Some(colon)) if self.peek() != "else" => {
                self.nodes.push(Node::While { keyword: header, body: colon..self.at });
            }
            _ => {}
        }
    }

    /// The colon that ends the line's header, if it has one.
    fn suite_colon(&self, end: usize) -> Option<usize> {
        let is_variable =
            matches!(self.ahead(1), "=" | ":") && matches!(self.peek(), "match" | "case");
        if is_variable || !COMPOUND.contains(&self.peek()) {
            return None;
        }
        let mut at = self.at;
        loop {
            at = self.tokens.find(at..end, &[":", "lambda"])?;
            if self.tokens.at(at) == ":" {
                return Some(at);
            }
            at = self.tokens.find(at..end, &[":"])? + 1;
        }
    }

    /// Returns the context of the header's suite.
    fn python_header(&mut self, colon: usize) -> Context {
        let keyword = self.peek();
        let is_fixed = matches!(self.ahead(1), "True" | "1" | "__name__");
        if matches!(keyword, "if" | "elif" | "while" | "for")
            && !(is_fixed && (self.ahead(2) == ":" || self.ahead(1) == "__name__"))
        {
            self.until(colon, |parser| {
                parser.skip_past(&[if keyword == "for" { "in" } else { keyword }]);
                parser.items();
            });
        }
        match keyword {
            "for" | "while" => Context::LOOP,
            "def" | "class" | "async" => Context::default(),
            _ => Context { conditional: matches!(keyword, "if" | "elif"), ..self.context },
        }
    }

    fn simple_statement(&mut self) {
        let whole = self.at..self.end;
        match self.peek() {
            "" | "@" | "import" | "from" | "global" | "nonlocal" | "pass" | "del" | "yield" => {}
            _ if self.is_incidental(whole.clone()) => {}
            "break" | "continue" | "return" => {
                self.at += 1;
                self.items();
                self.nodes.push(Node::Jump { whole, context: self.context });
            }
            _ => {
                // An annotation is no expression.
                if self.ahead(1) == ":" {
                    self.skip_past(&["="]);
                }
                self.items();
                self.nodes.push(Node::Statement(whole));
            }
        }
    }
}
