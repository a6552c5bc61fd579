use std::io::BufReader;

use super::*;
use Verdict::{Ac, Pe, Wa};

fn mode(mode: Compare) -> Comparison {
    Comparison { mode, ..Comparison::default() }
}

fn rule(comparison: Comparison, answer: &str, output: &str) -> Ruling {
    let data = |text: &str| Data::from(text.as_bytes().to_vec());
    compare(&comparison, &data(answer), &data(output)).unwrap()
}

#[test]
fn each_mode_forgives_what_it_says() {
    for (answer, output, lines, tokens, exact) in [
        ("1 2\n", "1 2\n", Ac, Ac, Ac),
        ("1 2\n", "1 2", Ac, Ac, Pe),
        ("1 2", "1 2\n", Ac, Ac, Ac),
        ("1 2\n\n\n", "1 2\n", Ac, Ac, Ac),
        ("1 2\n", "1 2\n\n", Ac, Ac, Pe),
        ("1\n2\n", "1 \t\r\n2\r\n", Ac, Ac, Pe),
        ("1 2\n", "1  2\n", Pe, Ac, Pe),
        ("1 2\n", " 1 2\n", Pe, Ac, Pe),
        ("1 2\n", "\n1 2\n", Pe, Ac, Pe),
        ("1 2\n", "1\n2\n", Pe, Ac, Pe),
        ("1 2 3\n", "1\n2 4\n", Wa, Wa, Wa),
        ("1 2\n", "12\n", Wa, Wa, Wa),
        ("45\n", "45.0\n", Wa, Wa, Wa),
        ("1\n", "", Wa, Wa, Wa),
        ("", "\n", Ac, Ac, Pe),
        ("yes\n", "YES\n", Wa, Wa, Wa),
        ("1\n", "1\0\n", Wa, Wa, Wa),
    ] {
        let got = [Compare::Lines, Compare::Tokens, Compare::Exact]
            .map(|m| rule(mode(m), answer, output).verdict);
        assert_eq!(got, [lines, tokens, exact], "{answer:?} against {output:?}");
    }
}

#[test]
fn floats_are_close_by_the_tolerances_that_are_set() {
    for (absolute, relative, answer, output, verdict) in [
        (Some(0.01), None, "1.00", "1.01", Ac),
        (Some(0.01), None, "1.00", "1.0101", Wa),
        (Some(0.01), None, "1000", "1001", Wa),
        (None, Some(0.01), "1000", "1001", Ac),
        (None, Some(0.01), "0", "0.001", Wa),
        (Some(0.0), None, "0.5 5 -0", ".5 5. +0e3", Ac),
        (Some(1.0), None, "1", "nan", Wa),
        (Some(1.0), Some(1.0), "1e308", "inf", Wa),
        (Some(1.0), Some(1.0), "1e999", "2e999", Wa),
        (Some(1.0), None, "16", "0x10", Wa),
        (Some(1.0), None, "nan area", "nan area", Ac),
    ] {
        let comparison = Comparison {
            absolute_tolerance: absolute,
            relative_tolerance: relative,
            ..mode(Compare::Float)
        };
        assert_eq!(rule(comparison, answer, output).verdict, verdict, "{answer} against {output}");
    }
}

#[test]
fn the_message_names_the_first_difference() {
    for (answer, output, message) in [
        ("9 3\n", "7 5\n", "line 1, token 1: expected 9, got 7"),
        ("1\n2 3 4\n", "1\n2 3 5\n", "line 2, token 3: expected 4, got 5"),
        ("1\n2\n", "1\n", "line 2, token 1: expected 2, got the end of the output"),
        ("1\n", "1 2\n", "line 1, token 2: expected the end of the output, got 2"),
        ("1\n2\n", "1 2\n", "line 1: the tokens are right, but a line break is missing"),
    ] {
        assert_eq!(rule(mode(Compare::Lines), answer, output).message, message);
    }
}

#[test]
fn tokens_of_any_length_are_compared_to_their_last_byte() {
    let long = "x".repeat(300_000);
    let folding = Comparison { ignore_case: true, ..mode(Compare::Tokens) };
    assert_eq!(rule(folding, &format!("{long}a"), &format!(" {long}A")).verdict, Ac);
    assert_eq!(rule(folding, &format!("{long}a"), &format!(" {long}b")).verdict, Wa);
}

#[test]
fn the_window_kept_on_the_way_is_the_one_that_a_second_pass_cuts() {
    let answer: String = (0..9000).map(|number| format!("{number} x\n")).collect();
    for (line, chunk) in [(0, 7), (1500, 64), (1500, 5000), (8999, 1000)] {
        let output =
            format!("\n{answer}").replace(&format!("\n{line} x\n"), &format!("\n{line} y\n"));
        let [left, right] =
            [&answer, &output].map(|text| BufReader::with_capacity(chunk, text.as_bytes()));
        let ruling = compare_tokens(&mode(Compare::Tokens), left, right).unwrap();
        let (in_answer, in_output) = ruling.difference.unzip();
        let cut = |text: &str, at| {
            crate::check::excerpt::around(&text.as_bytes().to_vec().into(), at).unwrap()
        };
        assert_eq!(*ruling.windows.unwrap(), (cut(&answer, in_answer), cut(&output, in_output)));
    }
}

/// The rules, written in the plainest way: the verdict, and for `WA` the output's line and token.
fn model(comparison: Comparison, answer: &str, output: &str) -> (Verdict, Option<(usize, usize)>) {
    let fold =
        |text: &str| if comparison.ignore_case { text.to_lowercase() } else { text.to_owned() };
    let (answer, output) = (fold(answer), fold(output));
    let tokens = |text: &str| -> Vec<(String, usize, usize)> {
        let of_line = |(line, text): (usize, &str)| -> Vec<_> {
            text.split_whitespace()
                .zip(1..)
                .map(|(token, at)| (token.to_owned(), line + 1, at))
                .collect()
        };
        text.split('\n').enumerate().flat_map(of_line).collect()
    };
    let tidy =
        |text: &str| text.trim_end().split('\n').map(str::trim_end).collect::<Vec<_>>().join("\n");
    let (expected, got) = (tokens(&answer), tokens(&output));
    let same = expected.iter().zip(&got).take_while(|(a, b)| a.0 == b.0).count();
    if same < expected.len().max(got.len()) {
        return (Wa, got.get(same).map(|token| (token.1, token.2)));
    }
    let body = answer.trim_end_matches('\n');
    let passes = match comparison.mode {
        Compare::Lines => tidy(&answer) == tidy(&output),
        Compare::Exact => {
            output == answer
                || output == format!("{body}{}", if body.is_empty() { "" } else { "\n" })
        }
        _ => true,
    };
    (if passes { Ac } else { Pe }, None)
}

#[test]
fn streaming_agrees_with_the_plain_rules_on_seeded_pairs() {
    let mut state = 20_260_428_u64;
    let mut below = |bound: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let alphabet = ['a', 'A', '1', '1', '2', ' ', ' ', '\n', '\n', '\t', '\r'];
    let mut seen = std::collections::BTreeSet::new();
    for trial in 0..30_000 {
        let length = if trial % 100 == 0 { 1500 } else { below(14) };
        let answer: Vec<char> = (0..length).map(|_| alphabet[below(alphabet.len())]).collect();
        let mut output = answer.clone();
        for _ in 0..below(3) {
            let at = below(output.len() + 1);
            let added = (below(3) > 0).then(|| alphabet[below(alphabet.len())]);
            output.splice(at..output.len().min(at + below(2)), added);
        }
        let (answer, output): (String, String) = (answer.iter().collect(), output.iter().collect());
        let modes = [Compare::Lines, Compare::Tokens, Compare::Exact];
        let comparison = Comparison { ignore_case: below(2) == 0, ..mode(modes[below(3)]) };
        let ruling = rule(comparison, &answer, &output);
        let (verdict, place) = model(comparison, &answer, &output);
        let context = format!("{comparison:?}: {answer:?} against {output:?}");
        assert_eq!(ruling.verdict, verdict, "{context}");
        if let Some((line, token)) = place {
            assert!(
                ruling.message.starts_with(&format!("line {line}, token {token}:")),
                "{context}"
            );
        }
        if comparison.mode != Compare::Exact {
            let [left, right] = [&answer, &output]
                .map(|text| BufReader::with_capacity(1 + below(9), text.as_bytes()));
            assert_eq!(compare_tokens(&comparison, left, right).unwrap(), ruling, "{context}");
        }
        seen.insert(verdict);
    }
    assert_eq!(Vec::from_iter(seen), [Ac, Wa, Pe]);
}
