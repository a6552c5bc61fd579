//! A compiler's command line, and what that and the environment let it read.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::listing::is_system;
use super::toolchain::user_environment;
use super::unit::Unit;
use crate::config::Config;
use crate::model::fill;

pub const DEPENDENCY_FILE: &str = "deps.d";
/// In the build folder. It is searched last, so a system's own header wins.
pub const FALLBACK_HEADERS: &str = ".headers";
/// GCC stops at its first error, and collects no garbage below 512 MB. Neither changes what it makes.
const FOR_A_TRIAL: [&str; 2] = ["-Wfatal-errors", "--param=ggc-min-heapsize=524288"];
const SEARCH_FLAGS: [&str; 4] = ["-I", "-iquote", "-isystem", "-idirafter"];
const SEARCH_VARIABLES: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];
/// Variables that compilers heed, beside those that the command or a wrapper script names.
const HEEDED_STARTS: [&str; 13] = [
    "GCC_",
    "CCC_",
    "NIX_",
    "LD_",
    "DYLD_",
    "MACOSX_",
    "SDKROOT",
    "SOURCE_DATE_EPOCH",
    "RUSTC_",
    "GO",
    "CGO_",
    "KOTLIN",
    "MONO_",
];
const HEEDED_ENDS: [&str; 5] = ["PATH", "FLAGS", "OPTS", "OPTIONS", "_HOME"];
/// Above the build folder, these let Go import the packages beside them.
const MODULE_FILES: [&str; 2] = ["go.mod", "go.work"];

pub struct Invocation {
    pub arguments: Vec<OsString>,
    pub environment: Vec<OsString>,
}

/// Where a compiler can look, as far as its command and its environment say.
#[derive(Default)]
pub struct Reach {
    /// Searched for headers. A list of dependencies says what was found there.
    pub folders: Vec<PathBuf>,
    /// The command gives it one of those, or the user's own file.
    pub needs_list: bool,
    /// Other places that it is given, such as libraries, which no list covers.
    pub untracked: Vec<PathBuf>,
}

impl Invocation {
    pub fn new(
        unit: &Unit,
        config: &Config,
        build: &Path,
        original: &Path,
        is_static: bool,
    ) -> Self {
        let values = placeholders(unit, config, build, original);
        let mut arguments = Vec::new();
        for word in &unit.compile {
            match word.as_str() {
                "{static}" if is_static => {
                    arguments.extend(unit.language.static_flags.iter().map(OsString::from));
                }
                "{static}" => {}
                "{source}" => {
                    arguments.extend_from_slice(&unit.before_source);
                    arguments.extend(unit.sources().map(OsString::from));
                    // After the source, where the libraries would be.
                    arguments.extend(unit.prelinked.iter().filter(|_| is_static).map(Into::into));
                }
                "{csc}" => {
                    let sdk = unit.compiler.iter().flat_map(|tool| &tool.dotnet);
                    arguments.extend(sdk.flat_map(|sdk| sdk.arguments(build)));
                }
                "{includes}" => arguments.extend(
                    config.include_paths.iter().flat_map(|path| ["-I".into(), path.into()]),
                ),
                // That would leave out system headers, and all that a variable leads to counts as one.
                "-MMD" => arguments.push("-MD".into()),
                _ => arguments.push(fill(word.as_ref(), &values)),
            }
        }
        if let Some(compiler) = &unit.compiler {
            arguments[0].clone_from(&compiler.path);
        }
        let mut environment = user_environment();
        if unit.is_c_family() {
            arguments.extend(["-idirafter", FALLBACK_HEADERS].map(OsString::from));
            if unit.is_gcc() && unit.language.is_on_trial {
                arguments.extend(FOR_A_TRIAL.map(OsString::from));
            }
            // Or GCC would list a link's target, and nothing would show that the link has moved.
            arguments.extend(unit.is_gcc().then(|| "-fno-canonical-system-headers".into()));
        }
        match (unit.compile.iter().any(|word| word.contains("{deps}")), unit.is_c_family()) {
            (true, _) => {}
            (false, true) => arguments.extend(["-MD", "-MF", DEPENDENCY_FILE].map(OsString::from)),
            // GCC heeds this even behind a script.
            (false, false) => {
                environment.push(format!("SUNPRO_DEPENDENCIES={DEPENDENCY_FILE}").into())
            }
        }
        Self { arguments, environment }
    }
}

fn placeholders(
    unit: &Unit,
    config: &Config,
    build: &Path,
    original: &Path,
) -> [(&'static str, OsString); 6] {
    [
        ("source", unit.copy_name.clone().into()),
        ("original", original.into()),
        // Lossy, because rustc refuses any argument that is not UTF-8.
        ("source_dir", unit.folder().to_string_lossy().into_owned().into()),
        ("root", config.root().unwrap_or(unit.folder()).into()),
        ("build", build.into()),
        ("deps", DEPENDENCY_FILE.into()),
    ]
}

impl Reach {
    pub fn of(unit: &Unit, config: &Config, build: &Path) -> Self {
        let values = placeholders(unit, config, build, &unit.source.path);
        let path = |word: &str| outside(build, Path::new(&fill(word.as_ref(), &values)));
        let mut reach = Self::default();
        let mut words = unit.compile.iter().skip(1).chain(&unit.language.static_flags);
        while let Some(word) = words.next() {
            if let Some(joined) = SEARCH_FLAGS.iter().find_map(|flag| word.strip_prefix(flag)) {
                let folder =
                    if joined.is_empty() { words.next().map_or("", |w| w) } else { joined };
                reach.needs_list |= path(folder).is_some();
                reach.folders.extend(path(folder).filter(|own| own != unit.folder()));
            } else if word == "{includes}" {
                reach.needs_list |= !config.include_paths.is_empty();
                reach.folders.extend(config.include_paths.iter().cloned());
            } else if word == "{original}" {
                reach.needs_list = true;
            } else if word == "-include" {
                reach.needs_list |= words.next().is_some();
            } else if word.starts_with("-l") && word != "-lm" {
                reach
                    .untracked
                    .extend(env::var_os("LIBRARY_PATH").iter().flat_map(env::split_paths));
            } else if !word.starts_with("--remap-path-prefix") {
                let is_own = |own: &PathBuf| {
                    let mut homes = config.root().into_iter().chain([unit.folder()]);
                    !is_system(own) || homes.any(|home| own.starts_with(home))
                };
                reach.untracked.extend(paths_in(word).filter_map(path).filter(is_own));
            }
        }
        let variables = SEARCH_VARIABLES.iter().filter_map(env::var_os);
        let listed = variables.flat_map(|list| env::split_paths(&list).collect::<Vec<_>>());
        reach.folders.extend(listed.filter_map(|folder| outside(build, &folder)));
        if unit.copy_name.ends_with(".go") {
            let modules =
                build.ancestors().flat_map(|above| MODULE_FILES.map(|own| above.join(own)));
            reach.untracked.extend(modules.filter(|file| file.exists()));
        }
        reach
    }
}

/// The parts of an argument that may be paths, as in `-Llib`, `-Wl,x.a` or a script for `sh -c`.
fn paths_in(word: &str) -> impl Iterator<Item = &str> {
    let pieces = word.split([' ', ',', ':', '=', ';', '@', '"', '\'', '<', '>', '(', ')']);
    let pieces = pieces.map(|piece| match piece.strip_prefix('-') {
        Some(flag) => flag.trim_start_matches(|c: char| c.is_ascii_alphabetic()),
        None => piece,
    });
    // With one slash it is a flag, such as `/optimize`.
    pieces.filter(|piece| !piece.starts_with('/') || piece.matches('/').count() > 1)
}

/// The path that a compiler in `build` means, unless it stays in that folder.
pub fn outside(build: &Path, path: &Path) -> Option<PathBuf> {
    let whole = build.join(path);
    match whole.strip_prefix(build) {
        Ok(inside) => Some(build.parent()?.join(inside.strip_prefix("..").ok()?)),
        Err(_) => Some(whole),
    }
}

/// The variables that could change what the compiler makes. Others, such as a terminal's, differ
/// from one run to the next and must not cost a rebuild.
pub fn heeded_variables(unit: &Unit) -> Vec<(OsString, OsString)> {
    let named = named_variables(unit);
    let is_heeded = |name: &str| {
        let is_usual = HEEDED_STARTS.iter().any(|start| name.starts_with(start))
            || HEEDED_ENDS.iter().any(|end| name.ends_with(end));
        // These move with each shell or each step of a CI job. The compiler's version is known.
        let is_restless = ["PATH", "MANPATH", "INFOPATH"].contains(&name)
            || ["GITHUB_", "XDG_", "VSCODE_"].iter().any(|start| name.starts_with(start));
        (is_usual && !is_restless) || (named.contains(&name) && !["PWD", "PATH"].contains(&name))
    };
    let mut variables: Vec<_> =
        env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_heeded)).collect();
    variables.sort();
    variables
}

/// Those that the command or a wrapper script names.
pub fn named_variables<'u>(unit: &'u Unit) -> Vec<&'u str> {
    let in_wrapper = unit.compiler.iter().flat_map(|tool| &tool.variables);
    let in_command = unit.compile.iter().flat_map(|word| variables_in(word));
    in_wrapper.map(String::as_str).chain(in_command).collect()
}

/// The names after each `$` of a shell's text.
pub fn variables_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('$').skip(1).filter_map(|rest| super::listing::words(rest).next())
}
