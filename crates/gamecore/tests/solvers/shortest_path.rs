//! Shortest paths: sliding puzzles against published figures, and random graphs against iteration.

use gamecore::{Ending, Game, Goal, Oracle, ShortestPath, Step, Stopped, Value, best_line};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::graph::{Graph, Node, cyclic, seeded};

/// Tiles in rows of three. The 0 is the gap, which belongs in the last cell.
struct Sliding<const CELLS: usize>([u8; CELLS]);

impl<const CELLS: usize> Game for Sliding<CELLS> {
    type State = [u8; CELLS];
    type Move = u8;

    fn start(&self) -> [u8; CELLS] {
        self.0
    }

    fn goal(&self, _: &[u8; CELLS]) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, tiles: &[u8; CELLS]) -> Vec<Step<u8, [u8; CELLS]>> {
        if tiles[CELLS - 1] == 0 && tiles[..CELLS - 1].is_sorted() {
            return Vec::new();
        }
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        let touches =
            |cell: &usize| (cell / 3).abs_diff(gap / 3) + (cell % 3).abs_diff(gap % 3) == 1;
        let slide = |cell| {
            let mut next = *tiles;
            next.swap(cell, gap);
            Step { play: tiles[cell], points: 1, next }
        };
        (0..CELLS).filter(touches).map(slide).collect()
    }
}

#[test]
fn leetcode_773_gives_the_statements_answers() {
    let moves = |tiles| ShortestPath::new(&Sliding::<6>(tiles)).outcome(&tiles);
    assert_eq!(moves([1, 2, 3, 4, 0, 5]), Ok(Some(1)));
    assert_eq!(moves([1, 2, 3, 5, 4, 0]), Ok(None));
    assert_eq!(moves([4, 1, 2, 5, 0, 3]), Ok(Some(5)));
}

#[test]
fn the_hardest_8_puzzle_takes_31_moves() {
    let puzzle = Sliding([8, 6, 7, 2, 5, 4, 3, 0, 1]);
    let analysis = best_line(&puzzle, &mut ShortestPath::new(&puzzle)).unwrap();
    assert_eq!((analysis.value, analysis.line.len()), (31, 31));
    assert_eq!(analysis.last, [1, 2, 3, 4, 5, 6, 7, 8, 0]);
}

#[test]
fn a_maximiser_a_gain_and_an_overflow_are_refused() {
    let solve = |goal, points| {
        let nodes = [&[(points, 1)][..], &[(points, 2)], &[]].map(|moves| Node::new(goal, moves));
        ShortestPath::new(&Graph(nodes.into())).solve()
    };
    assert_eq!(solve(Goal::Maximise, 1), Err(Stopped::NotAShortestPath));
    assert_eq!(solve(Goal::Minimise, -1), Err(Stopped::NotAShortestPath));
    assert_eq!(solve(Goal::Minimise, Value::MAX), Err(Stopped::Overflow));
}

#[test]
fn a_lower_bound_spares_the_dear_ways_and_forgives_their_overflow() {
    let solve = |first_move, later_goal| {
        let start = Node {
            bounds: 0..=Value::MAX,
            ..Node::new(Goal::Minimise, &[(1, 1), (first_move, 2)])
        };
        let dear = Node { bounds: -9..=Value::MAX, ..Node::new(later_goal, &[(Value::MAX, 1)]) };
        ShortestPath::new(&Graph(vec![start, Node::new(Goal::Minimise, &[]), dear])).solve()
    };
    // A search of the whole graph would refuse the maximiser.
    assert_eq!(solve(99, Goal::Maximise), Ok(1));
    assert_eq!(solve(1, Goal::Minimise), Ok(1));
}

/// The method of Bellman and Ford.
fn distances(graph: &Graph) -> Vec<Option<Value>> {
    let round = |rest: Vec<Option<Value>>, _| {
        let distance = |node: &Node| match node.moves.as_slice() {
            [] => node.end,
            moves => moves.iter().filter_map(|&(points, to)| Some(points + rest[to]?)).min(),
        };
        graph.0.iter().map(distance).collect()
    };
    (0..graph.0.len()).fold(vec![None; graph.0.len()], round)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn random_graphs_with_free_moves(mut graph in cyclic(), costs in vec(0..3_i64, 90)) {
        graph.0.iter_mut().for_each(|node| node.goal = Goal::Minimise);
        let moves = graph.0.iter_mut().flat_map(|node| &mut node.moves);
        moves.zip(costs).for_each(|((points, _), cost)| *points = cost);
        let (expected, mut solver) = (distances(&graph), ShortestPath::new(&graph));
        for node in (0..graph.0.len()).rev() {
            assert_eq!(solver.outcome(&(node, false)), Ok(expected[node]));
        }
        let line = best_line(&graph, &mut solver).ok();
        assert!(line.iter().all(|line| matches!(line.ending, Ending::End { .. })));
        assert_eq!(line.map(|line| line.result), expected[0]);
    }

    /// The bounds are true, but a move may lower one by more than it costs.
    #[test]
    fn random_graphs_with_lower_bounds(
        mut graph in cyclic(),
        costs in vec(0..9_i64, 90),
        slacks in vec(0..12_i64, 30),
    ) {
        graph.0.iter_mut().for_each(|node| node.goal = Goal::Minimise);
        let moves = graph.0.iter_mut().flat_map(|node| &mut node.moves);
        moves.zip(costs).for_each(|((points, _), cost)| *points = cost);
        let expected = distances(&graph);
        for (index, node) in graph.0.iter_mut().enumerate() {
            node.bounds = expected[index].unwrap_or(5) - slacks[index]..=Value::MAX;
        }
        for (node, expected) in expected.into_iter().enumerate() {
            assert_eq!(ShortestPath::new(&graph).outcome(&(node, false)), Ok(expected));
        }
    }
}
