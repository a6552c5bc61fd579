//! Plans an array of any kind, and makes it meet its rules.

use super::grids::Painter;
use super::lists::{sort, Fit, Planned, Ranks};
use super::{Generator, Hint, Stop};
use crate::spec::constraints::{enforce, fit, quotas};
use crate::spec::recipe::{Choice, Slot, Style};
use crate::spec::shapes::grids::Pattern;
use crate::spec::syntax::expr::{width, Interval};
use crate::spec::syntax::{holds, nearest, Field, Place, Role, BRACKETS};
use crate::spec::value::{dims_of, volume, Array, Dims, Env};

impl Generator<'_> {
    /// `first` is what the first cell is allowed.
    pub(super) fn plan_array(
        &mut self,
        id: usize,
        first: &[Interval],
        env: &Env,
    ) -> Result<(Dims, Planned), Stop> {
        let field = &self.spec.fields[id];
        let dead_end = |hint| Stop::DeadEnd(field.line, hint);
        let allowed = if field.uses.varies { self.all_allowed(id, env) } else { first.to_vec() };
        let ranks = (!allowed.is_empty()).then(|| Ranks::new(&allowed));
        let distinct = field.rules.distinct || field.rules.order.is_some_and(|order| order.strict);
        let choices = ranks.as_ref().map_or(0, |ranks| width(ranks.range));
        let (least, mut most) = field.dims[0].eval(env);
        if distinct && least < most {
            most = i128::from(most).min(choices).max(least.into()) as i64;
        }
        let lengths = (least.max(0) as usize, most.max(0) as usize);
        let length =
            if lengths.0 < lengths.1 { self.array_length(id, (least.max(0), most)) } else { least };
        let dims = dims_of(field, env, length.max(0) as usize).ok_or(dead_end(Hint::Different))?;
        // An empty row still takes a line.
        self.spend(volume(dims.map(|size| size.max(1))), field.line)?;
        self.sure = false;
        if volume(dims) == 0 && field.rules.pattern.is_none() {
            return Ok((dims, Planned::default()));
        }
        let ranks = ranks.ok_or(dead_end(Hint::Different))?;

        let (mut array, mut how) = (Array { dims, cells: Vec::new() }, Fit::Nearest);
        let picture = self.painter_choice(id);
        if let Some((pattern, style)) = picture {
            let large = self.is_large();
            array = Painter { rng: &mut self.rng, palette: &self.palette, large, pattern, style }
                .grid(field, &allowed, dims, env);
        } else if field.is_symbols() && field.dims.len() == 1 {
            array.cells = self.string(id, &allowed, dims[2], lengths, env)?;
            array.cells.iter_mut().for_each(|symbol| *symbol = nearest(&allowed, *symbol));
            array.dims[2] = array.cells.len();
        } else {
            Planned { values: array.cells, fit: how } = self.list(id, &allowed, dims, env);
        }
        if distinct && !ranks.make_distinct(&mut array.cells) {
            return Err(dead_end(if self.rng.percent(70) {
                Hint::Smaller
            } else {
                Hint::Different
            }));
        }
        if picture.is_none() {
            self.meet_rules(field, &mut array, env);
        }
        fit::form(field, &mut array, Some(&mut self.rng));
        self.sure = rules_can_be_met(field, &allowed, array.cells.len(), env);
        Ok((array.dims, Planned { values: array.cells, fit: how }))
    }

    /// Ranges that hold every value that a field can take, given the values before its repeat or
    /// before its first cell.
    pub(super) fn all_allowed(&self, id: usize, env: &Env) -> Vec<Interval> {
        let (spec, field) = (self.spec, &self.spec.fields[id]);
        let start = field
            .repeat
            .filter(|_| field.dims.is_empty())
            .map_or(id, |repeat| spec.repeats[repeat].fields.start);
        let mut known = vec![None; id + 1];
        for other in (0..id).filter(|&other| spec.fields[other].dims.is_empty()) {
            let hull =
                || spec.extents_given(&|field| *known.get(field)?).set(&spec.fields[other].set);
            // A field of a repeat that has ended is named only as a column.
            let is_current = !spec.fields[other].uses.column;
            known[other] =
                is_current.then(|| if other < start { (env[other], env[other]) } else { hull() });
        }
        let known = |field: usize| *known.get(field)?;
        let ranges = field.set.spans.iter().map(|span| spec.extents_given(&known).span(span));
        ranges
            .map(|range| (range.0.max(field.extent.0), range.1.min(field.extent.1)))
            .filter(|range| range.0 <= range.1)
            .collect()
    }

    fn array_length(&mut self, id: usize, range: Interval) -> i64 {
        let field = &self.spec.fields[id];
        let length = self.size(Slot::Length(id), Role::Length, range);
        let is_free = self.named(Slot::Length(id)).is_none() && self.settings.halvings == 0;
        let in_rows = field.repeat.is_some_and(|repeat| self.spec.repeats[repeat].rows);
        match self.misses(id) {
            // Short strings are soon used up.
            misses @ 3.. if in_rows && self.settings.halvings == 0 => {
                self.rng.within((range.0, range.1.min(length + i64::from(misses))))
            }
            // The reach is drawn once for the input, so some inputs have only the longest rows.
            _ if is_free && in_rows && self.is_large() && self.reach > 2 => self.rng.within(range),
            _ if is_free
                && field.rules.pattern.is_some()
                && range.1 <= 30
                && self.rng.percent(40) =>
            {
                self.rng.within(range)
            }
            _ => length,
        }
    }

    /// If the array is to be drawn as a picture: its pattern, unless that is left open, and its style.
    fn painter_choice(&mut self, id: usize) -> Option<(Option<Pattern>, Style)> {
        let (field, traits) = (&self.spec.fields[id], &self.traits.fields[id]);
        let style = if let Some(Choice::Style(style)) = self.named(Slot::Style(id)) {
            Some(style)
        } else {
            None
        };
        let share = match self.named(Slot::Field(id)) {
            Some(Choice::Picture(pattern)) => {
                return Some((Some(pattern), style.unwrap_or(Style::Plain)))
            }
            Some(_) => 0,
            None if field.dims.len() == 1 || field.rules.distinct || traits.dependent => 0,
            None if !traits.quantities || style.is_some() => 100,
            None if self.named(Slot::Window(id)).is_some() => 0,
            None if self.is_large() => 20,
            None => 50,
        };
        self.rng.percent(share).then_some((None, style.unwrap_or(Style::Varied)))
    }

    /// Meets the order, the fixed places and the counts.
    fn meet_rules(&mut self, field: &Field, array: &mut Array, env: &Env) {
        let (rules, size) = (&field.rules, array.cells.len());
        if let Some(order) = rules.order {
            sort(&mut array.cells, order);
        } else if rules.distinct {
            // A value that has a fixed place moves there, so that it does not occur twice.
            for (place, bound) in &rules.fixed {
                let from = array.cells.iter().position(|&value| value == bound.expr.eval(env));
                from.into_iter().for_each(|from| {
                    array.cells.swap(from, if *place == Place::Last { size - 1 } else { 0 })
                });
            }
        }
        enforce(field, array, env, &mut |_, quota| {
            let values = self.rng.pick(&quota.values);
            (self.rng.below(size), self.rng.within(values))
        });
        rules.order.into_iter().for_each(|order| sort(&mut array.cells, order));
    }
}

/// Whether the way in which an array is made is bound to satisfy its rules. Rules of different
/// kinds are met one after the other, so together they are left to chance.
fn rules_can_be_met(field: &Field, allowed: &[Interval], cells: usize, env: &Env) -> bool {
    let rules = &field.rules;
    let kinds = [
        !rules.counts.is_empty(),
        !rules.fixed.is_empty(),
        rules.distinct || rules.order.is_some(),
        rules.symmetric,
        rules.balanced,
        rules.pattern.is_some(),
        rules.tree.is_some(),
    ];
    if kinds.iter().filter(|&&kind| kind).count() > 1
        || field.uses.varies
        || !rules.conditions.is_empty()
    {
        return false;
    }
    let covers =
        |range: &Interval| allowed.iter().any(|part| part.0 <= range.0 && range.1 <= part.1);
    let quotas = quotas(field, env);
    let ranges: Vec<Interval> =
        quotas.iter().flat_map(|quota| quota.values.iter().copied()).collect();
    let apart = ranges
        .iter()
        .enumerate()
        .all(|(at, a)| ranges[..at].iter().all(|b| a.1 < b.0 || b.1 < a.0));
    let has_filler = allowed.iter().any(|part| !holds(&ranges, part.0) || !holds(&ranges, part.1));
    let counts = quotas.is_empty()
        || (apart
            && has_filler
            && ranges.iter().all(covers)
            && quotas.iter().all(|quota| !quota.values.is_empty())
            && quotas.iter().fold(0usize, |sum, quota| sum.saturating_add(quota.least)) <= cells);
    let mut fixed = rules.fixed.iter().map(|(_, bound)| bound.expr.eval(env));
    let fixed =
        fixed.next().is_none_or(|first| holds(allowed, first) && fixed.all(|value| value == first));
    let paired = !rules.balanced
        || BRACKETS.iter().all(|pair| holds(allowed, pair[0]) == holds(allowed, pair[1]));
    let tree = rules.tree.as_ref().map(|span| span.eval(env)).is_none_or(|vertices| {
        let has_none = allowed.iter().any(|part| part.0 < vertices.0 || part.1 > vertices.1);
        covers(&vertices)
            && (width(vertices) == cells as i128 + 1
                || (width(vertices) == cells as i128 && has_none))
    });
    counts && fixed && paired && tree
}
