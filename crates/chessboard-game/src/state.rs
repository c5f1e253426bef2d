//! A position in the course of play.

use std::fmt;

use itertools::Itertools;

use crate::limits::MAX_PIECES;

const WORD: usize = u64::BITS as usize;

/// A position between two moves. [`Problem::pieces_left`](crate::Problem::pieces_left) says what
/// it holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    /// A bit for each of the problem's pieces, in their order.
    removed: [u64; MAX_PIECES / WORD],
}

impl State {
    /// Nothing has been removed.
    pub(crate) const START: Self = Self { removed: [0; MAX_PIECES / WORD] };

    /// Whether the problem's piece at `index` has been removed.
    pub(crate) fn is_removed(&self, index: usize) -> bool {
        self.removed[index / WORD] >> (index % WORD) & 1 == 1
    }

    /// This position less the problem's piece at `index`.
    pub(crate) fn without(mut self, index: usize) -> Self {
        self.removed[index / WORD] |= 1 << (index % WORD);
        self
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let removed = (0..MAX_PIECES).filter(|&index| self.is_removed(index)).collect_vec();
        f.debug_struct("State").field("removed", &removed).finish()
    }
}
