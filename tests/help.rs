//! `--help` and shell completions.

mod support;

use std::process::Command;

use support::{has, Ran, Workspace};

/// The lines under a heading of the help, up to the next empty one.
fn section<'a>(help: &'a str, heading: &str) -> Vec<&'a str> {
    let lines = help.lines().skip_while(|line| !line.starts_with(heading)).skip(1);
    lines.take_while(|line| !line.is_empty()).collect()
}

/// Every command's words with its help, found as a user would find them.
fn commands(workspace: &Workspace) -> Vec<(Vec<String>, String)> {
    let (mut found, mut pending) = (Vec::new(), vec![Vec::<String>::new()]);
    while let Some(words) = pending.pop() {
        let arguments: Vec<&str> = words.iter().map(String::as_str).chain(["--help"]).collect();
        let help = workspace.run(&arguments).exits(0).stdout;
        let names = section(&help, "Commands:").into_iter();
        let names = names.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        for name in names.filter(|name| !["", "help"].contains(name)) {
            pending.push([&words[..], &[name.to_owned()]].concat());
        }
        found.push((words, help));
    }
    found
}

#[test]
fn every_command_has_an_example_whose_flags_exist() {
    let workspace = Workspace::outside();
    let commands = commands(&workspace);
    assert!(commands.iter().any(|(words, _)| words == &["case", "add"]));
    for (words, help) in commands {
        let examples = section(&help, "Example");
        let own = format!("harness {}", words.join(" "));
        assert!(examples.iter().any(|line| line.contains(&own)), "no example of {own}:\n{help}");
        for example in examples.iter().filter_map(|line| line.strip_prefix("  harness ")) {
            // A remark follows after two spaces.
            let typed = example.split("  ").next().unwrap().split(' ');
            let typed = typed.take_while(|word| ![">", "<", "|", "--"].contains(word));
            workspace.run(&typed.chain(["--help"]).collect::<Vec<_>>()).exits(0);
        }
    }
}

#[test]
fn each_shell_gets_a_script_with_the_commands_and_flags() {
    let workspace = Workspace::outside();
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = workspace.run(&["completions", shell]).exits(0);
        let script = script.says("stress").says("fail-fast").stdout;
        assert_eq!(workspace.json(&["completions", shell]).document()["script"], script);
    }
    workspace.run(&["completions", "csh"]).exits(2).says("bash");
}

#[test]
fn bash_completes_a_command_and_a_flag() {
    if !has("bash") {
        return;
    }
    let workspace = Workspace::outside();
    workspace.write("script", workspace.run(&["completions", "bash"]).stdout);
    let complete = r#". ./script; COMP_WORDS=(harness "$@"); COMP_CWORD=$#
        _harness harness "${COMP_WORDS[$#]}" "${COMP_WORDS[$#-1]}"; echo "${COMPREPLY[@]}""#;
    for (typed, offered) in [(&["stre"][..], "stress\n"), (&["run", "--inc"], "--incremental\n")] {
        let mut bash = Command::new("bash");
        workspace.isolate(bash.args(["-c", complete, "bash"]).args(typed));
        assert_eq!(Ran::of(&mut bash).stdout, offered);
    }
}
