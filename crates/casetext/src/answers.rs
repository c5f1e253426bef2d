//! The answers that an input states for its cases.

use std::ops::Range;

use crate::characters::{first_line, fold, lines, uncommented};
use crate::error::Span;
use crate::labels::{LabelKind, labels};
use crate::signature::{Returns, Signature};

/// What an input says that the answer of one of its cases is. It may well be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stated {
    /// The index of the case.
    pub index: usize,
    /// The line where it is stated, counted from 1.
    pub line: usize,
    /// The answer: a whole number, one word, or what stood between double quotes.
    pub answer: String,
    /// The byte where it is stated.
    pub(crate) at: usize,
}

impl Stated {
    /// Its line is worked out once the whole input is read.
    pub(crate) fn new(index: usize, answer: String, at: usize) -> Self {
        Self { index, line: 0, answer, at }
    }

    /// Stands for something in an answer's place that cannot be understood as one.
    fn unclear(index: usize, at: usize) -> Self {
        Self::new(index, String::new(), at)
    }

    pub(crate) fn is_clear(&self) -> bool {
        !self.answer.is_empty()
    }

    /// Whether this is the `right` answer. Quotes and letter case make no difference, and nor do
    /// leading zeros where the right answer has none. A word is never right for a number, but 1 is
    /// `true`. A sentence may be cut short, as "Bob wins" or "draw".
    pub fn is(&self, right: &str) -> bool {
        let (stated, right) =
            (self.answer.to_lowercase(), right.trim().trim_matches('"').to_lowercase());
        let is_short_form = matches!(
            (&*stated, &*right),
            ("1", "true") | ("0", "false") | ("draw", "it is a draw")
        ) || right.starts_with(&format!("{stated} "));
        stated == right
            || is_short_form
            || stated.parse::<i128>().is_ok_and(|it| it.to_string() == right)
    }
}

pub(crate) fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The answers that `text` states for the cases at `spans`.
pub(crate) fn stated_answers(text: &str, spans: &[Span], signature: &Signature) -> Vec<Stated> {
    let mut labelled = labelled_answers(text, spans);
    // The answer of a position is a sentence.
    for stated in labelled.iter_mut().filter(|it| !it.is_clear() && !signature.has_judge()) {
        stated.answer =
            first_line(&text[stated.at..]).trim_matches(|c| is_markup(c) || c == '.').into();
    }
    if labelled.is_empty() { words_between(text, spans, signature.returns) } else { labelled }
}

/// An output belongs to the cases between its label and the label before. In a judge's result the
/// output is only what the user's program printed, so what is expected takes its place.
fn labelled_answers(text: &str, spans: &[Span]) -> Vec<Stated> {
    let mut found = Vec::new();
    // The cases that an answer would belong to, and how many answers there were before them.
    let (mut group, mut settled, mut passed) = (0..0, 0, 0);
    let mut labels = labels(text).peekable();
    while let Some(label) = labels.next() {
        let before = spans.partition_point(|span| span.start < label.span.start);
        if before > passed {
            (group, settled, passed) = (passed..before, found.len(), before);
            // An answer on a case's own line belongs to that case alone.
            if !text
                .get(spans[before - 1].end..label.span.start)
                .unwrap_or("")
                .contains(['\n', '\r'])
            {
                group.start = before - 1;
            }
        }
        let is_answered = found[settled..].iter().any(Stated::is_clear);
        match label.kind {
            LabelKind::Output if is_answered => {}
            LabelKind::Output | LabelKind::Expected => {
                let next_label = labels.peek().map_or(text.len(), |next| next.span.start);
                let next_case = spans.get(before).map_or(text.len(), |span| span.start);
                let end = next_label.min(next_case).max(label.span.end);
                found.truncate(settled);
                found.extend(answers_under(text, label.span.end..end, group.clone()));
            }
            LabelKind::Prose | LabelKind::Limits if !is_answered => {}
            _ => (group, settled) = (0..0, found.len()),
        }
    }
    found
}

/// Whether `line` starts with a word that is an answer, such as `true` or `Alice`.
pub(crate) fn starts_with_answer_word(line: &str, returns: Returns) -> bool {
    let words = if let Returns::Word(words) = returns { words } else { &["true", "false"] };
    let mut written =
        uncommented(line).split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let is_answer =
        written.next().is_some_and(|first| words.iter().any(|it| it.eq_ignore_ascii_case(first)));
    is_answer && (written.next().is_none() || !matches!(returns, Returns::Word(_)))
}

/// The words that have the lines after a case to themselves: its own answer, or one for each of the
/// cases since the last answer.
fn words_between(text: &str, spans: &[Span], returns: Returns) -> Vec<Stated> {
    let ends = spans.iter().skip(1).map(|next| next.start).chain([text.len()]);
    let (mut found, mut unanswered) = (Vec::new(), 0);
    for (index, (span, end)) in spans.iter().zip(ends).enumerate() {
        let gap = text.get(span.end..end).unwrap_or_default();
        let is_word = |line: &Span| starts_with_answer_word(&gap[line.clone()], returns);
        let words: Vec<_> = lines(gap).skip(1).take_while(is_word).collect();
        let first = if words.len() == index + 1 - unanswered { unanswered } else { index };
        for (case, line) in (first..=index).zip(&words) {
            let is_paired = words.len() == index + 1 - first;
            let word = answer(&gap[line.clone()]).filter(|_| is_paired).unwrap_or_default();
            found.push(Stated::new(case, word, span.end + line.start));
            unanswered = index + 1;
        }
    }
    found
}

/// The answers that start `body` of `text`, one a line, if there is one for each of these `cases`.
/// Anything else that stands there is unclear.
pub(crate) fn answers_under(text: &str, body: Span, cases: Range<usize>) -> Vec<Stated> {
    let mut filled = lines(&text[body.clone()])
        .map(|line| (body.start + line.start, &text[body.start..][line]))
        .filter(|(_, line)| !is_filler(line))
        .peekable();
    let unclear =
        filled.peek().zip(cases.clone().next()).map(|(&(at, _), it)| Stated::unclear(it, at));
    let mut answers = filled.map_while(|(at, line)| Some((answer(line)?, at)));
    let found: Vec<_> = (cases.clone().zip(answers.by_ref()))
        .map(|(index, (answer, at))| Stated::new(index, answer, at))
        .collect();
    let is_surplus = answers.next().is_some_and(|(answer, _)| {
        is_integer(&answer) || found.iter().any(|stated| stated.answer == answer)
    });
    if found.len() == cases.len() && !is_surplus { found } else { Vec::from_iter(unclear) }
}

/// Whether `c` is a space, a quote, or a mark of Markdown or of a comment.
fn is_markup(c: char) -> bool {
    c.is_whitespace() || "*_`\"'“”>#/\\\u{200B}".contains(c)
}

/// Whether `line` is blank, a page's button or the opening of a code fence.
pub(crate) fn is_filler(line: &str) -> bool {
    let words = line.trim_start_matches(is_markup).trim_end();
    let is_fence = line.trim_start_matches(' ').starts_with("```") && !words.contains('`');
    quoted(line).is_none() && (is_fence || ["", "Copy", "复制"].contains(&words))
}

/// The string without spaces that `line` holds between double quotes, if it holds nothing else.
fn quoted(line: &str) -> Option<&str> {
    let string = line.trim_matches(|c| is_markup(c) && c != '"');
    let inside = string.strip_prefix('"')?.strip_suffix('"')?;
    (!inside.is_empty() && !inside.contains([' ', '"'])).then_some(inside)
}

/// The answer that `line` gives: a word or string alone, or a number with at most a remark after it.
pub(crate) fn answer(line: &str) -> Option<String> {
    if let Some(string) = quoted(line) {
        return Some(string.to_owned());
    }
    let line = line.trim_start_matches(is_markup);
    let word = uncommented(line).trim_end_matches(|c| is_markup(c) || c == '.');
    if word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !word.is_empty() {
        return Some(word.to_owned());
    }
    let is_digit = |c| fold(c).is_ascii_digit();
    let remark = line.strip_prefix(['-', '−']).unwrap_or(line).trim_start_matches(is_digit);
    let number: String = line[..line.len() - remark.len()].chars().map(fold).collect();
    // `1e4`, `1,000`, `2.5` and `2 + 4` do not state the number that they start with.
    let goes_on = remark.starts_with(|c: char| c.is_ascii_alphabetic())
        || remark
            .trim_start_matches(|c| is_markup(c) || ".,+-^×".contains(c))
            .starts_with(is_digit)
            && !remark.trim_start().starts_with("//")
            && !remark.trim_start().starts_with('#');
    (is_integer(&number) && !goes_on).then_some(number)
}
