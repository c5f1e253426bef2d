//! The second stage: which stretches of the text hold cases, going by its labels.

use crate::characters::{first_line, trim};
use crate::comments::comments;
use crate::labels::{Label, LabelKind, labels};
use crate::span::Span;

/// A stretch of the text that holds cases.
pub(crate) struct Section {
    pub(crate) label: Option<Span>,
    pub(crate) body: Span,
}

/// What follows each input label up to the next label of any kind; without input labels, everything.
pub(crate) fn sections(
    text: &str,
    labels: impl Iterator<Item = Label>,
) -> impl Iterator<Item = Section> {
    let mut labels = labels.skip_while(|label| label.kind != LabelKind::Input).peekable();
    let whole = labels.peek().is_none().then_some(Section { label: None, body: 0..text.len() });
    whole.into_iter().chain(std::iter::from_fn(move || {
        let label = labels.find(|label| label.kind == LabelKind::Input)?.span;
        let end = labels.peek().map_or(text.len(), |next| next.span.start);
        Some(Section { body: label.end..end, label: Some(label) })
    }))
}

/// Every label of `text`, and whether a comment hides it.
pub(crate) fn labels_and_hiding(text: &str) -> impl Iterator<Item = (Label, bool)> {
    let mut comments = comments(text).peekable();
    labels(text).map(move |label| {
        while comments.next_if(|comment| comment.end <= label.span.start).is_some() {}
        let around = comments.peek().filter(|comment| comment.start < label.span.start);
        let is_hidden = around.is_some_and(|comment| !is_heading(text, comment, &label.span));
        (label, is_hidden)
    })
}

/// Whether `comment` is only a way to set `label` off: a Markdown heading such as `## Input: 3`,
/// or a label that has the comment to itself and heads the lines below.
fn is_heading(text: &str, comment: &Span, label: &Span) -> bool {
    let marks = &text[comment.start..label.start];
    let is_blank = |text| trim(text, |c| " #/*_".contains(c)).is_empty();
    let is_alone = || is_blank(first_line(&text[label.end..])) && !marks.starts_with("/*");
    marks.len() <= LONGEST_MARKS && is_blank(marks) && (marks.starts_with("##") || is_alone())
}

/// The most bytes between the start of a heading and its label.
const LONGEST_MARKS: usize = 80;
