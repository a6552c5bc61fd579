use std::io::BufReader;

use super::{all_specs, spec};
use crate::spec::shapes::Rng;

const LAKE: &str = "R in 1..9, C in 1..9\nlake[R][C] of \".XL\"\n  exactly 2 of \"L\"";
const ICE: &str = "N in 3..9\nice[N][N] in 0..10\n  border is 0";
const FLOORS: &str = "repeat 1..2 until \"0\"\n  L in 1..3\n  sum L <= 4\n  b[L][1][2] of \".#\"\n    blank after each layer";
const POINTS: &str = "N in 1..9, K in 1..9\nrepeat K distinct\n  x in 0..N-1, y in 0..N-1";
const TREE: &str = "N in 1..9\nrepeat N-1 tree\n  u in 1..N, v in 1..N";
const GRAPH: &str = "N in 1..9, M in 0..9\nrepeat M simple connected\n  u in 1..N, v in 1..N";
const PLAYERS: &str = "P in 1..9\nrow[4] of \".\" | 1..P\n  at least 1 of each 1..P";
const KEYS: &str = "keys[1..3] of \"a\"..\"z\"\n  or \"0\"";
const LIST: &str = "n in 0..9\na[n] in -9..9\n  sorted\n  distinct";
const WIDE: &str = "a in -2^63..2^63-1";

#[test]
fn valid_inputs_are_accepted() {
    let cases = [
        (LAKE, "1 2\nLL\n"),
        (LAKE, "1 2\nLL"),
        (LAKE, "1 2 \t\r\nLL \r\n\n \n"),
        (FLOORS, "2\n..\n\n.#\n\n1\n##\n \n0\n"),
        (POINTS, "2 2\n0 1\n1 0\n"),
        (TREE, "1\n"),
        (TREE, "3\n1 2\n3 2\n"),
        (GRAPH, "3 3\n1 2\n2 3\n3 1\n"),
        (PLAYERS, "2\n.21.\n"),
        (KEYS, "0\n"),
        (KEYS, "zza\n"),
        (LIST, "0\n\n"),
        (LIST, "0"),
        (LIST, "3\n-9 0 9\n"),
        ("repeat 2 distinct sorted\n  x in -9..9", "-2\n-1\n"),
        (WIDE, "-9223372036854775808\n"),
        (WIDE, "9223372036854775807\n"),
    ];
    for (description, input) in cases {
        assert_eq!(spec(description).validate(input.as_bytes()), Ok(()), "{input:?}");
    }
}

#[test]
fn a_fault_gives_the_line_the_column_and_the_rule() {
    let cases = [
        (LAKE, "", "1, column 1: expected R, found the end of the input"),
        (LAKE, "1\n2\nLL\n", "1, column 2: expected C, found the end of the line"),
        (LAKE, "\n1 2\nLL\n", "1, column 1: expected R, found an empty line"),
        (LAKE, " 1 2\nLL\n", "1, column 1: expected R, found an extra space"),
        (LAKE, "1  2\nLL\n", "1, column 3: expected C, found an extra space"),
        (LAKE, "1\t2\nLL\n", "1, column 2: expected C, found a tab"),
        (LAKE, "1 2 3\nLL\n", "1, column 5: expected the end of the line after C, found \"3\""),
        (LAKE, "1 10\n", "1, column 3: C must be in 1..9, found 10"),
        (LAKE, "1 02\n", "1, column 3: expected an integer for C, found \"02\""),
        (LAKE, "1 +2\n", "1, column 3: expected an integer for C, found \"+2\""),
        (LAKE, "1 3\nLL\n", "2, column 3: a row of lake must have C (3) symbols, found 2"),
        (LAKE, "2 2\nLL\n", "3, column 1: expected a row of lake, found the end of the input"),
        (LAKE, "1 3\nL물L\n", "2, column 2: lake takes only \".XL\", found \"물\""),
        (LAKE, "1 3\nL\x1bL\n", "2, column 2: lake takes only \".XL\", found \"\\u{1b}\""),
        (LAKE, "2 2\nLL\n.L\n", "3, column 2: lake must hold exactly 2 of \"L\", found 3"),
        (LAKE, "1 2\nL.\n", "2, column 1: lake must hold exactly 2 of \"L\", found 1"),
        (LAKE, "1 2\nLL\n\nx\n", "4, column 1: expected the end of the input, found \"x\""),
        (ICE, "3\n0 0 0\n0 10 4\n0 0 0\n", "3, column 6: the border of ice must be 0, found 4"),
        (ICE, "3\n0 0\n0 0 0\n", "2, column 4: expected value 3 of 3 in a row of ice, found the end of the line"),
        (ICE, "3\n0 0 0 0\n", "2, column 7: expected a row of ice to end after 3 values, found \"0\""),
        (FLOORS, "1\n..\n0\n", "3, column 1: expected a blank line, found \"0\""),
        (FLOORS, "1\n..\n\n", "4, column 1: expected the closing line \"0\", found the end of the input"),
        (FLOORS, "0\n", "1, column 1: expected 1..2 rounds, found 0"),
        (FLOORS, "1\n..\n\n1\n..\n\n1\n", "7, column 1: expected 1..2 rounds, found more"),
        (FLOORS, "2\n..\n\n..\n\n3\n", "6, column 1: the sum of L must be at most 4, but reaches 5 here"),
        (POINTS, "2 1\n0 2\n", "2, column 3: y must be in 0..N-1 (0..1), found 2"),
        (POINTS, "2 3\n0 1\n1 1\n0 1 \n", "4, column 1: rows must be distinct, but this one repeats line 2"),
        (TREE, "4\n1 2\n2 3\n3 1\n", "4, column 1: this edge closes a cycle"),
        (GRAPH, "2 2\n1 2\n2 1\n", "3, column 1: this edge repeats an earlier one"),
        (GRAPH, "2 1\n1 1\n", "2, column 1: this edge joins a vertex to itself"),
        (GRAPH, "4 3\n1 2\n2 3\n3 1\n", "2, column 1: the edges must connect all vertices"),
        (PLAYERS, "2\n11..\n", "2, column 1: row must hold at least 1 of \"2\", found 0"),
        (PLAYERS, "2\n123.\n", "2, column 3: row takes only \".\" | 1..P (here up to \"2\"), found \"3\""),
        (KEYS, "abcd\n", "1, column 4: keys must have 1..3 symbols, found 4"),
        (LIST, "2\n3 -1\n", "2, column 3: a must be sorted, but -1 follows 3"),
        (LIST, "2\n3 3\n", "2, column 3: a must be distinct, but 3 occurs again"),
        (LIST, "1\n-0\n", "2, column 1: expected an integer for value 1 of 1 in a, found \"-0\""),
        (WIDE, "9223372036854775808", "1, column 1: a must be in -2^63..2^63-1 (-9223372036854775808..9223372036854775807), found 9223372036854775808"),
    ];
    for (description, input, wanted) in cases {
        let fault = spec(description).validate(input.as_bytes()).expect_err(input);
        assert_eq!(fault.to_string(), format!("line {wanted}"));
    }
}

#[test]
fn a_short_input_cannot_ask_for_endless_work() {
    let empty_rounds = spec("n in 0..1\nrepeat 10^7\n repeat 10^7\n  repeat n\n   x in 0..1");
    assert_eq!(empty_rounds.validate(b"0\n"), Ok(()));
    let empty_rows = spec("n in 0..10^7, m in 0..1\ng[n][n][m] in 0..1");
    assert!(empty_rows.validate(b"10000000 0\n").is_err());
}

#[test]
fn a_stream_is_read_in_pieces_of_any_size_and_can_fail() {
    let (spec, input) = (spec(FLOORS), "2\n..\n\n.#\n\n1\n#x\n");
    let bytewise = spec.validate_stream(BufReader::with_capacity(1, input.as_bytes()));
    assert_eq!(
        bytewise.unwrap_err().to_string(),
        "line 7, column 2: b takes only \".#\", found \"x\""
    );
    let folder = BufReader::new(std::fs::File::open(env!("CARGO_MANIFEST_DIR")).unwrap());
    assert!(spec.validate_stream(folder).unwrap_err().message.starts_with("cannot read the input"));
}

#[test]
fn endless_loops_are_refused() {
    let spec = spec("s[10^5] of \"a\"\nfor k in 1..10^18\n  require s == s");
    let fault = spec.validate("a".repeat(100_000).as_bytes()).unwrap_err();
    assert!(fault.message.starts_with("the description's loops take over 50000000 steps"));
}

#[test]
fn mutated_inputs_are_accepted_or_refused_at_a_line() {
    let pieces: [&[u8]; 10] =
        [b"", b" ", b"\n", b"\r", b"-", b"0", b"9", b"99999999999999999999", b"#", b"\xff"];
    let mut rng = Rng::new(1, 0);
    let (mut accepted, mut refused) = (0, 0);
    for (name, spec) in all_specs() {
        for trial in 0..200 {
            let mut input = spec.generate(3, trial).unwrap();
            for _ in 0..=rng.below(3) {
                let at = rng.below(input.len());
                input.splice(at..(at + rng.below(3)).min(input.len()), rng.pick(&pieces).to_vec());
            }
            match spec.validate(&input) {
                Ok(()) => accepted += 1,
                Err(fault) => {
                    let lines = input.split(|&byte| byte == b'\n').count();
                    assert!((1..=lines + 1).contains(&fault.line), "{name}: {input:?}: {fault}");
                    refused += 1;
                }
            }
        }
    }
    assert!(accepted > 100 && refused > 100, "{accepted} and {refused}");
}
