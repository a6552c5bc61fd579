//! Reads text however it was saved (BOM, UTF-16, CP949, CRLF) as UTF-8 with LF line ends.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use encoding_rs::{Decoder, Encoding, EUC_KR, UTF_16BE, UTF_16LE, UTF_8};

/// Settings, descriptions and sources are read whole, up to this size.
pub const LARGEST_DOCUMENT: u64 = 16 << 20;

/// This much of a text, from its first byte that is not ASCII, tells CP949 from UTF-8.
const SAMPLE_BYTES: usize = 1 << 20;

/// Reads a whole document: settings, a statement or an input description.
pub fn read(path: &Path) -> io::Result<String> {
    let bytes = to_utf8(&read_bytes(path)?)?.into_owned();
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = memchr::memchr_iter(b'\n', valid).count() + 1;
        io::Error::other(format!("line {line} is not UTF-8; save the file as UTF-8"))
    })?;
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    if metadata.len() > LARGEST_DOCUMENT {
        return Err(io::Error::other(format!("larger than {} MB", LARGEST_DOCUMENT >> 20)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    File::open(path)?.take(LARGEST_DOCUMENT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes a whole file, leaving line ends, and bytes of no known encoding, as they are.
pub fn to_utf8(bytes: &[u8]) -> io::Result<Cow<'_, [u8]>> {
    let (encoding, mark) = marked(bytes)?;
    Ok(match (encoding.or_else(|| (mark == 0).then(|| unmarked(bytes))?), mark) {
        (None, mark) => Cow::Borrowed(&bytes[mark..]),
        (Some(encoding), mark) => {
            encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned().into_bytes().into()
        }
    })
}

/// The encoding that the first bytes show, if it needs decoding, and the length of its mark.
fn marked(start: &[u8]) -> io::Result<(Option<&'static Encoding>, usize)> {
    if start.starts_with(b"\xff\xfe\0\0") || start.starts_with(b"\0\0\xfe\xff") {
        return Err(io::Error::other("UTF-32 is not supported; save the file as UTF-8"));
    }
    if let Some((encoding, mark)) = Encoding::for_bom(start) {
        return Ok(((encoding != UTF_8).then_some(encoding), mark));
    }
    let ascii_in_utf16 = |text: usize| {
        let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        let mut units = start.chunks_exact(2).take(8);
        start.len() >= 2 && units.all(|unit| is_text(unit[text]) && unit[1 - text] == 0)
    };
    Ok((
        [UTF_16LE, UTF_16BE]
            .into_iter()
            .zip(0..)
            .find(|&(_, at)| ascii_in_utf16(at))
            .map(|(own, _)| own),
        0,
    ))
}

/// The encoding of a text with no mark, if it needs decoding.
fn unmarked(text: &[u8]) -> Option<&'static Encoding> {
    let first = text.iter().position(|byte| !byte.is_ascii())?;
    let sample = &text[first..text.len().min(first + SAMPLE_BYTES)];
    let is_broken = std::str::from_utf8(sample).is_err_and(|error| error.error_len().is_some());
    (is_broken && is_korean(sample)).then_some(EUC_KR)
}

/// Whether the bytes read as CP949 and hold everyday Hangul, which other encodings rarely mimic.
fn is_korean(bytes: &[u8]) -> bool {
    let (text, _) = EUC_KR.decode_without_bom_handling(bytes);
    // The sample may end in the middle of a character.
    let whole = text.strip_suffix('\u{fffd}').unwrap_or(&text);
    !whole.contains('\u{fffd}')
        && bytes.windows(2).any(|pair| matches!(pair, [0xb0..=0xc8, 0xa1..=0xfe]))
}

/// Wraps a stream of any length. A mark at its start decides the encoding, or else the stretch
/// from its first byte that is not ASCII.
pub fn normalized<'a>(mut source: impl BufRead + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let (encoding, mark) = marked(source.fill_buf()?)?;
    source.consume(mark);
    let is_decided = encoding.is_some() || mark > 0;
    let decoder = encoding.map(Encoding::new_decoder_without_bom_handling);
    let converted = Vec::new();
    Ok(Box::new(Normalized {
        source,
        decoder,
        is_decided,
        converted,
        taken: 0,
        clean: 0,
        after_cr: false,
    }))
}

struct Normalized<R> {
    source: R,
    decoder: Option<Decoder>,
    /// Until it is, all has been ASCII, which reads the same in UTF-8 and CP949.
    is_decided: bool,
    converted: Vec<u8>,
    taken: usize,
    /// Bytes at the front of the source's buffer that need no change, and so no copy.
    clean: usize,
    after_cr: bool,
}

impl<R: BufRead> Normalized<R> {
    fn refill(&mut self) -> io::Result<()> {
        while self.clean == 0 && self.taken == self.converted.len() {
            let chunk = self.source.fill_buf()?;
            let (mut count, at_end) = (chunk.len(), chunk.is_empty());
            let must_decide = !self.is_decided && !chunk.is_ascii();
            let is_plain = self.decoder.is_none() && !self.after_cr && !must_decide;
            if is_plain && memchr::memchr(b'\r', chunk).is_none() {
                self.clean = count;
                break;
            }
            let mut sample = Vec::new();
            if must_decide {
                (&mut self.source).take((count + SAMPLE_BYTES) as u64).read_to_end(&mut sample)?;
                self.decoder = unmarked(&sample).map(Encoding::new_decoder_without_bom_handling);
                (self.is_decided, count) = (true, 0);
            }
            let chunk = if must_decide { &sample } else { self.source.fill_buf()? };
            self.taken = 0;
            self.converted.clear();
            match &mut self.decoder {
                Some(decoder) => {
                    self.converted.resize(chunk.len() * 3 + 16, 0);
                    let (_, _, written, _) =
                        decoder.decode_to_utf8(chunk, &mut self.converted, at_end);
                    self.converted.truncate(written);
                }
                None => self.converted.extend_from_slice(chunk),
            }
            self.source.consume(count);
            self.converted.retain_mut(|byte| {
                let ends_crlf =
                    std::mem::replace(&mut self.after_cr, *byte == b'\r') && *byte == b'\n';
                if *byte == b'\r' {
                    *byte = b'\n';
                }
                !ends_crlf
            });
            if at_end {
                self.decoder = None;
                break;
            }
        }
        Ok(())
    }
}

impl<R: BufRead> BufRead for Normalized<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.refill()?;
        match self.clean {
            0 => Ok(&self.converted[self.taken..]),
            clean => Ok(&self.source.fill_buf()?[..clean]),
        }
    }

    fn consume(&mut self, count: usize) {
        if self.clean > 0 {
            self.clean -= count;
            self.source.consume(count);
        } else {
            self.taken += count;
        }
    }
}

impl<R: BufRead> Read for Normalized<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

/// Any bytes as a string, with those that are not UTF-8 written `\xNN`.
pub fn lossless(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02x}");
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_in_chunks(bytes: &[u8], chunk: usize) -> Vec<u8> {
        let mut text = Vec::new();
        let source = io::BufReader::with_capacity(chunk, bytes);
        normalized(source).unwrap().read_to_end(&mut text).unwrap();
        text
    }

    #[test]
    fn every_saved_form_reads_the_same_wherever_buffers_end() {
        let clean = "1 2\n백조\n\nend 😀\n";
        let crlf = clean.replace('\n', "\r\n");
        let utf16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{crlf}").encode_utf16().flat_map(to_bytes).collect()
        };
        let forms = [
            crlf.clone().into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            format!("\u{feff}{crlf}").into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for form in forms {
            for chunk in 4..40 {
                assert_eq!(read_in_chunks(&form, chunk), clean.as_bytes(), "{form:?} by {chunk}");
            }
        }
    }

    #[test]
    fn cp949_is_decoded_however_late_it_starts_and_wherever_buffers_end() {
        for ascii in (60..70).chain([300_000]) {
            let clean = format!("{}똠방각하 백조\n", "a".repeat(ascii));
            let saved = EUC_KR.encode(&clean).0;
            assert!(read_in_chunks(&saved, 64) == clean.as_bytes(), "after {ascii} bytes");
            assert!(*to_utf8(&saved).unwrap() == *clean.as_bytes(), "after {ascii} bytes");
            assert!(read_in_chunks(clean.as_bytes(), 64) == clean.as_bytes());
        }
    }

    #[test]
    fn cp949_is_decoded_but_other_bytes_are_left_alone() {
        assert_eq!(read_in_chunks(&EUC_KR.encode("백조 1\n").0, 64), "백조 1\n".as_bytes());
        assert_eq!(read_in_chunks(b"caf\xe9s \x80\xff\n", 64), b"caf\xe9s \x80\xff\n");
        assert_eq!(read_in_chunks(b"1\0 \x002\0\n\0", 64), b"1 2\n");
    }
}
