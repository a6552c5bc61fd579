//! Whether each solution did as it was declared to, and how much room the reference has.

use super::Verifier;
use crate::model::units::show_time;
use crate::model::{Catch, Halt, Outcome, Verdict};
use crate::sorting::Sorting;

/// The reference's share of a limit above which a problem gets a warning, and is unsound.
const TIGHT_SHARE: f64 = 0.2;
const UNSOUND_SHARE: f64 = 0.5;

impl Verifier<'_> {
    pub(super) fn solutions(&mut self, outcomes: &[&Outcome]) {
        outcomes.iter().for_each(|outcome| self.solution(outcome));
        if outcomes.iter().all(|outcome| outcome.expectation.is_declared_wrong()) {
            self.found.flaws.push("no accepted solution confirms the answers".to_owned());
        }
        let is_reference = |outcome: &&&Outcome| {
            self.problem.reference.as_ref().is_some_and(|own| own.shown == outcome.path)
        };
        match outcomes.iter().find(is_reference) {
            Some(reference) if reference.verdict == Verdict::Ac => self.room(reference),
            Some(_) => {}
            None => self
                .found
                .warnings
                .push("there is no `reference`, so the limits are not checked".to_owned()),
        }
    }

    fn solution(&mut self, outcome: &Outcome) {
        let name = outcome.file_name();
        let broken = outcome.cases.iter().find(|case| case.verdict == Verdict::Error);
        let on_case = broken
            .or(outcome.deciding())
            .map(|case| format!("{} on {}: {}", case.verdict, case.name, case.message));
        let cause = || outcome.message.clone().or(on_case.clone()).unwrap_or_default();
        if outcome.has_error() {
            self.halted(name, Halt::Fault(broken.map_or_else(cause, |case| case.message.clone())));
        } else if outcome.is_skipped() {
            self.halted(name, Halt::Missing(cause()));
        } else if !outcome.ok {
            let compile = if outcome.verdict == Verdict::Ce { "does not compile\n" } else { "" };
            self.found.flaws.push(format!("{name}: {compile}{}", cause()));
        } else if outcome.verdict == Verdict::Ac {
            self.found.accepted += 1;
        } else {
            let failing = outcome.cases.iter().filter(|case| case.verdict != Verdict::Ac);
            let mut cases: Vec<String> = failing.map(|case| case.name.clone()).collect();
            cases.order_by_key(|case| Some(case) != outcome.deciding_case.as_ref());
            self.found.catches.push(Catch {
                solution: name.to_owned(),
                verdict: outcome.verdict,
                cases,
                cases_tried: outcome.cases.len(),
                score: outcome.score,
                max_score: outcome.max_score,
            });
        }
    }

    fn room(&mut self, reference: &Outcome) {
        let time = reference.slowest_ms() / reference.time_limit_ms;
        let memory = reference.peak_kib() as f64 / reference.memory_limit_kib as f64;
        self.found.reference_time_share = Some(time);
        let limit = show_time(std::time::Duration::from_secs_f64(reference.time_limit_ms / 1000.0));
        let slow = format!("the reference uses {:.0}% of the {limit} time limit", time * 100.0);
        if time > UNSOUND_SHARE {
            self.found.flaws.push(format!("{slow}, which leaves a slower machine no room"));
        } else if time > TIGHT_SHARE {
            self.found.warnings.push(slow);
        }
        if memory > UNSOUND_SHARE {
            self.found
                .warnings
                .push(format!("the reference uses {:.0}% of the memory limit", memory * 100.0));
        }
    }
}
