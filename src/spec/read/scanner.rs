//! A stream of bytes with lookahead, which knows its line and column.

use std::io::{BufRead, Error, ErrorKind};

use crate::spec::walk::Position;

const CHUNK: usize = 1 << 16;

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r')
}

pub fn is_space(byte: u8) -> bool {
    is_blank(byte) || byte == b'\n'
}

pub struct Scanner<'a> {
    input: &'a mut dyn BufRead,
    buffer: Vec<u8>,
    /// The index in `buffer` of the next byte.
    at: usize,
    /// How many bytes came before `buffer`.
    dropped: usize,
    line: usize,
    line_start: usize,
    /// Only white space lies between the next byte and this offset.
    space_end: usize,
    /// A failed read ends the stream.
    pub error: Option<Error>,
}

impl<'a> Scanner<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        let buffer = Vec::new();
        let (line_start, space_end) = (0, 0);
        Scanner { input, buffer, at: 0, dropped: 0, line: 1, line_start, space_end, error: None }
    }

    pub fn offset(&self) -> usize {
        self.dropped + self.at
    }

    pub fn position(&self) -> Position {
        Position { line: self.line, column: self.offset() - self.line_start + 1 }
    }

    #[inline]
    pub fn peek(&mut self, ahead: usize) -> Option<u8> {
        match self.buffer.get(self.at + ahead) {
            Some(&byte) => Some(byte),
            None => self.fill(ahead),
        }
    }

    #[cold]
    fn fill(&mut self, ahead: usize) -> Option<u8> {
        self.buffer.drain(..self.at);
        (self.dropped, self.at) = (self.offset(), 0);
        while self.buffer.len() <= ahead && self.error.is_none() {
            match self.input.fill_buf() {
                Ok([]) => break,
                Ok(bytes) => {
                    let taken = bytes.len().min(CHUNK);
                    self.buffer.extend_from_slice(&bytes[..taken]);
                    self.input.consume(taken);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.error = Some(error),
            }
        }
        self.buffer.get(ahead).copied()
    }

    /// How far ahead the first byte lies, from `start` on, that is not `wanted`.
    pub fn run(&mut self, start: usize, wanted: impl Fn(u8) -> bool) -> usize {
        let mut end = start;
        while self.peek(end).is_some_and(&wanted) {
            end += 1;
        }
        end
    }

    /// The next bytes, which must have been peeked at.
    pub fn ahead(&self, length: usize) -> &[u8] {
        &self.buffer[self.at..][..length]
    }

    /// Steps over bytes that have been peeked at and hold no line break.
    pub fn skip(&mut self, length: usize) {
        self.at += length;
    }

    pub fn skip_line_break(&mut self) {
        self.at += 1;
        (self.line, self.line_start) = (self.line + 1, self.offset());
    }

    pub fn at_line_start(&self) -> bool {
        self.offset() == self.line_start
    }

    /// Whether only blanks lie between a place ahead and the end of its line.
    pub fn ends_line(&mut self, ahead: usize) -> bool {
        let end = self.run(ahead, is_blank);
        self.peek(end).is_none_or(|byte| byte == b'\n')
    }

    /// Whether only white space is left.
    pub fn at_end(&mut self) -> bool {
        let end = self.run(self.space_end.saturating_sub(self.offset()), is_space);
        self.space_end = self.offset() + end;
        self.peek(end).is_none()
    }

    pub fn has(&mut self, ahead: usize, text: &str) -> bool {
        text.bytes().enumerate().all(|(index, byte)| self.peek(ahead + index) == Some(byte))
    }

    /// Whether the rest of the line is this text, but for blanks at its end.
    pub fn line_is(&mut self, text: &str) -> bool {
        self.has(0, text) && self.ends_line(text.len())
    }

    /// The start of the rest of the line, without the blanks at its end.
    pub fn line_excerpt(&mut self, most: usize) -> &[u8] {
        let length = (0..most).find(|&ahead| self.ends_line(ahead)).unwrap_or(most);
        self.ahead(length)
    }
}
