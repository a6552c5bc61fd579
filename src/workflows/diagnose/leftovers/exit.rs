//! A right answer, and then an exit code other than 0.

use super::{Code, Search};
use crate::judge::Attempt;
use crate::messages::ErrorLine;
use crate::model::{Diagnosis, Verdict};
use crate::mutation::Dialect;
use crate::process::Exit;

const EXITS: [&str; 8] =
    ["exit", "_exit", "_Exit", "quick_exit", "quit", "Exit", "exitProcess", "SystemExit"];
/// A sanitizer ends a program with an ordinary exit code.
const SANITIZER_SIGNS: [&str; 2] = ["Sanitizer", ": runtime error: "];

pub fn diagnose(search: &mut Search) -> Option<Diagnosis> {
    let Search { failed, code, .. } = *search;
    let Attempt { execution, output, .. } = failed;
    let (Exit::Code(status @ 1..), None) = (execution.exit, execution.breach) else { return None };
    let stderr = String::from_utf8_lossy(&execution.stderr);
    let mut is_right = || match search.is_interactive() {
        // A checker has had no say yet.
        true => failed.is_dialogue_accepted && search.trial.problem.checker.is_none(),
        false => {
            output.stored_bytes().is_ok_and(|bytes| bytes > 0)
                && search.verdict_of(output) == Some(Verdict::Ac)
        }
    };
    if failed.ruling.verdict != Verdict::Re
        || ErrorLine::of_runtime(&execution.stderr).is_some()
        || SANITIZER_SIGNS.iter().any(|sign| stderr.contains(sign))
        || !is_right()
    {
        return None;
    }
    let location = culprit(code, status).and_then(|at| code.locate(at));
    let message =
        format!("the answer is right, but the exit code is {status}, and only 0 is a success");
    Some(Diagnosis::new("exit-code", location, message))
}

/// The one way out that could give `status`; of several, the one that follows the last print.
fn culprit(code: &Code, status: i32) -> Option<usize> {
    let tokens = &code.tokens;
    let may_give = |from: usize, to: usize| {
        let value: String = (from..to).map(|at| tokens.at(at)).collect();
        match value.trim_matches(['(', ')']) {
            "" | "EXIT_SUCCESS" | "None" | "false" | "False" => false,
            "EXIT_FAILURE" | "true" | "True" => status == 1,
            value => value.parse::<i32>().ok().is_none_or(|own| own.rem_euclid(256) == status),
        }
    };
    let calls = code.indices().filter(|&at| {
        let is_call = EXITS.contains(&tokens.at(at)) && tokens.at(at + 1) == "(";
        is_call && may_give(at + 2, tokens.list[at + 1].partner)
    });
    let mut ways: Vec<usize> = calls.collect();
    let main = code.indices().find(|&at| {
        let is_main = ["main", "Main"].contains(&tokens.at(at)) && tokens.at(at + 1) == "(";
        is_main && tokens.at(tokens.after(at + 1)) == "{"
    });
    if let Some(main) = main {
        let body = tokens.after(main + 1);
        let end = tokens.list[body].partner;
        ways.extend((body..end).filter(|&at| {
            tokens.at(at) == "return"
                && tokens.find(at..end, &[";"]).is_some_and(|to| may_give(at + 1, to))
        }));
        // Its exit code is whatever a register happens to hold.
        if ways.is_empty() && tokens.dialect == Dialect::C && tokens.before(main) == "void" {
            return Some(main - 1);
        }
    }
    if let (Some(print), [_, _, ..]) = (code.prints().last(), &ways[..]) {
        ways.retain(|&at| at > print.start);
    }
    (ways.len() == 1).then(|| ways[0])
}
