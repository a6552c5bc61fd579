//! Scores from checkers and interactors, in the forms that testlib and Kattis's tools give them.

use serde_json::{json, Value};

use crate::scores::scores;
use crate::support::{Ran, Workspace};

/// `a` shares 20 points between two cases, and `b` has 10 for its one. The tool runs `body` on
/// the cases whose input is 1, and accepts the other.
fn judge(role: &str, protocol: &str, (top, scoring): (&str, &str), body: &str) -> Ran {
    let workspace = Workspace::new();
    workspace.case("p", "a/1", "1\n", "\n").case("p", "a/2", "2\n", "\n");
    workspace.case("p", "b/1", "1\n", "\n").script("solutions/p/s", "true");
    let accept = if protocol == "kattis" { 42 } else { 0 };
    let tool = format!("read n < $1; [ $n = 1 ] || exit {accept}\n{body}");
    workspace.script("problems/p/tool.sh", &tool).write(
        "problems/p/problem.toml",
        format!(
            "{top}\n{role} = {{ source = 'tool.sh', protocol = '{protocol}' }}\n\
             [groups.a]\npoints = 20\nscoring = 'each'\n\
             [groups.b]\npoints = 10\nscoring = '{scoring}'"
        ),
    );
    workspace.json(&["run"])
}

#[test]
fn each_convention_s_score_is_a_part_of_its_case_s_points() {
    let (part, nothing, full) = (json!([18, 14, 4]), json!([10, 10, 0]), json!([30, 20, 10]));
    for (protocol, top, body, expected) in [
        ("testlib", "", "echo 'points 4.0 close' >&2; exit 7", &part),
        ("testlib", "", "echo 'points 10' >&2; exit 7", &full),
        ("testlib", "", "echo 'points 0' >&2; exit 7", &nothing),
        ("testlib", "score_out_of = 1", "echo 'points 0.4' >&2; exit 7", &part),
        // `_pc(n)` exits with n, or with 50 + n, so its code may be that of any verdict.
        ("testlib", "", "echo 'partially correct (4) close' >&2; exit 4", &part),
        ("testlib", "", "printf 'log\\npartially correct (0) no' >&2; exit 0", &nothing),
        ("testlib", "score_out_of = 200", "echo 'partially correct (80) ' >&2; exit 130", &part),
        ("testlib", "", "echo 'points 4 and 5 coincide' >&2; exit 1", &nothing),
        ("kattis", "", "echo 4 > ${3}score.txt; exit 42", &part),
        ("kattis", "", "echo 4e-1 > ${3}score_multiplier.txt; exit 42", &part),
        ("kattis", "", "echo 4 > ${3}score.txt; exit 43", &nothing),
    ] {
        for role in ["checker", "interactor"] {
            let solution = judge(role, protocol, (top, "min"), body).solution("s");
            assert_eq!(scores(&solution), *expected, "{role}: {body}");
            assert_eq!(solution["verdict"], if *expected == full { "AC" } else { "WA" });
        }
    }
    let ran = judge("checker", "testlib", ("", "all"), "echo 'points 4 close' >&2; exit 7");
    let solution = ran.exits(1).says("checker: 4 out of 10: close").solution("s");
    assert_eq!(
        (scores(&solution), &solution["cases"][0]["share"]),
        (json!([14, 14, 0]), &json!(0.4))
    );
}

#[test]
fn a_score_that_makes_no_sense_is_the_checker_s_error() {
    for (protocol, body, said) in [
        ("testlib", "echo 'points 11' >&2; exit 7", "gave 11 out of 10"),
        ("testlib", "echo 'points points_info=x' >&2; exit 7", "points_info"),
        ("kattis", "echo 1.5 > ${3}score_multiplier.txt; exit 42", "gave 1.5 out of 1"),
        ("kattis", "echo -1 > ${3}score.txt; exit 42", "a score of -1"),
        ("kattis", "echo nan > ${3}score.txt; exit 42", "a score of NaN"),
        ("kattis", "echo half > ${3}score.txt; exit 42", "not a number"),
        ("kattis", "echo 1 | tee ${3}score.txt > ${3}score_multiplier.txt; exit 42", "both"),
    ] {
        let solution =
            judge("checker", protocol, ("", "min"), body).exits(3).says(said).solution("s");
        assert_eq!(solution["score"], Value::Null);
    }
}

#[test]
fn a_solution_that_crashes_after_the_interactor_s_score_gets_none_of_it() {
    let workspace = Workspace::new();
    workspace.case("p", "a/1", "1\n", "\n").script("solutions/p/s", "cat > /dev/null; exit 5");
    workspace.script("problems/p/tool.sh", "echo 'points 4' >&2; exit 7").write(
        "problems/p/problem.toml",
        "interactor = { source = 'tool.sh', protocol = 'testlib' }\n\
         [groups.a]\npoints = 10\nscoring = 'each'",
    );
    assert_eq!(scores(&workspace.json(&["run"]).gives("s", "RE").solution("s")), json!([0, 0]));
}

#[test]
fn a_checker_may_lower_an_interactor_s_score_or_leave_it() {
    let workspace = Workspace::new();
    workspace.case("p", "a/1", "1\n", "\n").script("solutions/p/s", "true");
    workspace.script("problems/p/talk.sh", "echo 'points 4' >&2; exit 7").write(
        "problems/p/problem.toml",
        "interactor = { source = 'talk.sh', protocol = 'testlib' }\n\
         checker = { source = 'check.sh', protocol = 'testlib' }\n\
         [groups.a]\npoints = 10\nscoring = 'each'",
    );
    for (body, score) in [("exit 0", 4), ("exit 1", 0), ("echo 'points 2' >&2; exit 7", 2)] {
        workspace.script("problems/p/check.sh", body);
        assert_eq!(workspace.json(&["run"]).solution("s")["score"], score, "{body}");
    }
}

#[test]
fn a_remembered_pass_is_not_reused_once_its_case_is_worth_more() {
    let workspace = Workspace::new();
    workspace.case("p", "a/1", "1\n", "\n").case("p", "sample", "0\n", "\n");
    workspace.script("solutions/p/s", "true");
    workspace.script("problems/p/tool.sh", "echo 'points 4' >&2; exit 7");
    for (points, verdict) in [(4, "AC"), (8, "WA")] {
        let checker = "checker = { source = 'tool.sh', protocol = 'testlib' }";
        let group = format!("[groups.a]\npoints = {points}\nscoring = 'min'");
        workspace.write("problems/p/problem.toml", format!("{checker}\n{group}"));
        let solution = workspace.json(&["run", "--incremental"]).gives("s", verdict).solution("s");
        assert_eq!(scores(&solution), json!([4, 4]));
    }
}

#[test]
fn a_kattis_validator_s_zero_does_not_fail_a_sample_that_it_accepts() {
    let workspace = Workspace::new();
    workspace.case("p", "a/1", "1\n", "\n").case("p", "sample", "0\n", "\n");
    workspace.script("solutions/p/s", "true");
    for (protocol, body, verdict) in [
        ("kattis", "cp $1 ${3}score_multiplier.txt; exit 42", "AC"),
        ("kattis", "cp $1 ${3}score.txt; exit 42", "AC"),
        ("testlib", "echo points $(cat $1) >&2; exit 7", "WA"),
    ] {
        let checker = format!("checker = {{ source = 'tool.sh', protocol = '{protocol}' }}");
        let settings = format!("{checker}\nscore_out_of = 1\n[groups.a]\npoints = 4");
        workspace.script("problems/p/tool.sh", body).write("problems/p/problem.toml", settings);
        workspace.json(&["run"]).gives("s", verdict);
    }
}
