//! Build: turns a source into a program, at most once for the same content.

mod compile;
mod includes;
mod java;
mod prebuilt;
mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::cache::Cache;
use crate::config::Config;
use crate::digest::Digest;
use crate::memo::Memo;
use crate::model::{fill, Halt, Language, Program, Source};
use crate::process::Runner;
use crate::text;
use toolchain::{Toolchain, Toolchains};

pub struct Builder<'a> {
    config: &'a Config,
    cache: &'a Cache,
    toolchains: Toolchains<'a>,
    programs: Memo<(PathBuf, String), Result<Arc<Program>, Halt>>,
    files_read: Mutex<Vec<PathBuf>>,
}

/// A source with all that decides its build, except the files that it includes.
struct Unit<'a> {
    source: &'a Source,
    language: &'a Language,
    /// As UTF-8.
    text: Vec<u8>,
    /// The original file can stand in for the copy: it needed no decoding.
    usable_in_place: bool,
    /// The name of the copy in the build folder.
    copy_name: String,
    main_class: String,
    compiler: Option<Arc<Toolchain>>,
    runtime: Option<Arc<Toolchain>>,
    key: Digest,
}

impl Unit<'_> {
    fn folder(&self) -> &Path {
        self.source.path.parent().unwrap_or(Path::new("/"))
    }

    /// What tools call the source when its copy is in `build`, longest first.
    fn aliases(&self, build: &Path) -> Vec<String> {
        let copy = build.join(&self.copy_name).display().to_string();
        let mut aliases = vec![copy, self.source.path.display().to_string()];
        match self.names_original() {
            true => aliases.push(self.source.file_name()),
            false => aliases.extend([format!("./{}", self.copy_name), self.copy_name.clone()]),
        }
        aliases
    }

    fn names_original(&self) -> bool {
        self.usable_in_place && self.language.compile.iter().any(|word| word.contains("{original}"))
    }
}

impl<'a> Builder<'a> {
    pub fn new(config: &'a Config, cache: &'a Cache) -> Self {
        let toolchains = Toolchains::new(config.root(), cache);
        Self { config, cache, toolchains, programs: Memo::default(), files_read: Mutex::default() }
    }

    pub fn program(&self, runner: &mut Runner, source: &Source) -> Result<Arc<Program>, Halt> {
        self.programs.get((source.path.clone(), source.language_id().to_owned()), || {
            let Some(language) = &source.language else {
                self.note_read(source, &[]);
                return prebuilt::program(source).map(Arc::new);
            };
            let unit = self.unit(runner, source, language)?;
            let known =
                self.digest_of(&unit).and_then(|digest| Some((digest, self.cache.entry(digest)?)));
            let (digest, build) = match known {
                Some(known) => known,
                None => self.compile(runner, &unit)?,
            };
            Ok(Arc::new(assemble(&unit, digest, build)))
        })
    }

    /// A program that serves the judging, so that its failure is no verdict on a solution.
    pub fn helper(&self, runner: &mut Runner, source: &Source) -> Result<Arc<Program>, Halt> {
        self.program(runner, source).map_err(|halt| halt.of_helper(&source.shown))
    }

    /// The program's digest, without building it unless it has never been built.
    pub fn digest(&self, runner: &mut Runner, source: &Source) -> Result<Digest, Halt> {
        if let Some(language) = &source.language {
            if let Some(digest) = self.digest_of(&self.unit(runner, source, language)?) {
                return Ok(digest);
            }
        }
        Ok(self.program(runner, source)?.digest)
    }

    /// Each program that the language needs, with its version, asked afresh.
    pub fn examine(
        &self,
        runner: &mut Runner,
        language: &Language,
    ) -> Result<Vec<(PathBuf, String)>, Halt> {
        let mut names: Vec<&str> = tool_names(language).into_iter().flatten().collect();
        names.dedup();
        let describe = |name| {
            let tool =
                self.toolchains.ask(runner, name).map_err(|halt| with_advice(halt, language))?;
            Ok((tool.path.clone().into(), tool.version.lines().next().unwrap_or("").to_owned()))
        };
        names.into_iter().map(describe).collect()
    }

    fn unit<'u>(
        &self,
        runner: &mut Runner,
        source: &'u Source,
        language: &'u Language,
    ) -> Result<Unit<'u>, Halt> {
        let [compiler, runtime] = tool_names(language).map(|name| {
            let found = name.map(|name| self.toolchains.find(runner, name));
            found.transpose().map_err(|halt| with_advice(halt, language))
        });
        let (compiler, runtime) = (compiler?, runtime?);
        self.note_read(source, &[]);
        let unreadable = |error| Halt::Rejected(format!("{}: {error}", source.shown));
        let bytes = text::read_bytes(&source.path).map_err(unreadable)?;
        let text = text::to_utf8(&bytes).map_err(unreadable)?.into_owned();
        let (class, main_class) = match language.source.contains("{class}") {
            true => java::names(&String::from_utf8_lossy(&text)),
            false => Default::default(),
        };
        let text = if class.is_empty() {
            text
        } else {
            String::from_utf8_lossy(&text).into_owned().into()
        };
        let mut unit = Unit {
            source,
            language,
            usable_in_place: bytes.ends_with(&text) && source.path.to_str().is_some(),
            copy_name: language.source.replace("{class}", &class),
            main_class,
            key: Digest::of_bytes(&text),
            text,
            compiler,
            runtime,
        };
        let versions =
            [&unit.compiler, &unit.runtime].map(|tool| tool.as_ref().map(|t| &t.version));
        // Such a build has the file's name in it, for its panic messages.
        let own_name = unit.names_original().then(|| source.file_name());
        let include_paths: Vec<_> =
            self.config.include_paths.iter().map(|p| p.as_os_str()).collect();
        let recipe =
            (language.compile_command(), &language.static_flags, &unit.copy_name, include_paths);
        unit.key = Digest::of(&("build", unit.key, recipe, versions, own_name));
        Ok(unit)
    }

    /// `None` if it takes a build to learn what the source includes.
    fn digest_of(&self, unit: &Unit) -> Option<Digest> {
        let included: Vec<OsString> =
            match unit.language.compile.iter().any(|w| w.contains("{deps}")) {
                true => self.cache.note(unit.key)?,
                false => includes::imported(unit.source, &unit.text),
            };
        self.note_read(unit.source, &included);
        Some(includes::digest(unit.key, unit.folder(), &included))
    }

    fn note_read(&self, source: &Source, included: &[OsString]) {
        let mut files = self.files_read.lock().unwrap_or_else(PoisonError::into_inner);
        files.push(source.path.clone());
        files.extend(included.iter().map(|name| source.path.with_file_name(name)));
    }

    /// The user's sources that were needed, with the files that they include.
    pub fn files_read(&self) -> Vec<PathBuf> {
        let mut files = self.files_read.lock().unwrap_or_else(PoisonError::into_inner).clone();
        files.retain(|file| !file.starts_with(self.cache.root()));
        files
    }
}

/// The programs that the compile and run commands start with, unless the build makes them.
fn tool_names(language: &Language) -> [Option<&str>; 2] {
    [&language.compile, &language.run]
        .map(|command| command.first().map(String::as_str).filter(|word| !word.contains('{')))
}

fn with_advice(halt: Halt, language: &Language) -> Halt {
    match halt {
        Halt::Missing(cause) => Halt::Missing(format!("{cause}: {}", language.install)),
        other => other,
    }
}

fn assemble(unit: &Unit, digest: Digest, build: PathBuf) -> Program {
    let imported = includes::imported(unit.source, &unit.text);
    let mut readable: Vec<PathBuf> = imported.iter().map(|path| unit.folder().join(path)).collect();
    // A script that imports its neighbours must run among them.
    let script = match imported.is_empty() {
        true => build.join(&unit.copy_name),
        false => {
            readable.push(unit.source.path.clone());
            unit.source.path.clone()
        }
    };
    let placeholders = vec![
        ("build", build.clone().into()),
        ("script", script.into()),
        ("main_class", unit.main_class.clone().into()),
    ];
    let mut run: Vec<OsString> = unit.language.run_command().iter().map(OsString::from).collect();
    match &unit.runtime {
        Some(runtime) => {
            run[0].clone_from(&runtime.path);
            readable.extend(toolchain::installation(Path::new(&runtime.path)));
        }
        None => run[0] = build.join(fill(&run[0], &placeholders)).into(),
    }
    let aliases = unit.aliases(&build);
    readable.push(build);
    Program { source: unit.source.clone(), run, placeholders, readable, aliases, digest }
}
