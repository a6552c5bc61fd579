//! An extension does not say which variant of a language its author chose.

use crate::support::{has, Ran, Workspace};

fn judge(workspace: &Workspace, path: &str, flags: &[&str]) -> Ran {
    workspace.json(&[&["judge", path, "--problem", "sum"], flags].concat())
}

/// The shell stands in for two interpreters, of which only `quick` sets `$QUICK`.
fn with_two_interpreters() -> Workspace {
    let workspace = Workspace::with_sum();
    workspace.write(
        "harness.toml",
        "[defaults]\ntime_limit = '200ms'\n\
         [languages.slow]\nextensions = ['own']\nrun = ['sh', '{script}']\n\
         variants = ['quick']\nvariants_after = ['TLE']\nslow_hint = 'try the quick one'\n\
         [languages.quick]\nrun = ['sh', '{script}']\nenvironment = { QUICK = '1' }\nextra_time = 1",
    );
    workspace.case("sum", "middle", "10 20\n", "30\n").case("sum", "large", "100 200\n", "300\n");
    workspace
}

/// Spins from case `middle` on, unless it is run as `quick`; then it adds `wrong` on `large`.
fn slow_source(wrong: u8) -> String {
    format!("read a b\nwhile [ $a -gt 1 -a -z \"$QUICK\" ]; do :; done\necho $((a + b + a / 100 * {wrong}))")
}

fn verdicts(ran: &Ran) -> Vec<String> {
    let cases = ran.solution("a.own")["cases"].as_array().unwrap().clone();
    cases.iter().map(|case| case["verdict"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_source_is_built_in_the_standard_that_accepts_it() {
    let main = "int main() { std::printf(\"%d\", three()); }";
    let cpp = |code: &str| {
        format!("#include <cstdio>\n#include <set>\n#include <string>\nusing namespace std;\n{code}\n{main}")
    };
    let switch = "class Main { public static void main(String[] a) { System.out.print(switch (a.length) { default -> 3; }); } }";
    let workspace = Workspace::with_sum();
    for (tool, name, source, language) in [
        ("g++", "size.cpp", cpp("int size = 3; int three() { return size; }"), "cpp14"),
        ("g++", "set.cpp", cpp("int three() { return 3 + set<int>().contains(1); }"), "cpp20"),
        ("g++", "text.cpp", cpp("int three() { return 3 + string().contains('a'); }"), "cpp23"),
        ("gcc", "old.c", "int puts(const char *);\n#if __STDC_VERSION__ < 201112\nint main(void) { puts(\"3\"); }\n#else\n#error new\n#endif".into(), "c99"),
        ("javac", "switch.java", switch.into(), "java-installed"),
    ] {
        if has(tool) {
            let solution = judge(workspace.write(name, source), name, &[]).exits(0).solution(name);
            assert_eq!(solution["language"], language);
            assert!(solution["language_note"].as_str().unwrap().contains("does not compile as"));
        }
    }
    if has("g++") {
        judge(&workspace, "set.cpp", &["--language", "cpp"]).gives("set.cpp", "CE");
        workspace.write("solutions/sum/set.cpp", workspace.read("set.cpp"));
        workspace.json(&["run"]).gives("set.cpp", "CE");
    }
}

#[test]
fn an_error_in_every_standard_or_under_the_workspace_s_flags_stays_an_error() {
    let workspace = Workspace::with_sum();
    workspace.write("harness.toml", "[languages.c]\nflags = ['-Werror']");
    workspace
        .write("warns.c", "int puts(const char *);\nint main(void) { int unused; puts(\"3\"); }");
    let ran = judge(&workspace, "warns.c", &[]).gives("warns.c", "CE").says("unused");
    assert_eq!(ran.solution("warns.c")["language"], "c");
}

#[test]
fn a_variant_that_passes_every_case_gives_the_verdict_and_the_report_says_so() {
    let workspace = with_two_interpreters();
    workspace.write("a.own", slow_source(0));
    for flags in [&[][..], &["--fail-fast"], &["--incremental"], &["--incremental", "-j1"]] {
        let ran = judge(&workspace, "a.own", flags).exits(0);
        assert_eq!(verdicts(&ran), ["AC", "AC", "AC"]);
        let solution = ran.solution("a.own");
        assert_eq!(
            (&solution["language"], &solution["time_limit_ms"]),
            (&"quick".into(), &1200.0.into())
        );
    }
    let ran = workspace.run(&["judge", "a.own", "--problem", "sum", "-q"]).exits(0);
    ran.says("as slow it gets TLE on middle, so it was judged as quick (--language quick)");
    for index in ["1/2", "2/2"] {
        let report = judge(&workspace, "a.own", &["--shard", index]).exits(0).stdout;
        workspace.write(format!("{}.json", &index[..1]), report);
    }
    assert_eq!(
        workspace.json(&["merge", "1.json", "2.json"]).solution("a.own")["language"],
        "quick"
    );
}

#[test]
fn the_first_verdict_stands_on_all_cases_if_no_variant_passes() {
    let workspace = with_two_interpreters();
    let ran = judge(workspace.write("a.own", slow_source(1)), "a.own", &[]).exits(1);
    assert_eq!(verdicts(&ran), ["AC", "TLE", "TLE"]);
    assert_eq!(ran.solution("a.own")["language"], "slow");
    ran.says("as quick it gets WA on large").never_says("try the quick one");
}

#[test]
fn a_chosen_language_is_exact_and_a_faster_one_is_suggested_only_if_it_helps() {
    let workspace = with_two_interpreters();
    let chosen = ["--language", "slow", "--case", "middle"];
    workspace.write("a.own", slow_source(0)).write("endless.own", "while :; do :; done");
    judge(&workspace, "a.own", &chosen).gives("a.own", "TLE").says("try the quick one");
    let ran = judge(&workspace, "endless.own", &chosen);
    ran.gives("endless.own", "TLE").never_says("try the quick one");
}

#[test]
fn with_no_faster_language_installed_it_is_suggested_only_for_a_large_input() {
    let workspace = with_two_interpreters();
    let settings = workspace
        .read("harness.toml")
        .replace("quick]\nrun = ['sh'", "quick]\nrun = ['no-such-sh'");
    workspace.write("harness.toml", settings).case(
        "sum",
        "huge",
        &format!("9 9{:999}\n", ""),
        "18\n",
    );
    workspace.write("a.own", "read a b\nwhile [ $a = 9 ]; do :; done\necho $((a + b))");
    judge(&workspace, "a.own", &[]).gives("a.own", "TLE").says("try the quick one");
    workspace.write("a.own", "read a b\nwhile [ $a = 1 ]; do :; done\necho $((a + b))");
    judge(&workspace, "a.own", &[]).gives("a.own", "TLE").never_says("try the quick one");
}

#[test]
fn stress_goes_on_in_the_variant_that_passes() {
    let workspace = with_two_interpreters();
    workspace
        .write("problems/sum/input.spec", "a in 2..9, b in 2..9")
        .write("a.own", slow_source(0));
    workspace.script("right.sh", "read a b; echo $((a + b))");
    let stress = ["stress", "a.own", "--problem", "sum", "--against", "right.sh", "--trials", "5"];
    assert_eq!(
        workspace.json(&stress).exits(0).says("judged as quick").document()["language"],
        "quick"
    );
}

#[test]
fn a_system_without_gcc_s_catch_all_header_is_given_one() {
    if !has("g++") {
        return;
    }
    // A compiler whose own folders lack just that header.
    let workspace = Workspace::with_sum();
    let script = "folders=$(g++ -xc++ -E -v /dev/null 2>&1 | sed -n '/<\\.\\.\\.> search/,/^End/s/^ \\([^ ]*\\)$/\\1/p')\n\
        for folder in $folders; do\n\
          if [ -e $folder/bits/stdc++.h ]; then\n\
            copy=$(mktemp -d); cp -R $folder/. $copy; rm $copy/bits/stdc++.h; folder=$copy\n\
          fi\n\
          set -- \"$@\" -isystem $folder\n\
        done\n\
        exec g++ -nostdinc \"$@\"";
    let compile = "['bin/g++', '{source}', '-o', 'Main', '-std=c++17']";
    workspace
        .script("bin/g++", script)
        .write("harness.toml", format!("[languages.cpp]\ncompile = {compile}"));
    let source =
        "#include <bits/stdc++.h>\n#ifdef _GLIBCXX_CCOMPLEX\n#error this is GCC's\n#endif\n\
        int main() { std::optional<std::map<int, int>> none; std::cout << std::__gcd(6, 9); }";
    workspace.write("solutions/sum/a.cpp", source).run(&["run"]).exits(0);
}

#[test]
fn a_compile_error_is_shown_at_a_terminal_while_other_standards_are_tried() {
    if !has("python3") {
        return;
    }
    let workspace = Workspace::with_sum();
    let settings = "[languages.old]\nextensions = ['old']\nsource = 'Main'\nrun = ['sh', '{build}/Main']\n\
        compile = ['sh', '-c', 'echo error: wrong type; exit 1']\nvariants = ['new']\nvariants_after = ['CE']\n\
        [languages.new]\nlike = 'old'\ncompile = ['sleep', '2']\n";
    workspace.write("harness.toml", settings).write("a.old", "read a b; echo $((a + b))\n");
    let mut terminal =
        crate::second_look::at_terminal(&workspace, &["judge", "a.old", "--problem", "sum"]);
    let ran = crate::support::Ran::of(terminal.stdin(std::process::Stdio::null()));
    // Only the early showing has the error, since the program is then accepted.
    ran.says("trying other standards").says("error: wrong type").says("1 accepted");
}
