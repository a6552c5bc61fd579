//! Cuts the parts of an input or an output that a report shows.

use std::io::{self, BufRead, Read};

use super::compare::count_lines;
use crate::model::{Data, Excerpt};
use crate::text::lossless;

/// An input up to this size is kept whole, which is enough to draw a grid of 100 by 100.
const WHOLE_INPUT_BYTES: usize = 24 << 10;
const START_BYTES: usize = 4 << 10;
const BYTES_AROUND: u64 = 600;
const LINES_BEFORE: usize = 3;
const LINES_AFTER: usize = 5;

pub fn input(data: &Data) -> io::Result<Excerpt> {
    let bytes = data.start(WHOLE_INPUT_BYTES as u64 + 1)?;
    Ok(from_start(&bytes, if bytes.len() > WHOLE_INPUT_BYTES { START_BYTES } else { bytes.len() }))
}

/// A few lines round the byte at `offset`, or the start if there is none.
pub fn around(data: &Data, offset: Option<u64>) -> io::Result<Excerpt> {
    let Some(offset) = offset else {
        return Ok(from_start(&data.start(START_BYTES as u64 + 1)?, START_BYTES));
    };
    Ok(window(data.reader()?, (0, 0), offset)?.unwrap_or_default())
}

/// Like `around`, for a reader that is already past so many bytes and line breaks. `None` if it
/// is too far on.
pub(super) fn window(
    mut reader: impl BufRead,
    (start, breaks): (u64, u64),
    offset: u64,
) -> io::Result<Option<Excerpt>> {
    let skipped = offset.saturating_sub(BYTES_AROUND);
    let Some(to_skip) = skipped.checked_sub(start) else { return Ok(None) };
    let skipped_lines = breaks + count_lines(&mut reader, to_skip)?;
    let mut window = Vec::new();
    (&mut reader).take(offset - skipped + BYTES_AROUND).read_to_end(&mut window)?;
    let (before, after) = window.split_at(window.len().min((offset - skipped) as usize));

    let breaks: Vec<usize> = memchr::memchr_iter(b'\n', before).collect();
    let starts_mid_line = skipped > 0 && breaks.is_empty();
    let dropped_lines =
        breaks.len().saturating_sub(LINES_BEFORE).max(usize::from(skipped > 0 && !starts_mid_line));
    let before =
        lossless(&before[dropped_lines.checked_sub(1).map_or(0, |last| breaks[last] + 1)..]);
    let end = memchr::memchr_iter(b'\n', after).nth(LINES_AFTER).map_or(after.len(), |at| at + 1);
    Ok(Some(Excerpt {
        mark: Some(before.len()),
        text: before + &lossless(&after[..end]),
        first_line: 1 + skipped_lines + dropped_lines as u64,
        starts_mid_line,
        cut: end < after.len() || !reader.fill_buf()?.is_empty(),
    }))
}

fn from_start(bytes: &[u8], length: usize) -> Excerpt {
    // A blank at the cut would be drawn as one that ends its line.
    let text =
        lossless(if bytes.len() > length { bytes[..length].trim_ascii_end() } else { bytes });
    Excerpt { text, first_line: 1, cut: bytes.len() > length, ..Excerpt::default() }
}
