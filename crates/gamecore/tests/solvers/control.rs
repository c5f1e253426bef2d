//! Every solver survives a long game, obeys its `Control`, and refuses a game that it does not suit.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use gamecore::{
    AlphaBeta, CancelToken, Control, Ending, Game, Goal, Minimax, Oracle, Retrograde, Stopped,
    review,
};

use crate::graph::{Graph, Node};

/// Minimax, AlphaBeta and Retrograde, in that order.
fn solvers<'a>(graph: &'a Graph, control: &Control) -> [Box<dyn Oracle<Graph> + 'a>; 3] {
    [
        Box::new(Minimax::new(graph).with_control(control)),
        Box::new(AlphaBeta::new(graph).with_control(control)),
        Box::new(Retrograde::new(graph).with_control(control)),
    ]
}

fn values(graph: &Graph, control: &Control) -> [Result<i64, Stopped>; 3] {
    solvers(graph, control).map(|mut solver| solver.value(&graph.start()))
}

/// So many forced moves, and then an end that is worth 7.
fn corridor(moves: usize) -> Graph {
    let nodes = (1..=moves).map(|next| Node::new(Goal::Maximise, &[(0, next)]));
    Graph(nodes.chain([Node { end: Some(7), ..Node::new(Goal::Maximise, &[]) }]).collect())
}

#[test]
fn a_long_game_does_not_overflow_the_stack() {
    assert_eq!(values(&corridor(300_000), &Control::new()), [Ok(7); 3]);
}

#[test]
fn cancelling_from_the_progress_callback_stops_each() {
    let graph = corridor(10_000);
    for index in 0..3 {
        let (token, reports) = (CancelToken::new(), Arc::new(AtomicU64::new(0)));
        let (switch, count) = (token.clone(), Arc::clone(&reports));
        let control = Control::new().with_cancel(&token).with_progress(move |_| {
            count.fetch_add(1, Ordering::Relaxed);
            switch.cancel();
        });
        assert_eq!(solvers(&graph, &control)[index].value(&graph.start()), Err(Stopped::Cancelled));
        assert_eq!(reports.load(Ordering::Relaxed), 1);
    }
}

#[test]
fn a_cycle_is_named_long_before_the_memory_is_full() {
    let mut ring = corridor(1000);
    ring.0[1000] = Node::new(Goal::Minimise, &[(0, 500)]);
    let found = values(&ring, &Control::new().with_memory_limit(4 << 20));
    assert_eq!(found, [Err(Stopped::Cycle), Err(Stopped::Cycle), Ok(0)]);
    assert!(Stopped::Cycle.to_string().contains("Retrograde"));
}

#[test]
fn retrograde_refuses_points_and_alpha_beta_wrong_bounds() {
    let mut graph = corridor(2);
    graph.0[1].moves[0].0 = 5;
    graph.0[2].bounds = -1..=1;
    let expected = [Ok(12), Err(Stopped::WrongBounds), Err(Stopped::MoveWithPoints { points: 5 })];
    assert_eq!(values(&graph, &Control::new()), expected);
}

#[test]
fn a_given_move_into_a_dead_end_ends_the_review() {
    let mut graph = corridor(2);
    graph.0[0].moves.insert(0, (0, 3));
    graph.0.push(Node { end: None, ..Node::new(Goal::Maximise, &[]) });
    for mut solver in solvers(&graph, &Control::new()) {
        let analysis = review(&graph, &mut *solver, &[0]).unwrap();
        assert_eq!((analysis.value, analysis.ending), (7, Ending::DeadEnd { play: 0 }));
    }
}
