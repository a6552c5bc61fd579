//! The one walk of a description.
//!
//! The walk goes through the steps in reading order, keeps the values that later bounds name, and
//! checks the constraints. It takes each value from a `Source`: the reader of a text, the
//! generator, or the shrinker's edited tree. An `Observer` sees the values pass.

mod cells;
mod source;

use std::rc::Rc;

use super::constraints::{Cause, RowCheck, Violation};
use super::syntax::expr::{Expr, Interval, Over};
use super::syntax::{Assignment, Field, Step};
use super::value::{Env, EnvMark, Node, MAX_STEPS};
use super::Spec;
pub use cells::Cells;
pub use source::{Event, Observer, Position, Source};

/// What the walk has seen so far.
pub struct State {
    pub env: Env,
    /// The running total of each sum.
    pub totals: Vec<i128>,
    /// The value tree, which stays empty unless the source asks for it.
    pub nodes: Vec<Node>,
}

/// A point of the walk to go back to.
#[derive(Default)]
struct Mark {
    env: EnvMark,
    totals: Vec<i128>,
    nodes: usize,
}

impl State {
    /// Changes the latest value of a field after the fact.
    pub fn revise(&mut self, id: usize, new: i64) {
        self.env.revise(id, new);
        if let Some(node) = self.nodes.iter_mut().rfind(|node| node.field() == Some(id)) {
            *node = Node::Number(id, new);
        }
    }

    fn mark(&self, mark: &mut Mark) {
        self.env.mark(&mut mark.env);
        mark.totals.clone_from(&self.totals);
        mark.nodes = self.nodes.len();
    }

    fn rewind(&mut self, mark: &Mark) {
        self.env.rewind(&mark.env);
        self.totals.clone_from(&mark.totals);
        self.nodes.truncate(mark.nodes);
    }
}

/// Walks the whole description, and returns the value tree if the source keeps one.
pub fn walk<S: Source>(
    spec: &Spec,
    source: &mut S,
    observer: &mut impl Observer,
) -> Result<Vec<Node>, S::Stop> {
    let mut state =
        State { env: Env::new(spec), totals: vec![0; spec.sums.len()], nodes: Vec::new() };
    Walk { spec, source, observer, state: &mut state, allowed: Vec::new() }
        .steps(&spec.body, Position { line: 1, column: 1 })?;
    Ok(state.nodes)
}

/// Finds out whether a source could supply these steps, and leaves the state as it was.
pub fn try_steps<S: Source>(
    spec: &Spec,
    steps: &[Step],
    source: &mut S,
    state: &mut State,
) -> Result<(), S::Stop> {
    let mut mark = Mark::default();
    state.mark(&mut mark);
    let outcome = Walk { spec, source, observer: &mut (), state, allowed: Vec::new() }
        .steps(steps, Position::default());
    state.rewind(&mark);
    outcome
}

struct Walk<'a, S, O> {
    spec: &'a Spec,
    source: &'a mut S,
    observer: &'a mut O,
    state: &'a mut State,
    /// Reused for every single value.
    allowed: Vec<Interval>,
}

impl<S: Source, O: Observer> Walk<'_, S, O> {
    fn record(&mut self, node: Node) {
        if self.source.keeps_tree() {
            self.state.nodes.push(node);
        }
    }

    /// A rule that reads nothing is reported `at` the start of the last step that read something.
    fn steps(&mut self, steps: &[Step], mut at: Position) -> Result<(), S::Stop> {
        for step in steps {
            if step.reads() {
                at = self.source.position();
            }
            match step {
                Step::Line(fields) => fields.clone().try_for_each(|id| self.field(id))?,
                Step::Text(id) => {
                    self.source.text(*id)?;
                    self.record(Node::Text(*id));
                }
                Step::Repeat(id) => self.repeat(*id)?,
                Step::Branch { id, .. } => {
                    let arms = &self.spec.branches[*id].arms;
                    let arm = arms.iter().find(|arm| arm.0.holds(&self.state.env));
                    self.steps(arm.map_or(&[], |arm| &arm.1), at)?;
                }
                Step::Loop(variable, over, body) => self.for_loop(*variable, over, body, at)?,
                Step::Sum(id) => self.sum(*id, at)?,
                Step::Require(id) => self.require(*id, at)?,
                Step::Assign(Assignment { variable, key, value }) => {
                    let env = &mut self.state.env;
                    let (key, value) = (key.as_ref().map(|key| key.eval(env)), value.wide(env));
                    env.assign(*variable, key, value, self.source.keeps_tree());
                }
            }
            if self.state.env.is_exhausted() {
                let message = format!("the description's loops take over {MAX_STEPS} steps on this input; name what stays the same with `let`, or keep it in a `var`");
                self.source.broken(Violation {
                    cause: Cause::TooMuchWork,
                    line: 1,
                    at,
                    message,
                })?;
            }
        }
        Ok(())
    }

    fn for_loop(
        &mut self,
        variable: usize,
        over: &Over,
        body: &[Step],
        at: Position,
    ) -> Result<(), S::Stop> {
        let env = &self.state.env;
        let mut values: Box<dyn Iterator<Item = i64>> = match over {
            Over::Range([low, high]) => Box::new(low.eval(env)..=high.eval(env)),
            Over::List(list) => Box::new(Vec::from(list.eval(env)).into_iter()),
        };
        values.try_for_each(|value| {
            self.state.env.bind(variable, value.into());
            self.state.env.spend(body.len());
            self.steps(body, at)
        })
    }

    fn field(&mut self, id: usize) -> Result<(), S::Stop> {
        let field = &self.spec.fields[id];
        if field.dims.is_empty() {
            field.set.eval_into(&self.state.env, &mut self.allowed);
            let value = self.source.number(id, &self.allowed, self.state)?;
            self.state.env[id] = value;
            let event = Event::Value { id, value, index: 0, allowed: &self.allowed };
            self.observer.see(event, &self.state.env);
            self.record(Node::Number(id, value));
        } else if field.stand_in.is_some() && self.source.stand_in(id) {
            self.observer.see(Event::StandIn(id), &self.state.env);
            self.state.env.start_array(id, [1, 1, 0]);
            self.state.env[id] = -1;
            self.record(Node::StandIn(id));
        } else {
            self.array(id, field)?;
        }
        if field.uses.column {
            self.state.env.extend_column(id, !field.dims.is_empty());
        }
        self.source.end_field(id, self.state)
    }

    fn array(&mut self, id: usize, field: &Field) -> Result<(), S::Stop> {
        let (kept, env) = (field.uses.cells || self.source.keeps_tree(), &mut self.state.env);
        let mut cells = Cells::new((id, field), kept, self.source.position(), env, self.observer);
        let dims = self.source.array(id, &mut cells)?;
        let mut check = cells.check;
        env[id] = check.length() as i64;
        if kept {
            env.array_mut(id).dims = dims;
        }
        check
            .finish(&env.array(id).cells, env)
            .or_else(|violation| self.source.broken(violation))?;
        self.observer.see(Event::Array { id, check: &check }, env);
        self.record(Node::Array(id, Rc::clone(self.state.env.array(id))));
        Ok(())
    }

    fn sum(&mut self, id: usize, at: Position) -> Result<(), S::Stop> {
        let sum = &self.spec.sums[id];
        self.state.totals[id] += i128::from(sum.term.expr.eval(&self.state.env));
        let total = self.state.totals[id];
        self.observer.see(Event::Sum(id, total), &self.state.env);
        if total <= sum.most.into() {
            return Ok(());
        }
        let (term, most) = (&sum.term.text, sum.most);
        let message = format!("the sum of {term} must be at most {most}, but reaches {total} here");
        self.source.broken(Violation { cause: Cause::Sum, line: sum.line, at, message })
    }

    fn require(&mut self, id: usize, at: Position) -> Result<(), S::Stop> {
        let require = &self.spec.requires[id];
        let holds = |state: &State| require.condition.expr.holds(&state.env);
        let mut met = holds(self.state);
        if !met {
            self.source.unmet(id, self.state);
            met = holds(self.state);
        }
        // Too much work is reported as such.
        if met || self.state.env.is_exhausted() {
            self.observer.see(Event::Met(id), &self.state.env);
            return Ok(());
        }
        let mut values = Vec::new();
        for node in require.condition.expr.nodes() {
            let Expr::Field(id) = *node else { continue };
            let field = &self.spec.fields[id];
            let shown = format!("{} = {}", field.name, field.show(self.state.env[id]));
            values.extend(Some(shown).filter(|shown| !values.contains(shown)));
        }
        let with =
            if values.is_empty() { String::new() } else { format!(" for {}", values.join(", ")) };
        let message = format!("`{}` must hold, but does not{with}", require.condition.text);
        self.source.broken(Violation { cause: Cause::Condition, line: require.line, at, message })
    }

    fn repeat(&mut self, id: usize) -> Result<(), S::Stop> {
        let repeat = &self.spec.repeats[id];
        for field in repeat.fields.clone().filter(|&field| self.spec.fields[field].uses.column) {
            self.state.env.clear_column(field);
        }
        let mut rounds = self.source.start_repeat(id, self.state)?;
        let mut check = RowCheck::new(self.spec, repeat, &self.state.env, self.source.position());
        let (mut done, mut mark) = (0, Mark::default());
        while self.source.another_round(&mut rounds, done, self.state)? {
            let start = self.source.position();
            if self.source.keeps_tree() {
                self.state.mark(&mut mark);
            }
            self.state.env.bind(repeat.index, done as i128 + 1);
            self.record(Node::Round(id));
            let outcome = self.steps(&repeat.body, start).and_then(|()| {
                self.source.review_round(&mut rounds, self.state)?;
                check.push(&self.state.env, start).or_else(|broken| self.source.broken(broken))
            });
            if self.source.end_round(&mut rounds, outcome)? {
                done += 1;
            } else {
                self.state.rewind(&mark);
            }
        }
        check.finish(id, &mut self.state.env).or_else(|violation| self.source.broken(violation))?;
        self.source.end_repeat(rounds, done, self.state)?;
        self.observer.see(Event::Rounds(id, done), &self.state.env);
        self.record(Node::End(id));
        Ok(())
    }
}
