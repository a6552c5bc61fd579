//! The text of `problem.toml` and `case.toml`, laid out as a person would write it.

use toml::{Table, Value};

use super::description::{Case, Description, Input, Program, Solution, Tool};
use super::grader::{Grader, Graders};
use super::scoring::Group;
use crate::layout::BUILT_IN_PREFIX;
use crate::model::units::MB;
use crate::model::{
    Compare, Comparison, Points, Problem, Protocol, Scoring, Verdict, WholePrograms,
};

#[derive(Default)]
struct Lines(String);

impl Lines {
    fn key(&mut self, key: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.0 += &format!("{key} = {}\n", value.into());
        }
    }

    /// Nothing is written for one with no keys.
    fn table(&mut self, parent: &str, name: &str, keys: Self) {
        let is_bare = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let name = if is_bare { name.to_owned() } else { Value::from(name).to_string() };
        if !keys.0.is_empty() {
            self.0 += &format!("\n[{parent}.{name}]\n{}", keys.0);
        }
    }
}

pub fn of_problem(problem: &Description) -> String {
    let mut lines = comments(problem);
    if problem.programs().next().is_some() || !problem.graders.by_language.is_empty() {
        lines.0 +=
            "trusted = false  # Its programs are contained. Remove this once you have read them.\n";
    }
    lines.key("extends", problem.extends.as_ref().map(|id| format!("{BUILT_IN_PREFIX}{id}")));
    lines.key("title", problem.title.clone());
    lines.key("link", problem.link.clone());
    lines.key("tags", Some(problem.tags.clone()).filter(|tags| !tags.is_empty()));
    limits(&mut lines, problem);
    lines.key("input_file", problem.files.input.clone());
    lines.key("output_file", problem.files.output.clone());
    if let Some(comparison) = problem.comparison.filter(|_| problem.checker.is_none()) {
        compare(&mut lines, comparison);
    }
    let trim = problem.trims_for_checker.then(|| ("trim".to_owned(), true.into()));
    let checker = problem.checker.as_ref().map(|own| tool(own).into_iter().chain(trim));
    lines.key("checker", checker.map(Table::from_iter));
    lines.key("interactor", problem.interactor.as_ref().map(tool));
    lines.key("validator", one_or_many(problem.validators.iter().map(tool).collect()));
    lines.key("generator", one_or_many(problem.generators.iter().map(program).collect()));
    lines.key("reference", problem.reference.map(|at| problem.solutions[at].name.clone()));
    lines.key("screen", Some(true));
    lines.key("seeds", Some(problem.seeds()).filter(|&count| count > 0));
    let whole_programs = match problem.graders.whole_programs {
        WholePrograms::None => None,
        WholePrograms::OtherLanguages => Some("other-languages"),
        WholePrograms::Any => Some("any"),
    };
    lines.key("whole_programs", whole_programs);
    if let Some(scheme) = &problem.scoring {
        lines.key("score_out_of", scheme.out_of.map(points));
        for own in &scheme.groups {
            lines.table("groups", &own.name, group(own, &problem.cases));
        }
    }
    for (language, own) in &problem.graders.by_language {
        lines.table("graders", language, grader(language, own));
    }
    for own in &problem.solutions {
        lines.table("solutions", &own.name, solution(own));
    }
    lines.0
}

/// Empty if the case needs no settings.
pub fn of_case(case: &Case) -> String {
    let mut lines = Lines::default();
    lines.key("note", case.note.clone());
    if let Input::Recipe { generator, args } = &case.input {
        lines.key("generator", Some(&generator[..]));
        lines.key("args", Some(args.clone()).filter(|args| !args.is_empty()));
    }
    lines.key("input_sha256", case.input_sha256.clone());
    lines.key("expected_sha256", case.answer_sha256.clone());
    lines.0
}

/// Where the problem came from, and what its reader should know.
fn comments(problem: &Description) -> Lines {
    let mut lines = Lines(format!("# Imported from a package in the {} format.\n", problem.format));
    let left_out = problem.left_out.iter().map(|thing| ("Left out", thing));
    for (label, remark) in left_out.chain(problem.notes.iter().map(|note| ("Note", note))) {
        // A line break in a file's name must not end the comment.
        lines.0 += &format!("# {label}: {}\n", remark.replace(char::is_control, " "));
    }
    lines
}

fn limits(lines: &mut Lines, problem: &Description) {
    let size = |bytes: u64| match bytes % MB {
        0 => format!("{}MB", bytes / MB),
        _ => format!("{bytes}B"),
    };
    let time = problem.time.map(|time| match time.subsec_micros() {
        0 => format!("{}s", time.as_secs()),
        _ => format!("{}ms", time.as_micros() as f64 / 1000.0),
    });
    lines.key("time_limit", time);
    lines.key("memory_limit", problem.memory.map(size));
    lines.key("output_limit", problem.output.map(size));
    lines.key("allowances", problem.has_no_allowances.then_some(false));
    lines.key("count_sleep", problem.counts_sleep.then_some(true));
    lines.key("cut_output", problem.cuts_output.then_some(true));
}

fn compare(lines: &mut Lines, comparison: Comparison) {
    let mode = match comparison.mode {
        Compare::Lines => "lines",
        Compare::Spacing => "spacing",
        Compare::Tokens => "tokens",
        Compare::Exact => "exact",
        Compare::Float => "float",
    };
    lines.key("compare", Some(mode));
    lines.key("ignore_case", Some(comparison.ignore_case));
    lines.key("absolute_tolerance", comparison.absolute_tolerance);
    lines.key("relative_tolerance", comparison.relative_tolerance);
}

fn solution(solution: &Solution) -> Lines {
    let (expectation, mut lines) = (&solution.expectation, Lines::default());
    let codes = |list: &[Verdict]| list.iter().map(|it| it.code()).collect::<Vec<_>>();
    let expect = one_or_many(codes(&expectation.expect));
    lines.key("expect", expect.filter(|_| expectation.is_declared_wrong()));
    lines.key("allow", expectation.allow.as_deref().map(codes));
    let score = solution.score.map(|[least, most]| match least == most {
        true => points(least),
        false => vec![points(least), points(most)].into(),
    });
    lines.key("score", score);
    lines.key("language", solution.program.language.clone());
    lines
}

/// `30`, and not `30.0`.
fn points(number: f64) -> Value {
    let rounded = Points::of(number).get();
    if rounded.fract() == 0.0 {
        (rounded as i64).into()
    } else {
        rounded.into()
    }
}

fn group(group: &Group, cases: &[Case]) -> Lines {
    let mut lines = Lines::default();
    let names: Vec<&str> = group.cases.iter().map(|&at| &cases[at].name[..]).collect();
    lines.key("points", Some(points(group.points)));
    let listed = whole_folder(&names, cases).map_or(names.clone(), |folder| vec![folder]);
    lines.key("cases", Some(listed));
    let scoring = match group.scoring {
        Scoring::All => None,
        Scoring::Each => Some("each"),
        Scoring::Min => Some("min"),
    };
    lines.key("scoring", scoring);
    lines.key("needs", Some(group.needs.clone()).filter(|needs| !needs.is_empty()));
    let weights = names.iter().zip(&group.weights).map(|(&name, &own)| (name.into(), points(own)));
    lines.key("weights", Some(Table::from_iter(weights)).filter(|own| !own.is_empty()));
    lines
}

/// The folder that holds these cases and no other, so that a case added there joins their group.
fn whole_folder<'a>(names: &[&'a str], cases: &[Case]) -> Option<&'a str> {
    let first = names.first()?;
    let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
    let folder = folders.find(|folder| names.iter().all(|name| name.starts_with(folder)))?;
    let inside = cases.iter().filter(|case| case.name.starts_with(folder)).count();
    let folder = folder.trim_end_matches('/');
    (inside == names.len() && !Problem::is_glob(folder)).then_some(folder)
}

fn grader(language: &str, grader: &Grader) -> Lines {
    let mut lines = Lines::default();
    let path = |name: &String| Graders::path(language, name);
    let others = grader.files.keys().filter(|&name| Some(name) != grader.start.as_ref());
    lines.key("source", grader.start.as_ref().map(path));
    lines.key("files", Some(Vec::from_iter(others.map(path))).filter(|own| !own.is_empty()));
    lines.key("solution", grader.solution.clone());
    lines
}

fn one_or_many(mut values: Vec<impl Into<Value>>) -> Option<Value> {
    match values.len() {
        0 | 1 => values.pop().map(Into::into),
        _ => Some(values.into()),
    }
}

fn program(program: &Program) -> Table {
    let mut table = Table::from_iter([("source".to_owned(), program.path.clone().into())]);
    table.extend(program.language.clone().map(|id| ("language".to_owned(), id.into())));
    table
}

fn tool(tool: &Tool) -> Table {
    let protocol = match tool.protocol {
        Protocol::Testlib => "testlib",
        Protocol::Boj => "boj",
        Protocol::Kattis => "kattis",
    };
    let mut table = program(&tool.program);
    table.insert("protocol".to_owned(), protocol.into());
    if !tool.args.is_empty() {
        table.insert("args".to_owned(), tool.args.clone().into());
    }
    table
}
