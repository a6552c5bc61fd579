//! What a search over recipes needs to know of the parts. Nothing here affects what a recipe makes.

use super::{Choice, Part, Recipe, Slot};
use crate::spec::Spec;

impl Spec {
    /// Holds every value that a number, a length or a count of rounds can be named as.
    pub fn extent(&self, part: &Part) -> (i64, i64) {
        match part.slot {
            Slot::Field(id) => {
                let (field, unit) = (&self.fields[id], 10i64.pow(self.fields[id].kind.scale()));
                (field.extent.0 / unit, field.extent.1 / unit)
            }
            Slot::Length(id) => self.extents().span(&self.fields[id].dims[0]),
            Slot::Rounds(id) => self.extents().span(&self.repeats[id].times),
            _ => (0, 0),
        }
    }

    /// A column that a recipe names is made by itself, which would spoil a shape named for the rows.
    /// This drops the choices for such columns.
    pub fn without_overridden(&self, mut recipe: Recipe) -> Recipe {
        let mut columns: Vec<usize> = Vec::new();
        for (part, choice) in self.resolve(&recipe).unwrap_or_default() {
            let Slot::Rows(id) = part.slot else { continue };
            let rows = &self.traits().rows[id];
            match choice {
                Choice::Graph(_) | Choice::Tree(_) => columns.extend(rows.edge.iter().flatten()),
                Choice::Intervals(_) => columns.extend(rows.interval.iter().flatten()),
                Choice::Pairs(_) => columns.extend(rows.pair.iter().flatten()),
                Choice::Columns => {}
                _ => columns.extend(&rows.columns),
            }
        }
        for part in self.parts() {
            if matches!(part.slot, Slot::Field(id) | Slot::Window(id) if columns.contains(&id)) {
                recipe.choices.remove(&part.key);
            }
        }
        recipe
    }
}
