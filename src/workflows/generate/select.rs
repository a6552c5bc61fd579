//! Chooses the cases: again and again, the input that adds most to those already chosen.

use super::answers::Kind;
use super::candidate::{Candidate, Size};
use super::goals::{Goal, Worth};
use super::pool::Pool;
use crate::sorting::Sorting;

const CASES: usize = 44;
/// Further cases are taken only for a goal as weighty as a bound or a declared-wrong solution.
const MOST_CASES: usize = 48;
const ESSENTIAL: f64 = 50.0;
/// What a case takes in the file beside its input: its name, its note and two checksums.
const ENTRY_BYTES: u64 = 520;
/// Where groups share the file, each gets a case for this much of its room.
const USUAL_BYTES: u64 = 800;
/// With more different words than this in the answers, only the commonest are kinds of answer.
const MOST_WORDS: usize = 8;

/// The indexes of the chosen candidates, in the order chosen. They fit in `room` bytes.
pub fn select(pool: &Pool, mut room: u64, most_large: usize) -> Vec<usize> {
    let (mut worths, wanted) = (worths(pool), CASES.min((room / USUAL_BYTES) as usize));
    let (mut chosen, mut large) = (Vec::new(), 0);
    let mut open: Vec<usize> =
        (0..pool.candidates.len()).filter(|&at| pool.candidates[at].can_be_stored()).collect();
    // Of two that add the same, the smaller is easier to learn from.
    open.order_by_key(|&at| pool.candidates[at].bytes);
    while chosen.len() < MOST_CASES {
        let reserve = wanted.saturating_sub(chosen.len() + 1) as u64 * (ENTRY_BYTES + 50);
        open.retain(|&at| {
            let own = &pool.candidates[at];
            !chosen.contains(&at)
                && footprint(own) <= room
                && (large < most_large || !own.is_large())
        });
        let gain = |own: &Candidate| {
            let values = own.goals.iter().map(|&id| worths[id].first);
            let is_essential = values.clone().any(|value| value >= ESSENTIAL);
            let fits = chosen.len() < wanted && footprint(own) + reserve <= room;
            (fits || is_essential).then(|| values.sum::<f64>())
        };
        let gains = open.iter().filter_map(|&at| Some((at, gain(&pool.candidates[at])?)));
        let Some((best, _)) = gains.reduce(|best, own| if own.1 > best.1 { own } else { best })
        else {
            break;
        };
        let own = &pool.candidates[best];
        own.goals.iter().for_each(|&id| worths[id].first *= worths[id].decay);
        (room, large) = (room - footprint(own), large + usize::from(own.is_large()));
        chosen.push(best);
    }
    chosen
}

fn footprint(candidate: &Candidate) -> u64 {
    let recipe = candidate.recipe().map_or(0, |recipe| recipe.to_string().len() as u64);
    ENTRY_BYTES + if candidate.is_text() { candidate.bytes * 11 / 10 } else { recipe }
}

/// What each goal is worth, by its id.
fn worths(pool: &Pool) -> Vec<Worth> {
    let count = |word: &Kind| -> usize {
        let sizes = [Size::Small, Size::Middle, Size::Full];
        sizes.iter().map(|&size| pool.goals.holders_of(&Goal::Answer(word.clone(), size))).sum()
    };
    let mut words: Vec<&Kind> = (pool.goals.all.iter())
        .filter_map(|goal| match goal {
            Goal::Answer(word @ Kind::Word(_), _) => Some(word),
            _ => None,
        })
        .collect();
    words.order_by_key(|word| (std::cmp::Reverse(count(word)), *word));
    words.dedup();
    words.truncate(MOST_WORDS);
    let worth = |(goal, &holders): (&Goal, &usize)| {
        let tried = match goal {
            Goal::Answer(word @ Kind::Word(_), _) | Goal::Only(word @ Kind::Word(_), _)
                if !words.contains(&word) =>
            {
                return Worth { first: 0.0, decay: 0.0 };
            }
            // Inputs that do not reach a mutant cannot kill it, and count as tried in vain.
            Goal::Kill(id) => {
                let reaching = pool.goals.holders_of(&Goal::Reach(*id)).max(1);
                pool.runs.get(id).map_or(1, |runs| runs.len()) * pool.candidates.len() / reaching
            }
            _ => pool.candidates.len(),
        };
        goal.worth(1.0 - (holders as f64 / tried.max(1) as f64).min(1.0))
    };
    pool.goals.all.iter().zip(&pool.goals.holders).map(worth).collect()
}
