use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::*;

const PLAIN: Modifiers =
    Modifiers { connected: false, directed: false, acyclic: false, loops: false, parallel: false };

/// For each vertex, its neighbours and the numbers of the edges that lead to them.
fn adjacent(vertices: usize, edges: &[[usize; 2]], directed: bool) -> Vec<Vec<(usize, usize)>> {
    let mut lists = vec![Vec::new(); vertices];
    for (number, &[u, v]) in edges.iter().enumerate() {
        lists[u].push((v, number));
        if !directed {
            lists[v].push((u, number));
        }
    }
    lists
}

/// The number of edges from vertex 0 to each.
fn depths(vertices: usize, edges: &[[usize; 2]], directed: bool) -> Vec<Option<usize>> {
    let (lists, mut depths) = (adjacent(vertices, edges, directed), vec![None; vertices]);
    let mut queue = VecDeque::from_iter((vertices > 0).then_some((0, 0)));
    while let Some((u, depth)) = queue.pop_front() {
        if depths[u].is_none() {
            depths[u] = Some(depth);
            queue.extend(lists[u].iter().map(|&(v, _)| (v, depth + 1)));
        }
    }
    depths
}

/// The number of components, and the steps that a union-find with no heuristic takes to find it.
fn union_find(vertices: usize, edges: &[[usize; 2]]) -> (usize, usize) {
    let (mut parents, mut steps): (Vec<usize>, _) = ((0..vertices).collect(), 0);
    for edge in edges {
        let [u, v] = edge.map(|mut at| {
            while parents[at] != at {
                (at, steps) = (parents[at], steps + 1);
            }
            at
        });
        parents[u] = v;
    }
    ((0..vertices).filter(|&at| parents[at] == at).count(), steps)
}

fn graph(shape: GraphShape, vertices: usize, edges: usize) -> Vec<[usize; 2]> {
    shape.make(vertices, edges, PLAIN, &mut rng()).unwrap()
}

#[test]
fn trees_have_their_height_and_their_leaves() {
    use TreeShape::*;
    for (&shape, vertices) in TreeShape::ALL.iter().flat_map(|s| SIZES.map(|size| (s, size))) {
        let edges = shape.edges(vertices, &mut rng());
        assert!(edges.len() == vertices.saturating_sub(1) && edges.iter().all(|[p, c]| p < c));
    }
    let measure = |shape: TreeShape| {
        let edges = shape.edges(64, &mut rng());
        let height = depths(64, &edges, true).into_iter().flatten().max().unwrap();
        (height, 64 - different(edges.iter().map(|edge| edge[0])))
    };
    assert_eq!(
        [Path, Star, Binary, Wide, Caterpillar, Broom, Fork, Spider, Binomial].map(measure),
        [(63, 1), (1, 63), (6, 32), (2, 56), (32, 32), (32, 32), (32, 2), (8, 8), (6, 32)]
    );
    assert!(measure(Random).0 < 12 && measure(Deep).0 > 18);
}

#[test]
fn every_graph_obeys_every_set_of_modifiers() {
    for (&shape, bits) in GraphShape::ALL.iter().flat_map(|s| (0..32).map(move |bits| (s, bits))) {
        let [connected, directed, acyclic, loops, parallel] =
            [1, 2, 4, 8, 16].map(|b| bits & b > 0);
        let modifiers = Modifiers { connected, directed, acyclic, loops, parallel };
        for vertices in [0, 1, 2, 3, 4, 9] {
            let (least, most) = (modifiers.least_edges(vertices), modifiers.most_edges(vertices));
            for count in [0, 1, 2, 3, 5, 8, 9, 20, most.min(90), most.min(90) + 1] {
                let context = format!("{shape:?} {modifiers:?} {vertices} {count}");
                let made = shape.make(vertices, count, modifiers, &mut rng());
                assert_eq!(made.is_some(), (least..=most).contains(&count), "{context}");
                let Some(edges) = made else { continue };
                let keys =
                    edges.iter().map(|&[u, v]| if directed || u < v { [u, v] } else { [v, u] });
                let holds = [
                    edges.len() == count && edges.concat().iter().all(|&v| v < vertices),
                    loops || edges.iter().all(|[u, v]| u != v),
                    parallel || different(keys) == count,
                    !connected || !depths(vertices, &edges, directed).contains(&None),
                    !(acyclic && directed) || edges.iter().all(|[u, v]| u < v),
                    !acyclic || directed || union_find(vertices, &edges).0 == vertices - count,
                ];
                assert_eq!(holds, [true; 6], "{context}");
            }
        }
    }
}

#[test]
fn loops_and_parallel_edges_occur_where_they_are_allowed() {
    let modifiers = Modifiers { loops: true, parallel: true, ..PLAIN };
    let edges = GraphShape::Random.make(1_000_000_000, 100, modifiers, &mut rng()).unwrap();
    assert!(edges.iter().any(|[u, v]| u == v) && different(&edges) < 100);
}

#[test]
fn graphs_have_their_structure() {
    use GraphShape::*;
    let far = |shape, edges| depths(100, &graph(shape, 100, edges), false)[99];
    let degrees = |shape, edges| -> Vec<usize> {
        adjacent(100, &graph(shape, 100, edges), false).iter().map(Vec::len).collect()
    };
    let parts = |shape, edges| union_find(100, &graph(shape, 100, edges)).0;
    assert_eq!([far(Stretched, 197), far(Layered, 196), far(Grid, 180)], [50, 50, 18].map(Some));
    assert_eq!([far(Stretched, 30), far(Shortcuts, 99), far(Strip, 179)], [30, 99, 15].map(Some));
    assert!(far(Shortcuts, 200) < Some(9));
    assert_eq!(degrees(Cycle, 100), [2; 100]);
    assert_eq!(degrees(Star, 197)[..3], [99, 99, 2]);
    assert_eq!(degrees(Complete, 45)[..11], [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 0]);
    assert_eq!(degrees(Funnel, 148)[50], 99);
    assert!(graph(Bipartite, 100, 300).iter().all(|[u, v]| (u + v) % 2 == 1));
    assert_eq!([parts(Sparse, 99), parts(TwoParts, 300), parts(Components, 100)], [1, 2, 25]);
    assert!(parts(Random, 99) > 1);
}

#[test]
fn weights_hurt_a_careless_search() {
    // Both count the edges that they look at.
    let dijkstra_without_skipping = |lists: &[Vec<(usize, usize)>], weights: &[i64]| {
        let (mut best, mut looks) = (vec![i64::MAX; lists.len()], 0);
        let mut heap = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((distance, u))) = heap.pop() {
            for &(v, edge) in &lists[u] {
                looks += 1;
                if distance + weights[edge] < best[v] {
                    best[v] = distance + weights[edge];
                    heap.push(Reverse((best[v], v)));
                }
            }
        }
        looks
    };
    let spfa = |lists: &[Vec<(usize, usize)>], weights: &[i64]| {
        let (mut best, mut queue, mut looks) =
            (vec![i64::MAX; lists.len()], VecDeque::from([0]), 0);
        best[0] = 0;
        while let Some(u) = queue.pop_front() {
            for &(v, edge) in &lists[u] {
                looks += 1;
                if best[u] + weights[edge] < best[v] {
                    best[v] = best[u] + weights[edge];
                    if !queue.contains(&v) {
                        queue.push_back(v);
                    }
                }
            }
        }
        looks
    };
    type Search<'a> = &'a dyn Fn(&[Vec<(usize, usize)>], &[i64]) -> usize;
    let looks = |search: Search, shape, count, weights: WeightShape| {
        let edges = graph(shape, 1000, count);
        search(&adjacent(1000, &edges, false), &weights.make(&edges, (1, 1_000_000), &mut rng()))
    };
    let dijkstra = |shape, weights| looks(&dijkstra_without_skipping, shape, 1498, weights);
    let usual = dijkstra(GraphShape::Sparse, WeightShape::Random);
    assert!(dijkstra(GraphShape::Funnel, WeightShape::AntiDijkstra) > 50 * usual);
    let usual = looks(&spfa, GraphShape::Sparse, 1867, WeightShape::Random);
    assert!(looks(&spfa, GraphShape::Strip, 1867, WeightShape::AntiSpfa) > 5 * usual);
    assert_eq!(WeightShape::HeavyShortcuts.make(&[[0, 1], [0, 2]], (3, 8), &mut rng()), [3, 8]);
    for (shape, gap, range) in every::<WeightShape>() {
        assert_fits(shape, &shape.make(&[[0, gap]], range, &mut rng()), 1, range);
    }
}

#[test]
fn orders_rearrange_and_some_hurt_union_find() {
    let numbers: Vec<usize> = (0..7).collect();
    for &labels in Labels::ALL {
        let made = labels.make(7, &mut rng());
        assert_eq!(made == numbers, labels == Labels::InOrder);
        assert!(labels != Labels::EndsKept || (made[0], made[6]) == (0, 6));
        assert_eq!(sorted(made), numbers);
    }
    let arranged = |order: EdgeOrder| {
        let mut rows = numbers.clone();
        order.arrange(&mut rows, &mut rng());
        rows
    };
    assert_eq!(arranged(EdgeOrder::Pairwise), [0, 2, 4, 6, 1, 5, 3]);
    assert_eq!(arranged(EdgeOrder::BackwardTwice), [6, 5, 4, 3, 6, 5, 4]);
    assert_eq!(arranged(EdgeOrder::Backward), [6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(sorted(arranged(EdgeOrder::Shuffled)), arranged(EdgeOrder::Forward));
    let steps = |direction: Direction| {
        let written =
            |[u, v]: [usize; 2]| if direction.flips(&mut rng()) { [v, u] } else { [u, v] };
        let star = TreeShape::Star.edges(200, &mut rng());
        union_find(200, &star.into_iter().map(written).collect::<Vec<_>>()).1
    };
    assert_eq!([Direction::Outward, Direction::Inward].map(steps), [198 * 199 / 2, 0]);
}
