//! What a game adds to the account of a move.

use super::argument::Argument;

/// A fact about one move in the game's own terms. It is a column of the table, and a line of the
/// page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    pub(crate) heading: &'static str,
    pub(crate) text: String,
    pub(crate) field: Option<(&'static str, Argument)>,
}

impl Detail {
    /// Shows `text` under `heading`.
    pub fn new(heading: &'static str, text: impl ToString) -> Self {
        Self { heading, text: text.to_string(), field: None }
    }

    /// Also adds the fact to the move's entry in the JSON report, under `key`.
    #[must_use]
    pub fn with_field(self, key: &'static str, value: Argument) -> Self {
        Self { field: Some((key, value)), ..self }
    }
}
