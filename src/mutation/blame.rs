//! Reads from a compiler's messages which mutants it refuses.

use std::collections::BTreeSet;

use super::tokens::is_word;
use super::{Form, Instrumented, Schema};
use crate::sorting::Sorting;

/// An error, with each line of the source that its message points to.
struct Error<'a> {
    message: &'a str,
    lines: Vec<usize>,
}

impl Schema {
    /// Takes out the sites that `messages` blame, and says whether there were any. The messages
    /// come from building `built`, and call it `file`.
    pub fn refuse(&mut self, built: &Instrumented, file: &str, messages: &str) -> bool {
        let (mut blamed, mut was_vague) = (BTreeSet::new(), false);
        for error in errors(file, messages) {
            let mut found = self.assignments_to(error.message);
            if found.is_empty() {
                found.extend(error.lines.iter().find_map(|&line| built.innermost(line)));
            }
            // Such as "no matching function", at a call that has a site among its arguments.
            if let (true, Some(&line)) = (found.is_empty(), error.lines.last()) {
                found = built.nearest(line, 1 << (2 * self.vague_rounds).min(20));
                was_vague = true;
            }
            blamed.extend(found);
        }
        self.vague_rounds += u32::from(was_vague);
        blamed.iter().for_each(|&id| self.sites[id].clear());
        !blamed.is_empty()
    }

    /// Java and Rust report a lost first assignment where the variable is read.
    fn assignments_to(&self, message: &str) -> Vec<usize> {
        let name = match message.contains("initialized") {
            true => message.split('`').nth(1).or_else(|| message.split("variable ").nth(1)),
            false => None,
        };
        let Some(name) = name.and_then(|rest| rest.split(|c| !is_word(c)).next()) else {
            return Vec::new();
        };
        let assigns = |&id: &usize| {
            let target = self.mutants[id].before.split('=').next().unwrap_or_default();
            self.sites[id].iter().any(|site| matches!(site.form, Form::Statement { .. }))
                && target.trim().trim_start_matches("this.") == name
        };
        (0..self.mutants.len()).filter(assigns).collect()
    }
}

impl Instrumented {
    fn innermost(&self, line: usize) -> Option<usize> {
        // An inner site ends, and so is listed, before an outer one.
        self.lines.iter().find(|(lines, _)| lines.contains(&line)).map(|&(_, id)| id)
    }

    fn nearest(&self, line: usize, count: usize) -> Vec<usize> {
        let mut sites: Vec<_> = self.lines.iter().collect();
        sites.order_by_key(|(lines, _)| {
            lines.start.abs_diff(line).min(line.abs_diff(lines.end - 1))
        });
        sites.into_iter().take(count).map(|&(_, id)| id).collect()
    }
}

/// GCC, Clang, javac and rustc's short format all start a message with `file:line:`.
fn errors<'a>(file: &str, messages: &'a str) -> Vec<Error<'a>> {
    let mut errors: Vec<Error> = Vec::new();
    let mut instantiated_at = None;
    for message in messages.lines() {
        let line = (message.split_once(file))
            .and_then(|(_, rest)| rest.strip_prefix(':')?.split(':').next()?.parse().ok());
        if message.contains(": error") || message.contains(": fatal error") {
            errors.push(Error {
                message,
                lines: line.into_iter().chain(instantiated_at.take()).collect(),
            });
        } else if message.contains("required from") {
            instantiated_at = instantiated_at.or(line);
        } else if message.contains("in expansion of macro") || message.contains("requested here") {
            errors.last_mut().into_iter().for_each(|error| error.lines.extend(line));
        }
    }
    errors
}
