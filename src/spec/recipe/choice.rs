//! The options that a recipe can name, with their names and descriptions.

use crate::spec::shapes::grids::Pattern;
use crate::spec::shapes::{
    shapes, BracketShape, Direction, EdgeOrder, GraphShape, IntervalShape, Labels, Layout,
    ListShape, MatrixShape, Mix, PairShape, Relation, Shape, StringShape, TreeShape, WeightShape,
};

shapes! {
    /// A value that every range has.
    Anchor {
        Min = "min", "the minimum";
        Max = "max", "the maximum";
        Zero = "zero", "the value nearest to zero";
        Half = "half", "half the maximum";
        Power = "pow2", "the largest power of two";
    }
}

shapes! {
    /// A value that a list nearby gives, for a number that is a goal or a budget.
    Target {
        Sum = "sum", "the sum of the list";
        HalfSum = "half-sum", "half the sum of the list";
        Largest = "largest", "the largest item of the list";
        Item = "item", "an item of the list";
        Pair = "pair-sum", "the sum of two items of the list";
        Stretch = "stretch-sum", "the sum of a stretch of the list";
        Subset = "subset-sum", "the sum of some items of the list";
    }
}

shapes! {
    /// The part of their range that values come from.
    Window {
        Whole = "whole", "from the whole range";
        Few = "few", "only the plainest few";
        Dense = "dense", "about as many different ones as there are places";
        High = "high", "near the maximum";
    }
}

shapes! {
    /// What is done to a picture once it is drawn.
    Style {
        Plain = "plain", "nothing added, and rare symbols in far corners";
        Inverted = "inverted", "floor and wall swapped, or the rare symbols fewer";
        Crowded = "crowded", "a rare symbol in place of the wall";
        Varied = "varied", "gaps, a frame and rare symbols at random";
    }
}

/// How to choose one number.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pick {
    /// As near to an anchor plus this offset as the range allows.
    Near(Anchor, i64),
    Exactly(i64),
    Small,
    Middle,
    Random,
    Of(Target),
}

impl Pick {
    /// Those that every number offers. Any other offset or value can be named too.
    pub fn common() -> Vec<Pick> {
        use Anchor::*;
        let near = [
            (Min, 0),
            (Max, 0),
            (Min, 1),
            (Max, -1),
            (Min, 2),
            (Zero, 0),
            (Half, 0),
            (Power, 0),
            (Power, -1),
            (Power, 1),
        ];
        near.into_iter()
            .map(|(anchor, offset)| Pick::Near(anchor, offset))
            .chain([Pick::Small, Pick::Middle, Pick::Random])
            .collect()
    }

    /// `17`, `max` or `max-3`.
    pub fn parse(text: &str) -> Option<Pick> {
        if let Ok(value) = text.parse() {
            return Some(Pick::Exactly(value));
        }
        let (anchor, offset) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        Some(Pick::Near(
            Anchor::named(anchor)?,
            if offset.is_empty() { 0 } else { offset.parse().ok()? },
        ))
    }

    pub fn name(self) -> String {
        match self {
            Pick::Near(anchor, 0) => anchor.name().into(),
            Pick::Near(anchor, offset) => format!("{}{offset:+}", anchor.name()),
            Pick::Exactly(value) => value.to_string(),
            Pick::Small => "small".into(),
            Pick::Middle => "middle".into(),
            Pick::Random => "random".into(),
            Pick::Of(target) => target.name().into(),
        }
    }

    fn description(self) -> String {
        match self {
            Pick::Near(anchor, 0) => anchor.description().into(),
            Pick::Near(anchor, offset) => {
                let side = if offset > 0 { "above" } else { "below" };
                format!("{} {side} {}", offset.unsigned_abs(), anchor.description())
            }
            Pick::Of(target) => target.description().into(),
            _ => self.name(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Choice {
    Number(Pick),
    Mix(Mix),
    Picture(Pattern),
    /// Each column of the rows is a list by itself.
    Columns,
    List(ListShape),
    Text(StringShape),
    Brackets(BracketShape),
    Matrix(MatrixShape),
    Like(Relation),
    Tree(TreeShape),
    Graph(GraphShape),
    Weights(WeightShape),
    Intervals(IntervalShape),
    Pairs(PairShape),
    Layout(Layout),
    Window(Window),
    Style(Style),
    Labels(Labels),
    Order(EdgeOrder),
    Direction(Direction),
}

impl Choice {
    /// Every shape of one kind.
    pub fn all<S: Shape>(wrap: fn(S) -> Choice) -> Vec<Choice> {
        S::ALL.iter().copied().map(wrap).collect()
    }

    /// Whether it is taken only when a recipe names it.
    pub fn is_by_name_only(self) -> bool {
        matches!(self, Choice::List(shape) if shape.targets_a_library())
    }

    fn words(self, kind: impl Fn(usize) -> String) -> (String, String) {
        fn of(prefix: &str, shape: impl Shape) -> (String, String) {
            (format!("{prefix}{}", shape.name()), shape.description().into())
        }
        match self {
            Choice::Number(pick) => (pick.name(), pick.description()),
            Choice::Mix(mix) => (mix.name(), mix.description(kind)),
            Choice::Picture(pattern) => pattern.words(),
            Choice::Columns => ("columns".into(), "each column by itself".into()),
            Choice::List(shape) => of("", shape),
            Choice::Text(shape) => of("", shape),
            Choice::Brackets(shape) => of("", shape),
            Choice::Matrix(shape) => of("", shape),
            Choice::Like(shape) => of("like-", shape),
            Choice::Tree(shape) => of("", shape),
            Choice::Graph(shape) => of("", shape),
            Choice::Weights(shape) => of("", shape),
            Choice::Intervals(shape) => of("intervals-", shape),
            Choice::Pairs(shape) => of("pairs-", shape),
            Choice::Layout(shape) => of("", shape),
            Choice::Window(shape) => of("", shape),
            Choice::Style(shape) => of("", shape),
            Choice::Labels(shape) => of("", shape),
            Choice::Order(shape) => of("", shape),
            Choice::Direction(shape) => of("", shape),
        }
    }

    pub fn name(self) -> String {
        self.words(|_| String::new()).0
    }

    /// `kind` names the kinds of a mix.
    pub fn description(self, kind: impl Fn(usize) -> String) -> String {
        self.words(kind).1
    }
}
