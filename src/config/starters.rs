//! The programs that `new` and `import` start a solution as, by extension.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Starter {
    /// Reads nothing yet, and prints nothing.
    pub empty: String,
    /// For an interactive problem, if `empty` waits for the end of the input.
    pub by_line: Option<String>,
    /// Solves the problem that `new` makes.
    pub sum: String,
}

pub fn starter(extension: &str) -> Option<&'static Starter> {
    static ALL: LazyLock<HashMap<String, Starter>> = LazyLock::new(|| {
        toml::from_str(include_str!("starters.toml")).expect("a test starts every one of them")
    });
    ALL.get(extension)
}
