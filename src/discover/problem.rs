//! Assembles one problem from its folders, on top of the built-in one that it extends.

use super::layer::{Layer, Reading};
use super::side_by_side;
use super::{groups, Workspace};
use crate::error::Result;
use crate::layout::Top;
use crate::model::{Compare, Comparison, Origin, Problem, ProgressKey, Source};

const DEFAULT_TOLERANCE: f64 = 1e-6;

impl Workspace<'_> {
    /// In the order given. Of several errors it returns the first in that order.
    pub fn problems(&self, ids: &[String]) -> Result<Vec<Problem>> {
        side_by_side::map(ids, |id| self.problem(id)).into_iter().collect()
    }

    pub fn problem(&self, id: &str) -> Result<Problem> {
        self.read(id, Reading::Unpacked)
    }

    pub(super) fn read(&self, id: &str, reading: Reading) -> Result<Problem> {
        let (mut problem, own) = self.assemble(id, reading)?;
        if let Some(layout) = &self.config.layout {
            let folder = layout.folder(Top::Solutions, id);
            problem.solutions = self.solutions(&folder, own.as_ref(), &problem)?;
        }
        Ok(problem)
    }

    pub fn without_solutions(&self, id: &str) -> Result<Problem> {
        self.assemble(id, Reading::Unpacked).map(|(problem, _)| problem)
    }

    /// The problem, and the workspace's own layer of it.
    fn assemble(&self, id: &str, reading: Reading) -> Result<(Problem, Option<Layer>)> {
        self.lay(id, reading).map_err(|error| self.blame_source(id, error))
    }

    fn lay(&self, id: &str, reading: Reading) -> Result<(Problem, Option<Layer>)> {
        let (mut layers, origin) = self.layers(id, reading)?;
        let from_source = layers.iter().rfind(|layer| layer.credit.is_some());
        let mut problem = Problem {
            credit: from_source.and_then(|layer| layer.credit.clone()),
            remarks: from_source.map(|layer| layer.remarks.clone()).unwrap_or_default(),
            progress_key: self.progress_key(id, &layers, origin),
            ..self.blank(id, origin)
        };
        for depth in 1..=layers.len() {
            self.apply(&layers[..depth], &mut problem)?;
        }
        give_tolerance(&mut problem.comparison);
        groups::apply(&layers, &mut problem)?;
        let own = layers.pop().filter(|_| !matches!(origin, Origin::BuiltIn | Origin::Source));
        if let Some(own) = &own {
            self.name_unused(&own.folder(Top::Problems), &own.entries, &problem);
        }
        Ok((problem, own))
    }

    /// A problem that has nothing but the workspace's defaults.
    pub(super) fn blank(&self, id: &str, origin: Origin) -> Problem {
        Problem {
            id: id.to_owned(),
            title: None,
            link: None,
            tags: Vec::new(),
            chapter: None,
            order: None,
            origin,
            credit: None,
            remarks: Vec::new(),
            progress_key: ProgressKey::new(id, self.config.root()),
            limits: self.config.defaults.limits,
            language_limits: Default::default(),
            time_scale: 1.0,
            comparison: self.config.defaults.comparison,
            checker: None,
            interactor: None,
            files: Default::default(),
            graders: None,
            validators: Vec::new(),
            generators: Vec::new(),
            reference: None,
            screening: None,
            statement: Default::default(),
            hint: Default::default(),
            description: None,
            bounds: Vec::new(),
            groups: Vec::new(),
            score_out_of: None,
            cases: Vec::new(),
            solutions: Vec::new(),
        }
    }

    /// The program that a recipe of this problem would mean by `name`.
    pub fn generator(&self, id: &str, name: &str) -> Result<Source> {
        self.find(&self.layers(id, Reading::Unpacked)?.0, &[Top::Problems], name, None)
    }
}

pub(super) fn give_tolerance(comparison: &mut Comparison) {
    if comparison.mode == Compare::Float
        && comparison.absolute_tolerance.or(comparison.relative_tolerance).is_none()
    {
        comparison.absolute_tolerance = Some(DEFAULT_TOLERANCE);
        comparison.relative_tolerance = Some(DEFAULT_TOLERANCE);
    }
}
