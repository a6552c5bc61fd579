//! Expressions over values read earlier. Everything is an integer: a condition is 0 or 1, and the
//! parser scales reals. Arithmetic saturates, so no description can overflow it.

use super::CELL_INDICES;

/// An inclusive range of integers; empty when the first is the greater.
pub type Interval = (i64, i64);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Pow,
    Min,
    Max,
    Gcd,
    Xor,
    Equal,
    Unequal,
    Less,
    AtMost,
    And,
    Or,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Function {
    Not,
    Abs,
    Sqrt,
    Prime,
    Popcount,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Expr {
    Number(i128),
    Field(usize),
    Variable(usize),
    /// One entry of a table.
    Entry(usize, Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
    Unary(Function, Box<Expr>),
    /// A condition, the value if it holds, and the value if not.
    If(Box<[Expr; 3]>),
    /// Whether a value lies in one of these ranges.
    Within(Box<Expr>, Vec<[Expr; 2]>),
    /// The cell at these indices, which count from 1. It is 0 outside the list.
    Cell(List, Vec<Expr>),
    Length(List),
    /// The integer that a string spells.
    Spelt(List),
    /// -1, 0 or 1, in dictionary order or as the integers that they spell.
    Compare {
        lists: [List; 2],
        as_numbers: bool,
    },
    Member(Box<Expr>, List),
    /// Whether a string is the value of this field in some round.
    Among(List, usize),
    /// Whether the first string occurs in the second.
    Occurs([List; 2]),
    /// Whether the edges of this repeat lead from one vertex to another.
    Reaches(usize, Box<[Expr; 2]>),
    Fold(Box<Fold>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum List {
    /// The latest cells of a field.
    Array(usize),
    /// The values or cells of a field in all rounds of its repeat.
    Column(usize),
    /// The cells of a field in one round.
    Round(usize, Box<Expr>),
    Literal(Vec<i64>),
}

/// Combines the values of `body` as the variables go through theirs.
#[derive(Debug, Clone, PartialEq)]
pub struct Fold {
    pub kind: FoldKind,
    pub loops: Vec<(usize, Over)>,
    pub body: Expr,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FoldKind {
    With(Op),
    /// The number of different values.
    Distinct,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Over {
    Range([Expr; 2]),
    List(List),
}

/// The nearest 64-bit value.
pub fn narrow(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// How many integers an interval holds.
pub fn width((low, high): Interval) -> i128 {
    (i128::from(high) - i128::from(low) + 1).max(0)
}

impl Op {
    pub fn is_comparison(self) -> bool {
        matches!(self, Op::Equal | Op::Unequal | Op::Less | Op::AtMost)
    }
}

impl List {
    pub fn field(&self) -> Option<usize> {
        match *self {
            List::Array(id) | List::Column(id) | List::Round(id, _) => Some(id),
            List::Literal(_) => None,
        }
    }
}

impl Default for Expr {
    fn default() -> Expr {
        Expr::Number(0)
    }
}

impl Expr {
    pub fn binary(op: Op, left: Expr, right: Expr) -> Expr {
        match (left, right) {
            (Expr::Number(a), Expr::Number(b)) => Expr::Number(op.apply(a, b)),
            (left, right) => Expr::Binary(op, Box::new(left), Box::new(right)),
        }
    }

    pub fn unary(function: Function, operand: Expr) -> Expr {
        match operand {
            Expr::Number(value) => Expr::Number(function.apply(value)),
            operand => Expr::Unary(function, Box::new(operand)),
        }
    }

    /// The lists that this node itself reads.
    fn lists(&self) -> Vec<&List> {
        match self {
            Expr::Cell(list, _) | Expr::Length(list) | Expr::Spelt(list) => vec![list],
            Expr::Member(_, list) | Expr::Among(list, _) => vec![list],
            Expr::Compare { lists, .. } | Expr::Occurs(lists) => lists.iter().collect(),
            Expr::Fold(fold) => (fold.loops.iter())
                .filter_map(|(_, over)| if let Over::List(list) = over { Some(list) } else { None })
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn operands(&self) -> Vec<&Expr> {
        let mut operands: Vec<&Expr> = match self {
            Expr::Entry(_, a) | Expr::Unary(_, a) | Expr::Member(a, _) => vec![a],
            Expr::Binary(_, a, b) => vec![a, b],
            Expr::If(parts) => parts.iter().collect(),
            Expr::Reaches(_, ends) => ends.iter().collect(),
            Expr::Within(a, ranges) => ranges.iter().flatten().chain([&**a]).collect(),
            Expr::Cell(_, indices) => indices.iter().collect(),
            Expr::Fold(fold) => (fold.loops.iter())
                .flat_map(|(_, over)| if let Over::Range(ends) = over { &ends[..] } else { &[] })
                .chain([&fold.body])
                .collect(),
            _ => Vec::new(),
        };
        for list in self.lists() {
            if let List::Round(_, round) = list {
                operands.push(round);
            }
        }
        operands
    }

    /// This expression and all within it.
    pub fn nodes(&self) -> Vec<&Expr> {
        let (mut nodes, mut done) = (vec![self], 0);
        while let Some(&node) = nodes.get(done) {
            nodes.extend(node.operands());
            done += 1;
        }
        nodes
    }

    /// Every field that it reads, as a single value or as a list.
    pub fn fields(&self) -> Vec<usize> {
        let own = |node: &Expr| match *node {
            Expr::Field(id) | Expr::Among(_, id) => Some(id),
            _ => None,
        };
        let of = |node| own(node).into_iter().chain(node.lists().into_iter().flat_map(List::field));
        self.nodes().into_iter().flat_map(of).collect()
    }

    pub fn mentions(&self, field: usize) -> bool {
        self.fields().contains(&field)
    }

    pub fn variables(&self) -> impl Iterator<Item = usize> + '_ {
        self.nodes().into_iter().filter_map(|node| match *node {
            Expr::Variable(slot) | Expr::Entry(slot, _) => Some(slot),
            _ => None,
        })
    }

    pub fn has_cell_index(&self) -> bool {
        self.variables().any(|slot| slot < CELL_INDICES)
    }

    /// The field that this follows step for step: `N` for `N`, `N-1` or `N+2`.
    pub fn follows(&self) -> Option<usize> {
        match *self.without_offset().0 {
            Expr::Field(id) => Some(id),
            _ => None,
        }
    }

    /// Splits off the constants added at the end: `N` and -1 for `N-1`.
    pub fn without_offset(&self) -> (&Expr, i128) {
        match self {
            Expr::Binary(op @ (Op::Add | Op::Sub), a, b) => match (a.without_offset(), &**b) {
                ((base, offset), &Expr::Number(more)) => (base, op.apply(offset, more)),
                _ => (self, 0),
            },
            _ => (self, 0),
        }
    }
}
