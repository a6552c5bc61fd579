//! The JSON documents, and reading a run's report back.

use std::fmt::Write;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::error::{Error, InFile, Result, Status};
use crate::model::{Report, Tally};
use crate::text;

const SCHEMA: u32 = 1;

pub(super) fn document(body: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Document<'a, T> {
        schema: u32,
        #[serde(flatten)]
        body: &'a T,
    }
    let json =
        serde_json::to_string(&Document { schema: SCHEMA, body }).expect("reports are plain data");
    // JSON lets these through, but a terminal or a CI runner would act on them.
    let mut safe = json.replace("##[", "#\\u0023[");
    if safe.contains(char::is_control) {
        safe = safe.chars().fold(String::new(), |mut safe, character| {
            let _ = if character.is_control() {
                write!(safe, "\\u{:04x}", character as u32)
            } else {
                safe.write_char(character)
            };
            safe
        });
    }
    safe + "\n"
}

pub(super) fn of_run(report: &Report) -> impl Serialize + '_ {
    #[derive(Serialize)]
    struct Run<'a> {
        ok: bool,
        summary: Tally,
        #[serde(flatten)]
        report: &'a Report,
    }
    Run { ok: report.status() == Status::Passed, summary: Tally::of(&report.solutions), report }
}

pub fn read_report(path: &Path) -> Result<Report> {
    #[derive(Deserialize)]
    struct Stored {
        schema: u32,
        error: Option<String>,
        #[serde(flatten)]
        rest: serde_json::Value,
    }
    let not_a_report = |error: serde_json::Error| {
        Error::in_file(path, format!("this is not a run's report: {error}"))
            .help("make one with `harness run --format json`")
    };
    let reader = text::normalized(BufReader::new(File::open(path).in_file(path)?)).in_file(path)?;
    match serde_json::from_reader(reader).map_err(not_a_report)? {
        Stored { schema, .. } if schema != SCHEMA => {
            Err(Error::in_file(path, format!("schema {schema} is not known to this version"))
                .help("update harness"))
        }
        Stored { error: Some(error), .. } => {
            Err(Error::in_file(path, format!("that run did not start: {error}")))
        }
        Stored { rest, .. } => serde_json::from_value(rest).map_err(not_a_report),
    }
}
