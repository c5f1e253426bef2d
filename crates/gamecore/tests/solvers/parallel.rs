//! On graphs that are large enough to wake the helpers, every form of `AlphaBeta` equals `Minimax`.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use gamecore::laws::on_threads;
use gamecore::{
    AlphaBeta, CancelToken, Control, DeadEndTest, Game, Goal, Minimax, Oracle, Step, Stopped, Value,
};
use itertools::iproduct;
use proptest::prelude::*;

use crate::graph::{Graph, Node, State, seeded};

/// A graph in which only every `keyed`th node has a key, or none if that is 0. It leaves
/// `dead_ends` at its default, so the solver trusts its bounds.
struct Keyed<'a> {
    graph: &'a Graph,
    keyed: usize,
}

/// The same with the graph's dead ends.
struct WithDeadEnds<'a>(Keyed<'a>);

macro_rules! forward_to_the_graph {
    ($this:ident => $keyed:expr) => {
        type State = State;
        type Move = usize;

        fn start(&$this) -> State {
            $keyed.graph.start()
        }
        fn goal(&$this, state: &State) -> Goal {
            $keyed.graph.goal(state)
        }
        fn steps(&$this, state: &State) -> Vec<Step<usize, State>> {
            $keyed.graph.steps(state)
        }
        fn end_value(&$this, state: &State) -> Value {
            $keyed.graph.end_value(state)
        }
        fn bounds(&$this, state: &State) -> RangeInclusive<Value> {
            $keyed.graph.bounds(state)
        }
        fn canonical(&$this, state: State) -> State {
            $keyed.graph.canonical(state)
        }
        fn key(&$this, &(node, _): &State) -> Option<u64> {
            (node.checked_rem($keyed.keyed)? == 0).then_some(node as u64)
        }
    };
}

impl Game for Keyed<'_> {
    forward_to_the_graph!(self => self);
}

impl Game for WithDeadEnds<'_> {
    forward_to_the_graph!(self => self.0);

    fn dead_ends(&self) -> Option<DeadEndTest<Self>> {
        Some(|game, &(node, _)| game.0.graph.0[node].end.is_none())
    }
}

/// A random graph of `layers` layers of `width` nodes, with true bounds that are tight, loose or
/// absent. All points and values are multiples of `unit`.
fn layered(seed: u64, (layers, width): (usize, usize), unit: Value, has_dead_ends: bool) -> Graph {
    let mut dice = seed | 1;
    let mut below = |limit: usize| {
        dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (dice >> 33) as usize % limit
    };
    let node = |index: usize| {
        let layer = index / width;
        let is_end = layer + 1 == layers || layer > 3 && below(16) == 0;
        let moves = (0..if is_end { 0 } else { 2 + below(4) })
            .map(|_| ((below(3) as Value - 1) * unit, (layer + 1) * width + below(width)))
            .collect::<Vec<_>>();
        let goal = [Goal::Maximise, Goal::Minimise][(layer + usize::from(below(8) == 0)) % 2];
        let end = (!has_dead_ends || below(3) > 0).then(|| (below(9) as Value - 4) * unit);
        Node { end, ..Node::new(goal, &moves) }
    };
    let mut graph = Graph((0..layers * width).map(node).collect());
    let mut minimax = Minimax::new(&graph);
    let values: Vec<_> = (0..graph.0.len()).map(|node| minimax.outcome(&(node, false))).collect();
    for (node, value) in graph.0.iter_mut().zip(values) {
        // An impossible node may claim any bounds.
        let value = value.unwrap().unwrap_or((below(41) as Value - 20) * unit);
        if below(4) == 0 {
            node.bounds = value - below(8) as Value * unit..=value + below(8) as Value * unit;
        }
    }
    graph
}

/// Returns the states that the solver on one thread searched.
fn all_forms_agree(game: &(impl Game<State = State> + Sync), table_limit: u64) -> u64 {
    let roots = [0, 1, 2, 0].map(|node| (node, node == 1));
    let mut minimax = Minimax::new(game);
    let expected = roots.map(|root| minimax.outcome(&root));
    let mut alone = AlphaBeta::new(game).with_table_limit(table_limit);
    assert_eq!(roots.map(|root| alone.outcome(&root)), expected);
    for threads in [1, 2, 16] {
        let mut solver = AlphaBeta::new(game).with_table_limit(table_limit).parallel();
        let found = on_threads(threads, || roots.map(|root| solver.outcome(&root)));
        assert_eq!(found, expected, "on {threads} threads with a table of {table_limit} bytes");
    }
    alone.states_searched()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_threads_and_any_table_give_the_same_values(
        seed: u64,
        unit in prop_oneof![Just(1), Just(1 << 40)],
    ) {
        let [plain, risky] = [false, true].map(|dead_ends| layered(seed, (13, 500), unit, dead_ends));
        // The small table has six entries.
        let forms = iproduct!([1, 2], [128, u64::MAX]).chain([(0, u64::MAX)]);
        let searched = forms.map(|(keyed, table_limit)| {
            all_forms_agree(&Keyed { graph: &plain, keyed }, table_limit)
                + all_forms_agree(&WithDeadEnds(Keyed { graph: &risky, keyed }), table_limit)
        });
        assert!(searched.max() > Some(5000), "the searches are too short to wake the helpers");
    }
}

#[test]
fn with_keys_a_search_slows_down_where_it_would_run_out_of_memory() {
    let graph = layered(7, (18, 2000), 1, false);
    let control = Control::new().with_memory_limit(64 << 10);
    let solve = |keyed| {
        let game = Keyed { graph: &graph, keyed };
        on_threads(2, || AlphaBeta::new(&game).parallel().with_control(&control).solve())
    };
    assert!(matches!(solve(0), Err(Stopped::MemoryLimit { .. })));
    assert_eq!(solve(1), Minimax::new(&graph).solve());
}

#[test]
fn progress_holds_the_value_and_a_cancelled_solver_can_go_on() {
    let mut graph = layered(7, (18, 2000), 1, false);
    graph.0[0].bounds = -30..=30;
    let (game, value) = (Keyed { graph: &graph, keyed: 1 }, Minimax::new(&graph).solve().unwrap());
    let (token, reports) = (CancelToken::new(), Arc::new(Mutex::new(Vec::new())));
    let (switch, heard) = (token.clone(), Arc::clone(&reports));
    let control = Control::new().with_cancel(&token).with_progress(move |progress| {
        heard.lock().unwrap().push(progress.bounds.unwrap());
        if progress.done > 2000 {
            switch.cancel();
        }
    });
    let mut solver = AlphaBeta::new(&game).with_control(&control).parallel();
    assert_eq!(on_threads(2, || solver.solve()), Err(Stopped::Cancelled));
    assert!(reports.lock().unwrap().iter().all(|&(low, high)| (low..=high).contains(&value)));
    assert_eq!(solver.with_control(&Control::new()).solve(), Ok(value));
}
