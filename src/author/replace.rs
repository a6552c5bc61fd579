//! Replaces a file that `harness` made. A reader sees the old one or the new, never a part.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::draft;
use crate::error::{InFile, Result};

/// A link is followed, and the file keeps its permissions.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let path = path.canonicalize()?;
        let permissions: Permissions = fs::metadata(&path)?.permissions();
        if permissions.mode() & 0o222 == 0 {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let folder = path.parent().unwrap_or(&path);
        let mut draft = draft::file(folder)?;
        draft.write_all(contents)?;
        draft.as_file().set_permissions(permissions)?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        Ok(())
    };
    write().in_file(path)
}
