//! Which declared bounds a set of inputs reaches.

use std::collections::BTreeSet;
use std::io::BufRead;

use super::syntax::expr::{Expr, Op};
use super::syntax::{Bound, Ending, Field, Kind, Relation, Span};
use super::value::Env;
use super::walk::{Event, Observer};
use super::{read, Fault, Spec};
use crate::sorting::Sorting;

/// What a goal is measured on; the numbers are those of the description's parts.
#[derive(Clone, Copy)]
enum Subject {
    Value(usize),
    Length(usize),
    StandIn(usize),
    Count(usize, usize),
    Rounds(usize),
    Sum(usize),
    /// One end of the range of a long integer.
    Long(usize, usize),
    /// An inequality of a `require`, whose target is 0 where its sides are equal.
    Tight(usize),
}

struct Goal {
    subject: Subject,
    target: Expr,
    /// The bound applies only where this holds.
    when: Option<Expr>,
    phrase: Phrase,
    line: usize,
}

/// The words before and after a "never", which is left out to say that a bound is reached.
type Phrase = (String, String);

/// A record of the bounds that inputs have reached.
pub struct Coverage<'a> {
    spec: &'a Spec,
    goals: Vec<Goal>,
    reached: BTreeSet<usize>,
}

impl<'a> Coverage<'a> {
    pub(super) fn new(spec: &'a Spec) -> Self {
        let mut coverage = Coverage { spec, goals: Vec::new(), reached: BTreeSet::new() };
        for (id, field) in spec.fields.iter().enumerate() {
            coverage.field_goals(id, field);
        }
        for (id, repeat) in spec.repeats.iter().enumerate() {
            if repeat.ending != Ending::Counted {
                let name = "the number of rounds";
                coverage.span_goals(Subject::Rounds(id), name, &repeat.times, repeat.line);
            }
        }
        for (id, sum) in spec.sums.iter().enumerate() {
            let (term, most) = (&sum.term.text, sum.most);
            let phrase =
                (format!("the sum of {term}"), format!("comes within 1% of its maximum {most}"));
            coverage.goal(Subject::Sum(id), &sum.term.expr, phrase, sum.line);
        }
        for (id, require) in spec.requires.iter().enumerate() {
            if let Expr::Binary(Op::AtMost, a, b) = &require.condition.expr {
                let gap = Expr::binary(Op::Sub, (**a).clone(), (**b).clone());
                let phrase =
                    (format!("the two sides of `{}` are", require.condition.text), "equal".into());
                coverage.goal(Subject::Tight(id), &gap, phrase, require.line);
            }
        }
        coverage.goals.order_by_key(|goal| goal.line);
        coverage
    }

    fn goal(&mut self, subject: Subject, target: &Expr, phrase: Phrase, line: usize) {
        self.goals.push(Goal { subject, target: target.clone(), when: None, phrase, line });
    }

    fn field_goals(&mut self, id: usize, field: &'a Field) {
        let (name, line) = (&field.name, field.line);
        if let Some(bounds) = &field.rules.long {
            for (index, end) in ["minimum", "maximum"].into_iter().enumerate() {
                let phrase = (name.clone(), format!("reaches its {end} {}", bounds[index].text));
                self.goal(Subject::Long(id, index), &Expr::Number(0), phrase, line);
            }
            return;
        }
        let is_listed = !field.is_literal() && field.rules.pattern.is_none();
        for span in field.set.spans.iter().filter(|_| is_listed) {
            let first = self.goals.len();
            if span.is_single() {
                let phrase = match field.kind {
                    Kind::Format(_) => ("a line is".into(), span.low.text.clone()),
                    _ => (name.clone(), format!("holds {}", span.low.text)),
                };
                self.goal(Subject::Value(id), &span.low.expr, phrase, line);
            } else {
                self.span_goals(Subject::Value(id), name, span, line);
            }
            self.goals[first..].iter_mut().for_each(|goal| goal.when.clone_from(&span.when));
        }
        for span in field.dims.iter().filter(|span| !span.is_single()) {
            self.span_goals(Subject::Length(id), &format!("the length of {name}"), span, line);
        }
        if let Some(word) = &field.stand_in {
            let phrase = (format!("{name} is"), format!("{word:?}"));
            self.goal(Subject::StandIn(id), &Expr::Number(0), phrase, line);
        }
        for (index, rule) in field.rules.counts.iter().enumerate() {
            let end = match rule.relation {
                Relation::Exactly => continue,
                Relation::AtLeast => "minimum",
                Relation::AtMost => "maximum",
            };
            let (set, amount) = (&rule.set.text, &rule.amount.text);
            let phrase =
                (format!("the count of {set} in {name}"), format!("reaches its {end} {amount}"));
            self.goal(Subject::Count(id, index), &rule.amount.expr, phrase, rule.line);
        }
    }

    fn span_goals(&mut self, subject: Subject, name: &str, span: &'a Span, line: usize) {
        for (end, bound, cap) in [("minimum", &span.low, Op::Max), ("maximum", &span.high, Op::Min)]
        {
            let Bound { expr, text } = bound;
            let phrase = |text: &str| (name.to_owned(), format!("reaches its {end} {text}"));
            // In `min(100000, N*N)` a tiny N meets the bound, which says nothing of the 100000.
            let constant = match expr {
                Expr::Binary(op, a, b) if *op == cap => [a, b].into_iter().find_map(|side| {
                    let Expr::Number(value) = **side else { return None };
                    Some((&**side, value))
                }),
                _ => None,
            };
            match (constant, expr) {
                (Some((side, value)), _) => {
                    self.goal(subject, side, phrase(&value.to_string()), line);
                }
                (_, Expr::Number(_)) => self.goal(subject, expr, phrase(&plain(text)), line),
                _ => self.goal(subject, expr, phrase(text), line),
            }
        }
    }

    /// Validates an input and records the bounds that it reaches.
    pub fn add_stream(&mut self, input: impl BufRead) -> Result<(), Fault> {
        let open = (0..self.goals.len()).filter(|goal| !self.reached.contains(goal));
        self.reached.extend(self.watch(open, input)?);
        Ok(())
    }

    /// Validates an input, and gives the bounds that it reaches by itself, as indexes into `bounds`.
    pub fn reached_by(&self, input: impl BufRead) -> Result<BTreeSet<usize>, Fault> {
        Ok(self.watch(0..self.goals.len(), input)?.into_iter().collect())
    }

    fn watch(
        &self,
        goals: impl Iterator<Item = usize>,
        input: impl BufRead,
    ) -> Result<Vec<usize>, Fault> {
        let mut open = vec![Vec::new(); self.spec.fields.len() + 1];
        for index in goals {
            let list = if let Subject::Value(id) = self.goals[index].subject { id + 1 } else { 0 };
            open[list].push(index);
        }
        let mut watch = Watch { coverage: self, open, reached: Vec::new() };
        read::check(self.spec, input, &mut watch).map(|()| watch.reached)
    }

    /// One phrase for each bound, which says that it is not reached, in the description's order.
    pub fn bounds(&self) -> Vec<String> {
        let missed = |Goal { phrase: (before, after), line, .. }: &Goal| {
            format!("{before} never {after} (line {line})")
        };
        self.goals.iter().map(missed).collect()
    }

    /// Says that the bound with this index is reached.
    pub fn met(&self, bound: usize) -> String {
        let (before, after) = &self.goals[bound].phrase;
        format!("{before} {after}")
    }

    /// The phrases of the bounds that no input has reached.
    pub fn unreached(&self) -> Vec<String> {
        let open =
            self.bounds().into_iter().enumerate().filter(|(at, _)| !self.reached.contains(at));
        open.map(|(_, phrase)| phrase).collect()
    }
}

/// Notes the goals that one input reaches while it is read.
struct Watch<'a> {
    coverage: &'a Coverage<'a>,
    /// The goals on the values of each field, after one list of all other goals.
    open: Vec<Vec<usize>>,
    reached: Vec<usize>,
}

impl Observer for Watch<'_> {
    fn see(&mut self, event: Event, env: &Env) {
        let open = &mut self.open[if let Event::Value { id, .. } = event { id + 1 } else { 0 }];
        let Coverage { spec, goals, .. } = self.coverage;
        self.reached.extend(open.extract_if(.., |goal| goals[*goal].is_met(spec, &event, env)));
    }
}

impl Goal {
    fn is_met(&self, spec: &Spec, event: &Event, env: &Env) -> bool {
        let target = || self.target.eval(env);
        match (self.subject, event) {
            (Subject::Value(_), &Event::Value { value, .. }) => {
                value == target() && self.when.as_ref().is_none_or(|when| when.holds(env))
            }
            (Subject::Length(of), &Event::Array { id, check }) => {
                of == id && check.length() as i64 == target()
            }
            (Subject::Count(of, index), &Event::Array { id, check }) if of == id => {
                let rule = &spec.fields[id].rules.counts[index];
                let mut counts = check.counts().filter(|count| std::ptr::eq(count.0.rule, rule));
                counts.any(|(_, found)| found as i64 == target())
            }
            (Subject::Long(of, end), &Event::Array { id, .. }) if of == id => {
                let bounds = spec.fields[id].rules.long.as_ref();
                bounds.is_some_and(|bounds| bounds[end].symbols == env.array(id).cells)
            }
            (Subject::StandIn(of), &Event::StandIn(id)) => of == id,
            (Subject::Rounds(of), &Event::Rounds(id, rounds)) => {
                of == id && rounds as i64 == target()
            }
            // Sums of products can seldom be made to hit their cap exactly.
            (Subject::Sum(of), &Event::Sum(id, total)) => {
                of == id && total * 100 >= i128::from(spec.sums[of].most) * 99
            }
            (Subject::Tight(of), &Event::Met(id)) => of == id && target() == 0,
            _ => false,
        }
    }
}

/// A number without its digit separators.
fn plain(text: &str) -> String {
    if text.starts_with('"') {
        text.into()
    } else {
        text.replace('_', "")
    }
}
