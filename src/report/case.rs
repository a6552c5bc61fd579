//! `case show`: an input or an answer, whole.

use std::io::{self, BufRead, ErrorKind, IsTerminal};

use super::text::visible;
use super::{Console, Format};
use crate::error::{Error, Result};
use crate::model::{Case, Data};
use crate::text;

/// `key` is the data's field in the JSON. A pipe or a file gets the very bytes that a solution
/// would; a terminal gets control characters spelt out.
pub fn show(console: &mut Console, id: &str, case: &Case, key: &str, data: &Data) -> Result<()> {
    let written = if console.format == Format::Json {
        data.to_vec().map(|bytes| {
            console.document(&serde_json::json!({
                "ok": true, "problem": id, "case": case.name, "note": case.note,
                key: text::lossless(&bytes),
            }));
        })
    } else if io::stdout().is_terminal() {
        data.reader().and_then(|reader| {
            reader.split(b'\n').try_for_each(|line| {
                console.write_out(&(visible(&text::lossless(&line?)) + "\n"));
                Ok(())
            })
        })
    } else {
        // Clears the progress line.
        console.write_out("");
        let mut stdout = io::stdout().lock();
        data.write_to(&mut stdout).and_then(|_| io::Write::flush(&mut stdout))
    };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::fault(format!("case {} was not printed: {error}", case.name)))
        }
        _ => Ok(()),
    }
}
