//! Makes valid inputs from valid inputs: by one small edit, or by joining their tests.

use std::rc::Rc;

use super::shapes::{any_magnitude, Rng};
use super::shrink::repair;
use super::syntax::{Ending, Field, Step};
use super::value::{render, Node};
use super::{read, Spec};

const TRIES: u64 = 20;

impl Spec {
    /// A valid input that differs a little from this one, for a search that climbs. Each `step`
    /// gives another. `None` if the input is not valid, or no edit was found.
    pub fn edit(&self, input: &[u8], step: u64) -> Option<Vec<u8>> {
        let nodes = read::read(self, input, &mut ()).ok()?;
        let (original, mut rng) = (render(self, &nodes), Rng::new(step, 0));
        (0..TRIES).find_map(|_| {
            let mut edited = nodes.clone();
            self.edit_once(&mut edited, &mut rng)?;
            let text = render(self, &repair(self, edited)?);
            (text != original && self.validate(&text).is_ok()).then_some(text)
        })
    }

    fn edit_once(&self, nodes: &mut Vec<Node>, rng: &mut Rng) -> Option<()> {
        // An array counts for a few single values.
        let weight = |node: &Node| {
            if let Node::Array(_, array) = node {
                array.cells.len().clamp(1, 8)
            } else {
                1
            }
        };
        let places: Vec<usize> =
            (0..nodes.len()).flat_map(|at| vec![at; weight(&nodes[at])]).collect();
        let at = *places.get(rng.below(places.len()))?;
        let others: Vec<i64> = nodes
            .iter()
            .filter_map(|node| match *node {
                Node::Number(id, value) if Some(id) == nodes[at].field() => Some(value),
                _ => None,
            })
            .collect();
        match &mut nodes[at] {
            Node::Number(id, value) => {
                *value = other_value(&self.fields[*id], *value, &others, rng)
            }
            Node::Array(id, array) => {
                let (field, array) = (&self.fields[*id], Rc::make_mut(array));
                let (cells, varies) = (&mut array.cells, !field.dims[0].is_single());
                let [a, b] = [0; 2].map(|_| rng.below(cells.len()));
                let value =
                    other_value(field, cells.get(a).copied().unwrap_or(field.extent.0), cells, rng);
                match rng.below(8) {
                    0 | 1 if varies => cells.insert(a, value),
                    _ if cells.is_empty() => return None,
                    2 if varies => drop(cells.remove(a)),
                    3 => cells.swap(a, b),
                    4 => cells[a.min(b)..=a.max(b)].fill(value),
                    _ => cells[a] = value,
                }
                if varies {
                    array.dims[2] = array.cells.len();
                }
            }
            &mut Node::Round(id) => {
                let is_next =
                    |node: &Node| matches!(*node, Node::Round(of) | Node::End(of) if of == id);
                let end = at + 1 + nodes[at + 1..].iter().position(is_next)?;
                let round: Vec<Node> = nodes.drain(at..end).collect();
                // `repair` lowers the count after a removal, but would drop a surplus round.
                if rng.percent(70) {
                    let count = self.repeats[id]
                        .times
                        .high
                        .expr
                        .follows()
                        .filter(|_| self.repeats[id].ending == Ending::Counted);
                    if let Some(Node::Number(_, value)) = nodes[..at]
                        .iter_mut()
                        .rfind(|node| count.is_some() && node.field() == count)
                    {
                        *value = value.saturating_add(1);
                    }
                    let mut copy = round.clone();
                    self.edit_once(&mut copy, rng);
                    nodes.splice(at..at, round.into_iter().chain(copy));
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// One input with the tests of all these, if the description is nothing but a run of tests and
    /// allows as many together.
    pub fn pack(&self, inputs: &[Vec<u8>]) -> Option<Vec<u8>> {
        let (count, id) = match self.body[..] {
            [Step::Repeat(id)] => (None, id),
            [Step::Line(ref ids), Step::Repeat(id)]
                if ids.len() == 1 && self.repeats[id].count == Some(ids.start) =>
            {
                (Some(ids.start), id)
            }
            _ => return None,
        };
        let mut tests = Vec::new();
        for input in inputs {
            let nodes = read::read(self, input, &mut ()).ok()?;
            tests.extend_from_slice(&nodes[usize::from(count.is_some())..nodes.len() - 1]);
        }
        let rounds =
            tests.iter().filter(|node| matches!(**node, Node::Round(of) if of == id)).count();
        let head = count.map(|count| Node::Number(count, rounds as i64));
        let text =
            render(self, &head.into_iter().chain(tests).chain([Node::End(id)]).collect::<Vec<_>>());
        self.validate(&text).is_ok().then_some(text)
    }
}

/// A value to try in place of this one. `repair` brings it into range.
fn other_value(field: &Field, value: i64, others: &[i64], rng: &mut Rng) -> i64 {
    let (low, high) = field.extent;
    match rng.below(10) {
        _ if !field.words.is_empty() && rng.percent(70) => {
            field.words[rng.below(field.words.len())].0
        }
        0..3 => value.saturating_add(rng.pick(&[1, -1])),
        3 => rng.pick(&[value.saturating_mul(2), value / 2]),
        4 => low,
        5 => high,
        6 | 7 if !others.is_empty() => rng.pick(others),
        8 => any_magnitude(field.extent, rng),
        _ => rng.within(field.extent),
    }
}
