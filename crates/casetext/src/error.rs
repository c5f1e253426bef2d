//! Why a text was refused, and where.

use crate::characters::{last_line, line_number};

/// A range of bytes in the text that was read.
pub type Span = std::ops::Range<usize>;

/// The most cases in one input.
pub const MAX_CASES: usize = 1_000_000;

/// Text that could not be read as cases. `E` is the game's error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("case {case}, line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ReadError<E> {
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
    /// The same error, with its cause converted.
    pub fn map<F>(self, convert: impl FnOnce(E) -> F) -> ReadError<F> {
        let Self { case, line, column, span, cause } = self;
        ReadError { case, line, column, span, cause: convert(cause) }
    }
}

/// A grammar's complaint about a place in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault<E> {
    pub(crate) span: Span,
    pub(crate) cause: E,
}

impl<E> Fault<E> {
    /// Blames `span` for `cause`.
    pub fn new(span: Span, cause: impl Into<E>) -> Self {
        Self { span, cause: cause.into() }
    }

    /// Finds the line and the column of a fault in case number `case` of `text`.
    pub fn locate(self, text: &str, case: usize) -> ReadError<E> {
        let before = text.get(..self.span.start).unwrap_or(text);
        let line = line_number(before);
        let column = 1 + last_line(before).chars().count();
        ReadError { case, line, column, span: self.span, cause: self.cause }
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
    /// There are more than [`MAX_CASES`] cases.
    #[error("one input holds at most {MAX_CASES} cases")]
    TooManyCases,
    /// The input holds bytes that no text does.
    #[error("this is not text, or not saved as UTF-8 or as UTF-16 with a byte-order mark")]
    NotText,
    /// Something stands where the grammar wants something else.
    #[error("expected {expected}, found {found}")]
    Unexpected { expected: &'static str, found: String },
    /// A number has a minus sign.
    #[error("{noun} cannot be negative, and this is {found}")]
    Negative { noun: &'static str, found: String },
    /// A number has a fraction, an exponent, a plus sign or other marks.
    #[error("{found} is not a whole number in plain digits")]
    NotWhole { noun: &'static str, found: String },
    /// A number does not fit the type that it is read into.
    #[error("{found} is too large for {noun}")]
    TooLarge { noun: &'static str, found: String },
    /// A number starts with a zero.
    #[error(
        "{found} has a leading zero, as after a thousands separator; write numbers with neither"
    )]
    LeadingZero { found: String },
    /// A comma may be grouping digits.
    #[error(
        "this comma may be a thousands separator: remove it, or put a space after it to mean two numbers"
    )]
    ThousandsSeparator,
    /// Two separators have nothing between them.
    #[error("there is a gap in the list: {noun} is missing here")]
    Gap { noun: &'static str },
    /// A list separates its items in more than one way.
    #[error("the items are not all separated in the same way: is a comma missing?")]
    MixedSeparators,
    /// A line of numbers stands under headings of different kinds.
    #[error("the headings above say that these columns differ: write the case itself in brackets")]
    Headings,
    /// A bracket has no partner.
    #[error("this bracket is never closed")]
    Unclosed,
    /// A list is longer than the game takes.
    #[error("this is {noun} too many: a case holds at most {limit}")]
    TooMany { noun: &'static str, limit: usize },
    /// A name is not one of the game's arguments.
    #[error("{found} is not an argument of this game, which takes {}: keep only the case itself", names.join(", "))]
    UnknownName { found: String, names: &'static [&'static str] },
    /// An argument comes again before the case is complete.
    #[error("{name} is given twice")]
    RepeatedName { name: &'static str },
    /// A case lacks an argument.
    #[error("{name} is missing from this case")]
    MissingName { name: &'static str },
    /// The system does not give enough memory to hold the cases.
    #[error("the system has no room for this many cases: split the input")]
    NoRoom,
    /// An input starts with a number of cases, and has another number of them.
    #[error("the input starts with its number of cases, {announced}, but {}", follow(*found))]
    CaseCount { announced: usize, found: usize },
    /// An input of several cases starts with the first, and not with their number.
    #[error("the input must start with its number of cases, and this line starts a case")]
    NoCaseCount,
    /// A quote has no partner on its line.
    #[error("this quote is never closed")]
    UnclosedQuote,
    /// A file that a tool has written, such as JSON, is damaged or has no case in a known place.
    #[error("{0}")]
    Container(String),
}

fn follow(cases: usize) -> String {
    match cases {
        0 => "no case follows".to_owned(),
        1 => "1 case follows".to_owned(),
        _ => format!("{cases} cases follow"),
    }
}
