//! Plans the columns of a repeat: some together, as edges, intervals or points, the rest as lists.

use super::lists::{sort, Fit, Planned, Ranks};
use super::{Generator, Hint, Stop};
use crate::spec::recipe::{Choice, Scale, Slot};
use crate::spec::shapes::grids::{Pattern, Picture, SMALL};
use crate::spec::shapes::{EdgeOrder, Layout};
use crate::spec::syntax::expr::{width, Interval};
use crate::spec::syntax::hull;
use crate::spec::value::Env;
use crate::spec::walk::State;

/// The most cells of a picture whose walls are to be rows.
const MAX_AREA: i128 = 1 << 22;

/// Values for some columns, row by row.
pub struct Table {
    pub columns: Vec<usize>,
    pub values: Vec<i64>,
}

impl Generator<'_> {
    /// Returns the number of rounds, which a picture may have changed.
    pub(super) fn plan_rows(
        &mut self,
        id: usize,
        mut count: usize,
        state: &mut State,
    ) -> Result<usize, Stop> {
        let (repeat, traits) = (&self.spec.repeats[id], &self.traits.rows[id]);
        let own = traits.columns.iter().chain(traits.edge.iter().flatten());
        own.for_each(|&field| self.planned[field] = Planned::default());
        let ranges: Vec<Interval> = traits
            .columns
            .iter()
            .map(|&field| hull(self.column_allowed(field, &state.env)))
            .collect();
        if count == 0 || ranges.iter().any(|range| range.0 > range.1) {
            return Ok(count);
        }
        let range_of = |field: usize| {
            ranges[traits.columns.iter().position(|&column| column == field).unwrap_or(0)]
        };
        let choice =
            self.named(Slot::Rows(id)).unwrap_or_else(|| self.any_row_shape(id, &ranges, count));
        let pairs = |columns: [usize; 2], rows: Vec<[i64; 2]>| {
            Some(Table { columns: columns.into(), values: rows.into_flattened() })
        };
        let table = match (choice, traits.interval, traits.pair) {
            (Choice::Graph(_) | Choice::Tree(_), ..) => {
                match self.graph(id, choice, count, &state.env) {
                    None if repeat.graph.is_some() => {
                        return Err(Stop::DeadEnd(repeat.line, Hint::Different))
                    }
                    table => table,
                }
            }
            (Choice::Intervals(shape), Some(ends), _) => {
                let strict = self.spec.fields[ends[1]].set.spans[0].low.expr.without_offset().1 > 0;
                let range = self.row_window(hull(ends.map(range_of)));
                pairs(ends, shape.make(count, range, strict, &mut self.rng))
            }
            (Choice::Pairs(shape), _, Some(pair)) => {
                let ranges = pair.map(|field| self.row_window(range_of(field)));
                pairs(pair, shape.make(count, ranges, &mut self.rng))
            }
            (Choice::Layout(layout), ..) => {
                let start = |&field: &usize| {
                    traits.columns.iter().position(|&other| {
                        self.spec.fields[field].set.spans[0].low.expr.mentions(other)
                    })
                };
                let starts: Vec<_> = traits.columns.iter().map(start).collect();
                let is_free = starts.iter().all(Option::is_none) && repeat.distinct.is_empty();
                let window = |&range| if is_free { self.row_window(range) } else { range };
                let ranges: Vec<_> = ranges.iter().map(window).collect();
                let values = layout.make(
                    count,
                    &ranges,
                    &starts,
                    !repeat.distinct.is_empty(),
                    &mut self.rng,
                );
                Some(Table { columns: traits.columns.clone(), values })
            }
            (Choice::Picture(pattern), ..) if area(&ranges) <= MAX_AREA => Some(Table {
                columns: traits.columns.clone(),
                values: self.picture(id, pattern, &ranges, &mut count, state),
            }),
            _ => None,
        };
        if let Some(table) = table {
            let stretches = |field: usize| {
                matches!(choice, Choice::Layout(_)) && self.traits.fields[field].dependent
            };
            let fits: Vec<_> =
                table
                    .columns
                    .iter()
                    .map(|&field| {
                        if stretches(field) {
                            Fit::Stretched(range_of(field))
                        } else {
                            Fit::Nearest
                        }
                    })
                    .collect();
            self.take_table(id, table, &fits);
        }
        for &field in &traits.columns {
            self.plan_column(id, field, count, &state.env);
            self.settle_goals(field, state);
        }
        Ok(count)
    }

    pub(super) fn column_allowed(&self, id: usize, env: &Env) -> Vec<Interval> {
        if self.traits.fields[id].dependent {
            self.all_allowed(id, env)
        } else {
            self.spec.fields[id].set.eval(env)
        }
    }

    /// Small inputs keep wide ranges readable, and make equal values likely.
    fn row_window(&self, range: Interval) -> Interval {
        if !self.narrow || !matches!(self.settings.scale, Scale::Small(_)) {
            return range;
        }
        let reach = 3 * self.side();
        let centre = 0.clamp(range.0, range.1);
        (range.0.max(centre.saturating_sub(reach)), range.1.min(centre.saturating_add(reach)))
    }

    fn plan_column(&mut self, id: usize, field: usize, count: usize, env: &Env) {
        let (repeat, allowed) = (&self.spec.repeats[id], self.column_allowed(field, env));
        let is_named = self
            .named(Slot::Field(field))
            .is_some_and(|choice| !matches!(choice, Choice::Weights(_)));
        if self.planned[field].values.is_empty() || is_named {
            self.planned[field] = self.list(field, &allowed, [1, 1, count], env);
        }
        if repeat.graph.is_some()
            && self.traits.rows[id].edge.is_some_and(|ends| ends.contains(&field))
        {
            return;
        }
        let order = repeat.orders.iter().find(|(_, key)| *key == [field]).map(|(order, _)| *order);
        let values = &mut self.planned[field].values;
        if order.is_some_and(|order| order.strict)
            || repeat.distinct.iter().any(|key| *key == [field])
        {
            Ranks::new(&allowed).make_distinct(values);
        }
        order.into_iter().for_each(|order| sort(values, order));
    }

    fn take_table(&mut self, id: usize, table: Table, fits: &[Fit]) {
        let order = match self.named(Slot::Order(id)) {
            Some(Choice::Order(order)) => order,
            _ if self.named(Slot::Rows(id)).is_some() => EdgeOrder::Forward,
            _ => self.rng.pick(&[
                EdgeOrder::Forward,
                EdgeOrder::Forward,
                EdgeOrder::Backward,
                EdgeOrder::Shuffled,
                EdgeOrder::Shuffled,
                EdgeOrder::Pairwise,
            ]),
        };
        let mut rows: Vec<&[i64]> = table.values.chunks(table.columns.len()).collect();
        order.arrange(&mut rows, &mut self.rng);
        for (at, (&field, &fit)) in table.columns.iter().zip(fits).enumerate() {
            self.planned[field] = Planned { values: rows.iter().map(|row| row[at]).collect(), fit };
        }
    }

    fn any_row_shape(&mut self, id: usize, ranges: &[Interval], count: usize) -> Choice {
        let (repeat, traits, slot) =
            (&self.spec.repeats[id], &self.traits.rows[id], Slot::Rows(id));
        if repeat.graph.is_some() {
            return self.any_option(slot, |_| true).unwrap_or(Choice::Columns);
        }
        let has_pictures =
            self.any_option(slot, |choice| matches!(choice, Choice::Picture(_))).is_some();
        let is_pair = traits.numeric && traits.pair.is_some() && ranges.len() == 2;
        let is_distinct = !repeat.distinct.is_empty();
        let picture = Choice::Picture(self.rng.pick(&SMALL));
        if is_pair && is_distinct && area(ranges) < 2 * count as i128 {
            return picture;
        }
        let is_chosen = |&field: &usize| {
            [Slot::Field(field), Slot::Window(field)].iter().any(|&slot| {
                self.named(slot).is_some_and(|choice| !matches!(choice, Choice::Weights(_)))
            })
        };
        let in_shape = |field: &usize| {
            [traits.edge, traits.interval].iter().flatten().flatten().any(|end| end == field)
        };
        let is_loose = traits.edge.is_none() && traits.interval.is_none();
        if traits.columns.iter().filter(|field| is_loose || in_shape(field)).any(is_chosen) {
            return Choice::Columns;
        }
        // Rows whose values are all places on a board are points or links, and not quantities.
        let is_board = has_pictures && is_distinct || traits.links && ranges.len() > 2;
        let is_any = |choice: Choice| move |other: &Choice| *other == choice;
        let mut options = vec![
            Choice::Columns;
            if is_board {
                1
            } else if is_loose {
                12
            } else {
                4
            }
        ];
        let mut offer = |generator: &mut Self, share: usize, wanted: &dyn Fn(&Choice) -> bool| {
            options.extend(
                generator
                    .any_option(slot, wanted)
                    .into_iter()
                    .flat_map(|choice| vec![choice; share]),
            );
        };
        offer(self, if is_board { 1 } else { 12 }, &|choice| {
            matches!(choice, Choice::Graph(_) | Choice::Tree(_))
        });
        offer(self, 12, &|choice| matches!(choice, Choice::Intervals(_)));
        offer(self, if is_loose && !is_board { 3 } else { 1 }, &|choice| {
            matches!(choice, Choice::Pairs(_))
        });
        let shares = [
            (Layout::Scattered, 2),
            (Layout::Ends, 1),
            (Layout::SomeEnds, 1),
            (Layout::Thin, if traits.interval.is_some() { 2 } else { 8 }),
            (Layout::Bars, if traits.interval.is_some() { 0 } else { 4 }),
            (Layout::Walk, 1),
            (Layout::Cluster, 1),
            (Layout::Winding, if ranges.len() > 2 { 3 } else { 0 }),
            (Layout::Growth, if ranges.len() > 2 { 8 } else { usize::from(!is_distinct) }),
        ];
        shares
            .into_iter()
            .for_each(|(layout, share)| offer(self, share, &is_any(Choice::Layout(layout))));
        if has_pictures && area(ranges) <= 4096.max(50 * count as i128) {
            options.extend(vec![picture; if is_distinct { 5 } else { 1 }]);
        }
        self.rng.pick(&options)
    }

    /// Points, walls first. If the count is free, it becomes the number of walls.
    fn picture(
        &mut self,
        id: usize,
        pattern: Pattern,
        ranges: &[Interval],
        count: &mut usize,
        state: &mut State,
    ) -> Vec<i64> {
        let (rows, columns) = (width(ranges[0]) as usize, width(ranges[1]) as usize);
        let swapped = self.named(Slot::Rows(id)).is_none() && self.rng.percent(25);
        let picture = Picture::paint(pattern, [1, rows, columns], &mut self.rng);
        let (mut order, mut rest): (Vec<usize>, Vec<usize>) =
            (0..rows * columns).partition(|&at| picture.walls[at] != swapped);
        let is_free = self.spec.repeats[id]
            .count
            .is_some_and(|field| self.named(Slot::Field(field)).is_none());
        let has_room = self.settings.halvings == 0 && self.reserve(2 * order.len(), 0).is_ok();
        if is_free && has_room && self.revise_count(id, *count, order.len(), state) {
            *count = order.len();
        }
        if *count > order.len() {
            self.rng.shuffle(&mut rest);
            order.extend(rest);
        }
        let point =
            |at: usize| [ranges[0].0 + (at / columns) as i64, ranges[1].0 + (at % columns) as i64];
        order.into_iter().cycle().take(*count).flat_map(point).collect()
    }
}

fn area(ranges: &[Interval]) -> i128 {
    ranges.iter().fold(1, |area, &range| area.saturating_mul(width(range)))
}
