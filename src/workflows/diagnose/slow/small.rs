//! Inputs so small that even a slow method ends on them.

use super::rerun::Rerun;
use crate::judge::Trial;
use crate::model::{Case, Data, Input, Origin};
use crate::spec::{Recipe, Scale};

/// A description's small inputs may have large values, so several are drawn.
const SEEDS: u64 = 16;
const LONGEST_SHOWN: usize = 60;

pub struct Small {
    /// A phrase that can follow "on".
    pub name: String,
    pub input: Data,
}

/// The problem's smallest sample, and one of the smallest inputs that its description allows.
pub fn inputs(rerun: &mut Rerun) -> Vec<Small> {
    [sample(rerun), described(rerun)].into_iter().flatten().collect()
}

fn sample(rerun: &mut Rerun) -> Option<Small> {
    let Trial { judge, problem, .. } = rerun.trial;
    let bytes = |case: &Case| match &case.input {
        // The cases beside a file are samples under any name.
        _ if !case.is_sample() && problem.origin != Origin::Loose => None,
        Input::File { bytes, .. } => Some(*bytes),
        Input::Text(text) => Some(text.len() as u64),
        Input::Recipe(_) | Input::Described(_) => None,
    };
    let samples = problem.cases.iter().filter_map(|case| Some((bytes(case)?, case)));
    let (_, case) = samples.min_by_key(|own| own.0)?;
    let (input, _) = judge.materials.input(rerun.runner, case).ok()?;
    is_small(&input).then(|| Small { name: format!("the smallest sample, {}", case.name), input })
}

fn described(rerun: &mut Rerun) -> Option<Small> {
    let Trial { judge, problem, .. } = rerun.trial;
    let description = judge.validation.description(problem).ok()??;
    let cancel = rerun.runner.cancel().clone();
    let draw = |seed| {
        let made =
            description.make_if_easy(&Recipe::new(seed, Scale::Small(2)), &|| cancel.is_set());
        made.ok().map(Data::from)
    };
    let input = (1..=SEEDS).map_while(draw).find(is_small)?;
    if judge.validation.refusal(rerun.runner, problem, &input).ok()?.is_some() {
        return None;
    }
    let text = String::from_utf8(input.to_vec().ok()?).ok()?;
    let name = match text.len() <= LONGEST_SHOWN {
        true => format!("the input {text:?}"),
        false => format!("a generated input of {} bytes", text.len()),
    };
    Some(Small { name, input })
}

/// At most ten numbers of one digit. With two digits, an exponential method may rightly take years.
pub fn is_tiny(input: &Data) -> bool {
    let is_digit = |word: &[u8]| matches!(word, [b'0'..=b'9'] | [b'-', b'0'..=b'9']);
    has_words(input, 64, &|words| words.len() <= 10 && words.iter().all(|word| is_digit(word)))
}

/// Among a problem's smallest, an input may be larger than tiny, since most of its numbers are then
/// values and not sizes. That cannot be said of one that has only a few.
fn is_small(input: &Data) -> bool {
    const FEW: usize = 3;
    const MOST_DIGITS: usize = 4;
    let digits =
        |word: &&[u8]| word.iter().take_while(|byte| b"-0123456789".contains(byte)).count();
    has_words(input, 200, &|words| {
        let most = if words.len() <= FEW { 1 } else { MOST_DIGITS };
        words.iter().all(|word| digits(word) <= most + usize::from(word[0] == b'-'))
    })
}

fn has_words(input: &Data, most_bytes: u64, test: &dyn Fn(&[&[u8]]) -> bool) -> bool {
    let Some(text) = input.whole_if_under(most_bytes) else { return false };
    let words: Vec<_> = text.split(u8::is_ascii_whitespace).filter(|own| !own.is_empty()).collect();
    !words.is_empty() && test(&words)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sample_is_small_unless_a_number_could_be_a_large_size() {
        for (input, expected) in [
            ("4 11\n802\n743\n-4570\n539\n", true),
            ("2\nabc\n", true),
            ("40\n", false),
            ("2 1 1000\n", false),
            ("3\n1 2 1000000000\n", false),
            (&"1 ".repeat(100), false),
            ("\n", false),
        ] {
            assert_eq!(super::is_small(&input.as_bytes().to_vec().into()), expected, "{input}");
        }
    }
}
