//! Finds only who wins from one state, and lists no more of the game than that takes.
//!
//! The two rules of [`Retrograde`](super::Retrograde) need not wait until all states are listed. Here
//! the states are *opened* from the nearest to the furthest, and each winner is passed back as soon as
//! it is known. The search ends once that reaches the start. A state is not opened if all that lead to
//! it are settled by then, since nothing depends on it. This is Liu and Smolka's local algorithm.
//!
//! It may miss a quicker win in the part that it never lists, so it cannot count the moves to the end.

use std::hash::Hash;
use std::mem;

use super::graph::{NO_EDGE, next_number};
use crate::control::Control;
use crate::game::{Game, Goal, Step, Value};
use crate::memory::{Budget, StateMap};
use crate::stopped::Stopped;

/// The number of the node that the question is about.
const START: u32 = 0;

/// 1 if the maximiser wins from `start`, −1 if the minimiser does, and 0 for a draw. The game must have
/// no dead ends. The states that are opened are added to `states_valued`.
pub(super) fn sign_of_value<G: Game<State: Eq + Hash>>(
    game: &G,
    start: &G::State,
    control: &Control,
    states_valued: &mut u64,
) -> Result<Value, Stopped> {
    let (budget, numbers) = (Budget::new(control, 0), StateMap::new());
    let (states, graph, queue) = Default::default();
    let mut search = Search { game, budget, numbers, states, graph, queue };
    search.node_of(game.canonical(start.clone()))?;
    search.enqueue(START)?;
    let mut next = 0;
    while let (None, Some(&number)) = (search.graph.node(START).winner, search.queue.get(next)) {
        search.budget.check()?;
        if number == START || search.graph.is_needed(number) {
            search.open(number)?;
            search.budget.count(states_valued)?;
        } else {
            search.graph.node(number).is_queued = false;
        }
        next += 1;
    }
    Ok(search
        .graph
        .node(START)
        .winner
        .map_or(0, |goal| if goal == Goal::Maximise { 1 } else { -1 }))
}

struct Search<'a, G: Game> {
    game: &'a G,
    budget: Budget<'a>,
    /// The number of each state's node, and the state of each node.
    numbers: StateMap<G::State, u32>,
    states: Vec<G::State>,
    graph: Graph,
    /// The nodes in the order in which they are to be opened.
    queue: Vec<u32>,
}

impl<G: Game<State: Eq + Hash>> Search<'_, G> {
    /// Lists the moves of a node, until one of them is known to win.
    fn open(&mut self, number: u32) -> Result<(), Stopped> {
        let state = self.states[number as usize].clone();
        let (mut has_moves, mut wins) = (false, Ok(false));
        self.game.for_each_step(&state, |step| {
            has_moves = true;
            if matches!(wins, Ok(false)) {
                wins = self.add_move(number, step);
            }
        });
        let Node { goal, moves_left, .. } = *self.graph.node(number);
        let winner = match (has_moves, wins?) {
            (false, _) => winner_at(self.game.end_value(&state)),
            (true, true) => Some(goal),
            (true, false) => (moves_left == 0).then(|| opposite(goal)),
        };
        winner.map_or(Ok(()), |winner| self.graph.settle(number, winner, &mut self.budget))
    }

    /// Says whether the move is known to win. If its result is not known yet, it becomes an edge.
    #[inline]
    fn add_move(&mut self, from: u32, step: Step<G::Move, G::State>) -> Result<bool, Stopped> {
        if step.points != 0 {
            return Err(Stopped::MoveWithPoints { points: step.points });
        }
        let to = self.node_of(self.game.canonical(step.next))?;
        if let Some(winner) = self.graph.node(to).winner {
            return Ok(winner == self.graph.node(from).goal);
        }
        self.graph.add_edge(from, to, &mut self.budget)?;
        self.enqueue(to).map(|()| false)
    }

    #[inline]
    fn enqueue(&mut self, number: u32) -> Result<(), Stopped> {
        let was_queued = mem::replace(&mut self.graph.node(number).is_queued, true);
        if was_queued { Ok(()) } else { self.budget.push(&mut self.queue, number) }
    }

    #[inline]
    fn node_of(&mut self, state: G::State) -> Result<u32, Stopped> {
        self.numbers.get(&state).map_or_else(|| self.add_node(state), Ok)
    }

    fn add_node(&mut self, state: G::State) -> Result<u32, Stopped> {
        let (number, goal) = (next_number(&self.states)?, self.game.goal(&state));
        // The game's own bounds may show a winner already.
        let (low, high) = self.game.bounds(&state).into_inner();
        let winner = winner_at(0.clamp(low.min(high), high));
        let node = Node { winner, goal, is_queued: false, moves_left: 0, first_edge: NO_EDGE };
        self.budget.push(&mut self.graph.nodes, node)?;
        self.numbers.insert_within(&mut self.budget, state.clone(), number)?;
        self.budget.hold(self.states.len(), &state)?;
        self.budget.push(&mut self.states, state).map(|()| number)
    }
}

/// The states met so far, each with the moves that lead to it and wait for its result.
#[derive(Default)]
struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The nodes whose winner is yet to be passed back.
    newly_settled: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Node {
    /// The goal of the side that wins, once that is settled.
    winner: Option<Goal>,
    goal: Goal,
    /// Whether it has been opened, or waits for that.
    is_queued: bool,
    /// How many of its moves are not yet known to lose.
    moves_left: u32,
    /// The start of the chain of moves that lead here.
    first_edge: u32,
}

/// A move, seen from the node that it leads to.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    next_edge: u32,
}

impl Graph {
    #[inline]
    fn node(&mut self, number: u32) -> &mut Node {
        &mut self.nodes[number as usize]
    }

    #[inline]
    fn add_edge(&mut self, from: u32, to: u32, budget: &mut Budget) -> Result<(), Stopped> {
        let edge = next_number(&self.edges)?;
        let next_edge = mem::replace(&mut self.node(to).first_edge, edge);
        self.node(from).moves_left += 1;
        budget.push(&mut self.edges, Edge { from, next_edge })
    }

    /// Whether a move leads here from a node that is not settled.
    fn is_needed(&self, number: u32) -> bool {
        let mut next = self.nodes[number as usize].first_edge;
        while let Some(edge) = self.edges.get(next as usize) {
            if self.nodes[edge.from as usize].winner.is_none() {
                return true;
            }
            next = edge.next_edge;
        }
        false
    }

    /// Gives a node its `winner`, and passes that back as far as it settles others.
    fn settle(&mut self, number: u32, winner: Goal, budget: &mut Budget) -> Result<(), Stopped> {
        self.node(number).winner = Some(winner);
        budget.push(&mut self.newly_settled, number)?;
        while let Some(settled) = self.newly_settled.pop() {
            let mut next = self.node(settled).first_edge;
            while let Some(&Edge { from, next_edge }) = self.edges.get(next as usize) {
                let node = self.node(from);
                node.moves_left -= 1;
                if node.winner.is_none() && (node.goal == winner || node.moves_left == 0) {
                    node.winner = Some(winner);
                    budget.push(&mut self.newly_settled, from)?;
                }
                next = next_edge;
            }
        }
        Ok(())
    }
}

/// The goal of the side that an end of this `value` is a win for.
#[inline]
fn winner_at(value: Value) -> Option<Goal> {
    (value != 0).then_some(if value > 0 { Goal::Maximise } else { Goal::Minimise })
}

#[inline]
fn opposite(goal: Goal) -> Goal {
    if goal == Goal::Maximise { Goal::Minimise } else { Goal::Maximise }
}
