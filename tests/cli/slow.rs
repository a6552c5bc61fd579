//! The second look at a `TLE`. Each program here misses its limit, or makes the longer one, many
//! times over, or else paces itself by its own CPU time.

use serde_json::Value;

use crate::support::{has, Workspace};

/// A problem `p` whose one case is `input`, with this limit in every language.
fn problem(limit: &str, input: &str, answer: &str) -> Workspace {
    let workspace = Workspace::new().diagnosing();
    let limits = ["c", "cpp", "rust", "python", "java", "javascript", "go", "mono", "csharp"]
        .map(|language| format!("[limits.{language}]\ntime_limit = \"{limit}\"\n"));
    workspace.write("problems/p/problem.toml", limits.concat()).case("p", "only", input, answer);
    workspace
}

/// The diagnosis must be of this kind, at a line that is marked `HERE`.
#[track_caller]
fn diagnosed(workspace: &Workspace, name: &str, source: &str, kinds: &[&str]) -> Value {
    let path = format!("solutions/p/{name}");
    let language = if name.ends_with(".py") { &["--language", "python"][..] } else { &[] };
    let ran = workspace.write(&path, source).json(&[&["judge", &path], language].concat());
    let found = ran.exits(1).gives(name, "TLE").solution(name)["cases"][0]["diagnosis"].clone();
    assert!(kinds.iter().any(|kind| found["kind"] == *kind), "{name}: {found:#}");
    assert_eq!(found["file"], path.as_str(), "{found:#}");
    assert!(found["code"].as_str().unwrap().contains("HERE"), "{name}: {found:#}");
    found
}

fn has_native_sampler() -> bool {
    cfg!(target_os = "linux") && has("gcc") && has("addr2line")
}

#[test]
fn a_state_that_comes_again_is_an_endless_loop() {
    let workspace = problem("100ms", "50\n", "50\n");
    if has_native_sampler() {
        let search = "#include <unistd.h>\nvolatile int low, high = 50;\nint main(void) {\n    alarm(120);\n    \
            while (low < high) low = (low + high) / 2; // HERE\n}\n";
        diagnosed(&workspace, "search.c", search, &["endless-loop"]);
        let one_instruction =
            "#include <unistd.h>\nint main(void) {\n    alarm(120);\n    for (;;) {} // HERE\n}\n";
        diagnosed(&workspace, "spin.c", one_instruction, &["endless-loop"]);
    }
    if has("python3") {
        let search = "import signal\nsignal.alarm(120)\nlow, high = 0, int(input())\nwhile low < high:  # HERE\n    \
            middle = (low + high) // 2\n    low = middle\n";
        diagnosed(&workspace, "search.py", search, &["endless-loop"]);
    }
}

#[test]
fn an_endless_loop_is_named_and_not_the_function_that_it_calls() {
    if has_native_sampler() {
        let search = "#include <unistd.h>\nvolatile int a[200], low, high = 50;\nint fits(int size) {\n    \
            int sum = 0;\n    for (int i = 0; i < 200; i++) sum += a[i] / size;\n    return sum == 0;\n}\n\
            int main(void) {\n    alarm(120);\n    while (low < high) // HERE\n        \
            if (fits(high)) low = (low + high) / 2; // HERE\n}\n";
        let kinds = ["endless-loop", "likely-endless-loop", "unfinished"];
        diagnosed(&problem("100ms", "1\n", "1\n"), "search.c", search, &kinds);
    }
}

#[test]
fn an_endless_loop_is_found_behind_a_grader() {
    if !has("python3") {
        return;
    }
    let workspace = problem("100ms", "50\n", "50\n");
    let settings =
        workspace.read("problems/p/problem.toml") + "[graders.python]\nsource = 'g.py'\n";
    let grader = "import signal, solution\nsignal.alarm(120)\nsolution.find(int(input()))\n";
    workspace.write("problems/p/problem.toml", settings).write("problems/p/g.py", grader);
    let search = "def find(n):\n    while n > 1:  # HERE\n        n = n // 2 + 1\n";
    diagnosed(&workspace, "search.py", search, &["endless-loop"]);
}

#[test]
fn a_program_that_blocks_after_a_fault_is_told_of_the_fault() {
    if !has_native_sampler() {
        return;
    }
    let overwrites = "#include <unistd.h>\nint a[3];\nvolatile int n = 3;\nint main(void) {\n    \
        a[n] = 1; // HERE\n    sleep(120 + a[0]);\n}\n";
    diagnosed(&problem("100ms", "1\n", "1\n"), "a.c", overwrites, &["out-of-bounds"]);
}

#[test]
fn a_loop_that_only_looks_the_same_is_not_called_endless() {
    let workspace = problem("100ms", "50\n", "50\n");
    if has_native_sampler() {
        // All its progress is in memory, and there is so much that hashing it outlasts a tick.
        let counter = "char digits[20000000];\nint main(void) {\n    \
            while (!digits[60]) { char *at = digits; while (*at) *at++ = 0; *at = 1; } // HERE\n}\n";
        diagnosed(&workspace, "counter.c", counter, &["unfinished"]);
    }
    if has("python3") {
        // All its progress is in the iterator of the `for`.
        let hidden = "import itertools\nfor left in itertools.repeat(40, 10**12):\n    \
            while left: left -= 1  # HERE\n";
        diagnosed(&workspace, "hidden.py", hidden, &["unfinished"]);
        // All its progress is in another module.
        let counter =
            "left = 10**12\ndef more():\n    global left\n    left -= 1\n    return left > 0\n";
        workspace.write("solutions/p/counter.py", counter);
        let imported = "from counter import more\nwhile more(): pass\n";
        let ran = workspace.write("solutions/p/b.py", imported);
        let ran = ran.json(&["judge", "solutions/p/b.py", "--language", "python"]);
        assert_eq!(ran.solution("b.py")["cases"][0]["diagnosis"]["kind"], "unfinished");
    }
}

#[test]
fn reading_on_at_the_end_of_the_input_is_named_with_its_line() {
    if !has_native_sampler() {
        return;
    }
    let workspace = problem("30ms", "100 2000\n", "2100\n");
    let c = "#include <stdio.h>\nint main(void) {\n    unsigned long sum = 0, rounds = 0, x;\n    \
        while (scanf(\"%lu\", &x) && ++rounds < 1e6) // HERE\n        \
        for (int i = 1; i < 100000; i++) sum += sum % i + x;\n    printf(\"%lu\", sum);\n}\n";
    let python = "import sys\ncount = 0\nwhile count < 1e9:\n    count += 1 + len(sys.stdin.readline())  # HERE\n";
    let go =
        "package main\nimport \"fmt\"\nfunc main() {\n\tx, sum := 0, 0\n\tfor sum < 1e12 {\n\t\t\
        fmt.Scan(&x) // HERE\n\t\tsum += x\n\t}\n}\n";
    for (tool, name, source) in [("gcc", "a.c", c), ("python3", "a.py", python), ("go", "a.go", go)]
    {
        if has(tool) {
            let found = diagnosed(&workspace, name, source, &["likely-endless-loop"]);
            assert!(found["message"].as_str().unwrap().contains("after the end of its input"));
        }
    }

    let flood =
        "#include <stdio.h>\nint main(void) {\n    for (int i = 0, x; i < 1e9; i++) {\n        \
        scanf(\"%d\", &x);\n        printf(\"%d\\n\", x);\n    }\n}\n";
    workspace.write("problems/p/problem.toml", "output_limit = \"8MB\"").write("flood.c", flood);
    let ran = workspace.run(&["judge", "flood.c", "--problem", "p"]).says("OLE");
    ran.says("flood.c:4: probably an endless loop: it keeps reading");
}

#[test]
fn a_loop_that_does_not_end_on_the_smallest_inputs_either_is_probably_endless() {
    if !has_native_sampler() {
        return;
    }
    let counts = "#include <stdio.h>\nint main(void) {\n    volatile long n, steps = 0;\n    \
        while (scanf(\"%ld\", &n) == 1);\n    while (n > 0 && steps < 1e11) n -= STEP, steps++; // HERE\n}\n";
    let run = |workspace: &Workspace, step: &str| {
        workspace.write("a.c", counts.replace("STEP", step));
        workspace.run(&["judge", "a.c", "--problem", "p", "--case", "only"]).says("a.c:5: ")
    };
    let sampled = problem("30ms", "90000000000\n", "0\n");
    sampled.case("p", "sample", "3\n", "0\n");
    run(&sampled, "0").says("probably an endless loop: it did not end even on the smallest sample");
    // It reads to the end as it should, and is only slow.
    run(&sampled, "1").never_says("probably");
    let described = problem("30ms", "4\n100000 2 3 4\n", "0\n");
    described.write("problems/p/input.spec", "n in 1..4\na[n] in 1..10^5");
    run(&described, "0").says("probably an endless loop: it did not end even on the input");
}

#[test]
fn go_that_stands_still_is_probably_endless() {
    let search = "package main\nimport (\"fmt\"; \"syscall\")\nfunc main() {\n\t\
        syscall.Setrlimit(syscall.RLIMIT_CPU, &syscall.Rlimit{Cur: 60, Max: 60})\n\t\
        low, high := 0, 0\n\tfmt.Scan(&high)\n\tfor low < high { low = (low + high) / 2 } // HERE\n}\n";
    if cfg!(target_os = "linux") && has("go") {
        diagnosed(&problem("30ms", "50\n", "50\n"), "a.go", search, &["likely-endless-loop"]);
    }
}

#[test]
fn a_near_miss_is_timed_and_its_answer_checked() {
    if !has_native_sampler() {
        return;
    }
    let paced = "#include <stdio.h>\n#include <time.h>\nint main(void) {\n    \
        while (clock() < CLOCKS_PER_SEC / 10 * 4) {} // HERE\n    puts(\"7\");\n}\n";
    let found = diagnosed(&problem("300ms", "1\n", "7\n"), "paced.c", paced, &["near-miss"]);
    let message = found["message"].as_str().unwrap();
    assert!(
        message.contains("it needs 4") && message.ends_with("its answer is right"),
        "{message}"
    );
}

#[test]
fn growth_is_measured_in_the_descriptions_names() {
    if !has_native_sampler() {
        return;
    }
    let paced = "#include <stdio.h>\n#include <time.h>\nint main(void) {\n    \
        double n;\n    if (scanf(\"%lf\", &n) != 1) return 1;\n    \
        while (clock() < 4e-10 * n * n * CLOCKS_PER_SEC) {} // HERE\n}\n";
    let workspace = problem("100ms", "500000\n", "0\n");
    workspace.write("problems/p/input.spec", "count in 1..10^6");
    let found = diagnosed(&workspace, "paced.c", paced, &["slow-method"]);
    let message = found["message"].as_str().unwrap();
    assert!(message.ends_with("about count²: some 400 s at the largest count"), "{found:#}");
}

#[test]
fn a_program_that_waits_for_an_interactor_is_blocked() {
    if !has_native_sampler() {
        return;
    }
    let workspace = problem("100ms", "1\n", "");
    workspace.script("problems/p/judge.sh", "read guess; exit 1");
    workspace.write(
        "problems/p/problem.toml",
        "time_limit = \"100ms\"\ninteractor = { source = \"judge.sh\", protocol = \"testlib\" }\n",
    );
    let listens =
        "#include <stdio.h>\nint main(void) {\n    printf(\"SAID\");\n    fflush(stdout);\n    \
        if (getchar() == 'y') puts(\"! 1\"); // HERE\n}\n";
    for (said, cause) in [("", "it waits, and so does"), ("? 1", "has no line end")] {
        let found = diagnosed(&workspace, "a.c", &listens.replace("SAID", said), &["blocked"]);
        assert!(found["message"].as_str().unwrap().contains(cause), "{found:#}");
    }
}

/// These sleep, which costs no CPU time, and takes each sampler down its whole path.
#[test]
fn each_runtime_names_a_line_in_a_worker_thread() {
    let workspace = problem("1s", "1\n", "1\n");
    let java = "public class Main {\n    public static void main(String[] words) {\n        \
        new Thread(() -> {\n            java.util.concurrent.locks.LockSupport.parkNanos(900_000_000_000L); // HERE\n        \
        }).start();\n    }\n}\n";
    let python = "import threading, time\ndef work():\n    time.sleep(900)  # HERE\n\
        threading.Thread(target=work).start()\n";
    let go = "package main\nimport \"time\"\nfunc main() {\n\tgo func() { time.Sleep(time.Hour) }() // HERE\n\t\
        select {} // HERE\n}\n";
    for (tool, name, source) in
        [("javac", "Main.java", java), ("python3", "a.py", python), ("go", "a.go", go)]
    {
        if has(tool) {
            diagnosed(&workspace, name, source, &["blocked"]);
        }
    }
}

#[test]
fn the_busy_line_is_the_users_own_and_not_a_librarys() {
    let workspace = problem("100ms", "1\n", "1\n");
    let rust = "fn main() {\n    let work = || {\n        let mut list = vec![0u8; 1 << 20];\n        \
        for round in 0..u64::MAX {\n            list.insert(0, round as u8); // HERE\n            list.pop();\n        }\n        \
        println!(\"{}\", list[9]);\n    };\n    std::thread::spawn(work).join().unwrap();\n}\n";
    let python = "import threading\ndef work():\n    items = list(range(10**5))\n    for round in range(10**9):\n        \
        if -round - 1 in items:  # HERE\n            break\n        items[0] = round\nthreading.Thread(target=work).start()\n";
    let node =
        "let sum = 0;\nfor (let i = 0; i < 1e15; i++) sum += i % 7; // HERE\nconsole.log(sum);\n";
    let tools = [has_native_sampler(), has("python3"), has("node")];
    for (is_there, (name, source)) in
        tools.into_iter().zip([("a.rs", rust), ("a.py", python), ("a.js", node)])
    {
        if is_there {
            diagnosed(&workspace, name, source, &["unfinished"]);
        }
    }
}

#[test]
fn csharp_is_stopped_once_for_its_line() {
    let source = "class P {\n    static void Main() {\n        long sum = 0;\n        \
        for (long i = 0; i < 1L << 60; i++) sum += i % 7; // HERE\n        System.Console.WriteLine(sum);\n    }\n}\n";
    if has("dotnet") || has("mcs") {
        let found = diagnosed(&problem("100ms", "1\n", "1\n"), "a.cs", source, &["unfinished"]);
        assert!(found.to_string().contains("one sample"), "{found:#}");
    }
}
