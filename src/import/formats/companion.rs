//! Competitive Companion's JSON, and the `.prob` files in which cph keeps it.

use std::collections::HashMap;
use std::path::Path;

use serde::Deserialize;

use super::{is_number, megabytes, seconds, Format};
use crate::discover::identify::{self, Identity};
use crate::error::{Error, Result};
use crate::import::description::{Case, Content, Description, Input, Site};
use crate::import::package::Node;
use crate::import::program::Programs;
use crate::model::NamedFiles;

pub const FORMAT: Format = Format { name: "companion", recognises, read, extras: &[] };

const LARGEST_MB: u64 = 16;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with `tests`")]
struct Task {
    name: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Test>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
    src_path: Option<String>,
    custom_checker_path: Option<String>,
    /// It was made by hand in cph, whose `url` is then the source's path.
    local: Option<bool>,
}

impl Task {
    fn is_local(&self) -> bool {
        self.local == Some(true)
    }

    /// cph names a problem of its own after the source, behind "Local: " in the editor's language.
    fn title(&self) -> Option<&str> {
        let name = self.name.as_deref()?;
        Some(match name.split_once(": ") {
            Some((prefix, stem)) if self.is_local() || prefix == "Local" => stem,
            _ => name,
        })
    }

    /// The folders of a hand-made problem's source, which may have been on Windows.
    fn folders(&self) -> Vec<&str> {
        let path = self.src_path.as_deref().or(self.url.as_deref()).unwrap_or_default();
        let mut parts: Vec<&str> = path.split(['/', '\\']).collect();
        parts.pop();
        parts.retain(|part| !["", ".", ".."].contains(part));
        parts
    }

    /// The id that its address gives, or for a hand-made problem its source's path.
    fn identity(&self) -> Option<(String, Site)> {
        match self.is_local() {
            true => identify_source(&self.folders(), self.title()?),
            false => identify(self.url.as_deref()?),
        }
    }

    /// What one problem's files share. cph keeps one for each source, and a new one after a move.
    fn key(&self) -> Option<Vec<String>> {
        let title = self.title().unwrap_or_default().to_owned();
        Some(match self.identity() {
            Some((_, Site::Boj(id))) => vec![id],
            _ if self.is_local() => vec![self.folders().join("/"), title],
            _ => vec![self.url.clone()?, title],
        })
    }

    /// A page knows more than a hand-made problem, so its title and limits are the ones kept.
    fn join(&mut self, mut other: Self) {
        if self.is_local() && !other.is_local() {
            std::mem::swap(self, &mut other);
        }
        other.tests.retain(|test| !self.tests.contains(test));
        self.tests.append(&mut other.tests);
        if self.checker().is_none() {
            self.custom_checker_path = other.custom_checker_path;
        }
    }

    fn checker(&self) -> Option<&str> {
        self.custom_checker_path.as_deref().filter(|path| !path.trim().is_empty())
    }
}

#[derive(Deserialize, PartialEq)]
struct Test {
    input: Option<String>,
    output: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: Option<String>,
    file_name: Option<String>,
}

impl Stream {
    /// The file that takes the place of the stream `standard`, or why there can be none.
    fn file(self, standard: &str) -> std::result::Result<Option<String>, String> {
        match (self.r#type.as_deref().unwrap_or(standard), self.file_name) {
            (kind, _) if kind == standard => Ok(None),
            ("file", Some(name)) => Ok(Some(name.trim().to_owned())),
            ("regex", _) => Err("its input file has no fixed name, only a pattern".to_owned()),
            _ => Err(format!("it does not name the file that takes the place of {standard}")),
        }
    }
}

#[derive(Deserialize)]
struct Batch {
    size: Option<usize>,
}

fn recognises(folder: &Node, entries: &[Node], _: &Programs) -> bool {
    files(folder, entries).is_ok_and(|files| !files.is_empty())
}

fn files(folder: &Node, entries: &[Node]) -> Result<Vec<Node>> {
    let is_task = |file: &Node| {
        file.extension() == "json"
            && file.text(LARGEST_MB).is_ok_and(|text| {
                parse(text.as_bytes()).is_ok_and(|task| task.time_limit.is_some())
            })
    };
    let mut files: Vec<Node> = entries.iter().filter(|file| is_task(file)).cloned().collect();
    for place in [Some(folder.clone()), folder.get(".cph")].into_iter().flatten() {
        files.extend(place.all_children()?.into_iter().filter(|file| file.extension() == "prob"));
    }
    Ok(files)
}

fn read(node: &Node, _: &Programs) -> Result<Vec<Description>> {
    let files = if node.is_folder() { files(node, &node.children()?)? } else { vec![node.clone()] };
    let mut tasks: Vec<(Task, &Node)> = Vec::new();
    let mut places = HashMap::new();
    for file in &files {
        let is_json = ["json", "prob"].contains(&&file.extension()[..])
            || file.text(LARGEST_MB).is_ok_and(|text| text.trim_start().starts_with('{'));
        if !is_json {
            return Err(file
                .error("this is neither a zip nor Competitive Companion's JSON")
                .help("give the problem's folder; unpack any other kind of archive first"));
        }
        let task = parse(file.text(LARGEST_MB)?.as_bytes()).map_err(|cause| file.error(cause))?;
        let at = task.key().map_or(tasks.len(), |key| *places.entry(key).or_insert(tasks.len()));
        match tasks.get_mut(at) {
            Some((own, _)) => own.join(task),
            None => tasks.push((task, file)),
        }
    }
    if tasks.is_empty() {
        return Err(node.error("no .prob or Competitive Companion file is here"));
    }
    Ok(tasks.into_iter().map(|(task, file)| describe(task, file.shown(), file.stem())).collect())
}

/// The problem in one of cph's files.
pub fn stored(file: &Node) -> Result<Description> {
    let task = parse(file.text(LARGEST_MB)?.as_bytes()).map_err(|cause| file.error(cause))?;
    Ok(describe(task, file.shown(), file.stem()))
}

/// The source that cph keeps this file for. The name goes on with a hash of the source's whole
/// path, which a move changes, and older releases put a dot in front.
pub fn source_of(file_name: &str) -> Option<&str> {
    let (source, _) = file_name.strip_suffix(".prob")?.rsplit_once('_')?;
    Some(source.strip_prefix('.').unwrap_or(source))
}

/// The problem in a request's body, and the size of the batch that it belongs to.
pub fn posted(json: &[u8]) -> Result<(Description, usize)> {
    let task = parse(json).map_err(|cause| Error::setup(format!("the request: {cause}")))?;
    let batch = task.batch.as_ref().and_then(|batch| batch.size).unwrap_or(1);
    let origin = task.url.clone().or(task.name.clone()).unwrap_or("the request".to_owned());
    Ok((Description { format: FORMAT.name, ..describe(task, origin, "") }, batch))
}

fn parse(json: &[u8]) -> std::result::Result<Task, String> {
    serde_json::from_slice(json)
        .map_err(|error| format!("not Competitive Companion's JSON: {error}"))
}

fn describe(task: Task, origin: String, file_stem: &str) -> Description {
    let name = task.title();
    let (id, site) = task.identity().unwrap_or_else(|| {
        let site = if task.url.iter().any(|url| url.contains("://")) {
            Site::Other
        } else {
            Site::Unknown
        };
        (name.unwrap_or(file_stem).to_lowercase().replace('.', " "), site)
    });
    // cph gives every hand-made problem 3000 ms and 1024 MB, and never applies them itself.
    let stated = |limit: Option<f64>| limit.filter(|_| !task.is_local());
    let is_page = |url: &String| url.starts_with("https://") || url.starts_with("http://");
    let mut problem = Description {
        origin,
        id,
        site,
        title: name.map(str::to_owned),
        link: task.url.clone().filter(is_page),
        time: stated(task.time_limit).map(|milliseconds| seconds(milliseconds / 1000.0)),
        memory: stated(task.memory_limit).map(megabytes),
        ..Description::default()
    };
    if task.interactive == Some(true) {
        problem.obstacles.push("it is interactive, and comes with no interactor".to_owned());
    }
    if let Some(path) = task.checker() {
        let why = "is outside the file, and follows cph's own convention";
        problem.obstacles.push(format!("its checker {path} {why}"));
    }
    let [input, output] =
        [(task.input, "stdin"), (task.output, "stdout")].map(|(own, standard)| {
            own?.file(standard).map_err(|why| problem.obstacles.push(why)).ok()?
        });
    problem.name_files(NamedFiles { input, output });
    let content = |mut text: String| {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        Content::Bytes(text.into_bytes())
    };
    for (index, test) in task.tests.into_iter().enumerate() {
        // In cph, an empty box is an answer that was never typed in.
        let answer = test.output.filter(|text| task.src_path.is_none() || !text.trim().is_empty());
        if answer.is_some() || test.input.as_ref().is_some_and(|text| !text.is_empty()) {
            let input = Input::Stored(content(test.input.unwrap_or_default()));
            problem.cases.push(Case::new(
                format!("sample-{}", index + 1),
                input,
                answer.map(content),
            ));
        }
    }
    problem
}

/// The id that a well-known site's address gives.
fn identify(url: &str) -> Option<(String, Site)> {
    let address = url.split_once("://")?.1.split(['?', '#']).next()?;
    let parts: Vec<&str> = address.split('/').filter(|part| !part.is_empty()).collect();
    let (host, path) = parts.split_first()?;
    let id = match (host.trim_start_matches("www."), path) {
        ("acmicpc.net", ["problem", id]) | ("boj.kr", [id]) if is_number(id) => {
            return Some(((*id).to_owned(), Site::Boj((*id).to_owned())));
        }
        ("codeforces.com", ["contest" | "gym", contest, "problem", letter])
        | ("codeforces.com", ["problemset", "problem", contest, letter]) => {
            format!("cf-{contest}{letter}")
        }
        ("atcoder.jp", [.., "tasks", id]) | ("open.kattis.com", [.., "problems", id]) => {
            (*id).to_owned()
        }
        _ => return None,
    };
    Some((id, Site::Other))
}

/// The id in a source's path, where that says whose problem it is.
fn identify_source(folders: &[&str], stem: &str) -> Option<(String, Site)> {
    let path = format!("/{}/{stem}.c", folders.join("/"));
    // Sources named `a` and `b` are two problems, whatever number their folder has.
    let is_for =
        |id: &str| stem.contains(id) || ["main", "solution"].contains(&&stem.to_lowercase()[..]);
    match identify::identify_foreign(Path::new(&path), |id| is_number(id) && id.len() > 3) {
        Identity::Known(id) if is_for(&id) => Some((id.clone(), Site::Boj(id))),
        Identity::OtherSite | Identity::Ambiguous(_) => Some((stem.to_lowercase(), Site::Other)),
        _ => None,
    }
}
