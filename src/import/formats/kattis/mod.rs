//! A Kattis (ICPC) package, in the legacy format or that of 2025-09.

mod data;
mod default_grader;
mod generators;
mod include;
mod program;
mod scoring;
mod submissions;
mod validators;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{megabytes, seconds, Format};
use crate::error::Result;
use crate::import::description::{Content, Description};
use crate::import::package::Node;
use crate::import::program::Programs;
use crate::import::yaml;
use crate::text::LARGEST_DOCUMENT;

pub const FORMAT: Format = Format {
    name: "kattis",
    recognises,
    read,
    extras: &[
        "statement/",
        "problem_statement/",
        "solution/",
        "generators/",
        "data/invalid_",
        "data/valid_output/",
        "data/bad/",
    ],
};

const DEFAULT_MEMORY_MB: f64 = 2048.0;
const DEFAULT_OUTPUT_MB: f64 = 8.0;

/// Keys that may be a string, a list or a map are read as any value.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Manifest {
    problem_format_version: Option<String>,
    name: Value,
    r#type: Value,
    validation: Value,
    validator_flags: Value,
    keywords: Value,
    languages: Value,
    scoring: Value,
    /// The older name of `scoring`.
    grading: Value,
    limits: Option<Limits>,
    constants: Option<BTreeMap<String, Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Limits {
    time_limit: Option<f64>,
    memory: Option<f64>,
    output: Option<f64>,
}

struct Reader<'a> {
    folder: &'a Node,
    programs: &'a Programs<'a>,
    is_legacy: bool,
    /// Each `{{name}}`, and what stands in its place.
    constants: Vec<(String, String)>,
    problem: Description,
}

fn recognises(folder: &Node, entries: &[Node], _: &Programs) -> bool {
    entries.iter().any(|entry| ["problem.yaml", "domjudge-problem.ini"].contains(&&entry.name[..]))
        || folder.get("data/secret").is_some()
}

fn read(folder: &Node, programs: &Programs) -> Result<Vec<Description>> {
    let file = folder.get("problem.yaml");
    let manifest: Manifest = yaml::read(file.as_ref())?;
    let is_legacy = match manifest.problem_format_version.as_deref() {
        None | Some("legacy" | "legacy-icpc") => true,
        Some("2025-09" | "2025-09-draft" | "2023-07" | "2023-07-draft") => false,
        Some(other) => {
            let cause = format!("the format version `{other}` is not known");
            return Err(file
                .as_ref()
                .unwrap_or(folder)
                .error(cause)
                .help("legacy and 2025-09 are"));
        }
    };
    let limits = manifest.limits.unwrap_or_default();
    let title = match &manifest.name {
        Value::Object(names) => names.get("en").or(names.values().next()).and_then(scalar),
        name => scalar(name),
    };
    let problem = Description {
        id: folder.name.clone(),
        title,
        tags: words(&manifest.keywords),
        time: limits.time_limit.or(stored_time_limit(folder)?).map(seconds),
        memory: Some(megabytes(limits.memory.unwrap_or(DEFAULT_MEMORY_MB))),
        output: Some(megabytes(limits.output.unwrap_or(DEFAULT_OUTPUT_MB))),
        has_no_allowances: true,
        cuts_output: true,
        ..Description::default()
    };
    let constants = constants(manifest.constants.unwrap_or_default());
    let mut reader = Reader { folder, programs, is_legacy, constants, problem };
    let kinds = [kinds(&manifest.r#type), kinds(&manifest.validation)].concat();
    let arguments = reader.cases()?;
    reader.output_validator(&kinds, &manifest.validator_flags, &arguments.output)?;
    if kinds.iter().any(|kind| kind == "scoring" || kind == "score") {
        reader.scoring(if manifest.scoring.is_null() {
            &manifest.grading
        } else {
            &manifest.scoring
        })?;
    }
    reader.input_validators(&arguments.input)?;
    reader.generators(&arguments.output)?;
    reader.submissions()?;
    reader.graders(&manifest.languages)?;
    reader.the_rest(&kinds)?;
    Ok(vec![reader.problem])
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// The items of a list, or the words of a string.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().filter_map(scalar).collect(),
        _ => {
            scalar(value).iter().flat_map(|text| text.split_whitespace()).map(Into::into).collect()
        }
    }
}

/// What `type` or `validation` says. Drafts of the format wrote `{interactive: true}`.
fn kinds(value: &Value) -> Vec<String> {
    match value {
        Value::Object(map) => map.keys().filter(|kind| map[*kind] != false).cloned().collect(),
        _ => words(value),
    }
}

fn constants(named: BTreeMap<String, Value>) -> Vec<(String, String)> {
    let mut constants = Vec::new();
    for (name, value) in named {
        let plain = value.get("value").unwrap_or(&value);
        let variants = value.as_object().into_iter().flatten();
        let variants = variants.map(|(variant, value)| (format!("{name}.{variant}"), value));
        for (name, value) in
            variants.chain([(name.clone(), plain), (format!("{name}.value"), plain)])
        {
            constants.extend(scalar(value).map(|value| (format!("{{{{{name}}}}}"), value)));
        }
    }
    constants
}

/// Legacy packages have no key for it, so tools keep it in a file of their own.
fn stored_time_limit(folder: &Node) -> Result<Option<f64>> {
    let Some(file) = folder.get(".timelimit").or_else(|| folder.get("domjudge-problem.ini")) else {
        return Ok(None);
    };
    let text = file.text(1)?;
    let value = text.lines().find_map(|line| match line.split_once('=') {
        Some((key, value)) => (key.trim() == "timelimit").then_some(value),
        None => (file.name == ".timelimit").then_some(line),
    });
    let parse = |value: &str| value.trim().trim_matches(['"', '\'']).parse().ok();
    value.map(|v| parse(v).ok_or_else(|| file.error("the time limit is not a number"))).transpose()
}

impl Reader<'_> {
    fn refuse(&mut self, cause: impl Into<String>) {
        self.problem.obstacles.push(cause.into());
    }

    /// `text` with the constants filled in; `file` is where it came from.
    fn filled(&self, text: &[u8], file: &Node) -> Result<Vec<u8>> {
        let (mut filled, mut rest) = (Vec::new(), text);
        while let Some(at) =
            memchr::memmem::find(rest, b"{{").filter(|_| !self.constants.is_empty())
        {
            filled.extend(&rest[..at]);
            let known =
                self.constants.iter().find(|(name, _)| rest[at..].starts_with(name.as_bytes()));
            let (name, value) = known.map_or(("{", "{"), |(name, value)| (name, value));
            filled.extend(value.as_bytes());
            rest = &rest[at + name.len()..];
            if filled.len() as u64 > LARGEST_DOCUMENT {
                return Err(file.error("too large once its constants are filled in"));
            }
        }
        filled.extend(rest);
        file.hold(filled.len().saturating_sub(text.len()) as u64)?;
        Ok(filled)
    }

    fn the_rest(&mut self, kinds: &[String]) -> Result<()> {
        for kind in kinds {
            match &kind[..] {
                "pass-fail" | "interactive" | "default" | "custom" | "score" | "scoring" => {}
                "multi-pass" | "multipass" => {
                    self.refuse("it is multi-pass: a solution runs several times a case")
                }
                other => self.refuse(format!("it is of the type `{other}`")),
            }
        }
        let mut statements = self.folder.children_of("statement")?;
        statements.extend(self.folder.children_of("problem_statement")?);
        let markdown = statements
            .iter()
            .filter(|it| it.name.starts_with("problem.") && it.extension() == "md");
        match markdown.min_by_key(|file| file.name != "problem.en.md") {
            Some(file) => {
                self.problem.statement = Some(Content::Bytes(self.filled(&file.bytes()?, file)?))
            }
            None if statements.is_empty() => {}
            None => self.problem.left_out.push("the statement, which is not Markdown".to_owned()),
        }
        let unused =
            ["answer_validators", "static_validator", "graders", "attachments", generators::PLAN];
        let unused = unused.into_iter().filter(|name| self.folder.get(name).is_some());
        self.problem.left_out.extend(unused.map(str::to_owned));
        if self.problem.time.is_none() {
            let factor = if self.is_legacy { 5 } else { 2 };
            self.problem.notes.push(format!(
                "the package has no time limit, so the workspace's applies; Kattis would by default \
                 allow {factor} times what the slowest accepted solution takes"
            ));
        }
        Ok(())
    }
}
