//! A program that still uses the files that it was tested with. Many name one behind a guard, and
//! rightly, so it is run with the file and without, to see whether that makes a difference.

use std::cmp::Reverse;
use std::fs::File;

use super::{Code, Search};
use crate::judge::{Attempt, Trial};
use crate::model::{Data, Diagnosis, Program, Verdict};
use crate::mutation::Dialect;
use crate::process::Exit;
use crate::sorting::Sorting;

const EXTENSIONS: [&str; 6] = [".txt", ".in", ".inp", ".out", ".ans", ".dat"];
/// The first argument of these is a file's name, whatever it ends in.
const OPENERS: [&str; 13] = [
    "freopen",
    "fopen",
    "open",
    "Open",
    "File",
    "ifstream",
    "FileInputStream",
    "FileReader",
    "StreamReader",
    "readFileSync",
    "read_to_string",
    "ReadAllLines",
    "ReadAllText",
];
/// So is that of these, which write the file.
const CREATORS: [&str; 9] = [
    "create",
    "Create",
    "ofstream",
    "FileOutputStream",
    "FileWriter",
    "PrintStream",
    "PrintWriter",
    "StreamWriter",
    "writeFileSync",
];
/// How a runtime's exception says that a file is missing.
const NOT_FOUND: [&str; 5] = ["NotFound", "NoSuchFile", "ENOENT", "o such file", "Could not find"];
const MOST_FILES: usize = 8;
/// In tokens, with the bracket before it: `(const std::string&`.
const LONGEST_TYPE: usize = 6;

/// A string that may be the name of a file.
struct Named {
    token: usize,
    path: String,
    /// Without its folders.
    name: String,
    is_output: bool,
}

/// One more run on the failed case.
struct Rerun<'a> {
    exit: Exit,
    is_within_limits: bool,
    /// From `written`, if there is one.
    output: Vec<u8>,
    /// The file that it wrote while it printed nothing.
    written: Option<&'a Named>,
}

pub fn diagnose(search: &mut Search) -> Option<Diagnosis> {
    let files = foreign_files(search)?;
    let file = missed(&files, search.failed).or_else(|| used(search, &files))?;
    Some(describe(search, file))
}

/// A dialogue cannot be put in a file, so the streams are put in the files' place.
pub fn in_dialogue(search: &mut Search) -> Option<Diagnosis> {
    let files = foreign_files(search)?;
    let stream = |file: &Named| if file.is_output { "/dev/stdout" } else { "/dev/stdin" }.into();
    let file = missed(&files, search.failed)
        .or_else(|| search.passes_as(&renamed(search.code, &files, stream)?).then(|| &files[0]))?;
    Some(describe(search, file))
}

/// Those that the source names, and the problem does not. `None` if there are none.
fn foreign_files(&Search { trial, code, .. }: &Search) -> Option<Vec<Named>> {
    let files = code.indices().flat_map(|at| named_at(code, at));
    let is_foreign = |file: &Named| trial.problem.files.names().all(|name| name != file.path);
    let files: Vec<Named> = files.filter(is_foreign).take(MOST_FILES).collect();
    (!files.is_empty()).then_some(files)
}

fn describe(&Search { trial, code, .. }: &Search, file: &Named) -> Diagnosis {
    let own = &trial.problem.files;
    let message = match (file.is_output, &own.input, &own.output) {
        (true, _, Some(name)) => {
            format!("it writes to {}, but the answer must go to {name}", file.path)
        }
        (true, ..) => {
            format!(
                "it writes to the file {}, but the answer must go to standard output",
                file.name
            )
        }
        (false, Some(name), _) => format!("it reads {}, but the input is in {name}", file.path),
        (false, ..) => {
            format!("it reads the file {}, but the input comes on standard input", file.name)
        }
    };
    let mut diagnosis = Diagnosis::new("file-io", code.locate(file.token), message);
    let is_c = matches!(code.tokens.dialect, Dialect::C | Dialect::Cpp);
    if is_c
        && own.names().next().is_none()
        && code.callee(file.token) == Some("freopen")
        && !code.tokens.source.contains("#if")
    {
        let advice =
            "To keep it for your own tests, put it between #ifndef ONLINE_JUDGE and #endif.";
        diagnosis.notes.push(advice.to_owned());
    }
    diagnosis
}

/// By the token itself, or by the macro that it is.
fn named_at(code: &Code, token: usize) -> Vec<Named> {
    let Some(body) = code.expansion(token) else { return Vec::from_iter(named(code, token)) };
    body.indices().filter_map(|at| Some(Named { token, ..named(&body, at)? })).collect()
}

fn named(code: &Code, token: usize) -> Option<Named> {
    let path = whole_name(code, token).filter(|path| !path.contains("dev/"))?;
    let name =
        path.rsplit(['/', '\\']).next().filter(|own| own.starts_with(char::is_alphanumeric))?;
    let lower = name.to_lowercase();
    // In `ofstream out("a")`, the type stands a word further back.
    let is_given_to = |names: &[&str]| {
        code.callee(token).is_some_and(|callee| {
            names.contains(&callee) || names.contains(&code.tokens.before(token.saturating_sub(2)))
        })
    };
    let is_file = EXTENSIONS.iter().any(|end| lower.ends_with(end))
        || is_given_to(&OPENERS)
        || is_given_to(&CREATORS);
    let mode =
        code.string(token + 2).filter(|mode| code.tokens.at(token + 1) == "," && mode.len() <= 3);
    let is_output = match mode {
        Some(mode) => mode.starts_with(['w', 'a']),
        None if is_given_to(&CREATORS) => true,
        None if lower.ends_with(".in") || lower.ends_with(".inp") => false,
        None => ["out", "ans", "result"].iter().any(|word| lower.contains(word)),
    };
    is_file.then(|| Named { token, name: name.to_owned(), path: path.clone(), is_output })
}

/// The string at `token`, with what it is joined to in `TASK ".inp"`, `name + ".in"` or `f"{name}.in"`.
fn whole_name(code: &Code, token: usize) -> Option<String> {
    let text = code.string(token)?;
    if let Some((variable, end)) = text.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
        return Some(format!("{}{end}", value_of(code, variable)?));
    } else if !EXTENSIONS.contains(&&*text.to_lowercase()) {
        return Some(text.to_owned());
    }
    let at = token.checked_sub(1 + usize::from(code.tokens.before(token) == "+"))?;
    let stem = code.string(at).or_else(|| code.expansion(at)?.string(0));
    Some(format!("{}{text}", stem.or_else(|| value_of(code, code.tokens.at(at)))?))
}

/// The string that a variable is set to, or that a function gets as its first parameter of this name.
fn value_of<'a>(code: &Code<'a>, variable: &str) -> Option<&'a str> {
    let tokens = &code.tokens;
    let string_after = |words: [&str; 2]| {
        let places = code.indices().filter(|&at| [tokens.at(at), tokens.at(at + 1)] == words);
        places.filter_map(|at| code.string(at + 2)).find(|text| !text.is_empty())
    };
    string_after([variable, "="]).or_else(|| {
        let first = code.indices().find(|&at| tokens.at(at) == variable)?;
        let open = (first.saturating_sub(LONGEST_TYPE)..first).rfind(|&at| tokens.at(at) == "(")?;
        string_after([tokens.before(open), "("])
    })
}

/// The file for want of which the program died.
fn missed<'a>(files: &'a [Named], failed: &Attempt) -> Option<&'a Named> {
    let said = &failed.ruling.message;
    let is_missed =
        failed.ruling.verdict == Verdict::Re && NOT_FOUND.iter().any(|sign| said.contains(sign));
    files.iter().find(|file| is_missed && file.name.contains('.') && said.contains(&file.name))
}

/// The file that the program is seen to depend on.
fn used<'a>(search: &mut Search, files: &'a [Named]) -> Option<&'a Named> {
    let Search { trial: Trial { judge, program, .. }, failed, code, .. } = *search;
    // With no folders in their names, the files can be put at hand.
    let moved = renamed(code, files, |file| file.name.clone())
        .and_then(|text| judge.builder.rewritten(search.runner, &program.source, &text).ok());
    let program = moved.as_deref().unwrap_or(program);
    let input = files.iter().find(|file| !file.is_output);
    if failed.execution.breach.is_some() {
        let is_clean = |run: Rerun| run.exit == Exit::Code(0) && run.is_within_limits;
        return input.filter(|_| rerun(search, program, files, true).is_some_and(is_clean));
    }
    let printed = failed.output.to_vec().ok()?;
    let is_as_before = |run: &Rerun| {
        run.exit == failed.execution.exit && (run.output == printed || run.written.is_some())
    };
    let with = rerun(search, program, files, true)?;
    if is_as_before(&with) && with.written.is_none() {
        return None;
    }
    let without = rerun(search, program, files, false)?;
    let differs =
        with.is_within_limits && (with.exit, &with.output) != (without.exit, &without.output);
    // A program that reads unset memory differs from run to run, with or without a file.
    let is_cause = differs
        && (is_as_before(&without) || search.verdict_of(&with.output.into()) == Some(Verdict::Ac));
    input.filter(|_| is_cause).or(without.written)
}

/// The source with other paths for its files, if that changes it.
fn renamed(code: &Code, files: &[Named], new_path: fn(&Named) -> String) -> Option<String> {
    let mut paths: Vec<&Named> = files.iter().collect();
    // One may be the end of another.
    paths.order_by_key(|file| Reverse(file.path.len()));
    let source = code.tokens.source.to_owned();
    let text = paths.iter().fold(source, |text, file| text.replace(&file.path, &new_path(file)));
    (text != code.tokens.source).then_some(text)
}

fn rerun<'a>(
    search: &mut Search,
    program: &Program,
    files: &'a [Named],
    has_input_files: bool,
) -> Option<Rerun<'a>> {
    let Search { trial, failed, ref mut runner, .. } = *search;
    let mut command = trial.judge.attempts.command(trial.problem, program);
    // A program that is only just too slow may get through on any run, with or without a file.
    if failed.ruling.verdict == Verdict::Tle {
        command.caps.cpu /= 4;
    }
    let folder = runner.scratch_for(&command).ok()?;
    for file in files.iter().filter(|file| has_input_files && !file.is_output) {
        failed.input.write_to(&mut File::create(folder.join(&file.name)).ok()?).ok()?;
    }
    let (execution, printed) = runner.run(&command, Some(&failed.input)).ok()?;
    // A link could lead to a file that the program may not read.
    let is_written = |file: &&Named| {
        file.is_output && folder.join(&file.name).symlink_metadata().is_ok_and(|own| own.is_file())
    };
    let written = files
        .iter()
        .find(is_written)
        .filter(|_| printed.stored_bytes().is_ok_and(|bytes| bytes == 0));
    let output = written.map_or(printed, |file| Data::Raw(folder.join(&file.name)));
    Some(Rerun {
        exit: execution.exit,
        is_within_limits: execution.breach.is_none(),
        output: output.start(command.caps.output).ok()?,
        written,
    })
}
