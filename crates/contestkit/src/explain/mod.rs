//! Explaining a case: perfect play, or a review of your own moves, as a [`Report`].

mod line;
mod moves;
mod numbered;
mod rest;

use std::fmt;

use gamecore::Stopped;

use crate::contest::Table;
pub use crate::report::{Alternative, Outcome, Report, Sketch, Turn};
use line::Analyst;
pub(crate) use line::Subject;
pub(crate) use moves::find_move;
pub use moves::{MoveError, split_moves};

/// One case with its solver at hand, so that many questions cost one solve.
///
/// [`Case::explainer`](crate::Case::explainer) makes one.
pub struct Explainer<'a> {
    pub(crate) game: Analyst<'a>,
}

/// Why a line could not be explained.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// One of the given moves cannot be made.
    #[error("move {number} is illegal: {cause}")]
    Move {
        /// Its place in the line, counted from 1.
        number: usize,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// The solver did not finish.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Explainer<'_> {
    /// Plays `moves`, weighs each against its alternatives, and finishes with perfect play. A move
    /// is given by its name or in its JSON notation.
    ///
    /// # Errors
    /// If a move is illegal, which is found before anything is solved, or if the solve is stopped.
    pub fn report(&mut self, moves: &[String]) -> Result<Report, ExplainError> {
        self.game.report(moves)
    }

    /// The tables behind the answer.
    ///
    /// # Errors
    /// If the solve is stopped.
    pub fn tables(&mut self) -> Result<Vec<Table>, Stopped> {
        self.game.tables()
    }
}

impl fmt::Debug for Explainer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explainer").finish_non_exhaustive()
    }
}
