//! A reader that remembers what it has just passed, so that showing a difference near the end of
//! a large output takes no second pass over it.

use std::io::{self, BufRead, Read};

use super::excerpt;
use crate::model::Excerpt;

const REMEMBERED_BYTES: usize = 4096;

pub struct Trail<R> {
    reader: R,
    /// How much of the reader's buffer has been handed on. It is consumed only when all has.
    taken: usize,
    /// What came just before that buffer.
    remembered: Vec<u8>,
    /// The bytes and the line breaks before that buffer.
    passed: u64,
    breaks: u64,
}

impl<R: BufRead> Trail<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, taken: 0, remembered: Vec::new(), passed: 0, breaks: 0 }
    }

    /// The lines round the byte at `offset`, unless that is too far back.
    pub fn window(self, offset: u64) -> io::Result<Option<Excerpt>> {
        let start = self.passed - self.remembered.len() as u64;
        let breaks = self.breaks - memchr::memchr_iter(b'\n', &self.remembered).count() as u64;
        excerpt::window(self.remembered.chain(self.reader), (start, breaks), offset)
    }
}

impl<R: BufRead> BufRead for Trail<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let buffer = self.reader.fill_buf()?;
        if self.taken == buffer.len() {
            self.breaks += memchr::memchr_iter(b'\n', buffer).count() as u64;
            self.passed += self.taken as u64;
            self.remembered.extend(&buffer[self.taken.saturating_sub(REMEMBERED_BYTES)..]);
            self.remembered.drain(..self.remembered.len().saturating_sub(REMEMBERED_BYTES));
            self.reader.consume(std::mem::take(&mut self.taken));
        }
        Ok(&self.reader.fill_buf()?[self.taken..])
    }

    fn consume(&mut self, count: usize) {
        self.taken += count;
    }
}

impl<R: BufRead> Read for Trail<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
