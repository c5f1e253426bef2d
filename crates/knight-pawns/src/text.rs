//! Reads a case and writes it back.

use std::fmt;
use std::str::FromStr;

use casetext::{Argument, Parameter, ReadError, Signature, read_case, read_cases};
use gamecore::grid::Square;
use itertools::Itertools;

use crate::error::Error;
use crate::problem::{Board, Problem};

/// The largest coordinate on the judge's board.
const LAST: i64 = Board::JUDGE.width() as i64 - 1;

impl Problem {
    /// How LeetCode calls a solution. Plain text has both of the knight's coordinates on one line.
    pub const SIGNATURE: Signature = Signature::method(
        "maxMoves",
        &[
            Parameter::number("kx", 0..=LAST),
            Parameter::number("ky", 0..=LAST),
            Parameter::rows("positions", 1..=Self::JUDGE_PAWNS, 2..=2, 0..=LAST),
        ],
    )
    .with_header(&["kx", "ky"])
    .accepting(0..=Self::MAX_PAWNS, 0..=Board::MAX_SIDE as i64 - 1);

    /// The problem with these arguments, on any `board`.
    ///
    /// # Errors
    /// If they do not fit the signature, or are not a valid problem.
    pub fn from_arguments(board: Board, arguments: &[Argument]) -> Result<Self, Error> {
        let [x, y, pawns] = Argument::exactly(arguments)?;
        let square = |coordinates: Vec<u32>| match coordinates[..] {
            [x, y] => Ok(Square::new(x, y)),
            _ => Err(Error::Coordinates(coordinates.len())),
        };
        let pawns: Vec<_> = pawns.get::<Vec<Vec<u32>>>()?.into_iter().map(square).try_collect()?;
        Self::on_board(board, Square::new(x.get()?, y.get()?), pawns)
    }

    /// What the judge hands to a solution. The board's size is not among it.
    pub fn arguments(&self) -> Vec<Argument> {
        let pawns = self.pawns().iter().map(|pawn| vec![pawn.x, pawn.y]).collect_vec();
        vec![self.knight().x.into(), self.knight().y.into(), pawns.into()]
    }

    /// Reads every case in `text`, in the judge's form or as people paste it, on the judge's board.
    ///
    /// # Errors
    /// At the first thing that is invalid or could be read in two ways, or if there is no case.
    pub fn read_all(text: &str) -> Result<Vec<Self>, ReadError<Error>> {
        read_cases(text, &Self::SIGNATURE, |it| Self::from_arguments(Board::JUDGE, it))
    }
}

/// Reads exactly one case, on the judge's board.
impl FromStr for Problem {
    type Err = ReadError<Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_case(text, &Self::SIGNATURE, |it| Self::from_arguments(Board::JUDGE, it))
    }
}

/// Writes LeetCode's test-case box, one argument a line.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::SIGNATURE.write(Self::SIGNATURE.format(), &self.arguments()))
    }
}
