//! `stress` and `case add` in a bare folder, with no workspace and no problem.

use std::io::Write;
use std::process::{Command, Stdio};

use rustix::process::{kill_process, Pid, Signal};

use crate::support::{eventually, executable, has, Ran, Workspace};

const STRESS: [&str; 6] = ["stress", "a.sh", "--against", "brute.sh", "--generator", "gen.sh"];

/// `a.sh` is wrong from 10 on.
fn contest(generator: &str) -> Workspace {
    let folder = Workspace::outside();
    folder.script("a.sh", "read n; echo $((n % 10))").script("brute.sh", "read n; echo $n");
    folder.script("gen.sh", generator);
    folder
}

fn stress(folder: &Workspace, more: &[&str]) -> Ran {
    folder.run(&[&STRESS, more].concat())
}

fn files(folder: &Workspace) -> Vec<String> {
    let entries = folder.root.read_dir().unwrap();
    let mut names: Vec<_> =
        entries.map(|own| own.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_finding_leaves_nothing_behind_and_its_command_keeps_it() {
    // It ignores its seed, so only the kept input can be relied on.
    let folder = contest("echo $((10 + $$ % 80))");
    let report = stress(&folder, &[]).exits(1).says("WA    a  a.sh  trial 1").stdout;
    assert_eq!(files(&folder), ["a.sh", "brute.sh", "gen.sh"]);
    let field = |label| report.lines().find_map(|line| line.trim().strip_prefix(label)).unwrap();
    let keep: Vec<_> = field("to keep").split_whitespace().skip(1).collect();
    folder.run(&keep).exits(0).says("harness judge a.sh --case a-NAME");
    assert_eq!(folder.read("a-NAME.in").trim(), field("input").trim());
    assert_eq!(folder.read("a-NAME.ans"), folder.read("a-NAME.in"));
    folder.run(&["judge", "a.sh"]).exits(1).says("case a-NAME");
    stress(&folder, &["--save", "NAME"]).exits(2).says("a-NAME.in: it already exists");
}

#[test]
fn further_seeds_give_a_smaller_failure() {
    let folder = contest("[ -e \"$2\" ] && echo 12 || { : > \"$2\"; echo 123456; }");
    let mark = folder.home().join("made one");
    let ran = stress(&folder, &["-j1", "--save", "small", "--", mark.to_str().unwrap()]).exits(1);
    ran.says("3 bytes: the smallest failure in").says("the first had 7 bytes");
    assert_eq!([folder.read("a-small.in"), folder.read("a-small.ans")], ["12\n", "12\n"]);
}

#[test]
fn a_list_is_trimmed_as_a_guess_but_the_generator_s_input_is_what_is_kept() {
    let list = "12\n100 200 300 400 500 -777 600 700 800 900 950 990\n";
    let folder = contest(&format!("printf '{list}'"));
    let adds = |item| format!("read n; read a; for x in $a; do s=$((s + {item})); done; echo $s");
    folder.script("a.sh", &adds("${x#-}")).script("brute.sh", &adds("$x"));
    let ran = stress(&folder, &["--save", "big"]).exits(1).says("still a valid input");
    ran.says("input     1\n              -777\n    expected  -777\n    got       777");
    assert_eq!(folder.read("a-big.in"), list);
    let found = folder.json(&STRESS).exits(1).document();
    assert_eq!([&found["input"], &found["smaller_input"]], [list, "1\n-777\n"]);
}

#[test]
fn a_brute_force_may_take_longer_than_the_solution() {
    let folder = contest("echo 5");
    // At this scale a solution may sleep for 1.3 s, and a brute force for 2.5 s.
    folder.script("brute.sh", "sleep 1.4; echo 5");
    stress(&folder, &["--trials", "1", "--time-scale", "0.1"]).exits(0);
}

#[test]
fn a_command_in_an_error_can_be_pasted() {
    let folder = contest("");
    folder.script("my try (1).sh", "");
    for (command, help) in [("judge", "case add"), ("stress", "stress")] {
        let ran = folder.run(&[command, "my try (1).sh"]).exits(2);
        ran.says(&format!("`harness {help} 'my try (1).sh' "));
    }
}

#[test]
fn a_description_makes_inputs_or_shrinks_a_generator_s() {
    let folder = contest("echo $((500 + $1 % 400))");
    folder.write("a.spec", "n in 0..1000\n");
    for given in [&STRESS[..4], &STRESS] {
        let found = folder.json(&[given, &["--spec", "a.spec"]].concat()).exits(1).document();
        assert_eq!(found["input"], "10\n");
    }
    folder.write("a.spec", "n in 0..9\n");
    stress(&folder, &["--spec", "a.spec"]).exits(3).says("the generator gen.sh breaks a.spec");
    stress(&folder, &["--spec", "none"]).exits(2).says("none: No such file");
}

#[test]
fn what_is_missing_or_broken_is_named() {
    let folder = contest("echo 5");
    folder
        .run(&STRESS[..2])
        .exits(2)
        .says("needs a brute force, under --against OTHER, and inputs");
    folder.run(&STRESS[..4]).exits(2).says("so it needs inputs, from --generator");
    let ran = stress(&folder, &["--trials", "11"]).exits(0);
    ran.says("11 trials on 1 different input").says("seed it from its first argument");
    folder.script("brute.sh", "exit 4");
    let ran = stress(&folder, &[]).exits(3).says("the reference brute.sh exited with code 4");
    ran.says("a failure of the brute force")
        .says("harness exec brute.sh --input ")
        .never_says("WA");
    folder.script("gen.sh", "echo no seed >&2; exit 2");
    stress(&folder, &[])
        .exits(3)
        .says("the generator gen.sh exited with code 2")
        .says("no seed\n    its arguments were ");
    folder.write("brute.c", "int main(");
    let ran = folder.run(&["stress", "a.sh", "--against", "brute.c", "--generator", "gen.sh"]);
    ran.exits(3).says("the brute force brute.c does not compile");
}

#[test]
fn a_case_is_added_beside_a_file_or_not_at_all() {
    let folder = contest("");
    let add = |more: &[&str]| folder.run_with_input(&[&["case", "add"], more].concat(), b"7\r\n");
    add(&["a.sh", "1"]).exits(2).says("paste the answer at a terminal");
    add(&["a.sh", "1", "--expected", "-"]).exits(2).says("one pipe cannot hold both");
    add(&["b.cpp", "1"]).exits(2).says("b.cpp: no such file");
    add(&["a.sh", "x/1", "--expected", "a.sh"]).exits(2).says("use a plain name");
    add(&["a.sh", "1", "--expected", "a.sh", "--note", "x"]).exits(2).says("no room for --note");
    assert_eq!(files(&folder).len(), 3);
    folder.write("saved", "17");
    add(&["a.sh", "1", "--input", "saved", "--expected", "-"]).exits(0).says("added a-1.in");
    assert_eq!([folder.read("a-1.in"), folder.read("a-1.ans")], ["17\n", "7\n"]);
    folder.run(&["judge", "a.sh", "--case", "a-1"]).exits(0);
}

#[test]
fn a_terminal_takes_the_input_and_then_the_answer() {
    if !has("python3") {
        return;
    }
    let folder = contest("");
    let paste = |name: &str, typed: &str| {
        let mut python = Command::new("python3");
        python.args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])", executable()]);
        folder.isolate(python.args(["case", "add", "a.sh", name]));
        let mut child = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
        Ran::from(child.wait_with_output().unwrap())
    };
    paste("1", "1 2\n3\n\x046\n\x04").says("paste the input").says("paste the answer");
    assert_eq!([folder.read("a-1.in"), folder.read("a-1.ans")], ["1 2\n3\n", "6\n"]);
    paste("2", "1\n\x04\x04").says("the answer is empty");
    if cfg!(target_os = "linux") {
        paste("2", &format!("{}\n\x04", "1 ".repeat(2100))).says("the terminal cuts a line");
    }
    assert_eq!(files(&folder).len(), 5);
}

#[test]
fn a_trial_that_ctrl_c_cuts_off_is_not_counted() {
    let folder = contest("");
    let begun = folder.home().join("begun");
    folder.script("gen.sh", &format!("touch '{}'; sleep 100", begun.display()));
    let mut command = folder.command(&[&STRESS[..], &["--format", "json"]].concat());
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("the first trial", || begun.exists());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).document()["trials"], 0);
}
