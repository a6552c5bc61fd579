//! The collection of mistakes: each must be named at its line, and right programs raise no alarm.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{has, repository, Workspace};

const TOOLCHAINS: [(&str, &str); 10] = [
    ("c", "gcc"),
    ("cpp", "g++"),
    ("py", "python3"),
    ("pypy", "pypy3"),
    ("java", "javac"),
    ("kt", "kotlinc"),
    ("js", "node"),
    ("rs", "rustc"),
    ("go", "go"),
    ("cs", "dotnet"),
];

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(repository().join("tests/fixtures/broken/mistakes").join(folder));
    let mut files: Vec<_> = entries.unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// The programs of a folder that have one of these extensions, and whose toolchain is here.
fn programs(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let usable = TOOLCHAINS.iter().filter(|(own, tool)| extensions.contains(own) && has(tool));
    let usable: Vec<&str> = usable.map(|(extension, _)| *extension).collect();
    let is_usable =
        |path: &PathBuf| usable.iter().any(|own| path.extension() == Some(own.as_ref()));
    files(folder).into_iter().filter(is_usable).collect()
}

/// Makes it the solution of a problem with the case in its first line, and returns the problem's id.
fn install(workspace: &Workspace, program: &Path) -> String {
    let (name, text) = (name_of(program), fs::read_to_string(program).unwrap());
    let id = name.replace(['.', '_'], "-").to_lowercase();
    let case = text.lines().next().unwrap().split_once(' ').unwrap().1.replace("\\n", "\n");
    let (input, answer) = case.split_once(" => ").unwrap();
    workspace.case(&id, "only", &format!("{input}\n"), &format!("{answer}\n"));
    // Little memory, so that a recursion soon fills it.
    workspace.write(format!("problems/{id}/problem.toml"), "memory_limit = '32MB'");
    workspace.write(format!("solutions/{id}/{name}"), text);
    for library in files("lib") {
        let copy = format!("solutions/{id}/lib/{}", name_of(&library));
        workspace.write(copy, fs::read(library).unwrap());
    }
    id
}

/// The file, the line, the kind and the words that a program marks, in itself or in what it includes.
fn mark(program: &Path) -> (String, usize, String, String) {
    let text = fs::read_to_string(program).unwrap();
    let is_included =
        |library: &PathBuf| text.contains(library.file_stem().unwrap().to_str().unwrap());
    let marked =
        [program.to_owned()].into_iter().chain(files("lib").into_iter().filter(is_included));
    let mut marks = marked.filter_map(|file| {
        let text = fs::read_to_string(&file).unwrap();
        let (at, line) = text.lines().enumerate().find(|(_, line)| line.contains(" here: "))?;
        let (kind, words) = line.split_once(" here: ")?.1.split_once(": ")?;
        Some((name_of(&file).to_owned(), at + 1, kind.to_owned(), words.to_owned()))
    });
    marks.next().unwrap()
}

fn solution(workspace: &Workspace, program: &Path, flags: &[&str]) -> Value {
    let filter = format!("{}/{}", install(workspace, program), name_of(program));
    workspace.json(&[&["run", &filter], flags].concat()).solution(name_of(program))
}

fn are_all_named(extensions: &[&str]) {
    let workspace = Workspace::new().diagnosing();
    let mut missed = Vec::new();
    for program in programs("", extensions) {
        let (file, line, kind, words) = mark(&program);
        let solution = solution(&workspace, &program, &[]);
        let found = match kind.as_str() {
            "warning" => &solution["warnings"][0],
            _ => &solution["cases"][0]["diagnosis"],
        };
        let text = |field: &str| found[field].as_str().unwrap_or_default();
        let is_named = workspace.path(text("file")).is_file()
            && name_of(Path::new(text("file"))) == file
            && found["line"] == line
            && text("code").contains(" here: ")
            && text("message").contains(&words)
            && (kind == "warning" || text("kind") == kind);
        if !is_named {
            missed.push(format!("{file}:{line}: {kind}: {words}\n{} {found}", solution["verdict"]));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n\n"));
}

#[test]
fn the_collection_is_large_and_every_program_in_it_is_tried() {
    let programs =
        files("").into_iter().filter(|path| path.is_file() && name_of(path) != "README.md");
    let extensions: Vec<_> = programs.map(|path| path.extension().unwrap().to_owned()).collect();
    assert!(extensions.len() >= 40);
    assert!(extensions.iter().all(|own| TOOLCHAINS.iter().any(|(known, _)| own == known)));
}

#[test]
fn in_c() {
    are_all_named(&["c"]);
}

#[test]
fn in_cpp() {
    are_all_named(&["cpp"]);
}

#[test]
fn in_scripts() {
    are_all_named(&["py", "pypy", "js"]);
}

#[test]
fn on_the_jvm() {
    are_all_named(&["java", "kt"]);
}

#[test]
fn in_rust_go_and_csharp() {
    are_all_named(&["rs", "go", "cs"]);
}

#[test]
fn on_mono_which_needs_a_second_build_for_its_lines() {
    if has("mcs") {
        let workspace = Workspace::new().diagnosing();
        workspace.write("harness.toml", "[languages.mono]\nextensions = ['cs']");
        let program = files("").into_iter().find(|path| path.ends_with("MissingKey.cs")).unwrap();
        let solution = solution(&workspace, &program, &[]);
        assert_eq!(solution["language"], "mono");
        assert_eq!(solution["cases"][0]["diagnosis"]["line"], mark(&program).1, "{solution:#}");
    }
}

#[test]
fn a_right_program_passes_the_checks_and_a_plain_wrong_answer_gets_no_cause() {
    let workspace = Workspace::new().diagnosing();
    for program in programs("right", &TOOLCHAINS.map(|(extension, _)| extension)) {
        let passed = solution(&workspace, &program, &["--debug"]);
        assert_eq!(passed["verdict"], "AC", "{passed:#}");

        let (id, name) = (install(&workspace, &program), name_of(&program));
        workspace.write(format!("cases/{id}/only/expected.txt"), "another answer\n");
        let failed =
            workspace.json(&["run", &format!("{id}/{name}")]).gives(name, "WA").solution(name);
        assert!(
            failed["cases"][0]["diagnosis"].is_null() && failed["warnings"].is_null(),
            "{failed:#}"
        );
    }
}

#[test]
fn the_address_after_the_last_row_raises_no_alarm_unless_it_is_used() {
    if !has("g++") {
        return;
    }
    let workspace = Workspace::with_sum().diagnosing();
    let source = "#include <algorithm>\n#include <cstdio>\n#include <vector>\nint a[3][4];\nint main() {\n    \
        std::vector<int> v(2);\n    scanf(\"%d %d\", &v[0], &v[1]);\n    std::sort(&v[0], &v[2]);\n    \
        std::fill(&a[0][0], &a[3][0], v[0]);\n    int *end = &a[3][0];\n    \
        if (v[1] == 98) *end = 1;\n    if (v[1] == 99) v[1] = a[v[1] / 33][0];\n    \
        printf(\"%d\\n\", end[-1] + v[1]);\n}\n";
    workspace
        .write("a.cpp", source)
        .case("sum", "write", "1 98\n", "99\n")
        .case("sum", "read", "1 99\n", "100\n");
    let judge =
        |case| workspace.run(&["judge", "a.cpp", "--problem", "sum", "--debug", "--case", case]);
    workspace.case("sum", "plain", "2 1\n", "3\n");
    judge("plain").exits(0);
    judge("write").exits(1).says("past the end of `a`").says("at a.cpp:11");
    judge("read").exits(1).says("index 3 is outside int[3][4]").says("at a.cpp:12");
}
