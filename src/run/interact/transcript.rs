//! The end of a conversation, each line marked with who said it.

const KEPT_BYTES: usize = 4096;

#[derive(Default)]
pub struct Transcript {
    text: Vec<u8>,
    mid_line: Option<u8>,
    cut: bool,
    is_over: bool,
}

impl Transcript {
    pub fn push(&mut self, mark: u8, bytes: &[u8]) {
        if self.is_over {
            return;
        }
        let recent = &bytes[bytes.len().saturating_sub(2 * KEPT_BYTES)..];
        for line in recent.split_inclusive(|&byte| byte == b'\n') {
            if self.mid_line != Some(mark) {
                self.text.extend(self.mid_line.map(|_| b'\n'));
                self.text.extend([mark, b' ']);
            }
            self.text.extend(line);
            self.mid_line = (!line.ends_with(b"\n")).then_some(mark);
        }
        if self.text.len() > 2 * KEPT_BYTES {
            self.text.drain(..self.text.len() - KEPT_BYTES);
            self.cut = true;
        }
    }

    /// What is said from now on reaches nobody, and would make a deadlock look like a reply.
    pub fn end(&mut self) {
        self.is_over = true;
    }

    pub fn finish(self) -> String {
        let text = crate::text::lossless(&self.text);
        match text.split_once('\n').filter(|(_, rest)| self.cut && !rest.is_empty()) {
            Some((_, whole_lines)) => whole_lines.to_owned(),
            None => text,
        }
    }
}
