//! A position, and the ways to make one.

use gamecore::Player;
use gamecore::combinations::Subset;
use gamecore::grid::Square;

use crate::error::{Error, Foul};
use crate::problem::Problem;

/// A position between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    knight: Square,
    player: Player,
    /// The index of the pawn captured last, or the number of pawns while none is.
    stop: usize,
    /// The indices of the pawns that are left.
    left: Subset,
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

    /// The position before the first move, with the knight on `knight` and so many `pawns`.
    pub(crate) fn start(knight: Square, pawns: usize) -> Self {
        Self { knight, player: Player::Alice, stop: pawns, left: Subset::first(pawns) }
    }

    /// The knight's stop and the pawns left, in a game of so many `pawns`.
    ///
    /// A state of a larger problem has indices that mean nothing here, and gives `None`.
    pub(crate) fn within(&self, pawns: usize) -> Option<(usize, Subset)> {
        let fits = self.stop <= pawns && self.left <= Subset::first(pawns);
        fits.then_some((self.stop, self.left))
    }

    /// The position after the capture of the pawn that has the index `stop` and stands on `square`.
    pub(crate) fn after(&self, stop: usize, square: Square) -> Self {
        Self { knight: square, player: self.player.opponent(), stop, left: self.left.without(stop) }
    }
}

impl Problem {
    /// The position before the first move.
    pub fn start(&self) -> State {
        State::start(self.knight(), self.pawns().len())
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
