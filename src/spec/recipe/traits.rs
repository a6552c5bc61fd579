//! What a description suggests about its parts: which values are edges, intervals or points, and
//! which lists belong together. These guesses choose among valid inputs, so a wrong one does no harm.

use crate::spec::syntax::expr::{width, Expr};
use crate::spec::syntax::{holds, Field, Repeat, Role, Span, BRACKETS};
use crate::spec::Spec;

/// With more values than this, a field's values are not kinds of something.
const MAX_KINDS: i128 = 16;

#[derive(Debug)]
pub struct Traits {
    pub fields: Vec<FieldTraits>,
    pub rows: Vec<RowTraits>,
}

#[derive(Debug, Default)]
pub struct FieldTraits {
    /// A single value in each row of a table.
    pub column: bool,
    /// Its few values, if they are kinds and not quantities.
    pub kinds: Vec<i64>,
    /// Its range differs from row to row, or from cell to cell.
    pub dependent: bool,
    /// Its values are the parents of the vertices of a tree.
    pub parents: bool,
    /// Its items are numbered from the range of its values, so that they point at each other.
    pub pointers: bool,
    /// A matrix of quantities, and not a map.
    pub quantities: bool,
    /// The kinds of bracket that it can hold.
    pub brackets: Vec<[i64; 2]>,
    /// An earlier list of the same sort of values.
    pub related: Option<usize>,
    /// A list for which this number may be a goal.
    pub goal_of: Option<usize>,
    /// The sums that it adds to.
    pub sums: Vec<usize>,
}

#[derive(Debug, Default)]
pub struct RowTraits {
    pub columns: Vec<usize>,
    /// Every round is one line of these columns, and they are all numbers.
    pub numeric: bool,
    pub edge: Option<[usize; 2]>,
    pub interval: Option<[usize; 2]>,
    pub pair: Option<[usize; 2]>,
    /// The second half of a row has the same ranges as the first.
    pub links: bool,
}

impl Traits {
    pub fn new(spec: &Spec) -> Traits {
        let mut fields: Vec<_> = (0..spec.fields.len()).map(|id| field_traits(spec, id)).collect();
        let is_list = |id: usize| {
            spec.fields[id].dims.len() == 1 || (fields[id].column && fields[id].kinds.is_empty())
        };
        let lists: Vec<usize> = (0..fields.len()).filter(|&id| is_list(id)).collect();
        for (id, field) in spec.fields.iter().enumerate() {
            let alike = |other: &&usize| {
                let other = &spec.fields[**other];
                other.kind == field.kind
                    && (other.extent.0 == field.extent.0 || other.extent.1 == field.extent.1)
            };
            if lists.contains(&id) {
                let earlier = lists.iter().filter(|&&other| other < id).filter(alike);
                fields[id].related = earlier
                    .max_by_key(|&&other| spec.fields[other].extent == field.extent)
                    .copied();
            } else if field.dims.is_empty()
                && !field.is_label()
                && !(field.uses.bounds || field.uses.cells || field.uses.column)
                && fields[id].sums.is_empty()
            {
                let numbers = lists.iter().filter(|&&list| {
                    spec.fields[list].kind == field.kind && !spec.fields[list].is_label()
                });
                let quantities = numbers
                    .filter(|&&list| spec.fields[list].set.spans[0].high.expr.follows().is_none());
                fields[id].goal_of = quantities.min_by_key(|&&list| list.abs_diff(id)).copied();
            }
        }
        let rows = (0..spec.repeats.len()).map(|id| row_traits(spec, id, &fields)).collect();
        Traits { fields, rows }
    }
}

fn field_traits(spec: &Spec, id: usize) -> FieldTraits {
    let (field, extents) = (&spec.fields[id], spec.extents());
    let repeat = field.repeat.map(|id| &spec.repeats[id]);
    let ranges: Vec<_> = field.set.spans.iter().map(|span| extents.span(span)).collect();
    let is_single = field.dims.is_empty() && !field.is_literal();
    let column = is_single && field.role <= Role::Limit && repeat.is_some_and(|repeat| repeat.rows);
    let is_few = ranges.iter().map(|&range| width(range)).sum::<i128>() <= MAX_KINDS;
    let mut kinds = Vec::new();
    if is_single && is_few && (field.uses.selects || field.is_label()) {
        kinds.extend(ranges.iter().flat_map(|&(low, high)| low..=high));
    }
    let own = repeat.map_or(0..0, |repeat| repeat.fields.clone());
    let moves = |expr: &Expr| {
        expr.variables().next().is_some() || expr.fields().iter().any(|id| own.contains(id))
    };
    let index = if field.dims.is_empty() { repeat.map(|repeat| repeat.index) } else { Some(0) };
    let up_to_index = |span: &Span| matches!(span.high.expr.without_offset().0, &Expr::Variable(slot) if Some(slot) == index);
    let lone_end = |repeat: &Repeat| {
        repeat.graph.as_ref().is_some_and(|graph| {
            graph.ends.contains(&Expr::Field(id))
                && graph.ends.iter().any(|end| end.fields().is_empty())
        })
    };
    let top = field.set.only_span().and_then(|span| span.high.expr.follows());
    FieldTraits {
        column,
        kinds,
        dependent: if field.dims.is_empty() {
            field.set.exprs().any(moves)
        } else {
            field.uses.varies
        },
        parents: field.dims.len() < 2
            && (field.rules.tree.is_some()
                || field.set.spans.iter().any(up_to_index)
                || repeat.is_some_and(lone_end)),
        pointers: top.is_some()
            && field.dims.len() == 1
            && field.dims[0].high.expr.follows() == top,
        quantities: !field.is_label()
            && ranges.iter().any(|&range| width(range) > if ranges.len() > 1 { 50 } else { 4 }),
        brackets: BRACKETS
            .into_iter()
            .filter(|pair| field.is_symbols() && pair.iter().all(|&code| holds(&ranges, code)))
            .collect(),
        sums: (0..spec.sums.len()).filter(|&sum| spec.sums[sum].term.expr.mentions(id)).collect(),
        ..FieldTraits::default()
    }
}

fn row_traits(spec: &Spec, id: usize, traits: &[FieldTraits]) -> RowTraits {
    let repeat = &spec.repeats[id];
    let own = |&field: &usize| spec.fields[field].repeat == Some(id) && traits[field].column;
    let columns: Vec<usize> = repeat.fields.clone().filter(own).collect();
    let span = |field: usize| {
        let Field { set, .. } = &spec.fields[field];
        set.only_span().filter(|_| !spec.fields[field].is_label() && traits[field].kinds.is_empty())
    };
    let adjacent = |fits: &dyn Fn([usize; 2], &Span, &Span) -> bool| {
        let pairs = columns.windows(2).map(|pair| [pair[0], pair[1]]);
        let same_line = |&[a, b]: &[usize; 2]| spec.fields[a].line == spec.fields[b].line;
        pairs.filter(same_line).find(|&[a, b]| {
            span(a).zip(span(b)).is_some_and(|spans| fits([a, b], spans.0, spans.1))
        })
    };
    let declared = repeat.graph.as_ref().map(|graph| match graph.ends {
        [Expr::Field(u), Expr::Field(v)] if repeat.fields.contains(&u.min(v)) => Some([u, v]),
        _ => None,
    });
    let numeric = repeat.only_line().is_some_and(|ids| ids.eq(columns.iter().copied()))
        && columns.len() > 1
        && columns.iter().all(|&field| span(field).is_some());
    let (from, to) = columns.split_at(columns.len() / 2);
    let same =
        |(&a, &b): (&usize, &usize)| span(a).zip(span(b)).is_some_and(|(a, b)| a.same_ends(b));
    RowTraits {
        numeric,
        edge: declared.unwrap_or_else(|| {
            adjacent(&|[u, _], a, b| {
                a.same_ends(b) && a.high.expr.follows().is_some() && !traits[u].dependent
            })
        }),
        interval: adjacent(&|[low, _], _, high| high.low.expr.follows() == Some(low)),
        pair: adjacent(&|pair, _, _| pair.iter().all(|&field| !traits[field].dependent)),
        links: numeric && from.len() == to.len() && from.iter().zip(to).all(same),
        columns,
    }
}
