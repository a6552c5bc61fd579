//! Parses a repeat, and the rules on its rounds.

use super::expressions::Sort;
use super::names::{Name, Named};
use super::tokens::Line;
use super::{Parser, MAX_NESTING};
use crate::spec::syntax::expr::Expr;
use crate::spec::syntax::{Ending, Gap, Graph, GraphRules, Order, Repeat, Role, Span, Step};
use crate::spec::Fault;

const OPTIONS: &str =
    "`distinct`, an order such as `sorted`, a kind of graph such as `simple` or `tree`, or nothing";

fn ending(line: &mut Line) -> Result<Ending, Fault> {
    if !line.eat("until") {
        return Ok(Ending::Counted);
    }
    if line.eat("end") {
        return Ok(Ending::EndOfInput);
    }
    match line.eat_quoted()? {
        Some(text) if text.trim().is_empty() => {
            Err(line.fault(line.at - 1, "the closing line is empty"))
        }
        Some(text) => Ok(Ending::Sentinel(text.trim_end().into())),
        None => Err(line.expected("`end` or a closing line in quotes")),
    }
}

/// Takes a word that says what kind of graph the rounds form.
fn graph_word(line: &mut Line, rules: &mut GraphRules) -> bool {
    match () {
        _ if line.eat("graph") => {}
        _ if line.eat("directed") => rules.directed = true,
        _ if line.eat("no loops") => rules.no_loops = true,
        _ if line.eat("no parallel") => rules.no_parallel = true,
        _ if line.eat("simple") => (rules.no_loops, rules.no_parallel) = (true, true),
        _ if line.eat("connected") => rules.connected = true,
        _ if line.eat("strongly connected") => (rules.directed, rules.strong) = (true, true),
        _ if line.eat("dag") => {
            (rules.directed, rules.acyclic, rules.no_loops) = (true, true, true)
        }
        _ if line.eat("rooted") => (rules.directed, rules.rooted) = (true, true),
        _ if matches!(line.peek(0), "tree" | "forest") => {
            rules.connected |= line.peek(0) == "tree";
            (rules.forest, rules.no_loops, rules.no_parallel) = (true, true, true);
            line.at += 1;
        }
        _ => return false,
    }
    true
}

impl Parser {
    pub(super) fn repeat(
        &mut self,
        line: &mut Line,
        body: &mut [Line],
        steps: &mut Vec<Step>,
    ) -> Result<(), Fault> {
        if self.repeats.len() == MAX_NESTING {
            return Err(line.fault(0, format!("repeats may nest at most {MAX_NESTING} deep")));
        }
        let free: Vec<_> = (0..self.spec.fields.len()).filter(|&id| self.is_free(id)).collect();
        let times = self.length(line)?;
        let count = times.high.expr.follows().filter(|id| times.is_single() && free.contains(id));
        let (least, most) = self.spec.extents().span(&times);
        let index = self.add_variable((1, most.max(1)), Vec::new());
        let outer_scope = self.scope.len();
        if line.eat("as") {
            let name = self.new_name(line)?;
            self.scope.push((name, Name::Variable(Named { slot: index, ..Named::default() })));
        }
        let (was_on_one_line, starts_line) = (self.on_one_line, line.eat("on one line"));
        let ending = match () {
            _ if starts_line && !was_on_one_line && !times.is_single() => Ending::EndOfLine,
            _ if starts_line || was_on_one_line => Ending::Counted,
            _ if self.line_is_open => {
                return Err(line
                    .fault(0, "a repeat that starts in the middle of a line needs `on one line`"));
            }
            _ => ending(line)?,
        };
        if ending == Ending::Counted && !times.is_single() {
            return Err(line.expected(r#"`until "LINE"` or `until end` after a range of rounds"#));
        }
        if body.is_empty() {
            return Err(line.fault(0, "a repeat needs indented lines under it"));
        }

        let (id, first) = (self.spec.repeats.len(), self.spec.fields.len());
        self.spec.repeats.push(Repeat {
            line: line.number,
            times: times.clone(),
            ending,
            index,
            count,
            ..Repeat::default()
        });
        self.repeats.push(id);
        let outer = (self.least_rounds, std::mem::take(&mut self.round_values));
        self.least_rounds = outer.0.saturating_mul(least.max(0) as usize);
        self.on_one_line |= starts_line;
        let body = self.closed_block(body)?;
        if !body.iter().any(Step::reads) {
            return Err(line.fault(0, "this repeat reads nothing"));
        }
        let rows = self.lines_in(&body) <= 1;
        let repeat = &mut self.spec.repeats[id];
        (repeat.body, repeat.rows, repeat.fields) = (body, rows, first..self.spec.fields.len());
        repeat.least_values = self.round_values;
        self.round_values =
            outer.1.saturating_add(self.round_values.saturating_mul(least.max(0) as usize));
        (self.least_rounds, self.on_one_line) = (outer.0, was_on_one_line);
        self.promote(&times, if rows { Role::Length } else { Role::Tests });
        self.round_rules(line, id)?;
        self.repeats.pop();
        self.scope.truncate(outer_scope);
        self.name_columns(id);
        steps.push(Step::Repeat(id));
        if starts_line && !was_on_one_line {
            steps.push(self.text(line, "")?);
        }
        Ok(())
    }

    /// About the most lines of input that some steps read; many count as 2.
    fn lines_in(&self, steps: &[Step]) -> usize {
        let lines = |step: &Step| match step {
            Step::Line(ids) => match &self.spec.fields[ids.end - 1] {
                field if field.dims.len() > 1 => 2,
                field => usize::from(field.gap == Gap::LineBreak),
            },
            Step::Text(_) => 1,
            Step::Repeat(id) => 2 * self.lines_in(&self.spec.repeats[*id].body).min(1),
            Step::Branch { id, .. } => self.spec.branches[*id]
                .arms
                .iter()
                .map(|arm| self.lines_in(&arm.1))
                .max()
                .unwrap_or(0),
            _ => 0,
        };
        steps.iter().map(lines).sum()
    }

    /// After a repeat, each name that it declared once is a list, unless the name is taken.
    fn name_columns(&mut self, id: usize) {
        let fields = &self.spec.fields;
        let own = || {
            self.spec.repeats[id].fields.clone().filter(|&field| fields[field].repeat == Some(id))
        };
        for field in own() {
            let name = &fields[field].name;
            let is_free = matches!(self.lookup(name), None | Some(Name::Column(_)));
            if is_free && own().filter(|&other| fields[other].name == *name).count() == 1 {
                self.scope.push((name.clone(), Name::Column(field)));
            }
        }
    }

    /// The words after the number of rounds. They are parsed after the body, whose names they use.
    fn round_rules(&mut self, line: &mut Line, id: usize) -> Result<(), Fault> {
        let (start, repeat) = (line.at, &self.spec.repeats[id]);
        let lines = repeat.body.iter().filter_map(|step| {
            if let Step::Line(ids) = step {
                Some(ids.clone())
            } else {
                None
            }
        });
        let own: Vec<usize> =
            lines.flatten().filter(|&field| !self.spec.fields[field].is_literal()).collect();
        self.scope.extend(
            own.iter().map(|&field| (self.spec.fields[field].name.clone(), Name::Field(field))),
        );
        let row = repeat
            .only_line()
            .filter(|ids| self.spec.fields[ids.start].dims.len() < 2)
            .map(|_| &own[..]);
        let (mut graph, mut ends, mut vertices) = (None::<Graph>, None, None);
        while !line.is_over() {
            let mut rules = graph.as_ref().map(|graph| graph.rules).unwrap_or_default();
            if line.eat("distinct") {
                let key = self.key(line, id, row)?;
                self.spec.repeats[id].distinct.push(key);
            } else if let Some(order) = Order::ALL.into_iter().find(|order| line.eat(order.word()))
            {
                let key = self.key(line, id, row)?;
                self.spec.repeats[id].orders.push((order, key));
            } else if graph_word(line, &mut rules) {
                let graph = graph.get_or_insert_default();
                graph.rules = rules;
                if line.text_of(line.at - 1) == "rooted" && line.eat("at") {
                    graph.root = Some(self.outer_integer(line, id)?);
                } else if line.eat("(") {
                    ends = Some(self.two_integers(line, 0)?);
                    line.require(")")?;
                }
            } else if graph.is_some() && line.eat("on") {
                vertices = Some(self.span(line, Sort::default())?);
            } else {
                return Err(line.expected(OPTIONS));
            }
        }
        let Some(graph) = graph else { return Ok(()) };
        let is_single = |&&field: &&usize| self.spec.fields[field].dims.is_empty();
        let first_two = || {
            Some([
                Expr::Field(*own.first().filter(is_single)?),
                Expr::Field(*own.get(1).filter(is_single)?),
            ])
        };
        let found = ends.or_else(first_two).and_then(|ends| {
            let vertices = vertices.or_else(|| self.common_range(&ends));
            Some((
                vertices.filter(|span| span.exprs().all(|expr| self.is_outside(expr, id)))?,
                ends,
            ))
        });
        let Some((vertices, ends)) = found else {
            let message = "a graph needs a body that starts with two values of the same range, like \
                           `u in 1..N, v in 1..N`; or name the ends and the vertices, as in `tree(u, v) on 1..N`";
            return Err(line.fault(start, message));
        };
        let needs_edges = graph.rules.needs_edges();
        self.spec.repeats[id].graph = Some(Graph { ends, vertices, ..graph });
        self.graph = Some(id);
        if needs_edges {
            self.check_vertices(line, start, id)?;
        }
        Ok(())
    }

    /// Whether an expression has the same value in all rounds of a repeat.
    fn is_outside(&self, expr: &Expr, id: usize) -> bool {
        let repeat = &self.spec.repeats[id];
        !expr.variables().any(|slot| slot == repeat.index)
            && !expr.fields().iter().any(|field| repeat.fields.contains(field))
    }

    fn outer_integer(&mut self, line: &mut Line, id: usize) -> Result<Expr, Fault> {
        let (start, bound) = (line.at, self.integer(line)?);
        let outside = self.is_outside(&bound.expr, id).then_some(bound.expr);
        outside.ok_or_else(|| line.fault(start, "this must be known before the repeat starts"))
    }

    /// The range of both ends of an edge: the same for each, or as in `u in 1..N-1, v in u+1..N`.
    fn common_range(&self, ends: &[Expr; 2]) -> Option<Span> {
        let [Expr::Field(u), Expr::Field(v)] = *ends else { return None };
        let (a, b) = (self.spec.fields[u].set.only_span()?, self.spec.fields[v].set.only_span()?);
        match () {
            _ if a.same_ends(b) => Some(a.clone()),
            _ if b.low.expr.follows() == Some(u) => Some(Span::new(a.low.clone(), b.high.clone())),
            _ if b.high.expr.follows() == Some(u) => Some(Span::new(b.low.clone(), a.high.clone())),
            _ => None,
        }
    }

    /// The fields named in parentheses, or else the whole row.
    fn key(
        &mut self,
        line: &mut Line,
        id: usize,
        row: Option<&[usize]>,
    ) -> Result<Vec<usize>, Fault> {
        let (token, mut key) = (line.at - 1, Vec::new());
        if line.eat("(") {
            while key.is_empty() || line.eat(",") {
                match self.lookup(line.peek(0)) {
                    Some(Name::Field(field)) if self.spec.repeats[id].fields.contains(&field) => {
                        key.push(field)
                    }
                    _ => return Err(line.expected("the name of a field that every round has")),
                }
                line.at += 1;
            }
            line.require(")")?;
        } else {
            let word = line.text_of(token);
            let message =
                format!("`{word}` needs a body of one line, or names, as in `{word}(x, y)`");
            key.extend(row.ok_or_else(|| line.fault(token, message))?);
        }
        key.iter().for_each(|&field| self.spec.fields[field].uses.cells = true);
        Ok(key)
    }
}
