//! The library behind `harness`, an online judge on your own machine.
//!
//! Data flows one way: configure, discover, build, run, check, report. `docs/architecture.md` is
//! the map. What programs can rely on is the command line and its JSON, so only [`main`] is public.

#[cfg(not(unix))]
compile_error!("harness needs Linux or macOS; on Windows, use it inside WSL");

mod author;
mod build;
mod cache;
mod catalogue;
mod check;
mod chunks;
mod cli;
mod commands;
mod config;
mod digest;
mod discover;
mod draft;
mod error;
mod import;
mod judge;
mod layout;
mod lock;
mod memo;
mod messages;
mod model;
mod mutation;
mod process;
mod progress;
mod report;
mod run;
mod slots;
mod sorting;
mod sources;
mod spec;
mod stamp;
mod text;
mod workflows;

use std::process::ExitCode;

#[doc(hidden)]
pub use catalogue::Carrier;

/// Runs the command line of this process, and returns its exit code.
///
/// Call it first in `main`: the harness starts its own executable again to supervise programs.
/// `catalogue` lists the files of the built-in problems, each as its top-level folder (`problems`,
/// `solutions` or `cases`), its path inside that folder, and its contents.
pub fn main(catalogue: catalogue::Files) -> ExitCode {
    main_with(Box::leak(Box::new(catalogue)))
}

/// `main` for this package's own executable, which carries programs as well as files.
#[doc(hidden)]
pub fn main_with(carrier: &'static dyn Carrier) -> ExitCode {
    let asked = std::env::var(catalogue::PROGRAM_VARIABLE);
    if let Some(program) = asked.ok().and_then(|path| carrier.program(&path)) {
        return program();
    }
    let arguments: Vec<_> = std::env::args_os().collect();
    process::spawner::serve_if_asked(&arguments).unwrap_or_else(|| {
        process::inherited::shake_off();
        ExitCode::from(commands::execute(arguments, catalogue::Catalogue(carrier)) as u8)
    })
}
