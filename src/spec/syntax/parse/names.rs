//! What names stand for, and what depends on what.

use super::expressions::Sort;
use super::tokens::{Line, Token};
use super::Parser;
use crate::spec::syntax::expr::{Expr, Interval};
use crate::spec::syntax::{Role, Span, Variable, FIRST_WORD};
use crate::spec::Fault;

#[derive(Clone, Copy)]
pub enum Name {
    Field(usize),
    /// A field of a repeat that has ended: the list of its values.
    Column(usize),
    Variable(Named),
}

#[derive(Clone, Copy, Default)]
pub struct Named {
    pub slot: usize,
    pub sort: Sort,
    pub mutable: bool,
    pub table: bool,
}

impl Parser {
    pub(super) fn lookup(&self, name: &str) -> Option<Name> {
        self.scope.iter().rfind(|entry| entry.0 == name).map(|entry| entry.1)
    }

    /// The variable of an index: `i`, `j` and `k` in the set and the rules of an array, and
    /// otherwise `i` for the round of the innermost repeat.
    pub(super) fn index(&self, name: &str) -> Option<usize> {
        let axis = ["i", "j", "k"].iter().position(|&index| index == name)?;
        match self.own.map_or(0, |id| self.spec.fields[id].dims.len()) {
            0 => self.repeats.last().filter(|_| axis == 0).map(|&id| self.spec.repeats[id].index),
            axes => (axis < axes).then_some(axis),
        }
    }

    /// Takes a name that is about to be declared.
    pub(super) fn new_name(&self, line: &mut Line) -> Result<String, Fault> {
        if line.kind(0) != Some(Token::Word) {
            return Err(line.expected("a name"));
        }
        let name = line.peek(0);
        let place = match self.lookup(name) {
            Some(Name::Field(id)) => format!(" on line {}", self.spec.fields[id].line),
            Some(Name::Variable(_)) => String::new(),
            Some(Name::Column(_)) | None => {
                line.at += 1;
                return Ok(name.into());
            }
        };
        Err(line.fault(line.at, format!("`{name}` is already named{place}")))
    }

    pub(super) fn add_variable(&mut self, extent: Interval, sources: Vec<usize>) -> usize {
        self.spec.variables.push(Variable { extent, sources });
        self.spec.variables.len() - 1
    }

    /// The value that stands for a word.
    pub(super) fn intern(&mut self, word: &str) -> i64 {
        let known = self.words.iter().position(|known| known == word);
        let index = known.unwrap_or_else(|| {
            self.words.push(word.into());
            self.words.len() - 1
        });
        FIRST_WORD + index as i64
    }

    /// The fields that an expression reads, by themselves or through variables.
    pub(super) fn sources(&self, expr: &Expr) -> Vec<usize> {
        let mut sources = expr.fields();
        sources.extend(expr.variables().flat_map(|slot| &self.spec.variables[slot].sources));
        sources.sort_unstable();
        sources.dedup();
        sources
    }

    /// Notes that the input from here on depends on the fields in an expression.
    pub(super) fn depend_on(&mut self, expr: &Expr) {
        let new: Vec<_> = expr.fields().into_iter().filter(|id| !self.used.contains(id)).collect();
        self.used.extend(new);
    }

    /// Whether a single value could still be changed here without harm to anything else.
    pub(super) fn is_free(&self, id: usize) -> bool {
        let field = &self.spec.fields[id];
        field.dims.is_empty()
            && field.repeat == self.repeats.last().copied()
            && !self.used.contains(&id)
    }

    /// Notes that the fields in a span play at least this role.
    pub(super) fn promote(&mut self, span: &Span, role: Role) {
        for id in self.sources(&span.high.expr) {
            let field = &mut self.spec.fields[id];
            if field.role < role && field.dims.is_empty() {
                field.role = role;
            }
        }
    }
}
