//! The lines of a text, with any of the three line ends.

use gamecore::text::Span;

/// The place of each line, without its line end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Span> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let end = text[start..].find(['\n', '\r']).map(|len| start + len);
        next = end.map(|end| end + if text[end..].starts_with("\r\n") { 2 } else { 1 });
        Some(start..end.unwrap_or(text.len()))
    })
}

/// The line, counted from 1, of the byte `at`.
pub(super) fn line_of(text: &str, at: usize) -> usize {
    lines(text).take_while(|line| line.start <= at).count()
}
