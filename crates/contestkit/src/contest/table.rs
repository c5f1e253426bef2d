//! A table behind an answer.

/// One of the tables that a dynamic programme for the game would fill, for a student to compare
/// with their own.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Table {
    /// Its name.
    pub title: String,
    /// What an entry means or, in a table without rows, why it is left out.
    pub note: String,
    /// The headings of the columns.
    pub headings: Vec<String>,
    /// The rows. The first entry of each is its heading.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// A table with these columns, and as yet no rows.
    pub fn new(
        title: impl ToString,
        note: impl ToString,
        headings: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        let headings = headings.into_iter().map(|heading| heading.to_string()).collect();
        Self { title: title.to_string(), note: note.to_string(), headings, rows: Vec::new() }
    }

    /// Stands for a table that would be too large to read. It is shown for `limit` or less, as in
    /// "20 piles".
    pub fn too_large(title: impl ToString, limit: impl std::fmt::Display) -> Self {
        Self::new(title, format!("It is too large to read, and is shown up to {limit}."), [""; 0])
    }

    /// Whether a column holds only numbers and gaps, and so is set flush right.
    pub(crate) fn holds_numbers(&self, column: usize) -> bool {
        let mut entries = self.rows.iter().filter_map(|row| row.get(column));
        entries.all(|entry| entry.is_empty() || entry.parse::<i64>().is_ok())
    }
}
