//! The words and letters that mean something in one game's input.

/// What the shared reader must know of a game, so that it never passes data over as a title.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    pub(crate) names: &'static [&'static str],
    pub(crate) cells: &'static str,
}

impl Vocabulary {
    /// A game with these arguments, as [`Reader::arguments`](crate::Reader::arguments) reads them.
    pub const fn new(names: &'static [&'static str]) -> Self {
        Self { names, cells: "" }
    }

    /// The game also has a board, whose rows are made of these characters.
    #[must_use]
    pub const fn with_cells(self, cells: &'static str) -> Self {
        Self { cells, ..self }
    }
}
