//! Files that look like a solution, a case or a part of a problem, and that nothing uses.

use serde::{Deserialize, Serialize};

use super::units::counted;

/// How many paths a notice names for one reason, unless all are asked for.
const NAMED: usize = 3;

/// Sorting brings together those that share a notice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PassedOver {
    pub kind: FileKind,
    /// The same words for every file that is passed over for this cause.
    pub reason: String,
    /// A folder's ends in `/`.
    pub path: String,
    /// What is particular to this file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

/// What a file looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    Checker,
    Interactor,
    Validator,
    Case,
    Solution,
    #[serde(other)]
    Other,
}

impl PassedOver {
    /// One notice for each reason in `sorted`, naming a few of its files or all of them.
    pub fn notices(sorted: &[Self], name_all: bool) -> Vec<String> {
        let groups = sorted.chunk_by(|a, b| (a.kind, &a.reason) == (b.kind, &b.reason));
        groups.map(|group| notice(group, if name_all { group.len() } else { NAMED })).collect()
    }

    /// Whether the problem's verdicts may be wrong without it.
    pub fn decides_verdicts(&self) -> bool {
        matches!(self.kind, FileKind::Checker | FileKind::Interactor)
    }

    fn label(&self) -> String {
        let detail = self.detail.as_ref().map(|detail| format!(" ({detail})"));
        format!("{}{}", self.path, detail.unwrap_or_default()).replace('\n', "\\n")
    }
}

fn notice(group: &[PassedOver], most: usize) -> String {
    let PassedOver { kind, reason, .. } = &group[0];
    if let [only] = group {
        return format!("passed over {}: {reason}", only.label());
    }
    let noun = if group.iter().all(|own| own.path.ends_with('/')) { "folder" } else { "file" };
    let verb = if *kind == FileKind::Solution { "judged" } else { "used" };
    let mut lines = vec![format!("{} not {verb}: {reason}", counted(group.len(), noun))];
    // A line that says "1 more" could as well name it.
    let named = if group.len() > most + 1 { most } else { group.len() };
    lines.extend(group[..named].iter().map(PassedOver::label));
    if named < group.len() {
        lines.push(format!("… and {} more; -v names them all", group.len() - named));
    }
    lines.join("\n")
}
