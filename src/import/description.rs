//! A problem as every format describes it, before anything is written.

use std::path::Path;
use std::time::Duration;

use super::grader::Graders;
use super::package::Node;
use super::program::TESTLIB;
use super::scoring::Scheme;
use super::settle::NO_INPUT;
use crate::error::Error;
use crate::model::{Comparison, Expectation, ImportedProblem, NamedFiles, Protocol, Verdict};

/// As many as testcase.ac's verifier tries, so that whatever it catches is caught here.
const SEEDS: u32 = 100;

/// Whatever is `None` is left to the workspace's defaults.
#[derive(Default)]
pub struct Description {
    pub format: &'static str,
    /// Where it was read from, as the user would name the place.
    pub origin: String,
    pub id: String,
    pub site: Site,
    /// The built-in problem that it adds to.
    pub extends: Option<String>,
    pub title: Option<String>,
    /// Where the original statement is.
    pub link: Option<String>,
    pub tags: Vec<String>,
    pub statement: Option<Content>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub output: Option<u64>,
    /// Its judge gives every language the same limits.
    pub has_no_allowances: bool,
    /// Its judge takes the time by the clock.
    pub counts_sleep: bool,
    /// Its judge does not end a program for printing too much.
    pub cuts_output: bool,
    pub comparison: Option<Comparison>,
    /// Several answers are right, so no comparison will do.
    pub needs_checker: bool,
    pub checker: Option<Tool>,
    /// The checker counts on getting its files with no blanks at the ends of lines.
    pub trims_for_checker: bool,
    pub interactor: Option<Tool>,
    /// The checker or the interactor can give a case a part of its points.
    pub gives_scores: bool,
    pub scoring: Option<Scheme>,
    pub files: NamedFiles,
    pub graders: Graders,
    pub validators: Vec<Tool>,
    /// Programs that print a random input for a seed.
    pub generators: Vec<Program>,
    /// Other generators, which only recipes call.
    pub recipe_generators: Vec<Program>,
    pub solutions: Vec<Solution>,
    /// An index into `solutions`.
    pub reference: Option<usize>,
    pub cases: Vec<Case>,
    /// What the source has and the problem will not, with no harm to a verdict.
    pub left_out: Vec<String>,
    /// What the user should know, or do, before judging.
    pub notes: Vec<String>,
    /// Why the problem would be judged wrongly. With any of these it is not stored.
    pub obstacles: Vec<String>,
}

#[derive(Default)]
pub enum Site {
    Boj(String),
    /// Nothing says, so an id of BOJ's is taken to mean BOJ's problem.
    Unknown,
    #[default]
    Other,
}

#[derive(Clone)]
pub enum Content {
    File(Node),
    Bytes(Vec<u8>),
}

pub struct Case {
    /// A `/` separates groups.
    pub name: String,
    pub note: Option<String>,
    pub input: Input,
    /// `None` takes the reference's.
    pub answer: Option<Content>,
    /// What a recipe must give.
    pub input_sha256: Option<String>,
    /// What the reference must give.
    pub answer_sha256: Option<String>,
}

pub enum Input {
    Stored(Content),
    Recipe { generator: String, args: Vec<String> },
}

/// Paths are relative to the problem's folder in the package, and have no `..`.
#[derive(Clone)]
pub struct Program {
    pub path: String,
    pub text: Vec<u8>,
    /// Given only where the extension would choose another.
    pub language: Option<String>,
    /// In no known language, but with a `#!` line.
    pub is_script: bool,
    /// The headers and modules that it needs, each with its path.
    pub includes: Vec<(String, Content)>,
    /// The headers that it names and that are not to be had.
    pub missing: Vec<String>,
}

/// A program, or why it cannot be carried over.
pub type Converted = Result<Program, String>;

pub struct Tool {
    pub program: Program,
    pub protocol: Protocol,
    pub args: Vec<String>,
}

pub struct Solution {
    /// Its file name in `solutions/<id>/`.
    pub name: String,
    pub program: Program,
    pub expectation: Expectation,
    /// The least and the most that it may score.
    pub score: Option<[f64; 2]>,
}

impl Case {
    pub fn new(name: impl Into<String>, input: Input, answer: Option<Content>) -> Self {
        let name = name.into();
        Self { name, note: None, input, answer, input_sha256: None, answer_sha256: None }
    }

    pub fn of_files(name: impl Into<String>, input: Node, answer: Option<Node>) -> Self {
        Self::new(name, Input::Stored(Content::File(input)), answer.map(Content::File))
    }

    pub fn of_recipe(name: impl Into<String>, generator: &Program, args: Vec<String>) -> Self {
        Self::new(name, Input::Recipe { generator: generator.path.clone(), args }, None)
    }
}

impl Program {
    pub fn file_name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// Whether the file at `path` is in the same folder.
    pub fn is_beside(&self, path: &str) -> bool {
        Path::new(path).parent() == Path::new(&self.path).parent()
    }

    /// In its own text, or in that of a header or a module that it needs. `testlib.h` is left
    /// aside, since it defines everything whether it is used or not.
    pub fn mentions(&self, text: &str) -> bool {
        let included = self.includes.iter().filter_map(|(path, content)| match content {
            Content::Bytes(bytes) if !Path::new(path).ends_with(TESTLIB) => Some(bytes),
            _ => None,
        });
        included.chain([&self.text]).any(|own| memchr::memmem::find(own, text.as_bytes()).is_some())
    }

    pub fn needs_boost(&self) -> bool {
        self.mentions("<boost/") || self.mentions("\"boost/")
    }

    pub fn lacks_testlib(&self) -> bool {
        self.missing.iter().any(|header| header == TESTLIB)
    }

    pub fn speaking(self, protocol: Protocol) -> Tool {
        Tool { program: self, protocol, args: Vec::new() }
    }
}

pub fn is_header(path: &str) -> bool {
    [".h", ".hpp", ".hh", ".hxx", ".inc"].iter().any(|end| path.ends_with(end))
}

/// Some case must end in one of `verdicts`, and the others may end anyhow.
pub fn expecting(verdicts: &[Verdict]) -> Expectation {
    Expectation { expect: verdicts.to_vec(), ..Expectation::accepted() }
}

/// The ways in which a solution can fail a case.
pub const FAILURES: [Verdict; 6] =
    [Verdict::Wa, Verdict::Pe, Verdict::Tle, Verdict::Mle, Verdict::Ole, Verdict::Re];

impl Description {
    pub fn name_files(&mut self, files: NamedFiles) {
        let fault = files.fault().map(|why| format!("its solutions use named files, and {why}"));
        self.obstacles.extend(fault);
        self.files = files;
    }

    /// A program without which verdicts would be wrong.
    pub fn essential(&mut self, role: &str, converted: Converted) -> Option<Program> {
        converted.map_err(|why| self.obstacles.push(format!("the {role} {why}"))).ok()
    }

    /// A program that the problem can do without.
    pub fn optional(&mut self, role: &str, converted: Converted) -> Option<Program> {
        converted.map_err(|why| self.left_out.push(format!("the {role} {why}"))).ok()
    }

    /// Returns its index. Solutions share one folder, so only headers can come with one.
    pub fn add_solution(
        &mut self,
        converted: Converted,
        expectation: Expectation,
    ) -> Option<usize> {
        let program = self.optional("solution", converted)?;
        let fits = |(path, _): &(String, Content)| program.is_beside(path) && is_header(path);
        if !program.includes.iter().all(fits) {
            self.left_out.push(format!("the solution {} is made of several files", program.path));
            return None;
        }
        self.solutions.push(Solution {
            name: program.file_name().to_owned(),
            program,
            expectation,
            score: None,
        });
        Some(self.solutions.len() - 1)
    }

    /// How many seeds of each generator are cases. None are, unless something can answer them.
    pub fn seeds(&self) -> u32 {
        let can_answer =
            self.reference.is_some() || self.interactor.is_some() || self.extends.is_some();
        if can_answer && !self.generators.is_empty() {
            SEEDS
        } else {
            0
        }
    }

    /// Everything that goes into `problems/<id>/`.
    pub fn helpers(&self) -> impl Iterator<Item = &Program> {
        let tools = self.checker.iter().chain(&self.interactor).chain(&self.validators);
        tools.map(|tool| &tool.program).chain(&self.generators).chain(&self.recipe_generators)
    }

    pub fn programs(&self) -> impl Iterator<Item = &Program> {
        self.helpers().chain(self.solutions.iter().map(|own| &own.program))
    }

    pub fn lacks_testlib(&self) -> bool {
        self.helpers().any(Program::lacks_testlib)
    }

    pub(super) fn summary(self) -> ImportedProblem {
        let needs_boost = self.programs().any(Program::needs_boost);
        ImportedProblem {
            lacks_testlib: self.lacks_testlib(),
            needs_boost,
            started: None,
            cases: self.cases.len(),
            solutions: self.solutions.len(),
            helpers: vec![
                (self.scoring.as_ref().map_or(0, |own| own.groups.len()), "group"),
                (self.checker.iter().len(), "checker"),
                (self.interactor.iter().len(), "interactor"),
                (self.graders.by_language.len(), "grader"),
                (self.validators.len(), "validator"),
                (self.generators.len(), "generator"),
                (self.generators.len() * self.seeds() as usize, "seed"),
                (self.recipe_generators.len(), "recipe generator"),
            ],
            id: self.id,
            format: self.format,
            origin: self.origin,
            title: self.title,
            extends: self.extends,
            time: self.time,
            memory: self.memory,
            left_out: self.left_out,
            notes: self.notes,
        }
    }

    pub(super) fn refusal(&self) -> Error {
        let heading = format!("{}: this problem cannot be judged faithfully here:", self.origin);
        let causes = self.obstacles.iter().map(|cause| format!("\n- {cause}"));
        let others = self.left_out.iter().map(|thing| format!("\n- also left out: {thing}"));
        Error::setup(heading + &causes.chain(others).collect::<String>())
            .help(match self.obstacles == [NO_INPUT] {
            true => {
                "nothing was imported; with `harness source add`, such a problem takes your inputs"
            }
            false => "nothing was imported",
        })
    }
}
