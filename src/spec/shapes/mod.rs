//! Named shapes for each kind of value, under the names that problem setters use.
//!
//! A shape is a pure function of its sizes, its range and a random stream. It works at every size
//! in about linear time, and in integers only. Stored recipes depend on the exact values, so a
//! released shape never changes: add another.

/// Declares an enum of shapes, each with its name and a phrase that describes it.
macro_rules! shapes {
    ($(#[$doc:meta])* $kind:ident {
        $($(#[$note:meta])* $shape:ident = $name:literal, $description:literal;)+
    }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum $kind {
            $($(#[$note])* $shape,)+
        }

        impl $crate::spec::shapes::Shape for $kind {
            const ALL: &'static [Self] = &[$(Self::$shape,)+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$shape => $name,)+
                }
            }

            fn description(self) -> &'static str {
                match self {
                    $(Self::$shape => $description,)+
                }
            }
        }
    };
}

pub(super) use shapes;

mod brackets;
#[path = "../../../problems/_lib/corridors.rs"]
mod corridors;
mod edge_list;
mod graphs;
pub mod grids;
mod intervals;
mod killers;
mod layouts;
mod lists;
mod matrices;
mod mixes;
mod numbers;
mod orders;
mod pairs;
mod range;
mod relations;
mod rng;
mod strings;
#[cfg(test)]
mod tests;
mod trees;
mod weights;

pub use brackets::BracketShape;
pub use edge_list::{EdgeList, Modifiers};
pub use graphs::GraphShape;
pub use intervals::IntervalShape;
pub use layouts::Layout;
pub use lists::{make_distinct, ListShape};
pub use matrices::MatrixShape;
pub use mixes::Mix;
pub use numbers::{any_magnitude, is_prime};
pub use orders::{Direction, EdgeOrder, Labels};
pub use pairs::PairShape;
pub use range::spread;
pub use relations::Relation;
pub use rng::Rng;
pub use strings::StringShape;
pub use trees::TreeShape;
pub use weights::WeightShape;

pub trait Shape: Copy + 'static {
    const ALL: &'static [Self];

    /// The word that stands for it in recipes and in the names of cases.
    fn name(self) -> &'static str;

    /// A phrase to follow the name of a field, as in "a: all equal".
    fn description(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.name() == name)
    }
}
