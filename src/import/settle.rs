//! Fits a description to the workspace, with the rules that hold for every format.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::time::Duration;

use super::description::{Content, Description, Input, Site, Solution};
use super::grader::Graders;
use super::program::TESTLIB;
use super::Importer;
use crate::config::{Config, LARGEST_BYTES, LONGEST_TIME};
use crate::discover::{is_reserved_name, names, LARGEST_INPUT};
use crate::error::{Error, Result};
use crate::model::units::{counted, show_bytes, show_time, MB};
use crate::model::{Verdict, WholePrograms, INSTALL_BOOST};

pub const NO_CASE: &str = "it has no case with an answer";
pub const NO_INPUT: &str = "it has a correct solution, but no input and no generator";
const LONGEST_NAME: usize = 120;
/// How many names a line lists.
const NAMED: usize = 5;

pub fn settle(problem: &mut Description, importer: &Importer) -> Result<()> {
    identify(problem, importer)?;
    check_limits(problem);
    leave_out_ungraded(problem, importer.config);
    name_solutions(problem);
    problem.settle_declared_scores();
    choose_reference(problem, importer.config);
    check_cases(problem)?;
    let built_in = problem.extends.as_ref().and_then(|id| importer.built_in.get(id));
    name_cases(problem, built_in.unwrap_or(&BTreeSet::new()));
    if problem.needs_checker && problem.checker.is_none() && problem.extends.is_none() {
        problem.obstacles.push("several answers are right, and it has no checker".to_owned());
    }
    if problem.interactor.is_some() && problem.files.names().next().is_some() {
        problem.obstacles.push("its interactor talks through named files".to_owned());
    }
    note_missing_headers(problem);
    note_boost(problem);
    settle_allowances(problem, importer.config);
    Ok(())
}

pub fn identify(problem: &mut Description, importer: &Importer) -> Result<()> {
    problem.id = match importer.id {
        Some(id) if names::is_id(id) && id == safe_name(id) && !id.starts_with('-') => id.into(),
        Some(id) => {
            return Err(Error::setup(format!("`{id}` cannot be an id"))
                .help("use a plain folder name that does not start with `_`, `-` or `.`"));
        }
        None => {
            let words = problem.id.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
            let id = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
            match id.trim_start_matches(['_', '.', '-']) {
                "" => {
                    let cause = format!("{}: nothing here gives an id", problem.origin);
                    return Err(Error::setup(cause).help("choose one with --id"));
                }
                id => safe_name(id),
            }
        }
    };
    let boj = match &problem.site {
        // The built-in reference could not answer it.
        _ if problem.files.names().next().is_some() => None,
        Site::Boj(id) => Some(id),
        Site::Unknown => Some(&problem.id),
        Site::Other => None,
    };
    problem.extends =
        boj.filter(|id| importer.extend && importer.built_in.contains_key(*id)).cloned();
    if problem.extends.is_some() {
        // The built-in cases' answers are held to the built-in reference and comparison.
        (problem.title, problem.comparison) = (None, None);
    }
    let id = &problem.id;
    if importer.built_in.contains_key(id) && problem.extends.as_ref() != Some(id) {
        problem.notes.push(format!("this hides built-in problem {id}; --id gives it another id"));
    }
    Ok(())
}

/// The bounds are those of `problem.toml`.
pub(super) fn check_limits(problem: &mut Description) {
    let times = Duration::from_millis(1)..=LONGEST_TIME;
    let refused = [
        problem.time.take_if(|time| !times.contains(time)).map(|time| ("time", show_time(time))),
        (problem.memory.take_if(|bytes| !(MB..=LARGEST_BYTES).contains(bytes)))
            .map(|bytes| ("memory", show_bytes(bytes))),
        (problem.output.take_if(|bytes| !(1..=LARGEST_BYTES).contains(bytes)))
            .map(|bytes| ("output", show_bytes(bytes))),
    ];
    for (kind, value) in refused.into_iter().flatten() {
        problem.left_out.push(format!("the {kind} limit of {value}, which is out of range"));
    }
}

/// One part of a path, which discovery will not pass over.
fn safe_name(name: &str) -> String {
    let plain = |c: char| if c.is_control() || c == '/' || c == '\\' { '-' } else { c };
    let mut name: String = name.trim_start_matches('.').chars().map(plain).collect();
    while name.len() > LONGEST_NAME {
        name.remove(0);
    }
    match name.trim_start_matches('.') {
        name if name.trim().is_empty() || names::is_clutter(name) => format!("{name}-1"),
        name => name.to_owned(),
    }
}

/// The first of `name`, `2-name`, `3-name`… that is free, on any file system.
fn claim(taken: &mut BTreeSet<String>, group: &str, name: &str) -> String {
    let mut path = format!("{group}{name}");
    let mut number = 1;
    while !taken.insert(path.to_lowercase()) {
        // The jump keeps thousands of equal names from each trying every number.
        number = if number == 9 { taken.len().max(10) } else { number + 1 };
        path = format!("{group}{number}-{name}");
    }
    path
}

/// A solution in a language that has lost its grader could only fail to compile.
fn leave_out_ungraded(problem: &mut Description, config: &Config) {
    let Graders { by_language, whole_programs } = &problem.graders;
    if by_language.is_empty() || *whole_programs != WholePrograms::None {
        return;
    }
    let graded: Vec<_> =
        by_language.keys().filter_map(|id| config.languages.named(id).ok()).collect();
    keep_solutions(problem, |solution| match config.languages.of_file(Path::new(&solution.name)) {
        Some(own) if graded.iter().any(|other| other.is_akin_to(&own)) => Ok(()),
        _ => Err("has no grader"),
    });
}

/// Leaves out those for which `check` gives a reason.
fn keep_solutions(
    problem: &mut Description,
    mut check: impl FnMut(&mut Solution) -> std::result::Result<(), &'static str>,
) {
    let reference = problem.reference.take();
    for (index, mut solution) in std::mem::take(&mut problem.solutions).into_iter().enumerate() {
        if let Err(why) = check(&mut solution) {
            problem.left_out.push(format!("the solution {} {why}", solution.program.path));
            continue;
        }
        if reference == Some(index) {
            problem.reference = Some(problem.solutions.len());
        }
        problem.solutions.push(solution);
    }
}

/// Solutions from several folders come to lie in one, headers and all.
fn name_solutions(problem: &mut Description) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for solution in &problem.solutions {
        *uses.entry(solution.name.to_lowercase()).or_default() += 1;
    }
    let (mut taken, mut headers) = (BTreeSet::new(), HashMap::new());
    keep_solutions(problem, |solution| {
        let path = &solution.program.path;
        let clash = solution.program.includes.iter().any(|(path, content)| match content {
            Content::Bytes(own) => {
                let name = path.rsplit('/').next().unwrap_or_default().to_owned();
                headers.entry(name).or_insert_with(|| own.clone()) != own
            }
            Content::File(_) => false,
        });
        if clash {
            return Err("has a header that differs from another solution's of the same name");
        }
        let name = match (uses[&solution.name.to_lowercase()], path.split_once('/')) {
            (2.., Some((_, below_top))) => below_top,
            _ => &solution.name,
        };
        solution.name = claim(&mut taken, "", &safe_name(name.trim_start_matches(['_', '.'])));
        Ok(())
    });
}

/// Unless the package names one: an accepted solution that needs least to build, in the language
/// that is given least time.
fn choose_reference(problem: &mut Description, config: &Config) {
    let accepted = problem.solutions.iter().enumerate();
    let accepted = accepted.filter(|(_, solution)| !solution.expectation.is_declared_wrong());
    let best = accepted.min_by_key(|(index, solution)| {
        let language = config.languages.of_file(Path::new(&solution.name));
        let extra_time = language.map(|language| language.extra_time);
        (problem.reference != Some(*index), solution.program.needs_boost(), extra_time)
    });
    problem.reference = best.map(|(index, _)| index).filter(|_| problem.extends.is_none());
}

fn check_cases(problem: &mut Description) -> Result<()> {
    for case in &problem.cases {
        let input = if let Input::Stored(input) = &case.input { Some(input) } else { None };
        for content in input.into_iter().chain(&case.answer) {
            match content {
                Content::File(file) if file.size()? > LARGEST_INPUT => {
                    return Err(file.error("larger than the 1 GB that a case may be"));
                }
                _ => {}
            }
        }
    }
    let extends = problem.extends.is_some();
    if problem.reference.is_none() && problem.interactor.is_none() && !extends {
        let unanswered = problem.cases.extract_if(.., |case| case.answer.is_none());
        let names: Vec<String> = unanswered.map(|case| case.name).collect();
        if !names.is_empty() {
            let (count, names) = (counted(names.len(), "input"), listed(&names));
            problem.left_out.push(format!("{count} with no answer and no reference: {names}"));
            if problem.scoring.is_some() {
                problem.lose_scoring("some of its cases are left out");
                problem.settle_declared_scores();
            }
        }
    }
    if problem.cases.is_empty() && problem.seeds() == 0 && !extends && problem.obstacles.is_empty()
    {
        let cause = if problem.reference.is_some() { NO_INPUT } else { NO_CASE };
        problem.obstacles.push(cause.to_owned());
    }
    Ok(())
}

/// No case may replace a built-in one, nor have the name of a group of others.
fn name_cases(problem: &mut Description, built_in: &BTreeSet<String>) {
    let part = |name: &str| match safe_name(name) {
        name if is_reserved_name(&name) => name.replace('.', "-"),
        name => name,
    };
    let mut taken = BTreeSet::new();
    for case in &mut problem.cases {
        case.name = case.name.split('/').map(part).collect::<Vec<_>>().join("/");
        if built_in.contains(case.name.split('/').next().unwrap_or_default()) {
            case.name.insert_str(0, "imported-");
        }
        taken.extend(case.name.match_indices('/').map(|(at, _)| case.name[..at].to_lowercase()));
    }
    for case in &mut problem.cases {
        let (group, name) = case.name.split_at(case.name.rfind('/').map_or(0, |at| at + 1));
        case.name = claim(&mut taken, group, name);
    }
}

fn note_missing_headers(problem: &mut Description) {
    let mut needing: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for program in problem.programs() {
        for header in program.missing.iter().collect::<BTreeSet<_>>() {
            needing.entry(header.clone()).or_default().push(program.path.clone());
        }
    }
    for (header, programs) in needing {
        let programs = listed(&programs);
        match header == TESTLIB {
            true => problem.notes.push(format!(
                "testlib.h is missing, so {programs} cannot be built: get it from \
                 github.com/MikeMirzayanov/testlib, and add its folder to `include_paths` in \
                 harness.toml"
            )),
            false => problem
                .left_out
                .push(format!("{header}, which {programs} includes from outside the problem")),
        }
    }
}

fn note_boost(problem: &mut Description) {
    let programs = problem.programs();
    let paths: Vec<_> =
        programs.filter(|own| own.needs_boost()).map(|own| own.path.clone()).collect();
    if !paths.is_empty() {
        problem.notes.push(format!("Boost is needed for {}: {INSTALL_BOOST}", listed(&paths)));
    }
}

/// The workspace's time limit was not set with a package's slower languages in mind, so they keep
/// their allowances where the package has none of its own.
fn settle_allowances(problem: &mut Description, config: &Config) {
    if !problem.has_no_allowances || problem.time.is_some() {
        return;
    }
    problem.has_no_allowances = false;
    let is_favoured = |name: &String| {
        let language = config.languages.of_file(Path::new(name));
        language.is_some_and(|own| own.time_factor > 1.0 || !own.extra_time.is_zero())
    };
    let slow = problem.solutions.iter().filter(|own| own.expectation.expect[0] == Verdict::Tle);
    let names: Vec<String> = slow.map(|own| own.name.clone()).filter(is_favoured).collect();
    if !names.is_empty() {
        problem.notes.push(format!(
            "{} should be too slow, but may pass in the extra time that its language gets here; \
             give the problem a `time_limit`, and `allowances = false`",
            listed(&names)
        ));
    }
}

pub(super) fn listed(names: &[String]) -> String {
    match names.len().saturating_sub(NAMED) {
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..NAMED].join(", ")),
    }
}
