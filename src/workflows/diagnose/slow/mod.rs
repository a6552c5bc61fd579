//! Tells why a program ran out of time. `docs/slow.md` has the method and the budgets.
//!
//! | Module | Job |
//! |---|---|
//! | `sampler`, `profile` | Where it spends its time, and whether it gets anywhere. |
//! | `loops` | Which lines are in a loop that may have no end. |
//! | `reading` | Whether it reads on at the end of its input. |
//! | `small` | Inputs on which any method ends. |
//! | `growth`, `fit` | Its times on smaller inputs, and the law that they follow. |
//! | `cause` | What may be said, given those facts. |
//! | `rerun` | A run under another time limit. |

mod cause;
mod fit;
mod growth;
mod loops;
mod profile;
mod reading;
mod rerun;
mod sampler;
mod small;

use std::time::Duration;

use crate::judge::{Attempt, Trial};
use crate::model::{Data, Diagnosis, Form, Verdict};
use crate::process::{Breach, Runner};
use cause::{Facts, Longer};
use profile::Profile;
use reading::PastEnd;
use rerun::Rerun;
use sampler::Mode;
use small::Small;

/// The kinds of `TLE` that may be a loop with no end.
pub const ENDLESS: [&str; 3] = ["endless-loop", "likely-endless-loop", "unfinished"];
/// Each of these is the least and the most CPU time for one step, which otherwise takes as long
/// as the time limit.
const SAMPLING: (Duration, Duration) = (Duration::from_millis(500), Duration::from_secs(4));
const GROWTH: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(4));
const OVERTIME: (Duration, Duration) = (Duration::from_millis(1500), Duration::from_secs(4));
const MOST_LIMITS: u32 = 5;
const LONGEST_RUN: Duration = Duration::from_secs(20);
/// A program is not waited for if its growth says that it needs this many times as long.
const HOPELESS: f64 = 3.0;
/// Enough to reach the place where a program blocked, beside what it used the first time.
const TIME_TO_BLOCK: Duration = Duration::from_millis(200);

pub fn diagnose(runner: &mut Runner, trial: Trial, failed: &Attempt) -> Option<Diagnosis> {
    // The time would be the sanitizers'.
    if trial.program.source.is_in_form(Form::Checks) {
        return None;
    }
    Some(gather(&mut Rerun::new(runner, trial), failed).diagnosis())
}

/// For a program that passed its limit of output or memory, which a loop with no end may do first.
pub fn reading_on(runner: &mut Runner, trial: Trial, failed: &Attempt) -> Option<Diagnosis> {
    if trial.program.source.is_in_form(Form::Checks) {
        return None;
    }
    let profile = sample(&mut Rerun::new(runner, trial), &failed.input, false);
    profile.past_end.is_some().then(|| Facts { profile, ..Facts::default() }.diagnosis())
}

/// Stops as soon as the cause is known, since someone is waiting.
fn gather(rerun: &mut Rerun, failed: &Attempt) -> Facts {
    let limit = rerun.limit();
    let within = |(least, most)| limit.clamp(least, most);
    let is_interactive = rerun.trial.problem.interactor.is_some();
    let mut facts = Facts { limit, is_interactive, ..Facts::default() };
    if failed.execution.breach == Some(Breach::Wall) {
        let time = (failed.execution.cpu + TIME_TO_BLOCK).min(SAMPLING.1);
        facts.has_open_line =
            failed.transcript.rsplit('\n').next().is_some_and(|own| own.starts_with('>'));
        facts.blocked_after = Some(failed.execution.cpu);
        facts.profile = sampler::profile(rerun, &failed.input, Mode::Waiting, time);
        return facts;
    }
    let may_prove = !sampler::may_consult_clock(rerun);
    facts.profile = sample(rerun, &failed.input, may_prove);
    if facts.profile.has_repeated || reads_in_open_loop(&facts.profile) {
        return facts;
    }
    if facts.profile.past_end.is_none() {
        facts.growth = growth::measure(rerun, &failed.input, within(GROWTH));
    }
    let patience = (limit + within(OVERTIME)).min(limit * MOST_LIMITS).min(LONGEST_RUN);
    let is_hopeless =
        facts.growth.on_case().is_some_and(|own| own > patience.as_secs_f64() * HOPELESS);
    if is_hopeless || patience <= limit {
        return facts;
    }
    if let Some((attempt, is_still)) = sampler::watch(rerun, failed, patience) {
        facts.profile.is_still |= is_still && may_prove;
        facts.longer = Some(longer(failed, attempt, patience));
    }
    if may_prove && !is_interactive {
        facts.has_tiny_input = small::is_tiny(&failed.input);
        try_small_inputs(rerun, &failed.input, &mut facts);
    }
    facts
}

fn sample(rerun: &mut Rerun, input: &Data, may_prove: bool) -> Profile {
    let mode = if may_prove { Mode::Proving } else { Mode::Working };
    let time = rerun.limit().clamp(SAMPLING.0, SAMPLING.1);
    let profile = sampler::profile(rerun, input, mode, time);
    Profile { is_still: profile.is_still && may_prove, ..profile }
}

/// A loop that counts may yet end, so that is waited for.
fn reads_in_open_loop(profile: &Profile) -> bool {
    let Some(PastEnd { location, .. }) = &profile.past_end else { return false };
    let is_condition = location.iter().any(|own| own.code.contains("while"));
    profile.has_lasted && (is_condition || profile.is_in_open_loop())
}

/// Where nothing else tells a slow method from an endless loop.
fn try_small_inputs(rerun: &mut Rerun, failed: &Data, facts: &mut Facts) {
    if !facts.is_undecided() {
        return;
    }
    for Small { name, input } in small::inputs(rerun) {
        let is_same = input.to_vec().is_ok_and(|own| {
            failed.start(own.len() as u64 + 1).is_ok_and(|it| it.trim_ascii() == own.trim_ascii())
        });
        let profile = (!is_same).then(|| sample(rerun, &input, true));
        if profile.as_ref().is_none_or(|own| own.has_lasted) {
            facts.unfinished_on = Some(name);
            // The larger input may have kept it in another loop, which is only slow.
            facts.profile = profile.unwrap_or_else(|| std::mem::take(&mut facts.profile));
            return;
        }
    }
}

fn longer(failed: &Attempt, attempt: Attempt, patience: Duration) -> Longer {
    let time = attempt.execution.cpu;
    match attempt.ruling.verdict {
        Verdict::Tle => {
            let printed = [failed, &attempt].map(|own| share_printed(&own.output, &own.answer));
            let printed = printed[1].filter(|_| printed[0].is_some() && printed[1] > printed[0]);
            Longer::Running { time: time.min(patience), printed }
        }
        verdict @ (Verdict::Ac | Verdict::Wa | Verdict::Pe) => {
            // With no answer to compare with, any output is wrong.
            let has_answer = attempt.answer.stored_bytes().is_ok_and(|bytes| bytes > 0);
            let is_right = verdict == Verdict::Ac;
            Longer::Finished { time, is_right: (is_right || has_answer).then_some(is_right) }
        }
        _ => Longer::Failed { time, ending: attempt.ruling.message },
    }
}

/// How much of the answer an unfinished output holds. `None` if it differs from that, or is whole.
fn share_printed(output: &Data, answer: &Data) -> Option<f64> {
    const MOST_BYTES: u64 = 16 << 20;
    let [output, answer] = [output, answer].map(|data| {
        let mut bytes = data.whole_if_under(MOST_BYTES)?;
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        Some(bytes)
    });
    let (output, answer) = (output?, answer?);
    (answer.starts_with(&output) && output.len() < answer.len())
        .then(|| output.len() as f64 / answer.len() as f64)
}
