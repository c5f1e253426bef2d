//! Every solver survives a long game, obeys its `Control`, and refuses a game that it does not suit.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use gamecore::{
    AlphaBeta, CancelToken, Control, DenseMemo, Ending, Game, Goal, Minimax, Oracle, Retrograde,
    ReviewError, Step, Stopped, Value, best_line, kernel, review,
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

/// This many forced moves, and then an end that is worth 7.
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
fn a_cycle_is_named_beside_ends_at_the_limits_of_a_value() {
    let end = |value| Node { end: Some(value), ..Node::new(Goal::Minimise, &[]) };
    for (goal, other, best) in
        [(Goal::Maximise, Goal::Minimise, Value::MAX), (Goal::Minimise, Goal::Maximise, Value::MIN)]
    {
        let start = Node::new(goal, &[(0, 1), (0, 2), (0, 0)]);
        let graph = Graph(vec![start, end(best), Node::new(other, &[(0, 1), (0, 1)])]);
        assert_eq!(
            values(&graph, &Control::new()),
            [Err(Stopped::Cycle), Err(Stopped::Cycle), Ok(best)]
        );
    }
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

/// One player climbs this many stairs, one or two at a time, and pays 1 for each stride.
struct Stairs(usize);

impl Game for Stairs {
    type State = usize;
    type Move = usize;

    fn start(&self) -> usize {
        self.0
    }

    fn goal(&self, _: &usize) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, &left: &usize) -> Vec<Step<usize, usize>> {
        (1..=left.min(2)).map(|play| Step { play, points: 1, next: left - play }).collect()
    }
}

#[test]
fn a_deep_game_does_not_overflow_with_either_memo() {
    let stairs = Stairs(500_001);
    assert_eq!(Minimax::new(&stairs).solve(), Ok(250_001));
    let dense = DenseMemo::new(stairs.0 + 1, |&left: &usize| left);
    assert_eq!(Minimax::with_memo(&stairs, dense).solve(), Ok(250_001));
}

#[test]
fn ties_go_to_the_first_move_and_mistakes_are_priced() {
    let stairs = Stairs(5);
    let best = best_line(&stairs, &mut Minimax::new(&stairs)).unwrap();
    assert_eq!(best.line.iter().map(|turn| turn.played.play).collect::<Vec<_>>(), [1, 2, 2]);

    let timid = review(&stairs, &mut Minimax::new(&stairs), &[1, 1]).unwrap();
    assert_eq!((timid.value, timid.result, timid.line[1].played.loss), (3, 4, 1));
    assert_eq!((timid.line[1].options[0].play, timid.line[1].options[0].loss), (2, 0));
    let illegal = review(&stairs, &mut Minimax::new(&stairs), &[2, 2, 2]);
    assert!(matches!(illegal, Err(ReviewError::IllegalMove { number: 3, .. })));
}

#[test]
fn the_limit_holds_before_a_memo_grows() {
    let (stairs, control) = (Stairs(1_000_000), Control::new().with_memory_limit(1 << 20));
    let hashed = Minimax::new(&stairs).with_control(&control).solve();
    assert!(matches!(hashed, Err(Stopped::MemoryLimit { .. })));
    let dense = DenseMemo::new(1 << 30, |&left: &usize| left);
    let dense = Minimax::with_memo(&Stairs(3), dense).with_control(&control).solve();
    assert!(matches!(dense, Err(Stopped::MemoryLimit { needed, .. }) if needed > 4 << 30));
}

#[test]
fn a_dense_memo_that_is_too_small_is_named() {
    let solve = |stairs| {
        Minimax::with_memo(&Stairs(stairs), DenseMemo::new(10, |&left: &usize| left)).solve()
    };
    assert_eq!(solve(12), Ok(6));
    assert!(matches!(solve(100), Err(Stopped::MemoTooSmall { index: 10.., len: 10 })));
}

#[test]
fn a_denied_allocation_is_an_error() {
    let len = usize::MAX / 2 + 1;
    assert_eq!(kernel::filled(len, 0_u8), Err(Stopped::OutOfMemory { bytes: len as u64 }));
    assert_eq!(kernel::table_len::<u32>(1 << 61), Err(Stopped::OutOfMemory { bytes: 1 << 63 }));
}

#[test]
fn a_shown_need_is_rounded_up() {
    let stopped = Stopped::MemoryLimit { needed: (5 << 30) + 1, limit: 4 << 30 };
    assert_eq!(stopped.to_string(), "this needs 5.1 GiB of memory, and the limit is 4 GiB");
}
