//! Reads a regular file in large chunks, with as few system calls as its size allows.

use std::borrow::Borrow;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::ops::Range;
use std::os::unix::fs::FileExt;

/// Small enough to stay in a core's cache while two streams are compared.
const CHUNK_BYTES: u64 = 128 << 10;
/// Some AMD processors copy five times slower to an address just past such a boundary, which is
/// where `malloc` puts a large block.
const ALIGNMENT: usize = 64;

/// Reads by position, since a captured file's own offset is shared with the program that wrote it.
pub struct Chunks<F> {
    file: F,
    /// As the file was when reading began.
    length: u64,
    position: u64,
    at_end: bool,
    buffer: Vec<u8>,
    unread: Range<usize>,
}

impl<F: Borrow<File>> Chunks<F> {
    pub fn new(file: F) -> io::Result<Self> {
        let length = file.borrow().metadata()?.len();
        // One byte more, so that the read which reaches the end also shows that it is the end.
        let buffer = vec![0; (length + 1).min(CHUNK_BYTES) as usize + ALIGNMENT];
        Ok(Self { file, length, position: 0, at_end: false, buffer, unread: 0..0 })
    }

    fn refill(&mut self) -> io::Result<()> {
        let start = self.buffer.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        let room = self.buffer.len() - ALIGNMENT;
        let chunk = &mut self.buffer[start..][..room];
        let count = loop {
            match self.file.borrow().read_at(chunk, self.position) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.position += count as u64;
        self.at_end = count == 0 || (count < room && self.position == self.length);
        self.unread = start..start + count;
        Ok(())
    }
}

impl<F: Borrow<File>> BufRead for Chunks<F> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty() && !self.at_end {
            self.refill()?;
        }
        Ok(&self.buffer[self.unread.clone()])
    }

    fn consume(&mut self, count: usize) {
        self.unread.start += count;
    }
}

impl<F: Borrow<File>> Read for Chunks<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn files_of_any_size_are_read_whole_into_aligned_chunks() {
        let chunk = CHUNK_BYTES as usize;
        for length in [0, 1, chunk - 1, chunk, chunk + 1, 2 * chunk] {
            let bytes: Vec<u8> = (0..length).map(|at| (at % 251) as u8).collect();
            let mut file = tempfile::tempfile().unwrap();
            file.write_all(&bytes).unwrap();
            let (mut chunks, mut read) = (Chunks::new(&file).unwrap(), Vec::new());
            assert_eq!(chunks.fill_buf().unwrap().as_ptr().addr() % ALIGNMENT, 0);
            chunks.read_to_end(&mut read).unwrap();
            assert!(read == bytes, "{length} bytes");
        }
    }

    #[test]
    fn a_file_that_has_grown_since_it_was_opened_is_read_whole() {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(b"1 ").unwrap();
        let mut chunks = Chunks::new(file.try_clone().unwrap()).unwrap();
        file.write_all(b"2 3 4\n").unwrap();
        let mut read = String::new();
        chunks.read_to_string(&mut read).unwrap();
        assert_eq!(read, "1 2 3 4\n");
    }
}
