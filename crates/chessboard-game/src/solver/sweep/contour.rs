//! The edge of the cleared cells, as a path of bits.
//!
//! The path runs from the board's top left to its bottom right, lowest bit first: 1 is a step down
//! and 0 a step right. Where it goes down and then right, it turns around an exposed cell, a corner.
//! Clearing that cell swaps the two steps:
//!
//! ```text
//!   │ x . .        └─┐ . .
//!   └───┐ .   →    # └─┐ .       down right right down right  →  right down right down right
//!   # # └──        # # └──
//! ```

use gamecore::combinations::Subset;

/// A contour, or a stretch of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Contour(pub(super) Subset);

/// A cell that the path turns around, counted from 0 at the start of the path.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    /// The first of the two steps along it.
    pub(super) step: usize,
    pub(super) row: usize,
    pub(super) column: usize,
}

impl Contour {
    /// The contour with so many cleared cells in each row, from the top.
    pub(super) fn of_rows(cleared: &[usize]) -> Self {
        Self::from_bits(cleared.iter().enumerate().map(|(row, cells)| 1 << (row + cells)).sum())
    }

    #[inline(always)]
    pub(super) fn from_bits(bits: u64) -> Self {
        Self(Subset::from_bits(bits))
    }

    /// The first `steps` steps, and the others.
    pub(super) fn split(self, steps: usize) -> (Self, Self) {
        let bits = self.0.bits();
        (Self::from_bits(bits & Subset::first(steps).bits()), Self::from_bits(bits >> steps))
    }

    /// The exposed cells along a path of `steps` steps: it goes down and then right.
    #[inline(always)]
    pub(super) fn corners(self, steps: usize) -> impl Iterator<Item = Corner> + Clone {
        self.turns(self.0.bits() & !(self.0.bits() >> 1), steps)
    }

    /// The cells that may have been cleared last: the path goes right and then down.
    pub(super) fn last_cleared(self, steps: usize) -> impl Iterator<Item = Corner> + Clone {
        self.turns(!self.0.bits() & self.0.bits() >> 1, steps)
    }

    /// This path on the other side of the cell that it turns around at `step`.
    pub(super) fn turned(self, step: usize) -> Self {
        Self::from_bits(self.0.bits() ^ 0b11 << step)
    }

    /// The cells at which the path turns after a step in `at`. Its last step has no turn after it.
    #[inline(always)]
    fn turns(self, at: u64, steps: usize) -> impl Iterator<Item = Corner> + Clone {
        Subset::from_bits(at & Subset::first(steps).bits() >> 1).members().map(move |step| {
            let row = (self.0.bits() & Subset::first(step).bits()).count_ones() as usize;
            Corner { step, row, column: step - row }
        })
    }
}
