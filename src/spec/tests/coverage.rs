use super::spec;

#[test]
fn bounds_are_reported_until_some_input_reaches_them() {
    let spec = spec("N in 1..1_000\nx in 0..N-1");
    let mut coverage = spec.coverage();
    coverage.add(b"5\n2\n").unwrap();
    coverage.add(b"1000\n1000\n").unwrap_err();
    let all = [
        "N never reaches its minimum 1 (line 1)",
        "N never reaches its maximum 1000 (line 1)",
        "x never reaches its minimum 0 (line 2)",
        "x never reaches its maximum N-1 (line 2)",
    ];
    assert_eq!(coverage.unreached(), all);
    coverage.add(b"1\n0\n").unwrap();
    assert_eq!(coverage.unreached(), all[1..2]);
}

#[test]
fn a_capped_bound_is_reached_only_at_its_constant() {
    let spec = spec("N in 1..3, K in 1..min(5, N*N)");
    let mut coverage = spec.coverage();
    coverage.add(b"1 1").unwrap();
    coverage.add(b"3 4").unwrap();
    assert_eq!(coverage.unreached(), ["K never reaches its maximum 5 (line 1)"]);
}

#[test]
fn rounds_sums_lengths_symbols_and_counts_are_bounds_too() {
    let spec = spec(
        "repeat 1..2 until end\n n in 3\n sum n <= 6\n s[1..3] of \"ab\"\n  at most 2 of \"b\"\n  or \"-\"",
    );
    let mut coverage = spec.coverage();
    coverage.add(b"3\na\n").unwrap();
    let unreached = [
        "the number of rounds never reaches its maximum 2 (line 1)",
        "the sum of n never comes within 1% of its maximum 6 (line 3)",
        "s never holds \"b\" (line 4)",
        "the length of s never reaches its maximum 3 (line 4)",
        "s is never \"-\" (line 4)",
        "the count of \"b\" in s never reaches its maximum 2 (line 5)",
    ];
    assert_eq!(coverage.unreached(), unreached);
    coverage.add(b"3\nbab\n3\n-\n").unwrap();
    assert_eq!(coverage.unreached(), [""; 0]);
}
