//! Reads a case and writes it back, and reads moves.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use casetext::{Argument, Parameter, ReadError, Signature, read_case, read_cases};
use itertools::Itertools;

use crate::error::Error;
use crate::problem::{Cell, Piece, Problem};
use crate::rules::Removal;

const SIDES: RangeInclusive<usize> = 1..=Problem::JUDGE_SIZE;
const HEAVIEST: i64 = Problem::MAX_WEIGHT as i64;

impl Problem {
    /// The contest's input: the size, the rows of colours, and the rows of weights.
    pub const SIGNATURE: Signature = Signature::program(&[
        Parameter::number("n", 1..=Self::JUDGE_SIZE as i64),
        Parameter::text_rows("colours", SIDES, SIDES, ".WB").as_long_as("n").as_wide_as("n"),
        Parameter::rows("weights", SIDES, SIDES, 0..=HEAVIEST).as_long_as("n").as_wide_as("n"),
    ])
    .accepting(0..=Self::MAX_SIZE, 0..=HEAVIEST);

    /// The problem with these arguments.
    ///
    /// # Errors
    /// If they do not fit the signature, or are not a valid problem.
    pub fn from_arguments(arguments: &[Argument]) -> Result<Self, Error> {
        let [_size, colours, weights] = Argument::exactly(arguments)?;
        Self::from_rows(&colours.get::<Vec<String>>()?, &weights.get::<Vec<Vec<u32>>>()?)
    }

    /// What the judge hands to a solution.
    pub fn arguments(&self) -> Vec<Argument> {
        let size = self.size();
        let (mut letters, mut weights) = (vec![vec!['.'; size]; size], vec![vec![0; size]; size]);
        for &Piece { cell, colour, weight } in self.pieces() {
            let (row, column) = (cell.row as usize - 1, cell.column as usize - 1);
            (letters[row][column], weights[row][column]) = (colour.letter(), weight);
        }
        vec![
            size.into(),
            letters.iter().map(String::from_iter).collect_vec().into(),
            weights.into(),
        ]
    }

    /// Reads every case in `text`, in the judge's form or as people paste it.
    ///
    /// # Errors
    /// At the first thing that is invalid or could be read in two ways, or if there is no case.
    pub fn read_all(text: &str) -> Result<Vec<Self>, ReadError<Error>> {
        read_cases(text, &Self::SIGNATURE, Self::from_arguments)
    }
}

/// Reads exactly one case.
impl FromStr for Problem {
    type Err = ReadError<Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_case(text, &Self::SIGNATURE, Self::from_arguments)
    }
}

/// Writes the contest's form.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::SIGNATURE.write(Self::SIGNATURE.format(), &self.arguments()))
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
