//! One player's cheapest way to an end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;
use std::hash::Hash;

use super::cheapest;
use super::graph::{Findings, Graph, Verdict};
use crate::control::Control;
use crate::game::{Game, Goal, Value};
use crate::memory::Budget;
use crate::oracle::Oracle;
use crate::stopped::Stopped;

/// Solves a [`Game`] for one player in which positions can recur, such as a sliding puzzle.
///
/// The player always minimises, and a move's points are its cost, which must not be negative. Give
/// the solved position no moves. A state from which no end can be reached is
/// [impossible](Stopped::Impossible), so its [`outcome`](Oracle::outcome) is `None`.
///
/// By default the solver lists every reachable state, and runs Dijkstra's algorithm backwards from the
/// ends. That values all the states at once, so explaining or playing needs no further search. Of equally
/// cheap ways it takes one with the fewest moves.
///
/// Give a lower [bound](Game::bounds) on the cost that is still to come, even if that is only 0. The
/// first question for a value is then answered by the search called A*, which stops at the cheapest
/// end. The closer the bound, the fewer states it lists. Any further question lists them all.
///
/// ```
/// use gamecore::{Game, Goal, Oracle, ShortestPath, Step};
///
/// /// Turn a dial of 12 marks to 0, by 3 or 8 marks at a time, or only by 3 if it is stiff.
/// struct Dial { is_stiff: bool }
///
/// impl Game for Dial {
///     type State = u8;
///     type Move = u8;
///
///     fn start(&self) -> u8 { 1 }
///     fn goal(&self, _: &u8) -> Goal { Goal::Minimise }
///     fn steps(&self, &mark: &u8) -> Vec<Step<u8, u8>> {
///         let turns = [3, 8].into_iter().filter(|&turn| mark != 0 && (turn == 3 || !self.is_stiff));
///         turns.map(|play| Step { play, points: 1, next: (mark + play) % 12 }).collect()
///     }
/// }
///
/// assert_eq!(ShortestPath::new(&Dial { is_stiff: false }).solve(), Ok(2));
/// assert_eq!(ShortestPath::new(&Dial { is_stiff: true }).outcome(&1), Ok(None));
/// ```
pub struct ShortestPath<'a, G: Game> {
    game: &'a G,
    distances: Findings<G::State, Distance>,
}

impl<'a, G: Game<State: Eq + Hash>> ShortestPath<'a, G> {
    /// A solver that remembers states in a hash table.
    pub fn new(game: &'a G) -> Self {
        Self { game, distances: Findings::new() }
    }

    /// Puts the solver under `control`. Progress counts states, and has no total.
    #[must_use]
    pub fn with_control(mut self, control: &Control) -> Self {
        self.distances.control = control.clone();
        self
    }

    /// The least cost of reaching an end from the start, with that end's value.
    ///
    /// # Errors
    /// [`Stopped::Impossible`] if no end can be reached. Otherwise if the solve is cancelled or runs
    /// out of memory, if the cost overflows, or if it meets a move that has negative points or
    /// maximises.
    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.value(&self.game.start())
    }
}

impl<G: Game<State: Eq + Hash>> Oracle<G> for ShortestPath<'_, G> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        if self.distances.is_unused() && *self.game.bounds(state).start() > Value::MIN {
            let Findings { control, states_valued, .. } = &mut self.distances;
            match cheapest::least_cost(self.game, state, control, states_valued) {
                // The whole graph shows whether the answer needs the sum that overflows.
                Err(Stopped::Overflow) => {}
                cost => return cost?.ok_or(Stopped::Impossible),
            }
        }
        match self.distances.of(self.game, state)? {
            Distance::Finite { cost, .. } => Ok(cost),
            Distance::Overflowing => Err(Stopped::Overflow),
            Distance::Unreachable => Err(Stopped::Impossible),
        }
    }

    fn moves_to_end(&mut self, state: &G::State) -> Result<Option<u64>, Stopped> {
        Ok(match self.distances.of(self.game, state)? {
            Distance::Finite { moves, .. } => Some(moves.into()),
            Distance::Overflowing | Distance::Unreachable => None,
        })
    }

    fn always_hurries(&self) -> bool {
        true
    }

    fn is_same(&self, one: &G::State, other: &G::State) -> bool {
        one == other
    }
}

impl<G: Game> fmt::Debug for ShortestPath<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShortestPath")
            .field("states_valued", &self.distances.states_valued)
            .finish_non_exhaustive()
    }
}

/// The `points` of a move, if it is one that this solver can take.
#[inline]
pub(super) fn cost_of_move(goal: Goal, points: Value) -> Result<Value, Stopped> {
    (goal == Goal::Minimise && points >= 0).then_some(points).ok_or(Stopped::NotAShortestPath)
}

/// How far a state is from an end. Nearer ones sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Finite { cost: Value, moves: u32 },
    Overflowing,
    Unreachable,
}

impl Distance {
    /// The distance of a state that gets here by a move that costs `points`.
    fn a_move_earlier(self, points: Value) -> Self {
        let Self::Finite { cost, moves } = self else { return self };
        let finite = |cost| Self::Finite { cost, moves: moves + 1 };
        cost.checked_add(points).map_or(Self::Overflowing, finite)
    }
}

impl Verdict for Distance {
    type Weight = Value;

    const UNSETTLED: Self = Self::Unreachable;

    fn at_end(outcome: Option<Value>) -> Self {
        outcome.map_or(Self::Unreachable, |cost| Self::Finite { cost, moves: 0 })
    }

    #[inline]
    fn weigh(goal: Goal, points: Value) -> Result<Value, Stopped> {
        cost_of_move(goal, points)
    }

    fn pass_back(graph: &mut Graph<Self>, budget: &mut Budget) -> Result<(), Stopped> {
        let mut ends = Vec::new();
        for (number, node) in (0..).zip(&graph.nodes) {
            if node.finding != Self::Unreachable {
                budget.push(&mut ends, Reverse((node.finding, number)))?;
            }
        }
        let mut queue = BinaryHeap::from(ends);
        while let Some(Reverse((distance, nearest))) = queue.pop() {
            budget.check()?;
            // A node is queued again whenever a shorter way is found, and only the last one counts.
            if distance != graph.nodes[nearest as usize].finding {
                continue;
            }
            graph.for_each_move_to(nearest, |number, node, points| {
                let through_here = distance.a_move_earlier(points);
                if through_here < node.finding {
                    node.finding = through_here;
                    budget.push_heap(&mut queue, Reverse((through_here, number)))?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
