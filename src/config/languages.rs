//! The built-in languages, and a workspace's changes to them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use super::values::{Declared, Factor, Size, Time};
use crate::error::{Error, Result};
use crate::model::{Changes, Imports, Language};
use crate::sorting::Sorting;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LanguageKeys {
    like: Option<Spanned<String>>,
    name: Option<String>,
    extensions: Option<Vec<String>>,
    source: Option<String>,
    files: Option<BTreeMap<String, String>>,
    compile: Option<Vec<String>>,
    run: Option<Vec<String>>,
    flags: Option<Vec<String>>,
    standard: Option<String>,
    variants: Option<Vec<Spanned<String>>>,
    variants_after: Option<Vec<Declared>>,
    fallback: Option<Spanned<String>>,
    static_flags: Option<Vec<String>>,
    probe: Option<String>,
    imports: Option<Imports>,
    environment: Option<BTreeMap<String, String>>,
    relative_dev: Option<bool>,
    time_factor: Option<Factor>,
    extra_time: Option<Time<0>>,
    memory_factor: Option<Factor>,
    extra_memory: Option<Size<0>>,
    shared_runtime: Option<bool>,
    heap_reserve: Option<Size<0>>,
    out_of_memory: Option<Vec<String>>,
    install: Option<String>,
    slow_hint: Option<String>,
    symbols: FormKeys,
    checks: FormKeys,
    debug: FormKeys,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FormKeys {
    flags: Option<Vec<String>>,
    without: Option<Vec<String>>,
    files: Option<BTreeMap<String, String>>,
    environment: Option<BTreeMap<String, String>>,
    time_factor: Option<Factor>,
    extra_time: Option<Time<0>>,
    memory_factor: Option<Factor>,
    extra_memory: Option<Size<0>>,
}

impl FormKeys {
    fn over(self, base: Changes) -> Changes {
        Changes {
            flags: self.flags.unwrap_or(base.flags),
            without: self.without.unwrap_or(base.without),
            files: self.files.unwrap_or(base.files),
            environment: self.environment.unwrap_or(base.environment),
            time_factor: self.time_factor.map(|factor| factor.0).or(base.time_factor),
            extra_time: self.extra_time.map_or(base.extra_time, |time| time.0),
            memory_factor: self.memory_factor.map(|factor| factor.0).or(base.memory_factor),
            extra_memory: self.extra_memory.map_or(base.extra_memory, |size| size.0),
        }
    }
}

impl LanguageKeys {
    fn over(self, id: &str, base: Language) -> Language {
        let extensions = self.extensions.map(|list| {
            list.iter().map(|extension| extension.trim_start_matches('.').to_lowercase()).collect()
        });
        // Variants would overrule the command or the standard that was chosen here.
        let is_chosen = self.compile.is_some() || self.standard.is_some();
        let inherited = if is_chosen { Vec::new() } else { base.variants };
        let variants = self.variants.map(|ids| ids.into_iter().map(Spanned::into_inner).collect());
        let verdicts = self.variants_after.map(|list| list.iter().map(|own| own.0).collect());
        let keeps_commands = self.compile.is_none() && self.run.is_none();
        Language {
            is_on_trial: false,
            fallback: base.fallback.filter(|_| keeps_commands),
            files: self.files.unwrap_or(base.files),
            relative_dev: self.relative_dev.unwrap_or(base.relative_dev),
            shared_runtime: self.shared_runtime.unwrap_or(base.shared_runtime),
            variants: variants.unwrap_or(inherited),
            variants_after: verdicts.unwrap_or(base.variants_after),
            flags: self.flags.unwrap_or(base.flags),
            standard: self.standard.unwrap_or(base.standard),
            id: id.to_owned(),
            name: self.name.unwrap_or(base.name),
            like: base.like,
            extensions: extensions.unwrap_or(base.extensions),
            source: self.source.unwrap_or(base.source),
            compile: self.compile.unwrap_or(base.compile),
            run: self.run.unwrap_or(base.run),
            static_flags: self.static_flags.unwrap_or(base.static_flags),
            probe: self.probe.unwrap_or(base.probe),
            imports: self.imports.or(base.imports),
            environment: self.environment.unwrap_or(base.environment),
            time_factor: self.time_factor.map_or(base.time_factor, |factor| factor.0),
            extra_time: self.extra_time.map_or(base.extra_time, |time| time.0),
            memory_factor: self.memory_factor.map_or(base.memory_factor, |factor| factor.0),
            extra_memory: self.extra_memory.map_or(base.extra_memory, |size| size.0),
            heap_reserve: self.heap_reserve.map_or(base.heap_reserve, |size| size.0),
            out_of_memory: self.out_of_memory.unwrap_or(base.out_of_memory),
            install: self.install.unwrap_or(base.install),
            slow_hint: self.slow_hint.or(base.slow_hint).filter(|hint| !hint.is_empty()),
            symbols: self.symbols.over(base.symbols),
            checks: self.checks.over(base.checks),
            debug: self.debug.over(base.debug),
            forms: Vec::new(),
        }
    }
}

#[derive(Debug, Default)]
pub struct Languages {
    by_id: BTreeMap<String, Arc<Language>>,
    /// An extension belongs to the language that claimed it last.
    ids_by_extension: BTreeMap<String, String>,
}

impl Languages {
    pub fn built_in() -> Result<Self> {
        let text = include_str!("languages.toml").to_owned();
        let document = Document::new(Path::new("the built-in languages"), text);
        let mut languages = Self::default();
        languages.define(document.parse()?, &document)?;
        Ok(languages)
    }

    pub fn define(
        &mut self,
        tables: BTreeMap<Spanned<String>, LanguageKeys>,
        document: &Document,
    ) -> Result<()> {
        let mut tables: Vec<_> = tables.into_iter().collect();
        tables.order_by_key(|(id, _)| id.span().start);
        let variants: Vec<_> =
            tables.iter().flat_map(|(_, keys)| keys.variants.iter().flatten()).cloned().collect();
        for (key, keys) in tables {
            let id = key.get_ref();
            let claims_extensions = keys.extensions.is_some();
            let base = self.base_of(id, &keys, document)?;
            let fallback = keys.fallback.as_ref().map(|other| {
                self.named(other.get_ref()).map_err(|error| document.blame(other.span(), error))
            });
            let mut language = keys.over(id, base);
            language.fallback = fallback.transpose()?.or(language.fallback);
            if language.source.is_empty() {
                let extension = language.extensions.first().map_or("txt", String::as_str);
                language.source = format!("Main.{extension}");
            }
            self.check(&key, &language, document)?;
            if claims_extensions {
                self.ids_by_extension.retain(|_, owner| owner != id);
                let claims = language.extensions.iter().map(|ext| (ext.clone(), id.clone()));
                self.ids_by_extension.extend(claims);
            }
            self.by_id.insert(id.clone(), Arc::new(language));
        }
        for id in variants {
            self.named(id.get_ref()).map_err(|error| document.blame(id.span(), error))?;
        }
        Ok(())
    }

    /// What a table changes: the language that it is `like`, an earlier one of its id, or a blank.
    fn base_of(&self, id: &String, keys: &LanguageKeys, document: &Document) -> Result<Language> {
        Ok(match (&keys.like, self.by_id.get(id)) {
            (Some(like), _) => {
                let model = self
                    .named(like.get_ref())
                    .map_err(|error| document.blame(like.span(), error))?;
                let like = [std::slice::from_ref(&model.id), &model.like].concat();
                Language { name: id.clone(), like, extensions: Vec::new(), ..(*model).clone() }
            }
            (None, Some(existing)) => (**existing).clone(),
            (None, None) => Language {
                name: id.clone(),
                time_factor: 1.0,
                memory_factor: 1.0,
                install: "install it, or correct the command in harness.toml".to_owned(),
                ..Language::default()
            },
        })
    }

    fn check(&self, key: &Spanned<String>, language: &Language, document: &Document) -> Result<()> {
        let id = key.get_ref();
        if language.run.is_empty() {
            let error = document.error(key.span(), format!("language `{id}` has no `run`"));
            let ids = self.by_id.keys().map(String::as_str);
            return Err(error.suggest(id, ids, "add one like run = [\"ruby\", \"{script}\"]"));
        }
        let is_path = |name: &String| name.contains('/') || name.starts_with('.');
        let named = [
            ("`source`", is_path(&language.source)),
            ("a name in `files`", language.files.keys().any(is_path)),
        ];
        if let Some((what, _)) = named.into_iter().find(|&(_, is_path)| is_path) {
            let error = document.error(key.span(), format!("{what} of `{id}` is a path"));
            return Err(error.help("give a plain file name, like \"Main.rb\""));
        }
        let forms = [&language.symbols, &language.checks, &language.debug];
        let leaves = |name: &&String| name.split('/').any(|part| ["", ".", ".."].contains(&part));
        if let Some(name) = forms.iter().flat_map(|form| form.files.keys()).find(leaves) {
            let cause = format!("the file `{name}` of `{id}` is not inside the build folder");
            let error = document.error(key.span(), cause);
            return Err(error.help("give a name like \"checks.h\" or \"include/checks.h\""));
        }
        Ok(())
    }

    /// The other languages that a source in this one may be meant for. They take its flags too, so
    /// that none accepts what those were added to refuse.
    pub fn variants(&self, language: &Language) -> Vec<Arc<Language>> {
        let others = language.variants.iter().filter(|&id| *id != language.id);
        let with_flags = |variant: &Arc<Language>| {
            let flags = [&language.flags[..], &variant.flags].concat();
            Arc::new(Language { flags, ..(**variant).clone() })
        };
        others.filter_map(|id| self.by_id.get(id)).map(with_flags).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Language>> {
        self.by_id.values()
    }

    pub fn named(&self, id: &str) -> Result<Arc<Language>> {
        self.by_id.get(id).cloned().ok_or_else(|| {
            let ids: Vec<&str> = self.by_id.keys().map(String::as_str).collect();
            let known = format!("the languages are {}", ids.join(", "));
            Error::setup(format!("no language is called `{id}`")).suggest(id, ids, known)
        })
    }

    pub fn of_file(&self, path: &Path) -> Option<Arc<Language>> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        self.by_id.get(self.ids_by_extension.get(&extension)?).cloned()
    }
}
