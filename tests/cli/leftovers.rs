//! What was left in a program from testing it: files, prompts, debug prints and exit codes.

use serde_json::json;

use crate::support::{has, Workspace};

const KINDS: [&str; 4] = ["file-io", "prompt", "debug-output", "exit-code"];
const READ: &str = "a, b = map(int, input().split())\n";

const SETS_UP: &str =
    "import sys\ndef set_up(task):\n    sys.stdin = open(task + '.in')\nset_up('sum')\n";

/// A source for the problem `sum`, with the kind of leftover and its line, or "" and 0 for none.
type Sample = (String, &'static str, u32);

fn check(extension: &str, samples: &[Sample]) {
    let workspace = Workspace::with_sum().diagnosing();
    // A run diagnoses five.
    for (batch, samples) in samples.chunks(5).enumerate() {
        for (at, (source, ..)) in samples.iter().enumerate() {
            workspace.write(format!("batch{batch}/s{at}.{extension}"), source);
        }
        let ran = workspace.json(&["judge", &format!("batch{batch}"), "--problem", "sum"]).exits(1);
        for (at, (source, kind, line)) in samples.iter().enumerate() {
            let solution = ran.solution(&format!("s{at}.{extension}"));
            assert!(!solution["cases"][0]["evidence"].is_null(), "{source}\n{solution:#}");
            let found = &solution["cases"][0]["diagnosis"];
            let leftover = found["kind"].as_str().filter(|kind| KINDS.contains(kind));
            let found_line = leftover.and(found["line"].as_u64()).unwrap_or(0);
            assert_eq!(
                json!([leftover.unwrap_or(""), found_line]),
                json!([kind, line]),
                "{source}\n{found:#}"
            );
            if *line > 0 {
                assert_eq!(found["code"].as_str(), source.lines().nth(*line as usize - 1));
            }
        }
    }
}

fn python(before: &str, after: &str, kind: &'static str, line: u32) -> Sample {
    (format!("{before}{READ}{after}\n"), kind, line)
}

#[test]
fn leftovers_in_python_are_named_with_their_lines() {
    if !has("python3") {
        return;
    }
    let prompted = "# 두 수\na, b = map(int, input('두 수 ').split())\nprint(a + b)\n";
    check(
        "py",
        &[
            python("import sys\nsys.stdin = open('input.txt')\n", "print(a + b)", "file-io", 2),
            python("", "print(a + b, file=open('output.txt', 'w'))", "file-io", 2),
            python("name = 'sum'\n", "print(a + b, file=open(name + '.out', 'w'))", "file-io", 3),
            python(SETS_UP, "print(a + b)", "file-io", 3),
            python("name = 'sum'\ninput = open(f'{name}.in').readline\n", "", "file-io", 2),
            (prompted.to_owned(), "prompt", 2),
            python("", "print('sum:', a + b)", "prompt", 2),
            python("", "print(a + b)\nprint(f'{a=} {b=}')", "debug-output", 3),
            python("", "print([a, b])\r\nprint(a + b)\r", "debug-output", 2),
            python("", "for x in a, b:\n    print(x)\nprint(a + b)", "debug-output", 3),
            python("", "print(a + b)\nprint([a])\nprint([b])", "debug-output", 3),
            python("", "print(a + b)\nif a < 0: print(a)\nprint([b]); pass", "debug-output", 4),
            python("", "if a < 0:\n    exit(1)\nprint(a + b)\nexit(1)", "exit-code", 5),
        ],
    );
}

#[test]
fn other_mistakes_are_not_taken_for_leftovers() {
    if !has("python3") {
        return;
    }
    let guarded = "import os, sys\nif os.path.exists('input.txt'):\n    sys.stdin = open('input.txt')\n    sys.stdout = open('output.txt', 'w')\n";
    let caught = "import sys\ntry:\n    sys.stdin = open('input.txt')\nexcept OSError:\n    pass\n";
    check(
        "py",
        &[
            python(guarded, "print(a - b)", "", 0),
            python(caught, "print(a // 0)", "", 0),
            python("# open('input.txt')\ndef local():\n    open('output.txt', 'w')\n", "", "", 0),
            python("", "print('a =', a)\nprint(a - b)", "", 0),
            python("", "if a < b:\n    print('IMPOSSIBLE')\nprint(a + b)", "", 0),
            python("", "for x in range(a + b + 1):\n    print(x)", "", 0),
            python("", "print(a - b)\nexit(1)", "", 0),
            python("", "print(a + b)\nprint(a // 0)", "", 0),
        ],
    );
}

#[test]
fn leftovers_in_c_are_found_only_in_the_code_that_was_compiled() {
    let c = |before: &str, after: &str, kind, line| {
        let sum = r#"if (scanf("%d %d", &a, &b) < -1) return 1;"#;
        let start = "#include <stdio.h>\nint a, b;\nint main(void) {";
        (format!("{start}\n{before}\n{sum}\n{after}\n}}\n"), kind, line)
    };
    let print = r#"printf("%d\n", a + b);"#;
    let files = "freopen(\"input.txt\", \"r\", stdin);\nfreopen(\"output.txt\", \"w\", stdout);";
    let show = r#"#define SHOW(x) printf("[%d]\n", x)"#;
    let dead = "#ifdef LOCAL\nfreopen(\"a.txt\", \"r\", stdin);\n#endif\n// freopen(\"b.txt\", \"r\", stdin);";
    check(
        "c",
        &[
            c(files, print, "file-io", 4),
            c(&format!("{dead}\nfreopen(\"../../no/in\", \"r\", stdin);"), print, "file-io", 8),
            c("", &format!("printf(\"a = %d, b = %d\\n\", a, b);\n{print}"), "debug-output", 6),
            c("#define IN freopen(\"in.txt\", \"r\", stdin)\nIN;", print, "file-io", 5),
            c(show, &format!("{print}\nif (a) SHOW(a); else SHOW(b);"), "debug-output", 7),
            c("", &format!("{print}\nreturn -1;"), "exit-code", 7),
            c("#define TASK \"sum\"\nfreopen(TASK\".inp\", \"r\", stdin);", print, "file-io", 5),
            c(&format!("#if defined(LOCAL)\n{files}\n#endif"), "", "", 0),
        ],
    );
}

#[test]
fn bare_numbers_among_many_answers_count_only_if_they_have_another_shape() {
    if !has("python3") {
        return;
    }
    let workspace = Workspace::new().diagnosing();
    workspace.case("squares", "three", "3\n", "1\n4\n9\n");
    for (debug, expected) in [("n, i", json!(["debug-output", 3])), ("n + i", json!([null, null]))]
    {
        let source = format!(
            "n = int(input())\nfor i in range(n):\n    print({debug})\n    print((i + 1) ** 2)\n"
        );
        let ran = workspace.write("solutions/squares/a.py", source).json(&["run"]).exits(1);
        let found = &ran.solution("a.py")["cases"][0]["diagnosis"];
        assert_eq!(json!([found["kind"], found["line"]]), expected);
    }
}

#[test]
fn leftovers_in_a_dialogue_are_named_with_their_lines() {
    if !has("python3") || !has("gcc") {
        return;
    }
    let workspace = Workspace::new().diagnosing();
    let settings = "interactor = { source = 'judge.sh', protocol = 'testlib' }\n\
        [limits.python]\ntime_limit = '500ms'\n[limits.c]\ntime_limit = '100ms'\n";
    // It takes a line with no end too, once the solution has been stopped.
    let judge =
        "read asked; [ \"$asked\" = '? 1' ] || exit 1; echo 7; read told; [ \"$told\" = '! 7' ]";
    workspace.write("problems/p/problem.toml", settings).script("problems/p/judge.sh", judge);
    workspace.write("cases/p/only.in", "1\n");
    let c = "#include <stdio.h>\nint main(void) {\n    int x;\n    printf(\"? \");\n    printf(\"1\\n\");\n    \
        scanf(\"%d\", &x);\n    printf(\"! %d\\n\", x);\n}\n";
    let flushed = c.replace("    scanf", "    fflush(stdout); scanf");
    for (name, source, kind, line) in [
        ("a.c", c, "missing-flush", 5),
        (
            "a.c",
            &flushed.replace("int x;", "int x; freopen(\"in.txt\", \"r\", stdin);"),
            "file-io",
            3,
        ),
        (
            "a.py",
            "import sys\nprint('? 1')\nprint('!', sys.stdin.readline().strip())\n",
            "missing-flush",
            2,
        ),
        ("a.py", "print('? 1')\nx = input()\nprint(len(x))\nprint('!', x)\n", "debug-output", 3),
        ("a.py", "print('? 1')\nprint('!', input('reply: '))\n", "prompt", 2),
        ("a.py", "print('? 1')\nprint('!', input())\nexit(1)\n", "exit-code", 3),
        ("a.py", "print('? 1', flush=True)\nexit(1)\n", "", 0),
        ("a.py", "print('? 1')\nx = input()\nprint(x)\nprint('! 8')\n", "", 0),
    ] {
        let path = format!("solutions/p/{name}");
        let ran = workspace.write(&path, source).json(&["run", &format!("p/{name}")]).exits(1);
        let found = &ran.solution(name)["cases"][0]["diagnosis"];
        let named = (found["kind"].as_str().unwrap_or(""), found["line"].as_u64().unwrap_or(0));
        assert_eq!(named, (kind, line), "{source}\n{found:#}");
    }
}
