//! Recipes for inputs that hold several tests.

use super::{args::Args, rng::Rng};

/// Reads `SEED GROUPS`, then for each group `COUNT KIND` and `N` sizes, and makes the tests.
///
/// A size is a number, or `LOW..HIGH` to draw one for each test, both ends included.
pub fn tests<const N: usize>(make: impl Fn(&str, [usize; N], &mut Rng) -> String) -> Vec<String> {
    let mut args = Args::from_env();
    let mut rng = Rng::new(args.number());
    let mut tests = Vec::new();
    for _ in 0..args.number::<usize>() {
        let (count, kind) = (args.number::<usize>(), args.word());
        let ranges = [(); N].map(|()| range(&args.word()));
        for _ in 0..count {
            let sizes = ranges.map(|(low, high)| rng.between(low, high));
            tests.push(make(&kind, sizes, &mut rng));
        }
    }
    tests
}

fn range(word: &str) -> (usize, usize) {
    let (low, high) = word.split_once("..").unwrap_or((word, word));
    let size = |text: &str| text.parse().unwrap_or_else(|_| panic!("`{word}` is not a size"));
    (size(low), size(high))
}
