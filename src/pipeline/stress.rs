//! Searches for an input on which a solution fails.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::shrink::{Duel, Shrunk};
use super::{Attempt, Engine};
use crate::digest::Digest;
use crate::model::{Data, Halt, Verdict};
use crate::process::Runner;
use crate::spec::Spec;

const FURTHER_TRIALS: u64 = 300;
const FURTHER_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Search {
    pub seed: u64,
    pub trials: Option<u64>,
    pub time: Option<Duration>,
    /// Larger inputs are not tried.
    pub max_bytes: Option<u64>,
}

pub struct Searched {
    /// Up to and including the one that ended the search.
    pub trials: u64,
    /// Trials that were not run: refused by a validator, or over `max_bytes`.
    pub discarded: u64,
    pub elapsed: Duration,
    pub ending: Ending,
}

pub enum Ending {
    NothingFound,
    Found(Box<Shrunk>),
    /// A reference, checker or generator failed, on this input if it had come to that.
    Halted(Halt, Option<Data>),
}

/// Why a trial ends the search.
enum Stop {
    Failed(Box<Attempt>),
    Halted(Halt, Option<Data>),
}

/// The reference's answers to tiny inputs, which come up again and again. The solution still runs
/// each time, since its result may differ.
#[derive(Default)]
struct Answers(Mutex<HashMap<Arc<[u8]>, Data>>);

impl Answers {
    const LARGEST_BYTES: u64 = 64;
    const MOST: usize = 50_000;

    fn get(&self, input: &[u8]) -> Option<Data> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get(input).cloned()
    }

    fn offer(&self, input: Arc<[u8]>, answer: &Data) {
        let is_tiny = |bytes: &[u8]| bytes.len() as u64 <= Self::LARGEST_BYTES;
        let read = is_tiny(&input).then(|| answer.start(Self::LARGEST_BYTES + 1).ok()).flatten();
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = read.filter(|answer| is_tiny(answer) && known.len() < Self::MOST) {
            known.insert(input, answer.into());
        }
    }
}

/// What the search is doing, for a progress line.
#[derive(Default)]
pub struct Activity {
    pub trials: AtomicU64,
    pub shrink_steps: AtomicU64,
}

impl Engine<'_> {
    pub fn stress(
        &self,
        duel: Duel,
        description: Option<&Spec>,
        search: Search,
        activity: &Activity,
        mut redraw: impl FnMut(),
    ) -> Searched {
        let started = Instant::now();
        let next = AtomicU64::new(0);
        let end = AtomicU64::new(search.trials.unwrap_or(u64::MAX));
        let earliest: Mutex<Option<(u64, Stop)>> = Mutex::new(None);
        let discarded = Mutex::new(Vec::new());
        let answers = Answers::default();
        // Trials are claimed in order and a claimed one is finished, so the earliest failure is
        // found whatever the number of workers.
        self.on_all_workers::<()>(
            |runner, _| {
                let has_time = || search.time.is_none_or(|time| started.elapsed() < time);
                while has_time() || next.load(Ordering::SeqCst) == 0 {
                    let trial = next.fetch_add(1, Ordering::SeqCst);
                    if trial >= end.load(Ordering::SeqCst) {
                        break;
                    }
                    match self.try_one(runner, duel, description, search, trial, &answers) {
                        Ok(true) => {}
                        Ok(false) => {
                            discarded.lock().unwrap_or_else(PoisonError::into_inner).push(trial)
                        }
                        Err(stop) => {
                            end.fetch_min(trial + 1, Ordering::SeqCst);
                            let mut earliest =
                                earliest.lock().unwrap_or_else(PoisonError::into_inner);
                            if earliest.as_ref().is_none_or(|(other, _)| trial < *other) {
                                *earliest = Some((trial, stop));
                            }
                        }
                    }
                    activity.trials.fetch_add(1, Ordering::Relaxed);
                }
            },
            |_| redraw(),
        );
        let (trials, elapsed) = (next.into_inner().min(end.into_inner()), started.elapsed());
        let discarded = discarded.into_inner().unwrap_or_else(PoisonError::into_inner);
        let discarded = discarded.into_iter().filter(|&trial| trial < trials).count() as u64;
        let ending = match earliest.into_inner().unwrap_or_else(PoisonError::into_inner) {
            None => Ending::NothingFound,
            Some((_, Stop::Halted(halt, input))) => Ending::Halted(halt, input),
            Some((_, Stop::Failed(attempt))) => {
                let runner = &mut self.runner();
                let mut on_step = || {
                    activity.shrink_steps.fetch_add(1, Ordering::Relaxed);
                    redraw();
                };
                let failure = match description {
                    Some(_) => *attempt,
                    None => self.smallest_failure(
                        runner,
                        duel,
                        search.seed,
                        trials,
                        *attempt,
                        &mut on_step,
                    ),
                };
                let shrunk = self.shrink(runner, duel, failure, on_step);
                shrunk.map_or_else(
                    |halt| Ending::Halted(halt, None),
                    |shrunk| Ending::Found(Box::new(shrunk)),
                )
            }
        };
        Searched { trials, discarded, elapsed, ending }
    }

    /// Generator programs do not start small, so the trials after a failure may hold a smaller one.
    fn smallest_failure(
        &self,
        runner: &mut Runner,
        duel: Duel,
        seed: u64,
        next_trial: u64,
        mut best: Attempt,
        on_step: &mut impl FnMut(),
    ) -> Attempt {
        let started = Instant::now();
        for trial in (next_trial..next_trial + FURTHER_TRIALS)
            .take_while(|_| started.elapsed() < FURTHER_TIME)
        {
            on_step();
            let Ok(input) = self.draw(runner, duel, None, seed, trial) else { break };
            if best.input.stored_bytes().is_ok_and(|bytes| (input.len() as u64) < bytes) {
                let attempt = self.trial(runner, duel, input.into()).ok().flatten();
                best =
                    attempt.filter(|own| own.ruling.verdict == best.ruling.verdict).unwrap_or(best);
            }
        }
        best
    }

    /// Why a validator refuses the first input of a search, if it does.
    pub fn first_refusal(
        &self,
        duel: Duel,
        description: Option<&Spec>,
        seed: u64,
    ) -> Option<String> {
        let runner = &mut self.runner();
        let input = self.draw(runner, duel, description, seed, 0).ok()?;
        self.refusal(runner, duel.problem, &input.into()).ok()?
    }

    /// Returns whether the trial was run.
    fn try_one(
        &self,
        runner: &mut Runner,
        duel: Duel,
        description: Option<&Spec>,
        search: Search,
        trial: u64,
        answers: &Answers,
    ) -> Result<bool, Stop> {
        let input = self
            .draw(runner, duel, description, search.seed, trial)
            .map_err(|halt| Stop::Halted(halt, None))?;
        if search.max_bytes.is_some_and(|most| input.len() as u64 > most) {
            return Ok(false);
        }
        let bytes: Arc<[u8]> = input.into();
        let input = Data::Bytes(Arc::clone(&bytes));
        let attempt = match answers.get(&bytes) {
            Some(answer) => {
                self.attempt(runner, duel.problem, duel.program, input.clone(), answer).map(Some)
            }
            None => self.trial(runner, duel, input.clone()).inspect(|attempt| {
                attempt.iter().for_each(|attempt| answers.offer(bytes.clone(), &attempt.answer));
            }),
        };
        match attempt {
            Ok(None) => Ok(false),
            Ok(Some(attempt)) if attempt.ruling.verdict == Verdict::Ac => Ok(true),
            Ok(Some(attempt)) => Err(Stop::Failed(Box::new(attempt))),
            Err(halt) => Err(Stop::Halted(halt, Some(input))),
        }
    }

    /// The description and the generator programs take turns.
    fn draw(
        &self,
        runner: &mut Runner,
        duel: Duel,
        description: Option<&Spec>,
        seed: u64,
        trial: u64,
    ) -> Result<Vec<u8>, Halt> {
        let generators = &duel.problem.generators;
        let sources = generators.len() as u64 + u64::from(description.is_some());
        let (round, turn) = (trial / sources, (trial % sources) as usize);
        let Some(generator) = generators.get(turn) else {
            let made = description.map(|description| description.generate(seed, round)).transpose();
            return made
                .map(Option::unwrap_or_default)
                .map_err(|fault| Halt::Fault(format!("input.spec gives no input: {fault}")));
        };
        // Small enough for any language's `int`.
        let own_seed = Digest::of(&(seed, round)).leading_u32() >> 1;
        let arguments = [vec![own_seed.to_string()], generator.args.clone()].concat();
        let input = self.generate(runner, &generator.source, &arguments)?.to_vec()?;
        if input.is_empty() {
            let name = &generator.source.shown;
            return Err(Halt::Fault(format!(
                "the generator {name} printed nothing for seed {own_seed}"
            )));
        }
        match description.map(|description| description.validate(&input)) {
            Some(Err(fault)) => Err(Halt::Fault(format!(
                "the generator {} breaks input.spec with seed {own_seed}: {fault}",
                generator.source.shown
            ))),
            _ => Ok(input),
        }
    }
}
