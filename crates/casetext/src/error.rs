//! Why a text was refused, and where.

use crate::characters::{last_line, line_number};
use crate::signature::LimitError;

/// A range of bytes in the text that was read.
pub type Span = std::ops::Range<usize>;

/// The most cases in one input.
pub const MAX_CASES: usize = 1_000_000;

/// Text that could not be read as cases. `E` may be a game's own error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("case {case}, line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ReadError<E = SyntaxError> {
    /// The case that was being read, counted from 1.
    pub case: usize,
    /// The line of the fault, counted from 1.
    pub line: usize,
    /// The character of that line where it starts, counted from 1.
    pub column: usize,
    /// The bytes at fault.
    pub span: Span,
    /// What is wrong.
    pub cause: E,
}

impl<E> ReadError<E> {
    /// Blames `span` of `text`, in the case with this number.
    pub(crate) fn new(text: &str, case: usize, span: Span, cause: E) -> Self {
        let before = text.get(..span.start).unwrap_or(text);
        let (line, column) = (line_number(before), 1 + last_line(before).chars().count());
        Self { case, line, column, span, cause }
    }

    /// The same error, with its cause converted.
    pub fn map<F>(self, convert: impl FnOnce(E) -> F) -> ReadError<F> {
        let Self { case, line, column, span, cause } = self;
        ReadError { case, line, column, span, cause: convert(cause) }
    }
}

/// A fault in how a case is written, whatever the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is explained by its message")]
pub enum SyntaxError {
    /// There is nothing to solve.
    #[error("there is no case in the input")]
    NoCase,
    /// An input label has no case after it.
    #[error("no case follows this label")]
    EmptyInput,
    /// One case was wanted and there are more.
    #[error("expected one case, and here is a second")]
    SecondCase,
    /// There are more than [`MAX_CASES`] cases, or there is too much text.
    #[error("one input holds at most {MAX_CASES} cases, in less than 4 GiB")]
    TooManyCases,
    /// The input holds bytes that no text does.
    #[error("this is not text, or not saved as UTF-8 or as UTF-16 with a byte-order mark")]
    NotText,
    /// Something stands where something else is wanted.
    #[error("expected {expected}, found {found}")]
    Unexpected { expected: String, found: String },
    /// The text could be read in two ways.
    #[error("this is ambiguous: it may be {one}, or {other}. To settle it, {remedy}")]
    Ambiguous { one: String, other: String, remedy: &'static str },
    /// A number has a fraction, an exponent, a plus sign or other marks.
    #[error("{0} is not a whole number in plain digits")]
    NotWhole(String),
    /// A number does not fit in 64 bits.
    #[error("{0} is too large")]
    TooLarge(String),
    /// A number starts with a zero.
    #[error("{0} has a leading zero, as after a thousands separator; write numbers with neither")]
    LeadingZero(String),
    /// A comma may be grouping digits.
    #[error(
        "this comma may be a thousands separator: remove it, or put a space after it to mean two numbers"
    )]
    ThousandsSeparator,
    /// Two separators have nothing between them.
    #[error("there is a gap in the list: an item is missing here")]
    Gap,
    /// A list separates its items in more than one way.
    #[error("the items are not all separated in the same way: is a comma missing?")]
    MixedSeparators,
    /// A line of numbers stands under headings of different kinds.
    #[error("the headings above say that these columns differ: write the case itself in brackets")]
    Headings,
    /// A bracket or a quote has no partner.
    #[error("this {0} is never closed")]
    Unclosed(&'static str),
    /// A list goes on past the most items that it may have.
    #[error("this is one too many: the list holds at most {0}")]
    TooMany(usize),
    /// A name is not one of the game's arguments.
    #[error(
        "`{found}` is not an argument of this game, which takes {names}: keep only the case itself"
    )]
    UnknownName { found: String, names: String },
    /// An argument comes again before the case is complete.
    #[error("{0} is given twice")]
    RepeatedName(&'static str),
    /// A case lacks an argument.
    #[error("{0} is missing from this case")]
    MissingName(&'static str),
    /// An input starts with a number of cases, and has another number of them.
    #[error("the input starts with its number of cases, {announced}, but it holds {found}")]
    CaseCount { announced: i64, found: usize },
    /// Some cases have their answers after them, and this one has not.
    #[error("no answer follows this case, though one follows each case before it")]
    NoAnswer,
    /// An argument is outside its limits.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// A game [asks](crate::Argument::get) for an argument as a type that does not hold it.
    #[error("the game reads an argument as {0}, which its signature does not fit")]
    WrongType(&'static str),
    /// A file that a tool has written, such as JSON, is damaged or has no case in a known place.
    #[error("{0}")]
    Container(String),
}

impl SyntaxError {
    pub(crate) fn ambiguous(
        one: impl ToString,
        other: impl ToString,
        remedy: &'static str,
    ) -> Self {
        Self::Ambiguous { one: one.to_string(), other: other.to_string(), remedy }
    }
}
