//! The ways in which a solve ends without a number.

use std::fmt;

use crate::game::Value;

/// Why a solve of a valid problem gave no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The tables would pass the memory limit.
    #[error("this needs {} of memory, and the limit is {}", Bytes(*needed), Bytes(*limit))]
    MemoryLimit {
        /// The bytes needed.
        needed: u64,
        /// The limit in bytes.
        limit: u64,
    },
    /// The system denied an allocation within the limit.
    #[error("the system has no room for another {} of memory", Bytes(*bytes))]
    OutOfMemory {
        /// The size of the allocation.
        bytes: u64,
    },
    /// The [`CancelToken`](crate::CancelToken) was cancelled.
    #[error("the solve was cancelled")]
    Cancelled,
    /// Every line of play runs into a [dead end](crate::Game::dead_ends). Unlike the other
    /// variants this is an answer: the solve finished, and the game has no value.
    #[error("it is impossible: every line of play runs into a dead end")]
    Impossible,
    /// Play can return to an earlier state, which only [`Retrograde`](crate::Retrograde) and
    /// [`ShortestPath`](crate::ShortestPath) allow.
    #[error(
        "the game has a cycle: a position can recur. Use `ShortestPath` if one player pays for \
         each move, or `Retrograde` if only the end scores"
    )]
    Cycle,
    /// A sum of points does not fit in a [`Value`].
    #[error("a sum of points overflows 64 bits")]
    Overflow,
    /// [`AlphaBeta`](crate::AlphaBeta) found a value outside the game's
    /// [`bounds`](crate::Game::bounds).
    #[error("a position's value lies outside the range that the game's `bounds` gives for it")]
    WrongBounds,
    /// [`Retrograde`](crate::Retrograde) met a move that scores.
    #[error(
        "a move has points ({points}), but `Retrograde` solves only games in which the end alone \
         scores. Use `ShortestPath` if one player pays for each move, or else put the score in \
         `end_value`"
    )]
    MoveWithPoints {
        /// The move's points.
        points: Value,
    },
    /// The tables would pass the memory limit by so much that raising it would not help.
    #[error(
        "this has at least 10^{} positions, which is too many to keep a value for each",
        positions.max(&1).ilog10()
    )]
    TooManyPositions {
        /// There are at least this many.
        positions: u64,
    },
    /// [`ShortestPath`](crate::ShortestPath) met a move that maximises or has negative points.
    #[error("`ShortestPath` needs one player who always minimises, and no negative points")]
    NotAShortestPath,
    /// A [`DenseMemo`](crate::DenseMemo) keeps meeting states that are numbered past its end.
    #[error("a state has the number {index}, but the `DenseMemo` has a length of only {len}")]
    MemoTooSmall {
        /// The number of one such state.
        index: usize,
        /// The memo's length.
        len: usize,
    },
    /// [`grundy::table`](crate::grundy::table) met a move that does not make its heap smaller.
    #[error(
        "a move from heap {heap} leaves a heap that is not smaller: use `Grundy` for this game"
    )]
    HeapNotSmaller {
        /// The heap that the move is made from.
        heap: usize,
    },
    /// The game knows that a search of this case would take too long.
    #[error("this case is too large to work through from the rules: try {advice}")]
    TooLarge {
        /// What would do, as in "at most 20 stones".
        advice: &'static str,
    },
    /// The game's rules come from outside the program, and could not be followed.
    #[error("{cause}")]
    BrokenRules {
        /// What is wrong with them, as a whole message.
        cause: &'static str,
    },
}

impl Stopped {
    /// Whether the only trouble is the size of the case, so that a smaller one could be solved.
    pub fn is_for_size(&self) -> bool {
        matches!(
            self,
            Self::MemoryLimit { .. }
                | Self::OutOfMemory { .. }
                | Self::TooManyPositions { .. }
                | Self::TooLarge { .. }
        )
    }
}

/// The sum of two values, which is an error if it does not fit.
#[inline]
pub(crate) fn add(one: Value, other: Value) -> Result<Value, Stopped> {
    one.checked_add(other).ok_or(Stopped::Overflow)
}

/// Shows a size rounded up, so that a limit of the shown size is enough.
struct Bytes(u64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = self.0.max(1).ilog2() / 10;
        let unit = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"][power as usize];
        let tenths = (u128::from(self.0) * 10).div_ceil(1 << (10 * power));
        match tenths % 10 {
            0 => write!(f, "{} {unit}", tenths / 10),
            tenth => write!(f, "{}.{tenth} {unit}", tenths / 10),
        }
    }
}
