//! How each runtime is given its sampler.

use std::ffi::OsString;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::write::SimpleFileOptions;
use zip::ZipWriter;

use super::{Mode, Precision};
use crate::judge::Trial;
use crate::model::{Form, Language, Program, Source};
use crate::process::Runner;

/// By the id of a built-in language. Those that are `like` it follow it.
const RUNTIMES: [(&str, Runtime); 10] = [
    ("c", Runtime::Native),
    ("cpp", Runtime::Native),
    ("rust", Runtime::Native),
    ("go", Runtime::Go),
    ("python", Runtime::CPython),
    ("pypy", Runtime::PyPy),
    ("java", Runtime::Jvm),
    ("javascript", Runtime::Node),
    ("mono", Runtime::Mono),
    ("csharp", Runtime::DotNet),
];

/// A sampler that needs a compiler. It is built once, and kept in the cache.
struct Part {
    source: &'static str,
    text: &'static str,
    compile: &'static [&'static str],
    output: &'static str,
}

const LIBRARY: Part = Part {
    source: "sampler.c",
    text: include_str!("sampler.c"),
    compile: &["gcc", "{source}", "-o", "harness-sampler.so", "-O1", "-shared", "-fPIC", "-ldl"],
    output: "harness-sampler.so",
};
const AGENT: Part = Part {
    source: "HarnessSampler.java",
    text: include_str!("HarnessSampler.java"),
    compile: &["javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-d", ".", "{source}"],
    output: "HarnessSampler.class",
};
/// A thread can be sampled only at a safepoint, and a counted loop has none without these.
const SAFEPOINTS: [&str; 3] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseCountedLoopSafepoints",
    "-XX:LoopStripMiningIter=1000",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    Native,
    Go,
    CPython,
    PyPy,
    Jvm,
    Node,
    Mono,
    DotNet,
}

impl Runtime {
    pub fn of(program: &Program) -> Option<Self> {
        let language = program.source.language.as_ref()?;
        let mut ids = [&language.id].into_iter().chain(&language.like);
        ids.find_map(|id| RUNTIMES.iter().find(|own| own.0 == id)).map(|own| own.1)
    }

    pub fn precision(self) -> Precision {
        match self {
            Self::Native | Self::Go | Self::CPython => Precision::Line,
            Self::PyPy | Self::Jvm | Self::Node => Precision::Loop,
            Self::Mono | Self::DotNet => Precision::OneSample,
        }
    }

    /// Whether it compiles a program as that runs.
    pub fn warms_up(self) -> bool {
        !matches!(self, Self::Native | Self::Go | Self::CPython)
    }

    pub fn with_sampler(self, runner: &mut Runner, trial: Trial, mode: Mode) -> Option<Program> {
        let mut program = trial.program.clone();
        let script = program.script_place();
        match self {
            Self::Native => {
                let library = LIBRARY.build(runner, trial)?;
                // Nothing can be preloaded into a static executable.
                program = rebuilt(runner, trial, |language| {
                    language.static_flags.clear();
                    language.compile.retain(|word| word != "-static");
                    language.flags.retain(|word| !["-static", "-s"].contains(&word.as_str()));
                })?;
                preload(&mut program, library);
            }
            Self::Go => {
                // Not every Go has this flag, or that list of goroutines.
                program = rebuilt(runner, trial, |language| {
                    language.flags.push("-ldflags=-checklinkname=0".into());
                    add_go_file(language, "states.go", include_str!("states.go"));
                    add_go_sampler(language);
                })
                .or_else(|| rebuilt(runner, trial, add_go_sampler))?;
            }
            Self::CPython | Self::PyPy => {
                let file = store(trial, &mut program, "sampler.py", include_bytes!("sampler.py"))?;
                program.run.insert(script?, file);
            }
            Self::Node => {
                let file =
                    store(trial, &mut program, "sampler.cjs", include_bytes!("sampler.cjs"))?;
                program.run.splice(1..1, ["--require".into(), file]);
            }
            Self::Jvm => {
                let class = std::fs::read(AGENT.build(runner, trial)?.join(AGENT.output)).ok()?;
                let mut agent = OsString::from("-javaagent:");
                agent.push(store(trial, &mut program, "sampler.jar", &agent_jar(&class)?)?);
                program.run.splice(1..1, SAFEPOINTS.map(OsString::from).into_iter().chain([agent]));
            }
            // A thread that waits cannot be aborted.
            Self::Mono | Self::DotNet if mode == Mode::Waiting => return None,
            Self::Mono => {
                program = rebuilt(runner, trial, |language| {
                    add_csharp_sampler(language);
                    language
                        .flags
                        .extend(["-define:HARNESS_MONO", "-main:StartupHook"].map(Into::into));
                })?;
                program.environment.push("MONO_ENV_OPTIONS=--debug".into());
            }
            Self::DotNet => {
                program = rebuilt(runner, trial, add_csharp_sampler)?;
                program.environment.push("DOTNET_STARTUP_HOOKS=Main".into());
            }
        }
        // These read through the C library, where the end of the input can be seen.
        if !matches!(self, Self::Native | Self::Go) && mode != Mode::Waiting {
            if let Some(library) = LIBRARY.build(runner, trial) {
                preload(&mut program, library);
                program.environment.push("HARNESS_SAMPLER_READS=1".into());
            }
        }
        Some(in_mode(program, mode))
    }

    /// The judged program, with its states noted. `None` unless it is compiled as it runs: the
    /// others are static, or their own samplers can tell more.
    pub fn with_states(self, runner: &mut Runner, trial: Trial) -> Option<Program> {
        let is_suited = matches!(self, Self::Jvm | Self::Node | Self::Mono | Self::DotNet);
        let library = is_suited.then(|| LIBRARY.build(runner, trial))??;
        let mut program = trial.program.clone();
        preload(&mut program, library);
        Some(in_mode(program, Mode::States))
    }
}

impl Part {
    /// Returns the folder that holds it.
    fn build(&self, runner: &mut Runner, trial: Trial) -> Option<PathBuf> {
        if self.source == LIBRARY.source && !cfg!(target_os = "linux") {
            return None;
        }
        let language = Language {
            source: self.source.into(),
            compile: self.compile.iter().map(|&word| word.into()).collect(),
            run: vec![format!("{{build}}/{}", self.output)],
            ..Language::default()
        };
        let own = trial.program.source.in_language(&Arc::new(language));
        let own = Source { contained_in: None, graders: None, ..own };
        let built = trial.judge.builder.rewritten(runner, &own, self.text).ok()?;
        Path::new(built.run.first()?).parent().map(Into::into)
    }
}

/// The solution, built with symbols and this change. It keeps the judged one's limits.
fn rebuilt(runner: &mut Runner, trial: Trial, change: fn(&mut Language)) -> Option<Program> {
    let source = &trial.program.source;
    let mut language = source.language.as_ref()?.in_form(Form::Symbols);
    // Within a run, the builder tells a source's programs apart by this.
    language.id += " sampled";
    change(&mut language);
    let built =
        trial.judge.builder.program(runner, &source.in_language(&Arc::new(language))).ok()?;
    Some(Program { source: source.clone(), ..(*built).clone() })
}

fn add_go_sampler(language: &mut Language) {
    add_go_file(language, "sampler.go", include_str!("sampler.go"));
}

fn add_go_file(language: &mut Language, name: &str, text: &str) {
    language.id += name;
    language.files.insert(name.into(), text.into());
    language.compile.push(name.into());
}

fn add_csharp_sampler(language: &mut Language) {
    language.files.insert("Sampler.cs".into(), include_str!("Sampler.cs").into());
    // Optimised code has only rough lines.
    language.flags.extend(["-optimize-", "Sampler.cs"].map(Into::into));
}

fn preload(program: &mut Program, folder: PathBuf) {
    // By its name alone, since a space in LD_PRELOAD would end the path.
    let mut search = OsString::from("LD_LIBRARY_PATH=");
    search.push(&folder);
    program.environment.extend([search, format!("LD_PRELOAD={}", LIBRARY.output).into()]);
    program.readable.push(folder);
}

fn in_mode(mut program: Program, mode: Mode) -> Program {
    program.environment.push(format!("HARNESS_SAMPLER={}", mode.name()).into());
    program
}

/// Puts a file where the program can read it, and returns its path.
fn store(trial: Trial, program: &mut Program, name: &str, bytes: &[u8]) -> Option<OsString> {
    let (_, folder) = trial.judge.cache.store_files(&[(name.into(), bytes)]).ok()?;
    let file = folder.join(name);
    program.readable.push(folder);
    Some(file.into())
}

fn agent_jar(class: &[u8]) -> Option<Vec<u8>> {
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    let manifest = &b"Premain-Class: HarnessSampler\n"[..];
    for (name, bytes) in [("META-INF/MANIFEST.MF", manifest), (AGENT.output, class)] {
        jar.start_file(name, SimpleFileOptions::default()).ok()?;
        jar.write_all(bytes).ok()?;
    }
    Some(jar.finish().ok()?.into_inner())
}
