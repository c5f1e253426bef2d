//! A judge's whole page, on which "Input" first heads the prose that describes the format.

use gamecore::text::{LabelKind, labels};
use itertools::Itertools;

use crate::reading::excerpt::Excerpt;
use crate::reading::lines::lines;

/// The words by which a heading announces the samples.
const SAMPLE_WORDS: [&str; 5] = ["example", "sample", "样例", "樣例", "示例"];

/// A line with more words than this is a sentence, and no heading.
const HEADING_WORDS: usize = 3;

/// The page from its samples' heading on, if no input label before that has a case under it.
pub(in crate::reading) fn samples(text: &str) -> Option<Excerpt<'_>> {
    let first_input = labels(text).find(|label| label.kind == LabelKind::Input)?.span;
    let is_heading = |line: &str| {
        line.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
            <= HEADING_WORDS
            && SAMPLE_WORDS.iter().any(|word| line.to_lowercase().contains(word))
    };
    let heading = lines(text)
        .find(|line| line.start >= first_input.end && is_heading(&text[line.clone()]))?;
    let (statement, samples) = text.split_at(heading.start);

    let mut labels_before = labels(statement).peekable();
    while let Some(label) = labels_before.next() {
        let end = labels_before.peek().map_or(statement.len(), |next| next.span.start);
        if label.kind == LabelKind::Input && !is_prose(&statement[label.span.end..end]) {
            return None;
        }
    }
    labels(samples).find(|label| label.kind == LabelKind::Input)?;
    Some(Excerpt::of(text, heading.start..text.len()))
}

/// Whether `body` starts with a sentence, or has no number at all. A faulty case is neither, so it
/// is refused and not passed over.
fn is_prose(body: &str) -> bool {
    let is_word = |word: &str| word.trim_end_matches([',', '.']).chars().all(char::is_alphabetic);
    let first = body.trim_start().split(['\n', '\r']).next().unwrap_or_default().trim_end();
    let has_words = first.split_whitespace().tuple_windows().any(|(a, b)| is_word(a) && is_word(b))
        || first.chars().filter(|c| c.is_alphabetic() && !c.is_ascii()).count() > 1;
    let is_sentence = has_words && !first.ends_with([']', '}', ';']);
    is_sentence || !body.contains(|c: char| c.is_numeric() || c == '[')
}
