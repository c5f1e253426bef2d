//! What can be wrong with a case or a move.

use casetext::SyntaxError;
use gamecore::Stopped;

use crate::problem::Problem;

/// Why a case cannot be read or solved. Piles are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is explained by its message")]
pub enum Error {
    /// There are more than [`Problem::MAX_PILES`] piles.
    #[error("there are {0} piles, and the solver takes at most {most}", most = Problem::MAX_PILES)]
    TooManyPiles(usize),
    /// A pile has more than [`Problem::MAX_STONES`] stones.
    #[error(
        "pile {pile} has {stones} stones, and a pile holds at most {most}",
        most = Problem::MAX_STONES
    )]
    TooManyStones { pile: usize, stones: u32 },
    /// A position has more piles taken than the row has.
    #[error("{taken} piles cannot be taken from a row of {piles}")]
    TooManyTaken { taken: usize, piles: usize },
    /// A position has an M of 0, or one that so few piles taken cannot have led to.
    #[error("with {taken} piles taken, M is 1 to {most}, not {m}")]
    MOutOfReach { m: usize, taken: usize, most: usize },
    /// The text is not a move.
    #[error("{0:?} is not a move such as \"take 2\"")]
    MoveSyntax(String),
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
    /// The move takes nothing.
    #[error("a turn takes at least 1 pile")]
    NothingTaken,
    /// The move takes more than 2M piles.
    #[error("M is {m}, so at most {} piles may be taken, not {taken}", m.saturating_mul(2))]
    BeyondReach { m: usize, taken: usize },
    /// The move takes more piles than there are.
    #[error("it takes {taken} piles, with only {left} left")]
    TooFewLeft { left: usize, taken: usize },
    /// All piles are gone.
    #[error("the game is over: no pile is left")]
    GameOver,
}
