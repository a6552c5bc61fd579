//! Lays one layer's `problem.toml`, texts and cases over what the layers below it gave.

use std::ops::Range;
use std::path::Path;

use super::layer::{Layer, HINT, STATEMENT};
use super::names::{self, Entry};
use super::{cases, seeds, Workspace};
use crate::config::files::{Rules, ToolKeys};
use crate::error::{shown, Error, Result};
use crate::layout::Top;
use crate::model::{Case, FileKind, Problem, Protocol, Source, Tool};
use crate::sorting::Sorting;

impl Workspace<'_> {
    /// Applies the last of `layers`. It may name files of those below it.
    pub(super) fn apply(&self, layers: &[Layer], problem: &mut Problem) -> Result<()> {
        let Some(layer) = layers.last() else { return Ok(()) };
        self.apply_limits(layer, problem)?;
        apply_texts(layer, problem)?;
        self.apply_checker_and_interactor(layers, problem)?;
        self.apply_files_and_graders(layer, problem)?;
        self.apply_validators_and_generators(layers, problem)?;
        self.apply_reference(layers, problem)?;
        self.apply_cases(layers, problem)
    }

    fn apply_limits(&self, layer: &Layer, problem: &mut Problem) -> Result<()> {
        let Layer { keys, document, .. } = layer;
        let rules = keys.over(Rules { limits: problem.limits, comparison: problem.comparison });
        keys.check_against(&rules, document)?;
        (problem.limits, problem.comparison) = (rules.limits, rules.comparison);
        for id in keys.limits.keys() {
            self.config.languages.named(id.get_ref()).map_err(|e| document.blame(id.span(), e))?;
        }
        keys.lay_limits_over(&mut problem.language_limits);
        Ok(())
    }

    fn apply_checker_and_interactor(&self, layers: &[Layer], problem: &mut Problem) -> Result<()> {
        let Layer { keys, document, .. } = uppermost(layers);
        if keys.compare.is_some() {
            problem.checker = None;
        }
        if let Some(key) = &keys.checker {
            problem.checker = Some(self.tool(layers, key.get_ref(), key.span())?);
        }
        if let Some(key) = &keys.interactor {
            problem.interactor = Some(self.non_checker(layers, key.get_ref(), key.span())?);
        }
        let is_kattis = problem.interactor.iter().any(|own| own.protocol == Protocol::Kattis);
        match keys.checker.as_ref().or(keys.interactor.as_ref()) {
            Some(key) if is_kattis && problem.checker.is_some() => Err(document
                .error(key.span(), "a kattis interactor writes no output to check")
                .help("remove the `checker`")),
            _ => Ok(()),
        }
    }

    fn apply_validators_and_generators(
        &self,
        layers: &[Layer],
        problem: &mut Problem,
    ) -> Result<()> {
        let keys = &uppermost(layers).keys;
        if let Some(list) = &keys.validator {
            let validator = |keys| self.non_checker(layers, keys, list.span());
            problem.validators = list.get_ref().0.iter().map(validator).collect::<Result<_>>()?;
        }
        if let Some(list) = &keys.generator {
            let generators = list.get_ref().0.iter();
            let generators = generators.map(|keys| self.tool(layers, &keys.as_tool(), list.span()));
            problem.generators = generators.collect::<Result<_>>()?;
        }
        Ok(())
    }

    fn apply_reference(&self, layers: &[Layer], problem: &mut Problem) -> Result<()> {
        let Layer { keys, document, .. } = uppermost(layers);
        let Some(name) = &keys.reference else { return Ok(()) };
        let entry = keys.solutions.get(name.get_ref().as_str());
        if entry.is_some_and(|entry| entry.expectation().is_declared_wrong()) {
            let error = document.error(name.span(), "the reference is declared wrong");
            return Err(error.help("name a solution that must be accepted"));
        }
        let language = entry.and_then(|entry| entry.language.as_ref()).map(|id| &id.get_ref()[..]);
        let found = self.find(layers, &[Top::Solutions, Top::Problems], name.get_ref(), language);
        let found = found.map_err(|error| document.blame(name.span(), error))?;
        problem.reference = Some(problem.fit(found));
        Ok(())
    }

    fn apply_cases(&self, layers: &[Layer], problem: &mut Problem) -> Result<()> {
        let generator = |name: &str| self.find(layers, &[Top::Problems], name, None);
        let pass_over = |path: &Path, reason: &str| self.pass_over(FileKind::Case, path, reason);
        let description = problem.description.clone();
        let lookup = cases::Lookup {
            description: description.as_deref(),
            generator: &generator,
            pass_over: &pass_over,
            links: Default::default(),
        };
        merge_cases(problem, uppermost(layers), &lookup)
    }

    /// `span` is the place of `keys` in the uppermost layer's file.
    fn tool(&self, layers: &[Layer], keys: &ToolKeys, span: Range<usize>) -> Result<Tool> {
        let source = self.find(layers, &[Top::Problems], &keys.source, keys.language.as_deref());
        Ok(Tool {
            source: source.map_err(|error| uppermost(layers).document.blame(span, error))?,
            protocol: keys.protocol,
            args: keys.args.iter().map(|argument| argument.0.clone()).collect(),
            trim: keys.trim,
        })
    }

    /// Like `tool`, but refuses the keys that only a checker can have.
    fn non_checker(&self, layers: &[Layer], keys: &ToolKeys, span: Range<usize>) -> Result<Tool> {
        let tool = self.tool(layers, keys, span.clone())?;
        let (cause, help) = match tool.protocol {
            Protocol::Boj => {
                ("only a checker can use the `boj` protocol", "write \"testlib\" or \"kattis\"")
            }
            _ if tool.trim => ("only a checker can have `trim`", "remove it"),
            _ => return Ok(tool),
        };
        Err(uppermost(layers).document.error(span, cause).help(help))
    }

    /// The program called `name` in the problem's folder under one of `tops`, uppermost layer first.
    pub(super) fn find(
        &self,
        layers: &[Layer],
        tops: &[Top],
        name: &str,
        language: Option<&str>,
    ) -> Result<Source> {
        let mut places =
            layers.iter().rev().flat_map(|layer| tops.iter().map(move |&top| (layer, top)));
        if let Some((layer, top)) = places.find(|(layer, top)| layer.holds(*top, name)) {
            let path = layer.folder(top).join(name);
            if layer.is_packed() {
                let (shown, language, carried) = (shown(&path), None, None);
                return Ok(Source {
                    shown,
                    path,
                    language,
                    carried,
                    contained_in: None,
                    graders: None,
                });
            }
            let carried = self.carried_program(layer, top, name).filter(|_| language.is_none());
            return layer.vouch(Source { carried, ..self.trusted_source(&path, language)? });
        }
        let uppermost = uppermost(layers);
        let folder = uppermost.folder(tops[0]);
        let present = names::list(&folder)?;
        match present.iter().find(|entry| entry.name == name) {
            Some(decomposed) => uppermost.vouch(self.trusted_source(&decomposed.path, language)?),
            None => Err(missing(name, &folder, &present)),
        }
    }
}

fn uppermost(layers: &[Layer]) -> &Layer {
    &layers[layers.len() - 1]
}

fn apply_texts(layer: &Layer, problem: &mut Problem) -> Result<()> {
    let keys = &layer.keys;
    problem.title = keys.title.clone().or(problem.title.take());
    problem.link = keys.link.clone().or(problem.link.take());
    problem.tags = keys.tags.clone().unwrap_or(std::mem::take(&mut problem.tags));
    problem.chapter = keys.chapter.clone().or(problem.chapter.take());
    problem.order = keys.order.or(problem.order);
    problem.statement.overlay(layer.translations(STATEMENT)?);
    problem.hint.overlay(layer.translations(HINT)?);
    problem.description = layer.file("input.spec")?.or(problem.description.take());
    Ok(())
}

/// Adds the layer's cases, which replace any of the same name.
fn merge_cases(problem: &mut Problem, layer: &Layer, lookup: &cases::Lookup) -> Result<()> {
    let by_name = |a: &Case, b: &Case| names::natural(&a.name, &b.name);
    let mut found = seeds::apply(layer, problem)?;
    found.extend(layer.cases(problem, lookup)?);
    let cases = &mut problem.cases;
    found.order_by(by_name);
    if let Some([twin, _]) = found.windows(2).find(|pair| pair[0].name == pair[1].name) {
        let cause = format!("two cases are called `{}`", twin.name);
        return Err(Error::in_file(&layer.folder(Top::Cases), cause).help("rename one of them"));
    }
    if !cases.is_empty() {
        found.append(cases);
        found.order_by(by_name);
        found.dedup_by(|later, earlier| later.name == earlier.name);
    }
    *cases = found;
    Ok(())
}

pub(super) fn missing(name: &str, folder: &Path, present: &[Entry]) -> Error {
    let known = present.iter().map(|entry| entry.name.as_str());
    Error::setup(format!("there is no `{name}` in {}", shown(folder))).suggest(
        name,
        known,
        "add the file, or remove the line that names it",
    )
}
