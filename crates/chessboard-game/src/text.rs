//! Reads a case and writes it back, and reads moves.
//!
//! ```text
//! case    = size ⏎ colours ⏎ weights
//! size    = 2 | n = 2
//! colours = WB ⏎ B.                   as many rows as the size, of as many cells
//! weights = 5 7 ⏎ 7 0                 likewise, with 0 for an empty cell
//! ```

use std::fmt;
use std::str::FromStr;

use gamecore::text::{self, Ahead, Cases, ReadError, Vocabulary, read_cases, read_one};
use itertools::Itertools;

use crate::error::Error;
use crate::problem::{Cell, Colour, Piece, Problem, colour, row_of_pieces};
use crate::rules::Removal;

type Reader<'a> = text::Reader<'a, Error>;
type Fault = text::Fault<Error>;

const VOCABULARY: Vocabulary = Vocabulary::new(&["n"]).with_cells("WBwb.");

const SIZE: &str = "the board's size";

pub(crate) fn read_all(text: &str) -> Result<Cases<Problem>, ReadError<Error>> {
    read_cases(text, VOCABULARY, |reader| {
        let first = reader.span_ahead();
        let size = size(reader)?;
        let size_span = reader.span_from(&first);
        if size > Problem::MAX_SIZE {
            return Err(Fault::new(size_span, Error::BoardSize(size)));
        }
        let colours: Vec<_> = (1..=size).map(|row| colours(reader, row, size)).try_collect()?;
        let rows = (1..).zip(&colours).map(|(row, colours)| pieces(reader, row, colours));
        let pieces: Vec<_> = rows.flatten_ok().try_collect()?;
        Problem::new(size, pieces).map_err(|error| Fault::new(size_span, error))
    })
}

fn size(reader: &mut Reader<'_>) -> Result<usize, Fault> {
    let mut size = 0;
    let mut named = reader.clone();
    if named.arguments(|reader, _| reader.number(SIZE).map(|number| size = number)).is_ok() {
        *reader = named;
    } else {
        size = reader.number(SIZE)?;
    }
    let mut after = reader.clone();
    if after.skip_separators() == 0 && after.ahead() == Ahead::Number {
        return Err(after.unexpected("the board's size alone on its line"));
    }
    Ok(size as usize)
}

fn colours(reader: &mut Reader<'_>, row: usize, size: usize) -> Result<Vec<Option<Colour>>, Fault> {
    let mut probe = reader.clone();
    probe.skip_separators();
    if matches!(probe.ahead(), Ahead::Number | Ahead::End) {
        return Err(Fault::new(probe.span_ahead(), Error::ColourRows { found: row - 1, size }));
    }
    let (mut colours, mut found) = (Vec::new(), 0);
    for (letter, span) in reader.cells() {
        let colour = colour(letter).map_err(|error| Fault::new(span, error))?;
        found += 1;
        colours.extend((found <= size).then_some(colour));
    }
    if found != size {
        let line = reader.span_from(&probe.span_ahead());
        return Err(Fault::new(line, Error::CellCount { row, found, size }));
    }
    Ok(colours)
}

fn pieces(
    reader: &mut Reader<'_>,
    row: usize,
    colours: &[Option<Colour>],
) -> Result<Vec<Piece>, Fault> {
    reader.skip_separators();
    let start = reader.clone();
    if reader.ahead() == Ahead::End {
        let error = Error::WeightRows { found: row - 1, size: colours.len() };
        return Err(Fault::new(reader.span_ahead(), error));
    }
    let weights = reader.line_of_numbers("a weight", Problem::MAX_SIZE)?;
    row_of_pieces(row, colours, &weights).map_err(|error| match error {
        Error::TooHeavy { cell, .. } | Error::WeightOnEmptyCell { cell, .. } => {
            Fault::new(start.span_of_number(cell.column as usize - 1), error)
        }
        _ => Fault::new(reader.span_from(&start.span_ahead()), error),
    })
}

/// Reads exactly one case.
impl FromStr for Problem {
    type Err = ReadError<Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_one(text)
    }
}

/// Writes the contest's form: the size, the rows of colours, the rows of weights.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = || 1..=self.size() as u32;
        let row = |row| lines().map(move |column| self.piece(Cell::new(row, column)));
        write!(f, "{}", self.size())?;
        for pieces in lines().map(row) {
            let letters = pieces.map(|piece| piece.map_or('.', |piece| piece.colour.letter()));
            write!(f, "\n{}", letters.format(""))?;
        }
        for pieces in lines().map(row) {
            let weights = pieces.map(|piece| piece.map_or(0, |piece| piece.weight));
            write!(f, "\n{}", weights.format(" "))?;
        }
        Ok(())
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
