//! A valid instance of the game, and its pieces and cells.

use std::fmt;

use itertools::Itertools;

use crate::error::Error;
use crate::rules::State;

/// A square board and the pieces on it.
///
/// Solve it through [`Puzzle`](crate::Puzzle).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Problem {
    size: usize,
    pieces: Vec<Piece>,
}

impl Problem {
    /// The longest side of a board. Rows and columns without pieces cost nothing.
    pub const MAX_SIZE: usize = 1024;

    /// The most pieces. They may stand anywhere on the board.
    pub const MAX_PIECES: usize = 1024;

    /// The most rows and columns, both together, that the [sweep](crate::solver::sweep) takes.
    /// Pieces that stand in more are solved by their [chains](crate::solver::chains).
    pub const MAX_LINES: usize = 64;

    /// The heaviest piece, here and at the judge.
    pub const MAX_WEIGHT: u32 = 1_000_000;

    /// The longest side that the judge sets.
    pub const JUDGE_SIZE: usize = 12;

    /// A board of `size` × `size` cells with these pieces, in any order.
    ///
    /// # Errors
    /// If a piece is off the board, shares its cell or is too heavy, or the board is too large or
    /// has too many pieces.
    pub fn new(size: usize, pieces: impl IntoIterator<Item = Piece>) -> Result<Self, Error> {
        if size > Self::MAX_SIZE {
            return Err(Error::BoardSize(size));
        }
        let problem = Self { size, pieces: pieces.into_iter().sorted().collect() };
        for &Piece { cell, weight, .. } in &problem.pieces {
            if [cell.row, cell.column].iter().any(|&line| !(1..=size).contains(&(line as usize))) {
                return Err(Error::OffBoard { cell, size });
            }
            check_weight(cell, weight)?;
        }
        let cells = || problem.pieces.iter().map(|piece| piece.cell);
        if let Some((cell, _)) = cells().tuple_windows().find(|(one, next)| one == next) {
            return Err(Error::SameCell(cell));
        }
        if problem.pieces.len() > Self::MAX_PIECES {
            let rows = cells().map(|cell| cell.row).dedup().count();
            let columns = cells().map(|cell| cell.column).sorted().dedup().count();
            return Err(Error::TooManyLines { rows, columns });
        }
        Ok(problem)
    }

    /// A board as the judge gives it: rows of `W`, `B` and `.`, and rows of weights.
    ///
    /// # Errors
    /// If the rows do not make a square, an empty cell has a weight, or [`new`](Self::new) fails.
    pub fn from_rows(
        colours: &[impl AsRef<str>],
        weights: &[impl AsRef<[u32]>],
    ) -> Result<Self, Error> {
        let size = colours.len();
        if weights.len() != size {
            return Err(Error::WeightRows { found: weights.len(), size });
        }
        let mut pieces = Vec::new();
        for (row, (letters, weights)) in (1..).zip(colours.iter().zip(weights)) {
            let colours: Vec<_> = letters.as_ref().chars().map(colour).try_collect()?;
            if colours.len() != size {
                return Err(Error::CellCount { row, found: colours.len(), size });
            }
            pieces.extend(row_of_pieces(row, &colours, weights.as_ref())?);
        }
        Self::new(size, pieces)
    }

    /// The cells along one side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The pieces, row by row from the top left.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The pieces that are still on the board in `state`.
    pub fn pieces_left(&self, state: &State) -> impl Iterator<Item = Piece> {
        self.numbered_left(state).map(|(_, piece)| piece)
    }

    /// The piece on `cell`, if there is one.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.index_of(cell).map(|index| self.pieces[index])
    }

    /// The pieces that are left in `state`, with their indices.
    pub(crate) fn numbered_left(&self, state: &State) -> impl Iterator<Item = (usize, Piece)> {
        self.pieces.iter().copied().enumerate().filter(|&(index, _)| !state.is_removed(index))
    }

    /// Whether a piece still stands on `cell` in `state`.
    pub(crate) fn is_left(&self, state: &State, cell: Cell) -> bool {
        self.index_of(cell).is_some_and(|index| !state.is_removed(index))
    }

    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        self.pieces.binary_search_by_key(&cell, |piece| piece.cell).ok()
    }
}

/// What a letter puts on its cell.
fn colour(letter: char) -> Result<Option<Colour>, Error> {
    match letter {
        'W' | 'w' => Ok(Some(Colour::White)),
        'B' | 'b' => Ok(Some(Colour::Black)),
        '.' => Ok(None),
        _ => Err(Error::UnknownColour(letter)),
    }
}

/// Joins the colours of one row to its weights.
fn row_of_pieces(
    row: usize,
    colours: &[Option<Colour>],
    weights: &[u32],
) -> Result<Vec<Piece>, Error> {
    if weights.len() != colours.len() {
        return Err(Error::WeightCount { row, found: weights.len(), size: colours.len() });
    }
    let piece = |(column, (&colour, &weight))| {
        let cell = Cell::new(row as u32, column);
        match colour {
            Some(colour) => {
                Some(check_weight(cell, weight).map(|()| Piece { cell, colour, weight }))
            }
            None => (weight > 0).then_some(Err(Error::WeightOnEmptyCell { cell, weight })),
        }
    };
    (1..).zip(colours.iter().zip(weights)).filter_map(piece).collect()
}

fn check_weight(cell: Cell, weight: u32) -> Result<(), Error> {
    if weight > Problem::MAX_WEIGHT { Err(Error::TooHeavy { cell, weight }) } else { Ok(()) }
}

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
