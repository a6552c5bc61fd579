//! Report: the only code that prints.
//!
//! A public module shows one command's result, on the `Console`. They share `block` and `table` for
//! layout, `style` for colour, and `text`, through which all of a user's or a program's text goes.
//! `run` puts a solution together from its `heading`, `diagnosis`, `failure`, `score` and `basis`,
//! and ends with the `summary` or a class's `marks`.
//! `export` has the formats for other programs.

pub mod added;
mod basis;
mod block;
pub mod case;
mod console;
mod diagnosis;
mod diff;
pub mod doctor;
pub mod exec;
pub mod export;
mod failure;
pub mod generated;
mod heading;
pub mod import;
pub mod json;
mod markdown;
mod marks;
mod mutants;
mod passthrough;
mod preview;
pub mod problems;
mod progress;
pub mod refreshed;
mod run;
mod score;
pub mod sources;
pub mod started;
pub mod statement;
pub mod stress;
mod style;
mod summary;
mod table;
pub mod text;
pub mod verify;

pub use console::{Console, Format, Verbosity};
pub use run::RunReporter;
