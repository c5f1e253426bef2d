//! The reader that follows from a signature.
//!
//! ```text
//! case   = named | judge | plain
//! named  = coins = [1,2,5], amount = 11       in any order, or as a JSON object
//! judge  = [1,2,5] ⏎ 11                       a string may leave out its quotes
//! plain  = 3 ⏎ 1 2 5 ⏎ 11                     as `Format::Plain` writes it, with any header
//! ```
//!
//! It keeps to the judge's limits, because a game's rules may count on them.

use casetext::{Ahead, Cases, ReadError, Span, Vocabulary, read_cases};

use super::argument::{Argument, Invalid};
use super::parameter::{Kind, LimitError, Parameter};
use super::signature::{HeaderField, Signature};

type Reader<'a> = casetext::Reader<'a, Invalid>;
type Fault = casetext::Fault<Invalid>;

const NUMBER: &str = "a number";

/// A list is read up to this length, so that the refusal of a long one can say how long it is.
const LONGEST: usize = 1_000_000;

/// What the text has said of an argument before the argument itself.
#[derive(Clone, Copy, Default)]
struct Announced {
    value: Option<i64>,
    len: Option<usize>,
    width: Option<usize>,
}

/// Reads every case in `text`, and makes each with `new`. `names` are those of the parameters.
pub(crate) fn cases<T>(
    text: &str,
    signature: &Signature,
    names: &'static [&'static str],
    new: impl Fn(Vec<Argument>) -> Result<T, Invalid>,
) -> Result<Cases<T>, ReadError<Invalid>> {
    // The reader sees only indices into `made`, so that it is compiled once and not for each game.
    let mut made = Vec::new();
    let indices = indices(text, signature, names, &mut |arguments| {
        made.push(Some(new(arguments)?));
        Ok(made.len() - 1)
    })?;
    Ok(indices.map(|index| made[index].take().expect("each case has an index of its own")))
}

fn indices(
    text: &str,
    signature: &Signature,
    names: &'static [&'static str],
    new: &mut dyn FnMut(Vec<Argument>) -> Result<usize, Invalid>,
) -> Result<Cases<usize>, ReadError<Invalid>> {
    let alphabets = signature.parameters.iter().filter_map(|parameter| parameter.kind.alphabet());
    let mut vocabulary = alphabets.fold(Vocabulary::new(names), Vocabulary::with_text);
    if signature.case_count.is_some() {
        vocabulary = vocabulary.with_case_count();
    }
    read_cases(text, vocabulary, |reader| {
        let first = reader.span_ahead();
        let arguments = match reader.ahead() {
            Ahead::Arguments => named(reader, signature)?,
            _ => in_order(reader, signature)?,
        };
        let case = signature.check_lengths(&arguments).map_err(Invalid::from);
        case.and_then(|()| new(arguments)).map_err(|why| Fault::new(reader.span_from(&first), why))
    })
}

fn named(reader: &mut Reader<'_>, signature: &Signature) -> Result<Vec<Argument>, Fault> {
    let mut arguments = vec![Argument::Number(0); signature.parameters.len()];
    reader.arguments(|reader, name| {
        let index = signature.index_of(name);
        arguments[index] = argument(reader, &signature.parameters[index], Announced::default())?;
        Ok(())
    })?;
    Ok(arguments)
}

fn in_order(reader: &mut Reader<'_>, signature: &Signature) -> Result<Vec<Argument>, Fault> {
    let mut header = [Announced::default(); Signature::MAX_PARAMETERS];
    if starts_with_header(reader.clone(), signature) {
        read_header(reader, signature, &mut header)?;
    }
    let mut arguments: Vec<Argument> = Vec::with_capacity(signature.parameters.len());
    for (parameter, mut announced) in signature.parameters.iter().zip(header) {
        if let Some(other) = parameter.as_long_as {
            announced.len = announced.len.or(arguments[signature.index_of(other)].len());
        }
        arguments.push(argument(reader, parameter, announced)?);
    }
    Ok(arguments)
}

/// Tells a header from the numbers that start the judge's form, which has one argument a line.
fn starts_with_header(mut probe: Reader<'_>, signature: &Signature) -> bool {
    let fields = signature.header().count();
    if fields == 0 {
        return false;
    }
    let mut is_one_a_line = true;
    for parameter in signature.parameters {
        if parameter.kind != Kind::Number {
            return !matches!(probe.ahead(), Ahead::List | Ahead::Text);
        }
        if probe.integer(NUMBER).is_err() {
            return true;
        }
        is_one_a_line &= probe.skip_separators() > 0 || probe.ahead() == Ahead::End;
    }
    fields == 1 || !is_one_a_line
}

fn read_header(
    reader: &mut Reader<'_>,
    signature: &Signature,
    header: &mut [Announced],
) -> Result<(), Fault> {
    for field in signature.header() {
        skip_commas(reader);
        let (HeaderField::Value(index) | HeaderField::Length(index) | HeaderField::Width(index)) =
            field;
        let (parameter, announced) = (&signature.parameters[index], &mut header[index]);
        if is_at_line_end(reader) {
            let missing = match field {
                HeaderField::Value(_) => "",
                HeaderField::Length(_) => "the length of ",
                HeaderField::Width(_) => "the length of a row of ",
            };
            let cause = format!("{missing}{} is missing from this line", parameter.name);
            return Err(Fault::new(reader.span_ahead(), cause));
        }
        match field {
            HeaderField::Value(_) => {
                announced.value = Some(argument(reader, parameter, *announced)?.number());
            }
            HeaderField::Length(_) => announced.len = Some(length(reader, parameter)?),
            HeaderField::Width(_) => announced.width = Some(width(reader, parameter)?),
        }
    }
    end_line(reader, "the end of the case's first line")
}

/// Reads one argument, in brackets or plain, and checks it against its limits.
fn argument(
    reader: &mut Reader<'_>,
    parameter: &Parameter,
    announced: Announced,
) -> Result<Argument, Fault> {
    if let Some(value) = announced.value {
        return Ok(Argument::Number(value));
    }
    let mut ahead = reader.clone();
    ahead.skip_separators();
    let (first, next) = (ahead.span_ahead(), ahead.ahead());
    let is_plain = next != Ahead::List && (next == Ahead::Number || announced.len.is_some());
    // In plain text, an empty argument is a blank line or no line at all.
    let is_absent = is_plain && announced.len == Some(0);
    if !is_absent {
        if next == Ahead::End {
            return Err(Fault::new(first, format!("the input ends before {}", parameter.name)));
        }
        *reader = ahead;
    }
    let argument = match parameter.kind {
        Kind::Number => Argument::Number(reader.integer(NUMBER)?),
        Kind::Text { .. } if is_absent => Argument::Text(String::new()),
        Kind::Text { .. } => Argument::Text(text(reader, parameter, announced.len)?),
        _ if is_plain => plain(reader, parameter, announced)?,
        Kind::List { .. } => Argument::List(list(reader, parameter)?),
        Kind::Rows { .. } => {
            Argument::Rows(reader.list("a row", LONGEST, |it| list(it, parameter))?)
        }
        Kind::TextRows { .. } => {
            Argument::TextRows(reader.list("a row", LONGEST, |it| text(it, parameter, None))?)
        }
    };
    parameter.check(&argument).map_err(|error| Fault::new(reader.span_from(&first), error))?;
    Ok(argument)
}

fn list(reader: &mut Reader<'_>, parameter: &Parameter) -> Result<Vec<i64>, Fault> {
    let start = reader.clone();
    within_limits(&start, parameter, reader.integers(NUMBER, LONGEST)?)
}

/// Blames the first of the `numbers` that is outside its limits. They were read from `start` on.
fn within_limits(
    start: &Reader<'_>,
    parameter: &Parameter,
    numbers: Vec<i64>,
) -> Result<Vec<i64>, Fault> {
    for (index, &number) in numbers.iter().enumerate() {
        let checked = parameter.check_item(number);
        checked.map_err(|error| Fault::new(start.span_of_number(index), error))?;
    }
    Ok(numbers)
}

/// A list or rows without brackets. Unless the length is announced, it is on a line of its own first.
fn plain(
    reader: &mut Reader<'_>,
    parameter: &Parameter,
    announced: Announced,
) -> Result<Argument, Fault> {
    let len = match announced.len {
        Some(len) => len,
        None => {
            let mut after_count = reader.clone();
            after_count.integer("a count")?;
            end_line(&after_count, "a list in brackets, or a count alone on its line")?;
            length(reader, parameter)?
        }
    };
    let known_width = announced.width.or(parameter.fixed_width());
    let start_row = |reader: &mut Reader<'_>, row: usize| {
        reader.skip_separators();
        if reader.ahead() == Ahead::End {
            let cause =
                format!("the input ends after {row} of the {len} rows of {}", parameter.name);
            return Err(Fault::new(reader.span_ahead(), cause));
        }
        Ok(())
    };
    let row_of_text = |reader: &mut Reader<'_>, row| {
        start_row(reader, row)?;
        text(reader, parameter, announced.width)
    };
    let row_of_numbers = |reader: &mut Reader<'_>, row| match known_width {
        Some(0) => Ok(Vec::new()),
        _ => {
            start_row(reader, row)?;
            let width = known_width.map_or_else(|| width(reader, parameter), Ok)?;
            rest_of_line(reader, parameter, width)
        }
    };
    Ok(match parameter.kind {
        Kind::TextRows { .. } => Argument::TextRows(
            (0..len).map(|row| row_of_text(reader, row)).collect::<Result<_, _>>()?,
        ),
        Kind::Rows { .. } => Argument::Rows(
            (0..len).map(|row| row_of_numbers(reader, row)).collect::<Result<_, _>>()?,
        ),
        _ if len == 0 => Argument::List(Vec::new()),
        _ => {
            reader.skip_separators();
            if reader.ahead() == Ahead::End {
                let cause = format!("the input ends after the length of {}", parameter.name);
                return Err(Fault::new(reader.span_ahead(), cause));
            }
            Argument::List(rest_of_line(reader, parameter, len)?)
        }
    })
}

/// Reads a string, which must have `len` characters if that is given.
fn text(
    reader: &mut Reader<'_>,
    parameter: &Parameter,
    len: Option<usize>,
) -> Result<String, Fault> {
    let first = reader.span_ahead();
    let text = reader.text("a string")?;
    let span = reader.span_from(&first);
    parameter.check_characters(&text).map_err(|error| Fault::new(span.clone(), error))?;
    check_count(span, parameter, "character", len, text.chars().count())?;
    Ok(text)
}

/// Reads the numbers up to the end of the line, of which there must be `len`.
fn rest_of_line(
    reader: &mut Reader<'_>,
    parameter: &Parameter,
    len: usize,
) -> Result<Vec<i64>, Fault> {
    let (start, mut numbers) = (reader.clone(), Vec::with_capacity(len.min(LONGEST)));
    while numbers.len() <= len.max(LONGEST) {
        if reader.ahead() != Ahead::Number {
            skip_commas(reader);
            if is_at_line_end(reader) {
                break;
            }
        }
        numbers.push(reader.integer(NUMBER)?);
    }
    let line = reader.span_from(&start.span_ahead());
    check_count(line, parameter, "number", Some(len), numbers.len())?;
    within_limits(&start, parameter, numbers)
}

fn check_count(
    span: Span,
    parameter: &Parameter,
    item: &str,
    wanted: Option<usize>,
    found: usize,
) -> Result<(), Fault> {
    let Some(wanted) = wanted.filter(|&wanted| wanted != found) else { return Ok(()) };
    let row = if parameter.kind.widths().is_some() { "a row of " } else { "" };
    let (name, plural) = (parameter.name, if wanted == 1 { "" } else { "s" });
    let cause =
        format!("expected {wanted} {item}{plural} for {row}{name}, and this line has {found}");
    Err(Fault::new(span, cause))
}

fn length(reader: &mut Reader<'_>, parameter: &Parameter) -> Result<usize, Fault> {
    count(reader, |len| parameter.check_len(len))
}

fn width(reader: &mut Reader<'_>, parameter: &Parameter) -> Result<usize, Fault> {
    count(reader, |width| parameter.check_width(width))
}

/// Reads a count, and checks it before anything is read that it announces.
fn count(
    reader: &mut Reader<'_>,
    check: impl Fn(usize) -> Result<(), LimitError>,
) -> Result<usize, Fault> {
    let span = reader.span_ahead();
    let count = reader.number("a count")? as usize;
    check(count).map(|()| count).map_err(|error| Fault::new(span, error))
}

/// Passes commas and semicolons, unless they end the line.
fn skip_commas(reader: &mut Reader<'_>) {
    let mut after = reader.clone();
    if after.skip_separators() == 0 {
        *reader = after;
    }
}

/// Whether only separators are left on this line.
fn is_at_line_end(reader: &Reader<'_>) -> bool {
    let mut after = reader.clone();
    after.skip_separators() > 0 || after.ahead() == Ahead::End
}

fn end_line(reader: &Reader<'_>, expected: &'static str) -> Result<(), Fault> {
    if is_at_line_end(reader) { Ok(()) } else { Err(reader.unexpected(expected)) }
}
