//! Splits a description into lines of tokens.

use crate::spec::Fault;

const MAX_BYTES: usize = 65_536;
const MAX_TOKENS_PER_LINE: usize = 500;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Token {
    Word,
    /// Its digits as one integer, which saturates, and how many of them are decimals.
    Number(i128, u32),
    Quoted,
    Mark,
}

#[derive(Debug)]
struct Placed<'a> {
    kind: Token,
    text: &'a str,
    offset: usize,
}

/// A line that is not empty, and how far it has been parsed.
#[derive(Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub indent: usize,
    pub at: usize,
    text: &'a str,
    tokens: Vec<Placed<'a>>,
}

pub fn lines(text: &str) -> Result<Vec<Line<'_>>, Fault> {
    if text.len() > MAX_BYTES {
        let message = format!("a description may have at most {MAX_BYTES} bytes");
        return Err(Fault { line: 1, column: 1, message });
    }
    let mut lines = Vec::new();
    for (index, text) in text.lines().enumerate() {
        let indent = text.len() - text.trim_start_matches([' ', '\t']).len();
        let mut line = Line { number: index + 1, indent, at: 0, text, tokens: Vec::new() };
        line.split()?;
        if line.tokens.is_empty() {
            continue;
        }
        if let Some(tab) = text[..indent].find('\t') {
            return Err(line.fault_at_offset(tab, "indent with spaces, not tabs".into()));
        }
        lines.push(line);
    }
    Ok(lines)
}

/// The length in bytes of the quoted text that `rest` starts with.
fn quoted(rest: &str) -> Result<usize, String> {
    let mut escaped = false;
    for (offset, c) in rest.char_indices().skip(1) {
        match c {
            '"' if !escaped => return Ok(offset + 1),
            _ if c.is_control() => return Err(format!("quotes cannot hold {c:?}")),
            _ => escaped = c == '\\' && !escaped,
        }
    }
    Err("this quote is never closed".into())
}

fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())
}

fn number(rest: &str) -> Result<(Token, usize), String> {
    let whole = word_length(rest);
    let fraction = rest[whole..].strip_prefix('.').map_or("", |tail| &tail[..word_length(tail)]);
    let length = whole + if fraction.is_empty() { 0 } else { 1 + fraction.len() };
    let digits = rest[..length].replace(['_', '.'], "");
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("not a number; write products as 2*N and powers as 10^9".into());
    }
    let decimals = fraction.replace('_', "").len() as u32;
    Ok((Token::Number(digits.parse().unwrap_or(i128::MAX), decimals), length))
}

fn token(rest: &str, first: char) -> Result<(Token, usize), String> {
    match first {
        '"' => Ok((Token::Quoted, quoted(rest)?)),
        '0'..='9' => number(rest),
        _ if word_length(rest) > 0 => Ok((Token::Word, word_length(rest))),
        _ if ["..", "<=", ">=", "==", "!="].iter().any(|mark| rest.starts_with(mark)) => {
            Ok((Token::Mark, 2))
        }
        _ if "+-*/%^()[],|~<>=".contains(first) => Ok((Token::Mark, 1)),
        '\'' => Err("symbols go in double quotes".into()),
        '&' | '!' => Err(format!("unexpected {first:?}; conditions use `and`, `or` and `not`")),
        _ => Err(format!("unexpected {first:?}")),
    }
}

impl<'a> Line<'a> {
    fn split(&mut self) -> Result<(), Fault> {
        let mut rest = self.text.trim_start();
        while let Some(first) = rest.chars().next().filter(|&c| c != '#') {
            let offset = self.text.len() - rest.len();
            if self.tokens.len() == MAX_TOKENS_PER_LINE {
                let message = format!("a line may have at most {MAX_TOKENS_PER_LINE} tokens");
                return Err(self.fault_at_offset(offset, message));
            }
            let (kind, length) =
                token(rest, first).map_err(|why| self.fault_at_offset(offset, why))?;
            self.tokens.push(Placed { kind, text: &rest[..length], offset });
            rest = rest[length..].trim_start();
        }
        Ok(())
    }

    fn fault_at_offset(&self, offset: usize, message: String) -> Fault {
        Fault { line: self.number, column: self.text[..offset].chars().count() + 1, message }
    }

    /// A fault at the token with this index, or just past the last.
    pub fn fault(&self, token: usize, message: impl Into<String>) -> Fault {
        let offset = self.tokens.get(token).map_or(self.end_of(self.tokens.len()), |t| t.offset);
        self.fault_at_offset(offset, message.into())
    }

    fn end_of(&self, tokens: usize) -> usize {
        self.tokens[..tokens].last().map_or(0, |token| token.offset + token.text.len())
    }

    pub fn expected(&self, what: &str) -> Fault {
        let found = match self.peek(0) {
            "" => "the end of the line".into(),
            text => format!("`{text}`"),
        };
        self.fault(self.at, format!("expected {what}, found {found}"))
    }

    /// The text of a token further on; empty past the end.
    pub fn peek(&self, ahead: usize) -> &'a str {
        self.text_of(self.at + ahead)
    }

    pub fn text_of(&self, token: usize) -> &'a str {
        self.tokens.get(token).map_or("", |token| token.text)
    }

    pub fn kind(&self, ahead: usize) -> Option<Token> {
        self.tokens.get(self.at + ahead).map(|token| token.kind)
    }

    pub fn is_over(&self) -> bool {
        self.at >= self.tokens.len()
    }

    /// How far ahead the first `wanted` token is that lies in no further brackets, before any
    /// `stop` or the bracket that closes the present ones.
    pub fn find(&self, wanted: impl Fn(usize) -> bool, stop: &[&str]) -> Option<usize> {
        let mut depth = 0usize;
        for ahead in 0..self.tokens.len().saturating_sub(self.at) {
            match self.peek(ahead) {
                "(" | "[" => depth += 1,
                ")" | "]" => depth = depth.checked_sub(1)?,
                text if depth == 0 && stop.contains(&text) => return None,
                _ if depth == 0 && wanted(ahead) => return Some(ahead),
                _ => {}
            }
        }
        None
    }

    /// Steps over these space-separated tokens if they all come next.
    pub fn eat(&mut self, words: &str) -> bool {
        let found = words.split(' ').enumerate().all(|(ahead, word)| self.peek(ahead) == word);
        if found {
            self.at += words.split(' ').count();
        }
        found
    }

    pub fn require(&mut self, words: &str) -> Result<(), Fault> {
        self.eat(words).then_some(()).ok_or_else(|| self.expected(&format!("`{words}`")))
    }

    /// The text in quotes that comes next, with its escapes as written.
    pub fn eat_raw(&mut self) -> Option<&'a str> {
        let text = Some(self.peek(0)).filter(|_| self.kind(0) == Some(Token::Quoted))?;
        self.at += 1;
        Some(&text[1..text.len() - 1])
    }

    pub fn eat_quoted(&mut self) -> Result<Option<String>, Fault> {
        let Some(raw) = self.eat_raw() else { return Ok(None) };
        let (mut content, mut chars) = (String::new(), raw.chars());
        while let Some(c) = chars.next() {
            let c = if c == '\\' { chars.next().filter(|c| "\"\\".contains(*c)) } else { Some(c) };
            let wrong = || self.fault(self.at - 1, r#"the only escapes are \" and \\"#);
            content.push(c.ok_or_else(wrong)?);
        }
        Ok(Some(content))
    }

    pub fn finish(&self) -> Result<(), Fault> {
        self.is_over().then_some(()).ok_or_else(|| self.expected("the end of the line"))
    }

    /// The source text from the token with this index to the last one parsed.
    pub fn since(&self, token: usize) -> String {
        self.text[self.tokens[token].offset..self.end_of(self.at)].into()
    }
}
