//! What analysis reports: a line of play with the value of every move.

use crate::game::Value;
use crate::stopped::Stopped;

/// A game played to its end, with every move weighed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Analysis<M, S> {
    /// The game's value under perfect play.
    pub value: Value,
    /// What this line comes to, with the end's value. It differs from `value` only after a mistake.
    /// A line that stops at an [`Ending::DeadEnd`] has no result, and this holds its points so far.
    pub result: Value,
    /// The moves, in order.
    pub line: Vec<Turn<M, S>>,
    /// The state after the last of them.
    pub last: S,
    /// Why the line stops there.
    pub ending: Ending<M>,
}

/// Why a line stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending<M> {
    /// The game is over.
    End {
        /// The [`end_value`](crate::Game::end_value) of the last state.
        value: Value,
    },
    /// After the next of the given moves, every line runs into a dead end. That move has no value,
    /// so it is not part of the line.
    DeadEnd {
        /// The move.
        play: M,
    },
    /// Perfect play has come back to a state, and would go round for ever, which is worth 0.
    Repetition {
        /// The index in the line of the turn that starts from the same state.
        turn: usize,
    },
}

/// One move of a line, beside the others that were possible.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn<M, S> {
    /// The state before the move.
    pub state: S,
    /// The move made.
    pub played: Choice<M>,
    /// What it adds to the game's value.
    pub points: Value,
    /// The game's [candidates](crate::Game::candidates) that have a value, best first.
    ///
    /// Ties are in the game's own order. If the oracle knows the
    /// [moves to the end](crate::Oracle::moves_to_end), the best moves are ordered by those first.
    pub options: Vec<Choice<M>>,
    /// The other candidates: after each of them, every line runs into a dead end.
    pub dead_ends: Vec<M>,
}

impl<M: PartialEq, S> Turn<M, S> {
    /// The best of the moves that were not made.
    pub fn alternative(&self) -> Option<&Choice<M>> {
        self.options.iter().find(|option| option.play != self.played.play)
    }
}

/// A move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub play: M,
    /// What the whole game comes to if this move is made here and play is perfect afterwards.
    pub value: Value,
    /// How much worse that is for the mover than the best move.
    pub loss: Value,
}

/// Why a line could not be reviewed. `R` describes the rule that a move breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError<R> {
    /// A move is not legal where it is made.
    #[error("move {number} is illegal: {rule}")]
    IllegalMove {
        /// Its place in the line, counted from 1.
        number: usize,
        /// What is wrong with it.
        rule: R,
    },
    /// The solver did not finish.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl<R> ReviewError<R> {
    /// Describes the broken rule in a game's own terms.
    pub fn map_rule<T>(self, describe: impl FnOnce(R) -> T) -> ReviewError<T> {
        match self {
            Self::IllegalMove { number, rule } => {
                ReviewError::IllegalMove { number, rule: describe(rule) }
            }
            Self::Stopped(stopped) => ReviewError::Stopped(stopped),
        }
    }
}

/// A move that is not among a state's [steps](crate::Game::steps).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules do not offer it there")]
#[non_exhaustive]
pub struct Attempt<M, S> {
    /// The move.
    pub play: M,
    /// Where it was tried.
    pub state: S,
}
