//! The states that need any work.

use std::ops::Range;

/// The states with 2M < t ≤ n − 2M + 2: the mover cannot take everything, and enough piles are gone
/// for M to have grown so far.
#[derive(Clone, Copy)]
pub(super) struct Triangle {
    pub(super) piles: usize,
}

impl Triangle {
    pub(super) fn of(piles: usize) -> Self {
        Self { piles }
    }

    /// The largest M with any state.
    pub(super) fn columns(self) -> usize {
        (self.piles + 1) / 4
    }

    /// The numbers of piles left in the column of `m`.
    pub(super) fn column(self, m: usize) -> Range<usize> {
        2 * m + 1..self.piles + 3 - 2 * m
    }

    pub(super) fn states(self) -> u64 {
        (1..=self.columns()).map(|m| self.column(m).len() as u64).sum()
    }
}
