//! What the tokeniser yields.

use crate::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Number(Result<i64, Flaw>),
    Word,
    /// An opening bracket, with the closing one that it calls for.
    Open(char),
    Close(char),
    /// The start of a call that only converts a list, such as `Vec::from(`.
    Conversion,
    Comma,
    Semicolon,
    /// `=` or `:`.
    Assign,
    LineEnd,
    End,
    Other(char),
}

/// What keeps digits from being a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NotWhole,
    LeadingZero,
    TooLarge,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) span: Span,
}
