//! What `case refresh` changed.

use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Refreshed {
    pub problem: String,
    /// How many were made again.
    pub cases: usize,
    pub changed: Vec<Change>,
    /// Those that were written.
    pub files: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Change {
    pub case: String,
    /// Whether the input changed, and whether the answer did.
    pub input: bool,
    pub answer: bool,
    /// The start of each. An answer that was stored as a checksum is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_answer: Option<String>,
    /// A copy of the answer's old file, kept until the next run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backup: Option<String>,
}
