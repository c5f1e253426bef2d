//! What the backward pass finds of one state.

use std::cmp::Reverse;

use crate::game::Value;

/// A state's value, and how far off the end is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// Every line runs into a dead end.
    Impossible,
    /// One side can force an end of this `value`, which is not 0, in so many `moves`.
    Won { value: Value, moves: u32 },
    /// Neither side can force a win. Until the backward pass is over, this means "not yet known".
    Drawn,
}

impl Verdict {
    /// The verdict of a state without moves, from its value or `None` for a dead end.
    pub(super) fn at_end(outcome: Option<Value>) -> Self {
        match outcome {
            None => Self::Impossible,
            Some(0) => Self::Drawn,
            Some(value) => Self::Won { value, moves: 0 },
        }
    }

    /// The verdict of a state whose best move leads to a state with this one.
    pub(super) fn a_move_earlier(self) -> Self {
        match self {
            Self::Won { value, moves } => Self::Won { value, moves: moves + 1 },
            other => other,
        }
    }

    /// The order in which verdicts are passed back: impossible ones first, then wins from the
    /// largest to the smallest, and of equal wins the quickest first.
    pub(super) fn rank(self) -> (Reverse<u64>, u32) {
        match self {
            Self::Impossible => (Reverse(u64::MAX), 0),
            Self::Won { value, moves } => (Reverse(value.unsigned_abs()), moves),
            Self::Drawn => (Reverse(0), 0),
        }
    }
}
