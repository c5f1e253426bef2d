//! A valid instance of the game.

use gamecore::grid::{MoveSet, Square};
use itertools::Itertools;

use crate::board::Board;
use crate::error::Error;
use crate::limits;

/// A knight and the pawns that it will capture: all on the board, on different squares, in reach.
///
/// Solve it through [`Puzzle`](crate::Puzzle). Its text is the judge's, which does not name the
/// board: read a problem on any other board back with [`read_all_on`](Self::read_all_on).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    board: Board,
    knight: Square,
    pawns: Vec<Square>,
}

impl Problem {
    /// The most pawns that the solver takes. Time and memory double with each.
    pub const MAX_PAWNS: usize = limits::MAX_PAWNS;

    /// The most pawns that the judge sets.
    pub const JUDGE_PAWNS: usize = limits::JUDGE_PAWNS;

    /// A problem on the judge's board. Squares may be given as `(x, y)` or `[x, y]`.
    ///
    /// # Errors
    /// As [`on_board`](Self::on_board).
    pub fn new(
        knight: impl Into<Square>,
        pawns: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        Self::on_board(Board::JUDGE, knight, pawns)
    }

    /// A problem on any board.
    ///
    /// # Errors
    /// If a square is off the board, taken twice or out of reach, or there are too many pawns.
    pub fn on_board(
        board: Board,
        knight: impl Into<Square>,
        pawns: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        let (knight, pawns) = (knight.into(), pawns.into_iter().map_into().collect_vec());
        check_count(&pawns)?;
        if !board.contains(knight) {
            return Err(Error::KnightOffBoard { square: knight, board });
        }
        if let Some(&square) = pawns.iter().find(|&&pawn| !board.contains(pawn)) {
            return Err(Error::PawnOffBoard { square, board });
        }
        check_apart(knight, &pawns)?;
        if !board.is_connected() {
            let reach = board.grid().distances(&MoveSet::knight(), knight);
            if let Some(&square) = pawns.iter().find(|&&pawn| reach.to(pawn).is_none()) {
                return Err(Error::Unreachable { square, board });
            }
        }
        Ok(Self { board, knight, pawns })
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Where the knight starts.
    pub fn knight(&self) -> Square {
        self.knight
    }

    /// The pawns, in the order given, which is also the order that breaks ties.
    pub fn pawns(&self) -> &[Square] {
        &self.pawns
    }

    /// The squares of a shortest knight's route on this board, with both ends, if there is one.
    pub fn route(&self, from: Square, to: Square) -> Option<Vec<Square>> {
        self.board.grid().distances(&MoveSet::knight(), from).route_to(to)
    }

    /// The squares where the knight can rest: the pawns, and last its start.
    pub(crate) fn stops(&self) -> Vec<Square> {
        self.pawns.iter().copied().chain([self.knight]).collect()
    }
}

pub(crate) fn check_count(pawns: &[Square]) -> Result<(), Error> {
    if pawns.len() > limits::MAX_PAWNS { Err(Error::TooManyPawns(pawns.len())) } else { Ok(()) }
}

/// Checks that no two pieces share a square.
pub(crate) fn check_apart(knight: Square, pawns: &[Square]) -> Result<(), Error> {
    if pawns.contains(&knight) {
        return Err(Error::PawnUnderKnight(knight));
    }
    pawns.iter().duplicates().next().map_or(Ok(()), |&square| Err(Error::SameSquare(square)))
}
