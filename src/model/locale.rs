//! The human languages that a statement or a hint can be read in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    En,
    Ko,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    /// `statement.ko.md` for the stem `statement`, or with no locale `statement.md`.
    pub fn file_name(locale: Option<Self>, stem: &str) -> String {
        match locale {
            Some(Self::En) => format!("{stem}.en.md"),
            Some(Self::Ko) => format!("{stem}.ko.md"),
            None => format!("{stem}.md"),
        }
    }
}

/// The files of one text. The original, whose name gives no locale, is under `None`.
#[derive(Clone, Debug, Default)]
pub struct Translations(pub BTreeMap<Option<Locale>, PathBuf>);

impl Translations {
    /// The file for `locale`, or else the original, or else any.
    pub fn best(&self, locale: Locale) -> Option<(Option<Locale>, &Path)> {
        let found = self.0.get_key_value(&Some(locale)).or(self.0.first_key_value());
        found.map(|(own, path)| (*own, path.as_path()))
    }

    /// A new original also outdates the translations of the old one.
    pub fn overlay(&mut self, upper: Self) {
        if upper.0.contains_key(&None) {
            self.0.clear();
        }
        self.0.extend(upper.0);
    }
}
