//! Splits a description into lines of tokens.

use crate::spec::Fault;

const MAX_BYTES: usize = 65_536;
const MAX_TOKENS_PER_LINE: usize = 500;

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Word,
    Number(i128),
    Quoted(String),
    Mark,
}

#[derive(Debug)]
struct Token<'a> {
    kind: Kind,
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
    tokens: Vec<Token<'a>>,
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

/// The content and the length in bytes of the quoted text that `rest` starts with.
fn quoted(rest: &str) -> Result<(Kind, usize), String> {
    let mut content = String::new();
    let mut chars = rest.char_indices().skip(1);
    while let Some((offset, c)) = chars.next() {
        match c {
            '"' => return Ok((Kind::Quoted(content), offset + 1)),
            '\\' => match chars.next() {
                Some((_, escaped @ ('"' | '\\'))) => content.push(escaped),
                _ => return Err(r#"the only escapes are \" and \\"#.into()),
            },
            _ if c.is_control() => return Err(format!("quotes cannot hold {c:?}")),
            _ => content.push(c),
        }
    }
    Err("this quote is never closed".into())
}

fn token(rest: &str, first: char) -> Result<(Kind, usize), String> {
    let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
    match first {
        '"' => quoted(rest),
        '0'..='9' => {
            let digits = rest[..word].replace('_', "");
            if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err("not a number; write products as 2*N and powers as 10^9".into());
            }
            let value: u64 = digits.parse().map_err(|_| "this number does not fit in 64 bits")?;
            Ok((Kind::Number(value.into()), word))
        }
        _ if word > 0 => Ok((Kind::Word, word)),
        _ if rest.starts_with("..") || rest.starts_with("<=") => Ok((Kind::Mark, 2)),
        _ if "+-*/^()[],|".contains(first) => Ok((Kind::Mark, 1)),
        '\'' => Err("symbols go in double quotes".into()),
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
            self.tokens.push(Token { kind, text: &rest[..length], offset });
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
        self.tokens.get(self.at + ahead).map_or("", |token| token.text)
    }

    pub fn kind(&self) -> Option<Kind> {
        self.tokens.get(self.at).map(|token| token.kind.clone())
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

    pub fn eat_quoted(&mut self) -> Option<String> {
        let Kind::Quoted(content) = self.kind()? else { return None };
        self.at += 1;
        Some(content)
    }

    pub fn finish(&self) -> Result<(), Fault> {
        self.kind().map_or(Ok(()), |_| Err(self.expected("the end of the line")))
    }

    /// The source text from the token with this index to the last one parsed.
    pub fn since(&self, token: usize) -> String {
        self.text[self.tokens[token].offset..self.end_of(self.at)].into()
    }
}
