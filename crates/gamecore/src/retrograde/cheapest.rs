//! Finds only the cost of the cheapest way from one state, and stops when it has that.
//!
//! This is the search called A*. It goes forwards, always on from the state with the lowest *estimate*:
//! the cost of getting there, plus the game's lower bound on the rest. Once it has found an end that
//! costs no more than the lowest estimate, no other way can be cheaper. With lower bounds of 0, it is
//! Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use super::graph::next_number;
use super::shortest_path::cost_of_move;
use crate::control::Control;
use crate::game::{Game, Value, end_outcome};
use crate::memory::{Budget, StateMap};
use crate::stopped::Stopped;

/// The least cost of reaching an end from `start`, or `None` if none can be reached. The states whose
/// moves are listed are added to `states_valued`.
///
/// # Errors
/// [`Stopped::Overflow`] if any sum overflows, even one that the answer does not need.
pub(super) fn least_cost<G: Game<State: Eq + Hash>>(
    game: &G,
    start: &G::State,
    control: &Control,
    states_valued: &mut u64,
) -> Result<Option<Value>, Stopped> {
    let (budget, costs) = (Budget::new(control, 0), StateMap::new());
    let mut search = Search { game, budget, costs, ways: Vec::new(), queue: BinaryHeap::new() };
    search.reach(start.clone(), 0)?;
    let mut best = None;
    while let Some(Reverse((estimate, way))) = search.queue.pop()
        && best.is_none_or(|best| estimate < best)
    {
        search.budget.check()?;
        if let Some(total) = search.go_on(way)? {
            best = Some(best.map_or(total, |best: Value| best.min(total)));
        }
        search.budget.count(states_valued)?;
    }
    Ok(best)
}

struct Search<'a, G: Game> {
    game: &'a G,
    budget: Budget<'a>,
    /// The least cost so far of getting to each state.
    costs: StateMap<G::State, Value>,
    /// The state and the cost of every way that was the cheapest when it was found.
    ways: Vec<(G::State, Value)>,
    /// The numbers of the ways that are yet to be continued, each after its estimate.
    queue: BinaryHeap<Reverse<(Value, u32)>>,
}

impl<G: Game<State: Eq + Hash>> Search<'_, G> {
    /// Continues a way by each move. If it has come to an end, this returns its total.
    fn go_on(&mut self, way: u32) -> Result<Option<Value>, Stopped> {
        let (state, cost) = self.ways[way as usize].clone();
        if self.costs.get(&state).is_some_and(|least| least < cost) {
            return Ok(None);
        }
        let plus = |points| cost.checked_add(points).ok_or(Stopped::Overflow);
        // This stays `None` for a state without moves.
        let (goal, mut listed) = (self.game.goal(&state), None);
        self.game.for_each_step(&state, |step| {
            if !matches!(listed, Some(Err(_))) {
                let cost = cost_of_move(goal, step.points).and_then(plus);
                listed = Some(cost.and_then(|cost| self.reach(step.next, cost)));
            }
        });
        match listed.transpose()? {
            Some(()) => Ok(None),
            None => end_outcome(self.game, &state).map(plus).transpose(),
        }
    }

    /// Notes a way to `state` that has this `cost`, unless one is known that is as cheap.
    #[inline]
    fn reach(&mut self, state: G::State, cost: Value) -> Result<(), Stopped> {
        let state = self.game.canonical(state);
        if self.costs.get(&state).is_some_and(|least| least <= cost) {
            return Ok(());
        }
        let estimate = cost.saturating_add(*self.game.bounds(&state).start());
        self.budget.push_heap(&mut self.queue, Reverse((estimate, next_number(&self.ways)?)))?;
        self.costs.insert_within(&mut self.budget, state.clone(), cost)?;
        self.budget.hold(self.ways.len(), &state)?;
        self.budget.push(&mut self.ways, (state, cost))
    }
}
