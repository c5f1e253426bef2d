//! The rectangle that is left when the rows and columns without pieces are dropped.

use itertools::Itertools;

use super::contour::Contour;
use crate::piece::{Cell, Colour, Piece};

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
