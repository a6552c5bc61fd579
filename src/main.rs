use std::path::Path;
use std::process::ExitCode;

use include_dir::{include_dir, Dir};

// Carried by the binary, not the library, so that editing a solution rebuilds only this file.
static CATALOGUE: [(&str, Dir); 3] = [
    ("problems", include_dir!("$CARGO_MANIFEST_DIR/problems")),
    ("solutions", include_dir!("$CARGO_MANIFEST_DIR/solutions")),
    ("cases", include_dir!("$CARGO_MANIFEST_DIR/cases")),
];

fn catalogue() -> Vec<(&'static str, &'static Path, &'static [u8])> {
    let mut files = Vec::new();
    let mut pending: Vec<_> = CATALOGUE.iter().map(|(top, folder)| (*top, folder)).collect();
    while let Some((top, folder)) = pending.pop() {
        files.extend(folder.files().map(|file| (top, file.path(), file.contents())));
        pending.extend(folder.dirs().map(|inner| (top, inner)));
    }
    files
}

fn main() -> ExitCode {
    oj_harness::main(catalogue)
}
