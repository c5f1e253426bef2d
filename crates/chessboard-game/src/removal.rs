//! A move, and how moves and cells are read.

use std::str::FromStr;
use std::{fmt, iter};

use itertools::Itertools;

use crate::error::Error;
use crate::piece::Cell;

/// A move: one piece, or a white and a black one together.
///
/// It is written and read as `(1,2)`, or as `(1,1)+(2,2)` for a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Removal {
    first: Cell,
    second: Option<Cell>,
}

impl Removal {
    /// Removes the piece on `cell` alone.
    pub fn single(cell: impl Into<Cell>) -> Self {
        Self { first: cell.into(), second: None }
    }

    /// Removes two pieces together. Their order makes no difference.
    pub fn pair(one: impl Into<Cell>, other: impl Into<Cell>) -> Self {
        let (one, other) = (one.into(), other.into());
        Self { first: one.min(other), second: Some(one.max(other)) }
    }

    /// The one or two cells, the upper one first.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        iter::once(self.first).chain(self.second)
    }
}

impl fmt::Display for Removal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.cells().join("+"))
    }
}

/// Reads one cell, or two that are joined by a `+`.
impl FromStr for Removal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.split('+').map(Cell::from_str).collect_vec()[..] {
            [Ok(cell)] => Ok(Self::single(cell)),
            [Ok(one), Ok(other)] => Ok(Self::pair(one, other)),
            _ => Err(Error::NotAMove(text.trim().to_owned())),
        }
    }
}

/// Reads `(row,column)`. Spaces make no difference, and the brackets may be square or left out.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        let numbers = between('(', ')').or_else(|| between('[', ']')).unwrap_or(text);
        match numbers.split(',').map(|number| number.trim().parse()).collect_tuple() {
            Some((Ok(row), Ok(column))) => Ok(Self::new(row, column)),
            _ => Err(Error::NotACell(text.to_owned())),
        }
    }
}
