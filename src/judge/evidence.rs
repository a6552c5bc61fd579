//! Gathers what a person needs in order to understand a failure.

use std::path::PathBuf;

use super::{Attempt, Trial};
use crate::check::excerpt;
use crate::error::shown;
use crate::model::{Case, Data, Evidence, Program, Solution};
use crate::text;

pub fn of_attempt(attempt: &Attempt, program: &Program) -> Evidence {
    let (in_answer, in_output) = attempt.ruling.difference.unzip();
    // A file that has become unreadable costs its excerpt, not the verdict.
    let cut = |data, offset| excerpt::around(data, offset).unwrap_or_default();
    let (expected, output) = match &attempt.ruling.windows {
        Some(windows) => (**windows).clone(),
        None => (cut(&attempt.answer, in_answer), cut(&attempt.output, in_output)),
    };
    Evidence {
        input: excerpt::input(&attempt.input).unwrap_or_default(),
        expected,
        output,
        stderr: program.under_own_name(&text::lossless(&attempt.execution.stderr)),
        transcript: attempt.transcript.clone(),
        ..Evidence::default()
    }
}

/// There is no attempt when a checker or a generator failed.
pub fn of_case(
    case: &Case,
    solution: &Solution,
    program: &Program,
    attempt: Option<&Attempt>,
) -> Evidence {
    let flag = match case.name.starts_with('-') {
        true => vec![format!("--case={}", case.name)],
        false => vec!["--case".to_owned(), case.name.clone()],
    };
    Evidence {
        note: case.note.clone(),
        again: [solution.again.clone(), flag].concat(),
        ..attempt.map(|attempt| of_attempt(attempt, program)).unwrap_or_default()
    }
}

/// Keeps a whole input or output until the next run, and says where.
pub fn keep(trial: Trial, name: &str, data: &Data) -> Option<String> {
    let Trial { judge, problem, program, .. } = trial;
    // File names repeat between the folders of an archive.
    let folder = format!("{}-{}", program.source.file_name(), &program.digest.to_string()[..6]);
    let path = judge.cache.keep_output(&PathBuf::from_iter([&problem.id, &folder, name]), data)?;
    Some(shown(&path))
}
