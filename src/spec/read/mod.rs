//! Takes the walk's values from a stream of text. This is the validator.

mod arrays;
mod formats;
mod scanner;
mod words;

use std::io::BufRead;

use super::constraints::{Cause, Violation};
use super::syntax::expr::Interval;
use super::syntax::{Ending, Gap, Kind, Repeat};
use super::value::{Dims, Node};
use super::walk::{walk, Cells, Observer, Position, Source, State};
use super::{Fault, Spec};
use scanner::{is_blank, is_space, Scanner};

/// How many bytes of the input a message shows.
const SHOWN: usize = 24;
/// What a round that reads nothing counts as, towards the limit on a description's loops.
const EMPTY_ROUND_STEPS: usize = 10;

/// Checks an input, keeping only what later rules need.
pub fn check(
    spec: &Spec,
    mut input: impl BufRead,
    observer: &mut impl Observer,
) -> Result<(), Fault> {
    Reader::new(spec, &mut input, false).read(observer).map(drop)
}

/// Checks an input and returns its value tree.
pub fn read(
    spec: &Spec,
    mut text: &[u8],
    observer: &mut impl Observer,
) -> Result<Vec<Node>, Fault> {
    Reader::new(spec, &mut text, true).read(observer)
}

/// Checks a generated input. A fault comes with the line of the description if it lies in a
/// condition, since those are met by trial.
pub fn check_generated(spec: &Spec, mut text: &[u8]) -> Result<(), (Fault, Option<usize>)> {
    let mut reader = Reader::new(spec, &mut text, false);
    reader.read(&mut ()).map(drop).map_err(|fault| (fault, reader.unmet_line))
}

/// The start of some input, safe to put in a message.
fn excerpt(bytes: &[u8]) -> String {
    let more = if bytes.len() > SHOWN { "…" } else { "" };
    format!("{:?}{more}", String::from_utf8_lossy(&bytes[..bytes.len().min(SHOWN)]))
}

fn fault(Position { line, column }: Position, message: String) -> Fault {
    Fault { line, column, message }
}

struct Reader<'a> {
    spec: &'a Spec,
    text: Scanner<'a>,
    keeps_tree: bool,
    /// The last line may lack its line break, and one empty line after it may be missing.
    spare_line_ends: u8,
    /// The line of the description whose condition was not met.
    unmet_line: Option<usize>,
}

struct Rounds<'a> {
    repeat: &'a Repeat,
    times: Interval,
    /// The number of rounds as the description has it, if that can be missed.
    wanted: String,
    /// The offset and the spare line ends at the start of the last round.
    start: Option<(usize, u8)>,
}

impl<'a> Reader<'a> {
    fn new(spec: &'a Spec, input: &'a mut dyn BufRead, keeps_tree: bool) -> Self {
        Reader { spec, text: Scanner::new(input), keeps_tree, spare_line_ends: 2, unmet_line: None }
    }

    fn read(&mut self, observer: &mut impl Observer) -> Result<Vec<Node>, Fault> {
        let outcome = walk(self.spec, self, observer).and_then(|nodes| {
            while let Some(byte) = self.text.peek(0) {
                match byte {
                    b'\n' => self.text.skip_line_break(),
                    _ if is_space(byte) => self.text.skip(1),
                    _ => return Err(self.expected("the end of the input")),
                }
            }
            Ok(nodes)
        });
        match &self.text.error {
            Some(error) => Err(self.fault(format!("cannot read the input: {error}"))),
            None => outcome,
        }
    }

    fn fault(&self, message: String) -> Fault {
        fault(self.text.position(), message)
    }

    fn expected(&mut self, what: &str) -> Fault {
        let (at_end, at_line_start) = (self.text.at_end(), self.text.at_line_start());
        let found = match self.text.line_excerpt(SHOWN + 1) {
            _ if at_end => "the end of the input".into(),
            [] if at_line_start => "an empty line".into(),
            [] => "the end of the line".into(),
            [b' ', ..] => "an extra space".into(),
            [b'\t', ..] => "a tab".into(),
            rest => excerpt(rest),
        };
        self.fault(format!("expected {what}, found {found}"))
    }

    fn end_line(&mut self, what: impl FnOnce() -> String) -> Result<(), Fault> {
        while self.text.peek(0).is_some_and(is_blank) {
            self.text.skip(1);
        }
        match self.text.peek(0) {
            Some(b'\n') => self.text.skip_line_break(),
            None if self.spare_line_ends > 0 => self.spare_line_ends -= 1,
            _ => return Err(self.expected(&what())),
        }
        Ok(())
    }

    fn fixed_line(&mut self, text: &str) -> Result<(), Fault> {
        let nothing =
            if self.text.at_line_start() { "a blank line" } else { "the end of the line" };
        let what = || if text.is_empty() { nothing.into() } else { format!("{text:?}") };
        let is_whole = !text.is_empty() || self.text.at_line_start();
        if is_whole && !self.text.line_is(text) {
            return Err(self.expected(&what()));
        }
        self.text.skip(text.len());
        self.end_line(what)
    }
}

impl<'a> Source for Reader<'a> {
    type Stop = Fault;
    type Rounds = Rounds<'a>;

    fn keeps_tree(&self) -> bool {
        self.keeps_tree
    }

    fn position(&self) -> Position {
        self.text.position()
    }

    fn number(&mut self, id: usize, allowed: &[Interval], state: &mut State) -> Result<i64, Fault> {
        let field = &self.spec.fields[id];
        if let Kind::Format(branch) = field.kind {
            return self.format(field, branch, state);
        }
        self.skip_space_before(field)?;
        let what = || if field.is_literal() { &field.set.text } else { &field.name }.clone();
        Ok(self.value(field, allowed, &state.env, what)?.0)
    }

    fn stand_in(&mut self, id: usize) -> bool {
        self.eat_stand_in(&self.spec.fields[id])
    }

    fn array(&mut self, id: usize, cells: &mut Cells<impl Observer>) -> Result<Dims, Fault> {
        self.cells(&self.spec.fields[id], cells)
    }

    fn end_field(&mut self, id: usize, _: &mut State) -> Result<(), Fault> {
        let field = &self.spec.fields[id];
        if field.gap == Gap::LineBreak && field.dims.len() < 2 {
            let name = if field.is_literal() { &field.set.text } else { &field.name };
            self.end_line(|| format!("the end of the line after {name}"))?;
        }
        Ok(())
    }

    fn text(&mut self, id: usize) -> Result<(), Fault> {
        self.fixed_line(&self.spec.texts[id])
    }

    fn start_repeat(&mut self, id: usize, state: &mut State) -> Result<Rounds<'a>, Fault> {
        let repeat = &self.spec.repeats[id];
        let times = repeat.times.eval(&state.env);
        let certain = repeat.ending == Ending::Counted && times.0 >= 0;
        let wanted = if certain {
            String::new()
        } else {
            repeat.times.describe(&state.env, |size| size.to_string())
        };
        Ok(Rounds { repeat, times, wanted, start: None })
    }

    fn another_round(
        &mut self,
        rounds: &mut Rounds,
        done: usize,
        state: &mut State,
    ) -> Result<bool, Fault> {
        let here = (self.text.offset(), self.spare_line_ends);
        if rounds.start.replace(here) == Some(here) {
            // A round that read nothing is followed by more of the same, unless they can differ.
            if !self.spec.rounds_differ {
                return Ok(false);
            }
            state.env.spend(EMPTY_ROUND_STEPS);
        }
        let ((least, most), done) = (rounds.times, done as i64);
        let over = match &rounds.repeat.ending {
            Ending::Counted => done >= most,
            Ending::EndOfLine => self.text.ends_line(0),
            Ending::EndOfInput => self.text.at_end(),
            Ending::Sentinel(text) if self.text.at_end() => {
                return Err(self.expected(&format!("the closing line {text:?}")));
            }
            Ending::Sentinel(text) => self.text.line_is(text),
        };
        if if over { (least..=most).contains(&done) } else { done < most } {
            return Ok(!over);
        }
        let found = if over { done.to_string() } else { "more".into() };
        Err(self.fault(format!("expected {} rounds, found {found}", rounds.wanted)))
    }

    fn end_repeat(&mut self, rounds: Rounds, _: usize, _: &mut State) -> Result<(), Fault> {
        match &rounds.repeat.ending {
            Ending::Sentinel(text) => self.fixed_line(text),
            _ => Ok(()),
        }
    }

    fn broken(&mut self, violation: Violation) -> Result<(), Fault> {
        self.unmet_line = matches!(violation.cause, Cause::Condition | Cause::TooMuchWork)
            .then_some(violation.line);
        Err(fault(violation.at, violation.message))
    }
}
