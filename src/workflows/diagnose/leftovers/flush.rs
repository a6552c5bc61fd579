//! Output that stays in a buffer. It is shown by running the program with a flush after its prints.

use std::ops::Range;

use super::silence::MOST_TRIED;
use super::{is_blocked, Code, Search};
use crate::judge::Attempt;
use crate::model::{Diagnosis, Verdict};

/// These write too, though a debug print is seldom one of them.
const OTHER_WRITERS: [&str; 4] = ["newLine", "WriteString", "WriteByte", "write_all"];
const FLUSHES: [&str; 5] = ["flush", "fflush", "Flush", "close", "Close"];
/// The endings of the sources whose own buffers are lost when they exit.
const FORGETFUL: [&str; 4] = ["java", "kt", "cs", "go"];

/// One print, and the same with a flush.
struct Mend {
    tokens: Range<usize>,
    text: String,
    /// As its author would write it.
    flush: String,
}

pub fn diagnose(search: &mut Search) -> Option<Diagnosis> {
    let Search { trial, failed, code, .. } = *search;
    let ending = trial.program.source.language.as_ref()?.source.rsplit('.').next()?;
    let is_waiting = search.is_interactive() && is_blocked(failed);
    let may_have_lost = FORGETFUL.contains(&ending)
        && matches!(failed.ruling.verdict, Verdict::Wa | Verdict::Pe)
        && (search.is_interactive() || !code.tokens.has(&code.indices(), &FLUSHES));
    if !is_waiting && !may_have_lost {
        return None;
    }
    let mends = mends(code, ending);
    let mut suspects: Vec<&Mend> = mends.iter().filter(|own| !seems_flushed(code, own)).collect();
    let mut helps = |mends: &[&Mend]| {
        let mut text = code.tokens.source.to_owned();
        mends
            .iter()
            .rev()
            .for_each(|it| text.replace_range(code.tokens.bytes(&it.tokens), &it.text));
        match is_waiting {
            true => search.run_rewritten(&text).is_some_and(|again| gets_further(failed, &again)),
            false => search.passes_as(&text),
        }
    };
    let all = Vec::from_iter(&mends);
    if all.is_empty() || (suspects.is_empty() && !is_waiting) || !helps(&all) {
        return None;
    }
    if !is_waiting {
        suspects.reverse();
    }
    let sole = all.first().filter(|_| all.len() == 1);
    let culprit = sole.or_else(|| suspects.iter().take(MOST_TRIED).find(|own| helps(&[own])));
    let what = if culprit.is_some() { "what this line prints" } else { "its output" };
    let message = match is_waiting {
        true => format!("{what} is not flushed, so the interactor never gets it, and both wait"),
        false => format!("{what} is never flushed, so it is lost when the program ends"),
    };
    let result = if is_waiting { "the dialogue goes on" } else { "it passes this case" };
    let note = match culprit {
        Some(Mend { flush, .. }) => format!("with {flush} after it, {result}"),
        None => format!("with a flush after every print, {result}"),
    };
    let location = culprit.and_then(|own| code.locate(own.tokens.start));
    Some(Diagnosis { notes: vec![note], ..Diagnosis::new("missing-flush", location, message) })
}

/// Whether the interactor heard more, and replied or ended the dialogue.
fn gets_further(failed: &Attempt, again: &Attempt) -> bool {
    let more = again.transcript.strip_prefix(&failed.transcript);
    let has_reply = more.is_some_and(|more| more.lines().any(|line| line.starts_with("< ")));
    has_reply || (!is_blocked(again) && again.transcript != failed.transcript)
}

/// By the print itself, or by the next statement.
fn seems_flushed(code: &Code, Mend { tokens: print, .. }: &Mend) -> bool {
    const NEXT_STATEMENT: usize = 6;
    let reach = print.start..(print.end + NEXT_STATEMENT).min(code.tokens.list.len());
    let is_endl = |at: usize| code.tokens.at(at) == "endl" && code.expansion(at).is_none();
    code.tokens.has(&reach, &FLUSHES) || print.clone().any(is_endl)
}

/// In the source's order, and none inside another.
fn mends(code: &Code, ending: &str) -> Vec<Mend> {
    let (tokens, prints, mut mends) = (&code.tokens, code.prints(), Vec::<Mend>::new());
    for at in code.indices() {
        let is_writer = OTHER_WRITERS.contains(&tokens.at(at)) && tokens.at(at + 1) == "(";
        let print = prints.iter().find(|own| own.start == at).cloned();
        let print = print.or_else(|| is_writer.then(|| at..tokens.after(at + 1)));
        let is_apart = |own: &Mend| mends.last().is_none_or(|it| it.tokens.end <= own.tokens.start);
        mends.extend(print.and_then(|print| mend(code, ending, print)).filter(is_apart));
    }
    mends
}

/// `None` for a print that needs no flush, or that cannot be given one.
fn mend(code: &Code, ending: &str, print: Range<usize>) -> Option<Mend> {
    let tokens = &code.tokens;
    let (name, start, mut end) =
        (tokens.at(print.start), code.start_of_name(print.start), print.end);
    let source = |span: Range<usize>| &tokens.source[tokens.bytes(&span)];
    let is_macro = tokens.at(print.start + 1) == "!";
    let owner = (start < print.start).then(|| source(start..print.start - 1));
    let first_argument = || {
        let from = print.start + 2 + usize::from(is_macro);
        Some(source(from..tokens.find(from..print.end, &[","]).filter(|&to| to > from)?))
    };
    let writer = match (ending, owner) {
        ("go", Some("fmt")) if name.starts_with('F') => first_argument(),
        ("rs", None) if is_macro && name.starts_with("write") => first_argument(),
        _ => owner,
    };
    let writer = writer.filter(|own| !["System.out", "fmt", "os.Stdout"].contains(own));
    let writer = writer.filter(|own| !own.ends_with("Console"));
    if name == "cout" {
        end = tokens.find(print.clone(), &[",", ")"]).unwrap_or(end);
    }
    let (call, is_statement) = (source(start..end), tokens.at(end) == ";");
    let (text, flush) = match (ending, writer) {
        _ if code.expansion(print.start).is_some() => return None,
        ("cc", _) if name == "cout" => (format!("{call} << std::flush"), "<< flush".into()),
        ("c" | "cc", _) => (format!("({call}, fflush(stdout))"), "fflush(stdout)".into()),
        ("py", _) if tokens.before(start) != "def" => {
            (format!("({call}, __import__('sys').stdout.flush())"), "sys.stdout.flush()".into())
        }
        ("rs", None) if is_macro => {
            let flush = "std::io::Write::flush(&mut std::io::stdout())";
            (format!("({call}, {flush}).0"), "stdout().flush()".into())
        }
        ("rs", Some(writer)) => {
            (format!("{call}.and_then(|_| ({writer}).flush())"), format!("{writer}.flush()"))
        }
        ("kt", Some(writer)) => {
            (format!("{call}.also {{ {writer}.flush() }}"), format!("{writer}.flush()"))
        }
        ("java" | "cs" | "go", Some(writer)) if is_statement || ending == "go" => {
            let flush = format!("{writer}.{}()", if ending == "java" { "flush" } else { "Flush" });
            end += usize::from(ending != "go");
            (format!("{{ {call}; {flush}; }}"), flush)
        }
        _ => return None,
    };
    Some(Mend { tokens: start..end, text, flush })
}
