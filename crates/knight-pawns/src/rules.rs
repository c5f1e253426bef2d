//! The rules as stated, with no insight. This is the specification of the solver.

use gamecore::combinations::Subset;
use gamecore::grid::{MoveSet, Square};
use gamecore::{Game, Goal, Player, Step, Value};

use crate::error::{Error, Foul};
use crate::problem::Problem;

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

    /// The position after the capture of the pawn that has the index `stop` and stands on `square`.
    fn after(&self, stop: usize, square: Square) -> Self {
        Self { knight: square, player: self.player.opponent(), stop, left: self.left.without(stop) }
    }
}

impl Problem {
    /// The position before the first move.
    pub fn start(&self) -> State {
        let (knight, count) = (self.knight(), self.pawns().len());
        State { knight, player: Player::Alice, stop: count, left: Subset::first(count) }
    }

    /// The position with the knight on `knight` and only `pawns_left` on the board. The number of
    /// pawns that are gone says whose turn it is.
    ///
    /// # Errors
    /// If a pawn is not one of this problem's or is named twice, or if no order of captures leaves
    /// the knight on that square.
    pub fn state(
        &self,
        knight: impl Into<Square>,
        pawns_left: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<State, Error> {
        let (knight, mut left) = (knight.into(), Subset::default());
        for pawn in pawns_left.into_iter().map(Into::into) {
            let index = self.index_of(pawn).ok_or(Error::UnknownPawn(pawn))?;
            if left.contains(index) {
                return Err(Error::SameSquare(pawn));
            }
            left = left.with(index);
        }
        let player = Player::after(self.pawns().len() - left.len());
        match self.index_of(knight) {
            Some(stop) if left.contains(stop) => Err(Error::PawnUnderKnight(knight)),
            Some(stop) => Ok(State { knight, player, stop, left }),
            None if knight == self.knight() && left == self.start().left => Ok(self.start()),
            None => Err(Error::KnightAstray(knight)),
        }
    }

    /// The position that the capture of `pawn` leads to from `state`.
    ///
    /// # Errors
    /// The rule that the move breaks.
    pub fn play(&self, state: &State, pawn: Square) -> Result<State, Foul> {
        match self.index_of(pawn) {
            _ if state.left.is_empty() => Err(Foul::GameOver),
            Some(stop) if state.left.contains(stop) => Ok(state.after(stop, pawn)),
            Some(_) => Err(Foul::AlreadyCaptured(pawn)),
            None => Err(Foul::NoPawn(pawn)),
        }
    }

    /// The pawns that are still on the board in `state`.
    pub fn pawns_left(&self, state: &State) -> impl Iterator<Item = Square> {
        state.left.members().filter_map(|index| self.pawns().get(index).copied())
    }

    fn index_of(&self, square: Square) -> Option<usize> {
        self.pawns().iter().position(|&pawn| pawn == square)
    }
}

/// The knight moves from each stop (a row) to each pawn (a column).
pub(crate) type Distances = Vec<Vec<u16>>;

/// The rules of one problem, as a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    problem: Problem,
    distances: Distances,
}

impl Rules {
    /// Finds the distances by plain breadth-first search.
    pub fn new(problem: &Problem) -> Self {
        let row = |stop| {
            let reach = problem.board().grid().distances(&MoveSet::knight(), stop);
            problem.pawns().iter().map(|&pawn| jumps(reach.to(pawn))).collect()
        };
        Self::with_distances(problem, problem.stops().into_iter().map(row).collect())
    }

    pub(crate) fn with_distances(problem: &Problem, distances: Distances) -> Self {
        Self { problem: problem.clone(), distances }
    }
}

/// A distance between two stops of a problem.
pub(crate) fn jumps(distance: Option<u32>) -> u16 {
    distance.expect("a problem's pawns are in reach") as u16
}

impl Game for Rules {
    type State = State;
    type Move = Square;

    fn start(&self) -> State {
        self.problem.start()
    }

    fn goal(&self, state: &State) -> Goal {
        state.player.goal()
    }

    fn steps(&self, state: &State) -> Vec<Step<Square, State>> {
        let capture = |stop: usize| {
            let pawn = *self.problem.pawns().get(stop)?;
            let points = Value::from(self.distances.get(state.stop)?[stop]);
            Some(Step { play: pawn, points, next: state.after(stop, pawn) })
        };
        state.left.members().filter_map(capture).collect()
    }
}
