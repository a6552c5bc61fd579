//! Searches that steer by the reference's answers and its steps.

use super::answers::Kind;
use super::candidate::{Candidate, Draft, Size};
use super::cost::Share;
use super::goals::{Goal, Record};
use super::pool::Pool;
use crate::model::Halt;
use crate::spec::{PartKind, Recipe};

const MOST_CLIMBING_STEPS: u64 = 300;
const MOST_BISECTIONS: usize = 12;
/// About how many runs one bisection takes.
const PROBES: u64 = 28;
/// An input this close to a record is as good as the one that holds it.
const NEAR: f64 = 0.97;

impl Record {
    /// `None` if the input does not compete.
    fn score(self, candidate: &Candidate) -> Option<f64> {
        let (summary, bytes) = (&candidate.summary, candidate.bytes as f64);
        let score = match self {
            Self::LargestAnswer => summary.range.map(|range| range.1).filter(|&most| most > 1.0)?,
            Self::LeastAnswer => summary.range.map(|range| -range.0).filter(|&most| most > 1.0)?,
            Self::MostWork => candidate.steps() as f64,
            Self::LongestAnswer => summary.bytes.saturating_sub(100) as f64,
            Self::LongestInput => bytes,
            Self::ShortestInput => 1.0 / (bytes + 1.0),
            Self::Busiest(body) => *candidate.baseline.as_ref()?.steps_by_body.get(body)? as f64,
        };
        Some(score).filter(|&score| score > 0.0)
    }

    /// The first of the best among those that pass the test, and its score.
    fn holder<'p>(
        self,
        pool: &'p Pool,
        test: impl Fn(&Candidate) -> bool,
    ) -> Option<(&'p Candidate, f64)> {
        let scores = pool.candidates.iter().filter(|own| test(own));
        let scores = scores.filter_map(|own| Some((own, self.score(own)?)));
        scores.reduce(|best, own| if own.1 > best.1 { own } else { best })
    }
}

/// Varies the recipes of the inputs that hold records, one part at a time. The largest answer
/// exposes a 32-bit sum or a small "infinity", and the most work a slow method.
pub fn records(pool: &mut Pool) -> Result<(), Halt> {
    use Record::*;
    pool.begin("searching for the largest answer and the most work");
    pool.explore(Share::Records, (0, MOST_CLIMBING_STEPS), |pool, numbers| {
        let has_recipe = |own: &Candidate| own.recipe().is_some();
        let parents: Vec<&Candidate> = [LargestAnswer, MostWork, LargestAnswer, LeastAnswer]
            .into_iter()
            .filter_map(|record| Some(record.holder(pool, has_recipe)?.0))
            .collect();
        let draft = |number: u64| {
            let parent = parents[(number as usize).checked_rem(parents.len())?];
            Some(Draft::recipe(pool.planner.varied(parent.recipe()?, number), parent.size))
        };
        numbers.filter_map(draft).collect()
    })
}

pub fn award_records(pool: &mut Pool) {
    use Record::*;
    let bodies = pool.candidates.iter().filter_map(|own| own.baseline.as_ref());
    let bodies = bodies.map(|baseline| baseline.steps_by_body.len()).max().unwrap_or(0);
    let records =
        [LargestAnswer, LeastAnswer, MostWork, LongestAnswer, LongestInput, ShortestInput];
    for record in records.into_iter().chain((0..bodies).map(Busiest)) {
        let Some((_, best)) = record.holder(pool, Candidate::can_be_stored) else { continue };
        let is_exact = matches!(record, LargestAnswer | LeastAnswer | ShortestInput);
        let enough = if is_exact { best } else { best * NEAR };
        for at in 0..pool.candidates.len() {
            if record.score(&pool.candidates[at]).is_some_and(|score| score >= enough) {
                pool.award(at, Goal::Record(record));
            }
        }
    }
}

/// Two values of one number, and the candidates that they give, whose outcomes differ.
struct Bisection {
    base: Recipe,
    part: String,
    ends: [(i64, Option<usize>); 2],
}

impl Bisection {
    fn draft(&self, value: i64, size: Size) -> Draft {
        Draft::recipe(self.base.clone().with(&self.part, &value.to_string()), size)
    }
}

/// Whether the input was valid, and which special answer it has, if any.
fn outcome(pool: &Pool, at: Option<usize>) -> Option<Option<Kind>> {
    at.map(|at| pool.candidates[at].summary.only_special().cloned())
}

/// Finds the value of a number at which the answer changes kind, as where a budget just suffices.
/// Chance never hits it in a wide range, and a comparison that is off by one shows only there.
pub fn thresholds(pool: &mut Pool, size: Size) -> Result<(), Halt> {
    let is_base = |own: &&Candidate| own.size == size && own.recipe().is_some();
    let mut bases: Vec<&Candidate> = pool.candidates.iter().filter(is_base).collect();
    if size == Size::Small {
        bases.reverse();
    }
    let numbers = pool.planner.parts.iter().filter(|part| part.kind == PartKind::Number);
    let numbers = numbers.filter(|part| part.extent.1.abs_diff(part.extent.0) > 8);
    let mut allowance = pool.reference.costs.budget(Share::Thresholds) * 2;
    let mut searches = Vec::new();
    for (base, part) in bases.iter().flat_map(|base| numbers.clone().map(move |part| (base, part)))
    {
        let cost = PROBES * (base.cost + pool.reference.costs.making(base.bytes));
        if let Some(recipe) = base.recipe().filter(|_| cost <= allowance) {
            let ends = [(part.extent.0, None), (part.extent.1, None)];
            searches.push((cost, Bisection { base: recipe.clone(), part: part.key.clone(), ends }));
        }
    }
    pool.begin("searching for where the answer changes kind");
    let mut open = Vec::new();
    for (cost, mut search) in searches.into_iter().take(MOST_BISECTIONS) {
        if cost <= allowance {
            let found = pool.add(search.ends.map(|(value, _)| search.draft(value, size)).into())?;
            (search.ends[0].1, search.ends[1].1) = (found[0], found[1]);
            let differ = outcome(pool, found[0]) != outcome(pool, found[1]);
            allowance -= if differ { cost } else { cost * 2 / PROBES };
            open.extend(differ.then_some(search));
        }
    }
    while !open.is_empty() {
        let middle = |search: &Bisection| search.ends[0].0.midpoint(search.ends[1].0);
        let found =
            pool.add(open.iter().map(|search| search.draft(middle(search), size)).collect())?;
        for (search, at) in open.iter_mut().zip(found) {
            let side = usize::from(outcome(pool, at) != outcome(pool, search.ends[0].1));
            search.ends[side] = (middle(search), at);
        }
        for Bisection { part, ends, .. } in
            open.extract_if(.., |search| search.ends[1].0.abs_diff(search.ends[0].0) <= 1)
        {
            for (above, at) in [(false, ends[0].1), (true, ends[1].1)] {
                let goal = Goal::Threshold { part: part.clone(), above, size };
                at.into_iter().for_each(|at| pool.award(at, goal.clone()));
            }
        }
    }
    Ok(())
}
