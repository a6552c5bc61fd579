//! `harness judge FOLDER` on a personal repository of solutions.

use std::os::unix::fs::symlink;
use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;

use crate::support::{has, Ran, Workspace, SUM_C};

const HUB: &str = "old/백준/Gold/16920.\u{2005}확장\u{2005}게임/확장\u{2005}게임";

/// Problem 16920 is a sum here, so that one small source solves it.
fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.case("16920", "small", "1 2\n", "3\n");
    workspace
}

fn judged(ran: &Ran) -> usize {
    ran.document()["solutions"].as_array().unwrap().len()
}

#[test]
fn the_usual_layouts_are_judged_and_the_rest_counted_or_reported() {
    let workspace = workspace();
    let decomposed: String = format!("{HUB}.c").replace("Gold", "Ruby").nfd().collect();
    let known = [
        &format!("{HUB}.c"),
        &decomposed,
        "old/16920.c",
        "old/BOJ_16920_확장게임.c",
        "old/boj/16920/main.c",
        "old/2024/week12/16920.c",
    ];
    let others = [
        "old/99999.c",
        "old/2024/main.c",
        "old/week1012/main.c",
        "old/프로그래머스/2/16920.\u{2005}제목/제목.c",
        "old/leetcode/solutions/16920/main.c",
        "old/1012/2178.c",
    ];
    for path in known.iter().chain(&others) {
        workspace.write(path, SUM_C);
    }
    symlink(".", workspace.path("old/again")).unwrap();
    symlink("1012.c", workspace.path("old/1012.c")).unwrap();
    let ran = workspace.json(&["judge", "old"]).exits(0);
    assert_eq!(judged(&ran), known.len());
    let ran = workspace.run(&["judge", "old"]).exits(0).says("5 files not judged");
    let ran = ran.says("could mean 2178 or 1012").says("old/99999.c (problem 99999)");
    let ran = ran.says("old/again/: links to folders").says("old/1012.c: the link leads nowhere");
    ran.says("and 2 more; -v").never_says("week1012");
    let ran = workspace.run(&["judge", "old", "-v"]).never_says("more; -v");
    others.iter().fold(ran, |ran, path| ran.says(path));
}

#[test]
fn what_lies_beside_a_solution_is_counted_and_not_judged() {
    let workspace = workspace();
    workspace.write("old/16920/main.c", SUM_C).write("old/16920/__init__.py", "");
    workspace.script("old/16920/run.sh", "exit 1").script("old/16920/a.out", "exit 1");
    workspace.script("old/16920/16920.sh", "echo 3").script("old/alone/16920/main", "echo 3");
    workspace.write("old/16920.swift", "").write("old/16920.cob", "").write("old/notes.rb", "");
    let ran = workspace.run(&["judge", "old"]).exits(0).says("3 accepted");
    let ran = ran.says("2 files not judged: an executable beside").says("old/16920/a.out");
    ran.says("old/16920.swift").says("old/16920.cob").never_says("notes.rb");
    workspace.run(&["judge", "old/16920/run.sh"]).exits(1).says("RE");
    workspace.run(&["judge", "old/16920", "--problem", "16920"]).exits(1).says("2 failed");
}

#[test]
fn java_main_in_a_hangul_file_with_crlf_is_built_in_the_c_locale() {
    if !has("javac") {
        return;
    }
    let workspace = workspace();
    let source = "// 확장\r\npublic class Main {\r\n\
                  public static void main(String[] a) { System.out.println(3); }\r\n}\r\n";
    workspace.write(format!("{HUB}.java"), source);
    Ran::of(workspace.command(&["judge", "old"]).env("LC_ALL", "C")).exits(0).says("1 accepted");
}

#[test]
fn a_python_tle_points_to_pypy_which_language_chooses() {
    if !has("python3") {
        return;
    }
    let workspace = workspace();
    workspace.write("harness.toml", "[languages.python]\nextra_time = \"100ms\"\n");
    workspace.write("problems/16920/problem.toml", "time_limit = \"100ms\"\n");
    let source =
        "import sys, time\nif sys.implementation.name != 'pypy': time.sleep(30)\nprint(3)\n";
    workspace.write("old/16920.py", source).write("old/16920.c", SUM_C);
    let exact = workspace.run(&["judge", "old", "--language", "python"]);
    exact.exits(1).says("TLE").says("--language pypy");
    if has("pypy3") {
        workspace.run(&["judge", "old"]).exits(0).says("so it was judged as PyPy 3");
        workspace.write("harness.toml", "");
        let ran = workspace.json(&["judge", "old", "--language", "pypy"]).exits(0);
        assert_eq!(ran.solution("16920.py")["language"], "pypy");
        assert_eq!(ran.solution("16920.c")["language"], "c");
    }
}

#[test]
fn nothing_is_written_into_an_archive_that_is_the_current_folder() {
    let workspace = Workspace::outside();
    let litters = "#include <stdio.h>\nint main(void) { fopen(\"log\", \"w\"); puts(\"-7\"); }\n";
    workspace.write("boj/1697.c", litters);
    let listing = || -> Vec<PathBuf> {
        let walk = walkdir::WalkDir::new(&workspace.root).sort_by_file_name();
        walk.into_iter().map(|entry| entry.unwrap().into_path()).collect()
    };
    let before = listing();
    workspace.run(&["judge", ".", "--case", "sample"]).exits(1).says("WA");
    assert_eq!(listing(), before);
}

#[test]
fn ten_thousand_files_for_unknown_problems_take_one_line() {
    let workspace = workspace();
    workspace.write("old/16920.c", SUM_C);
    for id in 40_000..50_000 {
        workspace.write(format!("old/{}/{id}.c", id % 100), "");
    }
    let ran = workspace.run(&["judge", "old"]).exits(0).says("1 accepted");
    let all = ran.stdout + &ran.stderr;
    assert!(all.replace(',', "").contains("10000 files not judged"), "{all}");
    assert!(all.lines().count() < 10, "{all}");
}

#[test]
fn a_folder_is_a_day_when_those_beside_it_are() {
    let workspace = workspace();
    workspace.case("1012", "small", "1 2\n", "4\n");
    workspace.script("old/1012/16920.sh", "echo 3").script("old/1012/maze.sh", "echo 3");
    workspace.run(&["judge", "old"]).exits(1).says("could mean 16920 or 1012");
    workspace.write("old/0915/README.md", "");
    let ran = workspace.json(&["judge", "old"]).exits(0).says("could mean 1012 or a date");
    assert_eq!((judged(&ran), &ran.solution("16920.sh")["problem"]), (1, &"16920".into()));
}

#[test]
fn a_workspaces_own_problems_are_found_in_another_sites_folder() {
    let workspace = Workspace::outside();
    workspace.write("cf/harness.toml", "");
    for id in ["a", "1850", "1850B"] {
        workspace
            .write(format!("cf/cases/{id}/1.in"), "")
            .write(format!("cf/cases/{id}/1.out"), "3");
        workspace.script(&format!("cf/{id}.sh"), "echo 3");
    }
    workspace.script("cf/1012.sh", "echo 3").script("cf/leetcode/1850.sh", "echo 3");
    let ran = workspace.json(&["judge", "cf", "--root", "cf"]).exits(0);
    assert_eq!(judged(&ran.says("1012.sh (another site's)").says("leetcode/1850.sh (another")), 3);
}

#[test]
fn a_declared_solution_keeps_its_language_unless_another_is_asked_for() {
    let workspace = workspace();
    let language =
        |id: &str| format!("[languages.{id}]\nsource = 'main.txt'\nrun = ['echo', '3']\n");
    workspace.write("harness.toml", language("one") + "extensions = ['x']\n" + &language("two"));
    workspace.write(
        "problems/16920/problem.toml",
        "[solutions.'a.x']\nlanguage = 'two'\n[solutions.'b.odd']\nlanguage = 'two'",
    );
    for path in ["solutions/16920/a.x", "solutions/16920/b.odd", "solutions/16920/c.x", "16920/a.x"]
    {
        workspace.write(path, "");
    }
    let language = |arguments: &[&str], file: &str| {
        workspace.json(arguments).exits(0).solution(file)["language"].clone()
    };
    assert_eq!(language(&["judge", "solutions/16920/a.x"], "a.x"), "two");
    assert_eq!(language(&["judge", "cases/../solutions"], "b.odd"), "two");
    assert_eq!(language(&["judge", "solutions"], "c.x"), "one");
    assert_eq!(language(&["judge", "16920/a.x"], "a.x"), "one");
    assert_eq!(language(&["judge", "solutions/16920/a.x", "--language", "one"], "a.x"), "one");
    assert_eq!(language(&["judge", "solutions", "--language", "one"], "a.x"), "one");
}
