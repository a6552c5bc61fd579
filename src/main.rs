use std::process::ExitCode;

use include_dir::{include_dir, Dir};

// Carried by the binary, not the library, so that editing a solution rebuilds only this file.
static CATALOGUE: [(&str, Dir); 3] = [
    ("problems", include_dir!("$CARGO_MANIFEST_DIR/problems")),
    ("solutions", include_dir!("$CARGO_MANIFEST_DIR/solutions")),
    ("cases", include_dir!("$CARGO_MANIFEST_DIR/cases")),
];

fn main() -> ExitCode {
    oj_harness::main(&CATALOGUE)
}
