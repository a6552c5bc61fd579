//! The file that a report is written to.

use std::fs::{self, File, Metadata};
use std::io::{Read, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::error::{Error, InFile, Result};

pub struct Destination {
    path: PathBuf,
    /// A pipe or a device, which cannot take back what it was sent.
    stream: Option<File>,
}

impl Destination {
    /// Refuses any file in `taken`, by whatever name.
    pub fn open(path: &Path, taken: &[PathBuf], placeholder: &str) -> Result<Self> {
        let refuse = |cause: &str| {
            Error::in_file(path, format!("the report cannot be written here: {cause}"))
        };
        if let Some(existing) = path.metadata().ok().filter(Metadata::is_file) {
            let identity = |file: &Metadata| (file.dev(), file.ino());
            let is_same = |other: &PathBuf| {
                other.metadata().is_ok_and(|other| identity(&other) == identity(&existing))
            };
            let help = "give the report a file of its own";
            if taken.iter().any(is_same) {
                return Err(refuse("this command also uses the file for something else").help(help));
            }
            if existing.len() > 0 && !is_report(path) {
                return Err(refuse("it would replace a file that is no report").help(help));
            }
        }
        let file = File::create(path).map_err(|error| {
            refuse(&error.to_string()).help("name a file in a folder that exists and is writable")
        })?;
        let is_regular = file.metadata().in_file(path)?.is_file();
        let destination = Self { path: path.to_owned(), stream: (!is_regular).then_some(file) };
        if is_regular {
            destination.write(placeholder)?;
        }
        Ok(destination)
    }

    pub fn write(&self, text: &str) -> Result<()> {
        match self.stream.as_ref() {
            Some(mut stream) => stream.write_all(text.as_bytes()),
            // By name, since the file may have been deleted between the rounds of `--watch`.
            None => fs::write(&self.path, text),
        }
        .in_file(&self.path)
    }
}

/// Saves the source in `harness judge --html a.cpp b.cpp`, where the report's name was forgotten.
fn is_report(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let mut start = [0; 5];
    ["xml", "html", "htm"].iter().any(|own| extension.eq_ignore_ascii_case(own))
        || File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && [b"<?xml", b"<!doc"].contains(&&start)
}
