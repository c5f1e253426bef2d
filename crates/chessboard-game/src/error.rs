//! What can be wrong with a case or a move.

use casetext::SyntaxError;
use gamecore::Stopped;

use crate::problem::{Cell, Colour, Problem};

/// Why a case cannot be read or solved. Rows are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is explained by its message")]
pub enum Error {
    /// The board's side is past [`Problem::MAX_SIZE`].
    #[error(
        "the board's size is {0}, and the solver takes at most {most}",
        most = Problem::MAX_SIZE
    )]
    BoardSize(usize),
    /// There are more than [`Problem::MAX_PIECES`] pieces. That many always
    /// stand in more than [`Problem::MAX_LINES`] rows and columns.
    #[error(
        "there are too many pieces: the solver takes at most {}, or a full board of at most \
         {} rows and columns together, and these stand in {rows} rows and {columns} columns",
        Problem::MAX_PIECES,
        Problem::MAX_LINES
    )]
    TooManyLines { rows: usize, columns: usize },
    /// A piece is off the board.
    #[error("the piece at {cell} is off the {size}x{size} board, whose cells count from 1")]
    OffBoard { cell: Cell, size: usize },
    /// Two pieces share a cell.
    #[error("two pieces stand on {0}")]
    SameCell(Cell),
    /// A piece weighs more than [`Problem::MAX_WEIGHT`].
    #[error(
        "the piece at {cell} weighs {weight}, and a piece weighs at most {most}",
        most = Problem::MAX_WEIGHT
    )]
    TooHeavy { cell: Cell, weight: u32 },
    /// A cell without a piece has a weight.
    #[error("the cell {cell} is empty but has weight {weight}")]
    WeightOnEmptyCell { cell: Cell, weight: u32 },
    /// A character of a row is not a colour.
    #[error("{0:?} is not W, B or a dot")]
    UnknownColour(char),
    /// A row of colours has too few or too many cells.
    #[error("the board is {size} cells wide, and row {row} has {found}")]
    CellCount { row: usize, found: usize, size: usize },
    /// A row has too few or too many weights.
    #[error("the board is {size} cells wide, and the weights of row {row} number {found}")]
    WeightCount { row: usize, found: usize, size: usize },
    /// There are too few or too many rows of weights.
    #[error("the board has {size} rows, and its rows of weights end after {found}")]
    WeightRows { found: usize, size: usize },
    /// The text is not a cell.
    #[error("{0:?} is not a cell: write its row and its column, as in (1,2)")]
    NotACell(String),
    /// The text is not a move.
    #[error("{0:?} is not a move: write one cell as (1,2), or a pair as (1,1)+(2,2)")]
    NotAMove(String),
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
#[allow(missing_docs, reason = "each field is explained by its message")]
pub enum Foul {
    /// No piece was ever on the cell.
    #[error("there is no piece on {0}")]
    NoPiece(Cell),
    /// The piece is gone.
    #[error("the piece on {0} has already been removed")]
    AlreadyRemoved(Cell),
    /// A pair names one piece twice.
    #[error("a pair needs two pieces, and this names {0} twice")]
    SamePiece(Cell),
    /// A pair is of one colour.
    #[error("a pair needs a white and a black piece, and both of these are {0}")]
    SameColour(Colour),
    /// A piece of a pair is not exposed.
    #[error("{cell} is covered by {by}, and only exposed pieces pair")]
    Covered { cell: Cell, by: Cell },
    /// All pieces are gone.
    #[error("the game is over: no piece is left")]
    GameOver,
}
