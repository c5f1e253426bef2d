//! Games given as graphs, seeded random ones, and their values by plain iteration.

use std::ops::RangeInclusive;

use gamecore::{DeadEndTest, Game, Goal, Step, Value};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A game that starts at node 0. Every node exists twice, as two mirror images.
#[derive(Clone, Debug)]
pub(crate) struct Graph(pub(crate) Vec<Node>);

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) goal: Goal,
    /// Each move's points, and the node that it leads to.
    pub(crate) moves: Vec<(Value, usize)>,
    /// What it is worth if it has no moves, or `None` for a dead end.
    pub(crate) end: Option<Value>,
    pub(crate) bounds: RangeInclusive<Value>,
}

/// A node, and whether it is the mirror image.
pub(crate) type State = (usize, bool);

impl Node {
    pub(crate) fn new(goal: Goal, moves: &[(Value, usize)]) -> Self {
        Self { goal, moves: moves.to_vec(), end: Some(0), bounds: Value::MIN..=Value::MAX }
    }
}

impl Game for Graph {
    type State = State;
    /// The index among the node's moves.
    type Move = usize;

    fn start(&self) -> State {
        (0, false)
    }

    fn goal(&self, &(node, _): &State) -> Goal {
        self.0[node].goal
    }

    fn steps(&self, &(node, is_mirrored): &State) -> Vec<Step<usize, State>> {
        let step =
            |(play, &(points, to))| Step { play, points, next: (to, is_mirrored ^ (play == 1)) };
        self.0[node].moves.iter().enumerate().map(step).collect()
    }

    fn end_value(&self, &(node, _): &State) -> Value {
        self.0[node].end.unwrap_or(77)
    }

    fn dead_ends(&self) -> Option<DeadEndTest<Self>> {
        Some(|graph, &(node, _)| graph.0[node].end.is_none())
    }

    fn bounds(&self, &(node, _): &State) -> RangeInclusive<Value> {
        self.0[node].bounds.clone()
    }

    fn canonical(&self, (node, _): State) -> State {
        (node, false)
    }
}

/// A graph that is known to have no dead end, which lets some solvers do less.
pub(crate) struct WithoutDeadEnds<'a>(pub(crate) &'a Graph);

impl Game for WithoutDeadEnds<'_> {
    type State = State;
    type Move = usize;

    fn start(&self) -> State {
        self.0.start()
    }

    fn goal(&self, state: &State) -> Goal {
        self.0.goal(state)
    }

    fn steps(&self, state: &State) -> Vec<Step<usize, State>> {
        self.0.steps(state)
    }

    fn end_value(&self, state: &State) -> Value {
        self.0.end_value(state)
    }

    fn bounds(&self, state: &State) -> RangeInclusive<Value> {
        self.0.bounds(state)
    }

    fn canonical(&self, state: State) -> State {
        self.0.canonical(state)
    }
}

impl Graph {
    /// The value of each node, or `None` for an impossible one.
    ///
    /// Round `n` gives the values of the game that is called a draw after `n` moves. Whatever can
    /// be forced at all can be forced without meeting a node twice, so the rounds settle: first on
    /// what is impossible, and then on the values.
    pub(crate) fn values(&self) -> Vec<Option<i128>> {
        let round = |rest: Vec<Option<i128>>, _| {
            let value = |node: &Node| {
                let totals = node
                    .moves
                    .iter()
                    .filter_map(|&(points, to)| Some(i128::from(points) + rest[to]?));
                match node.goal {
                    _ if node.moves.is_empty() => node.end.map(i128::from),
                    Goal::Maximise => totals.max(),
                    Goal::Minimise => totals.min(),
                }
            };
            self.0.iter().map(value).collect()
        };
        let settled = |first| (0..self.0.len()).fold(first, round);
        let possible = settled(vec![Some(0); self.0.len()]);
        settled(possible.iter().map(|value| value.and(Some(0))).collect())
    }

    /// For each won node, the moves until nothing more is to be won: the winner hurries, the loser
    /// stalls, and both keep to best moves.
    pub(crate) fn moves_to_end(&self) -> Vec<Option<u64>> {
        let values = self.values();
        let is_won = |value: Option<i128>| value.is_some_and(|value| value != 0);
        let round = |rest: Vec<u64>, _| {
            let length = |(node, &value): (&Node, &Option<i128>)| {
                let is_best = |&&(points, to): &&(Value, usize)| {
                    is_won(value) && values[to].map(|rest| i128::from(points) + rest) == value
                };
                let lengths = node.moves.iter().filter(is_best).map(|&(_, to)| 1 + rest[to]);
                let hurries = (value > Some(0)) == (node.goal == Goal::Maximise);
                if hurries { lengths.min() } else { lengths.max() }.unwrap_or(0)
            };
            self.0.iter().zip(&values).map(length).collect()
        };
        let lengths = (0..self.0.len()).fold(vec![1_000_000; self.0.len()], round);
        lengths
            .into_iter()
            .zip(&values)
            .map(|(moves, &value)| is_won(value).then_some(moves))
            .collect()
    }
}

/// This many `cases`, the same in every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Graphs whose moves lead only to later nodes, with true bounds that are exact, loose or absent.
pub(crate) fn acyclic(
    ends: impl Strategy<Value = Value>,
    points: impl Strategy<Value = Value>,
) -> impl Strategy<Value = Graph> {
    let slack = || prop_oneof![Just(0), 0..4_i128, Just(1 << 100)];
    vec((node(ends, points), slack(), slack()), 1..30).prop_map(|nodes| {
        let count = nodes.len();
        let mut graph = Graph(nodes.iter().map(|(node, ..)| node.clone()).collect());
        for (index, node) in graph.0.iter_mut().enumerate() {
            node.moves.retain_mut(|(_, to)| {
                *to = index + 1 + *to % 6;
                *to < count
            });
        }
        let clamp = |bound: i128, least: Value, most: Value| {
            bound.clamp(least.into(), most.into()) as Value
        };
        for (index, value) in graph.values().into_iter().enumerate() {
            // An impossible node may claim any bounds.
            let (value, (_, below, above)) =
                (value.unwrap_or(index as i128 % 7 - 3), &nodes[index]);
            let low = clamp(value - below, Value::MIN, Value::MAX - 1);
            graph.0[index].bounds = low..=clamp(value + above, Value::MIN + 1, Value::MAX);
        }
        graph
    })
}

/// Graphs whose moves lead anywhere and have no points.
pub(crate) fn cyclic() -> impl Strategy<Value = Graph> {
    vec(node(-3..=3_i64, Just(0)), 1..30).prop_map(|mut nodes| {
        let count = nodes.len();
        nodes.iter_mut().flat_map(|node| &mut node.moves).for_each(|(_, to)| *to %= count);
        Graph(nodes)
    })
}

fn node(
    ends: impl Strategy<Value = Value>,
    points: impl Strategy<Value = Value>,
) -> impl Strategy<Value = Node> {
    let goal = prop_oneof![Just(Goal::Maximise), Just(Goal::Minimise)];
    (goal, vec((points, 0..1000_usize), 0..4), proptest::option::weighted(0.7, ends))
        .prop_map(|(goal, moves, end)| Node { end, ..Node::new(goal, &moves) })
}
