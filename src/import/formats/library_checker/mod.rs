//! A problem of Library Checker, whose cases are not stored but made, and known by their checksums.

mod includes;
mod statement;

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;

use super::verdicts::{self, Outcome};
use super::{megabytes, seconds, Format};
use crate::config::document::Document;
use crate::config::Checksum;
use crate::error::Result;
use crate::import::description::{Case, Content, Converted, Description, Input};
use crate::import::grader::{Grader, Graders};
use crate::import::package::{Node, MOST_ENTRIES};
use crate::import::program::Programs;
use crate::model::units::counted;
use crate::model::{Expectation, Protocol, WholePrograms};
use includes::Headers;

pub const FORMAT: Format =
    Format { name: "library-checker", recognises, read, extras: &["in/", "out/"] };

const MANIFEST: &str = "info.toml";
const GRADER: &str = "grader/grader.cpp";
const REFERENCE: &str = "correct.cpp";
/// The judge's limit for every problem. Answers run to hundreds of megabytes, so output gets it too.
const LIMIT_MB: f64 = 1024.0;
const LARGEST_SETTINGS_MB: u64 = 1;

#[derive(Deserialize)]
struct Manifest {
    title: Option<String>,
    timelimit: Option<f64>,
    checker: Option<String>,
    verifier: Option<String>,
    tests: Vec<Test>,
    #[serde(default)]
    solutions: Vec<Solution>,
    #[serde(default)]
    params: toml::Table,
}

/// `number` cases: what `gen/NAME` prints for each seed, or the files `gen/STEM_00.in` and so on.
#[derive(Deserialize)]
struct Test {
    name: String,
    number: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Solution {
    name: String,
    expect: Option<Outcome>,
    allow_wa: bool,
    allow_tle: bool,
    allow_re: bool,
    /// It is a function, which a grader calls.
    function: bool,
}

struct Reader<'a> {
    folder: &'a Node,
    manifest: &'a Node,
    programs: &'a Programs<'a>,
    headers: Headers<'a>,
    problem: Description,
}

fn recognises(_: &Node, entries: &[Node], _: &Programs) -> bool {
    let has = |name: &str| entries.iter().any(|entry| entry.name == name);
    has(MANIFEST) && (has("gen") || has("sol"))
}

fn read(folder: &Node, programs: &Programs) -> Result<Vec<Description>> {
    let file = folder.get(MANIFEST).ok_or_else(|| folder.error("no info.toml is here"))?;
    let document = Document::new(file.shown().as_ref(), file.text(LARGEST_SETTINGS_MB)?);
    let manifest: Manifest = document.parse()?;
    // `generate.py` marks the repository's top, so that no other `common/` is ever read.
    let top = (1..=2).find(|&levels| folder.above(levels, "generate.py").is_some());
    let common = top.and_then(|levels| folder.above(levels, "common"));
    let headers = Headers::new(folder, common, &manifest.params).map_err(|why| file.error(why))?;
    let problem = Description {
        id: folder.name.clone(),
        title: manifest.title,
        link: Some(format!("https://judge.yosupo.jp/problem/{}", folder.name)),
        time: manifest.timelimit.map(seconds),
        memory: Some(megabytes(LIMIT_MB)),
        output: Some(megabytes(LIMIT_MB)),
        has_no_allowances: true,
        counts_sleep: true,
        cuts_output: true,
        ..Description::default()
    };
    let mut reader = Reader { folder, manifest: &file, programs, headers, problem };
    if top == Some(2) && folder.name_above(1) == "test" {
        let cause = "it is no problem, but a test of Library Checker's generate.py";
        reader.problem.obstacles.push(cause.to_owned());
        return Ok(vec![reader.problem]);
    }
    let checker = reader.program(manifest.checker.as_deref().unwrap_or("checker.cpp"))?;
    let checker = reader.problem.essential("checker", checker);
    reader.problem.checker = checker.map(|it| it.speaking(Protocol::Testlib));
    let verifier = reader.program(manifest.verifier.as_deref().unwrap_or("verifier.cpp"))?;
    let verifier = reader.problem.optional("verifier", verifier);
    reader.problem.validators.extend(verifier.map(|it| it.speaking(Protocol::Testlib)));
    reader.cases(&manifest.tests)?;
    reader.checksums()?;
    reader.grader()?;
    reader.solutions(&manifest.solutions)?;
    if let Some(task) = folder.get("task.md") {
        let text = statement::render(&task, folder, &manifest.params)?;
        reader.problem.statement = Some(Content::Bytes(text.into_bytes()));
    }
    Ok(vec![reader.problem])
}

impl Reader<'_> {
    fn program(&self, path: &str) -> Result<Converted> {
        let Some(file) = self.folder.named_by(self.manifest, path)? else {
            return Ok(Err(format!("{path} is missing")));
        };
        match self.programs.read(self.folder, &file)? {
            Ok(program) if file.extension() == "cpp" => self.headers.bring(program),
            other => Ok(other),
        }
    }

    fn cases(&mut self, tests: &[Test]) -> Result<()> {
        if tests.iter().map(|test| test.number as usize).sum::<usize>() > MOST_ENTRIES {
            return Err(self.manifest.error(format!("this has more than {MOST_ENTRIES} cases")));
        }
        for Test { name, number } in tests {
            let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
            let names = (0..*number).map(|seed| (format!("{stem}_{seed:02}"), seed));
            if extension == "in" {
                for (name, _) in names {
                    let path = format!("gen/{name}.in");
                    let input = self.folder.named_by(self.manifest, &path)?;
                    let missing = || self.manifest.error(format!("the input {path} is missing"));
                    self.problem.cases.push(Case::of_files(name, input.ok_or_else(missing)?, None));
                }
                continue;
            }
            // Many take the seed for an index into a list of their own, so none serves `stress`.
            let generator = self.program(&format!("gen/{name}"))?;
            if let Some(generator) = self.problem.essential("generator", generator) {
                let case = |(name, seed): (String, u32)| {
                    Case::of_recipe(name, &generator, vec![seed.to_string()])
                };
                self.problem.cases.extend(names.map(case));
                self.problem.recipe_generators.push(generator);
            }
        }
        Ok(())
    }

    fn checksums(&mut self) -> Result<()> {
        let mut sums = HashMap::<String, Checksum>::new();
        if let Some(file) = self.folder.get("hash.json") {
            sums = serde_json::from_str(&file.text(LARGEST_SETTINGS_MB)?)
                .map_err(|_| file.error("this is not a map of files to SHA-256 checksums"))?;
        }
        let mut unchecked = 0;
        for case in &mut self.problem.cases {
            let [input, answer] = ["in", "out"]
                .map(|end| sums.get(&format!("{}.{end}", case.name)).map(|it| it.0.clone()));
            unchecked += usize::from(input.is_none() || answer.is_none());
            case.input_sha256 = input.filter(|_| matches!(case.input, Input::Recipe { .. }));
            case.answer_sha256 = answer;
        }
        if unchecked > 0 {
            self.problem.notes.push(format!(
                "hash.json has no checksums for {}, which may therefore differ from the judge's",
                counted(unchecked, "case")
            ));
        }
        Ok(())
    }

    /// It serves the solutions that are a function. The others are whole programs.
    fn grader(&mut self) -> Result<()> {
        if self.folder.get(GRADER).is_none() {
            return Ok(());
        }
        let read = self.program(GRADER)?.and_then(|program| {
            let start = Some(program.file_name().to_owned());
            let mut grader = Grader { start, ..Grader::default() };
            grader.add_program(program).map(|()| grader)
        });
        match read {
            Ok(grader) => {
                let by_language = BTreeMap::from([("cpp".to_owned(), grader)]);
                self.problem.graders = Graders { by_language, whole_programs: WholePrograms::Any };
            }
            Err(why) => self.problem.left_out.push(format!("the grader {why}")),
        }
        Ok(())
    }

    fn solutions(&mut self, declared: &[Solution]) -> Result<()> {
        let reference = self.program(&format!("sol/{REFERENCE}"))?;
        if let Some(program) = self.problem.essential("reference", reference) {
            self.problem.reference =
                self.problem.add_solution(Ok(program), Expectation::accepted());
        }
        let mut taken = HashSet::from([REFERENCE]);
        for own in declared.iter().filter(|own| taken.insert(&own.name)) {
            let path = format!("sol/{}", own.name);
            let converted = match own.function && self.problem.graders.by_language.is_empty() {
                true => Err(format!("{path} is a function, and has no grader")),
                false => self.program(&path)?,
            };
            self.problem.add_solution(converted, own.expectation());
        }
        Ok(())
    }
}

impl Solution {
    fn expectation(&self) -> Expectation {
        let allowed = [true, self.allow_wa, self.allow_tle, self.allow_re];
        let permitted = verdicts::ANY.into_iter().zip(allowed);
        let permitted = permitted.filter(|&(it, is_allowed)| is_allowed || self.expect == Some(it));
        let permitted: Vec<Outcome> = permitted.map(|(it, _)| it).collect();
        let required = self.expect.as_ref().filter(|it| **it != Outcome::Ac);
        verdicts::expectation(&permitted, required.map(std::slice::from_ref))
            .unwrap_or_else(Expectation::accepted)
    }
}
