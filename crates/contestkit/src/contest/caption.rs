//! How a move is presented on a page.

/// A move as a page presents it, and the places of the picture that it touches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub(crate) label: String,
    pub(crate) remark: String,
    pub(crate) spots: Vec<usize>,
}

impl Caption {
    /// A move that the page calls `label`.
    pub fn new(label: impl ToString) -> Self {
        Self { label: label.to_string(), remark: String::new(), spots: Vec::new() }
    }

    /// Adds a few words on what the move takes, or on how its points come about.
    #[must_use]
    pub fn with_remark(self, remark: impl ToString) -> Self {
        Self { remark: remark.to_string(), ..self }
    }

    /// A player makes the move by pointing at each of the picture's
    /// [spots](crate::picture::Picture::add_spot) with these keys.
    #[must_use]
    pub fn with_spots(self, keys: impl IntoIterator<Item = usize>) -> Self {
        Self { spots: keys.into_iter().collect(), ..self }
    }
}
