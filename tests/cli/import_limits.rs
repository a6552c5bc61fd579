//! An imported problem's limits mean what they mean to its own judge.

use crate::importing::*;
use crate::support::Workspace;

/// Prints 2 MB, which is twice its limit.
const FLOOD: &str = "#!/bin/sh\nhead -c 2000000 /dev/zero\n";

#[test]
fn a_kattis_solution_that_prints_too_much_goes_on_to_its_end() {
    let workspace = imported_kattis(&[
        ("problem.yaml", "limits: { time_limit: 0.3, output: 1 }\n"),
        ("submissions/time_limit_exceeded/endless.sh", "#!/bin/sh\nexec timeout 60 yes\n"),
        ("submissions/run_time_error/naps.sh", &format!("{FLOOD}sleep 0.1\n")),
    ]);
    workspace.json(&["run"]).exits(0).gives("endless.sh", "TLE").gives("naps.sh", "OLE");
    let settings = workspace.read("problems/sum/problem.toml");
    workspace.write("problems/sum/problem.toml", settings.replace("cut_output = true", ""));
    workspace.json(&["run", "sum/endless"]).exits(1).gives("endless.sh", "OLE");
}

#[test]
fn every_language_has_the_limits_of_a_package_that_states_them() {
    let python = ("submissions/accepted/a.py", "print(3)\n");
    for (limits, expected) in
        [("time_limit: 3, memory: 100", [3000.0, 100.0]), ("memory: 100", [8000.0, 232.0])]
    {
        let workspace =
            imported_kattis(&[("problem.yaml", &format!("limits: {{ {limits} }}\n")), python]);
        let judged = workspace.json(&["run", "sum/a"]).exits(0).solution("a.py");
        let number = |field: &str| judged[field].as_f64().unwrap();
        assert_eq!([number("time_limit_ms"), number("memory_limit_kib") / 1024.0], expected);
    }
}

#[test]
fn testcase_ac_gives_allowances_only_on_bojs_problems() {
    let workspace = Workspace::new();
    for folder in ["testcase/boj/91000", "testcase/koi/1"] {
        let files = [("metadata.yaml", "timeLimitMs: 1000"), ("a.in", "1 2"), ("a.out", "3")];
        add(&workspace, folder, &files);
    }
    workspace.run(&["import", "testcase"]).exits(0);
    assert_eq!(settings(&workspace, "91000").get("allowances"), None);
    assert_eq!(settings(&workspace, "koi-1")["allowances"].as_bool(), Some(false));
}

#[test]
fn sleep_counts_against_the_limit_where_the_problem_says_so() {
    let workspace = Workspace::with_sum();
    workspace.script("solutions/sum/naps", "sleep 0.9; echo wrong");
    workspace.script("solutions/sum/adds", "read a b; echo $((a + b))");
    for (counts, verdict) in [(false, "WA"), (true, "TLE")] {
        let settings = format!("time_limit = 0.3\ncount_sleep = {counts}");
        workspace.write("problems/sum/problem.toml", settings);
        workspace.json(&["run"]).gives("naps", verdict).gives("adds", "AC");
    }
    workspace.script("solutions/sum/naps", "sleep 0.05; exec timeout 60 cat /dev/zero > /dev/null");
    workspace.json(&["run", "sum/naps"]).says("took more than 300 ms, counting any time asleep");
}
