//! The points of a testset's tests and groups, and what a solution's tags say of its score.

use std::collections::HashMap;

use super::{all, verdicts_of, Element, Reader};
use crate::import::description::{expecting, Tool};
use crate::import::scoring::{Group, Read, Scheme};
use crate::model::{Scoring, Verdict};

/// The group of the tests that have points and are in none.
const UNGROUPED: &str = "tests";
const AS_PERCENT: &str = "treat-points-from-checker-as-percent";

impl<'a> Reader<'a> {
    /// The cases and the tools have been read. Returns the groups under Polygon's names.
    pub(super) fn scoring(&mut self, testset: Element<'a, 'a>) -> Scheme {
        let tools = || self.problem.checker.iter().chain(&self.problem.interactor);
        let mentions = |text| tools().any(|Tool { program, .. }| program.mentions(text));
        let (has_codes, has_scores) =
            (mentions("_pc("), mentions("quitp(") || mentions("(_points"));
        self.problem.gives_scores = has_codes || has_scores;
        let mut scored = all(testset, "tests/test").into_iter().chain(all(testset, "groups/group"));
        let has_points = scored.any(|own| !matches!(points(own), Ok(None | Some(0.0))));
        if !has_points && !self.problem.gives_scores {
            return Scheme::default();
        }
        let read = match has_codes {
            true => Err("judges differ on what `_pc` is worth".to_owned()),
            false => self.scheme(testset),
        };
        let groups = read.as_ref().map(|scheme| scheme.groups.clone()).unwrap_or_default();
        self.problem.set_scoring(read);
        Scheme::of(groups)
    }

    fn scheme(&self, testset: Element<'a, 'a>) -> Read {
        let is_partial = self.problem.gives_scores;
        let is_percent = testset.parent().and_then(|own| own.attribute(AS_PERCENT)) == Some("true");
        let declared = all(testset, "groups/group");
        let mut groups = self.groups_of_tests(testset, &declared)?;
        for (group, element) in groups.iter_mut().zip(declared) {
            let needs = all(element, "dependencies/dependency");
            group
                .needs
                .extend(needs.iter().filter_map(|own| own.attribute("group")).map(Into::into));
            if is_partial && !group.needs.is_empty() {
                return Err(format!(
                    "group {} depends on one that may earn only a part",
                    group.name
                ));
            }
            match element.attribute("points-policy").unwrap_or("each-test") {
                "each-test" => continue,
                "complete-group" => group.points = points(element)?.unwrap_or(group.points),
                other => return Err(format!("group {} has the policy `{other}`", group.name)),
            }
            group.scoring = match is_partial && group.points > 0.0 {
                false => Scoring::All,
                true if is_percent => Scoring::Min,
                true => {
                    return Err(format!(
                        "nothing says what they are out of in group {}",
                        group.name
                    ))
                }
            };
        }
        for group in &mut groups {
            if group.scoring != Scoring::Each
                || group.weights.windows(2).all(|two| two[0] == two[1])
            {
                group.weights.clear();
            }
        }
        Ok(Scheme { groups, out_of: (is_partial && is_percent).then_some(100.0) })
    }

    /// The `declared` groups and then any others that tests name, with their tests' own points.
    fn groups_of_tests(
        &self,
        testset: Element<'a, 'a>,
        declared: &[Element],
    ) -> Result<Vec<Group>, String> {
        let name_of = |own: &Element| own.attribute("name").unwrap_or_default().to_owned();
        let new = |name: &str| Group::new(name, 0.0, Scoring::Each, Vec::new());
        let mut groups: Vec<Group> = declared.iter().map(|own| new(&name_of(own))).collect();
        let mut places: HashMap<_, _> = declared.iter().map(name_of).zip(0..).collect();
        for (at, test) in
            all(testset, "tests/test").into_iter().take(self.problem.cases.len()).enumerate()
        {
            let name = test.attribute("group").unwrap_or(UNGROUPED);
            let place = *places.entry(name.to_owned()).or_insert_with(|| {
                groups.push(new(name));
                groups.len() - 1
            });
            let (group, points) = (&mut groups[place], points(test)?.unwrap_or(0.0));
            group.points += points;
            group.cases.push(at);
            group.weights.push(points);
        }
        Ok(groups)
    }

    /// A tag for one group takes the place of the solution's own there.
    pub(super) fn declare_by_groups(
        &mut self,
        index: usize,
        element: Element<'a, 'a>,
        scheme: &Scheme,
    ) {
        let tags = all(element, "extra-tags/extra-tag");
        let tags =
            tags.iter().filter(|own| own.attribute("testset").is_none_or(|name| name == "tests"));
        let tags: Vec<_> =
            tags.map(|own| (own.attribute("group"), verdicts_of(own.attribute("tag")))).collect();
        if tags.is_empty() {
            return;
        }
        let solution = &mut self.problem.solutions[index];
        let mut verdicts = solution.expectation.expect.clone();
        let is_right = verdicts == [Verdict::Ac];
        let tag_of = |group: &Group| {
            tags.iter().find(|(name, _)| *name == Some(&group.name)).map(|&(_, verdicts)| verdicts)
        };
        let must_pass =
            |group: &Group| tag_of(group).map_or(is_right, |own| own == Some(&[Verdict::Ac]));
        let may_earn = |group: &Group| {
            group.scoring != Scoring::All
                || tag_of(group).flatten().is_none_or(|own| own.contains(&Verdict::Ac))
        };
        let total = |groups: Vec<&Group>| groups.iter().map(|group| group.points).sum();
        if self.problem.scoring.is_some() {
            solution.score =
                Some([total(scheme.earning(must_pass)), total(scheme.earning(may_earn))]);
        }
        for verdict in tags.iter().filter_map(|&(_, verdicts)| verdicts).flatten() {
            if *verdict != Verdict::Ac && !verdicts.contains(verdict) {
                verdicts.push(*verdict);
            }
        }
        solution.expectation = expecting(&verdicts);
    }
}

fn points(element: Element) -> Result<Option<f64>, String> {
    let parse =
        |text: &str| text.parse().map_err(|_| format!("`{text}` is not a number of points"));
    element.attribute("points").map(parse).transpose()
}
