//! Tells sources and executables from other files.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::Workspace;
use crate::error::{shown, Error, InFile, Result};
use crate::model::Source;

impl Workspace<'_> {
    /// The file as a program, in `language` if given and otherwise by its extension.
    pub fn source(&self, path: &Path, language: Option<&str>) -> Result<Source> {
        if !path.metadata().in_file(path)?.is_file() {
            return Err(Error::in_file(path, "not a regular file"));
        }
        let path = std::path::absolute(path).in_file(path)?;
        let language = match language {
            Some(id) => Some(self.config.languages.named(id)?),
            None => self.config.languages.of_file(&path),
        };
        if language.is_none() && !is_executable(&path) {
            return Err(Error::in_file(&path, "neither an executable nor in a known language")
                .help("make it executable (chmod +x), or define its language in harness.toml"));
        }
        Ok(Source { shown: self.shown(&path), path, language })
    }

    fn shown(&self, path: &Path) -> String {
        // A built-in problem's files lie two folders deep in the cache.
        if let Ok(cached) = path.strip_prefix(self.cache.root()) {
            let inside: std::path::PathBuf = cached.components().skip(2).collect();
            return format!("built-in {}", inside.display());
        }
        match self.config.root().and_then(|root| path.strip_prefix(root).ok()) {
            Some(inside) => inside.display().to_string(),
            None => shown(path),
        }
    }
}

/// Checks the first bytes too, since some file systems mark every file executable.
fn is_executable(path: &Path) -> bool {
    const MAGIC: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    let mut start = [0; 4];
    path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && MAGIC.iter().any(|magic| start.starts_with(magic))
}

/// Files that lie beside solutions without being meant as one.
pub fn is_companion(name: &str) -> bool {
    const EXTENSIONS: &[&str] = &[
        "md", "txt", "toml", "json", "yaml", "yml", "h", "hpp", "hh", "inc", "in", "out", "ans",
        "o", "class", "pyc", "png", "jpg", "pdf",
    ];
    let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    extension.is_some_and(|extension| EXTENSIONS.contains(&extension.as_str()))
        || ["README", "LICENSE", "Makefile"].contains(&name)
}
