//! A problem's folder in the testcase.ac repository, where a file's name says what it is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;

use super::{is_number, megabytes, seconds, Format};
use crate::discover::names;
use crate::error::Result;
use crate::import::description::{
    expecting, Case, Content, Converted, Description, Input, Site, FAILURES,
};
use crate::import::package::Node;
use crate::import::program::Programs;
use crate::import::yaml;
use crate::model::units::MB;
use crate::model::{Compare, Comparison, Expectation, Protocol};

pub const FORMAT: Format = Format { name: "testcase.ac", recognises, read, extras: &[] };

const INPUTS: [&str; 3] = ["sample_", "additional_", "testcase_"];
const PROGRAMS: [&str; 6] =
    ["correct", "rejected", "generator", "singlegen", "validator", "checker"];
/// The folder of the repository that holds a folder for each site.
const SITES: &str = "testcase";
/// How far below that a problem may lie, as `koi/2025/1/elem/2` does.
const DEEPEST: usize = 6;
const OUTPUT_LIMIT: u64 = 80 * MB;
/// What `codes` may name where the extension would choose otherwise: the tag, the extension's
/// language, and ours for the tag.
const DIALECTS: [(&str, &str, &str); 6] = [
    ("cpp23", "cpp", "cpp23"),
    ("cpp20", "cpp", "cpp20"),
    ("cpp17", "cpp", "cpp"),
    ("cpp14", "cpp", "cpp14"),
    ("c99", "c", "c99"),
    ("pypy3", "python", "pypy"),
];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    title: Option<String>,
    external_link: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<f64>,
    is_special_judge: Option<bool>,
    output_only: Option<bool>,
    /// Language tags, by file name.
    codes: Option<BTreeMap<String, String>>,
}

fn recognises(folder: &Node, entries: &[Node], _: &Programs) -> bool {
    let has = |starts: &[&str]| {
        entries.iter().any(|it| starts.iter().any(|s| it.name.starts_with(s)) && !it.is_folder())
    };
    let is_in_repository = folder.name_above(2) == SITES && folder.name_above(1) == "boj";
    has(&["metadata.yaml"])
        || (has(&["correct"]) && (has(&INPUTS) || has(&["generator", "singlegen"])))
        || (is_in_repository && (has(&INPUTS) || has(&PROGRAMS)))
}

/// How many levels above a problem's folder the folder of sites is.
fn depth(folder: &Path) -> Option<usize> {
    let above = folder.ancestors().take(DEEPEST + 1).enumerate().skip(2);
    above.filter(|(_, path)| path.ends_with(SITES)).map(|(levels, _)| levels).next()
}

/// The id of the problem in this folder. Another site's is its whole path, site and all.
fn identify(folder: &Path) -> (String, Site) {
    let mut parts: Vec<String> = folder.iter().map(names::composed).collect();
    let is_boj = folder.parent().is_some_and(|site| site.ends_with("boj"));
    if let Some(levels) = depth(folder).filter(|_| !is_boj) {
        return (parts[parts.len() - levels..].join("-"), Site::Other);
    }
    match parts.pop().unwrap_or_default() {
        name if is_number(&name) => (name.clone(), Site::Boj(name)),
        name => (name, Site::Unknown),
    }
}

/// The repository's `testlib.h`, which lies outside `testcase/`.
pub fn testlib(problem: &Node) -> Option<Node> {
    problem.above(depth(problem.place())? + 1, "third_party/testlib/testlib.h")
}

/// The file that may hold the answer for this one, if this one gives a fixed input.
fn answer_name(file: &Node) -> Option<String> {
    let name = &file.name;
    match PROGRAMS.into_iter().find(|role| name.starts_with(role)) {
        Some("singlegen") => Some(format!("{name}.out")),
        Some(_) => None,
        None if name.contains(".in") => Some(name.replacen(".in", ".out", 1)),
        None if name.starts_with("testcase") && file.extension() != "out" => {
            Some(format!("{}.out", file.stem()))
        }
        None => None,
    }
}

fn read(folder: &Node, programs: &Programs) -> Result<Vec<Description>> {
    let metadata: Metadata = yaml::read(folder.get("metadata.yaml").as_ref())?;
    let (id, site) = identify(folder.place());
    let mut problem = Description {
        id,
        has_no_allowances: matches!(site, Site::Other),
        site,
        title: metadata.title,
        link: metadata.external_link,
        statement: folder.get("description.md").map(Content::File),
        time: metadata.time_limit_ms.map(|milliseconds| seconds(milliseconds / 1000.0)),
        memory: metadata.memory_limit_mb.map(megabytes),
        output: Some(OUTPUT_LIMIT),
        comparison: Some(Comparison { mode: Compare::Spacing, ..Comparison::default() }),
        needs_checker: metadata.is_special_judge == Some(true),
        trims_for_checker: true,
        ..Description::default()
    };
    if problem.time.take_if(|time| time.is_zero()).is_some() {
        let note = "its time limit is not recorded, so the default applies, as on testcase.ac";
        problem.notes.push(note.to_owned());
    }
    let has_no_input = metadata.output_only == Some(true);
    let mut text_answer = None;
    let mut files = folder.children()?;
    files.retain(|entry| !entry.is_folder());
    let answers: BTreeSet<String> = files.iter().filter_map(answer_name).collect();
    for file in files.into_iter().filter(|file| !answers.contains(&file.name)) {
        let role = PROGRAMS.into_iter().find(|role| file.name.starts_with(role));
        let answer = answer_name(&file).map(|name| folder.get(&name));
        match (role, &file.extension()[..], answer) {
            (_, "h" | "hpp" | "md" | "yaml", _) => {}
            (None, _, Some(answer)) | (Some("singlegen"), "txt", Some(answer)) => {
                let name = file.name.split_once(".in").map_or(file.stem(), |(start, _)| start);
                problem.cases.push(Case::of_files(name, file.clone(), answer));
            }
            // The answer itself: a sample's, or a solution in BOJ's language "Text".
            (None, "out", _) | (Some("correct"), "txt", _) if has_no_input => {
                text_answer = Some(file)
            }
            (Some(role), _, answer) => {
                let mut converted = programs.read(folder, &file)?;
                programs.prefer(&mut converted, "cpp", "cpp23");
                let tag = metadata.codes.as_ref().and_then(|codes| codes.get(&file.name));
                if let Some((_, family, id)) =
                    DIALECTS.iter().find(|own| Some(own.0) == tag.map(|tag| &tag[..]))
                {
                    programs.prefer(&mut converted, family, id);
                }
                add_program(&mut problem, role, converted, (&file, answer.flatten()));
            }
            (None, ..) => {
                problem.left_out.push(format!("{}, whose name gives it no role", file.name))
            }
        }
    }
    if problem.cases.is_empty() && has_no_input {
        let (input, answer) =
            (Input::Stored(Content::Bytes(Vec::new())), text_answer.map(Content::File));
        problem.cases.push(Case::new("no-input", input, answer));
    }
    Ok(vec![problem])
}

fn add_program(
    problem: &mut Description,
    role: &str,
    converted: Converted,
    (file, answer): (&Node, Option<Node>),
) {
    match role {
        "correct" => _ = problem.add_solution(converted, Expectation::accepted()),
        "rejected" => _ = problem.add_solution(converted, expecting(&FAILURES)),
        "checker" if problem.checker.is_some() => {
            problem.obstacles.push("it has several checkers".to_owned());
        }
        "checker" => {
            problem.checker =
                problem.essential(role, converted).map(|it| it.speaking(Protocol::Testlib));
        }
        _ => match (role, problem.optional(role, converted)) {
            (_, None) => {}
            ("validator", Some(it)) => problem.validators.push(it.speaking(Protocol::Testlib)),
            ("generator", Some(it)) => problem.generators.push(it),
            (_, Some(it)) => {
                let case = Case::of_recipe(file.stem(), &it, Vec::new());
                problem.cases.push(Case { answer: answer.map(Content::File), ..case });
                problem.recipe_generators.push(it);
            }
        },
    }
}
