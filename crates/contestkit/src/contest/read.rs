//! The reader that follows from a signature.
//!
//! ```text
//! case   = named | judge | plain
//! named  = coins = [1,2,5], amount = 11       in any order, or as a JSON object
//! judge  = [1,2,5] ⏎ 11
//! plain  = 3 ⏎ 1 2 5 ⏎ 11                     as `Format::Plain` writes it
//! ```
//!
//! It keeps to the judge's limits, because a game's rules may count on them.

use gamecore::text::{self, Ahead};

use super::argument::{Argument, Invalid};
use super::parameter::{Kind, Parameter};
use super::signature::Signature;

type Reader<'a> = text::Reader<'a, Invalid>;
type Fault = text::Fault<Invalid>;

const NUMBER: &str = "a number";

/// A list is read up to this length, so that the refusal of a long one can say how long it is.
const LONGEST: usize = 1_000_000;

/// Reads the arguments of one case, in the order of the signature.
pub(crate) fn arguments(
    reader: &mut Reader<'_>,
    signature: &Signature,
) -> Result<Vec<Argument>, Fault> {
    if reader.ahead() == Ahead::Arguments {
        return named(reader, signature);
    }
    let next = |(index, parameter)| {
        if index > 0 {
            reader.skip_separators();
        }
        checked(reader, parameter)
    };
    signature.parameters.iter().enumerate().map(next).collect()
}

fn named(reader: &mut Reader<'_>, signature: &Signature) -> Result<Vec<Argument>, Fault> {
    let mut arguments = vec![Argument::Number(0); signature.parameters.len()];
    reader.arguments(|reader, name| {
        for (argument, parameter) in arguments.iter_mut().zip(signature.parameters) {
            if parameter.name == name {
                *argument = checked(reader, parameter)?;
            }
        }
        Ok(())
    })?;
    Ok(arguments)
}

fn checked(reader: &mut Reader<'_>, parameter: &Parameter) -> Result<Argument, Fault> {
    let (first, is_plain) = (reader.span_ahead(), reader.ahead() == Ahead::Number);
    let argument = match parameter.kind {
        Kind::Number => Argument::Number(reader.integer(NUMBER)?),
        Kind::List { .. } if is_plain => Argument::List(plain_list(reader)?),
        Kind::List { .. } => Argument::List(list(reader)?),
        Kind::Rows { .. } if is_plain => Argument::Rows(plain_rows(reader, parameter)?),
        Kind::Rows { .. } => Argument::Rows(reader.list("a row", LONGEST, list)?),
        Kind::Text { .. } | Kind::TextRows { .. } => return Err(reader.unexpected("text")),
    };
    parameter.check(&argument).map_err(|error| Fault::new(reader.span_from(&first), error))?;
    Ok(argument)
}

fn list(reader: &mut Reader<'_>) -> Result<Vec<i64>, Fault> {
    reader.integers(NUMBER, LONGEST)
}

fn plain_list(reader: &mut Reader<'_>) -> Result<Vec<i64>, Fault> {
    let len = count_line(reader)?;
    if len > 0 {
        reader.skip_separators();
    }
    rest_of_line(reader, len)
}

fn plain_rows(reader: &mut Reader<'_>, parameter: &Parameter) -> Result<Vec<Vec<i64>>, Fault> {
    let len = count_line(reader)?;
    let row = |_| {
        reader.skip_separators();
        let width = match parameter.fixed_width() {
            Some(width) => width,
            None => reader.number("the length of a row")? as usize,
        };
        rest_of_line(reader, width)
    };
    (0..len).map(row).collect()
}

/// Reads a count that stands alone on its line.
fn count_line(reader: &mut Reader<'_>) -> Result<usize, Fault> {
    let count = reader.number("a count")?;
    end_of_line(reader, "a list in brackets, or a count alone on its line")?;
    Ok(count as usize)
}

/// Reads exactly `len` numbers, which must end the line.
fn rest_of_line(reader: &mut Reader<'_>, len: usize) -> Result<Vec<i64>, Fault> {
    let noun = "a number that the count announces";
    let numbers = (0..len).map(|_| reader.integer(noun)).collect::<Result<_, _>>()?;
    end_of_line(reader, "the end of the line, as the count announces")?;
    Ok(numbers)
}

fn end_of_line(reader: &Reader<'_>, expected: &'static str) -> Result<(), Fault> {
    match reader.ahead() {
        Ahead::LineEnd | Ahead::End => Ok(()),
        _ => Err(reader.unexpected(expected)),
    }
}
