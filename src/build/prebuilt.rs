//! An executable is run as it is, from where it lies.

use std::path::Path;

use super::toolchain;
use crate::digest::Digest;
use crate::model::{Data, Halt, Program, Source};

pub fn program(source: &Source) -> Result<Program, Halt> {
    let start = Data::Raw(source.path.clone()).start(256)?;
    let mut readable = vec![source.path.clone()];
    if let Some(line) = String::from_utf8_lossy(&start).strip_prefix("#!") {
        let interpreter =
            Path::new(line.split([' ', '\t', '\n']).find(|w| !w.is_empty()).unwrap_or(""));
        if !interpreter.is_file() {
            let name = interpreter.display();
            return Err(Halt::Missing(format!("`{name}` was not found: correct the `#!` line")));
        }
        readable.extend(toolchain::installation(interpreter));
    }
    Ok(Program {
        source: source.clone(),
        run: vec![source.path.clone().into()],
        placeholders: Vec::new(),
        readable,
        aliases: Vec::new(),
        digest: Digest::of_file(&source.path)?,
    })
}
