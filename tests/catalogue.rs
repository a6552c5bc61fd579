//! What every shipped problem must have. `harness verify` checks that they are sound.

mod support;

use std::fs;

use support::{repository, Workspace};
use walkdir::WalkDir;

fn read(path: String) -> String {
    fs::read_to_string(repository().join(&path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn names(folder: String) -> Vec<String> {
    let entries = fs::read_dir(repository().join(folder)).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| !name.starts_with(['_', '.'])).collect()
}

/// The ids that the executable carries.
fn ids() -> Vec<String> {
    let listed = Workspace::outside().json(&["list"]).exits(0).document();
    let problems = listed["problems"].as_array().unwrap().iter();
    let ids: Vec<String> =
        problems.map(|problem| problem["id"].as_str().unwrap().to_owned()).collect();
    assert!(ids.len() >= 31, "{ids:?}");
    ids
}

#[test]
fn the_docs_list_every_problem_and_no_other() {
    let page = read("docs/catalogue.md".into());
    let table =
        page.split("\n## ").find(|section| section.starts_with("In order of study")).unwrap();
    let cells = table.lines().filter_map(|row| row.split('|').nth(2)).map(str::trim);
    let mut documented: Vec<&str> = cells.filter(|cell| cell.parse::<u32>().is_ok()).collect();
    documented.sort_by_key(|id| id.parse::<u32>().unwrap());
    assert_eq!(documented, ids());
}

#[test]
fn each_statement_shows_its_sample_case() {
    for id in ids() {
        let statement = read(format!("problems/{id}/statement.md"));
        let blocks: Vec<&str> = statement.split_once("## Sample").unwrap().1.split("```").collect();
        for (block, file) in [(blocks[1], "input"), (blocks[3], "expected")] {
            assert_eq!(
                block.split_once('\n').unwrap().1,
                read(format!("cases/{id}/sample/{file}.txt")),
                "{id}"
            );
        }
    }
}

#[test]
fn each_problem_has_two_accepted_solutions_and_three_wrong_ones_that_name_their_case() {
    for id in ids() {
        let settings: toml::Table = read(format!("problems/{id}/problem.toml")).parse().unwrap();
        let wrong = settings["solutions"].as_table().unwrap();
        assert!(
            wrong.len() >= 3 && names(format!("solutions/{id}")).len() >= wrong.len() + 2,
            "{id}"
        );
        assert!(settings["reference"].as_str().unwrap().ends_with(".rs"), "{id}");
        for (name, declared) in wrong {
            let source = read(format!("solutions/{id}/{name}"));
            let case = declared["on"].as_str().unwrap();
            assert!(
                source.lines().take(4).any(|line| line.contains(case)),
                "{id}/{name} does not name {case}"
            );
        }
    }
}

#[test]
fn no_case_file_is_over_64_kb() {
    for id in ids() {
        for file in WalkDir::new(repository().join("cases").join(id)) {
            let file = file.unwrap();
            assert!(file.metadata().unwrap().len() <= 64 << 10, "{}", file.path().display());
        }
    }
}
