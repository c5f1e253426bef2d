//! What can be wrong with a case or a move.

use casetext::SyntaxError;
use gamecore::Stopped;
use gamecore::grid::Square;

use crate::problem::{Board, Problem};
use crate::rules::Rules;

/// Why a case cannot be read or solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is explained by its message")]
pub enum Error {
    /// A side of the board is 0 or too long.
    #[error("a board is 1 to {most} squares a side, not {width}x{height}", most = Board::MAX_SIDE)]
    BoardSize { width: u32, height: u32 },
    /// The text is not a board size.
    #[error("{0:?} is not a board size such as 50x50")]
    BoardSyntax(String),
    /// The knight is off the board.
    #[error("the knight at {square} is off the {board} board, whose squares count from 0")]
    KnightOffBoard { square: Square, board: Board },
    /// A pawn is off the board.
    #[error("the pawn at {square} is off the {board} board, whose squares count from 0")]
    PawnOffBoard { square: Square, board: Board },
    /// A pawn is where the knight starts.
    #[error("a pawn stands on the knight's square, {0}")]
    PawnUnderKnight(Square),
    /// Two pawns share a square.
    #[error("two pawns stand on {0}")]
    SameSquare(Square),
    /// The board is so narrow that a pawn is out of reach.
    #[error("the knight cannot reach the pawn at {square} on the {board} board")]
    Unreachable { square: Square, board: Board },
    /// There are more than [`Problem::MAX_PAWNS`] pawns.
    #[error("there are {0} pawns, and the solver takes at most {most}", most = Problem::MAX_PAWNS)]
    TooManyPawns(usize),
    /// A caller's distances come without any square, not even the start.
    #[error("there are no squares, and the first one must be where the piece starts")]
    NoStart,
    /// A caller's distances have no way to a pawn.
    #[error("the distances give no way from {from} to the pawn at {to}")]
    NoWay { from: Square, to: Square },
    /// A caller's distance is past [`Rules::MAX_DISTANCE`].
    #[error(
        "{from} to {to} takes {moves} moves, and the solver takes at most {most}",
        most = Rules::MAX_DISTANCE
    )]
    TooFar { from: Square, to: Square, moves: u32 },
    /// A position has a pawn that the problem does not have.
    #[error("the problem has no pawn on {0}")]
    UnknownPawn(Square),
    /// A position has the knight where no order of captures leaves it.
    #[error(
        "the knight cannot stand on {0}: it is on its start until it captures, and from then on \
         where it captured last"
    )]
    KnightAstray(Square),
    /// A square among the arguments has too few or too many coordinates.
    #[error("a square has 2 coordinates, and this has {0}")]
    Coordinates(usize),
    /// The text has a syntax error.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// The solver did not finish.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// No pawn was ever on the square.
    #[error("there is no pawn on {0}")]
    NoPawn(Square),
    /// The pawn is gone.
    #[error("the pawn on {0} has already been captured")]
    AlreadyCaptured(Square),
    /// All pawns are gone.
    #[error("the game is over: no pawn is left")]
    GameOver,
}
