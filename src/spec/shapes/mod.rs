//! Named shapes for each kind of value. They know nothing of descriptions.

#[path = "../../../problems/_lib/corridors.rs"]
mod corridors;
pub mod grids;
mod rng;

pub use rng::Rng;
