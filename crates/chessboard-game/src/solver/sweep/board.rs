//! The board without its empty rows and columns, and the edge of its cleared cells as a path of bits.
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
use itertools::Itertools;

use crate::problem::{Cell, Colour, Piece};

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
    /// The contour with this many cleared cells in each row, from the top.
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

/// What stands on a cell. An empty cell is a piece that weighs nothing, and so saves nothing.
#[derive(Clone, Copy)]
pub(super) struct Occupant {
    pub(super) colour: Colour,
    pub(super) weight: i32,
}

impl Occupant {
    pub(super) const EMPTY: Self = Self { colour: Colour::White, weight: 0 };

    /// Whether pairing with `other` saves all that `other` can ever save. While both are exposed,
    /// that is at least as good as going alone.
    #[inline(always)]
    pub(super) fn outweighs(self, other: Self) -> bool {
        other.weight > 0 && self.saving_with(other) == other.weight
    }

    /// Half of what is saved by removing the two together.
    #[inline(always)]
    pub(super) fn saving_with(self, other: Self) -> i32 {
        if self.colour == other.colour { 0 } else { self.weight.min(other.weight) }
    }
}

/// The rows and the columns in which `pieces` stand, both rising.
pub(super) fn lines(pieces: &[Piece]) -> [Vec<u32>; 2] {
    let lines = |line: fn(Cell) -> u32| {
        pieces.iter().map(|piece| line(piece.cell)).sorted_unstable().dedup().collect_vec()
    };
    [lines(|cell| cell.row), lines(|cell| cell.column)]
}

pub(super) struct Board {
    /// The problem's numbers of the rows that are kept.
    rows: Vec<u32>,
    columns: Vec<u32>,
    cells: Vec<Occupant>,
    first_contour: Contour,
}

impl Board {
    pub(super) fn new(pieces: &[Piece]) -> Self {
        let [rows, columns] = lines(pieces);
        let cells = vec![Occupant::EMPTY; rows.len() * columns.len()];
        let mut board = Self { rows, columns, cells, first_contour: Contour::default() };
        for &Piece { cell, colour, weight } in pieces {
            let (row, column) = board.locate(cell);
            board.cells[row * board.columns.len() + column] =
                Occupant { colour, weight: weight as i32 };
        }
        board.first_contour = board.contour(pieces.iter().copied());
        board
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn width(&self) -> usize {
        self.columns.len()
    }

    #[inline(always)]
    pub(super) fn at(&self, row: usize, column: usize) -> Occupant {
        self.cells[row * self.columns.len() + column]
    }

    /// The contour before the first move.
    pub(super) fn first_contour(&self) -> Contour {
        self.first_contour
    }

    /// The contour that has cleared all it can without touching the pieces that are `left`.
    pub(super) fn contour(&self, left: impl Iterator<Item = Piece>) -> Contour {
        let mut cleared = vec![self.width(); self.height()];
        for (row, column) in left.map(|piece| self.locate(piece.cell)) {
            cleared[..=row].iter_mut().for_each(|cells| *cells = column.min(*cells));
        }
        Contour::of_rows(&cleared)
    }

    fn locate(&self, cell: Cell) -> (usize, usize) {
        let index = |lines: &[u32], line| lines.partition_point(|&other| other < line);
        (index(&self.rows, cell.row), index(&self.columns, cell.column))
    }
}
