//! The solvers for games in which positions recur. Both value all states, backwards from the ends.
//! `winner` and `cheapest` are their short cuts for when one value is all that is asked.

mod cheapest;
mod graph;
mod shortest_path;
mod winner;

use std::cmp::Reverse;
use std::fmt;
use std::hash::Hash;

use crate::control::Control;
use crate::game::{Game, Goal, Value};
use crate::memory::Budget;
use crate::oracle::Oracle;
use crate::stopped::Stopped;
use graph::{Findings, Graph, Verdict};
pub use shortest_path::ShortestPath;

/// Solves a [`Game`] in which positions can recur, and only the [end](Game::end_value) scores.
///
/// Endless play is worth 0. So an end above 0 is a win for the maximiser, one below 0 is a win for
/// the minimiser, and everything else is a draw. For one player who pays for moves, see
/// [`ShortestPath`].
///
/// Where there are cycles a search cannot go forwards, because a state's value may depend on itself.
/// This solver lists every reachable state with the moves that lead to it, and then works backwards
/// from the ends by two rules:
///
/// - A state is won for its mover as soon as one move leads to a state that is won for them.
/// - A state is lost for its mover once all its moves are known to lose. Each state counts the
///   moves that are left.
///
/// When neither rule applies any more, each remaining state has no winning move, and has a move that
/// does not lose. Both sides can stay among those states for ever, so they are drawn.
///
/// ```text
///   A ⇄ B → C → end, worth 1      Alice moves at A and C, and Bob at B.
/// ```
///
/// Here C is won for Alice, so one of Bob's two moves at B loses. The other leads to A, which is
/// never settled. Bob keeps going back, and A and B are worth 0.
///
/// The order of the work does the rest. Dead ends are passed back first, and only take moves away.
/// Larger wins go before smaller ones, so the first win that reaches a state is its largest, and the
/// last loss is its smallest. Of equal wins the nearer go first, so the winner gets the quickest way
/// and the loser the slowest. A winner who follows these [moves to the end](Oracle::moves_to_end),
/// as analysis does, never goes round in circles.
///
/// Each move is visited once forwards and at most once backwards, and takes 8 bytes meanwhile.
///
/// # Making it fast
///
/// Give [`bounds`](Game::bounds) of `-1..=1`, or tighter ones where the game is over. The first question
/// for a value then lists only as much of the game as it takes to know the winner, unless the game has
/// [dead ends](Game::dead_ends). Any further question lists it all.
pub struct Retrograde<'a, G: Game> {
    game: &'a G,
    outcomes: Findings<G::State, Outcome>,
}

impl<'a, G: Game<State: Eq + Hash>> Retrograde<'a, G> {
    /// A solver that remembers states in a hash table.
    pub fn new(game: &'a G) -> Self {
        Self { game, outcomes: Findings::new() }
    }

    /// Puts the solver under `control`. Progress counts states, and has no total.
    #[must_use]
    pub fn with_control(mut self, control: &Control) -> Self {
        self.outcomes.control = control.clone();
        self
    }

    /// The value of the whole game.
    ///
    /// # Errors
    /// [`Stopped::Impossible`] if every line runs into a dead end. Otherwise if the solve is
    /// cancelled or runs out of memory, or if it meets a move with points.
    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.value(&self.game.start())
    }

    /// How many states have been valued so far. After [`solve`](Self::solve) this is the number of
    /// reachable states, up to [symmetry](Game::canonical), unless the game's bounds have spared some.
    pub fn states_valued(&self) -> u64 {
        self.outcomes.states_valued
    }
}

impl<G: Game<State: Eq + Hash>> Oracle<G> for Retrograde<'_, G> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        let (game, outcomes) = (self.game, &mut self.outcomes);
        let (low, high) = game.bounds(state).into_inner();
        if outcomes.is_unused() && low >= -1 && high <= 1 && game.dead_ends().is_none() {
            let Findings { control, states_valued, .. } = outcomes;
            return winner::sign_of_value(game, state, control, states_valued);
        }
        match outcomes.of(game, state)? {
            Outcome::Impossible => Err(Stopped::Impossible),
            Outcome::Won { value, .. } => Ok(value),
            Outcome::Drawn => Ok(0),
        }
    }

    fn moves_to_end(&mut self, state: &G::State) -> Result<Option<u64>, Stopped> {
        Ok(match self.outcomes.of(self.game, state)? {
            Outcome::Won { moves, .. } => Some(moves.into()),
            Outcome::Impossible | Outcome::Drawn => None,
        })
    }

    fn is_same(&self, one: &G::State, other: &G::State) -> bool {
        one == other
    }
}

impl<G: Game> fmt::Debug for Retrograde<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Retrograde")
            .field("states_valued", &self.outcomes.states_valued)
            .finish_non_exhaustive()
    }
}

/// A state's value, and how far away the end is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    /// Every line runs into a dead end.
    Impossible,
    /// One side can force an end of this `value`, which is not 0, in this many `moves`.
    Won { value: Value, moves: u32 },
    /// Neither side can force a win. Until the backward pass is over, this means "not yet known".
    Drawn,
}

impl Outcome {
    /// The outcome of a state whose best move leads to a state with this one.
    fn a_move_earlier(self) -> Self {
        match self {
            Self::Won { value, moves } => Self::Won { value, moves: moves + 1 },
            other => other,
        }
    }

    /// The order in which outcomes are passed back: impossible ones first, then wins from the
    /// largest to the smallest, and of equal wins the quickest first.
    fn rank(self) -> (Reverse<u64>, u32) {
        match self {
            Self::Impossible => (Reverse(u64::MAX), 0),
            Self::Won { value, moves } => (Reverse(value.unsigned_abs()), moves),
            Self::Drawn => (Reverse(0), 0),
        }
    }
}

impl Verdict for Outcome {
    type Weight = ();

    const UNSETTLED: Self = Self::Drawn;

    fn at_end(outcome: Option<Value>) -> Self {
        match outcome {
            None => Self::Impossible,
            Some(0) => Self::Drawn,
            Some(value) => Self::Won { value, moves: 0 },
        }
    }

    #[inline]
    fn weigh(_: Goal, points: Value) -> Result<(), Stopped> {
        if points == 0 { Ok(()) } else { Err(Stopped::MoveWithPoints { points }) }
    }

    fn pass_back(graph: &mut Graph<Self>, budget: &mut Budget) -> Result<(), Stopped> {
        // The queue starts with the nodes settled at the outset, sorted by rank. The nodes settled
        // later join it in order of rank too. So it is two sorted runs, which are merged.
        let mut queue = Vec::new();
        budget.reserve(&mut queue, graph.nodes.len())?;
        let settled = (0..).zip(&graph.nodes).filter(|(_, node)| node.finding != Self::Drawn);
        queue.extend(settled.map(|(number, _)| number));
        queue.sort_unstable_by_key(|&node: &u32| graph.nodes[node as usize].finding.rank());
        let (early_end, mut early, mut late) = (queue.len(), 0, queue.len());
        loop {
            budget.check()?;
            let outcome_at = |place: usize| graph.nodes[queue[place] as usize].finding;
            let run = match (early < early_end, late < queue.len()) {
                (false, false) => return Ok(()),
                (true, true) if outcome_at(late).rank() < outcome_at(early).rank() => &mut late,
                (true, _) => &mut early,
                (false, true) => &mut late,
            };
            let outcome = outcome_at(*run);
            graph.for_each_move_to(queue[*run], |number, node, ()| {
                node.moves_left -= 1;
                let wins = matches!(outcome, Self::Won { value, .. } if node.goal.gain(value) > 0);
                if node.finding == Self::Drawn && (wins || node.moves_left == 0) {
                    node.finding = outcome.a_move_earlier();
                    queue.push(number);
                }
                Ok(())
            })?;
            *run += 1;
        }
    }
}
