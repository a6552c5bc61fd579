//! Build: turns a source into a program. A build is reused only while all the bytes that made it
//! are the same, and never if they are not all known.
//!
//! A source becomes a `unit`. If that has a current `record` its build is reused, and otherwise it
//! goes to `compile`.
//!
//! | Module | Job |
//! |---|---|
//! | `unit`, `decode`, `grader` | A source with all that decides its build. |
//! | `compile`, `invocation`, `contain` | Runs the compiler; its command line; what it may see. |
//! | `record`, `dependencies`, `listing` | What the compiler read, and whether that has changed. |
//! | `modules`, `neighbours` | The files that a script could load, copied beside it. |
//! | `toolchain`, `java`, `kotlin`, `dotnet` | Finds compilers and runtimes, and knows their peculiarities. |
//! | `prebuilt`, `carried` | Programs that need no compiler. |
//! | `shortcut`, `part`, `demand`, `prelude`, `testlib` | For speed only: work that builds share, such as precompiled headers. |
//! | `instantiate`, `prelink` | For speed only: the templates and the libraries that go with a precompiled header. |
//! | `linker`, `unknown_name` | For speed only: a quicker linker; the standards that are not worth trying. |
//! | `range_ends` | Spares a right program an alarm from the checks. |
//! | `for_diagnosis` | A finished build's warnings and included files. |

mod carried;
mod compile;
mod contain;
mod decode;
mod demand;
mod dependencies;
mod dotnet;
mod for_diagnosis;
mod grader;
mod instantiate;
mod invocation;
mod java;
mod kotlin;
mod linker;
mod listing;
mod modules;
mod neighbours;
mod part;
mod prebuilt;
mod prelink;
mod prelude;
mod range_ends;
mod record;
mod shortcut;
mod testlib;
mod toolchain;
mod unit;
mod unknown_name;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::cache::Cache;
use crate::config::{user, Config};
use crate::digest::Digest;
use crate::layout::Top;
use crate::lock::locked;
use crate::memo::Memo;
use crate::model::{fill, Form, Halt, Language, Program, Source, Watched};
use crate::process::Runner;
use demand::Demand;
use listing::Listings;
use toolchain::Toolchains;
use unit::Unit;

/// A source's path, its language and the forms of that, whether it is trusted, and its graders.
type ProgramName = (PathBuf, String, Vec<Form>, bool, Vec<PathBuf>);

pub struct Builder<'a> {
    config: &'a Config,
    cache: &'a Cache,
    toolchains: Toolchains<'a>,
    /// A run uses one program for a source throughout, whatever is saved meanwhile.
    programs: Memo<ProgramName, Result<Arc<Program>, Halt>>,
    /// Where answers are kept, which no contained program may read.
    hidden: Vec<PathBuf>,
    demand: Demand,
    /// Each shared part is made at most once in a run.
    parts: Memo<Digest, Option<()>>,
    listings: Listings,
    system_files: Memo<PathBuf, Option<Digest>>,
    watched: Mutex<Watched>,
}

impl<'a> Builder<'a> {
    pub fn new(config: &'a Config, cache: &'a Cache) -> Self {
        let own = config.layout.iter().flat_map(|layout| Top::ALL.map(|top| layout.top(top)));
        Self {
            hidden: own.chain([cache.root().to_owned()]).chain(user::sources_folder()).collect(),
            config,
            cache,
            toolchains: Toolchains::new(config.root(), cache),
            programs: Memo::default(),
            demand: Demand::default(),
            parts: Memo::default(),
            listings: Listings::default(),
            system_files: Memo::default(),
            watched: Mutex::default(),
        }
    }

    pub fn program(&self, runner: &mut Runner, source: &Source) -> Result<Arc<Program>, Halt> {
        if let Some(carried) = &source.carried {
            self.note_read([source.path.clone()], source.path.parent().map(Into::into));
            return self.carried(source, carried).map(Arc::new);
        }
        let forms = source.language.as_ref().map(|own| own.forms.clone()).unwrap_or_default();
        let graders = source.graders.iter().flat_map(|own| own.files());
        let graders = graders.map(|file| file.path.clone()).collect();
        let language = source.language_id().to_owned();
        let name = (source.path.clone(), language, forms, source.is_trusted(), graders);
        self.programs.get(name, || self.build_fitted(runner, source, None))
    }

    /// The program as an earlier run built it, to look up what is known of it and not to run it:
    /// reading every build through would be most of the work of an `--incremental` run.
    pub fn recalled(&self, runner: &mut Runner, source: &Source) -> Option<Program> {
        if source.graders.is_some() {
            // Only a build can tell whether it takes a grader.
            return None;
        }
        self.note_read([source.path.clone()], source.path.parent().map(Into::into));
        let unit = self.unit(runner, (source, source.language.as_ref()?), None).ok()?;
        let digest = self.recall(&unit)?;
        Some(assemble(unit, digest, self.cache.place(digest), self.hidden_from(source)))
    }

    /// The program that `source` would be if it held `text`.
    pub fn rewritten(
        &self,
        runner: &mut Runner,
        source: &Source,
        text: &str,
    ) -> Result<Arc<Program>, Halt> {
        self.build_fitted(runner, source, Some(text.as_bytes()))
    }

    fn build(
        &self,
        runner: &mut Runner,
        source: &Source,
        rewritten: Option<&[u8]>,
    ) -> Result<Arc<Program>, Halt> {
        self.note_read([source.path.clone()], source.path.parent().map(Into::into));
        let Some(language) = &source.language else {
            return self.prebuilt(runner, source).map(Arc::new);
        };
        let unit = match self.unit(runner, (source, language), rewritten) {
            Err(missing @ Halt::Missing(_)) => {
                let language = Some(language.fallback.clone().ok_or_else(|| missing.clone())?);
                return match self.build(runner, &Source { language, ..source.clone() }, rewritten) {
                    Err(Halt::Missing(_)) => Err(missing),
                    built => built,
                };
            }
            unit => unit?,
        };
        let (digest, folder) =
            match self.recall(&unit).and_then(|digest| Some((digest, self.cache.entry(digest)?))) {
                Some(known) => known,
                None => self.compile(runner, &unit)?,
            };
        Ok(Arc::new(assemble(unit, digest, folder, self.hidden_from(source))))
    }

    /// A program that serves the judging, so that its failure is no verdict on a solution.
    pub fn helper(&self, runner: &mut Runner, source: &Source) -> Result<Arc<Program>, Halt> {
        self.program(runner, source).map_err(|halt| halt.of_helper(&source.shown))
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

    fn note_read(
        &self,
        files: impl IntoIterator<Item = PathBuf>,
        folders: impl IntoIterator<Item = PathBuf>,
    ) {
        let is_users = |path: &PathBuf| !path.starts_with(self.cache.root());
        let mut watched = locked(&self.watched);
        watched.files.extend(files.into_iter().filter(is_users));
        watched.folders.extend(folders.into_iter().filter(is_users));
    }

    /// The user's files that were needed, and the folders that were searched.
    pub fn watched(&self) -> Watched {
        locked(&self.watched).clone()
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

/// `build` is the digest of what the compiler left in `folder`.
fn assemble(unit: Unit, build: Digest, folder: PathBuf, hidden: Arc<[OsString]>) -> Program {
    let aliases = unit.aliases(&folder);
    let start = folder.join(unit.start());
    let Unit { source, language, modules, runtime, .. } = unit;
    let script = modules.copy.map_or(start, |copy| copy.script);
    let placeholders = vec![
        ("build", folder.clone().into()),
        ("script", script.into()),
        ("main_class", unit.main_class.into()),
    ];
    let words = language.run_command();
    let start = (&words, &language.environment, language.heap_reserve);
    let version = runtime.as_ref().map(|runtime| &runtime.version);
    let mut digest = Digest::of(&(build, start, version, &modules.digests, source.is_trusted()));
    if unit.grader.is_some() {
        // The same files may start elsewhere.
        digest = Digest::of(&(digest, unit.key));
    }
    let mut run: Vec<OsString> = words.into_iter().map(OsString::from).collect();
    let mut readable = modules.readable;
    match &runtime {
        Some(runtime) => {
            run[0].clone_from(&runtime.path);
            readable.extend(toolchain::installation(Path::new(&runtime.path)));
        }
        None => run[0] = folder.join(fill(&run[0], &placeholders)).into(),
    }
    readable.push(folder);
    Program {
        source: source.clone(),
        run,
        placeholders,
        environment: modules.environment,
        readable,
        hidden,
        aliases,
        digest,
        in_place: modules.in_place,
    }
}
