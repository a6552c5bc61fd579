//! Turns the text of a description into a `Spec`.

mod rules;
mod tokens;
mod values;

use crate::spec::syntax::expr::Expr;
use crate::spec::syntax::{Ending, Field, Graph, Repeat, Role, Step, Sum, MAX_VALUES};
use crate::spec::{Fault, Spec};
use tokens::{Kind, Line};

const MAX_NESTING: usize = 8;
const MAX_FIELDS: usize = 256;

pub fn parse(text: &str) -> Result<Spec, Fault> {
    let mut lines = tokens::lines(text)?;
    if lines.is_empty() {
        let message = "the description is empty; a first line might be `N in 1..100`".into();
        return Err(Fault { line: 1, column: 1, message });
    }
    let mut parser = Parser { least_rounds: vec![1], ..Parser::default() };
    parser.spec.body = parser.block(&mut lines)?;
    Ok(parser.spec)
}

#[derive(Default)]
struct Parser {
    spec: Spec,
    /// The fields that can be named here.
    scope: Vec<usize>,
    /// For the top level and each open repeat, how often its body occurs at the least.
    least_rounds: Vec<usize>,
    /// The size of the smallest input, as far as parsed.
    least_values: usize,
}

impl Parser {
    fn lookup(&self, name: &str) -> Option<usize> {
        self.scope.iter().copied().find(|&id| self.spec.fields[id].name == name)
    }

    /// Statements with the same indent, each with the deeper lines that follow it.
    fn block(&mut self, mut lines: &mut [Line]) -> Result<Vec<Step>, Fault> {
        let (indent, outer_scope) = (lines[0].indent, self.scope.len());
        let mut steps = Vec::new();
        while let Some((line, rest)) = lines.split_first_mut() {
            if line.indent != indent {
                return Err(line.fault(0, "this indent matches no line above"));
            }
            let deeper = rest.iter().take_while(|next| next.indent > indent).count();
            let (children, rest) = rest.split_at_mut(deeper);
            let step = self.statement(line, children)?;
            let to_end = match step {
                Step::Repeat(id) => self.spec.repeats[id].ending == Ending::EndOfInput,
                _ => false,
            };
            if to_end && (!rest.is_empty() || self.least_rounds.len() > 1) {
                return Err(line.fault(0, "`until end` is only for the last, outermost repeat"));
            }
            steps.push(step);
            lines = rest;
        }
        self.scope.truncate(outer_scope);
        Ok(steps)
    }

    fn statement(&mut self, line: &mut Line, children: &mut [Line]) -> Result<Step, Fault> {
        // Keywords are not reserved: `sum in 1..9` is a field.
        let step = if matches!(line.peek(1), "in" | "of" | "[") {
            return self.fields(line, children);
        } else if line.eat("repeat") {
            return self.repeat(line, children);
        } else if line.eat("sum") {
            self.sum(line)?
        } else if let Some(text) = line.eat("blank").then(String::new).or_else(|| line.eat_quoted())
        {
            self.count_required(line, 0, 1)?;
            self.spec.texts.push(text.trim_end().into());
            Step::Text(self.spec.texts.len() - 1)
        } else if matches!(line.peek(0), "exactly" | "at" | "distinct" | "sorted" | "spaced" | "or")
            || line.peek(1) == "is"
        {
            return Err(line.fault(0, "a rule must be indented under its list or grid"));
        } else {
            return self.fields(line, children);
        };
        line.finish()?;
        children.first().map_or(Ok(step), |child| Err(child.fault(0, "unexpected indent")))
    }

    /// Notes that every input has this many more values in each round.
    fn count_required(&mut self, line: &Line, token: usize, values: usize) -> Result<(), Fault> {
        let rounds = self.least_rounds[self.least_rounds.len() - 1];
        self.least_values = self.least_values.saturating_add(rounds.saturating_mul(values));
        if self.least_values > MAX_VALUES {
            let message = format!("even the smallest input would have over {MAX_VALUES} values");
            return Err(line.fault(token, message));
        }
        Ok(())
    }

    fn fields(&mut self, line: &mut Line, rules: &mut [Line]) -> Result<Step, Fault> {
        let first = self.spec.fields.len();
        loop {
            let start = line.at;
            let mut field = self.field(line)?;
            field.ends_line = !line.eat(",");
            if field.dims.len() > 1 && (start > 0 || !field.ends_line) {
                return Err(line.fault(start, "a grid needs a line to itself"));
            }
            if !field.ends_line && field.dims.iter().any(|span| !span.is_single()) {
                if !field.symbols {
                    return Err(line.fault(start, "a list of varying length must end its line"));
                }
                if self.span_extent(&field.dims[0]).0 < 1 {
                    return Err(line.fault(start, "a string that may be empty must end its line"));
                }
            }
            let ends_line = field.ends_line;
            self.scope.push(self.spec.fields.len());
            self.spec.fields.push(field);
            if ends_line {
                break;
            }
        }
        if line.kind().is_some() {
            return Err(line.expected("`,` or the end of the line"));
        }
        for rule in rules {
            self.rule(rule, self.spec.fields.len() - 1)?;
        }
        Ok(Step::Line(first..self.spec.fields.len()))
    }

    fn field(&mut self, line: &mut Line) -> Result<Field, Fault> {
        let (start, name) = (line.at, line.peek(0));
        if line.kind() != Some(Kind::Word) {
            return Err(line.expected("a name"));
        }
        if let Some(id) = self.lookup(name) {
            let earlier = self.spec.fields[id].line;
            return Err(line.fault(start, format!("`{name}` is already named on line {earlier}")));
        }
        if self.spec.fields.len() == MAX_FIELDS {
            return Err(
                line.fault(start, format!("a description may have at most {MAX_FIELDS} names"))
            );
        }
        line.at += 1;
        let mut dims = Vec::new();
        while line.eat("[") {
            dims.push(self.length(line)?);
            line.require("]")?;
        }
        if dims.len() > 3 {
            return Err(line.fault(start, "a grid may have at most 3 sizes"));
        }
        if dims.len() > 1 && dims.iter().any(|span| !span.is_single()) {
            return Err(line.fault(start, "a grid's sizes cannot be ranges; repeat a row instead"));
        }
        let symbols = line.eat("of");
        if !symbols && !line.eat("in") {
            return Err(line.expected(&format!("`in` (integers) or `of` (symbols) after `{name}`")));
        }
        let set = self.set(line, symbols)?;
        let extents = set.spans.iter().map(|span| self.span_extent(span));
        let extent = extents.fold((i64::MAX, i64::MIN), |a, b| (a.0.min(b.0), a.1.max(b.1)));
        let least = dims.iter().map(|span| self.span_extent(span).0.max(0) as usize);
        self.count_required(line, start, least.fold(1, usize::saturating_mul))?;
        let role = if dims.len() > 1 { Role::Side } else { Role::Length };
        dims.iter().for_each(|span| self.promote(span, role));
        set.spans.iter().for_each(|span| self.promote(span, Role::Limit));
        let (name, line) = (name.into(), line.number);
        Ok(Field { name, line, dims, set, extent, symbols, packed: symbols, ..Field::default() })
    }

    fn sum(&mut self, line: &mut Line) -> Result<Step, Fault> {
        if self.least_rounds.len() == 1 {
            return Err(line.fault(0, "`sum` belongs inside a repeat"));
        }
        let term = self.bound(line)?;
        line.require("<=")?;
        let start = line.at;
        let Expr::Number(most) = self.bound(line)?.expr else {
            return Err(line.fault(start, "the cap on a sum must be a constant"));
        };
        if i128::from(self.extent(&term).0) > most {
            return Err(line.fault(start, format!("{} alone is always more than this", term.text)));
        }
        self.spec.sums.push(Sum { line: line.number, term, most: most as i64 });
        Ok(Step::Sum(self.spec.sums.len() - 1))
    }

    fn repeat(&mut self, line: &mut Line, children: &mut [Line]) -> Result<Step, Fault> {
        if self.least_rounds.len() > MAX_NESTING {
            return Err(line.fault(0, format!("repeats may nest at most {MAX_NESTING} deep")));
        }
        let times = self.length(line)?;
        let ending = ending(line)?;
        if ending == Ending::Counted && !times.is_single() {
            return Err(line.expected(r#"`until "LINE"` or `until end` after a range of rounds"#));
        }
        let options = line.at;
        let (distinct, graph) = row_options(line)?;
        if children.is_empty() {
            return Err(line.fault(0, "a repeat needs indented lines under it"));
        }
        let outer = self.least_rounds[self.least_rounds.len() - 1];
        self.least_rounds.push(outer.saturating_mul(self.span_extent(&times).0.max(0) as usize));
        let body = self.block(children)?;
        self.least_rounds.pop();
        if body.iter().all(|step| matches!(step, Step::Sum(_))) {
            return Err(line.fault(0, "this repeat reads nothing"));
        }

        let repeat = Repeat { line: line.number, times, ending, distinct, graph, body };
        let row = repeat.only_line().map(|ids| &self.spec.fields[ids]);
        let row = row.filter(|fields| fields[0].dims.len() < 2);
        if distinct && row.is_none() {
            return Err(line.fault(options, "`distinct` needs a body of one line"));
        }
        if graph.is_some() && !row.is_some_and(is_edge) {
            let message = "a graph needs a body of one line of single values that starts with two \
                           of the same range, like `u in 1..N, v in 1..N`";
            return Err(line.fault(options, message));
        }
        let role = if row.is_some() { Role::Length } else { Role::Tests };
        self.promote(&repeat.times, role);
        for id in repeat.only_line().filter(|_| distinct).unwrap_or_default() {
            self.spec.fields[id].kept = true;
        }
        self.spec.repeats.push(repeat);
        Ok(Step::Repeat(self.spec.repeats.len() - 1))
    }
}

fn ending(line: &mut Line) -> Result<Ending, Fault> {
    if !line.eat("until") {
        return Ok(Ending::Counted);
    }
    if line.eat("end") {
        return Ok(Ending::EndOfInput);
    }
    match line.eat_quoted() {
        Some(text) if text.trim().is_empty() => {
            Err(line.fault(line.at - 1, "the closing line is empty"))
        }
        Some(text) => Ok(Ending::Sentinel(text.trim_end().into())),
        None => Err(line.expected("`end` or a closing line in quotes")),
    }
}

fn row_options(line: &mut Line) -> Result<(bool, Option<Graph>), Fault> {
    let (mut distinct, mut graph) = (false, None::<Graph>);
    while line.kind().is_some() {
        match line.peek(0) {
            "distinct" => distinct = true,
            "simple" => graph.get_or_insert_default().simple = true,
            "connected" => graph.get_or_insert_default().connected = true,
            "tree" => graph = Some(Graph { simple: true, connected: true, acyclic: true }),
            _ => return Err(line.expected("`distinct`, `simple`, `connected`, `tree` or nothing")),
        }
        line.at += 1;
    }
    Ok((distinct, graph))
}

fn is_edge(row: &[Field]) -> bool {
    let [u, v, ..] = row else { return false };
    let ([a], [b]) = (&u.set.spans[..], &v.set.spans[..]) else { return false };
    row.iter().all(|field| field.dims.is_empty())
        && (&a.low.expr, &a.high.expr) == (&b.low.expr, &b.high.expr)
}
