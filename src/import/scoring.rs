//! A package's groups of cases and their points, held to what `problem.toml` can say.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::description::{expecting, Description, FAILURES};
use crate::model::{Points, Scoring, Verdict};

/// The bounds are those of `problem.toml`.
const MOST_GROUPS: usize = 1000;
const MOST_POINTS: f64 = 1e9;
const LONGEST_NAME: usize = 60;

#[derive(Default)]
pub struct Scheme {
    pub groups: Vec<Group>,
    /// The fixed scale of the checker's scores, if it has one.
    pub out_of: Option<f64>,
}

#[derive(Clone, Default)]
pub struct Group {
    pub name: String,
    pub points: f64,
    pub scoring: Scoring,
    pub needs: Vec<String>,
    /// Indexes into the description's cases.
    pub cases: Vec<usize>,
    /// One for each case, or none if they are all worth the same.
    pub weights: Vec<f64>,
}

/// A scheme, or why none gives the package's scores.
pub type Read = Result<Scheme, String>;

impl Group {
    pub fn new(name: &str, points: f64, scoring: Scoring, cases: Vec<usize>) -> Self {
        Self { name: name.to_owned(), points, scoring, cases, ..Self::default() }
    }
}

impl Scheme {
    pub fn of(groups: Vec<Group>) -> Self {
        Self { groups, out_of: None }
    }

    /// As `problem.toml` will have it, with each group's points rounded.
    pub fn total(&self) -> f64 {
        self.groups.iter().map(|group| Points::of(group.points)).sum::<Points>().get()
    }

    /// The groups that earn something while just those that `passes` accepts are passed.
    pub fn earning(&self, passes: impl Fn(&Group) -> bool) -> Vec<&Group> {
        let mut passed = HashSet::new();
        let mut earning = Vec::new();
        loop {
            let is_next = |group: &&Group| {
                !passed.contains(&group.name)
                    && passes(group)
                    && group.needs.iter().all(|need| passed.contains(need))
            };
            let next: Vec<&Group> = self.groups.iter().filter(is_next).collect();
            if next.is_empty() {
                return earning;
            }
            passed.extend(next.iter().map(|group| &group.name));
            earning.extend(next);
        }
    }

    fn checked(mut self) -> Read {
        let is_void = |group: &mut Group| group.cases.is_empty() && group.points == 0.0;
        let void: BTreeSet<_> = self.groups.extract_if(.., is_void).map(|own| own.name).collect();
        if self.groups.len() > MOST_GROUPS {
            return Err(format!("it has more than {MOST_GROUPS} groups"));
        }
        let mut names = BTreeMap::new();
        for Group { name, points, cases, weights, .. } in &self.groups {
            if !weights.iter().chain([points]).all(|own| (0.0..=MOST_POINTS).contains(own)) {
                return Err(format!("group {name} has points that are not from 0 to 10^9"));
            } else if cases.is_empty() {
                return Err(format!("group {name} has points and no case"));
            }
            let free = free_name(name, |own| names.values().any(|taken| taken == own));
            if names.insert(name.clone(), free).is_some() {
                return Err(format!("two groups are called {name}"));
            }
        }
        for group in &mut self.groups {
            let needs = group.needs.iter().filter(|&need| !void.contains(need)).map(|need| {
                let unknown = || format!("group {} needs {need}, which is no group", group.name);
                names.get(need).cloned().ok_or_else(unknown)
            });
            group.needs = needs.collect::<Result<BTreeSet<_>, _>>()?.into_iter().collect();
            group.name.clone_from(&names[&group.name]);
        }
        if self.earning(|_| true).len() < self.groups.len() {
            return Err("its groups need each other in a circle".to_owned());
        }
        match self.total() > 0.0 {
            true => Ok(self),
            false => Err("no case is worth any points".to_owned()),
        }
    }
}

/// A name that `problem.toml` takes.
fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '_');
    let name = words.map(|word| word.trim_matches('_')).filter(|word| !word.is_empty());
    let name: String = name.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME).collect();
    let name = Some(name.trim_end_matches(['-', '_'])).filter(|own| !own.is_empty());
    let name = name.unwrap_or("group");
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    [name.to_owned()].into_iter().chain(numbered).find(|own| !is_taken(own)).unwrap_or_default()
}

impl Description {
    pub fn set_scoring(&mut self, read: Read) {
        match read.and_then(Scheme::checked) {
            Ok(scheme) => self.scoring = Some(scheme),
            Err(why) => self.lose_scoring(&why),
        }
    }

    /// Without points, passing every case still means being right, unless the checker gives scores.
    pub fn lose_scoring(&mut self, why: &str) {
        self.scoring = None;
        match self.gives_scores {
            true => self.obstacles.push(format!("it gives scores for single cases, and {why}")),
            false => {
                self.left_out.push(format!("scoring, as {why}; a solution must pass every case"))
            }
        }
    }

    /// Fits what is declared of each solution to the points that there are.
    pub(super) fn settle_declared_scores(&mut self) {
        let total = self.scoring.as_ref().map(Scheme::total);
        for solution in &mut self.solutions {
            if self.gives_scores {
                // Where the package sees a pass with a part of the points, the verdict here is WA.
                solution.expectation.allow = None;
            }
            let Some([least, most]) = solution.score.take() else { continue };
            let Some(total) = total.filter(|&total| least <= total.min(most) && most >= 0.0) else {
                self.left_out.push(format!("the score that {} must get", solution.program.path));
                continue;
            };
            solution.score = Some([least.max(0.0), most.min(total)]);
            if least < total && (self.gives_scores || !solution.expectation.is_declared_wrong()) {
                let may_pass = (most >= total).then_some(Verdict::Ac);
                solution.expectation =
                    expecting(&Vec::from_iter(FAILURES.into_iter().chain(may_pass)));
            }
        }
    }
}
