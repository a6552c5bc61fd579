//! Shared parts and a quicker linker change how long a build takes, and no more.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::support::{has, Ran, Workspace};

/// Has one of each kind of definition that the real one has.
const TESTLIB: &str = r#"#ifndef _TESTLIB_H_
#define _TESTLIB_H_
#include <cstdio>
int calls = 0;
const char *features[] = {"one"};
template<typename T> struct Hook {};
Hook<int(int)> hook;
struct Counter { static const int step; int total; Counter(); int add(int n = 0); } counter;
const int Counter::step = 1;
Counter::Counter() : total(STARTS_AT) {}
int Counter::add(int n) { calls++; return total += n + step; }
template<typename T> void println(T n) { std::printf("%d\n", int(n)); }
template<> void println<char>(char) { std::puts("a letter"); }
#ifdef NEVER
int twice(int n) { return 0; }
#else
int twice(int n) { return 2 * n; }
#endif
#endif
"#;
const SUM: &str = "#include <cstdio>\n#include <utility>\n\
    int main() { std::pair<int, int> p(1, 2); std::printf(\"%d\\n\", p.first + p.second); }\n";

/// Problem `sum`, and a `gcc` and a `g++` that note each of their commands.
struct Logged(Workspace);

impl Logged {
    fn new() -> Option<Self> {
        if !cfg!(target_os = "linux") || !has("g++") {
            return None;
        }
        let workspace = Workspace::with_sum();
        for name in ["gcc", "g++"] {
            let (log, real) = (workspace.home().join("log"), which::which(name).unwrap());
            let body = format!("echo \"$@\" >> {log:?}\nexec {real:?} \"$@\"");
            workspace.script(&format!("../tools/bin/{name}"), &body);
        }
        Some(Self(workspace))
    }

    #[cfg(target_arch = "x86_64")]
    fn with_gold() -> Option<Self> {
        let logged = Self::new().filter(|_| has("ld.gold"))?;
        let gold = format!("exec {:?} \"$@\"", which::which("ld.gold").unwrap());
        logged.0.script("../tools/bin/ld.gold", &gold);
        Some(logged)
    }

    fn run(&self) -> (Ran, Vec<String>) {
        self.logging(&["run"])
    }

    /// The report, and the commands that compiled anything.
    fn logging(&self, command: &[&str]) -> (Ran, Vec<String>) {
        self.0.write("../log", "");
        let path = format!("{}/tools/bin:/usr/bin:/bin", self.0.home().display());
        let arguments = [command, &["--format", "json", "-j", "1"]].concat();
        let ran = Ran::of(self.0.command(&arguments).env("PATH", path));
        let log = self.0.read("../log");
        (ran, log.lines().filter(|line| line.contains(" -o ")).map(kind).collect())
    }

    fn save(&self, text: &str) -> (Ran, Vec<String>) {
        self.0.write("solutions/sum/a.cpp", text);
        self.run()
    }

    fn stored(&self, name: &str) -> Vec<PathBuf> {
        let entries = self.0.path(".harness/store").read_dir().unwrap();
        let files = entries.map(|entry| entry.unwrap().path().join(name));
        files.filter(|file| file.exists()).collect()
    }
}

fn kind(command: &str) -> String {
    let signs = [
        ("c++-header", "header"),
        ("-E -dD", "preprocess"),
        ("-o instantiate.so", "plugin"),
        ("-o libraries.o", "libraries"),
        ("libraries.o", "prelinked"),
        ("-o testlib.o", "testlib"),
        ("-include", "short"),
        ("=gold", "gold"),
    ];
    signs.iter().find(|(sign, _)| command.contains(sign)).map_or("plain", |found| found.1).into()
}

#[test]
fn headers_are_precompiled_after_the_second_verdict_and_change_no_later_one() {
    let Some(logged) = Logged::new() else { return };
    let saved = |text: &str, verdict: &str| {
        let (ran, commands) = logged.save(text);
        (ran.gives("a.cpp", verdict).solution("a.cpp")["message"].clone(), commands)
    };
    let forgetful = SUM.replace("std::pair<int, int> p(1, 2);", "std::vector<int> v; P p;");
    let (plain_refusal, commands) = saved(&forgetful, "CE");
    assert_eq!(commands, ["plain"]);
    assert!(plain_refusal.as_str().unwrap().contains("vector"));
    assert_eq!(saved(SUM, "AC").1, ["plain", "plugin", "header"]);
    assert_eq!(saved(&SUM.replace('+', "-"), "WA").1, ["short"]);
    assert_eq!(saved(&forgetful, "CE"), (plain_refusal, vec!["short".to_owned()]));
    assert_eq!(saved(&format!("#define pair broken +\n{SUM}"), "CE").1, ["plain"]);

    assert_eq!(saved(&format!("{SUM}// the same program"), "AC").1, ["short"]);
    let built = logged.stored("Main").into_iter().map(|file| std::fs::read(file).unwrap());
    assert_eq!(BTreeSet::from_iter(built).len(), 2, "the sum either way, and the difference");

    let [file] = &logged.stored("prelude.h.gch")[..] else { panic!("there is not just one") };
    logged.0.write(file, "damaged");
    assert_eq!(saved(&format!("{SUM}// 1"), "AC").1, ["plain", "plugin", "header"]);
    assert_eq!(saved(&format!("{SUM}// 2"), "AC").1, ["short"]);
    assert!(logged.run().1.is_empty());
}

#[test]
fn a_refusal_that_names_a_header_is_in_the_plain_words_and_compiled_once() {
    let Some(logged) = Logged::new() else { return };
    let start = "// a\n#pragma warning(disable: 4996)\n#include \"cstdio\"\n\n#include <utility>\n";
    let wrong = [
        "int main() { int a; long b; std::swap(a, b); }",
        "struct P {}; int main() { std::pair<P, int> p; return p < p; }",
    ];
    let refuse = |rest: &str| {
        let (ran, commands) = logged.save(&format!("{start}{rest}"));
        (ran.gives("a.cpp", "CE").solution("a.cpp")["message"].clone(), commands)
    };
    let plain = wrong.map(|rest| refuse(rest).0);
    assert_eq!(logged.save(SUM).1, ["plain", "plugin", "header"]);
    for (rest, message) in wrong.into_iter().zip(plain) {
        assert!(message.as_str().unwrap().contains("from solutions/sum/a.cpp:5:"), "{message}");
        assert_eq!(refuse(rest), (message, vec!["short".to_owned()]));
    }

    // An unknown header could add to the library, so it is given no instantiated templates.
    assert_eq!(refuse("#include <missing>\n").1, ["plain"]);
    assert_eq!(logged.save(&format!("{SUM}namespace own {{}}")).1, ["plain", "header"]);
    assert_eq!(refuse("#include <missing>\n").1, ["short"]);

    assert_eq!(logged.save(&format!("{start}{SUM}")).0.code, 0);
    logged.0.write("solutions/sum/cstdio", "#error mine\n");
    logged.run().0.gives("a.cpp", "CE");
}

#[test]
fn a_compiler_that_loads_no_plugin_still_precompiles() {
    let Some(logged) = Logged::new() else { return };
    let script = logged.0.read("../tools/bin/g++");
    let refusing = script.replace("exec ", "case \"$*\" in *-fplugin*) exit 1;; esac\nexec ");
    logged.0.write("../tools/bin/g++", refusing);
    logged.save(SUM);
    assert_eq!(logged.save(&format!("{SUM}// 1")).1, ["plain", "plugin", "header", "header"]);
    let (ran, commands) = logged.save(&format!("{SUM}// 2"));
    ran.gives("a.cpp", "AC");
    assert_eq!(commands, ["short"]);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn prelinked_libraries_give_way_to_a_source_that_defines_one_of_their_names() {
    let Some(logged) = Logged::with_gold() else { return };
    let saved = |more: &str, verdict: &str| {
        let (ran, commands) = logged.save(&format!(
            "#include <iostream>\n{more}\nstruct Early {{ Early() {{ std::cin.tie(0); }} }} early;\n\
             int main() {{ try {{ throw 3; }} catch (int sum) {{ std::cout << sum << '\\n'; }} }}\n"
        ));
        ran.gives("a.cpp", verdict);
        commands
    };
    saved("", "AC");
    assert_eq!(saved("// 1", "AC"), ["gold", "libraries", "prelinked", "plugin", "header"]);
    assert_eq!(saved("// 2", "AC"), ["prelinked"]);
    let own = "extern \"C\" char *getenv(const char *) noexcept { return 0; }";
    assert_eq!(saved(own, "AC"), ["prelinked", "short"]);
    assert_eq!(saved("int _IO_2_1_stdout_ = 1;", "CE")[..2], ["prelinked", "short"]);
    assert_eq!(saved("// Those were no fault of gold's.", "AC"), ["prelinked"]);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn libraries_that_link_into_no_program_are_not_kept() {
    let Some(logged) = Logged::with_gold() else { return };
    let script = logged.0.read("../tools/bin/ld.gold");
    let refusing = script.replace("exec ", "case \"$*\" in *libraries.o*) exit 1;; esac\nexec ");
    logged.0.write("../tools/bin/ld.gold", refusing);
    let save = |number: usize| logged.save(&format!("#include <iostream>\n{SUM}// {number}"));
    save(1);
    assert_eq!(save(2).1, ["gold", "libraries", "prelinked", "plugin", "header"]);
    let (ran, commands) = save(3);
    ran.gives("a.cpp", "AC");
    assert_eq!(commands, ["short"]);
}

#[test]
fn other_standards_are_compiled_only_if_their_headers_have_the_unknown_name() {
    let Some(logged) = Logged::new() else { return };
    let judge = |text: &str| {
        logged.0.write("a.cpp", text);
        logged.logging(&["judge", "a.cpp", "--problem", "sum"])
    };
    let (ran, commands) = judge(&SUM.replace("p.second", "answer"));
    ran.gives("a.cpp", "CE");
    assert_eq!(commands, ["plain", "preprocess", "preprocess", "preprocess", "preprocess"]);
    judge(&SUM.replace("p.second", "2 * std::cmp_less(1, 2)")).0.gives("a.cpp", "AC");
    let later = "#if __cplusplus > 201703\nint answer = 2;\n#endif\n";
    judge(&format!("{later}{}", SUM.replace("p.second", "answer"))).0.gives("a.cpp", "AC");
    judge(&format!("{SUM}consteval int f() {{ return 1; }}")).0.gives("a.cpp", "AC");
}

#[test]
fn a_run_precompiles_what_enough_of_its_solutions_share() {
    let Some(logged) = Logged::new() else { return };
    // They share only their first two headers.
    for (number, last) in ["cmath", "climits", "cstring", "cmath", "cctype"].iter().enumerate() {
        let source = SUM.replace("int main", &format!("#include <{last}>\nint main"));
        logged.0.write(format!("solutions/sum/{number}.cpp"), format!("{source}// {number}"));
    }
    let (ran, commands) = logged.run();
    ran.exits(0);
    assert_eq!(commands, ["plain", "plugin", "header", "short", "short", "short", "short"]);
    let [header] = &logged.stored("prelude.h")[..] else { panic!("there is not just one") };
    assert_eq!(logged.0.read(header), "#include <cstdio>\n#include <utility>\n");
}

#[test]
fn a_diagnosis_is_the_same_with_a_precompiled_header() {
    if !cfg!(target_os = "linux") || !has("g++") {
        return;
    }
    let workspace = Workspace::with_sum().diagnosing();
    let program = "#include <utility>\nint cells[2];\n\
        int main(int count, char **) {\n    return cells[count + 1] + 1;\n}\n";
    let diagnose = |save: usize| {
        workspace.write("solutions/sum/a.cpp", format!("{program}// {save}"));
        let ran = workspace.json(&["run", "--debug"]);
        (
            ran.solution("a.cpp")["cases"][0]["diagnosis"].clone(),
            ran.stderr.contains("precompiling"),
        )
    };
    let (plain, _) = diagnose(1);
    assert_eq!(plain["line"], 4, "{plain}");
    assert_eq!(diagnose(2), (plain.clone(), true));
    assert_eq!(diagnose(3), (plain, false));
}

#[test]
fn a_sort_under_the_checks_still_stops_at_a_wrong_range_or_order() {
    if !cfg!(target_os = "linux") || !has("g++") {
        return;
    }
    let workspace = Workspace::with_sum().diagnosing();
    let program = "#include <algorithm>\n#include <cstdio>\n#include <vector>\n\
        int main() { std::vector<int> v(40); int a, b; std::scanf(\"%d %d\", &a, &b);\n\
        if (a == 1) std::sort(v.end(), v.begin());\n\
        if (a == 2) std::sort(v.begin(), v.end(), [](int x, int y) { return x <= y; });\n\
        if (a == 3) std::sort(v.begin(), v.end(), [](const int &x, const int &y) { return x == y && &x != &y; });\n\
        v = {b, a}; std::sort(v.begin(), v.end()); std::printf(\"%d\\n\", v[0]); }\n";
    workspace.write("solutions/order/a.cpp", program);
    for case in 1..=4 {
        workspace.write(format!("cases/order/{case}.in"), format!("{case} 9\n"));
        workspace.write(format!("cases/order/{case}.out"), format!("{case}\n"));
    }
    for (case, kind, line) in
        [("1", "bad-iterator", 5), ("2", "bad-comparator", 6), ("3", "out-of-bounds", 7)]
    {
        let ran = workspace.json(&["run", "order", "--debug", "--case", case]);
        let found = &ran.solution("a.cpp")["cases"][0]["diagnosis"];
        assert_eq!(
            (found["kind"].as_str(), found["line"].as_u64()),
            (Some(kind), Some(line)),
            "{found}"
        );
    }
    workspace.json(&["run", "order", "--debug", "--case", "4"]).gives("a.cpp", "AC");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn gold_links_only_what_the_usual_linker_would() {
    let Some(logged) = Logged::with_gold() else { return };
    logged.0.write("harness.toml", "[languages.c]\nvariants = []");
    let saved = |more: &str, verdict: &str| {
        logged.0.write("solutions/sum/a.c", format!("{}\n{more}", crate::support::SUM_C));
        let (ran, commands) = logged.run();
        ran.gives("a.c", verdict);
        commands
    };
    assert_eq!(saved("", "AC"), ["gold"]);
    assert_eq!(saved("int broken(", "CE"), ["gold"]);
    // The last build of each refusal is of the probe, which tells that static libraries are there.
    assert_eq!(saved("int f(void); int g(void) { return f(); }", "CE"), ["gold", "plain"]);
    assert_eq!(saved("int errno = 1;", "CE"), ["gold", "plain", "plain"]);
    assert_eq!(saved("char big[3L << 30];", "CE"), ["gold", "plain", "plain"]);
    assert_eq!(saved("char big[2000L << 20];", "AC"), ["gold", "plain"]);
    assert_eq!(saved("// Those were no fault of gold's.", "AC"), ["gold"]);

    logged.0.script("../tools/bin/ld.gold", "exit 1");
    assert_eq!(saved("// 1", "AC"), ["gold", "plain"]);
    assert_eq!(saved("// 2", "AC"), ["plain"]);
}

#[test]
fn javac_starts_from_an_archive_when_enough_solutions_need_it() {
    if !has("javac") {
        return;
    }
    let workspace = Workspace::with_sum();
    // Leaves in each build a list of where javac's classes came from.
    let flags = "[languages.java]\nvariants = []\nflags = [\"-J-Xlog:class+load:file=loaded\"]";
    workspace.write("harness.toml", flags);
    let program = "class Main { public static void main(String[] a) { System.out.println(3); } }";
    for number in 0..4 {
        workspace.write(format!("solutions/sum/{number}.java"), format!("class A{number} {{"));
    }
    workspace.write("solutions/sum/right.java", program);
    let ran = workspace.json(&["run", "-j", "1"]).gives("right.java", "AC").gives("3.java", "CE");
    let message = |name| ran.solution(name)["message"].as_str().unwrap().to_owned();
    assert_eq!(
        message("3.java"),
        message("0.java").replace("0.java", "3.java").replace("A0", "A3")
    );

    let entries = workspace.path(".harness/store").read_dir().unwrap();
    let mut folders = entries.map(|entry| entry.unwrap().path());
    let build = folders.find(|folder| folder.join("Main.class").exists()).unwrap();
    let loaded = workspace.read(build.join("loaded"));
    assert!(loaded.contains("javac.main.JavaCompiler source: shared objects file"), "{loaded}");
}

#[test]
fn testlib_is_compiled_once_for_each_text_of_it() {
    let Some(logged) = Logged::new() else { return };
    let header = |text: &str| logged.0.write("solutions/sum/testlib.h", text);
    // It prints 3 only if the header's globals are made before its own.
    let program = "#include \"testlib.h\"\nint first = counter.add();\n\
        int main() { println(twice(first) - calls); }\n";
    header(&TESTLIB.replace("STARTS_AT", "1"));
    logged.0.write("solutions/sum/b.cpp", format!("{program}// b"));
    let (ran, commands) = logged.save(program);
    ran.gives("a.cpp", "AC").gives("b.cpp", "AC");
    assert_eq!(commands, ["testlib", "short", "header", "short"]);

    std::fs::remove_file(logged.0.path("solutions/sum/b.cpp")).unwrap();
    header(&TESTLIB.replace("STARTS_AT", "2"));
    let (ran, commands) = logged.run();
    ran.gives("a.cpp", "WA");
    assert_eq!(commands, ["testlib", "short"]);

    let (ran, commands) = logged.save(&format!("#define NEVER\n{program}"));
    assert_eq!((ran.gives("a.cpp", "WA").code, commands), (1, vec!["plain".to_owned()]));
    // A definition that passes for a declaration is in both halves, which do not link.
    header(&TESTLIB.replace("STARTS_AT", "1").replace("int calls = 0;", "int calls(0);"));
    let (ran, commands) = logged.save(program);
    ran.gives("a.cpp", "AC");
    assert_eq!(commands.last().unwrap(), "plain");
}
