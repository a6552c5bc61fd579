//! From what was seen of a program that ran out of time, to what may be said of it.

use std::time::Duration;

use super::fit::Law;
use super::growth::{Axis, Curve, Growth};
use super::profile::{Precision, Profile};
use super::reading::PastEnd;
use crate::model::units::show_time;
use crate::model::Diagnosis;
use crate::workflows::diagnose::own_files::place;

/// A program that needs at most this many times the limit may only need to be tuned.
const NEAR_MISS: f64 = 2.0;
/// A projection is dropped if it misses what was then seen by more than this factor.
const DISAGREEMENT: f64 = 2.5;

#[derive(Default)]
pub struct Facts {
    pub limit: Duration,
    pub is_interactive: bool,
    /// The last thing in the dialogue is a part of a line of its own.
    pub has_open_line: bool,
    /// The input is too small to keep even a slow method busy.
    pub has_tiny_input: bool,
    /// One of the problem's smallest inputs, on which it did not end either. `profile` is of that run.
    pub unfinished_on: Option<String>,
    /// The CPU time of a program that spent its time asleep.
    pub blocked_after: Option<Duration>,
    pub profile: Profile,
    pub growth: Growth,
    pub longer: Option<Longer>,
}

/// What the program did when it was given more time.
pub enum Longer {
    Finished {
        time: Duration,
        is_right: Option<bool>,
    },
    Failed {
        time: Duration,
        ending: String,
    },
    /// `printed` is the share of the answer, if that is right so far and has grown.
    Running {
        time: Duration,
        printed: Option<f64>,
    },
}

impl Facts {
    /// Whether it is still running, and nothing says why.
    pub fn is_undecided(&self) -> bool {
        matches!(self.longer, Some(Longer::Running { .. })) && self.cause().0 == "unfinished"
    }

    pub fn diagnosis(&self) -> Diagnosis {
        let (kind, message, mut notes) = self.cause();
        if let Some(read) = self.past_end().and_then(|own| own.location.clone()) {
            return Diagnosis { notes, ..Diagnosis::new(kind, Some(read), message) };
        }
        let has_ended = matches!(self.longer, Some(Longer::Finished { .. }));
        let busiest = self.profile.busiest(has_ended, self.blocked_after.is_some());
        let what = match self.profile.precision {
            Precision::Loop => "this line, or the loop that it belongs to,",
            _ => "this line",
        };
        let is_endless = super::ENDLESS.contains(&kind);
        let looping = busiest.filter(|_| is_endless).and_then(|_| self.profile.lasting_loop());
        let looping = looping.map(|call| &call.location);
        if let Some((looping, (busy, _))) = looping.zip(busiest) {
            if (&looping.file, looping.line) != (&busy.file, busy.line) {
                let busy = place(busy, Some(looping));
                let seen = match self.profile.precision {
                    Precision::OneSample => {
                        format!("it was stopped at {busy}, which is one sample only")
                    }
                    _ => format!("the busiest is {busy}"),
                };
                notes.insert(0, format!("this line is in a loop that had not ended; {seen}"));
                return Diagnosis { notes, ..Diagnosis::new(kind, Some(looping.clone()), message) };
            }
        }
        let share = busiest.map(|(_, share)| match kind {
            "blocked" => "it waits at this line".to_owned(),
            _ if self.profile.precision == Precision::OneSample => {
                "it was at this line when it was stopped, which is one sample only".to_owned()
            }
            "endless-loop" | "likely-endless-loop" => "this line is in the loop".to_owned(),
            _ if share < 0.4 => format!("the time is spread out, and {what} takes the most"),
            _ if share > 0.92 => format!("{what} takes nearly all of the time that was sampled"),
            _ => format!("{what} takes {:.0}0% of the time that was sampled", share * 10.0),
        });
        notes.splice(..0, share);
        Diagnosis { notes, ..Diagnosis::new(kind, busiest.map(|own| own.0.clone()), message) }
    }

    /// Unless it was then seen to end.
    fn past_end(&self) -> Option<&PastEnd> {
        let has_ended = matches!(self.longer, Some(Longer::Finished { .. }));
        self.profile.past_end.as_ref().filter(|_| !has_ended)
    }

    /// The kind, the message and the notes. Stronger evidence comes first.
    fn cause(&self) -> (&'static str, String, Vec<String>) {
        if let Some(cpu) = self.blocked_after {
            let cause = match self.is_interactive {
                true if self.has_open_line => {
                    "its last message has no line end, and both sides wait"
                }
                true => "it waits, and so does the interactor",
                false => "it sleeps, or waits for a thread or a lock",
            };
            return (
                "blocked",
                format!("not slow, but blocked: {cause}"),
                vec![format!("it used only {} of CPU time", rough(cpu))],
            );
        }
        let on_small = self.unfinished_on.as_ref().map(|name| format!("this was seen on {name}"));
        if let Some(PastEnd { advice, .. }) = self.past_end() {
            let (kind, what) = match self.profile.has_repeated {
                true => ("endless-loop", "an endless loop"),
                false => ("likely-endless-loop", "probably an endless loop"),
            };
            let message = format!("{what}: it keeps reading after the end of its input");
            return (kind, message, on_small.into_iter().chain(advice.clone()).collect());
        }
        if self.profile.has_repeated {
            let message =
                "an endless loop: it came back to exactly the state that it was in before";
            return ("endless-loop", message.to_owned(), Vec::from_iter(on_small));
        }
        let curve = self.curve();
        let mut notes = Vec::from_iter(curve.map(measurements));
        let seen = match self.longer {
            Some(Longer::Finished { time, is_right }) => {
                notes.splice(..0, curve.map(|own| format!("its time {}", self.growth_of(own))));
                let (kind, message) = self.finished(time, is_right);
                return (kind, message, notes);
            }
            Some(Longer::Failed { time, ref ending }) => {
                notes.push(format!("given more time, it {ending} after {}", rough(time)));
                time.max(self.limit)
            }
            Some(Longer::Running { time, .. }) => time.max(self.limit),
            None => self.limit,
        };
        if let Some(curve) = curve {
            return ("slow-method", format!("too slow; its time {}", self.growth_of(curve)), notes);
        }
        if let Some(Longer::Running { printed: Some(share), .. }) = self.longer {
            let (percent, whole) = ((share * 100.0).floor(), some(seen.as_secs_f64() / share));
            let percent = if percent < 1.0 { "under 1".to_owned() } else { percent.to_string() };
            let message = format!(
                "too slow: after {} it had printed {percent}% of the answer, and at that pace it needs {whole}",
                rough(seen)
            );
            return ("slow-method", message, notes);
        }
        if let Growth::SlowWhenSmall { sizes, time } = &self.growth {
            let sizes: Vec<_> =
                sizes.iter().map(|(name, size)| format!("{name} = {size}")).collect();
            notes.push(format!(
                "even with {} it had not ended after {}",
                sizes.join(", "),
                rough(*time)
            ));
        }
        if self.profile.is_still && !matches!(self.longer, Some(Longer::Failed { .. })) {
            let message = "probably an endless loop: it goes round and round, and its variables do not change";
            notes.extend(on_small);
            return ("likely-endless-loop", message.to_owned(), notes);
        }
        let is_open = self.profile.is_in_open_loop();
        match &self.unfinished_on {
            Some(name) if is_open => {
                let message = format!("probably an endless loop: it did not end even on {name}");
                return ("likely-endless-loop", message, notes);
            }
            Some(name) => notes.push(format!(
                "it did not end even on {name}: look for work that is the same for every input, or a bound that is never reached"
            )),
            None => {}
        }
        if self.has_tiny_input && is_open && matches!(self.longer, Some(Longer::Running { .. })) {
            let message = format!(
                "probably an endless loop: the input is tiny, yet it had not ended after {}",
                rough(seen)
            );
            return ("likely-endless-loop", message, notes);
        }
        let message = format!(
            "it had not ended after {}: a method that is too slow, or an endless loop",
            rough(seen)
        );
        ("unfinished", message, notes)
    }

    fn finished(&self, time: Duration, is_right: Option<bool>) -> (&'static str, String) {
        let times = time.div_duration_f64(self.limit);
        let (needed, limit) = (rough(time), show_time(self.limit));
        let answer = match is_right {
            Some(true) => ", and its answer is right",
            Some(false) => ", but its answer is wrong too",
            None => "",
        };
        if times <= 1.0 {
            let message =
                format!("a near miss: run again, it took {needed} of the {limit} allowed");
            ("near-miss", message + answer)
        } else if times <= NEAR_MISS {
            (
                "near-miss",
                format!("a near miss: it needs {needed} where {limit} is allowed{answer}"),
            )
        } else {
            ("slow-method", format!("too slow: it needs {needed} where {limit} is allowed{answer}"))
        }
    }

    /// The measured growth, if it accounts for what the program did on the input that it failed.
    fn curve(&self) -> Option<&Curve> {
        let (Growth::Measured(curve), Some(projected)) = (&self.growth, self.growth.on_case())
        else {
            return None;
        };
        let agrees = match self.longer {
            Some(Longer::Finished { time, .. }) => {
                (1.0 / DISAGREEMENT..DISAGREEMENT).contains(&(projected / time.as_secs_f64()))
            }
            Some(Longer::Running { time, .. } | Longer::Failed { time, .. }) => {
                projected > time.max(self.limit).as_secs_f64()
            }
            None => projected > self.limit.as_secs_f64(),
        };
        agrees.then_some(curve)
    }

    /// A phrase that can follow "its time".
    fn growth_of(&self, curve: &Curve) -> String {
        let lead = &curve.axes[0];
        let counted: Vec<(&Axis, f64)> = match &curve.powers {
            Some(powers) => {
                curve.axes.iter().zip(powers.iter().copied()).filter(|own| own.1 > 0.0).collect()
            }
            None => curve.axes.iter().map(|axis| (axis, 0.0)).collect(),
        };
        let names = listed(counted.iter().map(|own| own.0.name.clone()));
        let others = listed(curve.axes[1..].iter().map(|own| own.name.clone()));
        let verb = if curve.axes.len() > 2 { "grow" } else { "grows" };
        let in_step =
            if others.is_empty() { others } else { format!(" when {others} {verb} with it") };
        let law = match (curve.fit.law, &curve.powers) {
            // No time is projected, since a small change in the rate would change it many times over.
            (Law::Exponential(base), _) => {
                let (Axis { name, size, .. }, base) = (lead, rounded(base, 2));
                return format!(
                    "is exponential in {name}{in_step}: about {base} times as long for each 1 added, and this case has {name} = {size}"
                );
            }
            (Law::Power(power), None) => {
                format!("grows as about {}{in_step}", raised(&lead.name, power))
            }
            (Law::Power(_), Some(_)) => {
                let terms: Vec<_> =
                    counted.iter().map(|&(axis, power)| raised(&axis.name, power)).collect();
                format!("grows as about {}", terms.join("·"))
            }
        };
        let on_case = match self.longer {
            Some(Longer::Finished { time, .. }) => time.as_secs_f64(),
            _ => self.growth.on_case().unwrap_or_default(),
        };
        // How many times longer the largest input takes, where that can be said.
        let further = counted.iter().try_fold(1.0, |product, &(axis, power)| {
            let room = axis.most? as f64 / axis.size as f64;
            (power > 0.0 || room < 1.02).then(|| product * room.powf(power))
        });
        let has_ended = matches!(self.longer, Some(Longer::Finished { .. }));
        match further {
            // The message has this case's own time.
            _ if has_ended && further.is_none_or(|own| own < 1.5) => law,
            Some(further) => format!("{law}: {} at the largest {names}", some(on_case * further)),
            None => format!(
                "{law}: {} on this case, where {} is {}",
                some(on_case),
                lead.name,
                lead.size
            ),
        }
    }
}

fn measurements(curve: &Curve) -> String {
    let time = |seconds: f64| rough(Duration::from_secs_f64(curve.start_up + seconds));
    let count = curve.timed.len();
    let mut shown: Vec<_> = [0, count / 2, count - 1].map(|at| curve.timed[at]).into();
    shown.dedup();
    let times = listed(shown.iter().map(|point| time(point.time)));
    let sizes = listed(shown.iter().map(|point| point.size.to_string()));
    format!("on smaller inputs it took {times}, for {} = {sizes}", curve.axes[0].name)
}

/// "a, b and c".
fn listed(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<_> = items.collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

fn raised(name: &str, power: f64) -> String {
    format!("{name}{}", ["", "²", "³", "⁴"][power as usize - 1])
}

fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.0$e}", digits - 1).parse().unwrap_or(value)
}

/// A measured time, without the digits that would differ on the next run.
fn rough(time: Duration) -> String {
    let digits = if time.as_secs() == 0 { 2 } else { 3 };
    show_time(Duration::from_secs_f64(rounded(time.as_secs_f64(), digits)))
}

/// A projected time, which is good for one digit.
fn some(seconds: f64) -> String {
    const UNITS: [(f64, &str); 4] =
        [(3.15e7, "years"), (86400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    if seconds > 100.0 * UNITS[0].0 {
        return "centuries".to_owned();
    }
    let unit = UNITS.into_iter().find(|unit| seconds >= (unit.0 * 2.0).max(1000.0));
    let (size, unit) = unit.unwrap_or((1.0, "s"));
    format!("some {} {unit}", rounded(seconds / size, if seconds < 3.0 { 2 } else { 1 }))
}

#[cfg(test)]
mod tests;
