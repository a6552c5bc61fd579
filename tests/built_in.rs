//! How built-in problems and a workspace's own combine.

mod support;

use support::Workspace;

#[test]
fn outside_a_workspace_they_serve_and_state_goes_to_the_users_cache() {
    let workspace = Workspace::outside();
    workspace.script("1697.sh", "echo 3");
    workspace.run(&["judge", "1697.sh", "--case", "sample"]).exits(0);
    workspace.run(&["show", "1697"]).exits(0).says("Hide and Seek");
    workspace.run(&["list"]).exits(0).says("16920");
    assert!(workspace.home().join("cache/harness/store").is_dir());
    assert_eq!(workspace.root.read_dir().unwrap().count(), 1);
}

#[test]
fn own_cases_hide_a_built_in_problem_unless_they_extend_it() {
    let workspace = Workspace::new();
    workspace.script("solutions/1697/a.sh", "echo 3");
    let ran = workspace.json(&["run", "--case", "sample"]).exits(0);
    assert_eq!(ran.document()["solutions"].as_array().unwrap().len(), 1);
    let built_in = ran.solution("a.sh")["cases_total"].as_u64().unwrap();

    let ran = workspace.case("1697", "mine", "6 23\n", "3\n").json(&["run"]).exits(0);
    assert_eq!(ran.solution("a.sh")["cases_total"], 1);
    assert_eq!(ran.stderr.matches("hides").count(), 1);

    workspace.write("problems/1697/problem.toml", "extends = 'boj/1697'");
    let ran = workspace.json(&["run", "--case", "mine"]).exits(0).never_says("hides");
    assert_eq!(ran.solution("a.sh")["cases_total"], built_in + 1);
    workspace.write("problems/1697/problem.toml", "extends = 'boj/1'");
    workspace.run(&["run"]).exits(2).says("no built-in problem");
}
