//! What `doctor` found.

use serde::Serialize;

#[derive(Serialize)]
pub struct Examination {
    pub ok: bool,
    pub workspace: Option<String>,
    pub cache: String,
    pub jobs: usize,
    pub backend: &'static str,
    pub protections: Vec<Protection>,
    pub toolchains: Vec<ToolchainStatus>,
}

#[derive(Serialize)]
pub struct ToolchainStatus {
    pub language: String,
    pub name: String,
    pub extensions: Vec<String>,
    pub found: bool,
    pub path: Option<String>,
    /// The version, or what to install.
    pub detail: String,
}

/// One safeguard, and whether this machine has it.
#[derive(Serialize)]
pub struct Protection {
    pub name: &'static str,
    pub in_force: bool,
    /// How it is enforced, or what its absence means.
    pub detail: String,
}

impl Protection {
    pub fn new(name: &'static str, in_force: bool, detail: &str) -> Self {
        Self { name, in_force, detail: detail.to_owned() }
    }
}
