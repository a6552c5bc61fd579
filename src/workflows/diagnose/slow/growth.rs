//! Times a solution on smaller forms of the input that it failed.

use std::time::Duration;

use rustix::time::{clock_gettime, ClockId};

use super::fit::{share_out, Fit, Ladder, Law, Point};
use super::rerun::Rerun;
use super::sampler;
use crate::model::units::MB;
use crate::model::{Data, Verdict};
use crate::sorting::Sorting;
use crate::spec::{Dimension, DimensionKind, Scaler};

/// A larger input would take longer to take apart than the whole budget.
const LARGEST_INPUT: u64 = 32 * MB;
/// Below this, a dimension has too few smaller sizes.
const LEAST_SIZE: i64 = 5;
/// No one run may take more of the budget than this.
const LONGEST_SHARE: f64 = 0.25;
/// In seconds, as all times here are.
const LEAST_TIME: f64 = 0.008;
/// A runtime that compiles as it goes spends about this long on that, so its runs must be longer.
const WARM_UP: f64 = 0.05;
const WARM_BUDGET: f64 = 6.0;

#[derive(Clone, Debug, Default)]
pub enum Growth {
    #[default]
    Unknown,
    /// It was still running after this long, with sizes as small as these.
    SlowWhenSmall {
        sizes: Vec<(String, i64)>,
        time: Duration,
    },
    Measured(Curve),
}

#[derive(Clone, Debug)]
pub struct Curve {
    /// Those that were changed together. The fit is by the first.
    pub axes: Vec<Axis>,
    pub fit: Fit,
    /// Each axis's part of a power, where that is known.
    pub powers: Option<Vec<f64>>,
    pub timed: Vec<Point>,
    /// What the program takes on any input.
    pub start_up: f64,
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub name: String,
    /// In the input that failed.
    pub size: i64,
    pub most: Option<i64>,
}

impl Growth {
    /// The seconds that the input that failed should take.
    pub fn on_case(&self) -> Option<f64> {
        match self {
            Self::Measured(curve) => Some(curve.start_up + curve.fit.time_at(curve.axes[0].size)),
            _ => None,
        }
    }
}

pub fn measure(rerun: &mut Rerun, input: &Data, budget: Duration) -> Growth {
    let description = rerun.trial.judge.validation.description(rerun.trial.problem).ok().flatten();
    let is_manageable = input.stored_bytes().is_ok_and(|bytes| bytes <= LARGEST_INPUT);
    let scaler = description.as_ref().filter(|_| is_manageable);
    let Some(scaler) = scaler.and_then(|own| own.scaler(&input.to_vec().ok()?)) else {
        return Growth::Unknown;
    };
    let groups = groups(&scaler.dimensions);
    if groups.is_empty() && !scaler.dimensions.is_empty() {
        let sizes = scaler.dimensions.iter().map(|own| (own.name.clone(), own.size)).collect();
        return Growth::SlowWhenSmall { sizes, time: rerun.limit() };
    }
    let (warm_up, left) = match sampler::warms_up(rerun.trial.program) {
        true => (WARM_UP, WARM_BUDGET),
        false => (0.0, budget.as_secs_f64()),
    };
    let mut timer = Timer {
        rerun,
        scaler: &scaler,
        warm_up,
        cap: left * LONGEST_SHARE,
        left,
        own_end: own_time() + left,
    };
    let mut found = Growth::Unknown;
    for group in groups {
        found = match (timer.climb(&group), found) {
            // Time is linear in the number of queries whatever is wrong, so more is looked for.
            (Some(Growth::Measured(curve)), _) if curve.fit.law != Law::Power(1.0) => {
                return Growth::Measured(curve)
            }
            (_, kept @ Growth::Measured(_)) | (None, kept) => kept,
            (Some(Growth::SlowWhenSmall { .. }), kept @ Growth::SlowWhenSmall { .. }) => kept,
            (Some(new), _) => new,
        };
    }
    found
}

/// The places of dimensions to change together, the likeliest cause first, and each group led by
/// its largest. Sizes that are far smaller than the rest would be gone before those could be timed.
fn groups(dimensions: &[Dimension]) -> Vec<Vec<usize>> {
    let size = |at: usize| dimensions[at].size;
    let mut groups = Vec::new();
    for kind in [DimensionKind::Size, DimensionKind::Value, DimensionKind::Tests] {
        let is_own = |&at: &usize| dimensions[at].kind == kind && size(at) >= LEAST_SIZE;
        let mut places: Vec<usize> = (0..dimensions.len()).filter(is_own).collect();
        places.order_by_key(|&at| -size(at));
        while let Some(&largest) = places.first() {
            let count = places.partition_point(|&at| size(at) > size(largest).isqrt());
            groups.push(places.drain(..count).collect());
        }
    }
    groups
}

/// The CPU time of this thread.
fn own_time() -> f64 {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

struct Timer<'a, 'b> {
    rerun: &'a mut Rerun<'b>,
    scaler: &'a Scaler<'a>,
    warm_up: f64,
    cap: f64,
    left: f64,
    /// Making the inputs has a budget of the same size, which ends at this `own_time`.
    own_end: f64,
}

impl Timer<'_, '_> {
    fn climb(&mut self, group: &[usize]) -> Option<Growth> {
        let (dimensions, lead) = (&self.scaler.dimensions, group[0]);
        let full = dimensions[lead].size;
        let factors = |size: i64| -> Vec<_> {
            group.iter().map(|&at| (at, size as f64 / full as f64)).collect()
        };
        let (start_up, least) = self.time(&factors(1))?;
        if start_up.is_infinite() {
            let sizes = group.iter().map(|&at| (dimensions[at].name.clone(), least[at])).collect();
            return Some(Growth::SlowWhenSmall { sizes, time: Duration::from_secs_f64(self.cap) });
        }
        let mut ladder = Ladder {
            floor: LEAST_TIME.max(start_up / 2.0).max(self.warm_up * 2.0),
            warm_up: self.warm_up,
            cap: self.cap - start_up,
            points: vec![Point { size: full, time: f64::INFINITY }],
        };
        if ladder.cap < ladder.floor * 4.0 || !ladder.add(Point { size: least[lead], time: 0.0 }) {
            return None;
        }
        let fit = ladder.climb(|size| {
            let (time, sizes) = self.time(&factors(size))?;
            Some(Point { size: sizes[lead], time: time - start_up })
        })?;
        let powers = match fit.law {
            Law::Power(power) if group.len() == 1 => Some(vec![power]),
            Law::Power(power) => {
                let speedups = self.halve_each(&factors(fit.top.size), fit.top.time, start_up);
                speedups.and_then(|speedups| share_out(power, &speedups))
            }
            Law::Exponential(_) => None,
        };
        let axis = |&at: &usize| {
            let Dimension { name, size, most, .. } = dimensions[at].clone();
            Axis { name, size, most }
        };
        let axes = group.iter().map(axis).collect();
        Some(Growth::Measured(Curve { axes, fit, powers, timed: ladder.timed(), start_up }))
    }

    /// How many times quicker than `time` the program is with each factor halved by itself.
    fn halve_each(
        &mut self,
        factors: &[(usize, f64)],
        time: f64,
        start_up: f64,
    ) -> Option<Vec<f64>> {
        let speedup = |place: usize| {
            let mut factors = factors.to_vec();
            factors[place].1 /= 2.0;
            Some(time / (self.time(&factors)?.0 - start_up))
        };
        (0..factors.len()).map(speedup).collect()
    }

    /// The time on a scaled input, and that input's sizes. `None` if the budget is spent, there is
    /// no such input, or the program failed in another way.
    fn time(&mut self, factors: &[(usize, f64)]) -> Option<(f64, Vec<i64>)> {
        let own_end = self.own_end;
        if self.left <= 0.0 || own_time() > own_end {
            return None;
        }
        let (trial, cancel) = (self.rerun.trial, self.rerun.runner.cancel().clone());
        let (input, sizes) =
            self.scaler.scaled(factors, &|| cancel.is_set() || own_time() > own_end)?;
        let input = Data::from(input);
        if trial.judge.validation.refusal(self.rerun.runner, trial.problem, &input).ok()?.is_some()
        {
            return None;
        }
        let attempt =
            self.rerun.run(trial.program, (&input, None), Duration::from_secs_f64(self.cap))?;
        let time = attempt.execution.cpu.as_secs_f64();
        self.left -= time;
        match attempt.ruling.verdict {
            Verdict::Tle if time >= self.cap * 0.99 => Some((f64::INFINITY, sizes)),
            _ => attempt.execution.succeeded().then_some((time, sizes)),
        }
    }
}
