//! Places in a text.

/// A range of bytes in the text that was read.
pub type Span = std::ops::Range<usize>;
