//! What a file looks like from its name, so that one which nothing uses can be named.

use std::path::Path;

use super::names::composed;
use crate::model::FileKind;

const DOCUMENTS: &[&str] =
    &["md", "desc", "yaml", "yml", "html", "tex", "pdf", "png", "jpg", "jpeg", "gif", "svg"];
const CASE_FILES: &[&str] = &["in", "out", "ans"];
/// Headers, data, and what builds and IDEs leave.
const COMPANIONS: &[&str] = &[
    "txt", "toml", "json", "xml", "csv", "log", "lock", "ini", "h", "hpp", "hh", "inc", "o", "obj",
    "class", "jar", "pyc", "exe", "pdb", "ilk", "iml", "sln", "csproj", "vcxproj", "filters",
    "user", "gradle", "mod", "prob",
];

fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}

pub fn file_name(path: &Path) -> String {
    composed(path.file_name().unwrap_or_default())
}

/// Words and pictures for people.
pub fn is_document(name: &str) -> bool {
    let lower = name.to_lowercase();
    DOCUMENTS.contains(&&extension(name)[..])
        || ["readme", "license", "readme.txt", "license.txt"].contains(&&lower[..])
}

/// Files that lie beside programs without being meant as one.
pub fn is_companion(name: &str) -> bool {
    let extension = extension(name);
    is_document(name)
        || [CASE_FILES, COMPANIONS].iter().any(|known| known.contains(&&extension[..]))
        || name == "Makefile"
}

pub fn is_case_file(name: &str) -> bool {
    let lower = name.to_lowercase();
    let stem = lower.strip_suffix(".txt");
    let is_named = |stem: &str| {
        let word = stem.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        ["input", "in", "expected", "output", "answer"].contains(&word)
    };
    lower == "case.toml"
        || stem.is_some_and(is_named)
        || (CASE_FILES.contains(&&extension(stem.unwrap_or(&lower))[..]) && lower != "a.out")
}

/// Whether `name` is likely a slip for `wanted`, as `input.txt.txt` and `inptu.txt` are.
pub fn is_near(name: &str, wanted: &str) -> bool {
    let name = name.to_lowercase();
    name.split('.').next() == wanted.split('.').next()
        || strsim::damerau_levenshtein(&name, wanted) <= 2
}

fn words(path: &str) -> Vec<String> {
    path.to_lowercase().split(|c: char| !c.is_alphabetic()).map(str::to_owned).collect()
}

/// `path` is from the problem's folder.
pub fn is_generator(path: &str) -> bool {
    words(path).iter().any(|word| word.starts_with("gen") || word.ends_with("gen"))
        || path.to_lowercase().contains("generator")
}

/// The job that a program's path, from its problem's folder, says it has.
pub fn role(path: &str) -> Option<FileKind> {
    let words = words(path);
    let has = |whole: &[&str]| words.iter().any(|word| whole.contains(&&word[..]));
    let ends_in = |ends: &[&str]| words.iter().any(|w| ends.iter().any(|end| w.ends_with(end)));
    let validates = ends_in(&["validator", "validators"]) || has(&["validate", "val", "verify"]);
    if is_generator(path) {
        None
    } else if ends_in(&["interactor"]) || has(&["interact", "interactive", "interaction"]) {
        Some(FileKind::Interactor)
    } else if validates && !has(&["output"]) {
        Some(FileKind::Validator)
    } else if validates
        || ends_in(&["checker", "checkers", "grader", "scorer", "judge", "cmp", "채점기", "체커"])
        || has(&["check", "chk", "spj", "compare", "comparator", "verifier"])
    {
        Some(FileKind::Checker)
    } else {
        None
    }
}
