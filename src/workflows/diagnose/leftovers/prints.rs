//! A right answer among text that is no part of it: prompts, labels and debug prints.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::{silence, Code, Search};
use crate::model::units::{counted, MB};
use crate::model::{Data, Diagnosis, Location, Verdict};
use crate::sorting::Sorting;

pub const NO_PROMPTS: &str = "Print nothing but the answer: no prompt and no label.";
pub const USE_STDERR: &str = "Standard error is not judged, so a debug print can go there.";
const LARGEST_OUTPUT: u64 = 2 * MB;
const MOST_PHRASES: usize = 200;
const SHOWN_CHARACTERS: usize = 40;
const PROMPT_WORDS: [&str; 3] = ["enter", "input", "입력"];
const DEBUG_WORDS: [&str; 8] = ["debug", "dbg", "here", "test", "check", "---", "***", "디버"];
const DEBUG_MARKS: [char; 6] = ['=', ':', '[', '(', '{', '>'];

/// A fixed part of one of the source's strings, which is in the output and not in the answer.
struct Phrase<'a> {
    token: usize,
    text: &'a str,
}

/// A wrong output, with what is needed to tell which of its text is no part of the answer.
struct Printed<'a> {
    code: &'a Code<'a>,
    output: &'a str,
    answer: &'a str,
    phrases: Vec<Phrase<'a>>,
}

pub fn diagnose(search: &mut Search) -> Option<Diagnosis> {
    let Search { failed, code, .. } = *search;
    if failed.ruling.verdict != Verdict::Wa {
        return None;
    }
    let (output, answer) = (&whole(&failed.output)?, &whole(&failed.answer)?);
    let phrases = phrases(code, output, answer);
    let printed = Printed { code, output, answer, phrases };
    printed.prompt(search).or_else(|| printed.debug_output(search))
}

impl<'a> Printed<'a> {
    /// What is taken out of the output may leave a space or an empty line, so `PE` will do.
    fn is_right(&self, search: &mut Search, cleaned: String) -> bool {
        if cleaned == self.output || cleaned.trim().is_empty() {
            return false;
        }
        let verdict = search.verdict_of(&cleaned.into_bytes().into());
        matches!(verdict, Some(Verdict::Ac | Verdict::Pe))
    }

    fn prompt(&self, search: &mut Search) -> Option<Diagnosis> {
        let prompts = || self.phrases.iter().filter(|own| is_prompt(self.code, own));
        let first = prompts().min_by_key(|own| self.output.find(own.text))?;
        let cleaned =
            prompts().fold(self.output.to_owned(), |rest, own| rest.replace(own.text, " "));
        if !self.is_right(search, cleaned) {
            return None;
        }
        let message = format!("the answer is right, but {} is printed with it", quoted(first.text));
        let mut diagnosis = Diagnosis::new("prompt", self.place_of(first.text), message);
        diagnosis.notes.push(NO_PROMPTS.to_owned());
        Some(diagnosis)
    }

    fn debug_output(&self, search: &mut Search) -> Option<Diagnosis> {
        let (output, answer) = (lines(self.output), lines(self.answer));
        let extra = lines_beside(&answer, &output).or_else(|| self.lines_with_phrases(search))?;
        let prints = self.code.prints();
        let mut of_values = prints.clone();
        of_values.retain(|print| has_value(self.code, print));
        // All of the answer may come from the last print, and the rest from those before it.
        let is_answer_apart = output.ends_with(&answer)
            && matches!(&of_values[..], [_, .., last] if runs_last(self.code, &prints, last.start));
        let is_shape_telling = of_values.len() > 1 && have_another_shape(&extra, &answer);
        let is_odd = oddness_beside(&answer);
        // Lines that look like answers are most often a fault in the method.
        let example = (extra.iter().find(|line| is_odd(line)))
            .or(extra.first().filter(|_| is_answer_apart || is_shape_telling))?;

        let sole = of_values.first().filter(|_| is_answer_apart && of_values.len() == 2);
        let known = self.place_of(example).or_else(|| self.code.locate(sole?.start));
        let location = known.or_else(|| {
            if output.starts_with(&answer) {
                of_values.reverse();
            }
            // A time differs in each run, so the example being gone is not enough.
            let is_mended = |output: &Data| {
                let output = whole(output).unwrap_or_default();
                lines_beside(&answer, &lines(&output))
                    .is_some_and(|left| left.len() < extra.len() && !left.contains(example))
            };
            silence::culprit(search, &of_values, is_mended)
        });
        let (count, example) = (counted(extra.len(), "extra line"), quoted(example));
        let joint = if extra.len() == 1 { ":" } else { ", such as" };
        let message = format!("the answer is right, but it comes with {count}{joint} {example}");
        let mut diagnosis = Diagnosis::new("debug-output", location, message);
        diagnosis.notes.push(USE_STDERR.to_owned());
        Some(diagnosis)
    }

    /// The lines that hold a phrase, if the rest is right. That need not be the stored answer,
    /// where there is a checker or a tolerance.
    fn lines_with_phrases(&self, search: &mut Search) -> Option<Vec<&'a str>> {
        let has_phrase = |line: &&str| self.phrases.iter().any(|own| line.contains(own.text));
        let (extra, rest): (Vec<&str>, Vec<&str>) =
            lines(self.output).into_iter().partition(has_phrase);
        (!extra.is_empty() && self.is_right(search, rest.join("\n") + "\n")).then_some(extra)
    }

    /// Where the longest phrase in `text` is written, unless that is on several lines.
    fn place_of(&self, text: &str) -> Option<Location> {
        let Self { code, phrases, .. } = self;
        let best = phrases.iter().find(|own| text.contains(own.text))?;
        let mut twins = phrases.iter().filter(|own| own.text == best.text);
        twins
            .all(|own| code.line(own.token) == code.line(best.token))
            .then(|| code.locate(best.token))?
    }
}

fn whole(data: &Data) -> Option<String> {
    let bytes = data.whole_if_under(LARGEST_OUTPUT)?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

fn quoted(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// The longest first.
fn phrases<'a>(code: &Code<'a>, output: &str, answer: &str) -> Vec<Phrase<'a>> {
    let strings = code.indices().filter_map(|token| Some((token, code.string(token)?)));
    let parts = strings.flat_map(|(token, string)| {
        fixed_parts(string).into_iter().map(move |text| Phrase { token, text: text.trim() })
    });
    let mut phrases: Vec<Phrase> = parts
        .filter(|own| {
            own.text.contains(|c: char| !c.is_ascii_digit() && !" -.".contains(c))
                || own.text.contains("--")
        })
        .take(MOST_PHRASES)
        .filter(|own| output.contains(own.text) && !answer.contains(own.text))
        .collect();
    phrases.order_by_key(|own| Reverse(own.text.len()));
    phrases
}

/// What lies between a string's escapes and its places for values: `%d`, `{x}` or `$x`.
pub fn fixed_parts(mut rest: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(at) = rest.find(['\\', '%', '{', '$']) {
        parts.push(&rest[..at]);
        let after = &rest[at + 1..];
        let mut characters = match rest.as_bytes()[at] {
            b'%' => after.trim_start_matches(|c: char| c.is_ascii_digit() || "-+.#lhz".contains(c)),
            b'{' => after.trim_start_matches(|c| c != '}'),
            b'$' => {
                rest = after.trim_start_matches(char::is_alphanumeric);
                continue;
            }
            _ => after,
        }
        .chars();
        // Python's `{x=}` prints its own text.
        parts.extend(after.strip_suffix(characters.as_str()).filter(|own| own.ends_with('=')));
        characters.next();
        rest = characters.as_str();
    }
    parts.push(rest);
    parts
}

fn is_prompt(code: &Code, &Phrase { token, text }: &Phrase) -> bool {
    code.callee(token) == Some("input")
        || text.ends_with([':', '=', '?', '>'])
        || text.ends_with(" is")
        || PROMPT_WORDS.iter().any(|word| text.to_lowercase().contains(word))
}

/// The output's other lines, if it has all of the answer's in their order.
fn lines_beside<'a>(answer: &[&str], output: &[&'a str]) -> Option<Vec<&'a str>> {
    let mut wanted = answer.iter().rev().peekable();
    let mut extra: Vec<&str> = output
        .iter()
        .rev()
        .copied()
        .filter(|line| wanted.next_if(|own| *own == line).is_none())
        .collect();
    extra.reverse();
    (wanted.peek().is_none() && !answer.is_empty()).then_some(extra)
}

/// A test of whether a line has a sign of debugging that none of the answer's lines has.
fn oddness_beside(answer: &[&str]) -> impl Fn(&str) -> bool {
    let is_mixed = |line: &str| {
        line.contains(char::is_alphabetic) && line.contains(|c: char| c.is_ascii_digit())
    };
    let may_mix = answer.iter().any(|line| line.contains(char::is_alphabetic));
    let answer = answer.join("\n").to_lowercase();
    let marks: Vec<char> = DEBUG_MARKS.into_iter().filter(|&mark| !answer.contains(mark)).collect();
    let words: Vec<&str> = DEBUG_WORDS.into_iter().filter(|word| !answer.contains(word)).collect();
    move |line| {
        let lower = line.to_lowercase();
        let starts_word = |word: &&str| lower.split_whitespace().any(|own| own.starts_with(word));
        line.contains(&marks[..]) || words.iter().any(starts_word) || (is_mixed(line) && !may_mix)
    }
}

/// Whether no extra line has as many words as any of the answer's, which is too varied to have
/// turned up among them by chance.
fn have_another_shape(extra: &[&str], answer: &[&str]) -> bool {
    let words = |line: &&str| line.split_whitespace().count();
    let shapes: BTreeSet<usize> = answer.iter().map(words).collect();
    answer.iter().collect::<HashSet<_>>().len() >= 3
        && !extra.iter().any(|line| shapes.contains(&words(line)))
}

/// Whether it prints more than a fixed text.
fn has_value(code: &Code, print: &Range<usize>) -> bool {
    (print.start + 1..print.end).any(|at| match (code.string(at), code.tokens.at(at)) {
        (Some(string), _) => string.contains(['{', '$']),
        (None, word) => word.starts_with(char::is_alphabetic) && !["std", "endl"].contains(&word),
    })
}

/// Whether the print at `last` follows all the others, in a block that holds them.
fn runs_last(code: &Code, prints: &[Range<usize>], last: usize) -> bool {
    let indent = |at: usize| code.line_before(at).chars().take_while(|c| c.is_whitespace()).count();
    let is_statement = !code.line_before(last).trim().contains([' ', '(']);
    is_statement
        && prints.iter().all(|print| print.start <= last)
        && (prints[0].start..last).all(|at| indent(at) >= indent(last))
}
