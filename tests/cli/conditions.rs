//! `--debug` and `--time-scale`, a language's forms, and what a diagnosis may show.

use crate::support::{has, Workspace};

const ADD: &str = "read a b; echo $((a + b))";
/// Right on `1 2`, though its hash overflows.
const LUCKY_C: &str = "#include <stdio.h>
int main(void) {
    int a, b;
    scanf(\"%d %d\", &a, &b);
#ifdef LOCAL
    fputs(\"local\\n\", stderr);
#endif
    /* 한글 */ volatile int hash = b * 2000000000;
    printf(\"%d\\n\", a + b);
}
";

fn is_solved(workspace: &Workspace) -> bool {
    workspace.home().join("data").exists()
}

#[test]
fn debug_finds_the_fault_in_a_program_that_passes_by_luck() {
    if !has("gcc") {
        return;
    }
    let workspace = Workspace::with_sum();
    let workspace = workspace.diagnosing();
    workspace.write("solutions/sum/a.c", LUCKY_C.replace('\n', "\r\n"));
    workspace.json(&["run", "--incremental"]).exits(0).never_says("debug");

    let ran = workspace.json(&["run", "--debug", "--incremental"]).exits(1).gives("a.c", "RE");
    assert_eq!(ran.document()["debug"], true);
    let solution = ran.solution("a.c");
    assert_eq!(solution["time_limit_ms"], 20000.0);
    let (case, message) = (&solution["cases"][0], "2 * 2000000000 overflows int");
    assert!(case["message"].as_str().unwrap().contains(message), "{case:#}");
    assert!(case["evidence"]["stderr"].as_str().unwrap().starts_with("local\n"));
    assert!(case["evidence"]["again"].as_array().unwrap().contains(&"--debug".into()));
    let found = &case["diagnosis"];
    assert_eq!((&found["kind"], &found["line"]), (&"overflow".into(), &8.into()));
    let code = found["code"].as_str().unwrap();
    assert_eq!(code, LUCKY_C.lines().nth(7).unwrap());
    let marked: String =
        code.chars().skip(found["column"].as_u64().unwrap() as usize - 1).collect();
    assert!(marked.starts_with("* 2000000000") || marked.starts_with("hash"), "{marked}");

    workspace.write("problems/sum/input.spec", "a in 0..9, b in 0..9\n").script("add.sh", ADD);
    let stress = ["stress", "solutions/sum/a.c", "--against", "add.sh", "--seed", "1", "--debug"];
    let found = workspace.json(&stress).exits(1).says("overflows int").document();
    assert_eq!((&found["debug"], &found["verdict"]), (&true.into(), &"RE".into()));
}

#[test]
fn debug_says_a_cause_once_and_explains_the_end_of_a_range() {
    if has("gcc") {
        let source = "void fill(int *from, int *to) { while (from < to) *from++ = 1; }\n\
            int a[2][3], n = 2;\nint main(void) { fill(&a[0][0], &a[0][n * 3]); }\n";
        let workspace = Workspace::with_sum().diagnosing();
        let ran = workspace.write("solutions/sum/a.c", source).run(&["run", "--debug"]).exits(1);
        let report = ran.says("at solutions/sum/a.c:3").says("the end of a range").stdout;
        assert_eq!(report.matches("index 6 is outside").count(), 1, "{report}");
    }
}

#[test]
fn debug_leaves_a_declared_failure_as_it_is() {
    if has("gcc") {
        let workspace = Workspace::with_sum();
        workspace.write("solutions/sum/a.c", LUCKY_C.replace("a + b", "hash"));
        workspace.write("problems/sum/problem.toml", "[solutions.\"a.c\"]\nexpect = 'WA'");
        workspace.json(&["run", "--debug"]).exits(0).gives("a.c", "WA");
    }
}

#[test]
fn the_time_scale_multiplies_a_languages_whole_limit_and_is_recorded() {
    let workspace = Workspace::with_sum();
    let language = "[languages.sh]\nextensions = ['sh']\nrun = ['sh', '{script}']\nextra_time = 1";
    workspace.write("harness.toml", language).write("solutions/sum/add.sh", ADD);
    workspace.write("problems/sum/problem.toml", "time_limit = 1\nreference = 'add.sh'");
    workspace.write("solutions/sum/mine.sh", format!("{ADD}\n"));
    let ran = workspace.json(&["run", "--incremental", "--time-scale", "2.5"]).exits(0);
    assert_eq!(ran.document()["time_scale"], 2.5);
    assert_eq!(ran.solution("add.sh")["time_limit_ms"], 5000.0);
    workspace.run(&["run", "--debug"]).exits(0).says(", with --debug");
    assert!(!is_solved(&workspace));
    workspace
        .json(&["run", "--incremental", "--time-scale", "1"])
        .never_says("reused")
        .never_says("scale");
    assert!(is_solved(&workspace));

    for shard in ["1", "2"] {
        let ran = workspace.json(&["run", "--time-scale", "3", "--shard", &format!("{shard}/2")]);
        workspace.write(shard, ran.stdout);
    }
    workspace.run(&["merge", "1", "2"]).exits(0).says(", with --time-scale 3");
    workspace.write("2", workspace.json(&["run", "--shard", "2/2"]).stdout);
    workspace.run(&["merge", "1", "2"]).exits(2).says("another run");
    assert_eq!(workspace.json(&["verify", "--time-scale", "4"]).document()["time_scale"], 4.0);
    for scale in ["0", "-1", "NaN", "inf", "1e9", "fast", ""] {
        workspace.run(&["run", "--time-scale", scale]).exits(2).says("a number from 0.01 to 100");
    }
}

#[test]
fn a_language_of_ones_own_can_have_checks() {
    let workspace = Workspace::with_sum();
    let language =
        "[languages.sh]\nextensions = ['sh']\nrun = ['sh', '{script}']\nchecks.flags = ['-u']";
    workspace.write("harness.toml", language);
    workspace.write("solutions/sum/a.sh", "read a b; echo $((a + b))$typo");
    workspace.json(&["run"]).gives("a.sh", "AC");
    workspace.json(&["run", "--debug"]).gives("a.sh", "RE");
    workspace.write("harness.toml", format!("{language}\nchecks.files = {{ '../out' = '' }}"));
    workspace.run(&["run"]).exits(2).says("harness.toml").says("not inside the build folder");
}

#[test]
fn missing_sanitizers_are_named_and_warnings_outlast_the_build() {
    if !has("gcc") {
        return;
    }
    let workspace = Workspace::with_sum().diagnosing();
    // The linker then says what it says where they are not installed.
    let flags = "['-lubsan-absent']";
    workspace.write("harness.toml", format!("[languages.c]\nchecks.flags = {flags}"));
    workspace.write(
        "solutions/sum/a.c",
        "#include <stdio.h>\nint main(void) {\n\tprintf(\"%d\\n\", 3.0);\n\tputs(\"!\");\n}\n",
    );
    for _ in ["built", "cached"] {
        let solution = workspace.json(&["run"]).exits(1).gives("a.c", "WA").solution("a.c");
        let (found, warning) = (&solution["cases"][0]["diagnosis"], &solution["warnings"][0]);
        assert_eq!(found["kind"], "unavailable", "{solution:#}");
        assert!(found["message"].as_str().unwrap().contains("sanitizers are not installed"));
        assert_eq!((&warning["line"], &warning["column"]), (&3.into(), &11.into()));
    }
    workspace.json(&["run", "--debug"]).gives("a.c", "SKIP").says("libasan");
}

#[test]
fn a_trace_that_names_another_file_shows_nothing_of_it() {
    if !has("python3") {
        return;
    }
    let workspace = Workspace::with_sum().diagnosing();
    workspace.write("solutions/sum/notes.txt", "private words\n");
    let path = workspace.path("solutions/sum/notes.txt");
    let trace = format!(
        "Traceback (most recent call last):\n  File \"{}\", line 1\nKeyError: 1",
        path.display()
    );
    let bytes = format!("import sys\nsys.exit(bytes({:?}).decode())\n", trace.as_bytes());
    workspace.write("solutions/sum/a.py", bytes);
    let ran = workspace.json(&["run", "sum/a.py"]).gives("a.py", "RE").never_says("private words");
    assert_eq!(ran.solution("a.py")["cases"][0]["diagnosis"]["kind"], "missing-key");
}

#[test]
fn an_endless_loop_that_comes_of_a_fault_is_named_by_the_fault() {
    if !has("gcc") {
        return;
    }
    let workspace = Workspace::with_sum().diagnosing();
    workspace.write("problems/sum/problem.toml", "time_limit = 0.1");
    // The last turn of the loop clears its counter.
    let source = "volatile struct { int seen[4], i; } all;\nint main(void) {\n\
        for (; all.i <= 4; all.i++)\nall.seen[all.i] = 0;\n}\n";
    workspace.write("solutions/sum/a.c", source);
    let solution = workspace.json(&["run"]).gives("a.c", "TLE").solution("a.c");
    let found = &solution["cases"][0]["diagnosis"];
    assert_eq!((&found["kind"], &found["line"]), (&"out-of-bounds".into(), &4.into()), "{found:#}");
}

#[test]
fn a_line_of_a_korean_windows_file_is_shown_after_a_flood_of_debug_prints() {
    if !has("gcc") {
        return;
    }
    let workspace = Workspace::with_sum().diagnosing();
    // The comment is 깊이, in CP949.
    let source = b"#include <stdio.h>\r\n#include <stdlib.h>\r\nint down(int n) {\r\n\
        \tfprintf(stderr, \"%200d\\n\", n);\r\n\
        \tif (n) return down(n - 1) % 7;\r\n\
        \tchar *volatile depth = malloc(4);\r\n\
        \tfree(depth);\r\n\
        \treturn /* \xb1\xed\xc0\xcc */ *depth;\r\n}\r\n\
        int main(void) { printf(\"%d!\", down(300)); }\r\n";
    workspace.write("solutions/sum/my 풀이.c", source);
    let found = &workspace.json(&["run"]).solution("my 풀이.c")["cases"][0]["diagnosis"];
    assert_eq!(found["kind"], "use-after-free", "{found:#}");
    assert_eq!(found["file"], "solutions/sum/my 풀이.c");
    assert_eq!(found["code"], "\treturn /* 깊이 */ *depth;");
}
