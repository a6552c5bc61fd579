//! Strings, as positions in an alphabet.

use super::{ListShape, Rng};

shapes! {
    StringShape {
        Random = "random", "random";
        FirstLetter = "first-letter", "the first letter throughout";
        LastLetter = "last-letter", "the last letter throughout";
        TwoLetters = "two-letters", "two letters at random";
        Sparse = "sparse", "one letter with a few others";
        Balanced = "equal-counts", "the letters equally often, shuffled";
        Alternating = "alternating", "two letters in turn";
        Alphabet = "alphabet", "the alphabet again and again";
        Periodic = "periodic", "one short word again and again";
        NearlyPeriodic = "nearly-periodic", "periodic but for the last letter";
        Square = "square", "one word twice";
        LastDiffers = "last-differs", "one letter but for the last, as in aaab";
        FirstDiffers = "first-differs", "one letter but for the first, as in baaa";
        MiddleDiffers = "middle-differs", "one letter but for the middle, as in aabaa";
        Halves = "halves", "one letter and then another, as in aabb";
        Runs = "runs", "runs of equal letters";
        GrowingRuns = "growing-runs", "ever longer runs, as in abaabaaab";
        Rising = "rising", "in the alphabet's order";
        Falling = "falling", "against the alphabet's order";
        Palindrome = "palindrome", "a palindrome";
        NearPalindrome = "near-palindrome", "a palindrome but for one letter";
        Abacaba = "abacaba", "palindromes within palindromes, as in abacaba";
        Fibonacci = "fibonacci", "a Fibonacci word";
        ThueMorse = "thue-morse", "the Thue-Morse word";
    }
}

impl StringShape {
    /// Values in `0..letters`. An alphabet has at least one letter.
    pub fn make(self, len: usize, letters: usize, rng: &mut Rng) -> Vec<i64> {
        if len == 0 || letters < 2 {
            return vec![0; len];
        }
        let alphabet = (0, letters as i64 - 1);
        let each = |letter: &mut dyn FnMut(usize) -> usize| -> Vec<i64> {
            (0..len).map(|at| letter(at) as i64).collect()
        };
        let marked = |is_second: &dyn Fn(usize) -> bool| each(&mut |at| is_second(at).into());
        let repeated = |word: Vec<i64>| word.into_iter().cycle().take(len).collect();
        let changed = |mut word: Vec<i64>, at: usize| {
            word[at] = (word[at] + 1) % letters as i64;
            word
        };
        match self {
            Self::Random => ListShape::Random.make(len, alphabet, rng),
            Self::FirstLetter => vec![0; len],
            Self::LastLetter => vec![alphabet.1; len],
            Self::TwoLetters => ListShape::Random.make(len, (0, 1), rng),
            Self::Sparse => {
                let odds = len.isqrt() + 1;
                each(&mut |_| if rng.below(odds) == 0 { 1 + rng.below(letters - 1) } else { 0 })
            }
            Self::Balanced => ListShape::Permutation.make(len, alphabet, rng),
            Self::Alternating => marked(&|at| at % 2 == 1),
            Self::Alphabet => ListShape::Consecutive.make(len, alphabet, rng),
            Self::Periodic => {
                let period = 2 + rng.below(len.isqrt().min(8));
                let few = letters.min(2 + rng.below(2));
                repeated(Self::Random.make(period, few, rng))
            }
            Self::NearlyPeriodic => changed(Self::Periodic.make(len, letters, rng), len - 1),
            Self::Square => repeated(Self::Random.make(len.div_ceil(2), letters, rng)),
            Self::LastDiffers => marked(&|at| at == len - 1),
            Self::FirstDiffers => marked(&|at| at == 0),
            Self::MiddleDiffers => marked(&|at| at == len / 2),
            Self::Halves => marked(&|at| at >= len / 2),
            Self::Runs => ListShape::Runs.make(len, alphabet, rng),
            Self::GrowingRuns => {
                let runs = (1..).flat_map(|run| (0..=run).map(move |at| i64::from(at == run)));
                runs.take(len).collect()
            }
            Self::Rising => ListShape::StrictlyRising.make(len, alphabet, rng),
            Self::Falling => ListShape::StrictlyFalling.make(len, alphabet, rng),
            Self::Palindrome => ListShape::Palindrome.make(len, alphabet, rng),
            Self::NearPalindrome => {
                let (inmost, anywhere) = ((len / 2).saturating_sub(1), rng.below(len / 2));
                let at = rng.pick(&[0, inmost, anywhere]);
                changed(Self::Palindrome.make(len, letters, rng), at)
            }
            Self::Abacaba => each(&mut |at| (at.trailing_ones() as usize).min(letters - 1)),
            Self::Fibonacci => {
                // Each word is the last two joined, and the earlier one is a prefix of the later.
                let (mut word, mut earlier) = (vec![0, 1], 1);
                while word.len() < len {
                    let later = word.len();
                    word.extend_from_within(..earlier);
                    earlier = later;
                }
                repeated(word)
            }
            Self::ThueMorse => marked(&|at| at.count_ones() % 2 == 1),
        }
    }
}
