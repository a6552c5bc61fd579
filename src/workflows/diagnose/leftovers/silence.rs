//! Finds the print that wrote a line, by running the program without one print after another.

use std::ops::Range;

use super::prints::{fixed_parts, NO_PROMPTS, USE_STDERR};
use super::{Code, Search};
use crate::model::{Data, Diagnosis, Location};
use crate::mutation::Dialect;

/// Each costs a build.
pub const MOST_TRIED: usize = 4;

/// The first of `prints` without which the program gives an output that `is_mended`.
pub fn culprit(
    search: &mut Search,
    prints: &[Range<usize>],
    is_mended: impl Fn(&Data) -> bool,
) -> Option<Location> {
    let code = search.code;
    let print = prints.iter().take(MOST_TRIED).find(|print| {
        search.run_rewritten(&without(code, print)).is_some_and(|own| is_mended(&own.output))
    })?;
    code.locate(code.start_of_name(print.start))
}

/// A dialogue ends at the first stray line, and has no answer to compare with. So the only
/// evidence is that the program passes without a prompt or a print.
pub fn in_dialogue(search: &mut Search) -> Option<Diagnosis> {
    let Search { code, failed, .. } = *search;
    let said: Vec<&str> =
        failed.transcript.lines().filter_map(|it| it.strip_prefix("> ")).collect();
    if !search.is_rejected_or_blocked() || said.is_empty() {
        return None;
    }
    let found = |kind, at, what: &str, advice: &str| {
        let message = format!("the interactor is sent {what}; without that, it passes this case");
        let location = code.locate(at);
        Some(Diagnosis {
            notes: vec![advice.to_owned()],
            ..Diagnosis::new(kind, location, message)
        })
    };
    let is_prompt = |&at: &usize| code.callee(at) == Some("input") && code.string(at).is_some();
    let prompts: Vec<usize> = code.indices().filter(is_prompt).collect();
    let mut bare = code.tokens.source.to_owned();
    prompts.iter().rev().for_each(|&at| bare.replace_range(code.tokens.bytes(&(at..at + 1)), ""));
    if !prompts.is_empty() && search.passes_as(&bare) {
        return found("prompt", prompts[0], "this prompt", NO_PROMPTS);
    }
    let first_text = |print: &Range<usize>| {
        let parts = print.clone().filter_map(|at| code.string(at)).flat_map(fixed_parts);
        parts.map(str::trim).find(|part| !part.is_empty())
    };
    // Questions and answers usually start with these marks. A print whose text was never sent has not run.
    let may_be_stray = |print: &&Range<usize>| {
        first_text(print).is_none_or(|text| {
            !text.starts_with(['?', '!']) && said.iter().any(|line| line.contains(text))
        })
    };
    let prints = code.prints();
    let mut tried =
        prints.iter().filter(|_| prints.len() > 1).filter(may_be_stray).take(MOST_TRIED);
    let print = tried.find(|print| search.passes_as(&without(code, print)))?;
    found("debug-output", code.start_of_name(print.start), "what this line prints", USE_STDERR)
}

/// The source, with something that does nothing in the print's place.
fn without(code: &Code, print: &Range<usize>) -> String {
    let tokens = &code.tokens;
    let nothing = match tokens.dialect {
        Dialect::Python => "None",
        Dialect::Rust => "()",
        _ if tokens.at(print.end) == ";" => "",
        _ => "{}",
    };
    let mut text = tokens.source.to_owned();
    text.replace_range(tokens.bytes(&(code.start_of_name(print.start)..print.end)), nothing);
    text
}
