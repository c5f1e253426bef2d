//! Reads a case and writes it back.
//!
//! ```text
//! case   = named | judge | plain
//! named  = kx = 0, ky = 2, positions = [[1,1],[2,2]]      in any order, or as a JSON object
//! judge  = 0 ⏎ 2 ⏎ [[1,1],[2,2]]
//! plain  = 0 2 ⏎ 2 ⏎ 1 1 ⏎ 2 2                            the knight, the count, a pawn a line
//! ```

use std::fmt;
use std::str::FromStr;

use gamecore::grid::Square;
use gamecore::text::{self, Ahead, Cases, ReadError, Span, Vocabulary, read_cases, read_one};
use itertools::Itertools;

use crate::error::Error;
use crate::problem::{Board, Problem};

type Reader<'a> = text::Reader<'a, Error>;
type Fault = text::Fault<Error>;

const VOCABULARY: Vocabulary = Vocabulary::new(&["kx", "ky", "positions"]);

/// A square with its place in the text.
type Placed = (Square, Span);

const COORDINATE: &str = "a coordinate";

/// How many coordinates are read of a square that has too many, to say how many it has.
const COORDINATES_COUNTED: usize = 10_000;

impl Problem {
    /// Reads every case in `text` as [`read_all`](crate::Puzzle::read_all) does, but on any board.
    ///
    /// # Errors
    /// At the first thing that is invalid or could be read in two ways, or if there is no case.
    pub fn read_all_on(board: Board, text: &str) -> Result<Cases<Self>, ReadError<Error>> {
        read_cases(text, VOCABULARY, |reader| {
            let (knight, pawns) = match reader.ahead() {
                Ahead::Arguments => named(reader)?,
                Ahead::Number => unnamed(reader)?,
                _ => return Err(reader.unexpected("the knight's kx and ky")),
            };
            Self::on_board(board, knight.0, pawns.iter().map(|pawn| pawn.0))
                .map_err(|error| Fault::new(blame(&error, &knight, &pawns), error))
        })
    }
}

fn named(reader: &mut Reader<'_>) -> Result<(Placed, Vec<Placed>), Fault> {
    let (mut knight, mut span, mut pawns) = (Square::default(), 0..0, Vec::new());
    reader.arguments(|reader, name| {
        if name == "positions" {
            pawns = pawn_list(reader)?;
            return Ok(());
        }
        let here = reader.span_ahead();
        span = if span.is_empty() { here } else { span.start..here.end };
        *(if name == "kx" { &mut knight.x } else { &mut knight.y }) = reader.number(COORDINATE)?;
        Ok(())
    })?;
    Ok(((knight, span), pawns))
}

fn unnamed(reader: &mut Reader<'_>) -> Result<(Placed, Vec<Placed>), Fault> {
    let first = reader.span_ahead();
    let x = reader.number(COORDINATE)?;
    let on_one_line = reader.skip_separators() == 0;
    if reader.ahead() == Ahead::End {
        return Err(Fault::new(first, Error::Ambiguous));
    }
    let knight = (Square::new(x, reader.number("the knight's ky")?), reader.span_from(&first));
    let line_ended = reader.skip_separators() > 0;
    let pawns = match reader.ahead() {
        Ahead::List => pawn_list(reader)?,
        Ahead::Number if on_one_line && line_ended => pawn_lines(reader)?,
        Ahead::Number => return Err(Fault::new(reader.span_ahead(), Error::Ambiguous)),
        _ => return Err(reader.unexpected("the list of pawns")),
    };
    Ok((knight, pawns))
}

fn pawn_list(reader: &mut Reader<'_>) -> Result<Vec<Placed>, Fault> {
    reader.list("a pawn", Problem::MAX_PAWNS, |reader| {
        if reader.ahead() != Ahead::List {
            return Err(reader.unexpected("a pawn's square such as [1,2]"));
        }
        let first = reader.span_ahead();
        let numbers = reader.list(COORDINATE, COORDINATES_COUNTED, |it| it.number(COORDINATE))?;
        square(&numbers, reader.span_from(&first))
    })
}

fn pawn_lines(reader: &mut Reader<'_>) -> Result<Vec<Placed>, Fault> {
    let count_span = reader.span_ahead();
    let [announced] = reader.line_of_numbers("the count of pawns", COORDINATES_COUNTED)?[..] else {
        return Err(Fault::new(reader.span_from(&count_span), Error::Ambiguous));
    };
    let announced = announced as usize;
    if announced > Problem::MAX_PAWNS {
        return Err(Fault::new(count_span, Error::TooManyPawns(announced)));
    }
    let mut pawns = Vec::new();
    while let Some(line) = next_pawn_line(reader, pawns.len() < announced)? {
        pawns.push(line);
    }
    if pawns.len() != announced {
        return Err(Fault::new(count_span, Error::CountMismatch { announced, found: pawns.len() }));
    }
    Ok(pawns)
}

/// Reads the next line as a pawn. If no more pawns are `due`, the line may start the next case.
fn next_pawn_line(reader: &mut Reader<'_>, due: bool) -> Result<Option<Placed>, Fault> {
    let mut probe = reader.clone();
    probe.skip_separators();
    if probe.ahead() != Ahead::Number || !due && starts_case(probe.clone()) {
        return Ok(None);
    }
    *reader = probe;
    let first = reader.span_ahead();
    let numbers = reader.line_of_numbers(COORDINATE, COORDINATES_COUNTED)?;
    square(&numbers, reader.span_from(&first)).map(Some)
}

/// Only a line of two numbers before another such line, or before no case at all, is surely a pawn.
fn starts_case(mut probe: Reader<'_>) -> bool {
    let takes_pair = |probe: &mut Reader<'_>| {
        let is_pair = probe.line_of_numbers(COORDINATE, 2).is_ok_and(|line| line.len() == 2);
        probe.skip_separators();
        is_pair
    };
    !takes_pair(&mut probe)
        || matches!(probe.ahead(), Ahead::Number | Ahead::List) && !takes_pair(&mut probe)
}

fn square(numbers: &[u32], span: Span) -> Result<Placed, Fault> {
    match *numbers {
        [x, y] => Ok((Square::new(x, y), span)),
        _ => Err(Fault::new(span, Error::Coordinates(numbers.len()))),
    }
}

/// The place of the square that `error` is about.
fn blame(error: &Error, knight: &Placed, pawns: &[Placed]) -> Span {
    let pawn = match error {
        Error::PawnOffBoard { square, .. }
        | Error::Unreachable { square, .. }
        | Error::PawnUnderKnight(square)
        | Error::SameSquare(square) => pawns.iter().rfind(|pawn| pawn.0 == *square),
        _ => None,
    };
    pawn.unwrap_or(knight).1.clone()
}

/// Reads exactly one case, on the judge's board.
impl FromStr for Problem {
    type Err = ReadError<Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_one(text)
    }
}

/// Writes LeetCode's test-case box, one argument a line. It does not hold the board's size.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pawns =
            self.pawns().iter().format_with(",", |p, f| f(&format_args!("[{},{}]", p.x, p.y)));
        write!(f, "{}\n{}\n[{pawns}]", self.knight().x, self.knight().y)
    }
}
