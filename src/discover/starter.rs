//! Finds the user's language, and their template, for a solution that is yet to be written.

use std::path::{Path, PathBuf};

use super::layer::Layer;
use super::{looks, names};
use crate::config::starters::starter;
use crate::config::{user, Config};
use crate::error::{Error, InFile, Result};
use crate::layout::Top;
use crate::model::{Grader, GraderFile, Language, Problem, Source, WholePrograms};
use crate::text;

const TEMPLATE: &str = "template";
/// As `new` names a problem's own solution, whose language may not have been the user's choice.
pub const REFERENCE_STEM: &str = "reference";

#[derive(Clone)]
pub struct Start {
    pub extension: String,
    /// The text of the user's own template, or what a grader needs in its place.
    pub template: Option<String>,
    /// By a flag, and not by what the workspace holds.
    pub was_asked_for: bool,
    /// `--template` named it, so it is meant for this very problem.
    is_template_given: bool,
}

impl Start {
    /// From the flags; or else a template, best that of the language last written in; or else
    /// that language.
    pub fn find(
        config: &Config,
        language: Option<&str>,
        template: Option<&Path>,
    ) -> Result<Option<Self>> {
        let asked = match (language, template) {
            (Some(id), _) => Some(extension_for(config, &*config.languages.named(id)?)?),
            (None, Some(file)) => Some(extension_of(config, file).ok_or_else(|| {
                Error::in_file(file, "this is in no known language").help("add --language ID")
            })?),
            (None, None) => None,
        };
        let was_asked_for = asked.is_some();
        let wanted = asked.or_else(|| last_written(config));
        let templates = templates(config);
        let language = |name: &Path| config.languages.of_file(name).map(|own| own.id.clone());
        let wanted_language = wanted.as_ref().and_then(|end| language(file_name(end).as_ref()));
        let found = (templates.iter().find(|own| language(own) == wanted_language))
            .or(templates.first().filter(|_| !was_asked_for));
        let extension = match (template, found) {
            (None, Some(found)) => extension_of(config, found),
            _ => wanted,
        };
        let file = template.or(found.map(PathBuf::as_path));
        let is_template_given = template.is_some();
        let template = file.map(|file| text::read(file).in_file(file)).transpose()?;
        Ok(extension.map(|extension| Self {
            extension,
            template,
            was_asked_for,
            is_template_given,
        }))
    }

    /// Where a grader has the `main`, a whole program will not do, nor a language that has none.
    /// A dialogue cannot be read whole.
    pub fn fitted(&self, config: &Config, problem: &Problem) -> Self {
        let Some(graders) = problem.graders.as_ref().filter(|_| !self.is_template_given) else {
            let built_in = starter(&self.extension).filter(|_| problem.interactor.is_some());
            let template = self.template.clone().or_else(|| built_in?.by_line.clone());
            return Self { template, ..self.clone() };
        };
        let own =
            config.languages.of_file(self.file_name().as_ref()).and_then(|it| graders.of(&it));
        let must_change = !self.was_asked_for && graders.whole_programs == WholePrograms::None;
        let other = graders.by_language.values().next().filter(|_| must_change);
        let extension = match own {
            Some(_) => None,
            None => other.and_then(|grader| extension_for(config, &grader.language).ok()),
        };
        let kept = self.template.clone().filter(|_| extension.is_none());
        let extension = extension.unwrap_or_else(|| self.extension.clone());
        let template = own.or(other).and_then(|grader| for_grader(&extension, grader)).or(kept);
        Self { extension, template, ..*self }
    }

    pub fn file_name(&self) -> String {
        file_name(&self.extension)
    }

    /// Empty for a language that the workspace defines, unless it has a template.
    pub fn text(&self) -> &str {
        let built_in = || starter(&self.extension).map(|own| &own.empty[..]);
        self.template.as_deref().or_else(built_in).unwrap_or_default()
    }
}

/// `None` if the grader is only a library, and the solution has the `main`.
fn for_grader(extension: &str, grader: &Grader) -> Option<String> {
    // An imported package need not say which of its files starts the program.
    let has_main = |file: &&GraderFile| {
        let text = text::read(&file.path).unwrap_or_default();
        file.is_source && ["main(", "main (", "Main("].iter().any(|own| text.contains(own))
    };
    let named = grader.files.first().filter(|_| grader.has_start);
    let start = named.or_else(|| grader.files.iter().find(has_main))?;
    let headers = grader.files.iter().filter(|own| !own.is_source && own.name.contains(".h"));
    let includes: String = headers.map(|own| format!("#include \"{}\"\n", own.name)).collect();
    let (head, comment) = match extension {
        "c" => (includes, "//"),
        "cpp" => (format!("#include <bits/stdc++.h>\n{includes}using namespace std;\n"), "//"),
        "go" => ("package main\n".to_owned(), "//"),
        "py" => (String::new(), "#"),
        _ => (String::new(), "//"),
    };
    let advice = format!("{} starts the program: write here only what it calls.", start.name);
    starter(extension).map(|_| format!("{head}\n{comment} {advice}\n").trim_start().to_owned())
}

/// Whether this is a start that nobody has yet written anything in.
pub(super) fn is_untouched(config: &Config, source: &Source) -> bool {
    let extension = source.path.extension().unwrap_or_default().to_string_lossy();
    let is_named = looks::file_name(&source.path) == file_name(&extension);
    let Some(text) = is_named.then(|| text::read(&source.path).ok()).flatten() else {
        return false;
    };
    starter(&extension).is_some_and(|own| text == own.empty || own.by_line.as_ref() == Some(&text))
        || source.grader().and_then(|own| for_grader(&extension, own)).is_some_and(|it| it == text)
        || templates(config).iter().any(|own| text::read(own).is_ok_and(|it| it == text))
}

fn file_name(extension: &str) -> String {
    let is_class = ["java", "kt", "cs"].contains(&extension);
    format!("{}.{extension}", if is_class { "Main" } else { "main" })
}

/// A dialect such as `cpp20` has the extension of the language that it is like.
fn extension_for(config: &Config, language: &Language) -> Result<String> {
    let models = language.like.iter().filter_map(|id| config.languages.named(id).ok());
    let inherited = models.filter_map(|model| model.extensions.first().cloned());
    language.extensions.first().cloned().into_iter().chain(inherited).next().ok_or_else(|| {
        Error::setup(format!("language `{}` has no extension to name a file by", language.id))
    })
}

fn extension_of(config: &Config, file: &Path) -> Option<String> {
    config.languages.of_file(file)?.extensions.first().cloned()
}

/// The workspace's, then the user's own.
fn templates(config: &Config) -> Vec<PathBuf> {
    let folders = config.root().map(Path::to_owned).into_iter().chain(user::settings_folder());
    let in_folder = |folder: PathBuf| {
        let mut files: Vec<_> =
            names::list(&folder).into_iter().flatten().map(|entry| entry.path).collect();
        files.retain(|file| file.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(TEMPLATE)));
        files.retain(|file| file.is_file() && extension_of(config, file).is_some());
        files.sort();
        files
    };
    folders.flat_map(in_folder).collect()
}

/// The extension of the solution that was saved last, leaving aside those that came with a problem.
fn last_written(config: &Config) -> Option<String> {
    let layout = config.layout.as_ref()?;
    let mut files = Vec::new();
    for folder in names::list(&layout.top(Top::Solutions)).ok()? {
        for file in names::list(&folder.path).into_iter().flatten() {
            let saved = file.path.metadata().and_then(|own| own.modified()).ok();
            let is_reference = file.path.file_stem().is_some_and(|own| own == REFERENCE_STEM);
            let extension = extension_of(config, &file.path).filter(|_| !is_reference);
            files.extend(extension.map(|own| (saved, folder.name.clone(), own)));
        }
    }
    files.sort();
    // A problem that is imported with programs is not trusted.
    let is_users = |id: &str| Layer::read(layout, id).is_ok_and(|own| own.containment().is_none());
    files.into_iter().rev().find(|(_, id, _)| is_users(id)).map(|(.., extension)| extension)
}
