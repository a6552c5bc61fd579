//! What a sampler's ticks say: where a program was, and whether it was getting anywhere.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::loops::Loop;
use super::reading::PastEnd;
use crate::model::Location;

/// Fewer say nothing of where a working program's time goes.
const LEAST_LINES: usize = 4;
const LEAST_STATES: usize = 40;
/// The rest may be a runtime's own threads.
const STILL_SHARE: f64 = 0.8;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Precision {
    #[default]
    Line,
    /// The runtime can be stopped only between the rounds of a loop, or at a call.
    Loop,
    /// The program does not survive being sampled.
    OneSample,
}

/// One of the user's lines, in a stack.
pub struct Call {
    pub location: Location,
    pub within: Option<Loop>,
}

#[derive(Default)]
pub struct Profile {
    /// The user's lines at each tick that had any, the outermost first. Once the state has
    /// repeated, only the ticks from then on, since those are surely of the cycle.
    pub stacks: Vec<Vec<Rc<Call>>>,
    pub precision: Precision,
    /// The whole program was twice in the same state, so it never ends.
    pub has_repeated: bool,
    /// Each instruction that it ran always found the same registers and stack. Its heap may be unseen.
    pub is_still: bool,
    /// It was still running when the sampling ended.
    pub has_lasted: bool,
    pub past_end: Option<PastEnd>,
}

impl Profile {
    /// `own_calls` gives the user's lines that a frame stands for, the innermost first.
    pub fn read(samples: &str, own_calls: &dyn Fn(&str) -> Vec<Call>) -> Self {
        let mut known: HashMap<&str, Vec<Rc<Call>>> = HashMap::new();
        let (mut profile, mut stack) = (Self::default(), Vec::new());
        for text in samples.lines().chain([""]) {
            // Python starts each stack with a heading, and the others end it with an empty line.
            if text.is_empty() || text.starts_with("Stack (") {
                stack.reverse();
                profile.stacks.extend((!stack.is_empty()).then(|| std::mem::take(&mut stack)));
            } else if text == "repeated" {
                profile.has_repeated = true;
                profile.stacks.clear();
            } else {
                let read = || own_calls(text).into_iter().map(Rc::new).collect();
                stack.extend_from_slice(known.entry(text).or_insert_with(read));
            }
        }
        Self { is_still: is_still(samples), ..profile }
    }

    /// The early ticks of a program that did not end are of reading the input, which did end.
    pub fn late(&self) -> &[Vec<Rc<Call>>] {
        &self.stacks[if self.has_repeated { 0 } else { self.stacks.len() / 3 }..]
    }

    /// The innermost line with the most ticks, and its share.
    pub fn busiest(&self, has_ended: bool, is_blocked: bool) -> Option<(&Location, f64)> {
        if is_blocked || self.precision == Precision::OneSample {
            return Some((&self.stacks.last()?.last()?.location, 1.0));
        }
        let stacks = if has_ended { &self.stacks } else { self.late() };
        let (call, most) = commonest(stacks.iter().filter_map(|stack| stack.last()))?;
        (stacks.len() >= LEAST_LINES || self.has_repeated)
            .then(|| (&call.location, f64::from(most) / stacks.len() as f64))
    }

    /// A line of the loop that did not end. That is in a call which lasts through every tick: the
    /// deepest with an open loop, or else with any.
    pub fn lasting_loop(&self) -> Option<&Call> {
        let stacks = self.late();
        let first = stacks.first()?;
        let is_shared = |&depth: &usize| {
            let goes_through = |stack: &Vec<Rc<Call>>| {
                stack.len() > depth + 1 && stack[depth].place() == first[depth].place()
            };
            stacks.iter().all(goes_through)
        };
        let depth = (0..first.len()).take_while(is_shared).count();
        let (deepest, _) = commonest(stacks.iter().map(|stack| &stack[depth]))?;
        let lasting = first[..depth].iter().chain([deepest]);
        let looping = lasting.filter(|call| call.within.is_some()).max_by_key(|call| call.within);
        looping.or(self.has_repeated.then_some(deepest)).map(Rc::as_ref)
    }

    /// Whether the loop that did not end is one that need not.
    pub fn is_in_open_loop(&self) -> bool {
        self.lasting_loop().is_some_and(|own| own.within == Some(Loop::Open))
    }
}

impl Call {
    fn place(&self) -> (&str, u32) {
        (&self.location.file, self.location.line)
    }
}

fn commonest<'a>(calls: impl Iterator<Item = &'a Rc<Call>>) -> Option<(&'a Rc<Call>, u32)> {
    let mut ticks = BTreeMap::new();
    calls.for_each(|call| ticks.entry(call.place()).or_insert((call, 0)).1 += 1);
    ticks.into_values().max_by_key(|own| own.1)
}

pub fn is_still(samples: &str) -> bool {
    let states = samples.lines().filter_map(|text| text.strip_prefix("state ")?.split_once(' '));
    let states: Vec<_> = states.collect();
    let late = &states[states.len() / 2..];
    let mut places: HashMap<&str, (usize, HashSet<&str>)> = HashMap::new();
    for &(place, state) in late {
        let (ticks, seen) = places.entry(place).or_default();
        *ticks += 1;
        seen.insert(state);
    }
    let steady = places.values().filter(|(ticks, seen)| *ticks > 1 && seen.len() == 1);
    let steady: usize = steady.map(|own| own.0).sum();
    !samples.contains("\nchanged\n")
        && late.len() >= LEAST_STATES
        && steady as f64 >= late.len() as f64 * STILL_SHARE
}

#[cfg(test)]
impl Profile {
    /// A frame is a line's number: from 100 in a counted loop, and from 200 in an open one.
    pub fn of_numbers(samples: &str) -> Self {
        let call = |line: u32| Call {
            location: Location { file: "a".into(), line, column: None, code: "x".into() },
            within: [None, Some(Loop::Counted), Some(Loop::Open)][line as usize / 100],
        };
        Self::read(samples, &|text| Vec::from_iter(text.parse().ok().map(call)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tick_counts_for_the_innermost_line_of_the_users() {
        let samples = "3\n\n3\n\n3\n\nlibrary\n7\n9\n\nStack (recent first):\n7\n9\nStack (\n8\n\n7\n\nlibrary\n";
        let profile = Profile::of_numbers(samples);
        let lines = profile.stacks.iter().map(|stack| stack.last().unwrap().location.line);
        assert_eq!(Vec::from_iter(lines), [3, 3, 3, 7, 7, 8, 7]);
        assert_eq!(
            profile.busiest(false, false).map(|(own, share)| (own.line, share)),
            Some((7, 0.6))
        );
        assert!(Profile::of_numbers("3\n\n3\n").busiest(true, false).is_none());
    }

    #[test]
    fn the_loop_is_in_a_call_that_lasts() {
        for (ticks, expected) in [
            // The helper is seen to return, though it has an open loop too.
            ("201 210 9,201 210 9,201 210 9,211 9,201 210 9", Some(210)),
            // It is never seen to, but it only counts.
            ("101 210 9,101 210 9,102 210 9", Some(210)),
            // The caller's loop is not the one that goes round.
            ("201 210,202 210,201 210,201 210", Some(201)),
            ("5,5,5,5,5,5,5,201 210,202 210\nrepeated,202 210", Some(202)),
            ("1 8\nrepeated,1 8,9", Some(8)),
            // One step after another, and no loop.
            ("101 8,101 8,101 8,102 9", None),
        ] {
            let profile = Profile::of_numbers(&ticks.replace(' ', "\n").replace(',', "\n\n"));
            assert_eq!(profile.lasting_loop().map(|own| own.location.line), expected, "{ticks}");
        }
    }

    #[test]
    fn a_program_is_still_only_if_each_place_has_one_state() {
        let ticks = |count: u32, places: u32, states: u32| -> String {
            (0..count).map(|at| format!("state {} {}\n\n", at % places, at % states)).collect()
        };
        assert!(is_still(&ticks(200, 7, 7)));
        assert!(!is_still(&(ticks(200, 7, 7) + "changed\n")));
        // Few states, as in a counter that is kept in an array.
        assert!(!is_still(&ticks(200, 7, 14)));
        assert!(!is_still(&ticks(200, 200, 1)));
        assert!(!is_still(&ticks(20, 1, 1)));
    }
}
