//! Packages for the import tests. The problem is always to add two numbers.

use std::fs::File;
use std::io::Write;

use zip::write::SimpleFileOptions;
use zip::ZipWriter;

use crate::support::Workspace;

pub const ADDS: &str = "#!/bin/sh\nread a b; echo $((a + b))\n";
pub const SUBTRACTS: &str = "#!/bin/sh\nread a b; echo $((a - b))\n";
pub const CRASHES: &str = "#!/bin/sh\nexit 1\n";
pub const SLEEPS: &str = "#!/bin/sh\nexec sleep 20\n";

pub type Files<'a> = [(&'a str, &'a str)];

pub const KATTIS: &Files = &[
    ("problem.yaml", "name: Sum\n"),
    ("data/sample/1.in", "1 2\n"),
    ("data/sample/1.ans", "3\n"),
    ("submissions/accepted/adds.sh", ADDS),
];

/// A workspace with `files` in `folder`. Of two with one name, the later counts.
pub fn with(folder: &str, files: &[&Files]) -> Workspace {
    let workspace = Workspace::new();
    add(&workspace, folder, &files.concat());
    workspace
}

pub fn add(workspace: &Workspace, folder: &str, files: &Files) {
    for (path, text) in files {
        workspace.write(format!("{folder}/{path}"), text);
    }
}

/// A text that starts with `-> ` makes a link.
pub fn zip(workspace: &Workspace, name: &str, files: &Files) {
    let mut zip = ZipWriter::new(File::create(workspace.path(name)).unwrap());
    let options = SimpleFileOptions::default();
    for (path, text) in files {
        match text.strip_prefix("-> ") {
            Some(destination) => zip.add_symlink(*path, destination, options).unwrap(),
            None => {
                zip.start_file(*path, options).unwrap();
                zip.write_all(text.as_bytes()).unwrap();
            }
        }
    }
    zip.finish().unwrap();
}

pub fn settings(workspace: &Workspace, id: &str) -> toml::Table {
    workspace.read(format!("problems/{id}/problem.toml")).parse().unwrap()
}

/// The names of the cases on which `script` is judged, sorted; it must pass them all.
#[track_caller]
pub fn cases_passed(workspace: &Workspace, id: &str, script: &str) -> Vec<String> {
    workspace.script("mine", script);
    let solution = workspace.json(&["judge", "mine", "--problem", id]).exits(0).solution("mine");
    let cases = solution["cases"].as_array().unwrap().iter();
    let mut names: Vec<String> = cases.map(|case| case["name"].as_str().unwrap().into()).collect();
    names.sort();
    names
}

#[track_caller]
pub fn assert_untouched(workspace: &Workspace) {
    for top in ["problems", "solutions", "cases"] {
        assert!(!workspace.path(top).exists(), "{top} was left behind");
    }
    assert_eq!(workspace.home().join("tmp").read_dir().unwrap().count(), 0);
}

/// A workspace into which `KATTIS`, with these files too, has been imported as `sum`.
pub fn imported_kattis(files: &Files) -> Workspace {
    let workspace = with("sum", &[KATTIS, files]);
    workspace.run(&["import", "sum"]).exits(0);
    workspace
}
