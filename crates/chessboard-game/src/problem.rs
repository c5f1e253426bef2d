//! A valid instance of the game.

use itertools::Itertools;

use crate::error::Error;
use crate::limits;
use crate::piece::{Cell, Colour, Piece};
use crate::state::State;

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
    pub const MAX_SIZE: usize = limits::MAX_SIZE;

    /// The most pieces. They may stand anywhere on the board.
    pub const MAX_PIECES: usize = limits::MAX_PIECES;

    /// The most rows and columns, both together, that the [sweep](crate::solver::sweep) takes.
    /// Pieces that stand in more are solved by their [chains](crate::solver::chains).
    pub const MAX_LINES: usize = limits::MAX_LINES;

    /// The heaviest piece, here and at the judge.
    pub const MAX_WEIGHT: u32 = limits::MAX_WEIGHT;

    /// The longest side that the judge sets.
    pub const JUDGE_SIZE: usize = limits::JUDGE_SIZE;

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
pub(crate) fn colour(letter: char) -> Result<Option<Colour>, Error> {
    match letter {
        'W' | 'w' => Ok(Some(Colour::White)),
        'B' | 'b' => Ok(Some(Colour::Black)),
        '.' => Ok(None),
        _ => Err(Error::UnknownColour(letter)),
    }
}

/// Joins the colours of one row to its weights.
pub(crate) fn row_of_pieces(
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
