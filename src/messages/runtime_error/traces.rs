//! The stack traces of Python, the JVM, Node, .NET, Mono, Rust and Go.

use super::phrases::{readable, translate};
use super::runtime_words::{DOTNET, GO, JVM, NODE, PYTHON, RUST};
use super::{Column, Frame, RuntimeError, STACK_OVERFLOW};
use crate::messages::is_panic;
use crate::sorting::Sorting;

/// How runtimes say that the stack has run out, where they give no trace with lines.
const BARE_OVERFLOWS: [&str; 4] = [
    "has overflowed its stack",
    "Stack overflow.",
    "StackOverflowException",
    "Stack overflow: IP:",
];
/// What may come before an exception's name.
const LEAD_INS: [&str; 5] = [
    "Caused by: ",
    "Unhandled exception. ",
    "Uncaught ",
    "---> ",
    "[ERROR] FATAL UNHANDLED EXCEPTION: ",
];

pub fn read(lines: &[&str]) -> Vec<RuntimeError> {
    let readers = [python, python_crash, rust, go, with_calls, node_throw];
    let found = readers.iter().map(|read| read(lines)).find(|errors| !errors.is_empty());
    found.unwrap_or_else(|| {
        let overflowed =
            lines.iter().any(|line| BARE_OVERFLOWS.iter().any(|own| line.contains(own)));
        Vec::from_iter(
            overflowed.then(|| RuntimeError { cycle: dotnet_cycle(lines), ..overflow() }),
        )
    })
}

fn overflow() -> RuntimeError {
    RuntimeError {
        kind: STACK_OVERFLOW,
        message: "the stack overflows".to_owned(),
        ..RuntimeError::default()
    }
}

/// .NET lists the calls that repeat between two rules.
fn dotnet_cycle(lines: &[&str]) -> Vec<String> {
    let calls = lines.split(|line| line.starts_with("--------")).nth(1).unwrap_or_default();
    let name = |call: &&str| {
        let name = call.split(['(', '[']).next()?.rsplit('.').next()?;
        // A local function is `<Main>g__Name|0_0`.
        Some(name.rsplit(">g__").next()?.split('|').next()?.to_owned())
    };
    calls.iter().filter_map(name).collect()
}

/// What is no `Error` has no trace, but Node quotes the line that threw it.
fn node_throw(lines: &[&str]) -> Vec<RuntimeError> {
    let error = |quote: &[&str]| {
        let frame = Frame::at(quote[0], Column::Characters).filter(|_| quote[2].trim() == "^")?;
        let thrown = quote[3..].iter().find(|line| !line.is_empty())?;
        Some(RuntimeError { frames: vec![frame], ..unknown(thrown) })
    };
    let is_nodes = lines.last().is_some_and(|line| line.starts_with("Node.js v"));
    lines.windows(5).filter(|_| is_nodes).filter_map(error).collect()
}

fn unknown(exception: &str) -> RuntimeError {
    let message = format!("nothing catches {}", readable(exception));
    RuntimeError { kind: "exception", message, ..RuntimeError::default() }
}

/// The last traceback is the one that ended the program, but a thread's comes before its results.
fn python(lines: &[&str]) -> Vec<RuntimeError> {
    let starts =
        (0..lines.len()).filter(|&at| lines[at].ends_with("Traceback (most recent call last):"));
    let is_threads = |at: usize| at > 0 && lines[at - 1].contains("Exception in thread ");
    let mut starts: Vec<usize> = starts.rev().collect();
    starts.order_by_key(|&at| if is_threads(at) { at } else { usize::MAX });
    let error = |start: usize| {
        let rest = &lines[start + 1..];
        let is_exception = |line: &&str| line.split([':', '.']).next().is_some_and(is_name);
        let (trace, after) = rest.split_at(rest.iter().position(is_exception)?);
        let mut frames = Vec::new();
        for (at, line) in trace.iter().enumerate() {
            let column = python_column(&trace[at..]);
            frames.extend(Frame::parse(line).map(|frame| Frame { column, ..frame }));
        }
        frames.reverse();
        Some(RuntimeError {
            frames,
            ..translate(PYTHON, after[0]).unwrap_or_else(|| unknown(after[0]))
        })
    };
    starts.into_iter().filter_map(error).collect()
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// Since 3.11, a frame's code is underlined. It is quoted without its own indentation.
fn python_column(frame: &[&str]) -> Option<Column> {
    let [_, code, marks, ..] = frame else { return None };
    let is_underline = marks.chars().all(|mark| " ~^".contains(mark));
    let indentation = code.len() - code.trim_start().len();
    let offset = marks.find('^').filter(|_| is_underline && code.is_ascii())?;
    Some(Column::AfterIndentation(offset.checked_sub(indentation)? as u32 + 1))
}

/// What `faulthandler` prints. Pure Python crashes only when the interpreter's own stack runs out.
fn python_crash(lines: &[&str]) -> Vec<RuntimeError> {
    let start = lines.iter().position(|line| line.starts_with("Fatal Python error: Segmentation"));
    let frames =
        |start: usize| lines[start..].iter().filter_map(|line| Frame::parse(line)).collect();
    Vec::from_iter(start.map(|start| RuntimeError { frames: frames(start), ..overflow() }))
}

/// A thread's panic comes before that of the thread which waited for it.
fn rust(lines: &[&str]) -> Vec<RuntimeError> {
    let error = |at: usize| {
        let (_, place) = lines[at].split_once(" panicked at ")?;
        let rest = &lines[at + 1..];
        let trace = rest.iter().take_while(|line| !is_panic(line));
        let mut frames = Vec::from_iter(Frame::at(place.trim_end_matches(':'), Column::Characters));
        frames.extend(trace.filter_map(|line| Frame::parse(line)));
        Some(RuntimeError { frames, ..translate(RUST, &format!("\n{}", rest.first()?))? })
    };
    (0..lines.len()).filter(|&at| is_panic(lines[at])).filter_map(error).collect()
}

fn go(lines: &[&str]) -> Vec<RuntimeError> {
    let error = || {
        let start = lines
            .iter()
            .position(|line| line.contains("panic: ") || line.contains("fatal error: "))?;
        let rest = &lines[start..];
        let trace = &rest[rest.iter().position(|line| line.starts_with("goroutine "))?..];
        let frames =
            trace.iter().take_while(|line| !line.is_empty()).filter_map(|line| Frame::parse(line));
        Some(RuntimeError { frames: frames.collect(), ..translate(GO, rest[0])? })
    };
    Vec::from_iter(error())
}

/// An exception's name, and then a line `at …` for each call.
fn with_calls(lines: &[&str]) -> Vec<RuntimeError> {
    let is_call =
        |line: &&&str| line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
    let mut found: Vec<((bool, isize, isize), RuntimeError)> = Vec::new();
    let mut chain = (true, 0);
    for (at, line) in lines.iter().enumerate() {
        let Some(exception) = exception_in(line) else { continue };
        // A message may run over a few lines.
        let rest = &lines[at + 1..];
        let message =
            rest.iter().take(4).take_while(|line| !is_call(line) && exception_in(line).is_none());
        let calls: Vec<&str> =
            rest[message.count()..].iter().take_while(is_call).copied().collect();
        // What nothing caught comes first: the earliest thread's, or the last that Node printed.
        if !line.starts_with("Caused by: ") {
            let is_marked = line.contains("Exception in thread \"");
            chain = (!is_marked, if is_marked { at as isize } else { -(at as isize) });
        }
        if !calls.is_empty() {
            let said = format!("{exception}\n{}", calls[..calls.len().min(2)].join("\n"));
            let error = [DOTNET, JVM, NODE].iter().find_map(|phrases| translate(phrases, &said));
            let frames = calls.iter().filter_map(|line| Frame::parse(line)).collect();
            let is_rough = calls.iter().any(|call| call.contains(":line "));
            let error =
                RuntimeError { frames, is_rough, ..error.unwrap_or_else(|| unknown(exception)) };
            // Of an exception and its causes, the last cause.
            found.push(((chain.0, chain.1, -(at as isize)), error));
        }
    }
    found.order_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, error)| error).collect()
}

fn exception_in(line: &str) -> Option<&str> {
    let threads = line.split_once("Exception in thread \"").and_then(|own| own.1.split_once("\" "));
    let led_in = LEAD_INS.iter().find_map(|lead_in| line.trim_start().strip_prefix(lead_in));
    let name = line.split([':', ' ']).next()?;
    let is_bare = name.ends_with("Error") || name.ends_with("Exception");
    threads.map(|(_, exception)| exception).or(led_in).or(is_bare.then_some(line))
}
