//! The name, kind and limits of one argument.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::argument::Argument;

/// The name, kind and limits of one argument.
///
/// Each constructor panics if one of its ranges is empty. In a constant, that is a compile error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name in the statement.
    pub name: &'static str,
    /// Its shape.
    pub kind: Kind,
    /// The limits of each number in it. Drivers pass 64-bit numbers if these need them. For text,
    /// they are the places in the alphabet.
    pub values: RangeInclusive<i64>,
    /// The earlier parameter whose length this one must have.
    pub(crate) as_long_as: Option<&'static str>,
    /// Whether its rows are generated and shrunk each to a length of its own.
    pub(crate) is_ragged: bool,
}

/// The shape of an [`Argument`], with the lengths that the judge sets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// One number.
    Number,
    /// A list of numbers.
    List {
        /// How many numbers it may have.
        len: RangeInclusive<usize>,
    },
    /// A list of lists of numbers.
    Rows {
        /// How many rows it may have.
        len: RangeInclusive<usize>,
        /// How many numbers a row may have.
        width: RangeInclusive<usize>,
    },
    /// A string.
    Text {
        /// How many characters it may have.
        len: RangeInclusive<usize>,
        /// The characters that it may have.
        alphabet: &'static str,
    },
    /// A list of strings of one length.
    TextRows {
        /// How many rows it may have.
        len: RangeInclusive<usize>,
        /// How many characters a row may have.
        width: RangeInclusive<usize>,
        /// The characters that it may have.
        alphabet: &'static str,
    },
}

/// The numbers of an argument, row by row. A list is one row, a number is a row of one, and a
/// character is its place in the alphabet. Generating and shrinking work on these, for every kind.
pub(crate) type Cells = Vec<Vec<i64>>;

/// An argument that is outside the judge's limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LimitError {
    #[error("{what} must be {}, and is {found}", range_in_words(*least, *most))]
    Range { what: String, least: i64, most: i64, found: i64 },
    #[error("{name} may hold only the characters {alphabet:?}, and has {found:?}")]
    Character { name: &'static str, alphabet: &'static str, found: char },
    #[error("the rows of {0} must all have the same length")]
    UnevenRows(&'static str),
    #[error("{0} must be as long as {1}")]
    UnequalLengths(&'static str, &'static str),
}

impl Kind {
    /// How many items, rows or characters the argument may have. A number has no length.
    pub(crate) fn lengths(&self) -> Option<&RangeInclusive<usize>> {
        match self {
            Self::Number => None,
            Self::List { len }
            | Self::Rows { len, .. }
            | Self::Text { len, .. }
            | Self::TextRows { len, .. } => Some(len),
        }
    }

    /// How long a row may be, if the argument has rows.
    pub(crate) fn widths(&self) -> Option<&RangeInclusive<usize>> {
        match self {
            Self::Rows { width, .. } | Self::TextRows { width, .. } => Some(width),
            _ => None,
        }
    }

    /// The characters that the argument may have, if it is text.
    pub(crate) fn alphabet(&self) -> Option<&'static str> {
        match self {
            Self::Text { alphabet, .. } | Self::TextRows { alphabet, .. } => Some(alphabet),
            _ => None,
        }
    }
}

impl Parameter {
    /// One number within `values`.
    pub const fn number(name: &'static str, values: RangeInclusive<i64>) -> Self {
        Self::new(name, Kind::Number, values)
    }

    /// A list of `len` numbers, each within `values`.
    pub const fn list(
        name: &'static str,
        len: RangeInclusive<usize>,
        values: RangeInclusive<i64>,
    ) -> Self {
        Self::new(name, Kind::List { len: not_empty(len) }, values)
    }

    /// A list of `len` rows of `width` numbers, each within `values`.
    pub const fn rows(
        name: &'static str,
        len: RangeInclusive<usize>,
        width: RangeInclusive<usize>,
        values: RangeInclusive<i64>,
    ) -> Self {
        Self::new(name, Kind::Rows { len: not_empty(len), width: not_empty(width) }, values)
    }

    /// As [`rows`](Self::rows), where each row has a length of its own, like the neighbours of a
    /// graph's nodes.
    pub const fn ragged(
        name: &'static str,
        len: RangeInclusive<usize>,
        width: RangeInclusive<usize>,
        values: RangeInclusive<i64>,
    ) -> Self {
        Self { is_ragged: true, ..Self::rows(name, len, width, values) }
    }

    /// A string of `len` characters from `alphabet`. That holds printable ASCII without spaces, and
    /// the shrinker moves towards its first character.
    pub const fn text(
        name: &'static str,
        len: RangeInclusive<usize>,
        alphabet: &'static str,
    ) -> Self {
        Self::new(name, Kind::Text { len: not_empty(len), alphabet }, places(alphabet))
    }

    /// A grid of `len` strings, which all have the same `width`. The `alphabet` is as for
    /// [`text`](Self::text).
    pub const fn text_rows(
        name: &'static str,
        len: RangeInclusive<usize>,
        width: RangeInclusive<usize>,
        alphabet: &'static str,
    ) -> Self {
        let kind = Kind::TextRows { len: not_empty(len), width: not_empty(width), alphabet };
        Self::new(name, kind, places(alphabet))
    }

    /// It must have the length of the earlier parameter called `other`. Plain text gives that
    /// length only once.
    #[must_use]
    pub const fn as_long_as(self, other: &'static str) -> Self {
        Self { as_long_as: Some(other), ..self }
    }

    const fn new(name: &'static str, kind: Kind, values: RangeInclusive<i64>) -> Self {
        assert!(*values.start() <= *values.end(), "the range of values is empty");
        Self { name, kind, values, as_long_as: None, is_ragged: false }
    }

    /// Checks the lengths and the contents of `argument`.
    pub(crate) fn check(&self, argument: &Argument) -> Result<(), LimitError> {
        let name = self.name;
        self.check_len(argument.len().unwrap_or(0))?;
        argument.widths().into_iter().try_for_each(|width| self.check_width(width))?;
        let check = |&number| self.check_item(number);
        match argument {
            Argument::Number(number) => within(*number, &self.values, || name.to_owned()),
            Argument::List(list) => list.iter().try_for_each(check),
            Argument::Rows(rows) => rows.iter().flatten().try_for_each(check),
            Argument::Text(text) => self.check_characters(text),
            Argument::TextRows(rows) => {
                rows.iter().try_for_each(|row| self.check_characters(row))?;
                let is_even = rows.iter().map(String::len).all_equal();
                is_even.then_some(()).ok_or(LimitError::UnevenRows(name))
            }
        }
    }

    pub(crate) fn check_len(&self, len: usize) -> Result<(), LimitError> {
        self.check_length(len, self.kind.lengths(), "the length of")
    }

    pub(crate) fn check_width(&self, width: usize) -> Result<(), LimitError> {
        self.check_length(width, self.kind.widths(), "the length of a row of")
    }

    fn check_length(
        &self,
        found: usize,
        limits: Option<&RangeInclusive<usize>>,
        what: &str,
    ) -> Result<(), LimitError> {
        let Some(limits) = limits else { return Ok(()) };
        let limits = *limits.start() as i64..=*limits.end() as i64;
        within(found as i64, &limits, || format!("{what} {}", self.name))
    }

    /// Checks one number of a list or of a row.
    pub(crate) fn check_item(&self, number: i64) -> Result<(), LimitError> {
        within(number, &self.values, || format!("a number in {}", self.name))
    }

    pub(crate) fn check_characters(&self, text: &str) -> Result<(), LimitError> {
        let alphabet = self.kind.alphabet().unwrap_or_default();
        match text.chars().find(|&character| !alphabet.contains(character)) {
            Some(found) => Err(LimitError::Character { name: self.name, alphabet, found }),
            None => Ok(()),
        }
    }

    /// The length that every row has, if the judge fixes it.
    pub(crate) fn fixed_width(&self) -> Option<usize> {
        self.kind.widths().filter(|width| width.start() == width.end()).map(|width| *width.start())
    }

    /// The allowed value that is nearest to 0, which a shrinker moves towards.
    pub(crate) fn simplest(&self) -> i64 {
        0.clamp(*self.values.start(), *self.values.end())
    }

    pub(crate) fn cells_of(&self, argument: &Argument) -> Cells {
        let alphabet = self.kind.alphabet().unwrap_or_default();
        let places = |text: &String| {
            text.chars().map(|character| alphabet.find(character).unwrap_or(0) as i64).collect()
        };
        match argument {
            Argument::Number(number) => vec![vec![*number]],
            Argument::List(list) => vec![list.clone()],
            Argument::Rows(rows) => rows.clone(),
            Argument::Text(text) => vec![places(text)],
            Argument::TextRows(rows) => rows.iter().map(places).collect(),
        }
    }

    /// The argument that has these `cells`, which are within [`values`](Self::values).
    pub(crate) fn argument_of(&self, mut cells: Cells) -> Argument {
        let alphabet = self.kind.alphabet().unwrap_or_default().as_bytes();
        let text =
            |row: &Vec<i64>| row.iter().map(|&at| char::from(alphabet[at as usize])).collect();
        match self.kind {
            Kind::Number => Argument::Number(cells[0][0]),
            Kind::List { .. } => Argument::List(cells.swap_remove(0)),
            Kind::Rows { .. } => Argument::Rows(cells),
            Kind::Text { .. } => Argument::Text(text(&cells[0])),
            Kind::TextRows { .. } => Argument::TextRows(cells.iter().map(text).collect()),
        }
    }
}

const fn not_empty(lengths: RangeInclusive<usize>) -> RangeInclusive<usize> {
    assert!(*lengths.start() <= *lengths.end(), "a range of lengths is empty");
    lengths
}

/// The places of the characters of `alphabet`.
const fn places(alphabet: &str) -> RangeInclusive<i64> {
    let mut place = 0;
    while place < alphabet.len() {
        assert!(alphabet.as_bytes()[place].is_ascii_graphic(), "an alphabet is printable ASCII");
        place += 1;
    }
    0..=alphabet.len() as i64 - 1
}

fn range_in_words(least: i64, most: i64) -> String {
    if least == most { least.to_string() } else { format!("from {least} to {most}") }
}

fn within(
    found: i64,
    limits: &RangeInclusive<i64>,
    what: impl Fn() -> String,
) -> Result<(), LimitError> {
    if limits.contains(&found) {
        return Ok(());
    }
    Err(LimitError::Range { what: what(), least: *limits.start(), most: *limits.end(), found })
}
