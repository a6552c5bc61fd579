//! A stranger's checker that cannot be built here: what is still decided, and what is not.

use crate::support::Workspace;

const SETTINGS: &str = r#"trusted = false
reference = "reference"
checker = { source = "check.c", protocol = "testlib" }
generator = { source = "gen" }
seeds = 3
"#;
const SWAPS: &str = "read a b; echo $b $a";
const LACK: &str = "check.c: Boost";

/// The two numbers may come in either order, and the sample has not the reference's.
fn either_order(from: &str, to: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.case("p", "sample", "7 8\n", "7 8\n").script("solutions/p/mine", SWAPS);
    workspace.script("problems/p/reference", SWAPS).script("problems/p/gen", "echo $(($1 % 9)) 9");
    workspace.write("problems/p/check.c", "#include <boost/no_such_header.h>\n");
    workspace.write("problems/p/problem.toml", SETTINGS.replace(from, to));
    workspace
}

#[test]
fn only_an_output_that_is_known_to_be_right_is_accepted() {
    let workspace = either_order("", "");
    for _ in 0..2 {
        let ran = workspace.run(&["run", "--incremental"]).exits(0).says("AC ").says("4 cases");
        ran.says("not run").says(LACK).never_says("reused");
    }
    let basis = workspace.json(&["run"]).gives("mine", "AC").solution("mine")["basis"].take();
    assert!(basis["checker_not_run"].as_str().unwrap().contains(LACK));
    workspace.json(&["run", "--strict"]).exits(2).gives("mine", "SKIP").says(LACK);
    workspace.run(&["verify"]).exits(0).says("the checker was not run").says(LACK);
    workspace.run(&["verify", "--strict"]).exits(1).says("the checker was not run");
    let stress = ["stress", "solutions/p/mine", "--trials", "5"];
    workspace.run(&stress).exits(0).says("the checker is not run");

    workspace.script("solutions/p/mine", "cat");
    workspace.json(&["run", "--case", "sample"]).gives("mine", "AC");
    workspace.json(&["run"]).gives("mine", "SKIP").says("needs the checker").says(LACK);
    workspace.run(&["run"]).says("no checker for case seeds/gen-0");
    workspace.run(&stress).exits(2).says("stress.in").says("needs the checker");
    workspace.script("solutions/p/mine", "exit 1");
    workspace.json(&["run"]).exits(1).gives("mine", "RE");
}

#[test]
fn an_answer_that_need_not_be_an_output_accepts_nothing() {
    for (protocol, answer, script) in [("kattis", "yes\n", "echo yes"), ("testlib", "\n", "echo")] {
        let workspace = either_order("testlib", protocol);
        workspace.case("p", "sample", "7 8\n", answer).script("solutions/p/copy", script);
        workspace.json(&["run", "--case", "sample"]).gives("copy", "SKIP").gives("mine", "AC");
    }
}

#[test]
fn no_checker_is_spared_that_is_ones_own_or_broken_or_gives_points() {
    let points = "seeds = 3\n[groups.sample]\npoints = 5";
    for (from, to) in [("trusted = false", ""), ("seeds = 3", points)] {
        either_order(from, to).json(&["run"]).gives("mine", "SKIP").never_says("checker_not_run");
    }
    let workspace = either_order("", "");
    workspace.write("problems/p/check.c", "#error unfinished\n");
    workspace.json(&["run"]).exits(3).gives("mine", "ERROR");
}
