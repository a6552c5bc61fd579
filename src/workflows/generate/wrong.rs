//! Finds for each declared-wrong solution an input on which it fails as declared.

use super::candidate::{Candidate, Draft, Origin, Size};
use super::cost::{Costs, Share};
use super::explore;
use super::goals::Goal;
use super::pool::Pool;
use super::select;
use crate::config::generated::LARGEST_FILE;
use crate::judge::Trial;
use crate::model::{Data, Event, Halt, Problem, Program, Solution, Verdict};
use crate::process::Runner;
use crate::sorting::Sorting;
use crate::spec;

/// A slow solution may take nearly its limit on every input that it passes.
const MOST_COSTLY_RUNS: usize = 24;
const LARGEST_BATCH: usize = 32;
const MOST_SHRINKING_STEPS: u64 = 1500;
/// A `TLE` is looked for first under this many times the limit, so that it holds on other machines.
const MARGIN: u32 = 2;

/// Returns the indexes of the solutions that there are to catch.
pub fn catch(pool: &mut Pool, most_large: usize) -> Result<Vec<usize>, Halt> {
    let (judge, problem) = (pool.reference.judge, pool.reference.problem);
    let can_be_caught = |own: &Solution| {
        own.expectation.expect.iter().any(|verdict| ![Verdict::Ac, Verdict::Ce].contains(verdict))
    };
    let wrong: Vec<usize> =
        (0..problem.solutions.len()).filter(|&at| can_be_caught(&problem.solutions[at])).collect();
    pool.begin("catching the declared-wrong solutions");
    let programs = pool.map(wrong.clone(), |runner, _, at| {
        judge.builder.helper(runner, &problem.solutions[at].source)
    })?;
    let likely = select::select(pool, LARGEST_FILE as u64, most_large);
    // Solutions that are hard to catch share one allowance, so that many cannot take long.
    let deadline = pool.spent + 4 * pool.reference.costs.budget(Share::Wrong);
    for (&index, program) in wrong.iter().zip(programs) {
        match program {
            Ok(program) => Hunt { index, program: &program, deadline }.run(pool, &likely)?,
            Err(Halt::Cancelled) => return Err(Halt::Cancelled),
            Err(Halt::Missing(cause) | Halt::Rejected(cause) | Halt::Fault(cause)) => {
                (pool.listener)(Event::Notice(&cause));
            }
        }
    }
    Ok(wrong)
}

#[derive(Clone, Copy)]
struct Hunt<'a> {
    /// Of the solution, among the problem's.
    index: usize,
    program: &'a Program,
    deadline: u64,
}

impl Hunt<'_> {
    /// `likely` are the candidates that would be chosen anyway, which cost no further place.
    fn run(self, pool: &mut Pool, likely: &[usize]) -> Result<(), Halt> {
        let expectation = &pool.reference.problem.solutions[self.index].expectation;
        let mut rest = pool.by_rarity(Candidate::can_be_stored);
        rest.retain(|at| !likely.contains(at));
        let mut likely = likely.to_vec();
        if expectation.is_costly() {
            let by_work = |&at: &usize| {
                let own = &pool.candidates[at];
                std::cmp::Reverse((own.size, own.cost))
            };
            likely.order_by_key(by_work);
            rest.order_by_key(by_work);
            let (large, small) = likely.split_at(likely.len().min(MOST_COSTLY_RUNS / 2));
            rest.truncate(MOST_COSTLY_RUNS);
            // One that never ends may do so on a small input only.
            let found = self.first_failure(pool, &[large, &rest, small].concat(), usize::MAX)?;
            found.into_iter().for_each(|at| pool.award(at, Goal::Catch(self.index)));
            return Ok(());
        }
        likely.order_by_key(|&at| pool.candidates[at].bytes);
        // Each size in turn, since a failure on a small input is the one to keep.
        rest.order_by_key(|&at| pool.candidates[at].size == Size::Full);
        let deadline = self.deadline.min(pool.deadline(Share::Wrong));
        let hunt = Self { deadline, ..self };
        let mut found = hunt.first_failure(pool, &[&likely[..], &rest].concat(), likely.len())?;
        while found.is_none() && pool.spent < deadline {
            let known = pool.candidates.len();
            pool.add(explore::further(pool, LARGEST_BATCH as u64))?;
            let fresh: Vec<usize> = (known..pool.candidates.len()).collect();
            if fresh.is_empty() {
                break;
            }
            found = hunt.first_failure(pool, &fresh, fresh.len())?;
        }
        let Some(found) = found else { return Ok(()) };
        let shrunk = self.shrink(pool, found)?;
        pool.award(shrunk.unwrap_or(found), Goal::Catch(self.index));
        Ok(())
    }

    /// The first `granted` are tried whatever is left of the budget.
    fn first_failure(
        self,
        pool: &mut Pool,
        order: &[usize],
        granted: usize,
    ) -> Result<Option<usize>, Halt> {
        let (judge, problem) = (pool.reference.judge, pool.reference.problem);
        let expectation = &problem.solutions[self.index].expectation;
        let costs = Costs::of(problem, Some(&self.program.source));
        let mut roomy: Problem = problem.clone();
        if expectation.expect.contains(&Verdict::Tle) {
            roomy.multiply_time(MARGIN);
        }
        let (limit, mut barely, mut done) =
            (problem.limits_for(&self.program.source).time, None, 0);
        while done < order.len() && (done < granted || pool.spent < self.deadline) {
            let size = if expectation.is_costly() { 2 } else { (done / 2).clamp(4, LARGEST_BATCH) };
            let batch = &order[done..order.len().min(done + size)];
            done += batch.len();
            let attempts = pool.map(batch.to_vec(), |runner, candidates, at| {
                let (input, answer) = (candidates[at].input.clone(), candidates[at].answer.clone());
                let attempt =
                    judge.attempts.run(runner, &roomy, self.program, input, answer).ok()?;
                Some((attempt.ruling.verdict, attempt.execution.cpu))
            })?;
            for (&at, (verdict, cpu)) in
                batch.iter().zip(attempts).filter_map(|(at, own)| Some((at, own?)))
            {
                pool.spent += costs.run(pool.candidates[at].bytes);
                if verdict != Verdict::Ac && expectation.expect.contains(&verdict) {
                    return Ok(Some(at));
                }
                if verdict == Verdict::Tle {
                    pool.spent += limit.as_micros() as u64;
                }
                if cpu > limit && expectation.expect.contains(&Verdict::Tle) {
                    barely.get_or_insert(at);
                }
            }
        }
        Ok(barely)
    }

    /// The candidate that the failing input shrinks to, if that is small enough to store as text.
    fn shrink(self, pool: &mut Pool, found: usize) -> Result<Option<usize>, Halt> {
        let (reference, description) = (pool.reference, pool.description);
        let (judge, problem) = (reference.judge, reference.problem);
        let expected = &problem.solutions[self.index].expectation.expect;
        let trial =
            Trial { judge, problem, program: self.program, reference: problem.reference.as_ref() };
        let own_costs = Costs::of(problem, Some(&self.program.source));
        let allowance = reference.costs.budget(Share::Wrong) / 4;
        let original = pool.candidates[found].input.to_vec()?;
        let shrink = |runner: &mut Runner| {
            let (mut spent, mut steps) = (0, 0);
            let mut fails = |input: &[u8]| {
                let bytes = input.len() as u64;
                spent += reference.costs.making(bytes)
                    + reference.costs.run(bytes)
                    + own_costs.run(bytes);
                steps += 1;
                judge.executor.advance(1);
                let goes_on = spent < allowance && steps <= MOST_SHRINKING_STEPS;
                (goes_on && !judge.executor.cancel.is_set()).then(|| {
                    let attempt = trial.run(runner, Data::from(input.to_vec())).ok().flatten();
                    let verdict = attempt.map_or(Verdict::Ac, |attempt| attempt.ruling.verdict);
                    spent += if verdict == Verdict::Tle { allowance / 2 } else { 0 };
                    verdict != Verdict::Ac && expected.contains(&verdict)
                })
            };
            match description {
                Some(description) => description.shrink(&original, &mut fails),
                // With nothing to say what is valid, a smaller input would prove nothing.
                None if problem.validators.is_empty() => original.clone(),
                None => spec::shrink_text(&original, &mut fails),
            }
        };
        let text = judge.executor.one(pool.listener, shrink);
        let at = pool.add(vec![Draft::text(Origin::Shrunk, text)])?[0];
        Ok(at.filter(|&at| pool.candidates[at].can_be_stored()))
    }
}
