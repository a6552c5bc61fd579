//! What the verdict on a screened problem rests on. These types are part of the JSON report.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Basis {
    /// How many of the cases that stand are of each kind.
    pub samples: usize,
    pub stored: usize,
    pub generated: usize,
    /// No case but the samples stands, so an `AC` says little.
    pub only_samples: bool,
    pub left_out: Vec<LeftOut>,
    /// Why outputs could only be compared with those that are known to be right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checker_not_run: Option<String>,
}

/// The cases that were left out for one reason.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LeftOut {
    pub kind: Omission,
    pub reason: String,
    pub cases: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Omission {
    /// An earlier case has the same input.
    Repeated,
    OverBudget,
    /// The input breaks the problem's rules.
    Invalid,
    /// The reference fails a sample, or the checker refuses its answer.
    WrongReference,
    /// One of the problem's programs does not compile, or fails.
    Failed,
    /// One of them needs what is not installed.
    NotInstalled,
}

impl Omission {
    /// Whether something is wrong, with the problem or with this machine.
    pub fn is_trouble(self) -> bool {
        !matches!(self, Self::Repeated | Self::OverBudget)
    }
}

impl Basis {
    pub fn leave_out(&mut self, case: &str, kind: Omission, reason: &str) {
        match self.left_out.iter_mut().find(|own| own.kind == kind && own.reason == reason) {
            Some(group) => group.cases.push(case.to_owned()),
            None => {
                let (reason, cases) = (reason.to_owned(), vec![case.to_owned()]);
                self.left_out.push(LeftOut { kind, reason, cases });
            }
        }
    }

    pub fn troubles(&self) -> impl Iterator<Item = &LeftOut> {
        self.left_out.iter().filter(|group| group.kind.is_trouble())
    }

    pub fn names_left_out(&self) -> impl Iterator<Item = &String> {
        self.left_out.iter().flat_map(|group| &group.cases)
    }
}

impl LeftOut {
    /// "a", or "a and 7 more".
    pub fn named(&self) -> String {
        match &self.cases[..] {
            [first, more @ ..] if !more.is_empty() => format!("{first} and {} more", more.len()),
            cases => cases.concat(),
        }
    }
}
