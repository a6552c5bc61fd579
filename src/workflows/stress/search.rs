//! Tries one input after another, until the solution fails on one.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::Inputs;
use crate::judge::{Attempt, Queue, Trial};
use crate::lock::locked;
use crate::model::{Data, Halt, Listener, Stage, Verdict};
use crate::process::Runner;

#[derive(Clone, Copy)]
pub struct Budget {
    pub trials: Option<u64>,
    pub time: Option<Duration>,
    /// Larger inputs are not tried.
    pub max_bytes: Option<u64>,
}

pub struct Searched {
    /// Up to and including the one that ended the search, unless that was cancelled.
    pub trials: u64,
    /// Trials that were not run: refused by a validator, or over `max_bytes`.
    pub discarded: u64,
    /// How many different inputs a given generator made, if the search ran to its end.
    pub distinct: Option<u64>,
    pub elapsed: Duration,
    pub stop: Option<Stop>,
}

/// Why a trial ends the search.
pub enum Stop {
    Failed(Box<Attempt>),
    /// A reference, checker or generator failed, on this input if it had come to that.
    Halted(Halt, Option<Data>),
}

enum Tried {
    Passed,
    Discarded,
    /// The time ran out while its input was being made.
    Unmade,
}

/// The reference's answers to tiny inputs, which come up again and again. The solution still runs
/// each time, since its result may differ.
#[derive(Default)]
struct Answers(Mutex<HashMap<Arc<[u8]>, Data>>);

impl Answers {
    const LARGEST_BYTES: u64 = 64;
    const MOST: usize = 50_000;

    fn get(&self, input: &[u8]) -> Option<Data> {
        locked(&self.0).get(input).cloned()
    }

    fn offer(&self, input: Arc<[u8]>, answer: &Data) {
        let is_tiny = |bytes: &[u8]| bytes.len() as u64 <= Self::LARGEST_BYTES;
        let read = is_tiny(&input).then(|| answer.start(Self::LARGEST_BYTES + 1).ok()).flatten();
        let mut known = locked(&self.0);
        if let Some(answer) = read.filter(|answer| is_tiny(answer) && known.len() < Self::MOST) {
            known.insert(input, Data::from(answer).into_text());
        }
    }
}

/// Trials are claimed in order and a claimed one is finished, so the earliest failure is found
/// whatever the number of workers.
struct Numbers {
    next: AtomicU64,
    end: AtomicU64,
    deadline: Option<Instant>,
}

impl Numbers {
    fn has_time(&self) -> bool {
        self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }
}

impl Queue for Numbers {
    type Task = u64;

    fn next(&self) -> Option<u64> {
        let may_start = self.has_time() || self.next.load(Ordering::SeqCst) == 0;
        let number = may_start.then(|| self.next.fetch_add(1, Ordering::SeqCst))?;
        (number < self.end.load(Ordering::SeqCst)).then_some(number)
    }
}

pub fn search(trial: Trial, inputs: Inputs, budget: Budget, listener: &mut Listener) -> Searched {
    let (executor, started) = (&trial.judge.executor, Instant::now());
    let numbers = Numbers {
        next: AtomicU64::new(0),
        end: AtomicU64::new(budget.trials.unwrap_or(u64::MAX)),
        deadline: budget.time.and_then(|time| started.checked_add(time)),
    };
    // It ends the making of an input, but never a run, which may be about to prove too slow.
    let out_of_time = executor.cancel.child();
    let answers = Answers::default();
    let (hasher, seen) = (RandomState::new(), Mutex::new(HashSet::new()));
    let (mut discarded, mut unmade, mut stops) = (Vec::new(), Vec::new(), Vec::new());
    executor.begin(Stage::Searching);
    executor.run(
        &numbers,
        &mut |event| {
            if !numbers.has_time() {
                out_of_time.set();
            }
            listener(event);
        },
        |runner, number| {
            let drawn = runner.with_cancel(&out_of_time, |own| inputs.draw(own, trial, number));
            if let (Ok(input), true) = (&drawn, inputs.is_given) {
                let hash = hasher.hash_one(input);
                locked(&seen).insert(hash);
            }
            let tried = match drawn {
                Ok(input) => try_one(runner, trial, input, budget, &answers),
                Err(Halt::Cancelled) if !executor.cancel.is_set() => Ok(Tried::Unmade),
                Err(halt) => Err(Stop::Halted(halt, None)),
            };
            executor.advance(1);
            if tried.is_err() {
                numbers.end.fetch_min(number + 1, Ordering::SeqCst);
            }
            (!matches!(tried, Ok(Tried::Passed))).then_some((number, tried))
        },
        |(number, tried), _| match tried {
            Ok(Tried::Passed) => {}
            Ok(Tried::Discarded) => discarded.push(number),
            Ok(Tried::Unmade) => unmade.push(number),
            Err(stop) => stops.push((number, stop)),
        },
    );
    let claimed = numbers.next.into_inner().min(numbers.end.into_inner());
    let count = |numbers: Vec<u64>| numbers.into_iter().filter(|&own| own < claimed).count() as u64;
    let stop = stops.into_iter().min_by_key(|(number, _)| *number).map(|(_, stop)| stop);
    // A failure keeps its own number, by which the same seed finds it again.
    let trials = match stop {
        None => claimed - count(unmade),
        Some(Stop::Halted(Halt::Cancelled, _)) => claimed - 1 - count(unmade),
        Some(_) => claimed,
    };
    let distinct = (inputs.is_given && stop.is_none()).then(|| locked(&seen).len() as u64);
    Searched { trials, discarded: count(discarded), distinct, elapsed: started.elapsed(), stop }
}

/// Why a validator refuses the first input of a search, if it does.
pub fn first_refusal(trial: Trial, inputs: Inputs) -> Option<String> {
    let Trial { judge, problem, .. } = trial;
    let runner = &mut judge.executor.runner();
    let input = inputs.draw(runner, trial, 0).ok()?;
    judge.validation.refusal(runner, problem, &input.into()).ok()?
}

fn try_one(
    runner: &mut Runner,
    trial: Trial,
    input: Vec<u8>,
    budget: Budget,
    answers: &Answers,
) -> Result<Tried, Stop> {
    let Trial { judge, problem, program, .. } = trial;
    if budget.max_bytes.is_some_and(|most| input.len() as u64 > most) {
        return Ok(Tried::Discarded);
    }
    let bytes: Arc<[u8]> = input.into();
    let input = Data::Bytes(Arc::clone(&bytes));
    let attempt = match answers.get(&bytes) {
        Some(answer) => {
            judge.attempts.run(runner, problem, program, input.clone(), answer).map(Some)
        }
        None => trial.run(runner, input.clone()).inspect(|attempt| {
            attempt.iter().for_each(|attempt| answers.offer(bytes.clone(), &attempt.answer));
        }),
    };
    match attempt {
        Ok(None) => Ok(Tried::Discarded),
        Ok(Some(attempt)) if attempt.ruling.verdict == Verdict::Ac => Ok(Tried::Passed),
        Ok(Some(attempt)) => Err(Stop::Failed(Box::new(attempt))),
        Err(halt) => Err(Stop::Halted(halt, Some(input))),
    }
}
