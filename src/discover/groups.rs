//! Puts a problem's cases into its groups, and reads what a solution is declared to score.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use toml::Spanned;

use super::layer::Layer;
use super::names::composed;
use crate::config::document::Document;
use crate::config::files::SolutionKeys;
use crate::config::generated::{is_plain_name, GROUP as GENERATED};
use crate::config::groups::{GroupKeys, Names};
use crate::error::{Error, Result};
use crate::model::{Expectation, Group, Input, Points, Problem, Scoring, Verdict};
use crate::sorting::Sorting;

const MOST_GROUPS: usize = 1000;

/// `problem` has all its cases. The groups are those of the uppermost layer that has any.
pub fn apply(layers: &[Layer], problem: &mut Problem) -> Result<()> {
    if let Some(Layer { keys, document, .. }) =
        layers.iter().rfind(|own| !own.keys.groups.is_empty())
    {
        let mut tables: Vec<_> = keys.groups.iter().collect();
        tables.order_by_key(|(name, _)| name.span().start);
        problem.groups = Reader { document, tables, problem }.groups()?;
        give_bounds_to_recipes(problem);
        layers.iter().try_for_each(|layer| check_reference(layer, problem))?;
    }
    let out_of = layers.iter().rev().find_map(|own| Some((own, own.keys.score_out_of.as_ref()?)));
    let Some((Layer { document, .. }, key)) = out_of else { return Ok(()) };
    let refuse = |cause: &str, help: &str| Err(document.error(key.span(), cause).help(help));
    match key.get_ref().0 {
        Points::ZERO => refuse("a score cannot be out of 0", "write a number like 1 or 100"),
        _ if problem.groups.is_empty() => {
            refuse("`score_out_of` has no effect without groups", "add a table like [groups.all]")
        }
        out_of => {
            problem.score_out_of = Some(out_of);
            Ok(())
        }
    }
}

fn check_reference(Layer { keys, document, .. }: &Layer, problem: &Problem) -> Result<()> {
    let Some(name) = &keys.reference else { return Ok(()) };
    match keys.solutions.get(name.get_ref().as_str()) {
        Some(own) if expectation(own, problem).is_declared_wrong() => Err(document
            .error(name.span(), "the reference is declared to lose points")
            .help("name a solution that must be accepted")),
        _ => Ok(()),
    }
}

/// A group's generated cases were made within its bounds, and are made again in the same way.
fn give_bounds_to_recipes(problem: &mut Problem) {
    for case in &mut problem.cases {
        let folder = case.name.strip_prefix(GENERATED).and_then(|name| name.rsplit_once('/'));
        let group = folder.and_then(|(name, _)| problem.groups.iter().find(|own| own.name == name));
        if let (Input::Described(described), Some(group)) = (&mut case.input, group) {
            described.bounds = group.bounds.clone().unwrap_or_default();
        }
    }
}

struct Reader<'a> {
    document: &'a Document,
    /// In the order written.
    tables: Vec<(&'a Spanned<String>, &'a GroupKeys)>,
    problem: &'a Problem,
}

impl Reader<'_> {
    fn groups(&self) -> Result<Vec<Group>> {
        if let Some((name, _)) = self.tables.get(MOST_GROUPS) {
            let cause = format!("a problem may have at most {MOST_GROUPS} groups");
            return Err(self.document.error(name.span(), cause));
        }
        let group = |&(name, keys): &(_, _)| self.group(name, keys);
        let mut groups = self.tables.iter().map(group).collect::<Result<Vec<_>>>()?;
        let mut needs = vec![None; groups.len()];
        for at in 0..groups.len() {
            let all = self.needs(&groups, at, &mut Vec::new(), &mut needs)?;
            groups[at].needs = all.into_iter().map(|own| groups[own].name.clone()).collect();
        }
        Ok(groups)
    }

    fn group(&self, key: &Spanned<String>, keys: &GroupKeys) -> Result<Group> {
        let name = composed(key.get_ref().as_ref());
        let refuse =
            |span, cause: &str, help: &str| Err(self.document.error(span, cause).help(help));
        if !is_plain_name(&name) {
            let help = "use letters and digits, with `-`, `_`, `.` or `/` between them";
            return refuse(key.span(), &format!("`{name}` cannot be a group's name"), help);
        }
        let Some(points) = keys.points else {
            let cause = format!("group {name} has no `points`");
            return refuse(key.span(), &cause, "add a line like points = 30, or points = 0");
        };
        let bounds = keys.bounds.as_ref().filter(|own| !own.get_ref().0.is_empty());
        if let (Some(bounds), None) = (bounds, &self.problem.description) {
            let cause = "`bounds` tighten an input.spec, and this problem has none";
            return refuse(bounds.span(), cause, "write one, or remove the bounds");
        }
        let mut cases = self.generated_for(&name);
        match &keys.cases {
            None => cases.extend(self.matching(&name)),
            Some(list) => {
                for word in words(list) {
                    cases.extend(self.listed(&word, list.span())?);
                }
            }
        }
        let mut group = Group {
            name,
            points: points.0,
            scoring: keys.scoring,
            needs: Vec::new(),
            cases,
            weights: BTreeMap::new(),
            bounds: keys.bounds.as_ref().map(|own| own.get_ref().0.clone()),
        };
        self.weigh(&mut group, keys)?;
        Ok(group)
    }

    fn matching(&self, word: &str) -> BTreeSet<String> {
        let places = self.problem.matching(word).into_iter();
        places.map(|at| self.problem.cases[at].name.clone()).collect()
    }

    fn generated_for(&self, group: &str) -> BTreeSet<String> {
        let folder = format!("{GENERATED}{group}");
        let cases = self.problem.cases.iter().filter(|case| case.is_in_folder(&folder));
        cases.map(|case| case.name.clone()).collect()
    }

    /// What a word of `cases` stands for.
    fn listed(&self, word: &str, span: Range<usize>) -> Result<BTreeSet<String>> {
        let mut cases = self.matching(word);
        cases.extend(self.generated_for(word));
        // A group's own folder, like `generated`, is empty until `case generate` has filled it.
        let is_own_folder = self.tables.iter().any(|(name, keys)| {
            composed(name.get_ref().as_ref()) == word
                && keys.cases.as_ref().is_none_or(|list| words(list).any(|own| own == word))
        });
        if cases.is_empty() && !is_own_folder && GENERATED.strip_suffix('/') != Some(word) {
            let known = self.problem.cases.iter().map(|case| case.name.as_str());
            let error = self.document.error(span, format!("`{word}` matches no case"));
            return Err(error.suggest(word, known, "name a case, a folder of cases or a glob"));
        }
        Ok(cases)
    }

    /// Of two weights for one case, the later holds.
    fn weigh(&self, group: &mut Group, keys: &GroupKeys) -> Result<()> {
        let mut weights: Vec<_> = keys.weights.iter().collect();
        weights.order_by_key(|(word, _)| word.span().start);
        for (key, weight) in &weights {
            if group.scoring != Scoring::Each {
                let error = self.document.error(key.span(), "`weights` have no effect here");
                return Err(error.help("add scoring = \"each\""));
            }
            let word = composed(key.get_ref().as_ref());
            let cases = &self.matching(&word) & &group.cases;
            if cases.is_empty() {
                let cause = format!("`{word}` matches no case of group {}", group.name);
                let (known, help) = (group.cases.iter().map(String::as_str), "give its whole name");
                return Err(self.document.error(key.span(), cause).suggest(&word, known, help));
            }
            group.weights.extend(cases.into_iter().map(|case| (case, weight.0)));
        }
        match weights.first() {
            Some((key, _)) if group.total_weight() == 0.0 && group.points > Points::ZERO => {
                let error = self.document.error(key.span(), "no case can earn this group's points");
                Err(error.help("give some case a weight above 0"))
            }
            _ => Ok(()),
        }
    }

    /// The places of all that a group needs. `path` holds the groups that led here.
    fn needs(
        &self,
        groups: &[Group],
        at: usize,
        path: &mut Vec<usize>,
        known: &mut [Option<BTreeSet<usize>>],
    ) -> Result<BTreeSet<usize>> {
        let (Some(list), None) = (&self.tables[at].1.needs, &known[at]) else {
            return Ok(known[at].clone().unwrap_or_default());
        };
        let mut all = BTreeSet::new();
        path.push(at);
        for name in words(list) {
            let need = place_of(&name, groups).map_err(|e| self.document.blame(list.span(), e))?;
            if let Some(start) = path.iter().position(|&own| own == need) {
                let circle = path[start..].iter().chain([&need]).map(|&own| &groups[own].name[..]);
                let cause =
                    format!("`needs` go in a circle: {}", Vec::from_iter(circle).join(" → "));
                return Err(self.document.error(list.span(), cause).help("remove one of them"));
            }
            if all.insert(need) {
                all.extend(self.needs(groups, need, path, known)?);
            }
        }
        path.pop();
        Ok(known[at].insert(all).clone())
    }
}

fn words(list: &Names) -> impl Iterator<Item = String> + '_ {
    list.get_ref().0.iter().map(|word| composed(word.trim_end_matches('/').as_ref()))
}

fn place_of(name: &str, groups: &[Group]) -> Result<usize> {
    groups.iter().position(|group| group.name == name).ok_or_else(|| {
        let known = groups.iter().map(|group| group.name.as_str());
        let help = format!("add [groups.{name}] with its points, which may be 0");
        Error::setup(format!("no group is called `{name}`")).suggest(name, known, help)
    })
}

/// A group is empty until `case generate` has filled it, so only judging requires this.
pub fn require_cases(problem: &Problem) -> Result<()> {
    let Some(Group { name, .. }) = problem.groups.iter().find(|own| own.cases.is_empty()) else {
        return Ok(());
    };
    let id = &problem.id;
    Err(Error::setup(format!("problems/{id}/problem.toml: group {name} has no cases")).help(format!(
        "put some under cases/{id}/{name}/, list them in its `cases`, or run `harness case generate {id}`"
    )))
}

/// Refuses a declared score that no solution could get.
pub fn check_declaration(
    keys: &SolutionKeys,
    problem: &Problem,
    document: &Document,
) -> Result<()> {
    let spans = [keys.score.as_ref().map(Spanned::span), keys.groups.as_ref().map(Spanned::span)];
    let Some(span) = spans.into_iter().flatten().next() else { return Ok(()) };
    let refuse = |cause: &str, help: &str| Err(document.error(span.clone(), cause).help(help));
    let Some(most) = problem.max_score() else {
        return refuse("this problem has no groups, and so no scores", "declare with `expect`");
    };
    if keys.on.is_some() {
        return refuse("a score rests on every case, and `on` runs only one", "remove `on`");
    }
    if keys.score.as_ref().is_some_and(|own| own.get_ref().0[0] > most) {
        return refuse(&format!("the groups are worth only {most} points"), "declare no more");
    }
    for (list, name) in keys.groups.iter().flat_map(|list| words(list).map(move |own| (list, own)))
    {
        let at = place_of(&name, &problem.groups).map_err(|e| document.blame(list.span(), e))?;
        let is_lacking = |need: &&String| {
            !words(list).any(|own| own == **need)
                && problem.group(need).is_some_and(|group| group.points > Points::ZERO)
        };
        if let Some(need) = problem.groups[at].needs.iter().find(is_lacking) {
            let error = document.error(list.span(), format!("{name} cannot pass without {need}"));
            return Err(error.help(format!("list {need} too")));
        }
    }
    Ok(())
}

/// Where no verdict is declared, a solution may lose the points that it is to lose in any way.
pub fn expectation(keys: &SolutionKeys, problem: &Problem) -> Expectation {
    let mut expectation = Expectation {
        score: keys.score.as_ref().map(|range| range.get_ref().0),
        groups: keys.groups.as_ref().map(|list| words(list).collect()),
        ..keys.expectation()
    };
    let may_lose = expectation.score.is_some_and(|[least, _]| Some(least) < problem.max_score())
        || problem.groups.iter().any(|group| expectation.must_pass(group) == Some(false));
    if may_lose && keys.expect.is_none() {
        let may_come = |verdict: &Verdict| match &expectation.allow {
            Some(allow) => *verdict == Verdict::Ac || allow.contains(verdict),
            None => *verdict != Verdict::Ce,
        };
        expectation.expect = Verdict::DECLARABLE.into_iter().filter(may_come).collect();
    }
    expectation
}
