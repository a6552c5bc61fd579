//! `source add`, `list`, `update` and `remove`, and sources that a workspace pins.

use std::fs;
use std::process::Stdio;

use rustix::process::{kill_process, Pid, Signal};
use serde_json::json;

use crate::importing::ADDS;
use crate::publishing::{kept, with_git, Set, OWN_SET};
use crate::support::{eventually, Ran, Workspace};

const ADD: &str = "read a b; echo $((a + b))";
const OTHER_ANSWER: [(&str, &str); 1] = [("cases/sum/small/expected.txt", "4\n")];

fn learner() -> Workspace {
    let workspace = Workspace::outside();
    workspace.script("sum.sh", ADD);
    workspace
}

#[track_caller]
fn gets(workspace: &Workspace, verdict: &str) {
    workspace.json(&["judge", "sum.sh"]).gives("sum.sh", verdict);
}

#[test]
fn a_source_is_added_listed_updated_and_removed() {
    let workspace = learner();
    workspace.run(&["source", "list"]).exits(0).says("no sources");
    let set = Set::new(&workspace, "course", OWN_SET);
    let first = set.commit();
    set.add().says("added course  1 problem").says(&first);
    set.add().says("unchanged course");
    assert_eq!(
        workspace.json(&["source", "list"]).exits(0).document()["sources"],
        json!([{"name": "course", "address": set.path, "commit": first, "pinned": false,
            "change": null, "problems": 1, "passed_over": [], "error": null}])
    );
    let second = set.write(&OTHER_ANSWER).commit();
    gets(&workspace, "AC");
    let updated = workspace.json(&["source", "update"]).exits(0).document();
    assert_eq!(updated["sources"][0]["change"], "updated");
    gets(&workspace, "WA");
    assert_eq!(kept(&workspace), [format!("course@{second}")]);
    workspace.run(&["source", "update", "course"]).exits(0).says("unchanged").never_says("fetch");

    workspace.run(&["source", "remove", "corse"]).exits(2).says("did you mean `course`?");
    let removed = workspace.json(&["source", "remove", "course"]).exits(0).document();
    assert_eq!(removed["sources"][0]["change"], "removed");
    assert!(kept(&workspace).is_empty() && set.file("problems/sum/problem.toml").exists());
    workspace.run(&["judge", "sum.sh"]).exits(2).says("names no problem");
}

#[test]
fn only_add_and_update_start_git_and_known_names_have_their_address() {
    let workspace = learner();
    let set = Set::new(&workspace, "testcase.ac", OWN_SET);
    set.commit();
    set.add();
    let run = |arguments: &[&str]| {
        Ran::of(&mut with_git(&workspace, "echo \"$@\" >> \"$TMPDIR/log\"; exit 1", arguments))
    };
    let log = workspace.home().join("tmp/log");
    for arguments in [&["judge", "sum.sh"][..], &["show", "sum"], &["source", "list"], &["list"]] {
        run(arguments).exits(0);
    }
    run(&["source", "remove", "testcase.ac"]).exits(0);
    assert!(!log.exists());
    for (name, repository) in [
        ("testcase.ac", "testcase-ac/testcase-ac"),
        ("library-checker", "yosupo06/library-checker-problems"),
    ] {
        run(&["source", "add", name]).exits(2).says("git failed");
        let asked = format!(" -- https://github.com/{repository} HEAD\n");
        assert!(fs::read_to_string(&log).unwrap().ends_with(&asked));
    }
}

#[test]
fn a_failed_update_leaves_the_old_version_and_does_not_stop_the_others() {
    let workspace = learner();
    let (set, other) = (Set::new(&workspace, "a", OWN_SET), Set::new(&workspace, "b", OWN_SET));
    let first = set.commit();
    other.commit();
    set.add();
    other.add();
    set.git(&["rm", "-r", "--quiet", "problems", "cases"]);
    set.write(&[("README.md", "Moved.")]).commit();
    let second = other.write(&OTHER_ANSWER).commit();
    let ran = workspace.run(&["source", "update"]).exits(2);
    ran.says("not updated a").says("it holds no problem").says("updated b");
    fs::remove_dir_all(&set.path).unwrap();
    let failed = workspace.json(&["source", "update", "a"]).exits(2).document();
    assert!(failed["sources"][0]["error"].as_str().unwrap().contains("git failed"));
    assert_eq!(kept(&workspace), [format!("a@{first}"), format!("b@{second}")]);
    gets(&workspace, "AC");
}

#[test]
fn an_interrupted_or_killed_update_leaves_the_old_version() {
    let workspace = learner();
    let set = Set::new(&workspace, "course", OWN_SET);
    let first = set.commit();
    set.add();
    set.write(&OTHER_ANSWER).commit();
    // It stops with the new files written, and ends by itself once the harness is gone.
    let stalls = "\"$REAL\" \"$@\" || exit; case \"$*\" in *read-tree*) : > \"$TMPDIR/stalled\"
        while kill -0 $PPID; do sleep 0.05; done; esac";
    for (signal, code) in [(Signal::INT, Some(130)), (Signal::KILL, None)] {
        let mut update = with_git(&workspace, stalls, &["source", "update"]);
        let mut child = update.stderr(Stdio::null()).spawn().unwrap();
        eventually("git stalls", || fs::remove_file(workspace.home().join("tmp/stalled")).is_ok());
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), code);
        gets(&workspace, "AC");
        assert_eq!(kept(&workspace), [format!("course@{first}")]);
    }
    workspace.run(&["source", "update"]).exits(0);
    gets(&workspace, "WA");
}

#[test]
fn a_run_in_progress_outlives_its_source() {
    let workspace = learner();
    let set = Set::new(&workspace, "course", OWN_SET);
    set.commit();
    set.add();
    // The user's own compiler is not contained, so it can hold the run up.
    let waits = ": > \"$0.started\"; until [ -e \"$0.go\" ]; do sleep 0.05; done";
    workspace.script("wait", waits).write("sum.slow", ADDS).write(
        "harness.toml",
        "[languages.slow]\nextensions = ['slow']\nsource = 'main.sh'\n\
         compile = ['{root}/wait']\nrun = ['sh', '{build}/main.sh']\n",
    );
    let run = workspace.command(&["judge", "sum.slow"]).stdout(Stdio::piped()).spawn().unwrap();
    eventually("the build starts", || workspace.path("wait.started").exists());
    let second = set.write(&OTHER_ANSWER).commit();
    let update = workspace.run(&["source", "update"]);
    let versions = kept(&workspace);
    workspace.write("wait.go", "");
    Ran::from(run.wait_with_output().unwrap()).exits(0).says("AC");
    update.exits(0);
    assert_eq!(versions, [format!("course@{second}")]);
}

#[test]
fn a_pinned_source_is_fetched_once_when_needed_and_beats_the_users_own() {
    let workspace = learner();
    let set = Set::new(&workspace, "course", OWN_SET);
    let (first, second) = (set.commit(), set.write(&OTHER_ANSWER).commit());
    let pin = |commit: &str| {
        let table = format!("[sources.course]\ngit = '../course'\nrev = '{commit}'\n");
        workspace.write("harness.toml", table);
    };
    pin(&first);
    workspace.run(&["show", "1012"]).exits(0).never_says("fetching");
    workspace.run(&["source", "list"]).exits(0).says("not here").never_says("fetching");
    workspace.json(&["judge", "sum.sh"]).exits(0).says("fetching course");
    set.add().says(&second);
    workspace.run(&["source", "update"]).exits(0);
    Ran::of(&mut with_git(&workspace, "exit 1", &["judge", "sum.sh"])).exits(0);

    pin(&second);
    gets(&workspace, "WA");
    assert_eq!(kept(&workspace), [format!("course@{second}")]);

    // Neither the user's own version nor a quiet pass over the file may stand in for it.
    pin(&"1".repeat(40));
    workspace
        .script("all/sum.sh", ADD)
        .script("all/mine.sh", ADD)
        .case("mine", "a", "1 1\n", "2\n");
    workspace.run(&["judge", "all"]).exits(2).says("source course").says("git failed");
}

#[test]
fn what_cannot_be_a_source_is_refused() {
    let workspace = learner();
    let set = Set::new(&workspace, "course", OWN_SET);
    set.add();
    let empty = Set::new(&workspace, "empty", &[("README.md", "")]);
    let unborn = Set::new(&workspace, "unborn", OWN_SET);
    unborn.git(&["init", "--quiet"]);
    for (name, address, cause) in [
        ("../x", &set.path[..], "cannot be a source's name"),
        ("boj", &set.path, "cannot be a source's name"),
        ("Course", &set.path, "already a source called course"),
        ("course", &empty.path, "already a source called course"),
        ("x", "--upload-pack=false", "cannot be a source's address"),
        ("x", "ext::false", "cannot be a source's address"),
        ("x", "nowhere", "no such folder"),
        ("x", &empty.path, "it holds no problem"),
        ("x", &unborn.path, "has no commit"),
    ] {
        workspace.run(&["source", "add", "--", name, address]).exits(2).says(cause);
    }
    workspace.run(&["source", "add", "testcase"]).exits(2).says("did you mean `testcase.ac`?");
    let mut without_git = workspace.command(&["source", "add", "x", &unborn.path]);
    Ran::of(without_git.env("PATH", "")).exits(2).says("git is not installed");
    let secret = ["source", "add", "x", "https://me:secret@example.invalid/x"];
    Ran::of(&mut with_git(&workspace, "echo \"$@\" >&2; exit 1", &secret)).never_says("secret");
    assert_eq!(kept(&workspace), ["course@folder"]);

    let commit = "1".repeat(40);
    for (name, git, rev, cause) in [
        ("x", "y", "main", ":3: this is not the whole id of a commit"),
        ("x", "y", "--all", ":3: this is not the whole id of a commit"),
        ("x", "-y", &commit[..], ":2: `-y` cannot be a source's address"),
        ("../x", "y", &commit, ":1: `../x` cannot be a source's name"),
    ] {
        workspace
            .write("harness.toml", format!("[sources.'{name}']\ngit = '{git}'\nrev = '{rev}'"));
        workspace.run(&["source", "update"]).exits(2).says(cause);
    }
}

#[test]
fn damage_to_what_is_kept_is_mended_or_named() {
    let workspace = learner();
    let set = Set::new(&workspace, "course", OWN_SET);
    let store = workspace.home().join("data/harness/sources");
    let place = store.join(format!("course@{}", set.commit()));
    set.add();
    fs::write(place.join(".index"), "?").unwrap();
    gets(&workspace, "AC");
    fs::remove_dir_all(place.join("course")).unwrap();
    workspace.run(&["judge", "sum.sh"]).exits(2).says("`harness source update course` fetches");
    workspace.run(&["source", "update"]).exits(0);
    gets(&workspace, "AC");

    // A built-in problem, or the workspace's, never comes to read this.
    fs::write(store.join("sources.json"), "{").unwrap();
    workspace.run(&["judge", "sum.sh"]).exits(2).says("sources.json").says("mend it");
    workspace
        .script("old/1000.sh", ADD)
        .run(&["judge", "old/1000.sh", "--case", "sample"])
        .exits(0);
    workspace.write("harness.toml", "").case("sum", "small", "1 2\n", "3\n");
    gets(&workspace, "AC");
}

#[test]
fn an_old_commit_is_fetched_from_a_server_that_sends_only_whole_branches() {
    let workspace = Workspace::new();
    let set = Set::new(&workspace, "set", OWN_SET);
    let old = set.commit();
    set.write(&[("problems/sum/problem.toml", "title = 'Later'\n")]).commit();
    let show = |commit: &str| {
        let pin = format!("[sources.set]\ngit = '{}'\nrev = '{commit}'", set.path);
        workspace.write("harness.toml", pin);
        let old_git = "exec $REAL -c protocol.version=0 \"$@\"";
        Ran::of(&mut with_git(&workspace, old_git, &["show", "sum"]))
    };
    show(&"1".repeat(40)).exits(2).says("no branch or tag of it has the commit 1111");
    show(&old).exits(0).says("Sum").never_says("Later");
}

#[test]
fn a_server_that_wants_a_login_is_explained() {
    let workspace = Workspace::new();
    let set = Set::new(&workspace, "set", OWN_SET);
    set.commit();
    let refuses = "echo 'fatal: could not read Username: terminal prompts disabled' >&2; exit 128";
    let mut add = with_git(&workspace, refuses, &["source", "add", "set", &set.path]);
    Ran::of(&mut add).exits(2).says("credential.helper");
}
