//! The answers that an input states for its cases.

use gamecore::text::{LabelKind, Span, labels};

use super::lines::lines;

/// What an input says that the answer of one of its cases is. It may well be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stated {
    /// The index of the case.
    pub index: usize,
    /// The line where it is stated, counted from 1.
    pub line: usize,
    /// The answer: a whole number or one word.
    pub answer: String,
}

impl Stated {
    /// Whether this is the `right` answer. `None` if one is a number and the other is not, for then
    /// it was a word such as `TODO` that stood in an answer's place.
    pub fn agrees_with(&self, right: &str) -> Option<bool> {
        match (is_integer(&self.answer), is_integer(right)) {
            (true, true) => Some(self.answer.parse::<i128>().ok() == right.parse().ok()),
            (false, false) => Some(self.answer.eq_ignore_ascii_case(right)),
            _ => None,
        }
    }
}

/// An answer as a text has it, before its line is known.
#[derive(Clone)]
pub(super) struct Claim {
    pub(super) answer: String,
    /// The byte where it is stated.
    pub(super) at: usize,
}

pub(super) fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The claims that the labels of `text` make about the cases at `spans`, with each case's index.
///
/// An output belongs to the cases between its label and the label before. In a judge's result the
/// output is only what the user's program printed, so what is expected comes first.
pub(super) fn labelled_claims(text: &str, spans: &[Span]) -> Vec<(usize, Claim)> {
    let mut found = Vec::new();
    // The cases that an answer would belong to, and how many claims there were before them.
    let (mut group, mut settled, mut passed) = (0..0, 0, 0);
    let mut labels = labels(text).peekable();
    while let Some(label) = labels.next() {
        let before = spans.partition_point(|span| span.start < label.span.start);
        if before > passed {
            (group, settled, passed) = (passed..before, found.len(), before);
            // An answer on a case's own line is that case's alone.
            if lines(text.get(spans[before - 1].end..label.span.start).unwrap_or("")).count() == 1 {
                group.start = before - 1;
            }
        }
        let is_answered = found.len() > settled;
        match label.kind {
            LabelKind::Output if is_answered => {}
            LabelKind::Output | LabelKind::Expected => {
                let next_label = labels.peek().map_or(text.len(), |next| next.span.start);
                let next_case = spans.get(before).map_or(text.len(), |span| span.start);
                let end = next_label.min(next_case).max(label.span.end);
                let claims = claims(text, label.span.end..end, group.len());
                if label.kind == LabelKind::Expected {
                    found.truncate(settled);
                }
                found.extend(group.clone().zip(claims));
            }
            LabelKind::Prose if !is_answered => {}
            _ => (group, settled) = (0..0, found.len()),
        }
    }
    found
}

/// The answers that start `body` of `text`, one a line, if there is one for each of `count` cases.
pub(super) fn claims(text: &str, body: Span, count: usize) -> Vec<Claim> {
    let start = body.start;
    let body = &text[body];
    let mut claims = lines(body)
        .map(|line| (start + line.start, body[line].trim_start_matches(is_dressing)))
        .filter(|(at, line)| !line.is_empty() && !is_furniture(&text[*at..], line))
        .map_while(|(at, line)| Some(Claim { answer: answer(line)?, at }));
    let wanted: Vec<_> = claims.by_ref().take(count).collect();
    let is_surplus = claims.next().is_some_and(|claim| is_integer(&claim.answer));
    if wanted.len() == count && !is_surplus { wanted } else { Vec::new() }
}

/// Whether `c` is a space, or a mark of Markdown or of a comment.
fn is_dressing(c: char) -> bool {
    c.is_whitespace() || "*_`\"'>#/\\\u{200B}".contains(c)
}

/// Whether a line is a page's button or the opening of a code fence. `whole` is it undressed.
fn is_furniture(whole: &str, line: &str) -> bool {
    let is_fence = whole.trim_start_matches(' ').starts_with("```") && !line.contains('`');
    is_fence || ["Copy", "复制"].contains(&line.trim_end())
}

/// The answer that `line` gives: a word alone, or a number with at most a remark after it.
fn answer(line: &str) -> Option<String> {
    let word = line.trim_end_matches(|c| is_dressing(c) || c == '.');
    if word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !word.is_empty() {
        return Some(word.to_owned());
    }
    let rest = line.strip_prefix(['-', '−']).unwrap_or(line);
    let remark = rest.trim_start_matches(|c| digit(c).is_some());
    let digits = rest[..rest.len() - remark.len()].chars().filter_map(digit);
    let sign = (rest.len() < line.len()).then_some('-');
    let number: String = sign.into_iter().chain(digits).collect();
    // `1e4`, `1,000`, `2.5` and `2 + 4` do not state the number that they start with.
    let goes_on = remark.starts_with(|c: char| c.is_ascii_alphabetic())
        || remark
            .trim_start_matches(|c| is_dressing(c) || ".,+-^×".contains(c))
            .starts_with(|c| digit(c).is_some())
            && !remark.trim_start().starts_with("//")
            && !remark.trim_start().starts_with('#');
    (is_integer(&number) && !goes_on).then_some(number)
}

/// The ASCII digit that `c` is, or that it is the full-width form of.
fn digit(c: char) -> Option<char> {
    match c {
        '0'..='9' => Some(c),
        '０'..='９' => char::from_digit(c as u32 - '０' as u32, 10),
        _ => None,
    }
}
