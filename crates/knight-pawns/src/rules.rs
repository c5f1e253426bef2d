//! The rules as stated, with no insight. This is the specification of the solver.

use gamecore::combinations::Subset;
use gamecore::grid::{MoveSet, Square};
use gamecore::{Game, Goal, Player, Step, Value};

use crate::{Foul, Problem};

/// A position between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    knight: Square,
    player: Player,
    /// The index of the knight's square among the problem's stops.
    pub(crate) stop: usize,
    /// The indices of the pawns that are left.
    pub(crate) left: Subset,
}

impl State {
    /// Where the knight stands.
    pub fn knight(&self) -> Square {
        self.knight
    }

    /// Who picks the next pawn.
    pub fn player(&self) -> Player {
        self.player
    }
}

/// The knight moves from each stop (a row) to each pawn (a column).
pub(crate) type Distances = Vec<Vec<u16>>;

pub(crate) struct Rules<'a> {
    problem: &'a Problem,
    distances: Distances,
}

impl<'a> Rules<'a> {
    /// Finds the distances by plain breadth-first search.
    pub(crate) fn new(problem: &'a Problem) -> Self {
        let row = |stop| {
            let reach = problem.board().grid().distances(&MoveSet::knight(), stop);
            problem.pawns().iter().map(|&pawn| jumps(reach.to(pawn))).collect()
        };
        Self::with_distances(problem, problem.stops().into_iter().map(row).collect())
    }

    pub(crate) fn with_distances(problem: &'a Problem, distances: Distances) -> Self {
        Self { problem, distances }
    }

    /// Why `pawn` cannot be captured in `state`.
    pub(crate) fn foul(&self, state: &State, pawn: Square) -> Foul {
        if state.left.is_empty() {
            Foul::GameOver
        } else if self.problem.pawns().contains(&pawn) {
            Foul::AlreadyCaptured(pawn)
        } else {
            Foul::NoPawn(pawn)
        }
    }
}

/// A distance between two stops of a problem.
pub(crate) fn jumps(distance: Option<u32>) -> u16 {
    distance.expect("a problem's pawns are in reach") as u16
}

impl Game for Rules<'_> {
    type State = State;
    type Move = Square;

    fn start(&self) -> State {
        let (knight, count) = (self.problem.knight(), self.problem.pawns().len());
        State { knight, player: Player::Alice, stop: count, left: Subset::first(count) }
    }

    fn goal(&self, state: &State) -> Goal {
        state.player.goal()
    }

    fn steps(&self, state: &State) -> Vec<Step<Square, State>> {
        let capture = |stop: usize| {
            let pawn = *self.problem.pawns().get(stop)?;
            let points = Value::from(self.distances.get(state.stop)?[stop]);
            let (player, left) = (state.player.opponent(), state.left.without(stop));
            Some(Step { play: pawn, points, next: State { knight: pawn, player, stop, left } })
        };
        state.left.members().filter_map(capture).collect()
    }
}
