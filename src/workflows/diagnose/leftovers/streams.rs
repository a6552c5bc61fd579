//! A program that uses its standard streams where the problem has named files.

use super::Search;
use crate::model::{Diagnosis, NamedFiles, Problem, Verdict};

/// It is run with streams in place of the files, and must then pass. If it had crashed and never
/// names the input's file, it need only give some answer.
pub fn diagnose(search: &mut Search) -> Option<Diagnosis> {
    let (trial, failed, source) = (search.trial, search.failed, search.code.tokens.source);
    let NamedFiles { input, output } = &trial.problem.files;
    let (input, output) = (input.as_ref(), output.as_ref());
    // By its end, as the start may be in a macro or a variable.
    let is_unnamed = |name: &String| !source.contains(&name[name.rfind('.').unwrap_or(0)..]);
    let may_be_wrong = failed.ruling.verdict == Verdict::Re && input.is_some_and(is_unnamed);
    let reads = input.map(|name| format!("reads standard input, but the input is in {name}"));
    let prints = output.map(|name| format!("prints its answer, but that must go to {name}"));
    let both = input.zip(output).map(|(input, output)| {
        format!("uses standard input and output, but must read {input} and write {output}")
    });
    let tries = [(both, None, None), (reads, None, output), (prints, input, None)];
    tries.into_iter().find_map(|(message, input, output)| {
        let (message, files) =
            (message?, NamedFiles { input: input.cloned(), output: output.cloned() });
        let problem = Problem { files, ..trial.problem.clone() };
        let (input, answer) = (failed.input.clone(), failed.answer.clone());
        let attempt =
            trial.judge.attempts.run(search.runner, &problem, trial.program, input, answer).ok()?;
        // A program that is only just too slow may get through on any run.
        let is_chance = failed.execution.breach.is_some()
            && attempt.execution.cpu * 4 > problem.limits_for(&trial.program.source).time;
        let has_answered = attempt.ruling.verdict == Verdict::Wa
            && attempt.output.stored_bytes().is_ok_and(|bytes| bytes > 0);
        ((attempt.ruling.verdict == Verdict::Ac || may_be_wrong && has_answered) && !is_chance)
            .then(|| Diagnosis::new("file-io", None, format!("it {message}")))
    })
}
