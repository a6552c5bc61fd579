//! Accepts any fastest route and nothing else. Call it as `checker INPUT OUTPUT ANSWER`.
//!
//! It exits as testlib does: 0 accepted, 1 wrong or unreadable, 3 the input or the stored answer is
//! at fault. It works out the least time itself, so a stored answer that can be beaten is always
//! reported, whatever the solution printed.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const ACCEPTED: u8 = 0;
const WRONG: u8 = 1;
const FAULT: u8 = 3;

const LAST: i64 = 100_000;
/// How much of a stray token a message quotes.
const QUOTED_BYTES: usize = 24;

/// An exit code and its reason.
type Refusal = (u8, String);

/// The bytes of a file that are still to be read.
struct Tokens<'a>(&'a [u8]);

impl<'a> Tokens<'a> {
    fn token(&mut self) -> Option<&'a [u8]> {
        let is_blank = |byte: &u8| matches!(byte, b'\t'..=b'\r' | b' ');
        let rest = &self.0[self.0.iter().position(|byte| !is_blank(byte))?..];
        let (token, rest) = rest.split_at(rest.iter().position(is_blank).unwrap_or(rest.len()));
        self.0 = rest;
        Some(token)
    }

    /// Only the plain spelling counts: no `+5`, `05` or `-0`.
    fn integer(&mut self, what: &str) -> Result<i64, Refusal> {
        let token = self.token().ok_or_else(|| (WRONG, format!("{what} is missing")))?;
        let value = std::str::from_utf8(token).ok().and_then(|text| text.parse::<i64>().ok());
        value.filter(|value| value.to_string().as_bytes() == token).ok_or_else(|| {
            (WRONG, format!("{what} is not a plain 64-bit integer: {}", quoted(token)))
        })
    }

    fn end(&mut self, last: &str) -> Result<(), Refusal> {
        match self.token() {
            Some(token) => Err((WRONG, format!("unexpected {} after {last}", quoted(token)))),
            None => Ok(()),
        }
    }
}

fn quoted(token: &[u8]) -> String {
    let shown = token[..token.len().min(QUOTED_BYTES)].escape_ascii();
    format!("`{shown}{}`", if token.len() > QUOTED_BYTES { "..." } else { "" })
}

fn read(path: &Path) -> Result<Vec<u8>, Refusal> {
    std::fs::read(path).map_err(|cause| (FAULT, format!("cannot read {}: {cause}", path.display())))
}

fn read_ends(path: &Path) -> Result<(i64, i64), Refusal> {
    let bytes = read(path)?;
    let mut tokens = Tokens(&bytes);
    let (start, target) = (tokens.integer("N")?, tokens.integer("K")?);
    tokens.end("K")?;
    if [start, target].iter().any(|end| !(0..=LAST).contains(end)) {
        return Err((FAULT, format!("N and K must lie in 0..{LAST}")));
    }
    Ok((start, target))
}

/// Works back from the target: either walk all the way, or double onto it or onto a neighbour.
fn least_time(start: i64, target: i64) -> i64 {
    if target <= start.max(1) {
        (target - start).abs()
    } else if target % 2 == 0 {
        (target - start).min(1 + least_time(start, target / 2))
    } else {
        1 + least_time(start, target - 1).min(least_time(start, target + 1))
    }
}

fn check_route(path: &Path, start: i64, target: i64, least: i64) -> Result<(), Refusal> {
    let bytes = read(path)?;
    let mut tokens = Tokens(&bytes);
    let time = tokens.integer("the time")?;
    if time != least {
        return Err((WRONG, format!("the least time is {least}, not {time}")));
    }
    let mut position = |at: i64| tokens.integer(&format!("position {} of {}", at + 1, least + 1));
    let mut here = position(0)?;
    if here != start {
        return Err((WRONG, format!("the route starts at {here}, not at {start}")));
    }
    for second in 1..=least {
        let next = position(second)?;
        if ![Some(here - 1), here.checked_add(1), here.checked_mul(2)].contains(&Some(next)) {
            return Err((WRONG, format!("second {second}: no move leads from {here} to {next}")));
        }
        if next < 0 {
            return Err((WRONG, format!("second {second}: position {next} is below zero")));
        }
        here = next;
    }
    if here != target {
        return Err((WRONG, format!("the route ends at {here}, not at {target}")));
    }
    tokens.end("the route")
}

fn judge() -> Result<i64, Refusal> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, output, answer] = paths.as_slice() else {
        return Err((FAULT, "usage: checker INPUT OUTPUT ANSWER".to_string()));
    };
    let blame = |file: &'static str| move |(_, why): Refusal| (FAULT, format!("{file}: {why}"));
    let (start, target) = read_ends(input).map_err(blame("the input"))?;
    let least = least_time(start, target);
    check_route(answer, start, target, least).map_err(blame("the stored answer"))?;
    check_route(output, start, target, least)?;
    Ok(least)
}

fn main() -> ExitCode {
    let (code, message) = match judge() {
        Ok(time) => (ACCEPTED, format!("a fastest route, with time {time}")),
        Err(refusal) => refusal,
    };
    // The exit code carries the verdict even if nobody reads the message.
    let _ = writeln!(std::io::stderr(), "{message}");
    ExitCode::from(code)
}
