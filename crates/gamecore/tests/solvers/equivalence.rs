//! On seeded random graphs, every solver equals plain iteration, and so they equal one another.

use gamecore::{
    AlphaBeta, DenseMemo, Ending, Game, Goal, Minimax, Oracle, Quickest, Retrograde, Stopped,
    Value, best_line,
};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graph::{Graph, Node, State, WithoutDeadEnds, acyclic, cyclic, seeded};

/// The solvers that take moves with points.
fn forward_solvers(graph: &Graph) -> Vec<Box<dyn Oracle<Graph> + '_>> {
    let dense = DenseMemo::new(graph.0.len(), |&(node, _): &State| node);
    vec![
        Box::new(Minimax::new(graph)),
        Box::new(Minimax::with_memo(graph, dense)),
        Box::new(AlphaBeta::new(graph)),
    ]
}

/// Every node once, in an order that has later questions build on earlier ones.
fn questions(graph: &Graph) -> impl Iterator<Item = State> {
    (0..graph.0.len()).sorted_by_key(|node| (node + 2) % 3).map(|node| (node, node % 2 == 0))
}

fn has_the_values(graph: &Graph, oracle: &mut dyn Oracle<Graph>) {
    let values = graph.values();
    for state in questions(graph) {
        assert_eq!(oracle.outcome(&state).unwrap().map(i128::from), values[state.0], "{state:?}");
    }
}

fn has_the_lengths(graph: &Graph, oracle: &mut dyn Oracle<Graph>) {
    let lengths = graph.moves_to_end();
    for state in questions(graph) {
        assert_eq!(oracle.moves_to_end(&state), Ok(lengths[state.0]), "{state:?}");
    }
}

/// The best line is legal on the real states, comes to the value, and stops where it should.
fn plays_to_the_value(graph: &Graph, oracle: &mut dyn Oracle<Graph>) {
    let Some(value) = graph.values()[0] else {
        return assert_eq!(best_line(graph, oracle), Err(Stopped::Impossible));
    };
    let analysis = best_line(graph, oracle).unwrap();
    let (mut state, mut total) = (graph.start(), 0);
    for turn in &analysis.line {
        let steps = graph.steps(&state);
        assert_eq!((turn.state, turn.options.len() + turn.dead_ends.len()), (state, steps.len()));
        (state, total) = (steps[turn.played.play].next, total + steps[turn.played.play].points);
    }
    assert!(analysis.line.iter().map(|turn| turn.state).all_unique());
    match analysis.ending {
        Ending::End { value } => {
            assert!(graph.steps(&state).is_empty());
            assert_eq!(Some(value), graph.0[state.0].end);
            total += value;
        }
        Ending::Repetition { turn } => assert_eq!(analysis.line[turn].state, state),
        Ending::DeadEnd { .. } => panic!("perfect play ran into a dead end"),
    }
    assert_eq!(analysis.last, state);
    assert_eq!([analysis.value, analysis.result, total].map(i128::from), [value; 3]);
    if let Some(moves) = graph.moves_to_end()[0]
        && graph.0.iter().flat_map(|node| &node.moves).all(|&(points, _)| points == 0)
    {
        assert_eq!(analysis.line.len() as u64, moves);
    }
}

#[test]
fn a_quick_win_spares_the_rest_of_a_game_with_cycles() {
    // The start leads to a ring of a thousand nodes, and in two forced moves to a win.
    let to =
        |nodes: &[usize]| Node::new(Goal::Maximise, &nodes.iter().map(|&it| (0, it)).collect_vec());
    let mut graph = Graph(vec![to(&[3, 1]), to(&[2]), Node { end: Some(1), ..to(&[]) }]);
    graph.0.extend((1..=1000).map(|next| to(&[3 + next % 1000])));
    graph.0[0].bounds = -1..=1;
    let game = WithoutDeadEnds(&graph);
    let mut solver = Retrograde::new(&game);
    assert_eq!(solver.solve(), Ok(1));
    assert!(solver.states_valued() < 10);
}

/// Numbers near 0, near the ends of 32 bits and near the ends of 64.
fn extremes() -> impl Strategy<Value = Value> {
    let near = |centre: Value| (-3..=3_i64).prop_map(move |off| centre.saturating_add(off));
    prop_oneof![
        8 => near(0),
        1 => near(i32::MIN.into()),
        1 => near(i32::MAX.into()),
        2 => near(Value::MIN),
        2 => near(Value::MAX),
    ]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn with_points_on_the_way(graph in acyclic(-20..=20_i64, -9..=9_i64)) {
        for mut solver in forward_solvers(&graph) {
            has_the_values(&graph, &mut *solver);
            let mut quickest = Quickest::new(&graph, solver);
            has_the_lengths(&graph, &mut quickest);
            plays_to_the_value(&graph, &mut quickest);
        }
    }

    #[test]
    fn where_only_the_end_scores(graph in acyclic(prop_oneof![-1..=1_i64, extremes()], Just(0))) {
        let mut solvers = forward_solvers(&graph);
        solvers.push(Box::new(Retrograde::new(&graph)));
        let mut lines = Vec::new();
        for mut solver in solvers {
            has_the_values(&graph, &mut *solver);
            let mut quickest = Quickest::new(&graph, solver);
            has_the_lengths(&graph, &mut quickest);
            plays_to_the_value(&graph, &mut quickest);
            lines.push(best_line(&graph, &mut quickest));
        }
        assert!(lines.iter().all_equal());
    }

    #[test]
    fn with_cycles(graph in cyclic()) {
        let mut retrograde = Retrograde::new(&graph);
        has_the_values(&graph, &mut retrograde);
        has_the_lengths(&graph, &mut retrograde);
        plays_to_the_value(&graph, &mut Retrograde::new(&graph));
        // The others may not need the part with the cycle. They never answer wrongly.
        let expected = Ok(graph.values()[0]);
        for mut solver in forward_solvers(&graph) {
            let outcome = solver.outcome(&graph.start()).map(|value| value.map(i128::from));
            assert!(outcome == expected || outcome == Err(Stopped::Cycle), "{outcome:?}");
        }
    }

    /// Each question is the first to its solver. Other nodes may be worth more than the bounds of its own.
    #[test]
    fn with_cycles_and_only_the_winner_asked(mut graph in cyclic(), knows_ends: bool) {
        graph.0.iter_mut().for_each(|node| node.end = node.end.or(Some(1)));
        let values = graph.values();
        for (node, value) in graph.0.iter_mut().zip(values.iter().flatten().map(|&it| it as Value)) {
            let is_exact = knows_ends && node.moves.is_empty();
            node.bounds = if is_exact { value..=value } else { value.min(-1)..=value.max(1) };
        }
        let (game, lengths) = (WithoutDeadEnds(&graph), graph.moves_to_end());
        for state in questions(&graph) {
            let mut solver = Retrograde::new(&game);
            assert_eq!(solver.outcome(&state).unwrap().map(i128::from), values[state.0]);
            assert_eq!(solver.moves_to_end(&state), Ok(lengths[state.0]));
        }
    }

    #[test]
    fn a_sum_is_exact_or_refused(graph in acyclic(extremes(), extremes())) {
        let values = graph.values();
        let mut moves = graph.0.iter().flat_map(|node| &node.moves);
        let may_overflow = moves.any(|&(points, to)| {
            values[to].is_some_and(|rest| Value::try_from(i128::from(points) + rest).is_err())
        });
        for mut solver in forward_solvers(&graph) {
            for state in questions(&graph) {
                match solver.outcome(&state) {
                    Err(Stopped::Overflow) => assert!(may_overflow),
                    outcome => assert_eq!(outcome.unwrap().map(i128::from), values[state.0]),
                }
            }
        }
    }
}
