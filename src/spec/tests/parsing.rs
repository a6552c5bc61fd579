use super::{spec, Spec, OTHERS};
use crate::spec::shapes::Rng;

#[test]
fn faulty_descriptions_get_pointed_errors() {
    let cases = [
        ("# nothing\n", "1, column 1: the description is empty"),
        ("N 1..5", "1, column 3: expected `in` (numbers or words), `of` (symbols) or `matches` after `N`, found `1`"),
        ("N in 1..", "1, column 9: expected a number or a name, found the end of the line"),
        ("N in 1..5 M in 1..5", "1, column 11: expected `,` or the end of the line, found `M`"),
        ("N in 5..1", "1, column 6: the range 5..1 is empty"),
        ("N in 1..M", "1, column 9: `M` is not named before this point"),
        ("N in 1..1e9", "1, column 9: not a number; write products as 2*N and powers as 10^9"),
        ("a[2] in 1..2^63", "1, column 9: in a list, values must lie in -2^63..2^63-1"),
        ("M in 1..5, N in M..10^20", "1, column 17: expected a number, since a range beyond 64"),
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
        ("s[2] in \"a\"..\"b\"", "1, column 9: `in` takes integers and words"),
        ("s[2] of 1..10", "1, column 9: `of` takes digits"),
        ("s[2] of \"z\"..\"a\"", "1, column 9: a range of symbols runs upwards"),
        ("n in 1..2, g[n][n] in 0..1", "1, column 12: a grid needs a line to itself"),
        ("a[1..3] in 0..1, n in 1..2", "1, column 1: a list of varying length must end its line"),
        ("x in 0..1.5", "1, column 9: expected an integer; a real field needs `decimals`"),
        ("x in 0..1.25 decimals 1", "1, column 9: this may have at most 1 decimals"),
        ("x in 0..10^9 decimals 12", "1, column 9: values must lie in -2^63..2^63-1 without"),
        ("x in 0..100 digits 2", "1, column 1: x must fit in 2 digits"),
        ("s matches \"a+\"", "1, column 11: this pattern has no longest string"),
        ("s matches \"ab(c\"", "1, column 16: expected `)` in the pattern"),
        ("s[3] matches \"(ab)+\"", "1, column 14: no string of that length matches"),
        ("s[2] of \"a \", n in 1..2", "1, column 1: a string that can hold spaces must end"),
        ("n in 1..5\nrequire n = 2", "2, column 11: write `==` to compare"),
        ("n in 1..5\nrequire even(n)", "2, column 9: no function is called `even`"),
        ("w in \"on\" | \"off\"\nrequire w == \"of\"", "2, column 14: no field so far can hold \"of\""),
        ("g[2][2] in 1..5\nrequire g[1] > 1", "2, column 9: `g` takes two indices"),
        ("a[2] in 1..5\n  require sum(a) > 2", "2, column 3: an indented `require` is for each cell"),
        ("n in 1..5\nlet m = n\nm = 2", "3, column 1: `m` is already named, and only a `var`"),
        ("n in 1..5\nelse\n  m in 1..5", "2, column 1: `else` must follow an `if`"),
        ("n in 1..5\nif n > 1\n  m in 1..5\nk in 1..m", "4, column 9: `m` belongs to a block that"),
        ("n in 1..5,", "1, column 11: a `,` has left the line open"),
        ("either\n  n in 1..5", "1, column 1: `either` needs at least two"),
        ("repeat 2 sorted(y)\n  x in 1..5", "1, column 17: expected the name of a field"),
        ("repeat 2\n  x in 1..5\n  sum x >= 3", "3, column 9: `sum` takes only `<=`; after the"),
        ("n in 1..5\nrequire reaches(1, n)", "2, column 9: `reaches` needs an earlier repeat"),
        ("가로 in 1..5 ?", "1, column 12: unexpected '?'"),
    ];
    let mut wrong = Vec::new();
    for (text, wanted) in cases {
        let found = Spec::parse(text).expect_err(text).to_string();
        wrong.extend(
            (!found.starts_with(&format!("line {wanted}"))).then(|| format!("{text}\n{found}")),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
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
        ("n in 1..10^1000000000".into(), "at most 10^100000"),
        ("s matches \"((a{99}){99}){99}\"".into(), "at most 2000 symbols"),
        (format!("s matches \"{}\"", "(".repeat(400)), "at most 32 deep"),
        (format!("require {}1", "not ".repeat(400)), "at most 32 deep"),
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
fn older_names_win_over_newer_keywords() {
    let words = "i j k real if else not and either let var require matches except decimals digits \
                 len abs for as on tree balanced count all increasing format rows";
    for word in words.split_whitespace() {
        let text = format!(
            "{word} in 1..2\nrepeat {word}\n  a[{word}] in {word}..({word})*2\n    at most {word} of {word}\n  sum {word} <= 4\nb in -{word} | {word}/2"
        );
        let spec = spec(&text);
        assert_eq!(spec.validate(b"2\n2 4\n4 2\n1\n"), Ok(()), "{word}");
        assert!(spec.validate(b"2\n1 4\n4 2\n1\n").is_err(), "{word}");
    }
}

#[test]
fn words_after_of_are_letters_and_get_a_warning() {
    let letters = spec("n in 1..2\nop of \"push\" | \"pop\"");
    assert_eq!(letters.validate(b"1\nu\n"), Ok(()));
    let [warning] = letters.warnings() else { panic!("{:?}", letters.warnings()) };
    assert!(warning
        .to_string()
        .starts_with("line 2, column 7: after `of`, \"push\" means any one"));
    assert_eq!(spec("g[3] of \".#\" | \"SE\" | \"a\"..\"z\"").warnings(), []);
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
