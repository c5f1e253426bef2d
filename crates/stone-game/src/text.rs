//! Reads a case and writes it back.
//!
//! ```text
//! case   = named | judge | plain | bare
//! named  = piles = [2,7,9]                  or as a JSON object
//! judge  = [2,7,9]
//! plain  = 3 ⏎ 2 7 9                        the count, then exactly that many piles
//! bare   = 2 7 9                            two or more piles, as the input's only line
//! ```

use std::fmt;
use std::str::FromStr;

use gamecore::text::{self, Ahead, Cases, ReadError, Vocabulary, read_cases, read_one};
use itertools::Itertools;

use crate::error::Error;
use crate::problem::Problem;

type Reader<'a> = text::Reader<'a, Error>;
type Fault = text::Fault<Error>;

const VOCABULARY: Vocabulary = Vocabulary::new(&["piles"]);

const PILE: &str = "a pile";

pub(crate) fn read_all(text: &str) -> Result<Cases<Problem>, ReadError<Error>> {
    read_cases(text, VOCABULARY, |reader| match reader.ahead() {
        Ahead::List => piles(reader, Reader::numbers),
        Ahead::Arguments => named(reader),
        Ahead::Number => unbracketed(reader),
        _ => Err(reader.unexpected("a list of piles such as [2,7,9]")),
    })
}

fn named(reader: &mut Reader<'_>) -> Result<Problem, Fault> {
    let mut problem = Problem::default();
    reader.arguments(|reader, _| {
        let is_bare = reader.ahead() == Ahead::Number;
        problem = if is_bare { bare(reader)? } else { piles(reader, Reader::numbers)? };
        Ok(())
    })?;
    Ok(problem)
}

fn unbracketed(reader: &mut Reader<'_>) -> Result<Problem, Fault> {
    let (first, is_first_case) = (reader.span_ahead(), reader.is_at_first_case());
    if is_first_case && is_column(reader.clone()) {
        return Err(Fault::new(first, Error::Ambiguous));
    }
    let mut after_line = reader.clone();
    let line = after_line.line_of_numbers(PILE, Problem::MAX_PILES)?;
    let line_span = after_line.span_from(&first);
    let mut after_titles = after_line.clone();
    after_titles.skip_titles();
    after_line.skip_separators();
    match (&line[..], after_line.ahead()) {
        ([_, _, ..], _) if is_first_case && after_titles.ahead() == Ahead::End => bare(reader),
        (&[count], Ahead::Number) => {
            *reader = after_line;
            let (announced, second) = (count as usize, reader.span_ahead());
            if announced > Problem::MAX_PILES {
                return Err(Fault::new(first, Error::TooManyPiles(announced)));
            }
            let problem = piles(reader, Reader::line_of_numbers)?;
            match problem.piles().len() {
                found if found == announced => Ok(problem),
                found => {
                    let error = Error::CountMismatch { announced, found };
                    Err(Fault::new(reader.span_from(&second), error))
                }
            }
        }
        _ => Err(Fault::new(line_span, Error::Ambiguous)),
    }
}

/// A line of piles with no count. A lone number might be one.
fn bare(reader: &mut Reader<'_>) -> Result<Problem, Fault> {
    let first = reader.span_ahead();
    reader.check_uncounted_line(PILE)?;
    let problem = piles(reader, Reader::line_of_numbers)?;
    let mut after = reader.clone();
    after.skip_separators();
    if problem.piles().len() < 2 || after.ahead() == Ahead::Number {
        return Err(Fault::new(reader.span_from(&first), Error::Ambiguous));
    }
    Ok(problem)
}

/// Whether the rest is three or more lone numbers on adjacent lines. `1 ⏎ 5 ⏎ 1 ⏎ 7` could be two
/// plain cases or four piles.
fn is_column(mut probe: Reader<'_>) -> bool {
    let mut lines = 0;
    while probe.line_of_numbers(PILE, 1).is_ok() {
        lines += 1;
        if probe.skip_separators() > 1 {
            break;
        }
    }
    probe.skip_titles();
    lines > 2 && probe.ahead() == Ahead::End
}

/// Reads piles with `read`, and points to any that is too large.
fn piles<'a>(
    reader: &mut Reader<'a>,
    read: impl FnOnce(&mut Reader<'a>, &'static str, usize) -> Result<Vec<u32>, Fault>,
) -> Result<Problem, Fault> {
    let start = reader.clone();
    Problem::new(read(reader, PILE, Problem::MAX_PILES)?).map_err(|error| {
        let index = if let Error::TooManyStones { pile, .. } = error { pile - 1 } else { 0 };
        Fault::new(start.span_of_number(index), error)
    })
}

/// Reads exactly one case.
impl FromStr for Problem {
    type Err = ReadError<Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_one(text)
    }
}

/// Writes LeetCode's test-case box.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]", self.piles().iter().format(","))
    }
}
