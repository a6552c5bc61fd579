//! The problems as a course: in the order of study, and found by what they are called.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::identify::is_word;
use super::layer::Reading;
use super::side_by_side;
use super::Workspace;
use crate::error::{Error, Result};
use crate::layout::Top;
use crate::model::{Offered, Origin, Problem, Source, Summary};
use crate::sorting::Sorting;

/// How many of the problems that a title could mean are named.
const NAMED_MATCHES: usize = 10;

impl Workspace<'_> {
    /// Every problem, in the order of study. Nothing is unpacked for this.
    pub fn course(&self) -> Result<Vec<Summary>> {
        let mut all: Vec<Summary> = self.summaries()?.into_iter().collect::<Result<_>>()?;
        sort_for_study(&mut all);
        Ok(all)
    }

    /// The id of the one problem that `query` is the id of, the title of, or a part of the title of.
    pub fn id_of(&self, query: &str) -> Result<String> {
        if self.knows(query) {
            return Ok(query.to_owned());
        }
        // A faulty problem is reported when it is asked for, and keeps no other from being read.
        let all: Vec<Summary> = self.summaries()?.into_iter().flatten().collect();
        let wanted = folded(query);
        // A mistyped id must not find the title that happens to have its digits.
        let is_number = wanted.bytes().all(|byte| byte.is_ascii_digit());
        let whole = |own: &Summary| own.title.iter().any(|title| is_called(title, &wanted));
        let part = |own: &Summary| !is_number && own.title.iter().any(|own| has_part(own, &wanted));
        let found = first_found(&all, &[&whole, &part]).into_iter();
        let mut found: Vec<_> = found.map(|own| (own.id.clone(), own.title.clone())).collect();
        if found.is_empty() && !is_number {
            let mut offered = self.titled(None, query);
            let is_whole = |own: &Offered| own.title.iter().any(|title| is_called(title, &wanted));
            if offered.iter().any(is_whole) {
                offered.retain(is_whole);
            }
            found.extend(offered.into_iter().map(|own| (own.id, own.title)));
        }
        match &found[..] {
            [] => Err(self.unknown_problem(query)),
            [(only, _)] => Ok(only.clone()),
            several => {
                let mut message = format!("`{query}` could mean {} problems:", several.len());
                for (id, title) in several.iter().take(NAMED_MATCHES) {
                    message += &format!("\n{id}  {}", title.as_deref().unwrap_or_default());
                }
                message += if several.len() > NAMED_MATCHES { "\n…" } else { "" };
                Err(Error::setup(message).help("give its id, or more of its title"))
            }
        }
    }

    /// The problems of the source that the first of `words` names, narrowed by the others.
    pub fn of_source(&self, words: &[String]) -> Result<Option<Vec<Offered>>> {
        let Some((name, rest)) = words.split_first() else { return Ok(None) };
        if !self.sources.names().contains(&name.as_str()) {
            return Ok(None);
        }
        let query = rest.join(" ");
        match self.titled(Some(name), &query) {
            none if none.is_empty() && rest.is_empty() => {
                Err(Error::setup(format!("{name} has no problem")))
            }
            none if none.is_empty() => {
                Err(Error::setup(format!("no id or title in {name} has `{query}`")))
            }
            found => Ok(Some(found)),
        }
    }

    /// The problems of one source, or of all, with `query` in their id or their title.
    pub fn titled(&self, source: Option<&str>, query: &str) -> Vec<Offered> {
        let (mut found, wanted) = (self.sources.offered(source), folded(query));
        found.retain(|own| {
            let words = own.title.iter().chain(is_word(&own.id).then_some(&own.id));
            (query.is_empty() && source.is_some())
                || own.id == query
                || words.into_iter().any(|name| has_part(name, &wanted))
        });
        found
    }

    /// The solutions to learn from, the reference first: the accepted ones that are built in or
    /// came from a source if there are any, and otherwise the workspace's.
    pub fn model_solutions(&self, problem: &Problem) -> Result<Vec<Source>> {
        let (layers, _) = self.layers(&problem.id, Reading::Unpacked)?;
        let lowest = &layers[0];
        let all = self.solutions(&lowest.folder(Top::Solutions), Some(lowest), problem)?;
        let accepted = all.into_iter().filter(|own| !own.expectation.is_declared_wrong());
        Ok(problem.reference.iter().cloned().chain(accepted.map(|own| own.source)).collect())
    }

    /// Whether this is one of the catalogue's solutions where it was shipped, and so not the user's.
    pub fn is_shipped(&self, problem: &Problem, source: &Source) -> bool {
        let (id, name) = (&problem.id, source.file_name());
        let path = source.path.canonicalize().unwrap_or_else(|_| source.path.clone());
        // In a clone, it may have been edited since this executable was built.
        let is_clone = problem.origin == Origin::Workspace && self.is_built_in(id);
        path.ends_with(format!("{}/{id}/{name}", Top::Solutions))
            && match is_clone {
                true => self.catalogue.file(Top::Solutions, id, &name).is_some(),
                false => self.is_carried(Top::Solutions, id, &path),
            }
    }

    fn summaries(&self) -> Result<Vec<Result<Summary>>> {
        let summary = |id: &String| self.read(id, Reading::Packed).map(|own| Summary::of(&own));
        Ok(side_by_side::map(&self.ids()?, summary))
    }
}

/// The chapter called `query`, or else the problems with that tag, or else all that have it as
/// their id or in their chapter, tags or title.
pub fn narrow(all: &[Summary], query: &str) -> Result<Vec<Summary>> {
    let wanted = folded(query);
    let chapter = |own: &Summary| own.chapter.iter().any(|name| is_called(name, &wanted));
    let tag = |own: &Summary| own.tags.iter().any(|tag| is_called(tag, &wanted));
    let part = |own: &Summary| {
        let mut names = own.chapter.iter().chain(&own.tags).chain(&own.title);
        own.id == query || names.any(|name| has_part(name, &wanted))
    };
    let found = first_found(all, &[&chapter, &tag, &part]);
    if found.is_empty() {
        let known = all.iter().flat_map(|own| own.chapter.iter().chain(&own.tags));
        let error = Error::setup(format!("no chapter, tag or title has `{query}`"));
        let known = known.flat_map(|name| names_in(name));
        return Err(error.suggest(query, known, "`harness list` shows them all"));
    }
    Ok(found.into_iter().cloned().collect())
}

/// A chapter stands where its first problem does. What has no `order` or no chapter comes last,
/// and stays in the order of its ids.
fn sort_for_study(all: &mut [Summary]) {
    let place = |own: &Summary| own.order.map_or(u64::MAX, u64::from);
    let mut starts: HashMap<Option<String>, u64> = HashMap::new();
    for own in all.iter() {
        let start = starts.entry(own.chapter.clone()).or_insert(u64::MAX);
        *start = place(own).min(*start);
    }
    all.order_by_key(|own| {
        (own.chapter.is_none(), starts[&own.chapter], own.chapter.clone(), place(own))
    });
}

/// Those that pass the first of the tests that any passes.
fn first_found<'a>(all: &'a [Summary], tests: &[&dyn Fn(&Summary) -> bool]) -> Vec<&'a Summary> {
    let mut found = tests.iter().map(|test| Vec::from_iter(all.iter().filter(|own| test(own))));
    found.find(|found| !found.is_empty()).unwrap_or_default()
}

/// Without what people type in different ways: capitals, spacing, and how Hangul is composed.
fn folded(text: &str) -> String {
    let kept = text.nfc().filter(|&c| !c.is_whitespace() && !matches!(c, '-' | '_'));
    kept.flat_map(char::to_lowercase).collect()
}

fn is_called(name: &str, wanted: &str) -> bool {
    !wanted.is_empty() && names_in(name).iter().any(|own| folded(own) == wanted)
}

fn has_part(name: &str, wanted: &str) -> bool {
    !wanted.is_empty() && folded(name).contains(wanted)
}

/// The whole, and each language's half of a name like `N과 M (1) (N and M (1))`.
fn names_in(name: &str) -> Vec<&str> {
    let inner = name.strip_suffix(')').unwrap_or_default();
    let mut depth = 1;
    let opening = inner.rfind(|c| {
        depth += i32::from(c == ')') - i32::from(c == '(');
        depth == 0
    });
    match opening {
        Some(at) => vec![name, inner[..at].trim_end(), &inner[at + 1..]],
        None => vec![name],
    }
}

#[cfg(test)]
mod tests {
    use super::names_in;

    #[test]
    fn a_name_splits_at_the_bracket_that_its_last_one_closes() {
        assert_eq!(names_in("N과 M (1) (N and M (1))")[1..], ["N과 M (1)", "N and M (1)"]);
        for whole in ["A+B", "smile :)", "(a) b", ""] {
            assert_eq!(names_in(whole), [whole]);
        }
    }
}
