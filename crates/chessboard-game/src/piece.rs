//! A piece and its cell.

use std::fmt;

/// A cell of the board, counted from 1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Its row, from the top.
    pub row: u32,
    /// Its column, from the left.
    pub column: u32,
}

impl Cell {
    /// The cell at `(row, column)`.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Whether a piece here keeps one on `other` from being exposed.
    pub fn covers(self, other: Self) -> bool {
        self != other && self.row >= other.row && self.column <= other.column
    }
}

impl From<(u32, u32)> for Cell {
    fn from((row, column): (u32, u32)) -> Self {
        Self::new(row, column)
    }
}

impl From<[u32; 2]> for Cell {
    fn from([row, column]: [u32; 2]) -> Self {
        Self::new(row, column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.row, self.column))
    }
}

/// The colour of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Written `W`.
    White,
    /// Written `B`.
    Black,
}

impl Colour {
    /// The letter that the judge writes for it.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::White => 'W',
            Self::Black => 'B',
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::White => "white",
            Self::Black => "black",
        })
    }
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Where it stands.
    pub cell: Cell,
    /// Its colour.
    pub colour: Colour,
    /// The price of removing it alone.
    pub weight: u32,
}

impl Piece {
    /// A piece on `cell`, which may be given as `(row, column)`.
    pub fn new(cell: impl Into<Cell>, colour: Colour, weight: u32) -> Self {
        Self { cell: cell.into(), colour, weight }
    }

    /// What the solver saves by pairing the two: the lighter weight, if their colours differ.
    pub(crate) fn saving_with(self, other: Self) -> i32 {
        if self.colour == other.colour { 0 } else { self.weight.min(other.weight) as i32 }
    }
}
