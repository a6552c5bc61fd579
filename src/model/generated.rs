//! What `case generate` made.

use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Generated {
    pub problem: String,
    pub path: String,
    pub seed: u64,
    /// How many different inputs were tried, and how many of them a validator refused.
    pub trials: usize,
    pub discarded: usize,
    /// From the smallest.
    pub cases: Vec<GeneratedCase>,
    /// Absent if the reference can have none.
    pub mutants: Option<MutantTally>,
    /// The file names of the declared-wrong solutions that the cases catch, and of the others.
    pub caught: Vec<String>,
    pub uncaught: Vec<String>,
    /// The description's bounds that no case reaches.
    pub unreached: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct GeneratedCase {
    pub name: String,
    pub note: String,
    pub bytes: u64,
}

#[derive(Debug, Serialize)]
pub struct MutantTally {
    pub total: usize,
    /// How many were seen to fail on a case. Not every mutant is run on every case.
    pub killed: usize,
}
