//! `case refresh`: makes recipes' checksums and answers again, and says what changed.
//!
//! Everything is made before anything is written, so a failure leaves every file as it was.

use std::path::{Path, PathBuf};

use crate::author::files::replace;
use crate::config::document::Document;
use crate::config::files::CaseKeys;
use crate::config::generated::{GeneratedFile, StoredAnswer, StoredInput, GENERATED_FILE, GROUP};
use crate::error::{shown, Error, InFile, Result};
use crate::judge::Judge;
use crate::layout::Top;
use crate::model::{
    Answer, Case, Change, Data, Halt, Input, Listener, Problem, Refreshed, Stage, Verdict,
};
use crate::process::Runner;
use crate::sorting::Sorting;
use crate::text;

/// How much of an answer a report quotes.
const QUOTED: u64 = 40;

/// Where a case that `harness` made is stored.
enum Home {
    /// At this position in `generated.toml`.
    Generated(usize),
    /// In this `case.toml`.
    Folder(PathBuf, Box<CaseKeys>),
}

/// The new values of a case, where they differ from the stored ones.
struct Remade {
    input_sha256: Option<String>,
    answer: Option<Data>,
}

pub fn refresh(judge: &Judge, problem: &Problem, listener: &mut Listener) -> Result<Refreshed> {
    let folder = judge.config.require_workspace()?.folder(Top::Cases, &problem.id);
    judge.validation.description(problem)?;
    let path = folder.join(GENERATED_FILE);
    let mut generated = path.exists().then(|| GeneratedFile::read(&path)).transpose()?;
    let mut own = Vec::new();
    for case in &problem.cases {
        own.extend(home(case, &folder, generated.as_ref())?.map(|home| (case, home)));
    }
    judge.executor.begin(Stage::Counting { total: own.len(), unit: "cases" });
    let remade = judge.executor.map(&own, listener, |runner, (case, home)| {
        remake(judge, runner, problem, case, home).map_err(|halt| {
            let error = Error::from(halt);
            let message = format!("case {}: {}", case.name, error.message);
            Error { message, ..error }.help("nothing was changed")
        })
    })?;
    let remade = remade.into_iter().collect::<Result<Vec<_>>>()?;

    let (before, mut writes, mut changed) = (generated.clone(), Vec::new(), Vec::new());
    for ((case, home), remade) in own.iter().zip(&remade) {
        if remade.input_sha256.is_none() && remade.answer.is_none() {
            continue;
        }
        changed.push(change(judge, problem, case, remade).map_err(Halt::from)?);
        match (home, &mut generated) {
            (Home::Generated(at), Some(file)) => {
                let stored = &mut file.cases[*at];
                if let StoredInput::Recipe { sha256, .. } | StoredInput::Program { sha256, .. } =
                    &mut stored.input
                {
                    *sha256 = remade.input_sha256.clone().unwrap_or(sha256.clone());
                }
                if let Some(answer) = &remade.answer {
                    stored.answer = StoredAnswer::of(answer).in_file(&path)?;
                }
            }
            (Home::Folder(path, keys), _) => writes.extend(edits(case, path, keys, remade)?),
            (Home::Generated(_), None) => {}
        }
    }
    if generated != before {
        writes.extend(generated.map(|file| (path, file.render().into_bytes())));
    }
    writes.iter().try_for_each(|(path, contents)| replace(path, contents))?;
    let files = writes.iter().map(|(path, _)| shown(path)).collect();
    Ok(Refreshed { problem: problem.id.clone(), cases: own.len(), changed, files })
}

/// `None` for a case that is the user's own work, or a built-in one.
fn home(case: &Case, folder: &Path, generated: Option<&GeneratedFile>) -> Result<Option<Home>> {
    let name = case.name.strip_prefix(GROUP);
    let stored = generated.iter().flat_map(|file| &file.cases);
    if let Some(at) = stored.map(|own| Some(&own.name[..])).position(|own| own == name) {
        return Ok(Some(Home::Generated(at)));
    }
    let path = folder.join(&case.name).join("case.toml");
    // `case add` always records the checksum, so a recipe without one was written by hand.
    if case.input.checksum().is_none() || !path.exists() {
        return Ok(None);
    }
    let keys = Document::read(&path)?.parse()?;
    Ok(Some(Home::Folder(path, Box::new(keys))))
}

fn remake(
    judge: &Judge,
    runner: &mut Runner,
    problem: &Problem,
    case: &Case,
    home: &Home,
) -> std::result::Result<Remade, Halt> {
    let mut unchecked = case.clone();
    let recorded = match &mut unchecked.input {
        Input::Recipe(recipe) => recipe.sha256.take(),
        Input::Described(described) => described.sha256.take(),
        Input::File { .. } | Input::Text(_) => None,
    };
    let (input, _) = judge.materials.input(runner, &unchecked)?;
    if let Some(rule) = judge.validation.broken_rule(runner, problem, &input)? {
        let advice = match home {
            Home::Generated(_) => "\n`harness case generate --replace` chooses new cases",
            Home::Folder(..) => "",
        };
        return Err(Halt::Rejected(format!("its input is not valid: {rule}{advice}")));
    }
    let checksum = input.digest()?.to_string();
    let input_sha256 = recorded.is_some_and(|recorded| recorded != checksum).then_some(checksum);

    let is_given = matches!(home, Home::Folder(_, keys) if keys.expected_given);
    let reference = problem.reference.as_ref().filter(|_| !is_given);
    let answer = match (reference, &case.answer) {
        _ if problem.interactor.is_some() => None,
        (_, Answer::Reference { sha256: None }) => None,
        (None, _) if input_sha256.is_none() => None,
        (None, _) => {
            let cause = if is_given { "was given by hand" } else { "needs a `reference`" };
            return Err(Halt::Rejected(format!(
                "its input has changed, and its answer {cause}; add the case again"
            )));
        }
        (Some(reference), stored) => {
            let answer = judge.materials.solve(runner, problem, reference, &input)?;
            let still_holds = match stored {
                Answer::Reference { sha256 } => *sha256 == Some(answer.digest()?.to_string()),
                _ => {
                    let old = judge.materials.answer(runner, problem, case, &input)?;
                    // A checker may take the stored answer on trust, so it is asked both ways.
                    let mut accepts = |answer, output| {
                        let ruling = judge.attempts.check(runner, problem, &input, answer, output);
                        ruling.is_ok_and(|ruling| ruling.verdict == Verdict::Ac)
                    };
                    old.digest()? == answer.digest()?
                        || input_sha256.is_none()
                            && accepts(&old, &answer)
                            && accepts(&answer, &old)
                }
            };
            (!still_holds).then_some(answer)
        }
    };
    Ok(Remade { input_sha256, answer })
}

/// The new contents of a case folder's files. All else in `case.toml` stays, comments too. That
/// file comes last, so that a case which is left half written fails its checksum.
fn edits(
    case: &Case,
    path: &Path,
    keys: &CaseKeys,
    remade: &Remade,
) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let (mut writes, mut checksums) = (Vec::new(), Vec::new());
    checksums.extend(keys.input_sha256.as_ref().zip(remade.input_sha256.clone()));
    if let Some(answer) = &remade.answer {
        let checksum = answer.digest().in_file(path)?.to_string();
        checksums.extend(keys.expected_sha256.as_ref().zip(Some(checksum)));
        if let Answer::File(file) = &case.answer {
            writes.push((file.clone(), answer.to_vec().in_file(file)?));
        }
    }
    if !checksums.is_empty() {
        let mut settings = text::read(path).in_file(path)?;
        checksums.order_by_key(|(old, _)| std::cmp::Reverse(old.span().start));
        for (old, new) in checksums {
            settings.replace_range(old.span(), &format!("\"{new}\""));
        }
        writes.push((path.to_owned(), settings.into_bytes()));
    }
    Ok(writes)
}

fn change(
    judge: &Judge,
    problem: &Problem,
    case: &Case,
    remade: &Remade,
) -> std::io::Result<Change> {
    let quote =
        |data: &Data| data.start(QUOTED).map(|start| text::lossless(start.trim_ascii_end()));
    let old = match &case.answer {
        _ if remade.answer.is_none() => None,
        Answer::File(path) => Some(Data::Raw(path.clone())),
        Answer::Text(text) => Some(Data::Bytes(text.clone())),
        Answer::Reference { .. } => None,
    };
    // The file may have been edited by hand since it was made.
    let name = Path::new(&problem.id).join(&case.name).join("expected.txt");
    let file = old.as_ref().filter(|_| matches!(case.answer, Answer::File(_)));
    Ok(Change {
        case: case.name.clone(),
        input: remade.input_sha256.is_some(),
        answer: remade.answer.is_some(),
        old_answer: old.as_ref().map(quote).transpose()?,
        new_answer: remade.answer.as_ref().map(quote).transpose()?,
        backup: file.and_then(|old| judge.cache.keep_output(&name, old)).map(|path| shown(&path)),
    })
}
