//! Which declared bounds a set of inputs reaches.

use super::cells::quotas;
use super::expr::{Expr, Op};
use super::input::Item;
use super::model::{Bound, Ending, Field, Relation, Span};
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
        let spec = self.spec;
        let mut env = vec![0; spec.fields.len()];
        let mut rounds = vec![0; spec.repeats.len()];
        let mut totals = vec![0i128; spec.sums.len()];
        for item in &read::read(spec, input)? {
            match item {
                Item::Value(id, value) => env[*id] = *value,
                Item::Round(id) => rounds[*id] += 1,
                Item::Sum(id) => totals[*id] += i128::from(spec.sums[*id].term.expr.eval(&env)),
                _ => {}
            }
            for goal in self.goals.iter_mut().filter(|goal| !goal.reached) {
                let target = || goal.target.eval(&env);
                goal.reached = match (goal.subject, item) {
                    (Subject::Value(of), Item::Value(id, value)) => of == *id && *value == target(),
                    (Subject::Value(of), Item::Array(id, array)) => {
                        of == *id && array.cells.contains(&target())
                    }
                    (Subject::Length(of), Item::Array(id, array)) => {
                        of == *id && array.cells.len() as i64 == target()
                    }
                    (Subject::Count(of, index), Item::Array(id, array)) if of == *id => {
                        let field = &spec.fields[of];
                        quotas(field, &env).iter().any(|quota| {
                            std::ptr::eq(quota.rule, &field.counts[index])
                                && quota.count(&array.cells) as i64 == target()
                        })
                    }
                    (Subject::StandIn(of), Item::StandIn(id)) => of == *id,
                    (Subject::Rounds(of), Item::End(id)) => of == *id && rounds[of] == target(),
                    // Sums of products can seldom be made to hit their cap exactly.
                    (Subject::Sum(of), Item::Sum(id)) => {
                        of == *id && totals[of] * 100 >= i128::from(spec.sums[of].most) * 99
                    }
                    _ => false,
                };
            }
            if let Item::End(id) = item {
                rounds[*id] = 0;
            }
        }
        Ok(())
    }

    /// One phrase for each bound that no input has reached, in the description's order.
    pub fn unreached(&self) -> Vec<String> {
        let open = self.goals.iter().filter(|goal| !goal.reached);
        open.map(|goal| format!("{} (line {})", goal.phrase, goal.line)).collect()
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
