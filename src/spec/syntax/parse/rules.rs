//! Parses the rules indented under a list, a string or a grid.

use super::tokens::Line;
use super::Parser;
use crate::spec::syntax::expr::width;
use crate::spec::syntax::{holds, Count, Field, Place, Relation, Set};
use crate::spec::Fault;

const MAX_RULES: usize = 32;
const MAX_EACH: i128 = 128;

impl Parser {
    pub(super) fn rule(&mut self, line: &mut Line, id: usize) -> Result<(), Fault> {
        let field = &self.spec.fields[id];
        if field.dims.is_empty() {
            let message = "only the body of a repeat, or a rule for a list or grid, is indented";
            return Err(line.fault(0, message));
        }
        if field.counts.len() + field.fixed.len() == MAX_RULES {
            return Err(line.fault(0, format!("a field may have at most {MAX_RULES} rules")));
        }
        let relations = [Relation::Exactly, Relation::AtLeast, Relation::AtMost];
        let places = [("first", Place::First), ("last", Place::Last), ("border", Place::Border)];
        if let Some(relation) = relations.into_iter().find(|r| line.eat(r.words())) {
            let count = self.count(line, field, relation)?;
            self.spec.fields[id].counts.push(count);
        } else if let Some((_, place)) = places.into_iter().find(|p| line.eat(p.0)) {
            line.require("is")?;
            let start = line.at;
            match &self.subset(line, field)?.spans[..] {
                [span] if span.is_single() => {
                    self.spec.fields[id].fixed.push((place, span.low.clone()))
                }
                _ => return Err(line.fault(start, "expected a single value")),
            }
        } else {
            layout_rule(line, &mut self.spec.fields[id])?;
        }
        line.finish()
    }

    fn count(&self, line: &mut Line, field: &Field, relation: Relation) -> Result<Count, Fault> {
        let start = line.at;
        let amount = self.bound(line)?;
        let (least, most) = self.extent(&amount);
        let room = field.dims.iter().fold(1i64, |n, dim| n.saturating_mul(self.span_extent(dim).1));
        if most < 0 {
            return Err(line.fault(start, "a count cannot be negative"));
        }
        if relation != Relation::AtMost && least > room {
            return Err(line.fault(start, format!("{} has at most {room} cells", field.name)));
        }
        line.require("of")?;
        let each = line.eat("each");
        let start = line.at;
        let set = self.subset(line, field)?;
        let size: i128 = set.spans.iter().map(|span| width(self.span_extent(span))).sum();
        if each && size > MAX_EACH {
            return Err(line.fault(start, format!("`each` takes at most {MAX_EACH} values")));
        }
        Ok(Count { line: line.number, relation, amount, each, set })
    }

    /// A set, every part of which can occur in the field.
    fn subset(&self, line: &mut Line, field: &Field) -> Result<Set, Fault> {
        let start = line.at;
        let set = self.set(line, field.symbols)?;
        let allowed: Vec<_> = field.set.spans.iter().map(|span| self.span_extent(span)).collect();
        for span in &set.spans {
            let (low, high) = self.span_extent(span);
            if !holds(&allowed, low) && !allowed.iter().any(|a| holds(&[(low, high)], a.0)) {
                let (name, text) = (&field.name, &span.low.text);
                return Err(line.fault(start, format!("{name} cannot hold {text}")));
            }
        }
        Ok(set)
    }
}

fn layout_rule(line: &mut Line, field: &mut Field) -> Result<(), Fault> {
    let axes = field.dims.len();
    let misplaced = if line.eat("distinct") {
        field.distinct = true;
        None
    } else if line.eat("sorted") {
        field.sorted = true;
        (axes != 1).then_some("`sorted` is for a list or a string")
    } else if line.eat("spaced") {
        field.packed = false;
        (!field.symbols).then_some("`spaced` is for symbols; integers are always spaced")
    } else if line.eat("blank") {
        line.require("after each layer")?;
        field.blank_after_layer = true;
        (axes != 3).then_some("only a grid with three sizes has layers")
    } else if line.eat("or") {
        let word = line.eat_quoted().ok_or_else(|| line.expected("a word in quotes"))?;
        if word.is_empty() || word.contains(' ') {
            return Err(line.fault(1, "expected one word"));
        }
        field.stand_in = Some(word);
        (axes != 1).then_some("`or` is for a list or a string")
    } else {
        return Err(line.expected(
            "a rule (exactly, at least, at most, first is, last is, border is, distinct, sorted, \
             spaced, blank after each layer, or)",
        ));
    };
    misplaced.map_or(Ok(()), |message| Err(line.fault(0, message)))
}
