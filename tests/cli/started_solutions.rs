//! The solutions that `new` and `import` start.

use crate::support::{has, Workspace};

#[test]
fn a_new_problem_s_reference_is_in_the_user_s_language() {
    let workspace = Workspace::new();
    for (language, tool) in [("c", "gcc"), ("javascript", "node"), ("python", "python3")] {
        workspace.run(&["new", language, "--language", language]).exits(0).never_says("main.");
        if has(tool) {
            workspace.run(&["run", language]).exits(0).says("1 accepted");
        }
    }
    workspace.write("solutions/python/mine.py", "print(123)\n");
    workspace.run(&["new", "next"]).exits(0).says("solutions/next/reference.py");
    workspace.run(&["new", "1012"]).exits(0).says("write your solution in solutions/1012/main.py");
    workspace.run(&["run", "1012"]).exits(2).says("main.py: it is still the empty program");
    workspace.run(&["new", "x", "--language", "pyhton"]).exits(2).says("did you mean `python`");
    assert!(!workspace.path("problems/x").exists());
}

#[test]
fn a_template_is_used_and_nothing_is_overwritten() {
    let workspace = Workspace::new();
    workspace.write("test/1.in", "1 2\n").write("test/1.out", "3\n");
    let import = |more: &[&str]| workspace.json(&[&["import", "test", "--id"], more].concat());
    let started =
        |more: &[&str]| import(more).exits(0).document()["problems"][0]["started"].clone();
    assert!(started(&["plain"]).is_null());
    assert_eq!(started(&["java", "--language", "java8"]), "solutions/java/Main.java");
    workspace.write("../config/harness/template.cpp", "// at home\n");
    started(&["home"]);
    assert_eq!(workspace.read("solutions/home/main.cpp"), "// at home\n");
    workspace.write("template.cc", "// here\n").write("other.py", "# other\n");
    started(&["here"]);
    assert_eq!(workspace.read("solutions/here/main.cpp"), "// here\n");
    started(&["given", "--template", "other.py"]);
    assert_eq!(workspace.read("solutions/given/main.py"), "# other\n");
    workspace.write("solutions/kept/main.cpp", "mine");
    assert!(started(&["kept", "--language", "cpp"]).is_null());
    assert_eq!(workspace.read("solutions/kept/main.cpp"), "mine");
    import(&["lost", "--template", "missing.py"]).exits(2).says("missing.py: No such file");
    workspace.run(&["new", "fresh"]).exits(0).says("reference.cpp").says("fresh/main.cpp");
    workspace.run(&["run", "here"]).exits(2).says("main.cpp: it is still the empty program");
    let given = workspace.run(&["new", "sum", "--template", "other.py"]).exits(0);
    given.says("harness run sum/reference.py");
}

#[test]
fn a_solution_to_a_grader_problem_is_started_with_no_main() {
    let workspace = Workspace::new();
    let package = [
        ("problem.yaml", "name: Add\n"),
        ("data/sample/1.in", "1 2\n"),
        ("data/sample/1.ans", "3\n"),
        ("include/c/add.h", "int add(int, int);\n"),
        ("include/c/grader.c", "#include <stdio.h>\n#include \"add.h\"\nint main(void) { printf(\"%d\\n\", add(1, 2)); }\n"),
    ];
    package.iter().for_each(|(name, text)| _ = workspace.write(format!("../add/{name}"), text));
    workspace
        .write("template.c", "int main(void) {}\n")
        .run(&["import", "../add"])
        .exits(0)
        .says("add/main.c");
    workspace.run(&["run", "add"]).exits(2).says("main.c: it is still the empty program");
    let started = workspace.read("solutions/add/main.c");
    assert!(started.starts_with("#include \"add.h\""), "{started}");
    if has("gcc") {
        workspace
            .write("solutions/add/main.c", started + "int add(int a, int b) { return a + b; }\n");
        workspace.run(&["run", "add"]).exits(0);
    }
}

#[test]
fn a_solution_to_an_interactive_problem_does_not_wait_for_the_end_of_its_input() {
    let workspace = Workspace::new();
    workspace
        .write("../talk/problem.yaml", "name: Talk\nvalidation: custom interactive\n")
        .write("../talk/data/secret/1.in", "1\n")
        .write("../talk/data/secret/1.ans", "1\n")
        .write("../talk/output_validators/judge.py", "exit(42)\n");
    workspace.run(&["import", "../talk", "--language", "python"]).exits(0);
    assert!(workspace.read("solutions/talk/main.py").contains("input()"));
    workspace.run(&["run", "talk"]).exits(2).says("it is still the empty program");
}
