//! A source's problems under the commands that judge, show and add to problems.

use std::fs;

use serde_json::json;

use crate::importing::{cases_passed, ADDS, KATTIS, SUBTRACTS};
use crate::publishing::{Set, BOJ_SET, OWN_SET};
use crate::support::Workspace;

const ADD: &str = "read a b; echo $((a + b))";
const SUBTRACT: &str = "read a b; echo $((a - b))";

#[test]
fn an_unknown_id_names_the_ways_to_more_problems() {
    let workspace = Workspace::new();
    workspace.script("91976.sh", ADD).script("solutions/91976/mine.sh", ADD);
    for arguments in [&["judge", "91976.sh"][..], &["judge", "."], &["show", "91976"], &["run"]] {
        let ran = workspace.run(arguments).exits(2).says("harness source add testcase.ac");
        ran.says("harness import").says("harness new");
    }
    workspace.case("sum", "small", "1 2\n", "3\n").script("sum.sh", ADD);
    workspace.run(&["judge", "."]).exits(0).says("harness source add testcase.ac");
}

#[test]
fn a_problem_is_judged_anywhere_and_shown_with_its_credit() {
    let workspace = Workspace::outside();
    let set = Set::new(&workspace, "set", BOJ_SET);
    let commit = set.commit();
    set.add();
    fs::remove_dir_all(&set.path).unwrap();
    workspace.script("91976.sh", ADD).script("old/BOJ_91976.sh", SUBTRACT);
    workspace.json(&["judge", "."]).exits(1).gives("91976.sh", "AC").gives("BOJ_91976.sh", "WA");

    let shown = workspace.run(&["show", "91976"]).exits(0).says("여행 가자").says("time 3 s");
    let shown = shown.says("https://example.org/91976").says("10 20").says("5 0");
    shown.says(&format!("from set ({}, commit {commit})", set.path));
    let page = workspace.json(&["show", "행 가자"]).exits(0).document();
    assert_eq!(page["source"], json!({"name": "set", "address": set.path, "commit": commit}));
    assert_eq!(page["problem"]["origin"], "source");
    workspace.run(&["show", "91976", "--solution"]).says("set solutions/91976/correct.sh");
    assert_eq!(workspace.run(&["case", "show", "91976", "sample_2"]).stdout, "5 0\n");

    workspace.run(&["list"]).exits(0).never_says("91976");
    for words in [&["list", "set"][..], &["list", "set", "가자"], &["list", "여행 가자"]] {
        let listed = json!([{"id": "91976", "title": "여행 가자", "origin": "source",
            "source": "set", "solved": true}]);
        assert_eq!(workspace.json(words).exits(0).document()["problems"], listed);
    }
    workspace.run(&["list", "set", "nothing"]).exits(2).says("no id or title in set");
}

#[test]
fn the_workspace_comes_first_then_what_is_built_in_then_the_sources_in_order() {
    let workspace = Workspace::new();
    for name in ["z", "a"] {
        let set = Set::new(&workspace, name, &[]);
        for id in ["1000", "sum", name] {
            set.write(&[(&format!("problems/{id}/problem.toml"), &format!("title = '{name}'"))]);
        }
        set.add();
    }
    let source = |id| workspace.json(&["show", id]).exits(0).document()["source"]["name"].clone();
    assert_eq!([source("1000"), source("sum"), source("a")], [json!(null), json!("z"), json!("a")]);
    workspace.case("sum", "mine", "1 1\n", "2\n");
    assert_eq!(source("sum"), json!(null));
}

#[test]
fn every_layout_that_import_reads_can_be_a_source() {
    let workspace = Workspace::outside();
    Set::new(&workspace, "alone", KATTIS).add();
    let tree = Set::new(&workspace, "tree", &[("oj/test/a.in", "1 2"), ("oj/test/a.out", "3")]);
    for (path, text) in KATTIS {
        tree.write(&[(&format!("problems/2024/finals/day/one/round/deep/{path}"), text)]);
    }
    // In decomposed Hangul, as macOS writes it.
    tree.write(&[("\u{1100}\u{1161}/test/a.in", "1 2"), ("\u{1100}\u{1161}/test/a.out", "3")]);
    let task =
        json!({"name": "Posted", "timeLimit": 1000, "tests": [{"input": "1 2", "output": "3"}]});
    tree.write(&[("web/task.json", &task.to_string())]).commit();
    tree.add().says("4 problems");
    for id in ["alone", "deep", "oj", "posted", "가"] {
        assert_eq!(cases_passed(&workspace, id, ADD).len(), 1, "{id}");
    }
}

#[test]
fn an_edited_folder_is_never_stale() {
    let workspace = Workspace::outside();
    let (own, boj) = (Set::new(&workspace, "own", OWN_SET), Set::new(&workspace, "set", BOJ_SET));
    own.add();
    boj.add();
    workspace.script("sum.sh", ADD).script("91976.sh", ADD).script("91977.sh", ADD);
    let judge = || workspace.json(&["judge", "."]);
    judge().exits(0).gives("sum.sh", "AC").gives("91976.sh", "AC").says("problem 91977");
    own.write(&[("cases/sum/small/expected.txt", "4\n")]);
    boj.write(&[("testcase/boj/91976/sample_1.out", "31\n")]);
    boj.write(&[
        ("testcase/boj/91977/sample_1.in", "1 1"),
        ("testcase/boj/91977/sample_1.out", "2"),
    ]);
    judge().gives("sum.sh", "WA").gives("91976.sh", "WA").gives("91977.sh", "AC");

    own.write(&[("problems/sum/problem.toml", "title = 'Renamed'")]);
    boj.write(&[("testcase/boj/91976/metadata.yaml", "title: Renamed too")]);
    workspace.run(&["list", "renamed"]).exits(0).says("sum").says("91976");

    fs::remove_dir_all(&own.path).unwrap();
    judge().gives("91977.sh", "AC").says("there is no folder");
    workspace.run(&["show", "sum"]).exits(2).says("harness source remove own");
}

#[test]
fn a_problem_that_cannot_be_used_gives_its_cause_and_stops_no_other() {
    let workspace = Workspace::new();
    let boj = Set::new(&workspace, "set", BOJ_SET);
    boj.write(&[
        ("testcase/boj/91001/metadata.yaml", "timeLimitMs: soon"),
        ("testcase/boj/91002/metadata.yaml", "title: Nothing yet"),
        ("testcase/boj/91003/sample_1.in", "version https://git-lfs.github.com/spec/v1\n"),
        ("testcase/boj/91003/sample_1.out", "3"),
    ]);
    boj.commit();
    boj.add();
    let own = [("problems/91004/problem.toml", "titel = ''"), ("problems/91005/problem.toml", "")];
    Set::new(&workspace, "own", &own).add();
    let causes = [
        ("91001", "set/testcase/boj/91001/metadata.yaml"),
        ("91002", "it has no case with an answer"),
        ("91003", "Git LFS"),
        ("91004", "own: problems/91004/problem.toml:1: unknown key `titel`"),
        ("91005", "it has no case"),
    ];
    for (id, cause) in causes {
        let path = format!("solutions/{id}/mine.sh");
        workspace.script(&path, ADD).run(&["judge", &path]).exits(2).says(cause);
    }
    workspace.run(&["judge", "solutions"]).exits(2).says("5 files not judged");
    workspace.run(&["verify", "91002", "91976"]).exits(2).says("it has no case");
    workspace.script("solutions/91976/good.sh", ADD);
    for arguments in [&["judge", "solutions"][..], &["run"]] {
        let ran = workspace.json(arguments).exits(0).gives("good.sh", "AC");
        let report = ran.document();
        for (passed_over, (_, cause)) in (0..).map(|at| &report["passed_over"][at]).zip(causes) {
            assert!(passed_over["detail"].as_str().unwrap().contains(cause), "{passed_over}");
        }
        workspace.run(&[arguments, &["--strict"]].concat()).exits(2).says(causes[0].1);
    }

    // What the errors advise does work.
    workspace.run(&["show", "91002"]).exits(0).says("Nothing yet");
    workspace.write("out.txt", "3\n");
    workspace
        .run_with_input(&["case", "add", "91002", "a", "--expected", "out.txt"], b"1 2")
        .exits(0);
    workspace.run(&["run", "91002"]).exits(0);
    workspace.run(&["new", "91001"]).exits(0).says("edit these files");
}

#[test]
fn a_workspace_adds_solutions_and_cases_to_a_sources_problem() {
    let workspace = Workspace::new();
    Set::new(&workspace, "set", BOJ_SET).add();
    workspace.script("solutions/91976/mine.sh", ADD);
    let report = workspace.json(&["run"]).exits(0).gives("mine.sh", "AC").document();
    assert_eq!(report["solutions"].as_array().unwrap().len(), 1);

    workspace.case("91976", "dropped", "2 2\n", "4\n");
    workspace.run(&["run"]).exits(0).says("hides that of set").says("extends = \"set/91976\"");
    fs::remove_dir_all(workspace.path("cases")).unwrap();

    workspace.run_with_input(&["case", "add", "91976", "added"], b"7 8\n").exits(0);
    assert_eq!(workspace.read("problems/91976/problem.toml"), "extends = \"set/91976\"\n");
    assert_eq!(workspace.read("cases/91976/added/expected.txt"), "15\n");
    assert_eq!(cases_passed(&workspace, "91976", ADD), ["added", "sample_1", "sample_2"]);

    fs::remove_dir_all(workspace.path("problems")).unwrap();
    workspace.run(&["new", "91976"]).exits(0).says("this extends set/91976");
    assert_eq!(cases_passed(&workspace, "91976", ADD).len(), 3);
    workspace.run(&["source", "remove", "set"]).exits(0);
    workspace.run(&["run"]).exits(2).says("problem.toml:2: no source called set has a problem");
}

#[test]
fn a_teachers_set_is_stressed_and_verified_with_its_own_programs() {
    let workspace = Workspace::new();
    let set = Set::new(&workspace, "course", OWN_SET);
    let settings = "reference = 'adds.sh'\n[solutions.'wrong.sh']\nexpect = 'WA'\n";
    set.write(&[
        ("problems/sum/problem.toml", settings),
        ("problems/sum/input.spec", "a in 0..9, b in 0..9\n"),
        ("problems/again/problem.toml", "extends = 'course/sum'"),
        ("problems/loop/problem.toml", "extends = 'course/loop'"),
    ]);
    workspace.script("../course/solutions/sum/adds.sh", ADD);
    workspace.script("../course/solutions/sum/wrong.sh", SUBTRACT);
    set.commit();
    set.add();
    workspace.script("solutions/sum/mine.sh", "echo 3");
    workspace.run(&["verify", "sum", "-v"]).exits(0).says("wrong.sh").never_says("mine.sh");
    workspace.run(&["stress", "solutions/sum/mine.sh", "--seed", "1", "--save", "found"]).exits(1);
    assert_eq!(cases_passed(&workspace, "sum", ADD), ["found", "small"]);
    assert_eq!(cases_passed(&workspace, "again", ADD), ["small"]);
    workspace.run(&["show", "loop"]).exits(2).says("extend one another");

    set.write(&[("cases/sum/invalid.in", "10 10\n"), ("cases/sum/invalid.out", "0\n")]).commit();
    workspace.run(&["source", "update"]).exits(0);
    workspace.script("again.sh", ADD).run(&["judge", "again.sh"]).exits(0).says("invalid");
}

#[test]
fn verify_holds_a_sources_solutions_to_their_names() {
    let workspace = Workspace::outside();
    let set = Set::new(&workspace, "set", BOJ_SET);
    set.write(&[("testcase/boj/91976/rejected.sh", SUBTRACTS)]).add();
    workspace.run(&["verify", "91976"]).exits(0);
    set.write(&[("testcase/boj/91976/rejected.sh", ADDS)]);
    workspace.run(&["verify", "91976"]).exits(1).says("rejected.sh");
}

#[test]
fn a_sources_word_never_takes_a_file_from_a_number() {
    let workspace = Workspace::outside();
    Set::new(&workspace, "own", OWN_SET).add();
    Set::new(&workspace, "set", BOJ_SET).add();
    for path in ["91976/sum.sh", "cs9101/sum.sh", "boj/91977/sum.sh", "boj/sum.sh"] {
        workspace.script(path, ADD);
    }
    let ran =
        workspace.json(&["judge", "."]).exits(0).says("(problem 91977)").says("no id in its path");
    assert_eq!(ran.solution("91976/sum.sh")["problem"], "91976");
    assert_eq!(ran.solution("cs9101/sum.sh")["problem"], "sum");
}

#[test]
fn a_problem_with_a_solution_and_no_input_takes_the_users_inputs() {
    let workspace = Workspace::new();
    let set = Set::new(&workspace, "set", &[("testcase/boj/91000/correct.sh", ADDS)]);
    let import = workspace.run(&["import", &format!("{}/testcase/boj/91000", set.path)]);
    import.exits(2).says("no input and no generator").says("harness source add");
    set.add();
    workspace.script("91000.sh", "read a b; echo $((a + b + (a > 4)))");
    (workspace.run(&["judge", "91000.sh"]).exits(2))
        .says("it has a correct solution, but no input and no generator")
        .says("`harness stress FILE --problem 91000 --generator GEN` (or `--spec FILE`)")
        .says("`harness case add 91000 NAME --input FILE`");
    workspace.script("gen", "echo $(($1 % 9)) 1").write("a.spec", "a in 1..9, b in 1..9\n");
    for means in [["--generator", "gen"], ["--spec", "a.spec"]] {
        let stress = ["stress", "91000.sh", "--problem", "91000", "--seed", "1"];
        workspace.run(&[&stress[..], &means].concat()).exits(1).says("WA");
    }
    workspace.write("in.txt", "5 1\n");
    workspace.run(&["case", "add", "91000", "mine", "--input", "in.txt"]).exits(0);
    workspace.run(&["judge", "91000.sh"]).exits(1).says("expected 6, got 7");
}
