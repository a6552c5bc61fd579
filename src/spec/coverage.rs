//! Which declared bounds a set of inputs reaches.

use std::io::BufRead;

use super::syntax::expr::{Expr, Op};
use super::syntax::{Bound, Ending, Field, Relation, Span};
use super::value::Env;
use super::walk::{Event, Observer};
use super::{read, Fault, Spec};

/// What a goal is measured on; the numbers are those of the description's parts.
#[derive(Clone, Copy)]
enum Subject {
    Value(usize),
    Length(usize),
    StandIn(usize),
    Count(usize, usize),
    Rounds(usize),
    Sum(usize),
}

struct Goal<'a> {
    subject: Subject,
    target: &'a Expr,
    phrase: String,
    line: usize,
    reached: bool,
}

/// A record of the bounds that inputs have reached.
pub struct Coverage<'a> {
    spec: &'a Spec,
    goals: Vec<Goal<'a>>,
}

impl<'a> Coverage<'a> {
    pub(super) fn new(spec: &'a Spec) -> Self {
        let mut coverage = Coverage { spec, goals: Vec::new() };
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
            let phrase = format!("the sum of {term} never comes within 1% of its maximum {most}");
            coverage.goal(Subject::Sum(id), &sum.term.expr, phrase, sum.line);
        }
        coverage.goals.sort_by_key(|goal| goal.line);
        coverage
    }

    fn goal(&mut self, subject: Subject, target: &'a Expr, phrase: String, line: usize) {
        self.goals.push(Goal { subject, target, phrase, line, reached: false });
    }

    fn field_goals(&mut self, id: usize, field: &'a Field) {
        let (name, line) = (&field.name, field.line);
        for span in &field.set.spans {
            if span.is_single() {
                let phrase = format!("{name} never holds {}", span.low.text);
                self.goal(Subject::Value(id), &span.low.expr, phrase, line);
            } else {
                self.span_goals(Subject::Value(id), name, span, line);
            }
        }
        for span in field.dims.iter().filter(|span| !span.is_single()) {
            self.span_goals(Subject::Length(id), &format!("the length of {name}"), span, line);
        }
        if let Some(word) = &field.stand_in {
            let phrase = format!("{name} is never {word:?}");
            self.goal(Subject::StandIn(id), &Expr::Number(0), phrase, line);
        }
        for (index, rule) in field.counts.iter().enumerate() {
            let end = match rule.relation {
                Relation::Exactly => continue,
                Relation::AtLeast => "minimum",
                Relation::AtMost => "maximum",
            };
            let (set, amount) = (&rule.set.text, &rule.amount.text);
            let phrase = format!("the count of {set} in {name} never reaches its {end} {amount}");
            self.goal(Subject::Count(id, index), &rule.amount.expr, phrase, rule.line);
        }
    }

    fn span_goals(&mut self, subject: Subject, name: &str, span: &'a Span, line: usize) {
        for (end, bound, cap) in [("minimum", &span.low, Op::Max), ("maximum", &span.high, Op::Min)]
        {
            let Bound { expr, text } = bound;
            let phrase = |text: &str| format!("{name} never reaches its {end} {text}");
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
    pub fn add(&mut self, input: &[u8]) -> Result<(), Fault> {
        self.add_stream(input)
    }

    /// Like `add`, but keeps only as much of the input as later rules need.
    pub fn add_stream(&mut self, input: impl BufRead) -> Result<(), Fault> {
        let open = self.goals.iter_mut().filter(|goal| !goal.reached).collect();
        let mut watch = Watch { spec: self.spec, open, reached: Vec::new() };
        read::check(self.spec, input, &mut watch)?;
        watch.reached.into_iter().for_each(|goal| goal.reached = true);
        Ok(())
    }

    /// One phrase for each bound that no input has reached, in the description's order.
    pub fn unreached(&self) -> Vec<String> {
        let open = self.goals.iter().filter(|goal| !goal.reached);
        open.map(|goal| format!("{} (line {})", goal.phrase, goal.line)).collect()
    }
}

/// Sorts the goals while one input is read. They count only if it turns out to be valid.
struct Watch<'a, 'b> {
    spec: &'a Spec,
    open: Vec<&'b mut Goal<'a>>,
    reached: Vec<&'b mut Goal<'a>>,
}

impl Observer for Watch<'_, '_> {
    fn see(&mut self, event: Event, env: &Env) {
        let spec = self.spec;
        self.reached.extend(self.open.extract_if(.., |goal| {
            let target = || goal.target.eval(env);
            match (goal.subject, &event) {
                (Subject::Value(of), &Event::Value { id, value, .. }) => {
                    of == id && value == target()
                }
                (Subject::Length(of), &Event::Array { id, check }) => {
                    of == id && check.length() as i64 == target()
                }
                (Subject::Count(of, index), &Event::Array { id, check }) if of == id => {
                    let rule = &spec.fields[id].counts[index];
                    let mut counts =
                        check.counts().filter(|count| std::ptr::eq(count.0.rule, rule));
                    counts.any(|(_, found)| found as i64 == target())
                }
                (Subject::StandIn(of), &Event::StandIn(id)) => of == id,
                (Subject::Rounds(of), &Event::Rounds(id, rounds)) => {
                    of == id && rounds as i64 == target()
                }
                // Sums of products can seldom be made to hit their cap exactly.
                (Subject::Sum(of), &Event::Sum(id, total)) => {
                    of == id && total * 100 >= i128::from(spec.sums[of].most) * 99
                }
                _ => false,
            }
        }));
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
