//! A source with all that decides its build, except the other files that the compiler reads.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::grader::Graded;
use super::modules::Modules;
use super::toolchain::{self, Toolchain};
use super::{decode, invocation, java, Builder};
use crate::digest::Digest;
use crate::model::{Halt, Language, Source};
use crate::process::Runner;
use crate::stamp::Stamps;
use crate::text;

#[derive(Clone)]
pub struct Unit<'a> {
    pub source: &'a Source,
    pub language: &'a Language,
    /// The language's command, with its flags.
    pub compile: Vec<String>,
    /// More arguments, which do not change what the program means.
    pub before_source: Vec<OsString>,
    /// Takes the place of most of the static libraries.
    pub prelinked: Option<PathBuf>,
    /// As UTF-8.
    pub text: Vec<u8>,
    /// The user's file as it was before it was read, if it holds `text` and so can stand in for it.
    pub(super) original: Option<Stamps>,
    /// The name of the copy in the build folder.
    pub copy_name: String,
    pub main_class: String,
    pub grader: Option<Graded<'a>>,
    pub compiler: Option<Arc<Toolchain>>,
    pub runtime: Option<Arc<Toolchain>>,
    pub modules: Modules,
    pub key: Digest,
}

impl Builder<'_> {
    /// `rewritten` takes the place of the file's own text.
    pub(super) fn unit<'u>(
        &self,
        runner: &mut Runner,
        (source, language): (&'u Source, &'u Language),
        rewritten: Option<&[u8]>,
    ) -> Result<Unit<'u>, Halt> {
        let [compiler, runtime] = super::tool_names(language).map(|name| {
            let found = name.map(|name| self.toolchains.find(runner, name));
            found.transpose().map_err(|halt| super::with_advice(halt, language))
        });
        let (compiler, runtime) = (compiler?, runtime?);
        let stamps = Stamps::of([source.path.as_path()]);
        let (bytes, mut text) = read(source, language, rewritten)?;
        let (mut class, mut main_class) = Default::default();
        if language.source.contains("{class}") {
            let lossy = String::from_utf8_lossy(&text).into_owned();
            (class, main_class) = java::names(&lossy);
            text = lossy.into();
        }
        let mut copy_name = language.source.replace("{class}", &class);
        let grader = source.grader().map(|grader| self.graded(grader)).transpose()?;
        if let Some(grader) = &grader {
            copy_name = grader.copy_name(language, copy_name);
            if let Some((_, start)) = grader.start().filter(|_| !main_class.is_empty()) {
                main_class = java::names(&String::from_utf8_lossy(start)).1;
            }
        }
        let is_usable = rewritten.is_none()
            && grader.is_none()
            && bytes.ends_with(&text)
            && source.path.to_str().is_some();
        let mut unit = Unit {
            source,
            language,
            compile: language.compile_command(),
            before_source: Vec::new(),
            prelinked: None,
            original: is_usable.then_some(stamps),
            copy_name,
            main_class,
            grader,
            key: Digest::of_bytes(&text),
            text,
            compiler,
            runtime,
            modules: Modules::default(),
        };
        let is_script = language.run.iter().any(|word| word.contains("{script}"));
        if let Some(grader) = &unit.grader {
            let texts = grader.files().map(|(_, text)| text).chain([&unit.text[..]]);
            unit.modules = self.packages_only(texts, unit.runtime.as_deref());
            let files = grader.files().map(|(file, text)| (&file.name, Digest::of_bytes(text)));
            unit.key = Digest::of(&(unit.key, files.collect::<Vec<_>>(), unit.start()));
        } else if is_script || (unit.wants_original() && !is_usable) {
            unit.modules = self.modules(source, Some(&unit.text), unit.runtime.as_deref())?;
        }
        unit.key = self.key(&unit);
        Ok(unit)
    }

    pub(super) fn key(&self, unit: &Unit) -> Digest {
        let tool = unit.compiler.as_ref().map(|tool| (&tool.path, &tool.version));
        // Such a build has the file's name in it, for its panic messages.
        let own_name =
            unit.wants_original().then(|| (unit.source.file_name(), &unit.modules.digests));
        let places = self.config.include_paths.iter().map(PathBuf::as_path);
        let uses_root = unit.compile.iter().any(|word| word.contains("{root}"));
        let places = places.chain(self.config.root().filter(|_| uses_root)).map(Path::as_os_str);
        // Only `{source_dir}` by itself is checked afresh for each folder that a copy lies in.
        let is_local =
            |word: &String| word.contains("{source_dir}/") && !word.starts_with("--remap");
        let folder = unit.compile.iter().any(is_local).then(|| unit.folder().as_os_str());
        let Language { static_flags, files, .. } = unit.language;
        let command = (&unit.compile, static_flags, files, &unit.copy_name);
        let around = (places.collect::<Vec<_>>(), folder, invocation::heeded_variables(unit));
        Digest::of(&(
            "compiled, with its warnings",
            unit.key,
            command,
            tool,
            own_name,
            around,
            unit.source.is_trusted(),
        ))
    }
}

/// The file's bytes, and the text to compile.
fn read(
    source: &Source,
    language: &Language,
    rewritten: Option<&[u8]>,
) -> Result<(Vec<u8>, Vec<u8>), Halt> {
    // What the system refuses is no mistake in the source, as its size or its encoding is.
    let unreadable = |error: std::io::Error| match error.raw_os_error() {
        Some(_) => Halt::Fault(format!("{}: {error}", source.shown)),
        None => Halt::Rejected(format!("{}: {error}", source.shown)),
    };
    let bytes = text::read_bytes(&source.path).map_err(unreadable)?;
    let text = decode::source(language, rewritten.unwrap_or(&bytes)).map_err(unreadable)?;
    Ok((bytes, text))
}

impl Unit<'_> {
    pub fn given(&self, before_source: Vec<OsString>) -> Self {
        Self { before_source, ..self.clone() }
    }

    /// `None` unless the command plainly names one.
    pub fn set_output(&mut self, name: &str) -> Option<()> {
        let place = self.compile.iter().position(|word| word == "-o")?;
        *self.compile.get_mut(place + 1)? = name.to_owned();
        Some(())
    }

    /// The file of the build folder in which the program starts.
    pub fn start(&self) -> &str {
        let start = self.grader.as_ref().and_then(Graded::start);
        start.map_or(&self.copy_name, |(file, _)| &file.name)
    }

    /// What `{source}` stands for. The solution is last, as GCC lists what only the last one read.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        let linked = self.grader.iter().filter(|_| self.language.is_linked());
        let sources = linked.flat_map(Graded::files).filter(|(file, _)| file.is_source);
        sources.map(|(file, _)| &file.name[..]).chain([&self.copy_name[..]])
    }

    pub fn folder(&self) -> &Path {
        self.source.path.parent().unwrap_or(Path::new("/"))
    }

    /// The program that a compiler makes in `build`, if it is run by itself.
    pub fn executable(&self, build: &Path) -> Option<PathBuf> {
        Some(build.join(self.language.run.first()?.strip_prefix("{build}/")?))
    }

    pub fn is_c_family(&self) -> bool {
        self.compile.first().is_some_and(|name| toolchain::is_c_compiler(name))
    }

    pub fn is_gcc(&self) -> bool {
        self.is_c_family() && self.compiler.iter().any(|own| own.version.contains("Free Software"))
    }

    pub fn wants_original(&self) -> bool {
        self.compile.iter().any(|word| word.contains("{original}"))
    }

    /// The compiler reads the user's own file, and not a copy.
    pub fn reads_original(&self) -> bool {
        self.original.is_some() && self.wants_original()
    }

    /// Whether what the compiler reads as the source is still `text`.
    pub fn is_as_read(&self) -> bool {
        !self.reads_original() || self.original.as_ref().is_some_and(Stamps::are_current)
    }

    /// What `{original}` stands for.
    pub fn original(&self) -> &Path {
        match &self.modules.copy {
            _ if self.original.is_some() => &self.source.path,
            Some(copy) => &copy.script,
            None => Path::new(self.start()),
        }
    }

    /// What tools call the user's files when the source's copy is in `build`, each with the name
    /// that the user knows. Longest first.
    pub fn aliases(&self, build: &Path) -> Vec<(String, String)> {
        let text = |path: &Path| path.display().to_string();
        let copy = self.modules.copy.as_ref();
        let mut names = vec![text(&build.join(&self.copy_name)), text(&self.source.path)];
        names.extend(copy.map(|copy| text(&copy.script)));
        let mut aliases: Vec<_> =
            names.into_iter().map(|name| (name, self.source.shown.clone())).collect();
        aliases.extend(copy.map(|copy| (text(&copy.top.0), crate::error::shown(&copy.top.1))));
        let short = match self.reads_original() {
            true => vec![self.source.file_name()],
            false => vec![format!("./{}", self.copy_name), self.copy_name.clone()],
        };
        aliases.extend(short.into_iter().map(|name| (name, self.source.shown.clone())));
        for (file, _) in self.grader.iter().flat_map(Graded::files) {
            aliases.push((text(&build.join(&file.name)), file.shown.clone()));
            // Without the colon, a header's name would change in the line that includes it.
            aliases.push((format!("{}:", file.name), format!("{}:", file.shown)));
        }
        aliases
    }
}
