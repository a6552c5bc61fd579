//! Finds the C# compiler inside a .NET SDK. Called directly, it needs no project and no network.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Sdk {
    /// The real `dotnet`.
    pub host: OsString,
    pub version: String,
    compiler: OsString,
    /// The standard library, as the compiler wants it.
    references: Vec<OsString>,
}

impl Sdk {
    /// The newest in what `dotnet --list-sdks` printed: lines like `8.0.100 [/usr/lib/dotnet/sdk]`.
    pub fn newest(listing: &str) -> Option<Self> {
        let sdks = listing.lines().filter_map(|line| line.strip_suffix(']')?.split_once(" ["));
        let (version, folder) = sdks.max_by_key(|(version, _)| numbers(version))?;
        let root = Path::new(folder).parent()?;
        let packs = entries(&root.join("packs/Microsoft.NETCore.App.Ref"));
        let pack = packs.into_iter().max_by_key(|pack| numbers(&name(pack)))?;
        let mut references = entries(entries(&pack.join("ref")).first()?);
        references.retain(|file| name(file).ends_with(".dll"));
        Some(Self {
            host: root.join("dotnet").into(),
            version: format!(".NET SDK {version}\nlibrary {}", name(&pack)),
            compiler: Path::new(folder).join(version).join("Roslyn/bincore/csc.dll").into(),
            references: references.into_iter().map(OsString::from).collect(),
        })
    }

    /// What `{csc}` stands for, in a build in `folder`.
    pub fn arguments(&self, folder: &Path) -> Vec<OsString> {
        // So that a stack trace names the source, not the draft. Doubling escapes a separator.
        let folder = folder.to_string_lossy().replace(',', ",,").replace('=', "==");
        let mut arguments = vec![self.compiler.clone(), format!("-pathmap:{folder}=.").into()];
        let quoted = |file: &OsString| format!("-r:\"{}\"", file.to_string_lossy()).into();
        arguments.extend(self.references.iter().map(quoted));
        arguments
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = listing.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn numbers(version: &str) -> Vec<u64> {
    version.split(['.', '-']).map_while(|part| part.parse().ok()).collect()
}
