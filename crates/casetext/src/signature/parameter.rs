//! The name, kind and limits of one argument.

use std::ops::RangeInclusive;

use super::argument::Argument;
use super::formula::{Formula, Limit};

/// The name, kind and limits of one argument.
///
/// Each constructor panics if one of its ranges is empty. In a constant, that is a compile error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name in the statement.
    pub name: &'static str,
    /// Its shape.
    pub kind: Kind,
    /// The characters that it may have, if it is text.
    pub alphabet: &'static str,
    /// Whether each of its rows has a length of its own.
    pub is_ragged: bool,
    /// What its rows must form, if they are the edges between nodes.
    pub edges: Option<Edges>,
    pub(crate) former_name: Option<&'static str>,
    pub(crate) len: Limit,
    pub(crate) width: Limit,
    pub(crate) values: Limit,
    pub(crate) is_distinct: bool,
    pub(crate) is_sorted: bool,
    /// Whether plain text has it on the line of the parameter before it.
    pub(crate) shares_line: bool,
}

/// The shape of an [`Argument`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// One number.
    Number,
    /// A list of numbers.
    List,
    /// A list of lists of numbers.
    Rows,
    /// A string.
    Text,
    /// A list of strings of one length.
    TextRows,
}

/// What rows of two numbers must form, if they are the edges between nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// A tree on all the nodes.
    Tree,
    /// An undirected graph with no loop or repeat.
    Graph,
    /// A directed graph with no cycle or repeat.
    Dag,
}

/// The numbers of an argument, row by row. A list is one row, a number is a row of one, and a
/// character is its place in the alphabet. Generating and shrinking work on these, for every kind.
pub type Cells = Vec<Vec<i64>>;

/// The lengths that a list may have.
type Lengths = RangeInclusive<usize>;

impl Parameter {
    /// One number within `values`.
    pub const fn number(name: &'static str, values: RangeInclusive<i64>) -> Self {
        Self {
            name,
            kind: Kind::Number,
            alphabet: "",
            is_ragged: false,
            former_name: None,
            len: Limit::new(1, 1),
            width: Limit::new(1, 1),
            values: Limit::new(*values.start(), *values.end()),
            is_distinct: false,
            is_sorted: false,
            edges: None,
            shares_line: false,
        }
    }

    /// A list of `len` numbers, each within `values`.
    pub const fn list(name: &'static str, len: Lengths, values: RangeInclusive<i64>) -> Self {
        Self { kind: Kind::List, len: limit(len), ..Self::number(name, values) }
    }

    /// A list of `len` rows of `width` numbers, each within `values`.
    pub const fn rows(
        name: &'static str,
        len: Lengths,
        width: Lengths,
        values: RangeInclusive<i64>,
    ) -> Self {
        Self { kind: Kind::Rows, width: limit(width), ..Self::list(name, len, values) }
    }

    /// As [`rows`](Self::rows), where each row has a length of its own, like the neighbours of a
    /// graph's nodes.
    pub const fn ragged(
        name: &'static str,
        len: Lengths,
        width: Lengths,
        values: RangeInclusive<i64>,
    ) -> Self {
        Self { is_ragged: true, ..Self::rows(name, len, width, values) }
    }

    /// A string of `len` characters from `alphabet`. That holds printable ASCII without spaces, and
    /// the shrinker moves towards its first character.
    pub const fn text(name: &'static str, len: Lengths, alphabet: &'static str) -> Self {
        assert!(is_alphabet(alphabet), "an alphabet is printable ASCII without spaces");
        Self { kind: Kind::Text, alphabet, ..Self::list(name, len, 0..=alphabet.len() as i64 - 1) }
    }

    /// A grid of `len` strings, which all have the same `width`. The `alphabet` is as for
    /// [`text`](Self::text).
    pub const fn text_rows(
        name: &'static str,
        len: Lengths,
        width: Lengths,
        alphabet: &'static str,
    ) -> Self {
        Self { kind: Kind::TextRows, width: limit(width), ..Self::text(name, len, alphabet) }
    }

    /// Its length is the earlier number called `other`, or the length of the earlier list of that
    /// name. Plain text then does not give it again.
    #[must_use]
    pub const fn as_long_as(mut self, other: &'static str) -> Self {
        self.len.formulas = [Some(Formula(other)); 2];
        self
    }

    /// As [`as_long_as`](Self::as_long_as), for the length of each row.
    #[must_use]
    pub const fn as_wide_as(mut self, other: &'static str) -> Self {
        self.width.formulas = [Some(Formula(other)); 2];
        self
    }

    /// None of its numbers is larger than the earlier number called `other`.
    #[must_use]
    pub const fn up_to(mut self, other: &'static str) -> Self {
        self.values.formulas[1] = Some(Formula(other));
        self
    }

    /// No two of its numbers are equal.
    #[must_use]
    pub const fn distinct(self) -> Self {
        Self { is_distinct: true, ..self }
    }

    /// Its numbers never fall.
    #[must_use]
    pub const fn sorted(self) -> Self {
        Self { is_sorted: true, ..self }
    }

    /// The statement once called it `name`, so older write-ups still do.
    #[must_use]
    pub const fn formerly(self, name: &'static str) -> Self {
        Self { former_name: Some(name), ..self }
    }

    /// How many items, rows or characters it may have. A number has one.
    pub fn lengths(&self) -> Lengths {
        self.len.lengths()
    }

    /// How long a row may be, if it has rows.
    pub fn widths(&self) -> Option<Lengths> {
        let has_rows = matches!(self.kind, Kind::Rows | Kind::TextRows);
        has_rows.then_some(self.width.lengths())
    }

    /// The limits of each of its [`Cells`].
    pub fn values(&self) -> RangeInclusive<i64> {
        self.values.range()
    }

    /// Whether `name` is its name or its former one, in any letter case.
    pub fn is_called(&self, name: &str) -> bool {
        self.former_name.iter().chain([&self.name]).any(|own| own.eq_ignore_ascii_case(name))
    }

    /// The cells of an `argument` for this parameter.
    pub fn cells_of(&self, argument: &Argument) -> Cells {
        let places = |text: &String| {
            text.chars()
                .map(|character| self.alphabet.find(character).unwrap_or(0) as i64)
                .collect()
        };
        match argument {
            Argument::Number(number) => vec![vec![*number]],
            Argument::List(list) => vec![list.clone()],
            Argument::Rows(rows) => rows.clone(),
            Argument::Text(text) => vec![places(text)],
            Argument::TextRows(rows) => rows.iter().map(places).collect(),
        }
    }

    /// The argument that has these `cells`.
    pub fn argument_of(&self, cells: Cells) -> Argument {
        let character = |&place: &i64| self.alphabet.as_bytes().get(place as usize).copied();
        let text = |row: &Vec<i64>| row.iter().filter_map(character).map(char::from).collect();
        match self.kind {
            Kind::Number => Argument::Number(cells.concat().pop().unwrap_or(0)),
            Kind::List => Argument::List(cells.concat()),
            Kind::Rows => Argument::Rows(cells),
            Kind::Text => Argument::Text(text(&cells.concat())),
            Kind::TextRows => Argument::TextRows(cells.iter().map(text).collect()),
        }
    }
}

pub(crate) const fn limit(lengths: Lengths) -> Limit {
    Limit::new(*lengths.start() as i64, *lengths.end() as i64)
}

pub(crate) const fn is_alphabet(characters: &str) -> bool {
    let mut rest = characters.as_bytes();
    while let [b'!'..=b'~', others @ ..] = rest {
        rest = others;
    }
    rest.is_empty() && !characters.is_empty()
}
