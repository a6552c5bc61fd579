//! `doctor`: the toolchains found and the protections in force.

use serde::Serialize;

use super::style::{paint, BOLD, DIM, GREEN, YELLOW};
use super::text::{clip, visible};
use super::{table, Console};
use crate::process::Protection;

#[derive(Serialize)]
pub struct Examination {
    pub ok: bool,
    pub workspace: Option<String>,
    pub cache: String,
    pub jobs: usize,
    pub backend: &'static str,
    pub protections: Vec<Protection>,
    pub toolchains: Vec<Toolchain>,
}

#[derive(Serialize)]
pub struct Toolchain {
    pub language: String,
    pub name: String,
    pub extensions: Vec<String>,
    pub found: bool,
    pub path: Option<String>,
    /// The version, or what to install.
    pub detail: String,
}

pub fn show(console: &mut Console, found: &Examination) {
    console.document(found);
    let state =
        |present, yes| if present { paint(GREEN, yes) } else { paint(YELLOW.bold(), "missing") };
    let facts = [
        (
            "workspace",
            found.workspace.as_deref().unwrap_or("none; only the built-in problems are known"),
        ),
        ("cache", &found.cache),
        ("jobs", &found.jobs.to_string()),
        ("backend", found.backend),
    ];
    let facts = facts.map(|(label, value)| vec![paint(DIM, label), visible(value)]);
    let toolchain = |tool: &Toolchain| {
        let detail =
            if tool.found { clip(&visible(&tool.detail), 60) } else { visible(&tool.detail) };
        vec![format!("  {}", visible(&tool.language)), state(tool.found, "found"), detail]
    };
    let protection = |own: &Protection| {
        vec![format!("  {}", own.name), state(own.in_force, "in force"), own.detail.clone()]
    };
    console.print(&format!(
        "{}\n{}\n{}\n{}\n{}",
        table::render(&facts, &[]),
        paint(BOLD, "Toolchains"),
        table::render(&found.toolchains.iter().map(toolchain).collect::<Vec<_>>(), &[]),
        paint(BOLD, "Protections"),
        table::render(&found.protections.iter().map(protection).collect::<Vec<_>>(), &[]),
    ));
}
