//! The only code that writes to a workspace. It adds files, whole, and never changes one.

pub mod case;
pub mod files;
pub mod problem;
pub mod workspace;
