//! Parses the rules on a list, a string or a grid. They follow its set, or are indented under it.

use super::expressions::Sort;
use super::tokens::Line;
use super::Parser;
use crate::spec::syntax::expr::width;
use crate::spec::syntax::{holds, Count, Field, Order, Place, Relation, Set, BRACKETS};
use crate::spec::Fault;

const MAX_RULES: usize = 32;
const MAX_EACH: i128 = 128;

const RULES: [&str; 20] = [
    "exactly",
    "at least",
    "at most",
    "first is",
    "last is",
    "border is",
    "diagonal is",
    "distinct",
    "sorted",
    "increasing",
    "decreasing",
    "nonincreasing",
    "symmetric",
    "balanced",
    "tree on",
    "require",
    "spaced",
    "separated by",
    "blank after each layer",
    "or",
];

pub fn starts_rule(line: &Line) -> bool {
    RULES.iter().any(|rule| rule.split(' ').next() == Some(line.peek(0)))
}

impl Parser {
    pub(super) fn indented_rule(&mut self, line: &mut Line, id: usize) -> Result<(), Fault> {
        if self.spec.fields[id].dims.is_empty() {
            let message = "only the body of a repeat, or a rule for a list or grid, is indented";
            return Err(line.fault(0, message));
        }
        self.rule(line, id)?;
        line.finish()
    }

    pub(super) fn rule(&mut self, line: &mut Line, id: usize) -> Result<(), Fault> {
        let (start, field) = (line.at, &self.spec.fields[id]);
        let rules = &field.rules;
        if rules.counts.len() + rules.fixed.len() + rules.conditions.len() == MAX_RULES {
            return Err(line.fault(start, format!("a field may have at most {MAX_RULES} rules")));
        }
        let relations = [Relation::Exactly, Relation::AtLeast, Relation::AtMost];
        let places = [
            ("first", Place::First),
            ("last", Place::Last),
            ("border", Place::Border),
            ("diagonal", Place::Diagonal),
        ];
        if let Some(relation) = relations.into_iter().find(|r| line.eat(r.words())) {
            let count = self.count(line, id, relation)?;
            self.spec.fields[id].rules.counts.push(count);
        } else if let Some((_, place)) = places.into_iter().find(|p| line.eat(p.0)) {
            if place == Place::Diagonal && field.dims.len() != 2 {
                return Err(line.fault(start, "only a grid with two sizes has a diagonal"));
            }
            line.require("is")?;
            let start = line.at;
            let set = self.subset(line, id)?;
            match set.only_span().filter(|span| span.is_single() && set.except.is_empty()) {
                Some(span) => self.spec.fields[id].rules.fixed.push((place, span.low.clone())),
                None => return Err(line.fault(start, "expected a single value")),
            }
        } else if line.eat("require") {
            let condition = self.condition_with_text(line)?;
            if !condition.expr.has_cell_index() {
                let message = "an indented `require` is for each cell, as in `a[i] > 0`; for the whole field, leave out the indent";
                return Err(line.fault(start, message));
            }
            self.depend_on(&condition.expr);
            self.spec.fields[id].rules.conditions.push(condition);
        } else if line.eat("tree on") {
            if field.dims.len() != 1 || field.is_label() {
                return Err(line.fault(start, "`tree on` is for a list of integers"));
            }
            self.own = None;
            self.spec.fields[id].rules.tree = Some(self.span(line, Sort::default())?);
            self.own = Some(id);
        } else {
            self.plain_rule(line, id)?;
        }
        Ok(())
    }

    fn count(&mut self, line: &mut Line, id: usize, relation: Relation) -> Result<Count, Fault> {
        let start = line.at;
        self.own = None;
        let amount = self.integer(line)?;
        self.own = Some(id);
        let (field, (least, most)) = (&self.spec.fields[id], self.spec.extents().of(&amount.expr));
        if most < 0 {
            return Err(line.fault(start, "a count cannot be negative"));
        }
        if relation != Relation::AtMost && least > field.most_cells {
            return Err(
                line.fault(start, format!("{} has at most {} cells", field.name, field.most_cells))
            );
        }
        if amount.expr.mentions(id) {
            return Err(line.fault(
                start,
                format!("a count cannot name {} itself; use `require`", field.name),
            ));
        }
        line.require("of")?;
        let each = line.eat("each");
        let start = line.at;
        let set = self.subset(line, id)?;
        let size: i128 = set.spans.iter().map(|span| width(self.spec.extents().span(span))).sum();
        if each && size > MAX_EACH {
            return Err(line.fault(start, format!("`each` takes at most {MAX_EACH} values")));
        }
        Ok(Count { line: line.number, relation, amount, each, set })
    }

    /// A set, every part of which can occur in the field.
    fn subset(&mut self, line: &mut Line, id: usize) -> Result<Set, Fault> {
        let (start, warnings) = (line.at, self.spec.warnings.len());
        let set = self.set(line, id)?;
        self.spec.warnings.truncate(warnings);
        let (field, extents) = (&self.spec.fields[id], self.spec.extents());
        if set.exprs().any(|expr| expr.has_cell_index() || expr.mentions(id)) {
            return Err(line.fault(start, "this set must be the same for all cells"));
        }
        let allowed: Vec<_> = field.set.spans.iter().map(|span| extents.span(span)).collect();
        for span in &set.spans {
            let (low, high) = extents.span(span);
            if !holds(&allowed, low) && !allowed.iter().any(|a| holds(&[(low, high)], a.0)) {
                let (name, text) = (&field.name, &span.low.text);
                return Err(line.fault(start, format!("{name} cannot hold {text}")));
            }
        }
        Ok(set)
    }

    /// A rule that takes no expression.
    fn plain_rule(&mut self, line: &mut Line, id: usize) -> Result<(), Fault> {
        let (start, extents) = (line.at, self.spec.extents());
        let symbols: Vec<_> =
            self.spec.fields[id].set.spans.iter().map(|span| extents.span(span)).collect();
        let field: &mut Field = &mut self.spec.fields[id];
        let axes = field.dims.len();
        let misplaced = if line.eat("distinct") {
            field.rules.distinct = true;
            None
        } else if let Some(order) = Order::ALL.into_iter().find(|order| line.eat(order.word())) {
            let clashes = field.rules.order.replace(order).is_some_and(|old| old != order);
            (axes != 1 || clashes).then(|| {
                format!("`{}` is for a list or a string with no other order", order.word())
            })
        } else if line.eat("symmetric") {
            (field.rules.symmetric, field.uses.cells) = (true, true);
            let square = axes == 2 && field.dims[0].same_ends(&field.dims[1]);
            (!square).then(|| "`symmetric` is for a square grid".into())
        } else if line.eat("balanced") {
            field.rules.balanced = true;
            let has_pair =
                BRACKETS.iter().any(|pair| pair.iter().all(|&code| holds(&symbols, code)));
            (axes != 1 || !field.is_symbols() || !has_pair)
                .then(|| "`balanced` is for a string that can hold (), [], {} or <>".into())
        } else if line.eat("spaced") {
            field.packed = false;
            (!field.is_symbols())
                .then(|| "`spaced` is for symbols; integers are always spaced".into())
        } else if line.eat("separated") {
            line.require("by")?;
            let text = line.eat_quoted()?.ok_or_else(|| line.expected("text in quotes"))?;
            let wrong = text.trim().is_empty() || text.starts_with(|c: char| c.is_ascii_digit());
            (field.packed, field.separator) = (false, Some(text));
            wrong
                .then(|| "a separator needs a visible symbol, and cannot start with a digit".into())
        } else if line.eat("blank") {
            line.require("after each layer")?;
            field.blank_after_layer = true;
            (axes != 3).then(|| "only a grid with three sizes has layers".into())
        } else if line.eat("or") {
            let word = line.eat_quoted()?.ok_or_else(|| line.expected("a word in quotes"))?;
            if word.is_empty() || word.contains(' ') {
                return Err(line.fault(start + 1, "expected one word"));
            }
            field.stand_in = Some(word);
            (axes != 1).then(|| "`or` is for a list or a string".into())
        } else {
            return Err(line.expected(&format!("a rule ({})", RULES.join(", "))));
        };
        misplaced.map_or(Ok(()), |message: String| Err(line.fault(start, message)))
    }
}
