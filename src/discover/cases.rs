//! Reads `cases/<id>/`: case folders, and loose `NAME.in` files with their answers.

use std::collections::BTreeMap;
use std::path::Path;

use toml::Spanned;

use super::links::{self, Links};
use super::looks;
use super::names::{self, Entry, Listing};
use super::side_by_side;
use crate::config::document::Document;
use crate::config::files::CaseKeys;
use crate::config::generated::GENERATED_FILE;
use crate::error::{shown, Error, InFile, Result};
use crate::model::{Answer, Case, Described, Input, Recipe, Source};
use crate::sorting::Sorting;

/// Folders may group cases this deep.
pub const DEEPEST_GROUP: usize = 8;
pub const LARGEST_INPUT: u64 = 1 << 30;
/// Of those that a case has, the first is its answer.
const ANSWER_FILES: [&str; 3] = ["expected.txt", "output.txt", "answer.txt"];
const PAIR_EXTENSIONS: [&str; 3] = ["in", "ans", "out"];
const ONLY_ONE: &str = "remove one of them";

/// What reading cases needs from the rest of discovery.
pub struct Lookup<'a> {
    /// The `input.spec` that is in force.
    pub description: Option<&'a Path>,
    /// Finds a recipe's generator by the name that the recipe gives.
    pub generator: &'a (dyn Fn(&str) -> Result<Source> + Sync),
    /// Takes a file or folder that is not used, and the reason.
    pub pass_over: &'a (dyn Fn(&Path, &str) + Sync),
    pub links: Links,
}

/// Whether a folder of this name would be taken for a part of a case.
pub fn is_reserved_name(name: &str) -> bool {
    let mut reserved = ["input.txt", "case.toml", GENERATED_FILE].iter().chain(&ANSWER_FILES);
    reserved.any(|own| name.eq_ignore_ascii_case(own))
}

/// The case that the file at this path inside `cases/<id>/` gives an input to.
pub fn name_from(path: &Path) -> Option<String> {
    let name = match path.file_name()?.to_str()? {
        "input.txt" | "case.toml" => path.parent()?.to_str(),
        _ => path.to_str()?.strip_suffix(".in"),
    };
    name.map(str::to_owned)
}

/// The folder's entries, less clutter. Clutter that holds a case is named.
fn list(folder: &Path, lookup: &Lookup) -> Result<Vec<Entry>> {
    let Listing { entries, set_aside } = Listing::of(folder)?;
    for entry in set_aside {
        let is_case =
            |file: &Path| looks::is_case_file(looks::file_name(file).trim_start_matches('.'));
        if (entry.is_folder && entry.is_link)
            || names::files_under(&entry.path).any(|file| is_case(&file))
        {
            (lookup.pass_over)(&entry.path, names::SET_ASIDE);
        }
    }
    Ok(entries)
}

/// The cases under `folder`, in no order.
pub fn find(folder: &Path, lookup: &Lookup) -> Result<Vec<Case>> {
    if folder.is_symlink() && !folder.exists() {
        (lookup.pass_over)(folder, "the link leads nowhere");
    }
    let mut entries = list(folder, lookup)?;
    entries.retain(|entry| entry.name != GENERATED_FILE || entry.is_folder);
    if let Some(stray) = named(&entries, "input.txt")?.filter(|entry| !entry.is_folder) {
        let help = format!("move it into a folder of its own, such as {}/mine/", shown(folder));
        return Err(Error::in_file(&stray.path, "this is not in a case folder").help(help));
    }
    group(&entries, "", lookup)
}

fn group(entries: &[Entry], prefix: &str, lookup: &Lookup) -> Result<Vec<Case>> {
    let mut cases = pairs(entries, prefix, lookup)?;
    for stray in entries.iter().filter(|entry| is_stray(entry)) {
        let reason = "a case is a folder with input.txt, or NAME.in with NAME.out";
        (lookup.pass_over)(&stray.path, reason);
    }
    let mut folders: Vec<&Entry> = entries.iter().filter(|entry| entry.is_folder).collect();
    // Sorted, and collected before any error is raised, so that the same error always comes first.
    folders.order_by(|a, b| a.name.cmp(&b.name));
    let read = |entry: &&Entry| folder(entry, format!("{prefix}{}", entry.name), lookup);
    let found = side_by_side::map(folders.chunks(64), |some| Vec::from_iter(some.iter().map(read)));
    for more in found.into_iter().flatten() {
        cases.extend(more?);
    }
    Ok(cases)
}

fn folder(entry: &Entry, name: String, lookup: &Lookup) -> Result<Vec<Case>> {
    let path = &entry.path;
    if entry.is_link {
        lookup.links.follow(path).map_err(|why| Error::in_file(path, why).help(links::ADVICE))?;
    }
    let entries = list(path, lookup)?;
    let document = match named(&entries, "case.toml")? {
        Some(settings) => Some(Document::read(&settings.path)?),
        None => None,
    };
    let keys: CaseKeys = document.as_ref().map(Document::parse).transpose()?.unwrap_or_default();
    let document = document.unwrap_or_default();
    let Some(input) = input(named(&entries, "input.txt")?, &keys, &document, lookup)? else {
        return nested(path, &name, &entries, lookup);
    };
    let [expected, output, other] = ANSWER_FILES.map(|name| named(&entries, name));
    // A checksum says what the answer is, so an `answer.txt` beside one is only named.
    let other = other.ok().flatten().filter(|own| !own.is_folder && keys.expected_sha256.is_none());
    let stored_answer = expected?.or(output?).or(other);
    let answer = match (stored_answer, keys.expected_sha256) {
        (Some(file), Some(sum)) => {
            let cause = format!("this case has both `expected_sha256` and {}", file.name);
            return Err(document.error(sum.span(), cause).help(ONLY_ONE));
        }
        (Some(file), None) => answer(file)?,
        (None, sum) => {
            reject_misnamed(&entries, "expected.txt")?;
            Answer::Reference { sha256: sum.map(|sum| sum.into_inner().0) }
        }
    };
    name_extras(&entries, stored_answer, lookup);
    Ok(vec![Case { name, note: keys.note, choice: keys.choice, input, answer, raw: keys.raw }])
}

/// The one input that a case's `input.txt` or its keys give.
fn input(
    file: Option<&Entry>,
    keys: &CaseKeys,
    document: &Document,
    lookup: &Lookup,
) -> Result<Option<Input>> {
    let refuse = |span, cause: &str, help: &str| Err(document.error(span, cause).help(help));
    let sha256 = keys.input_sha256.as_ref().map(|sum| sum.get_ref().0.clone());
    let input = match (file, &keys.generator, &keys.recipe) {
        (Some(_), Some(key), _) | (Some(_), _, Some(key)) => {
            return refuse(key.span(), "this case has both a recipe and input.txt", ONLY_ONE);
        }
        (None, Some(_), Some(key)) => {
            return refuse(key.span(), "this case has both `recipe` and `generator`", ONLY_ONE);
        }
        (Some(file), None, None) => {
            let args = keys.args.as_ref().map(Spanned::span);
            if let Some(span) = args.or(keys.input_sha256.as_ref().map(Spanned::span)) {
                let help = "remove it, or replace input.txt with a `generator`";
                return refuse(span, "this key belongs to a recipe", help);
            }
            stored(file)?
        }
        (None, Some(name), None) => Input::Recipe(Box::new(Recipe {
            generator: (lookup.generator)(name.get_ref())
                .map_err(|error| document.blame(name.span(), error))?,
            args: keys.args.iter().flat_map(Spanned::get_ref).map(|own| own.0.clone()).collect(),
            sha256,
            seed_of: None,
        })),
        (None, None, Some(recipe)) => {
            if let Some(args) = &keys.args {
                return refuse(args.span(), "this key belongs to a `generator`", "remove it");
            }
            let Some(description) = lookup.description.map(Path::to_owned) else {
                let help = "write one, or replace the recipe with input.txt";
                return refuse(recipe.span(), "a recipe needs the problem's input.spec", help);
            };
            let recipe = recipe.get_ref().clone();
            Input::Described(Box::new(Described {
                description,
                bounds: Vec::new(),
                recipe,
                sha256,
            }))
        }
        (None, None, None) => return Ok(None),
    };
    Ok(Some(input))
}

/// Names what a case's folder holds besides the case.
fn name_extras(entries: &[Entry], answer: Option<&Entry>, lookup: &Lookup) {
    for entry in entries.iter().filter(|own| answer.is_none_or(|answer| answer.path != own.path)) {
        let is = |names: &[&str]| names.iter().any(|name| entry.name.eq_ignore_ascii_case(name));
        let reason = match answer {
            _ if is(&["input.txt", "case.toml"]) => continue,
            _ if entry.is_folder => {
                "a case's folder holds no further cases; move it up beside that"
            }
            _ if looks::is_document(&entry.name) && !looks::is_near(&entry.name, "case.toml") => {
                continue
            }
            Some(answer) if is(&ANSWER_FILES) => &format!("the case's answer is {}", answer.name),
            Some(_) => "a case's folder holds one input.txt, expected.txt and case.toml",
            None => {
                "the case has no expected.txt, so any answer is the reference's, not this file's"
            }
        };
        (lookup.pass_over)(&entry.path, reason);
    }
}

/// A folder with no input of its own is a group of cases, or else a mistake.
fn nested(path: &Path, name: &str, entries: &[Entry], lookup: &Lookup) -> Result<Vec<Case>> {
    if name.matches('/').count() >= DEEPEST_GROUP {
        return Err(Error::in_file(path, format!("cases are nested over {DEEPEST_GROUP} deep")));
    }
    let is_case_file = |entry: &Entry| {
        ["expected.txt", "output.txt", "case.toml"]
            .iter()
            .any(|n| entry.name.eq_ignore_ascii_case(n))
    };
    let cases = match entries.iter().any(is_case_file) {
        true => Vec::new(),
        false => group(entries, &format!("{name}/"), lookup)?,
    };
    if cases.is_empty() {
        reject_misnamed(entries, "input.txt")?;
        let error = Error::in_file(path, "this case has no input");
        return Err(error.help("add input.txt, or a recipe in case.toml"));
    }
    Ok(cases)
}

/// Catches `input.txt.txt` and `expcted.txt`, which would otherwise be passed over in silence.
fn reject_misnamed(entries: &[Entry], wanted: &str) -> Result<()> {
    let is_slip = |entry: &&Entry| {
        !entry.name.eq_ignore_ascii_case("output.txt") && looks::is_near(&entry.name, wanted)
    };
    match entries.iter().find(is_slip) {
        Some(entry) => Err(Error::in_file(&entry.path, format!("this case has no {wanted}"))
            .help(format!("rename this file to {wanted}"))),
        None => Ok(()),
    }
}

/// A file among the cases that may have been meant as one.
fn is_stray(entry: &Entry) -> bool {
    !entry.is_folder && pair_role(entry).is_none() && !looks::is_document(&entry.name)
}

/// The stem of a loose file, and the place of its extension in `PAIR_EXTENSIONS`.
fn pair_role(entry: &Entry) -> Option<(&str, usize)> {
    let (stem, extension) = entry.name.rsplit_once('.').filter(|_| !entry.is_folder)?;
    Some((stem, PAIR_EXTENSIONS.iter().position(|known| extension.eq_ignore_ascii_case(known))?))
}

fn pairs(entries: &[Entry], prefix: &str, lookup: &Lookup) -> Result<Vec<Case>> {
    let mut by_stem: BTreeMap<&str, [Option<&Entry>; 3]> = BTreeMap::new();
    for entry in entries {
        let Some((stem, role)) = pair_role(entry) else { continue };
        if let Some(twin) = by_stem.entry(stem).or_default()[role].replace(entry) {
            return Err(ambiguous(entry, twin));
        }
    }
    for [_, ans, out] in by_stem.values() {
        if let Some(out) = ans.and(*out) {
            (lookup.pass_over)(&out.path, "the case's answer is the .ans file of the same name");
        }
    }
    let case = |(stem, [input, ans, out]): (&str, [Option<&Entry>; 3])| match (input, ans.or(out)) {
        (Some(input), stored_answer) => Ok(Case {
            name: format!("{prefix}{stem}"),
            note: None,
            choice: None,
            input: stored(input)?,
            answer: stored_answer.map_or(Ok(Answer::Reference { sha256: None }), answer)?,
            raw: false,
        }),
        (None, orphan) => {
            let path = orphan.map_or(Path::new(stem), |entry| &entry.path);
            Err(Error::in_file(path, "this answer has no input").help(format!("add {stem}.in")))
        }
    };
    by_stem.into_iter().map(case).collect()
}

/// The file of this name, in any mix of capitals.
pub fn named<'a>(entries: &'a [Entry], name: &str) -> Result<Option<&'a Entry>> {
    let mut matches = entries.iter().filter(|entry| entry.name.eq_ignore_ascii_case(name));
    match (matches.next(), matches.next()) {
        (Some(one), Some(other)) => Err(ambiguous(one, other)),
        (only, _) => Ok(only),
    }
}

fn ambiguous(one: &Entry, other: &Entry) -> Error {
    let cause = format!("{} is here too, and either could be meant", other.name);
    Error::in_file(&one.path, cause).help(ONLY_ONE)
}

fn stored(file: &Entry) -> Result<Input> {
    Ok(Input::File { bytes: size(file)?, path: file.path.clone() })
}

fn answer(file: &Entry) -> Result<Answer> {
    if !file.is_regular {
        size(file)?;
    }
    Ok(Answer::File(file.path.clone()))
}

fn size(file: &Entry) -> Result<u64> {
    match file.path.metadata().in_file(&file.path)? {
        metadata if !metadata.is_file() => Err(Error::in_file(&file.path, "not a regular file")),
        metadata if metadata.len() > LARGEST_INPUT => {
            Err(Error::in_file(&file.path, "larger than the 1 GB that a case may be"))
        }
        metadata => Ok(metadata.len()),
    }
}
