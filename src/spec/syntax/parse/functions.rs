//! Parses names with their indices, and calls of functions.

use super::expressions::{Sort, Term, Value};
use super::names::{Name, Named};
use super::tokens::Line;
use super::Parser;
use crate::spec::syntax::expr::{width, Expr, Fold, FoldKind, Function, List, Op, Over};
use crate::spec::syntax::MAX_LENGTH;
use crate::spec::Fault;

const FUNCTIONS: [(&str, Function); 4] = [
    ("abs", Function::Abs),
    ("sqrt", Function::Sqrt),
    ("prime", Function::Prime),
    ("popcount", Function::Popcount),
];

const FOLDS: [(&str, FoldKind); 10] = [
    ("sum", FoldKind::With(Op::Add)),
    ("product", FoldKind::With(Op::Mul)),
    ("min", FoldKind::With(Op::Min)),
    ("max", FoldKind::With(Op::Max)),
    ("gcd", FoldKind::With(Op::Gcd)),
    ("xor", FoldKind::With(Op::Xor)),
    ("all", FoldKind::With(Op::And)),
    ("any", FoldKind::With(Op::Or)),
    ("count", FoldKind::With(Op::Add)),
    ("distinct", FoldKind::Distinct),
];

impl Parser {
    pub(super) fn reference(&mut self, line: &mut Line, depth: usize) -> Result<Value, Fault> {
        let (token, name) = (line.at, line.peek(0));
        line.at += 1;
        let own = self.own.filter(|&id| self.spec.fields[id].name == name && line.peek(0) == "[");
        let found = match (own.map(Name::Field).or(self.lookup(name)), self.index(name)) {
            (None | Some(Name::Column(_)), Some(slot)) => {
                Name::Variable(Named { slot, ..Named::default() })
            }
            (Some(found), _) => found,
            (None, None)
                if self
                    .spec
                    .fields
                    .iter()
                    .rev()
                    .skip(usize::from(self.own.is_some()))
                    .any(|field| field.name == name) =>
            {
                return Err(
                    line.fault(token, format!("`{name}` belongs to a block that has ended"))
                );
            }
            (None, None) => {
                return Err(line.fault(token, format!("`{name}` is not named before this point")));
            }
        };
        let mut indices = Vec::new();
        while line.eat("[") {
            let index = self.expression(line, depth)?;
            indices.push(self.whole(line, index)?);
            line.require("]")?;
        }
        let wrong = |wanted: usize| {
            let wanted = ["no index", "one index", "two indices", "three indices"][wanted];
            Err(line.fault(token, format!("`{name}` takes {wanted}")))
        };
        let id = match found {
            Name::Variable(named) if indices.len() != usize::from(named.table) => {
                return wrong(usize::from(named.table));
            }
            Name::Variable(Named { slot, sort, mutable, .. }) => {
                self.spec.rounds_differ |=
                    mutable || self.spec.repeats.iter().any(|repeat| repeat.index == slot);
                let entry = indices.pop().map(|key| Expr::Entry(slot, Box::new(key)));
                return Ok(Value::Single(entry.unwrap_or(Expr::Variable(slot)), sort));
            }
            Name::Field(id) | Name::Column(id) => id,
        };
        let field = &mut self.spec.fields[id];
        let (sort, axes) = (Sort::of(field), field.dims.len());
        let list = match (found, axes) {
            (Name::Field(_), 0) if indices.is_empty() => {
                return Ok(Value::Single(Expr::Field(id), sort))
            }
            (Name::Field(_), 0) if field.repeat.is_none() => return wrong(0),
            (Name::Field(_), 1..) => List::Array(id),
            (_, 1..) if !indices.is_empty() => List::Round(id, Box::new(indices.remove(0))),
            _ => List::Column(id),
        };
        let is_array = matches!(list, List::Array(_));
        field.uses.cells |= axes > 0;
        field.uses.column |= !is_array;
        match if is_array { axes } else { 1 } {
            _ if indices.is_empty() => Ok(Value::List(list)),
            wanted if wanted == indices.len() => Ok(Value::Single(Expr::Cell(list, indices), sort)),
            wanted => wrong(wanted + usize::from(matches!(list, List::Round(..)))),
        }
    }

    pub(super) fn call(&mut self, line: &mut Line, depth: usize) -> Result<Value, Fault> {
        let (token, name) = (line.at, line.peek(0));
        line.at += 2;
        let value = if let Some(&(_, kind)) = FOLDS.iter().find(|fold| fold.0 == name) {
            self.fold(line, name, kind, depth)?
        } else if let Some(&(_, function)) = FUNCTIONS.iter().find(|function| function.0 == name) {
            let operand = self.expression(line, depth)?;
            let (operand, sort) = match function {
                Function::Abs => self.single(line, operand)?,
                _ => (self.whole(line, operand)?, Sort::default()),
            };
            Value::Single(Expr::unary(function, operand), sort)
        } else if matches!(name, "len" | "number") {
            let operand = self.expression(line, depth)?;
            let wrap = if name == "len" { Expr::Length } else { Expr::Spelt };
            Value::Single(wrap(self.list(line, operand)?), Sort::default())
        } else if name == "reaches" {
            Value::Single(self.reaches(line, token, depth)?, Sort::default())
        } else {
            let known = FOLDS.map(|fold| fold.0).into_iter().chain(FUNCTIONS.map(|f| f.0));
            let known = known.collect::<Vec<_>>().join(", ");
            let message = format!(
                "no function is called `{name}`; there are {known}, len, number and reaches"
            );
            return Err(line.fault(token, message));
        };
        line.require(")").map(|()| value)
    }

    /// `A, B`
    pub(super) fn two_integers(
        &mut self,
        line: &mut Line,
        depth: usize,
    ) -> Result<[Expr; 2], Fault> {
        let first = self.expression(line, depth)?;
        line.require(",")?;
        let second = self.expression(line, depth)?;
        Ok([self.whole(line, first)?, self.whole(line, second)?])
    }

    fn reaches(&mut self, line: &mut Line, token: usize, depth: usize) -> Result<Expr, Fault> {
        let ends = self.two_integers(line, depth)?;
        let Some(id) = self.graph else {
            return Err(line.fault(token, "`reaches` needs an earlier repeat that forms a graph"));
        };
        self.check_vertices(line, token, id)?;
        self.spec.repeats[id].graph.iter_mut().for_each(|graph| graph.rules.searched = true);
        Ok(Expr::Reaches(id, Box::new(ends)))
    }

    /// A graph that is searched needs a slot for each vertex.
    pub(super) fn check_vertices(&self, line: &Line, token: usize, id: usize) -> Result<(), Fault> {
        let vertices = self.spec.repeats[id].graph.as_ref().map(|graph| &graph.vertices);
        if vertices
            .is_some_and(|span| width(self.spec.extents().span(span)) > i128::from(MAX_LENGTH) + 1)
        {
            return Err(
                line.fault(token, format!("this needs a graph of at most {MAX_LENGTH} vertices"))
            );
        }
        Ok(())
    }

    /// The arguments of `sum` and its like: `BODY for …`, one list, or several values.
    fn fold(
        &mut self,
        line: &mut Line,
        name: &str,
        kind: FoldKind,
        depth: usize,
    ) -> Result<Value, Fault> {
        let starts_loop =
            |ahead| ahead > 0 && line.peek(ahead) == "for" && line.peek(ahead + 2) == "in";
        let (loops, body) = if let Some(ahead) = line.find(starts_loop, &[","]) {
            self.loops(line, ahead, depth)?
        } else {
            let mut first = self.expression(line, depth)?;
            if let (FoldKind::With(op), ",", false) = (kind, line.peek(0), name == "count") {
                while line.eat(",") {
                    let next = self.expression(line, depth)?;
                    first = self.combine(line, op, first, next)?;
                }
                return Ok(first.1);
            }
            let token = first.0;
            let (named, over) = self.over_list(self.list(line, first)?);
            (
                vec![(named.slot, over)],
                Term(token, Value::Single(Expr::Variable(named.slot), named.sort)),
            )
        };
        let (body, sort) = match kind {
            _ if name == "count" => (
                Expr::binary(Op::Unequal, self.whole(line, body)?, Expr::Number(0)),
                Sort::default(),
            ),
            FoldKind::With(Op::Min | Op::Max) => self.single(line, body)?,
            FoldKind::With(Op::Add) => {
                self.single(line, body).map(|(body, sort)| (body, Sort::Number(sort.scale())))?
            }
            FoldKind::Distinct => (self.single(line, body)?.0, Sort::default()),
            FoldKind::With(_) => (self.whole(line, body)?, Sort::default()),
        };
        Ok(Value::Single(Expr::Fold(Box::new(Fold { kind, loops, body })), sort))
    }

    fn over_list(&mut self, list: List) -> (Named, Over) {
        let sort = list.field().map_or(Sort::Symbol, |id| Sort::of(&self.spec.fields[id]));
        let slot = self.add_variable(self.spec.extents().values(&list), Vec::new());
        (Named { slot, sort, ..Named::default() }, Over::List(list))
    }

    /// `NAME in RANGE` or `NAME in LIST`. It brings the name into scope.
    pub(super) fn loop_head(
        &mut self,
        line: &mut Line,
        depth: usize,
    ) -> Result<(usize, Over), Fault> {
        let name = line.peek(0).to_owned();
        line.at += 1;
        line.require("in")?;
        let low = self.arithmetic(line, depth)?;
        let (named, over) = if line.eat("..") {
            let high = self.arithmetic(line, depth)?;
            let ends = [self.whole(line, low)?, self.whole(line, high)?];
            let extents = self.spec.extents();
            let slot =
                self.add_variable((extents.of(&ends[0]).0, extents.of(&ends[1]).1), Vec::new());
            (Named { slot, ..Named::default() }, Over::Range(ends))
        } else {
            self.over_list(self.list(line, low)?)
        };
        self.scope.push((name, Name::Variable(named)));
        Ok((named.slot, over))
    }

    /// The loops lie `ahead`, but are parsed first because they name the body's variables.
    fn loops(
        &mut self,
        line: &mut Line,
        ahead: usize,
        depth: usize,
    ) -> Result<(Vec<(usize, Over)>, Term), Fault> {
        let (body_start, scope, mut loops) = (line.at, self.scope.len(), Vec::new());
        line.at += ahead;
        while line.eat("for") {
            loops.push(self.loop_head(line, depth)?);
        }
        let end = std::mem::replace(&mut line.at, body_start);
        let body = self.expression(line, depth)?;
        if line.at != body_start + ahead {
            return Err(line.expected("`for`"));
        }
        line.at = end;
        self.scope.truncate(scope);
        Ok((loops, body))
    }
}
