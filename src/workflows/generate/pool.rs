//! All the inputs tried so far, and the one way in which another joins them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::answers::Summary;
use super::candidate::{Candidate, Draft, Origin, Size, LARGE_BYTES, SMALL_BYTES};
use super::cost::{self, Share};
use super::goals::{Goal, Goals};
use super::plan::Planner;
use super::reference::Reference;
use crate::digest::Digest;
use crate::error::Error;
use crate::judge::run_generator;
use crate::model::{Data, Halt, Listener, Stage};
use crate::process::Runner;
use crate::sorting::Sorting;
use crate::spec::{MakeError, Spec};

/// Batches start small, so that a costly kind of input cannot overrun its budget by much.
const LARGEST_BATCH: u64 = 64;
/// Failing to make an input is taken to cost as much as making one of this size.
const DEAD_END_BYTES: u64 = 200_000;
const FULL_DEAD_END_BYTES: u64 = 3_000_000;
/// With more bounds than this, their pairs are too many to count.
const MOST_PAIRED_BOUNDS: usize = 24;

pub struct Pool<'a, 'l> {
    pub reference: &'a Reference<'a>,
    pub description: Option<&'a Spec>,
    pub planner: Planner<'a>,
    pub listener: &'a mut Listener<'l>,
    pub candidates: Vec<Candidate>,
    pub goals: Goals,
    /// The mutants that new inputs are asked about.
    pub traced: Vec<usize>,
    /// For each mutant, the candidates that it has been run on.
    pub runs: BTreeMap<usize, BTreeSet<usize>>,
    /// How many inputs were asked for, and how many different ones were tried.
    pub drafted: u64,
    pub tried: usize,
    /// How many inputs a validator refused.
    pub discarded: usize,
    /// The estimated cost of everything so far.
    pub spent: u64,
    /// The checksums of the inputs that the problem's own recipes make.
    pub recorded: BTreeSet<String>,
    /// Each input that was tried, with its index if it was valid.
    seen: HashMap<Digest, Option<usize>>,
    first_refusal: Option<String>,
}

/// An input that was made, and has not been run.
struct Made {
    input: Data,
    bytes: u64,
    digest: Digest,
    bounds: Vec<usize>,
}

impl<'a, 'l> Pool<'a, 'l> {
    pub fn new(
        reference: &'a Reference<'a>,
        description: Option<&'a Spec>,
        seed: u64,
        listener: &'a mut Listener<'l>,
    ) -> Self {
        Self {
            reference,
            description,
            planner: Planner::new(description, seed),
            listener,
            candidates: Vec::new(),
            goals: Goals::default(),
            traced: reference.mutants.iter().flat_map(|mutants| mutants.ids()).collect(),
            runs: BTreeMap::new(),
            drafted: 0,
            tried: 0,
            discarded: 0,
            spent: 0,
            recorded: BTreeSet::new(),
            seen: HashMap::new(),
            first_refusal: None,
        }
    }

    pub fn begin(&self, doing: &'static str) {
        self.reference.judge.executor.begin(Stage::Doing(doing));
    }

    /// The value of `spent` at which a part of the search that starts now must end.
    pub fn deadline(&self, share: Share) -> u64 {
        self.spent + self.reference.costs.budget(share)
    }

    /// `work` on each item, side by side.
    pub fn map<T: Send, R: Send>(
        &mut self,
        items: Vec<T>,
        work: impl Fn(&mut Runner, &[Candidate], T) -> R + Sync,
    ) -> Result<Vec<R>, Halt> {
        let candidates = &self.candidates;
        let executor = &self.reference.judge.executor;
        executor.map(items, self.listener, |runner, item| work(runner, candidates, item))
    }

    /// Tries the drafts with the numbers in `0..most`, or fewer if the share of the budget runs
    /// out. It tries at least `least`, unless they are very costly.
    pub fn explore(
        &mut self,
        share: Share,
        (least, most): (u64, u64),
        mut drafts: impl FnMut(&Self, std::ops::Range<u64>) -> Vec<Draft>,
    ) -> Result<(), Halt> {
        let (began, deadline, mut done) = (self.spent, self.deadline(share), 0);
        let extended = deadline.max(began + cost::LONGEST_PART);
        while done < most && self.spent < if done < least { extended } else { deadline } {
            let affordable =
                deadline.saturating_sub(self.spent) * done / (self.spent - began).max(1);
            let end = (done + done.min(affordable).clamp(4, LARGEST_BATCH)).min(most);
            self.add(drafts(self, done..end))?;
            done = end;
        }
        Ok(())
    }

    /// Makes and runs the drafts. For each, gives its index if it is valid.
    pub fn add(&mut self, drafts: Vec<Draft>) -> Result<Vec<Option<usize>>, Halt> {
        let (reference, description) = (self.reference, self.description);
        let made = self.map(drafts.iter().collect(), |runner, _, draft| {
            make(runner, reference, description, draft)
        })?;
        self.drafted += drafts.len() as u64;
        let (mut digests, mut fresh) = (Vec::new(), Vec::new());
        for (mut draft, made) in drafts.into_iter().zip(made) {
            let made = made?;
            digests.push(made.as_ref().map(|made| made.digest));
            if let Origin::Program { generator, .. } = draft.origin {
                self.spent += cost::start(&reference.problem.generators[generator].source);
            }
            let wasted = if draft.is_full { FULL_DEAD_END_BYTES } else { DEAD_END_BYTES };
            self.spent += reference.costs.making(made.as_ref().map_or(wasted, |own| own.bytes));
            if let Some(made) = made.filter(|made| !self.seen.contains_key(&made.digest)) {
                self.seen.insert(made.digest, None);
                if self.recorded.contains(&made.digest.to_string()) {
                    draft.origin = Origin::Case;
                }
                fresh.push((draft, made));
            }
        }
        let traced = self.traced.clone();
        let ran = self.map(fresh.iter().collect(), |runner, _, (draft, made)| {
            run(runner, reference, draft, made, &traced)
        })?;
        for ((draft, made), ran) in fresh.into_iter().zip(ran) {
            self.tried += 1;
            match ran {
                Ok(Ok(candidate)) => {
                    let at = self.admit(candidate, &made.bounds);
                    self.seen.insert(made.digest, Some(at));
                }
                Ok(Err(rule)) => {
                    self.discarded += 1;
                    self.first_refusal.get_or_insert(rule);
                }
                // `run` and `verify` say what is wrong with a case of the problem's own.
                Err(Halt::Fault(_)) if matches!(draft.origin, Origin::Case) => {}
                Err(halt) => return Err(reference.blame(halt, &made.input)),
            }
        }
        Ok(digests.into_iter().map(|digest| self.seen[&digest?]).collect())
    }

    fn admit(&mut self, candidate: Candidate, bounds: &[usize]) -> usize {
        let Candidate { summary, size, .. } = &candidate;
        let mut goals = vec![Goal::Length(candidate.bytes.max(1).ilog2())];
        goals.extend(bounds.iter().copied().map(Goal::Bound));
        for (at, &first) in bounds.iter().enumerate().filter(|_| bounds.len() <= MOST_PAIRED_BOUNDS)
        {
            goals.extend(bounds[at + 1..].iter().map(|&second| Goal::Bounds(first, second)));
        }
        goals.extend(summary.kinds.iter().map(|kind| Goal::Answer(kind.clone(), *size)));
        match summary.only_special() {
            Some(kind) => goals.push(Goal::Only(kind.clone(), *size)),
            None => goals.push(Goal::Ordinary(*size)),
        }
        goals.extend(matches!(candidate.origin, Origin::Packed(_)).then_some(Goal::Packed));
        if summary.variety > 1 {
            goals.extend((1..=summary.tokens.ilog2().min(8)).map(Goal::Informative));
        }
        if let Some(baseline) = &candidate.baseline {
            goals.extend(baseline.reached.iter().copied().map(Goal::Reach));
            let turns = baseline.steps_by_body.iter().map(|count| (count + 1).ilog2());
            goals.extend(turns.enumerate().map(|(body, turns)| Goal::Turns(body, turns)));
        }
        goals.extend(candidate.recipe().iter().flat_map(|own| self.planner.choices(own, *size)));
        // A traced run works out many conditions twice.
        self.spent += candidate.cost + self.reference.thinking(candidate.steps());
        let goals = goals.into_iter().map(|goal| self.goals.add(goal)).collect();
        self.candidates.push(Candidate { goals, ..candidate });
        self.candidates.len() - 1
    }

    pub fn award(&mut self, candidate: usize, goal: Goal) {
        if !self.goals.find(&goal).is_some_and(|id| self.candidates[candidate].has(id)) {
            self.candidates[candidate].goals.push(self.goals.add(goal));
        }
    }

    /// The candidates that pass the test, from the one whose behaviour is the rarest.
    pub fn by_rarity(&self, test: impl Fn(&Candidate) -> bool) -> Vec<usize> {
        let share = |(goal, &holders): (&Goal, &usize)| match goal.is_behaviour() {
            true => (1 << 20) / (holders as u64 + 2),
            false => 0,
        };
        let shares: Vec<u64> = self.goals.all.iter().zip(&self.goals.holders).map(share).collect();
        let mut order: Vec<usize> =
            (0..self.candidates.len()).filter(|&at| test(&self.candidates[at])).collect();
        order.order_by_key(|&at| {
            std::cmp::Reverse(self.candidates[at].goals.iter().map(|&id| shares[id]).sum::<u64>())
        });
        order
    }

    pub fn require_candidates(&self) -> Result<(), Error> {
        if self.candidates.iter().any(Candidate::can_be_stored) {
            return Ok(());
        }
        let id = &self.reference.problem.id;
        Err(Error::setup(format!("found no new, valid input for problem {id}")).help(
            match &self.first_refusal {
                Some(rule) => format!(
                    "the validator refused the first ({rule}); mend it, or name a `generator` that meets it"
                ),
                None => "check that the ranges and rules of its input.spec agree".to_owned(),
            },
        ))
    }
}

/// `None` if the description has no input of that kind.
fn make(
    runner: &mut Runner,
    Reference { judge, problem, .. }: &Reference,
    description: Option<&Spec>,
    draft: &Draft,
) -> Result<Option<Made>, Halt> {
    let text = match (&draft.origin, &draft.text, description) {
        (_, Some(text), _) => text.clone(),
        (Origin::Program { generator, args }, ..) => {
            run_generator(judge, runner, problem, &problem.generators[*generator], args)?
        }
        (Origin::Recipe(recipe), _, Some(spec)) => {
            match spec.make_if_easy(recipe, &|| runner.cancel().is_set()) {
                Ok(text) => text,
                Err(MakeError::Stopped) => return Err(Halt::Cancelled),
                Err(MakeError::DeadEnd(_)) => return Ok(None),
                Err(error) => {
                    return Err(Halt::Fault(format!("the recipe `{recipe}` failed: {error}")))
                }
            }
        }
        _ => return Ok(None),
    };
    let bounds = match description.map(|spec| spec.coverage().reached_by(&text[..])).transpose() {
        Ok(bounds) => bounds.into_iter().flatten().collect(),
        Err(_) if matches!(draft.origin, Origin::Case) => return Ok(None),
        Err(fault) => return Err(Halt::Fault(format!("a made input breaks input.spec: {fault}"))),
    };
    let (bytes, digest) = (text.len() as u64, Digest::of_bytes(&text));
    Ok(Some(Made { input: shelve(judge.cache, text)?, bytes, digest, bounds }))
}

/// Moves large data to the disk, since all candidates are kept to the end.
fn shelve(cache: &crate::cache::Cache, bytes: Vec<u8>) -> std::io::Result<Data> {
    let length = bytes.len() as u64;
    match (length > LARGE_BYTES).then(|| cache.spool(length)).flatten() {
        Some(mut spool) => {
            std::io::Write::write_all(&mut spool.file, &bytes)?;
            Ok(Data::Captured(Arc::new(spool)))
        }
        None => Ok(bytes.into()),
    }
}

/// The inner error is the rule that a validator found broken.
fn run(
    runner: &mut Runner,
    reference: &Reference,
    draft: &Draft,
    Made { input, bytes, .. }: &Made,
    traced: &[usize],
) -> Result<Result<Candidate, String>, Halt> {
    let Reference { judge, problem, costs, .. } = *reference;
    if let Some(rule) = judge.validation.refusal(runner, problem, input)? {
        return Ok(Err(rule));
    }
    let (answer, mut baseline) = reference.run(runner, input, traced)?;
    let text = answer.to_vec()?;
    let summary = Summary::of(&text, &input.start(SMALL_BYTES)?);
    let answer = shelve(judge.cache, text)?;
    baseline.iter_mut().for_each(|baseline| baseline.answer = answer.clone());
    let steps = baseline.as_ref().and_then(|baseline| baseline.steps).unwrap_or(0);
    let size = match *bytes {
        bytes if draft.is_full || bytes > LARGE_BYTES => Size::Full,
        ..=SMALL_BYTES => Size::Small,
        _ => Size::Middle,
    };
    Ok(Ok(Candidate {
        origin: draft.origin.clone(),
        cost: costs.run(bytes + summary.bytes) + reference.thinking(steps),
        input: input.clone(),
        bytes: *bytes,
        goals: Vec::new(),
        size,
        answer,
        summary,
        baseline,
    }))
}
