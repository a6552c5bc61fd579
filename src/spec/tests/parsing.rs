use super::{spec, Spec, OTHERS};
use crate::spec::shapes::Rng;

#[test]
fn faulty_descriptions_get_pointed_errors() {
    let cases = [
        ("# nothing\n", "1, column 1: the description is empty"),
        ("N 1..5", "1, column 3: expected `in` (integers) or `of` (symbols) after `N`, found `1`"),
        ("N in 1..", "1, column 9: expected a number or a name, found the end of the line"),
        ("N in 1..5 M in 1..5", "1, column 11: expected `,` or the end of the line, found `M`"),
        ("N in 5..1", "1, column 6: the range 5..1 is empty"),
        ("N in 1..M", "1, column 9: `M` is not named before this point"),
        ("N in 1..1e9", "1, column 9: not a number; write products as 2*N and powers as 10^9"),
        ("N in 1..2^63", "1, column 9: values must lie in -2^63..2^63-1"),
        ("N in 1..99999999999999999999", "1, column 9: this number does not fit in 64 bits"),
        ("N in 1..5/0", "1, column 11: division by zero"),
        ("N in 1..5\nN in 1..5", "2, column 1: `N` is already named on line 1"),
        ("a[2] in 1..5\nb in 1..a", "2, column 9: `a` is not a single integer"),
        ("repeat 2\n  n in 1..5\nm in 1..n", "3, column 9: `n` belongs to a repeat that has ended"),
        ("repeat 2\n\tn in 1..5", "2, column 1: indent with spaces"),
        ("repeat 2\n    n in 1..5\n  m in 1..5", "3, column 3: this indent matches no line above"),
        ("repeat 2\nn in 1..5", "1, column 1: a repeat needs indented lines"),
        ("repeat 1..2\n  n in 1..5", "1, column 12: expected `until \"LINE\"` or `until end`"),
        (
            "repeat 2 distinct\n  a in 1..5\n  b in 1..5",
            "1, column 10: `distinct` needs a body of one",
        ),
        ("repeat 2 tree\n  a in 1..5, b in 1..6", "1, column 10: a graph needs"),
        (
            "repeat 1..2 until end\n a in 1..5\nb in 1..5",
            "1, column 1: `until end` is only for the last",
        ),
        ("n in 1..5\nsum n <= 9", "2, column 1: `sum` belongs inside a repeat"),
        ("n in 1..5\n  distinct", "2, column 3: only the body of a repeat, or a rule"),
        ("s[2] of \"ab\"\nexactly 1 of \"a\"", "2, column 1: a rule must be indented"),
        ("s[2] of \"ab\"\n  exactly 1 of \"c\"", "2, column 16: s cannot hold \"c\""),
        ("s[2] of \"ab\"\n  exactly 3 of \"a\"", "2, column 11: s has at most 2 cells"),
        ("s[2] of \"ab\"\n  shuffled", "2, column 3: expected a rule"),
        ("s[2] of \"ab", "1, column 9: this quote is never closed"),
        ("s[2] of \"가\"", "1, column 9: symbols must be visible ASCII"),
        ("s[2] in \"ab\"", "1, column 9: `in` takes integers"),
        ("s[2] of 1..10", "1, column 9: `of` takes digits"),
        ("s[2] of \"z\"..\"a\"", "1, column 9: a range of symbols runs upwards"),
        ("n in 1..2, g[n][n] in 0..1", "1, column 12: a grid needs a line to itself"),
        ("a[1..3] in 0..1, n in 1..2", "1, column 1: a list of varying length must end its line"),
        ("가로 in 1..5 ?", "1, column 12: unexpected '?'"),
    ];
    for (text, wanted) in cases {
        let found = Spec::parse(text).expect_err(text).to_string();
        assert!(found.starts_with(&format!("line {wanted}")), "{text}\n{found}");
    }
}

#[test]
fn absurd_descriptions_are_refused_at_a_stated_limit() {
    let nested: String = (0..10).map(|depth| format!("{}repeat 1\n", " ".repeat(depth))).collect();
    let names: String = (0..300).map(|n| format!("x{n} in 0..1\n")).collect();
    let cases = [
        ("#".repeat(70_000), "at most 65536 bytes"),
        (format!("n in 1{}", "+1".repeat(5000)), "at most 500 tokens"),
        (format!("n in {}1", "(".repeat(400)), "at most 32 deep"),
        (format!("n in {}1", "-".repeat(400)), "at most 32 deep"),
        (format!("n in {}1", "1^".repeat(200)), "at most 32 deep"),
        (nested, "at most 8 deep"),
        (names, "at most 256 names"),
        ("n in 1..10^12\na[n] in 0..1".into(), "at most 10000000"),
        ("g[10^6][10^6] in 0..1".into(), "over 5000000 values"),
        ("repeat 10^6\n repeat 10^6\n  blank".into(), "over 5000000 values"),
        ("g[1][1][1][1] in 0..1".into(), "at most 3 sizes"),
        ("a[9] in 0..10^9\n at most 1 of each 0..10^9".into(), "at most 128 values"),
    ];
    for (text, limit) in cases {
        let fault = Spec::parse(&text).unwrap_err();
        assert!(fault.message.contains(limit), "{limit}: {fault}");
    }
}

#[test]
fn arithmetic_follows_the_usual_precedence() {
    let cases = [
        ("2+3*4", 14),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("7-2-1", 4),
        ("7/2*2", 6),
        ("max(1, min(5, 3))", 3),
        ("1_000", 1000),
    ];
    for (expression, value) in cases {
        assert_eq!(
            spec(&format!("x in {expression}")).generate(0, 0).unwrap(),
            format!("{value}\n").as_bytes()
        );
    }
}

#[test]
fn keywords_can_be_names_and_a_quoted_hash_starts_no_comment() {
    let spec = spec("sum in 1..3, min in 1..sum # two\nrepeat[min] of \"#\\\"\" # symbols");
    assert_eq!(spec.validate(b"3 2\n#\"\n"), Ok(()));
}

#[test]
fn the_reference_page_shows_only_descriptions_that_work() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/input-descriptions.md");
    let page = std::fs::read_to_string(page).unwrap();
    let examples: Vec<_> =
        page.split("```spec\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        spec(example).generate(0, 100).unwrap();
    }
}

#[test]
fn mutated_descriptions_are_accepted_or_refused_in_place() {
    let pieces = ["..", "-", "^", "(", "[", "\"", "\n", "\n  ", "0", "N", "9", "|", ",", "é", " "];
    let mut rng = Rng::new(1, 0);
    let mut accepted = 0;
    for _ in 0..5000 {
        let mut text = rng.pick(&OTHERS).to_string();
        let at = rng.below(text.len());
        text.replace_range(at..(at + rng.below(3)).min(text.len()), rng.pick(&pieces));
        match Spec::parse(&text) {
            Ok(_) => accepted += 1,
            Err(fault) => {
                let line = text.lines().nth(fault.line - 1).unwrap();
                assert!((1..=line.chars().count() + 1).contains(&fault.column), "{text}\n{fault}");
            }
        }
    }
    assert!(accepted > 100);
}
