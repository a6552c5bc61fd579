//! Drives the real executable, with one module for each behaviour. They are one program, which is
//! built once and keeps every core busy; `cargo test limits::` runs one of them.

mod importing;
mod publishing;
mod support;

mod archives;
mod built_in;
mod cache;
mod cases;
mod catalogue;
mod checkers;
mod class;
mod conditions;
mod course;
mod examples;
mod exec;
mod generate;
mod generate_stored;
mod github_actions;
mod graders;
mod group_bounds;
mod help;
mod html_page;
mod import_graders;
mod import_guards;
mod import_kattis;
mod import_library_checker;
mod import_limits;
mod import_listen;
mod import_polygon;
mod import_samples;
mod import_scores;
mod import_testcase_ac;
mod incremental;
mod interactive;
mod languages;
mod leftovers;
mod limits;
mod links;
mod links_and_drafts;
mod loose_cases;
mod mistakes;
mod mutants;
mod named_files;
mod one_text;
mod output;
mod partial_scores;
mod passed_over;
mod precompiled;
mod released;
mod report_files;
mod runtimes;
mod scores;
mod screening;
mod second_look;
mod setup;
mod shards;
mod slow;
mod source_commands;
mod source_guards;
mod source_problems;
mod stale;
mod started_solutions;
mod starting;
mod stress;
mod surroundings;
mod text_stays_text;
mod true_messages;
mod untrusted;
mod variants;
mod verdicts;
mod warm_and_cold;
mod watch;
mod without_checker;

#[test]
fn every_file_here_is_a_module() {
    for file in support::repository().join("tests/cli").read_dir().unwrap() {
        let file = file.unwrap().file_name().into_string().unwrap();
        let name = file.strip_suffix(".rs").filter(|&name| name != "main");
        assert!(
            name.is_none_or(|name| include_str!("main.rs").contains(&format!("\nmod {name};"))),
            "{file}"
        );
    }
}
