//! Parses expressions, and checks that their operands fit together.

use super::tokens::{Line, Token};
use super::Parser;
use crate::spec::syntax::expr::{Expr, Function, List, Op};
use crate::spec::syntax::{Field, FIRST_WORD};
use crate::spec::Fault;

const MAX_DEPTH: usize = 32;
/// The middle of `a < b < c` is copied, so nested chains would double again and again.
const MAX_COPIED_NODES: usize = 100;
/// An integer with more digits does not fit in the 128 bits of an expression.
const MAX_DIGITS: usize = 38;

/// What an integer stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    /// A number times ten to this power.
    Number(u32),
    Symbol,
    Word,
}

impl Default for Sort {
    fn default() -> Sort {
        Sort::Number(0)
    }
}

impl Sort {
    pub fn of(field: &Field) -> Sort {
        match field {
            _ if field.is_symbols() => Sort::Symbol,
            _ if !field.words.is_empty() => Sort::Word,
            _ => Sort::Number(field.kind.scale()),
        }
    }

    pub fn scale(self) -> u32 {
        match self {
            Sort::Number(scale) => scale,
            _ => 0,
        }
    }
}

#[derive(Clone)]
pub enum Value {
    Single(Expr, Sort),
    /// A symbol, a word or a string, as the other operand decides.
    Quoted(String),
    List(List),
}

/// A value, and the token at which it starts.
#[derive(Clone)]
pub struct Term(pub usize, pub Value);

impl Term {
    pub fn integer(token: usize, expr: Expr) -> Term {
        Term(token, Value::Single(expr, Sort::default()))
    }
}

/// The same number with more decimals.
pub fn rescale(expr: Expr, from: u32, to: u32) -> Expr {
    if to == from {
        return expr;
    }
    Expr::binary(Op::Mul, expr, Expr::Number(10i128.saturating_pow(to - from)))
}

/// Two numbers with the same number of decimals, and the sort that they then share.
fn align((a, of_a): (Expr, Sort), (b, of_b): (Expr, Sort)) -> (Expr, Expr, Sort) {
    let scale = of_a.scale().max(of_b.scale());
    let sort = if scale == 0 && of_a != Sort::default() { of_a } else { Sort::Number(scale) };
    (rescale(a, of_a.scale(), scale), rescale(b, of_b.scale(), scale), sort)
}

impl Parser {
    pub(super) fn single(&self, line: &Line, term: Term) -> Result<(Expr, Sort), Fault> {
        let Term(token, value) = term;
        let why = match value {
            Value::Single(expr, sort) => return Ok((expr, sort)),
            Value::Quoted(text) => match *text.as_bytes() {
                [code] => return Ok((Expr::Number(code.into()), Sort::Symbol)),
                _ => "is not a number or a single symbol",
            },
            Value::List(list) => match self.long_digits(&list) {
                Some(..=MAX_DIGITS) => return Ok((Expr::Spelt(list), Sort::default())),
                Some(_) => "is too long for arithmetic; it can only be compared with its like",
                None if matches!(list, List::Column(_)) => {
                    "belongs to a repeat that has ended, so it is a list and needs an index"
                }
                None => "is not a single integer",
            },
        };
        Err(line.fault(token, format!("`{}` {why}", line.text_of(token))))
    }

    /// A single value that has no decimals.
    pub(super) fn whole(&self, line: &Line, term: Term) -> Result<Expr, Fault> {
        let token = term.0;
        match self.single(line, term)? {
            (_, Sort::Number(1..)) => Err(line.fault(token, "expected an integer, found a real")),
            (expr, _) => Ok(expr),
        }
    }

    /// The most symbols of a list that is one long integer.
    fn long_digits(&self, list: &List) -> Option<usize> {
        let field = &self.spec.fields[list.field().filter(|_| !matches!(list, List::Column(_)))?];
        field.rules.long.as_ref().map(|_| field.most_cells as usize)
    }

    pub(super) fn list(&self, line: &Line, term: Term) -> Result<List, Fault> {
        match term.1 {
            Value::List(list) => Ok(list),
            Value::Quoted(text) => Ok(List::Literal(text.bytes().map(i64::from).collect())),
            Value::Single(..) => Err(line.fault(term.0, "expected a list or a string")),
        }
    }

    /// A single value to set beside one of this sort.
    pub(super) fn like(&self, line: &Line, term: Term, sort: Sort) -> Result<(Expr, Sort), Fault> {
        match (&term.1, sort) {
            (Value::Quoted(text), Sort::Word) => match self.words.iter().position(|w| w == text) {
                Some(index) => Ok((Expr::Number(i128::from(FIRST_WORD) + index as i128), sort)),
                None => Err(line.fault(term.0, format!("no field so far can hold {text:?}"))),
            },
            _ => self.single(line, term),
        }
    }

    fn pair(&self, line: &Line, a: Term, b: Term) -> Result<(Expr, Expr, Sort), Fault> {
        let sort =
            |term: &Term| if let Value::Single(_, sort) = term.1 { sort } else { Sort::Symbol };
        let (of_a, of_b) = (sort(&a), sort(&b));
        Ok(align(self.like(line, a, of_b)?, self.like(line, b, of_a)?))
    }

    pub(super) fn combine(&self, line: &Line, op: Op, a: Term, b: Term) -> Result<Term, Fault> {
        let token = a.0;
        let (expr, sort) = match op {
            Op::Mul => {
                let ((a, of_a), (b, of_b)) = (self.single(line, a)?, self.single(line, b)?);
                (Expr::binary(op, a, b), Sort::Number(of_a.scale() + of_b.scale()))
            }
            Op::Pow => match (self.single(line, a)?, self.whole(line, b)?) {
                ((a, Sort::Number(scale @ 1..)), b @ Expr::Number(power @ 0..=4)) => {
                    (Expr::binary(op, a, b), Sort::Number(scale * power as u32))
                }
                ((_, Sort::Number(1..)), _) => {
                    return Err(line.fault(token, "the power of a real must be a constant in 0..4"));
                }
                ((a, _), b) => (Expr::binary(op, a, b), Sort::default()),
            },
            Op::Gcd | Op::Xor | Op::And | Op::Or => {
                (Expr::binary(op, self.whole(line, a)?, self.whole(line, b)?), Sort::default())
            }
            _ => {
                let both_symbols = op == Op::Sub && self.single(line, b.clone())?.1 == Sort::Symbol;
                let (a, b, sort) = self.pair(line, a, b)?;
                let a = rescale(a, 0, if op == Op::Div { sort.scale() } else { 0 });
                (Expr::binary(op, a, b), if both_symbols { Sort::default() } else { sort })
            }
        };
        if sort.scale() as usize > MAX_DIGITS {
            return Err(
                line.fault(token, format!("a value may have at most {MAX_DIGITS} decimals"))
            );
        }
        Ok(Term(token, Value::Single(expr, sort)))
    }

    /// The whole grammar: conditions, and `A if CONDITION else B`.
    pub(super) fn expression(&mut self, line: &mut Line, depth: usize) -> Result<Term, Fault> {
        let value = self.condition(line, depth)?;
        if !line.eat("if") {
            return Ok(value);
        }
        let (token, condition) = (value.0, self.condition(line, depth + 1)?);
        let condition = self.whole(line, condition)?;
        line.require("else")?;
        let other = self.expression(line, depth + 1)?;
        let (a, b, sort) = self.pair(line, value, other)?;
        Ok(Term(token, Value::Single(Expr::If(Box::new([condition, a, b])), sort)))
    }

    pub(super) fn condition(&mut self, line: &mut Line, depth: usize) -> Result<Term, Fault> {
        self.chain(line, &[("or", Op::Or)], &mut |parser, line| {
            parser
                .chain(line, &[("and", Op::And)], &mut |parser, line| parser.negation(line, depth))
        })
    }

    /// Operands joined from the left by operators of one precedence.
    fn chain(
        &mut self,
        line: &mut Line,
        ops: &[(&str, Op)],
        operand: &mut dyn FnMut(&mut Self, &mut Line) -> Result<Term, Fault>,
    ) -> Result<Term, Fault> {
        let mut left = operand(self, line)?;
        while let Some(&(_, op)) = ops.iter().find(|op| line.eat(op.0)) {
            let right = operand(self, line)?;
            if matches!((op, &right.1), (Op::Div | Op::Rem, Value::Single(Expr::Number(0), _))) {
                return Err(line.fault(right.0, "division by zero"));
            }
            left = self.combine(line, op, left, right)?;
        }
        Ok(left)
    }

    fn negation(&mut self, line: &mut Line, depth: usize) -> Result<Term, Fault> {
        let token = line.at;
        if depth > MAX_DEPTH || self.lookup("not").is_some() || !line.eat("not") {
            return self.comparison(line, depth);
        }
        let operand = self.negation(line, depth + 1)?;
        Ok(Term::integer(token, Expr::unary(Function::Not, self.whole(line, operand)?)))
    }

    fn comparison(&mut self, line: &mut Line, depth: usize) -> Result<Term, Fault> {
        let mut left = self.arithmetic(line, depth)?;
        let token = left.0;
        if line.eat("in") {
            return Ok(Term::integer(token, self.membership(line, left, depth)?));
        } else if line.eat("not in") {
            let member = self.membership(line, left, depth)?;
            return Ok(Term::integer(token, Expr::unary(Function::Not, member)));
        } else if line.peek(0) == "=" {
            return Err(line.fault(line.at, "write `==` to compare"));
        }
        let mut all = None;
        let marks = ["==", "!=", "<", "<=", ">", ">="];
        let ops = [Op::Equal, Op::Unequal, Op::Less, Op::AtMost, Op::Less, Op::AtMost];
        while let Some(mark) = marks.iter().position(|mark| line.eat(mark)) {
            if matches!(&left.1, Value::Single(expr, _) if all.is_some() && expr.nodes().len() > MAX_COPIED_NODES)
            {
                return Err(
                    line.fault(left.0, "this is too long to compare twice; name it with `let`")
                );
            }
            let right = self.arithmetic(line, depth)?;
            let [a, b] = if mark < 4 { [left, right.clone()] } else { [right.clone(), left] };
            let holds = self.compare(line, ops[mark], a, b)?;
            all = Some(all.into_iter().fold(holds, |b, a| Expr::binary(Op::And, a, b)));
            left = right;
        }
        Ok(all.map_or(left, |all| Term::integer(token, all)))
    }

    fn compare(&self, line: &Line, op: Op, a: Term, b: Term) -> Result<Expr, Fault> {
        let token = a.0;
        if let (Value::List(_) | Value::Quoted(_), Value::List(_) | Value::Quoted(_)) = (&a.1, &b.1)
        {
            let lists = [self.list(line, a)?, self.list(line, b)?];
            let as_numbers = lists.iter().any(|list| self.long_digits(list).is_some());
            return Ok(Expr::binary(op, Expr::Compare { lists, as_numbers }, Expr::Number(0)));
        }
        let (a, b, _) = self.pair(line, a, b)?;
        if [&a, &b]
            .iter()
            .any(|side| matches!(side, Expr::Number(n) if n.saturating_abs() == i128::MAX))
        {
            let message = format!("a number in a condition may have at most {MAX_DIGITS} digits");
            return Err(line.fault(token, message));
        }
        Ok(Expr::binary(op, a, b))
    }

    /// What follows `in`: a list, a string or ranges.
    fn membership(&mut self, line: &mut Line, left: Term, depth: usize) -> Result<Expr, Fault> {
        let mut low = self.arithmetic(line, depth)?;
        if let Value::List(list) = low.1 {
            let field = list.field().map(|id| &self.spec.fields[id]);
            let sort = field.map_or(Sort::Symbol, Sort::of);
            let of_arrays = field.is_some_and(|field| !field.dims.is_empty());
            return match (&left.1, list) {
                (Value::List(_) | Value::Quoted(_), List::Column(id)) if of_arrays => {
                    Ok(Expr::Among(self.list(line, left)?, id))
                }
                (Value::List(_) | Value::Quoted(_), list) if sort == Sort::Symbol => {
                    Ok(Expr::Occurs([self.list(line, left)?, list]))
                }
                (_, List::Column(_)) if of_arrays => {
                    Err(line.fault(low.0, "its rounds hold lists, so it has no single members"))
                }
                (_, list) => match self.like(line, left, sort)? {
                    (value, of) if of.scale() == sort.scale() => {
                        Ok(Expr::Member(Box::new(value), list))
                    }
                    _ => Err(line.fault(low.0, "both sides must have the same number of decimals")),
                },
            };
        }
        let (value, sort) = self.single(line, left)?;
        let mut ranges = Vec::new();
        loop {
            match &low.1 {
                Value::Quoted(text) if sort == Sort::Symbol && line.peek(0) != ".." => {
                    ranges
                        .extend(text.bytes().map(|code| [0; 2].map(|_| Expr::Number(code.into()))));
                }
                _ => {
                    let high =
                        if line.eat("..") { self.arithmetic(line, depth)? } else { low.clone() };
                    ranges.push([self.scaled(line, low, sort)?, self.scaled(line, high, sort)?]);
                }
            }
            if ranges.iter().flatten().any(|end| end.nodes().len() > MAX_COPIED_NODES) {
                return Err(line.fault(line.at, "this set is too long; name its parts with `let`"));
            }
            if !line.eat("|") {
                return Ok(Expr::Within(Box::new(value), ranges));
            }
            low = self.arithmetic(line, depth)?;
        }
    }

    /// A single value with as many decimals as this sort has.
    pub(super) fn scaled(&self, line: &Line, term: Term, sort: Sort) -> Result<Expr, Fault> {
        let token = term.0;
        let (expr, own) = self.like(line, term, sort)?;
        match (own.scale(), sort.scale()) {
            (own, scale) if own <= scale => Ok(rescale(expr, own, scale)),
            (_, 0) => Err(line.fault(token, "expected an integer; a real field needs `decimals`, as in `x in 0..1.5 decimals 2`")),
            (_, scale) => Err(line.fault(token, format!("this may have at most {scale} decimals"))),
        }
    }

    pub(super) fn arithmetic(&mut self, line: &mut Line, depth: usize) -> Result<Term, Fault> {
        self.chain(line, &[("+", Op::Add), ("-", Op::Sub)], &mut |parser, line| {
            let ops = [("*", Op::Mul), ("/", Op::Div), ("%", Op::Rem)];
            parser.chain(line, &ops, &mut |parser, line| parser.power(line, depth))
        })
    }

    fn power(&mut self, line: &mut Line, depth: usize) -> Result<Term, Fault> {
        let token = line.at;
        if depth > MAX_DEPTH {
            return Err(
                line.fault(token, format!("an expression may nest at most {MAX_DEPTH} deep"))
            );
        }
        if line.eat("-") {
            let operand = self.power(line, depth + 1)?;
            return self.combine(line, Op::Sub, Term::integer(token, Expr::Number(0)), operand);
        }
        let base = self.atom(line, depth + 1)?;
        if !line.eat("^") {
            return Ok(base);
        }
        let exponent = self.power(line, depth + 1)?;
        self.combine(line, Op::Pow, base, exponent)
    }

    fn atom(&mut self, line: &mut Line, depth: usize) -> Result<Term, Fault> {
        let token = line.at;
        let value = match line.kind(0) {
            _ if line.eat("(") => {
                let inner = self.expression(line, depth)?;
                line.require(")").map(|()| inner.1)?
            }
            Some(Token::Number(value, decimals)) => {
                line.at += 1;
                Value::Single(Expr::Number(value), Sort::Number(decimals))
            }
            Some(Token::Quoted) => Value::Quoted(line.eat_quoted()?.unwrap_or_default()),
            Some(Token::Word) if line.peek(1) == "(" => self.call(line, depth)?,
            Some(Token::Word) => self.reference(line, depth)?,
            _ => return Err(line.expected("a number or a name")),
        };
        Ok(Term(token, value))
    }
}
