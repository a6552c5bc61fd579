//! The other files that a source is made of, named from the source's folder where they lie near it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::Metadata;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::digest::Digest;
use crate::model::{Imports, Source};
use crate::text;

/// A neighbouring solution may be named for its method; it must not pass for the standard module.
const STANDARD_MODULES: &[&str] = &[
    "array",
    "bisect",
    "collections",
    "copy",
    "decimal",
    "fractions",
    "functools",
    "heapq",
    "io",
    "itertools",
    "math",
    "operator",
    "os",
    "queue",
    "random",
    "re",
    "string",
    "sys",
    "threading",
    "time",
    "typing",
];

pub fn digest(base: Digest, folder: &Path, included: &[OsString]) -> Digest {
    let content = |name: &OsString| {
        let path = folder.join(name);
        // A header from an include path gives way to one of its name beside the source.
        let shadowed = path.file_name().is_some_and(|own| folder.join(own).exists());
        (path.is_file().then(|| Digest::of_file(&path).ok()).flatten(), shadowed)
    };
    Digest::of(&(base, included, included.iter().map(content).collect::<Vec<_>>()))
}

/// Whether any of the files has been written since the file that `moment` describes, until now.
pub fn changed_since(folder: &Path, included: &[OsString], moment: &Metadata) -> bool {
    let changed = |metadata: &Metadata| (metadata.ctime(), metadata.ctime_nsec());
    let mut files = included.iter().filter_map(|name| folder.join(name).metadata().ok());
    files.any(|metadata| changed(&metadata) > changed(moment))
}

/// The files in a compiler's Makefile-style dependency list.
pub fn compiled(rules: &[u8], source: &Source, copy_name: &str, text: &[u8]) -> Vec<OsString> {
    let folder = source.path.parent().unwrap_or(Path::new("/"));
    let prerequisites = make_words(rules).into_iter().filter(|word| !word.ends_with(b":"));
    let mut paths: BTreeSet<PathBuf> =
        prerequisites.map(|word| OsString::from_vec(word).into()).collect();
    // A compiler lists only the files that it found, but one that appears later matters too.
    let text = String::from_utf8_lossy(text);
    let probed = text.split("__has_include").skip(1).filter_map(|rest| {
        rest.trim_start_matches([' ', '(']).strip_prefix('"')?.split('"').next()
    });
    paths.extend(probed.map(|name| folder.join(name)));
    (paths.iter())
        .filter(|path| **path != source.path && *path != Path::new(copy_name))
        .map(|path| path.strip_prefix(folder).unwrap_or(path).into())
        .collect()
}

/// The words of the first rule, unescaped.
fn make_words(rules: &[u8]) -> Vec<Vec<u8>> {
    let mut words = Vec::new();
    let mut word = Vec::new();
    let mut bytes = rules.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        match (byte, bytes.peek()) {
            (b'\\', Some(b' ' | b'#' | b'\t')) | (b'$', Some(b'$')) => word.extend(bytes.next()),
            (b'\\', Some(b'\n')) => drop(bytes.next()),
            (b'\n', _) => break,
            (b' ', _) => words.push(std::mem::take(&mut word)),
            _ => word.push(byte),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

/// The local modules that an interpreted source imports, directly or not.
pub fn imported(source: &Source, text: &[u8]) -> Vec<OsString> {
    let Some(syntax) = source.language.as_ref().and_then(|language| language.imports) else {
        return Vec::new();
    };
    let folder = source.path.parent().unwrap_or(Path::new("/"));
    let mut seen = BTreeSet::from_iter(source.path.canonicalize());
    let mut found = Vec::new();
    let mut pending = vec![(PathBuf::new(), text.to_vec())];
    while let Some((from, text)) = pending.pop() {
        let text = String::from_utf8_lossy(&text);
        let candidates = match syntax {
            Imports::Python => python_candidates(&text, &from),
            Imports::Node => node_candidates(&text, &from),
        };
        for name in candidates {
            let path = folder.join(&name);
            if path.is_file() && path.canonicalize().is_ok_and(|real| seen.insert(real)) {
                let parent = name.parent().map(Path::to_owned).unwrap_or_default();
                pending.push((parent, text::read_bytes(&path).unwrap_or_default()));
                found.push(name.into());
            }
        }
    }
    found
}

fn python_candidates(text: &str, from: &Path) -> Vec<PathBuf> {
    let mut modules = Vec::new();
    for statement in text.split(['\n', ';', ':', '#']) {
        let words: Vec<&str> =
            statement.split([' ', '\t', '\r', ',', '(', ')']).filter(|w| !w.is_empty()).collect();
        match words[..] {
            ["import", ref names @ ..] => modules.extend(names.iter().map(|&name| name.to_owned())),
            ["from", package, "import", ref names @ ..] => {
                modules.push(package.to_owned());
                modules.extend(names.iter().map(|name| format!("{package}.{name}")));
            }
            _ => {}
        }
    }
    let mut candidates = Vec::new();
    for module in modules {
        let parts: Vec<&str> = module.split('.').filter(|part| !part.is_empty()).collect();
        if parts.first().is_none_or(|top| STANDARD_MODULES.contains(top)) || module.contains('/') {
            continue;
        }
        // Beside the source, or where a change to `sys.path` usually points.
        for mut path in [from, "".as_ref(), "..".as_ref(), "../_lib".as_ref()].map(Path::to_owned) {
            for part in &parts {
                path.push(part);
                candidates.extend([path.with_extension("py"), path.join("__init__.py")]);
            }
        }
    }
    candidates
}

fn node_candidates(text: &str, from: &Path) -> Vec<PathBuf> {
    let names =
        text.split("require(").skip(1).filter_map(|call| call.split(['"', '\'', '`']).nth(1));
    (names.filter(|name| name.starts_with("./") || name.starts_with("../")))
        .flat_map(|name| ["", ".js", ".json", "/index.js"].map(|end| format!("{name}{end}")))
        .filter(|name| [".js", ".cjs", ".json"].iter().any(|end| name.ends_with(end)))
        .map(|name| from.join(name))
        .collect()
}
