//! Library Checker's problems keep their recipes, checksums, shared headers and declarations.

use crate::importing::*;
use crate::support::Workspace;

const INFO: &str = r#"title = 'Sum'
timelimit = 5.0
checker = "check.sh"
verifier = "verify.sh"
tests = [{ name = "example.in", number = 1 }, { name = "random.cpp", number = 2 }]
solutions = [
    { name = "correct.cpp" },
    { name = "wa.sh", expect = "WA" },
    { name = "naive.sh", allow_re = true },
    { name = "called.cpp", function = true },
]

[params]
MOST = 5_000_000_000
"#;
const HASHES: &str = r#"{
    "example_00.in": "f251ddc12234e0da8d3b778bd0f7463fb477f16f47757f5617dc8b4ff4d4f14a",
    "example_00.out": "1121cfccd5913f0a63fec40a6ffd44ea64f9dc135c66634ba001d10bcf4302a2",
    "random_00.in": "bc9235c5474cbcaa5ad36a764b3704f0386b49f2dfa3c04f639a2fff1a1b2eb1",
    "random_00.out": "5caf4e97b64093e73983ef2ba2a1cfada52a0cd809f54b5816284288cf35f2e4",
    "random_01.in": "21c3f07fbb8bcce8d80a1a48a905ac1711206e74aa072fb3ecf7e72bf6e98001",
    "random_01.out": "338e758b9cd4f838e687f33aabbc129014a21e71fa4b536f189405faf6e89971"
}"#;
const GENERATOR: &str = r#"#include <stdio.h>
#include "random.h"
#include "../params.h"
#include "../lib/base.h"
int main(int, char **argv) { printf("%lld %d\n", MOST, drawn(argv[1])); }
"#;
const CORRECT: &str = r#"// #include "fastio.h"
#include "../lib/base.h"
#include "base.h"
int main() { Number a, b; scanf("%lld %lld", &a, &b); printf("%lld\n", a + b); }
"#;
const TASK: &str = "## @{keyword.statement}\n@{lang.en}\nAdd, up to $@{param.MOST}$.\n\
    @{lang.ja}\n足す。\n@{lang.end}\n~~~\nA B\n~~~\n## @{keyword.sample}\n@{example.example_00}\n";

const REPOSITORY: &Files = &[
    ("generate.py", ""),
    ("common/random.h", "#pragma once\ninline int drawn(char *seed) { return *seed - '0' + 7; }\n"),
    ("math/sum/info.toml", INFO),
    ("math/sum/hash.json", HASHES),
    ("math/sum/task.md", TASK),
    ("math/sum/check.sh", "#!/bin/sh\ncmp -s \"$2\" \"$3\"\n"),
    ("math/sum/verify.sh", "#!/bin/sh\n"),
    ("math/sum/lib/base.h", "#include \"random.h\"\ntypedef long long Number;\n"),
    ("math/sum/gen/example_00.in", "1 2\n"),
    ("math/sum/gen/random.cpp", GENERATOR),
    ("math/sum/sol/base.h", "#include <stdio.h>\n"),
    ("math/sum/sol/correct.cpp", CORRECT),
    ("math/sum/sol/wa.sh", SUBTRACTS),
    ("math/sum/sol/naive.sh", "#!/bin/sh\nread a b; [ $a = 1 ] && echo 3\n"),
];

fn changed(files: &Files) -> Workspace {
    with("lc", &[REPOSITORY, files])
}

#[test]
fn a_problem_gives_its_declared_verdicts_on_cases_that_are_held_to_their_checksums() {
    let workspace = changed(&[]);
    (workspace.run(&["import", "lc/math/sum"]).exits(0))
        .says("sol/called.cpp is a function, and has no grader")
        .never_says("no role")
        .never_says("hash.json");
    let keys = settings(&workspace, "sum");
    for (key, value) in [("title", "Sum"), ("time_limit", "5s"), ("memory_limit", "1024MB")] {
        assert_eq!(keys[key].as_str(), Some(value));
    }
    for (key, value) in [("allowances", false), ("count_sleep", true), ("cut_output", true)] {
        assert_eq!(keys[key].as_bool(), Some(value));
    }
    assert_eq!(keys["link"].as_str(), Some("https://judge.yosupo.jp/problem/sum"));
    assert_eq!(keys["validator"]["source"].as_str(), Some("verify.sh"));
    (workspace.json(&["run"]).exits(0))
        .gives("correct.cpp", "AC")
        .gives("wa.sh", "WA")
        .gives("naive.sh", "RE");
    assert_eq!(cases_passed(&workspace, "sum", ADDS), ["example_00", "random_00", "random_01"]);
    assert_eq!(
        workspace.read("problems/sum/statement.md"),
        "## Problem statement\nAdd, up to $5000000000$.\n```\nA B\n```\n\
         ## Samples\nThe input of `example_00`:\n```\n1 2\n```\n"
    );

    // What is allowed is all that is: a wrong answer after a crash still counts.
    workspace.script("solutions/sum/naive.sh", "read a b; [ $a != 1 ] && echo 0");
    workspace.json(&["run"]).exits(1).gives("naive.sh", "WA");

    let left_out = |name: &str, cause: &str| {
        let judged = workspace.json(&["judge", "mine", "--problem", "sum"]).exits(0).says(cause);
        assert_eq!(judged.solution("mine")["basis"]["left_out"][0]["cases"][0], name);
    };
    workspace.write("cases/sum/example_00/input.txt", "2 2\n");
    left_out("example_00", "expected_sha256");
    workspace.write("cases/sum/example_00/input.txt", "1 2\n");
    let recipe = workspace.read("cases/sum/random_01/case.toml").replace("[\"1\"]", "[\"2\"]");
    workspace.write("cases/sum/random_01/case.toml", recipe);
    left_out("random_01", "input_sha256");
}

#[test]
fn a_repository_gives_its_problems_and_not_its_own_tests() {
    let workspace = changed(&[("test/broken/info.toml", INFO), ("test/broken/gen/a_00.in", "")]);
    let report = workspace.json(&["import", "lc"]).exits(0).document();
    assert_eq!(report["problems"].as_array().unwrap().len(), 1);
    assert_eq!(report["problems"][0]["format"], "library-checker");
    assert!(report["passed_over"][0].as_str().unwrap().contains("a test of Library Checker's"));
}

#[test]
fn only_a_repositorys_own_common_folder_is_read() {
    let workspace = changed(&[]);
    std::fs::rename(workspace.path("lc/common"), workspace.path("private")).unwrap();
    std::os::unix::fs::symlink(workspace.path("private"), workspace.path("lc/common")).unwrap();
    for path in ["lc", "lc/math/sum"] {
        workspace.run(&["import", path]).exits(2).says("leads outside");
    }
    let workspace = changed(&[]);
    std::fs::remove_file(workspace.path("lc/generate.py")).unwrap();
    workspace.run(&["import", "lc/math/sum"]).exits(2).says("needs random.h from the repository's");
    assert_untouched(&workspace);
}

#[test]
fn faults_name_their_file() {
    let info = |from, to| ("math/sum/info.toml", INFO.replace(from, to));
    for ((path, text), cause) in [
        (info("number = 1", "number = 2"), "info.toml: the input gen/example_01.in is missing"),
        (info("number = 2", "number = 4000000000"), "info.toml: this has more than"),
        (info("number = 2", "number = -1"), "info.toml:5"),
        (info("\"WA\"", "\"OK\""), "unknown value `OK`"),
        (info("5_000_000_000", "[1]"), "`MOST` is neither"),
        (info("check.sh", "../check.sh"), "leads outside"),
        (info("check.sh", "gone.sh"), "the checker gone.sh is missing"),
        (info("random.cpp", "gone.cpp"), "the generator gen/gone.cpp is missing"),
        (("math/sum/hash.json", "{\"a.in\": \"12\"}".to_owned()), "hash.json: this is not"),
    ] {
        let workspace = changed(&[(path, &text)]);
        workspace.run(&["import", "lc/math/sum"]).exits(2).says(cause);
        assert_untouched(&workspace);
    }
    let workspace = changed(&[("math/sum/hash.json", "{}")]);
    workspace.run(&["import", "lc/math/sum/info.toml"]).exits(0).says("no checksums for 3 cases");
}

#[test]
fn a_function_is_built_with_the_grader_and_a_whole_program_without() {
    let grader = "#include <stdio.h>\n#include \"random.h\"\n#include \"solve.hpp\"\n\
        int main() { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", solve(a, b)); }\n";
    let workspace = changed(&[
        ("math/sum/grader/grader.cpp", grader),
        ("math/sum/grader/solve.hpp", "long solve(long, long);\n"),
        ("math/sum/sol/called.cpp", "long solve(long a, long b) { return a + b; }\n"),
    ]);
    workspace.run(&["import", "lc/math/sum"]).exits(0).says("1 grader").never_says("left out");
    let ran = workspace.json(&["run", "--case", "example_00"]).exits(0);
    ran.gives("called.cpp", "AC").gives("correct.cpp", "AC");
}
