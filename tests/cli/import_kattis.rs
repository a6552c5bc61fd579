//! Kattis packages keep their limits, comparison, validators and expected verdicts.

use crate::importing::*;
use crate::support::{Workspace, SUM_C};

const MODERN: &str = "problem_format_version: 2025-09\n";
const CHECKS_PARITY: &str = "#!/bin/sh\nread got; read want < \"$2\"\n\
    [ $((got % $4)) = $((want % $4)) ] && exit 42\necho other parity > \"$3judgemessage.txt\"; exit 43\n";

#[test]
fn a_legacy_package_gives_the_verdicts_that_its_folders_name() {
    let workspace = with(
        "sum",
        &[
            KATTIS,
            &[
                ("problem.yaml", "name: 2048\nlimits:\n  memory: 300\n"),
                (".timelimit", "0.5\n"),
                ("data/secret/big/1.in", "40 2\n"),
                ("data/secret/big/1.ans", "42\n"),
                ("data/secret/big/1.desc", "Two digits.\n"),
                ("problem_statement/problem.en.tex", ""),
                ("input_validators/lines.sh", "#!/bin/sh\nexit 42\n"),
                ("input_validators/format.ctd", "INT(0, 99)"),
                ("submissions/accepted/compiled/main.c", &format!("#include \"own.h\"\n{SUM_C}")),
                ("submissions/accepted/compiled/own.h", ""),
                ("submissions/accepted/pair/a.c", ""),
                ("submissions/accepted/pair/b.c", ""),
                ("submissions/wrong_answer/adds.sh", SUBTRACTS),
                ("submissions/time_limit_exceeded/_sleeps.sh", SLEEPS),
                ("submissions/run_time_error/crashes.sh", CRASHES),
            ],
        ],
    );
    (workspace.run(&["import", "sum"]).exits(0))
        .says("format.ctd is in no language")
        .says("submissions/accepted/pair is made of several files")
        .says("the statement")
        .says("harness run sum");
    let keys = settings(&workspace, "sum");
    for (key, value) in [
        ("title", "2048"),
        ("time_limit", "500ms"),
        ("memory_limit", "300MB"),
        ("output_limit", "8MB"),
    ] {
        assert_eq!(keys[key].as_str(), Some(value));
    }
    assert_eq!(keys["validator"]["protocol"].as_str(), Some("kattis"));
    assert_eq!(workspace.read("cases/sum/secret/big/1/case.toml"), "note = \"Two digits.\"\n");
    (workspace.json(&["run"]).exits(0))
        .gives("accepted-adds.sh", "AC")
        .gives("compiled.c", "AC")
        .gives("wrong_answer-adds.sh", "WA")
        .gives("sleeps.sh", "TLE")
        .gives("crashes.sh", "RE");
}

#[test]
fn what_else_a_failing_solution_may_do_depends_on_the_version() {
    for (version, code) in [("", 0), (MODERN, 1)] {
        let workspace = imported_kattis(&[
            ("problem.yaml", version),
            ("data/secret/2.in", "40 2\n"),
            ("data/secret/2.ans", "42\n"),
            ("submissions/run_time_error/both.sh", "#!/bin/sh\nread a b; [ $a = 1 ] && echo 0\n"),
        ]);
        workspace.run(&["run"]).exits(code);
    }
}

#[test]
fn the_default_comparison_and_its_flags_carry_over() {
    for (flags, output, verdict) in [
        ("", "yes\\n  100", "AC"),
        ("", "YES 100.0", "WA"),
        ("case_sensitive", "yes 100", "WA"),
        ("space_change_sensitive", "yes  100", "PE"),
        ("{name: default, flags: case_sensitive}", "yes 100", "WA"),
        ("{flags: float_tolerance 1e-2}", "yes 100.9", "AC"),
        ("float_relative_tolerance 1e-2", "yes 100.9", "AC"),
        ("float_absolute_tolerance 1e-2", "yes 100.9", "WA"),
        ("float_tolerance 1e-2", "yes 100.9", "AC"),
    ] {
        let workspace = imported_kattis(&[
            ("data/testdata.yaml", &format!("output_validator_flags: {flags}\n")),
            ("data/sample/1.ans", "YES 100\n"),
            ("submissions/accepted/adds.sh", &format!("#!/bin/sh\nprintf '{output}\\n'\n")),
        ]);
        workspace.write("harness.toml", "[defaults]\ncompare = \"exact\"\n");
        workspace.json(&["run"]).gives("adds.sh", verdict);
    }
}

#[test]
fn a_2025_package_keeps_its_validator_constants_and_submission_rules() {
    let workspace = imported_kattis(&[
        ("problem.yaml", &format!("{MODERN}name: {{de: Summe, en: Sum}}\nlimits: {{time_limit: 3}}\nconstants: {{base: 2}}\n")),
        ("statement/problem.en.md", "Modulo {{base}}.\n"),
        ("data/test_group.yaml", "output_validator_args: ['{{base}}']\n"),
        ("data/invalid_input/bad.in", "x\n"),
        ("output_validator/parity.sh", CHECKS_PARITY),
        ("submissions/submissions.yaml", "other/{odd,even}*:\n  permitted: [AC, WA]\n  required: [WA]\naccepted/sub*:\n  model_solution: true\n"),
        ("submissions/accepted/subtracts.sh", "#!/bin/sh\nread a b; echo $((b - a + {{base}}))\n"),
        ("submissions/other/even.sh", "#!/bin/sh\necho 2\n"),
        ("submissions/other/unsaid.sh", ADDS),
        ("submissions/rejected/crashes.sh", CRASHES),
    ]);
    let keys = settings(&workspace, "sum");
    assert_eq!(keys["title"].as_str(), Some("Sum"));
    assert_eq!(keys["time_limit"].as_str(), Some("3s"));
    assert_eq!(keys["reference"].as_str(), Some("subtracts.sh"));
    assert_eq!(workspace.read("problems/sum/statement.md"), "Modulo 2.\n");
    (workspace.json(&["run"]).exits(0))
        .gives("subtracts.sh", "AC")
        .gives("even.sh", "WA")
        .gives("crashes.sh", "RE")
        .says("other parity")
        .never_says("unsaid");
    assert_eq!(cases_passed(&workspace, "sum", "echo 5"), ["sample/1"]);
}

#[test]
fn a_legacy_validator_counts_only_when_validation_is_custom() {
    for (manifest, verdict) in [("validation: custom\nvalidator_flags: 2\n", "AC"), ("", "WA")] {
        let workspace = imported_kattis(&[
            ("problem.yaml", manifest),
            ("output_validators/parity/parity.sh", CHECKS_PARITY),
            ("submissions/accepted/five.sh", "#!/bin/sh\necho 5\n"),
        ]);
        workspace.json(&["run"]).gives("five.sh", verdict);
    }
}

#[test]
fn the_output_validator_is_found_wherever_the_tools_put_it() {
    let modern = "problem_format_version: 2025-09-draft\nconstants: {base: 2}\n";
    let (custom, bare) = ("validation: custom\n", "output_validator_args: [{{base}}]");
    for (manifest, validator, settings) in [
        (modern, "output_validator/parity/parity.sh", bare),
        (custom, "output_validators/parity.sh", "output_validator_flags: {name: parity, flags: 2}"),
        (custom, "output_validators/parity/v.sh", "output_validator_flags: {parity: [2]}"),
    ] {
        let workspace = imported_kattis(&[
            ("problem.yaml", manifest),
            (validator, CHECKS_PARITY),
            ("output_validators/other.sh", CRASHES),
            ("data/testdata.yaml", settings),
            ("submissions/accepted/five.sh", "#!/bin/sh\necho 5\n"),
            ("submissions/wrong_answer/four.sh", "#!/bin/sh\necho 4\n"),
        ]);
        workspace.json(&["run"]).exits(0).gives("five.sh", "AC").gives("four.sh", "WA");
    }
}

#[test]
fn a_solution_has_the_language_and_the_entry_point_that_kattis_gives_it() {
    let rules = "accepted/two: {entrypoint: right.py}\naccepted/lost: {entrypoint: gone.py}\n\
                 accepted/named.c: {language: python3}\naccepted/old.py: {language: python2}\n";
    let workspace = with(
        "sum",
        &[
            KATTIS,
            &[
                ("submissions/submissions.yaml", rules),
                ("submissions/accepted/two/main.py", "print('no')\n"),
                ("submissions/accepted/two/right.py", "print(3)\n"),
                ("submissions/accepted/lost/main.py", "print(3)\n"),
                ("submissions/accepted/deep/src/only.py", "print(3)\n"),
                ("submissions/accepted/named.c", "print(3)\n"),
                ("submissions/accepted/three.py3", "print(3)\n"),
                ("submissions/accepted/old.py", "print 3\n"),
                ("submissions/accepted/older.py2", "#!/usr/bin/env python\nprint 3\n"),
                ("submissions/accepted/bare.sh", "[[ 1 ]] && echo 3\n"),
                ("submissions/accepted/off.sh.disabled", CRASHES),
                (
                    "submissions/accepted/plus.C",
                    "#include <cstdio>\nint main() { std::puts(\"3\"); }\n",
                ),
            ],
        ],
    );
    (workspace.run(&["import", "sum"]).exits(0))
        .says("lost starts at `gone.py`")
        .says("old.py is in Python 2")
        .says("older.py2 is in Python 2")
        .never_says("entrypoint");
    let ran = workspace.json(&["run"]).exits(0).never_says("off.sh");
    for name in ["two.py", "deep.py", "named.c.py", "three.py3.py", "bare.sh", "plus.C.cpp"] {
        assert_eq!(ran.solution(name)["verdict"], "AC", "{name}");
    }
}

#[test]
fn every_case_is_held_to_what_is_permitted() {
    let workspace = imported_kattis(&[
        ("submissions/submissions.yaml", "other: {permitted: [AC, WA]}"),
        ("data/secret/2.in", "40 2\n"),
        ("data/secret/2.ans", "42\n"),
        ("submissions/other/both.sh", "#!/bin/sh\nread a b; [ $a = 1 ] && echo 0\n"),
    ]);
    workspace.json(&["run"]).exits(1).gives("both.sh", "RE");
}

#[test]
fn cases_that_bapctools_has_yet_to_generate_are_missed() {
    let plan = "generators/generators.yaml";
    let two = "data: {secret: {data: [{a: gen.py 1}, {group: {data: {b: {in: 1 1}}}}]}}";
    let one: &Files = &[(plan, two), ("data/secret/1-a.in", "1 2\n")];
    let workspace = with("sum", &[KATTIS, one]);
    workspace.run(&["import", "sum"]).exits(0).says("1 case of the 2 or more").says("bt generate");
    let workspace = with("sum", &[KATTIS, one, &[("data/secret/2-group/b.in", "1 1\n")]]);
    workspace.run(&["import", "sum"]).exits(0).never_says("bt generate");

    let strict = "data: {sample: {test_group.yaml: {output_validator_args: [case_sensitive]}}}";
    let workspace = with("sum", &[KATTIS, &[(plan, strict)]]);
    workspace.run(&["import", "sum"]).exits(2).says("arguments that data/ does not have yet");
    workspace.write("sum/data/sample/test_group.yaml", "output_validator_args: [case_sensitive]");
    workspace.run(&["import", "sum"]).exits(0);

    let workspace = with("sum", &[&[("problem.yaml", MODERN), (plan, two)]]);
    workspace.run(&["import", "sum"]).exits(2).says("have yet to be made");
}

#[test]
fn bapctools_fills_no_constant_into_a_solution() {
    let workspace = imported_kattis(&[
        ("problem.yaml", &format!("{MODERN}constants: {{sum: 3}}\n")),
        ("generators/generators.yaml", ""),
        ("submissions/wrong_answer/says.sh", "#!/bin/sh\necho '{{sum}}'\n"),
    ]);
    workspace.json(&["run"]).exits(0).gives("says.sh", "WA");
}

#[test]
fn an_interactive_package_is_judged_by_its_validator() {
    let workspace = imported_kattis(&[
        ("problem.yaml", &format!("{MODERN}type: [pass-fail, interactive]\n")),
        (
            "output_validator/asks.sh",
            "#!/bin/sh\necho 20 22; read got; [ \"$got\" = 42 ] && exit 42; exit 43\n",
        ),
        ("submissions/wrong_answer/subtracts.sh", SUBTRACTS),
        ("data/sample/2.interaction", "<20 22\n>42\n"),
    ]);
    assert!(!workspace.read("problems/sum/problem.toml").contains("Left out"));
    workspace.json(&["run"]).exits(0).gives("adds.sh", "AC").gives("subtracts.sh", "WA");
}

#[test]
fn scoring_that_has_no_equal_here_and_a_missing_time_limit_are_listed() {
    let files = [("problem.yaml", "type: scoring\n"), ("data/testdata.yaml", "grading: custom")];
    let workspace = with("sum", &[KATTIS, &files]);
    let problem = &workspace.json(&["import", "sum"]).exits(0).document()["problems"][0];
    assert_eq!(problem["format"], "kattis");
    assert_eq!(
        problem["left_out"][0],
        "scoring, as data is scored by a program of the package's own; \
         a solution must pass every case"
    );
    assert!(problem["notes"][0].as_str().unwrap().contains("no time limit"));
    assert!(!settings(&workspace, "sum").contains_key("groups"));
}

#[test]
fn what_would_be_judged_wrongly_is_refused() {
    let custom = ("problem.yaml", "validation: custom\n");
    let refused: &[(&Files, &str)] = &[
        (&[("problem.yaml", "problem_format_version: 2025-09\ntype: multi-pass\n")], "multi-pass"),
        (&[("problem.yaml", "type: submit-answer\n")], "submit-answer"),
        (&[("problem.yaml", "problem_format_version: 2031-01\n")], "`2031-01` is not known"),
        (
            &[("problem.yaml", "validation: custom score\n"), ("output_validators/v.c", "")],
            "gives scores",
        ),
        (
            &[
                ("problem.yaml", "type: scoring\nvalidation: custom\n"),
                ("output_validators/v/v.c", "#include \"lib.h\"\n"),
                ("output_validators/v/lib.h", "char *name = \"score.txt\";\n"),
            ],
            "gives scores",
        ),
        (
            &[
                custom,
                ("output_validators/v/v.py", "open(here + '/words.txt')\n"),
                ("output_validators/v/words.txt", ""),
            ],
            "reads words.txt",
        ),
        (&[custom], "output validator is missing"),
        (&[custom, ("output_validators/v/build", "touch ran")], "`build` or `run` scripts"),
        (&[custom, ("output_validators/a.c", ""), ("output_validators/b.c", "")], "several output"),
        (
            &[
                ("data/secret/2.in", ""),
                ("data/secret/2.yaml", "output_validator_args: [case_sensitive]"),
            ],
            "different arguments",
        ),
        (&[("data/testdata.yaml", "output_validator_flags: [[case_sensitive]]")], "in a form"),
        (&[("problem.yaml", "validator_flags: {case_sensitive: true}")], "in a form"),
        (
            &[
                custom,
                ("output_validators/a.c", ""),
                ("data/testdata.yaml", "output_validator_flags: {name: b}"),
            ],
            "output validator b is missing",
        ),
        (&[("problem.yaml", "validation: {multipass: true, scoring: false}")], "multi-pass"),
        (&[("problem.yaml", MODERN), ("output_validator/v/run", "")], "`build` or `run` scripts"),
        (
            &[
                ("problem.yaml", MODERN),
                ("output_validator/v.c", ""),
                ("output_validator/lib/w.c", ""),
            ],
            "made of several files",
        ),
        (&[("data/sample/1.yaml", "args: [fast]")], "arguments to the solution"),
        (&[("data/sample/1.files/map.txt", "")], "files to read"),
        (&[("include/default/words.txt", "")], "include/default/words.txt is a data file"),
        (&[("include/python3/main.py", "import other")], "loads the solution by a name"),
        (&[("problem.yaml", "validator_flags: float_tolerance\n")], "not followed by a tolerance"),
    ];
    for &(files, cause) in refused {
        let workspace = with("sum", &[KATTIS, files]);
        workspace.run(&["import", "sum"]).exits(2).says(cause);
        assert_untouched(&workspace);
    }
}

#[test]
fn a_zip_is_read_with_or_without_a_folder_at_its_top() {
    for (top, id) in [("", "packed"), ("sum/", "sum")] {
        let linked = [("data/secret/1.in", "-> ../sample/1.in"), ("data/secret/1.ans", "3\n")];
        let files: Vec<_> = KATTIS
            .iter()
            .chain(&linked)
            .map(|(path, text)| (format!("{top}{path}"), *text))
            .collect();
        let workspace = Workspace::new();
        zip(
            &workspace,
            "packed.zip",
            &files.iter().map(|(path, text)| (&path[..], *text)).collect::<Vec<_>>(),
        );
        workspace.run(&["import", "packed.zip"]).exits(0);
        assert_eq!(workspace.json(&["run", id]).exits(0).solution("adds.sh")["cases_total"], 2);
    }
}
