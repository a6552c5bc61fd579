use super::*;

fn word(shape: StringShape, len: usize, letters: usize) -> String {
    shape.make(len, letters, &mut rng()).iter().map(|&at| char::from(b'a' + at as u8)).collect()
}

fn brackets(shape: BracketShape, len: usize, kinds: usize) -> String {
    shape.make(len, kinds, &mut rng()).iter().map(|&at| char::from(b"()[]"[at as usize])).collect()
}

/// What is left when matching pairs are taken out.
fn unmatched(mut text: String) -> String {
    while text.contains("()") || text.contains("[]") {
        text = text.replace("()", "").replace("[]", "");
    }
    text
}

#[test]
fn strings_keep_to_their_length_and_alphabet() {
    for &shape in StringShape::ALL {
        for (len, letters) in SIZES.into_iter().flat_map(|len| [1, 2, 3, 26].map(|n| (len, n))) {
            assert_fits(shape, &shape.make(len, letters, &mut rng()), len, (0, letters as i64 - 1));
        }
    }
}

#[test]
fn strings_that_leave_nothing_to_chance() {
    use StringShape::*;
    for (shape, expected) in [
        (FirstLetter, "aaaaaaaaa"),
        (LastLetter, "ccccccccc"),
        (Alternating, "ababababa"),
        (Alphabet, "abcabcabc"),
        (LastDiffers, "aaaaaaaab"),
        (FirstDiffers, "baaaaaaaa"),
        (MiddleDiffers, "aaaabaaaa"),
        (Halves, "aaaabbbbb"),
        (GrowingRuns, "abaabaaab"),
        (Rising, "aaabbbccc"),
        (Falling, "cccbbbaaa"),
        (Abacaba, "abacabaca"),
        (Fibonacci, "abaababaa"),
        (ThueMorse, "abbabaabb"),
    ] {
        assert_eq!(word(shape, 9, 3), expected);
    }
}

#[test]
fn random_strings_have_their_structure() {
    use StringShape::*;
    let of = |shape| word(shape, 104, 26).into_bytes();
    let period = |text: &[u8]| (1..).find(|&by| text[by..] == text[..text.len() - by]).unwrap();
    let asymmetry =
        |shape| of(shape).iter().zip(of(shape).iter().rev()).filter(|(a, b)| a != b).count();
    let count = |shape, letter| of(shape).iter().filter(|&&found| found == letter).count();
    assert!(different(of(Random)) > 20 && different(of(TwoLetters)) == 2);
    assert!((80..104).contains(&count(Sparse, b'a')));
    assert!((b'a'..=b'z').all(|letter| count(Balanced, letter) == 4));
    assert!(period(&of(Periodic)) <= 9 && period(&of(Square)) == 52);
    assert!(period(&of(NearlyPeriodic)[..103]) <= 9 && period(&of(NearlyPeriodic)) > 9);
    assert!((2..25).contains(&of(Runs).chunk_by(|a, b| a == b).count()));
    assert_eq!([Palindrome, NearPalindrome].map(asymmetry), [0, 2]);
}

#[test]
fn brackets_are_balanced_or_just_fail_to_be() {
    use BracketShape::*;
    for &shape in BracketShape::ALL {
        for (len, kinds) in SIZES.into_iter().flat_map(|len| [(len, 1), (len, 2)]) {
            let text = brackets(shape, len, kinds);
            assert_eq!(text.len(), len);
            if len > 0 && len % 2 == 0 && shape != Noise {
                assert_eq!(unmatched(text).is_empty(), shape.is_balanced(), "{shape:?} {len}");
            }
        }
    }
    for (shape, expected) in [
        (Nested, "(((())))"),
        (Flat, "()()()()"),
        (Wrapped, "(()()())"),
        (DeepAndFlat, "((()()))"),
        (Hills, "(())(())"),
        (Inverted, "))))(((("),
        (AllOpening, "(((((((("),
        (AllClosing, "))))))))"),
    ] {
        assert_eq!(brackets(shape, 8, 1), expected);
    }
    let left = |shape| unmatched(brackets(shape, 100, 1));
    assert_eq!([Unclosed, Unopened, Dipping].map(left), ["((", "))", ")("]);
    let mismatched = brackets(Mismatched, 100, 2).replace('[', "(").replace(']', ")");
    assert_eq!(unmatched(mismatched), "");
}
