//! Plans the edges of a graph.

use super::rows::Table;
use super::Generator;
use crate::spec::recipe::{Choice, Slot};
use crate::spec::shapes::{spread, Direction, EdgeList, GraphShape, Labels, Modifiers, Shape};
use crate::spec::syntax::expr::{width, Interval};
use crate::spec::syntax::{Bound, GraphRules};
use crate::spec::value::Env;

/// What the edges of a repeat must be like.
pub struct Network {
    vertices: Interval,
    modifiers: Modifiers,
    strong: bool,
    root: Option<i64>,
    /// The ranges of the ends put the lesser first, or the greater.
    rising: Option<bool>,
    /// The planned edges are valid as they are.
    pub exact: bool,
}

impl Network {
    fn size(&self) -> usize {
        usize::try_from(width(self.vertices)).unwrap_or(usize::MAX)
    }

    /// How many edges it can have.
    pub fn edges(&self) -> (usize, usize) {
        let size = self.size();
        let least = if self.strong && size > 1 { size } else { self.modifiers.least_edges(size) };
        (least, self.modifiers.most_edges(size))
    }
}

impl Generator<'_> {
    pub(super) fn network(&self, id: usize, env: &Env) -> Option<Network> {
        let (repeat, [u, v]) = (&self.spec.repeats[id], self.traits.rows[id].edge?);
        let (first, second, graph) =
            (&self.spec.fields[u].set, &self.spec.fields[v].set, repeat.graph.as_ref());
        let rules = graph.map_or(GraphRules::default(), |graph| graph.rules);
        let from_first =
            |end: &Bound| (end.expr.follows() == Some(u)).then(|| end.expr.without_offset().1);
        let (above, below) = second
            .only_span()
            .map_or((None, None), |span| (from_first(&span.low), from_first(&span.high)));
        let rising = above.map(|_| true).or(below.map(|_| false));
        let apart = !second.except.is_empty() || above.or(below).is_some_and(|gap| gap != 0);
        let modifiers = Modifiers {
            connected: rules.connected || rules.rooted || rules.strong,
            directed: (rules.directed && !rules.forest && rising.is_none()) || graph.is_none(),
            acyclic: rules.forest || (rules.acyclic && rising.is_none()),
            loops: !rules.no_loops && !apart,
            parallel: !rules.no_parallel && repeat.distinct.is_empty(),
        };
        let vertices =
            graph.map_or_else(|| first.spans[0].eval(env), |graph| graph.vertices.eval(env));
        let is_plain = |end: usize| {
            !self.traits.fields[end].dependent && self.spec.fields[end].set.eval(env) == [vertices]
        };
        let exact = graph.is_some()
            && is_plain(u)
            && is_plain(v)
            && repeat.distinct.is_empty()
            && repeat.body.len() == 1;
        let root = graph.and_then(|graph| graph.root.as_ref()).map(|root| root.eval(env));
        let exact = exact
            && !(rules.strong && (rules.acyclic || rules.forest))
            && root.is_none_or(|root| (vertices.0..=vertices.1).contains(&root));
        Some(Network { vertices, modifiers, strong: rules.strong, root, rising, exact })
    }

    /// The two ends and perhaps the weight of each edge. `None` if there is no such graph.
    pub(super) fn graph(
        &mut self,
        id: usize,
        choice: Choice,
        count: usize,
        env: &Env,
    ) -> Option<Table> {
        let (mut network, [u, v]) = (self.network(id, env)?, self.traits.rows[id].edge?);
        let rules =
            self.spec.repeats[id].graph.as_ref().map(|graph| graph.rules).unwrap_or_default();
        // Vertices that no edge could reach are left out, and the others spread over the range.
        let size = network.size().min(2 * count + 2);
        let is_named = self.named(Slot::Rows(id)).is_some();
        if count + 1 >= size
            && !rules.forest
            && !is_named
            && self.rng.percent(if rules.searched { 70 } else { 30 })
        {
            network.modifiers.connected = true;
        }
        let edges = self.edges(&network, choice, size, count)?;
        let weights = self.weights(v + 1, &edges, env);

        let mut labels = match self.named(Slot::Labels(id)) {
            _ if network.rising.is_some() && rules.directed => Labels::InOrder,
            Some(Choice::Labels(labels)) => labels,
            _ if is_named || rules.searched => self.rng.pick(&[Labels::InOrder, Labels::EndsKept]),
            _ => self.rng.pick(Labels::ALL),
        }
        .make(size, &mut self.rng);
        let vertex = |label: usize| spread(network.vertices, label, size);
        if let Some(at) =
            network.root.and_then(|root| labels.iter().position(|&label| vertex(label) == root))
        {
            labels.swap(0, at);
        }
        let direction = match self.named(Slot::Direction(id)) {
            Some(Choice::Direction(direction)) => direction,
            _ if rules.directed => Direction::Outward,
            // The description does not say that these are undirected.
            _ if self.spec.repeats[id].graph.is_none() && (is_named || self.rng.percent(50)) => {
                Direction::Outward
            }
            _ => self.rng.pick(Direction::ALL),
        };
        let mut table = Table { columns: vec![u, v], values: Vec::with_capacity(3 * count) };
        table.columns.extend(weights.is_some().then_some(v + 1));
        for (at, edge) in edges.into_iter().enumerate() {
            let [from, to] = edge.map(|end| vertex(labels[end]));
            let flips = network
                .rising
                .map_or_else(|| direction.flips(&mut self.rng), |rising| rising != (from <= to));
            table.values.extend(if flips { [to, from] } else { [from, to] });
            table.values.extend(weights.as_ref().map(|weights| weights[at]));
        }
        Some(table)
    }

    fn edges(
        &mut self,
        network: &Network,
        choice: Choice,
        size: usize,
        count: usize,
    ) -> Option<Vec<[usize; 2]>> {
        let (least, most) = network.edges();
        if !(least..=most).contains(&count) {
            return None;
        }
        let mut list = EdgeList::new(count, network.modifiers);
        if network.strong && size > 1 {
            list.extend((0..size).map(|vertex| [vertex, (vertex + 1) % size]));
        }
        match choice {
            Choice::Graph(shape) if !network.strong => {
                return shape.make(size, count, network.modifiers, &mut self.rng)
            }
            Choice::Graph(shape) => {
                list.extend(shape.make(size, count, network.modifiers, &mut self.rng)?)
            }
            Choice::Tree(shape) => list.extend(shape.edges(size.min(count + 1), &mut self.rng)),
            _ => return GraphShape::Random.make(size, count, network.modifiers, &mut self.rng),
        }
        Some(list.finish(size, &mut self.rng))
    }

    /// The values of the field after the ends, if they are to depend on where each edge lies.
    fn weights(&mut self, id: usize, edges: &[[usize; 2]], env: &Env) -> Option<Vec<i64>> {
        self.spec.fields.get(id)?;
        let is_weights = |choice: &Choice| matches!(choice, Choice::Weights(_));
        let choice = match self.named(Slot::Field(id)) {
            None if self.rng.percent(15) => self.any_option(Slot::Field(id), is_weights),
            named => named,
        };
        let (Some(Choice::Weights(shape)), Some(&range)) =
            (choice, self.all_allowed(id, env).last())
        else {
            return None;
        };
        Some(shape.make(edges, range, &mut self.rng))
    }
}
