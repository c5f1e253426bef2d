//! The labels that head the parts of a worked example, such as `Input:` and `Sample Output`, and the
//! sections of the text that they mark as input.

use crate::characters::{comments, first, first_line, fold, is_ignorable, strip_word, trim};
use crate::error::Span;

const NAMES: [(LabelKind, &[&str]); 5] = [
    (LabelKind::Input, &["input", "输入", "輸入", "入力"]),
    (LabelKind::Output, &["output", "输出", "輸出", "出力"]),
    (LabelKind::Expected, &["correct output", "expected"]),
    (LabelKind::Prose, &["explanation", "解释", "解釋", "stdout", "stderr"]),
    (LabelKind::Limits, &["constraints", "提示", "制約"]),
];

/// Words that may stand beside a label, as in `Sample Input` and Codeforces' `inputCopy`.
const COMPANIONS: &[&str] = &[
    "sample",
    "example",
    "copy",
    "standard",
    "test",
    "your",
    "last executed",
    "样例",
    "樣例",
    "示例",
    "复制",
    "最后执行的",
];

/// Headings that a result pane puts above an answer, where a statement has `Output`.
pub(crate) const ANSWER_HEADINGS: &[&str] = &["answer", "your answer", "测试结果"];

/// Headings that a result pane puts above the right answer.
pub(crate) const EXPECTED_HEADINGS: &[&str] =
    &["expected answer", "expected output", "预期结果", "期望结果", "預期結果"];

/// What a label says comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LabelKind {
    /// Cases.
    Input,
    /// Their answers, as a statement gives them or as a program printed them.
    Output,
    /// Their answers, as a judge wants them.
    Expected,
    /// An explanation, or what a program printed while it ran.
    Prose,
    /// The problem's limits.
    Limits,
}

/// A heading of a worked example. It ends in a colon, or has its line to itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label {
    /// What it heads.
    pub(crate) kind: LabelKind,
    /// Where it stands, with its colon.
    pub(crate) span: Span,
}

/// Every label of `text`, in order, whether in a comment or not.
pub(crate) fn labels(text: &str) -> impl Iterator<Item = Label> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            at += first_letter(&text.as_bytes()[at..])?;
            let start = at;
            if let Some((rest, kind)) = label(&text[..at], &text[at..]) {
                at = text.len() - rest.len();
                return Some(Label { kind, span: start..at });
            }
            let word = text[at..].bytes().take_while(u8::is_ascii_alphabetic).count();
            at += word.max(text[at..].chars().next()?.len_utf8());
        }
    })
}

/// Whether `line` is one label and nothing else.
pub(crate) fn is_label(line: &str) -> bool {
    label("", line).is_some_and(|(rest, _)| rest.is_empty())
}

/// All the words that people put above or before an answer.
pub(crate) fn answer_headings() -> impl Iterator<Item = &'static str> {
    let others = ["output", "expected", "result", "ans", "want"];
    ANSWER_HEADINGS.iter().chain(EXPECTED_HEADINGS).copied().chain(others)
}

pub(crate) fn is_answer_heading(words: &str) -> bool {
    answer_headings().any(|it| it.eq_ignore_ascii_case(words.trim_end_matches([':', '：'])))
}

/// The first byte that may start a word. Most large inputs have none, so whole blocks are tested.
pub(crate) fn first_letter(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 64;
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() | !byte.is_ascii();
    let has_letter = |block: &[u8]| block.iter().fold(false, |any, byte| any | is_letter(byte));
    let skipped = bytes.chunks(BLOCK).position(has_letter)? * BLOCK;
    Some(skipped + bytes[skipped..].iter().position(is_letter)?)
}

/// The text after the label that starts `text`, and its kind.
fn label<'a>(before: &str, text: &'a str) -> Option<(&'a str, LabelKind)> {
    let strip =
        |text: &'a str, words: &[&str]| words.iter().find_map(|word| strip_word(text, word));
    let is_filler = |c: char| " *_".contains(c) || is_ignorable(c) && c != '"';

    let name = strip(text, COMPANIONS).map_or(text, |rest| trim(rest, is_filler));
    let (kind, rest) = NAMES.iter().find_map(|&(kind, names)| Some((kind, strip(name, names)?)))?;
    let rest = rest.strip_prefix('例').unwrap_or(rest);
    let rest = trim(rest, |c| is_filler(c) || c == '#' || c.is_ascii_digit());
    let rest = trim(strip(rest, COMPANIONS).unwrap_or(rest), is_filler);
    let follows = || before.chars().rev().map(fold).find(|&c| !is_filler(c) && !"#>-/".contains(c));
    match first(rest) {
        // After a word, as in `Large input:`, it is only the end of a phrase.
        Some(':')
            if kind == LabelKind::Input
                && text.starts_with(char::is_lowercase)
                && follows().is_some_and(char::is_alphabetic) =>
        {
            None
        }
        Some(':') => Some((trim(rest, |c| ":*_".contains(c)), kind)),
        Some('\n') | None => follows().is_none_or(|c| c == '\n').then_some((rest, kind)),
        _ => None,
    }
}

/// A part of the text that holds cases.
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
        let end = labels.peek().map_or(text.len(), |next| {
            // The marks in `### Output` belong to that label, though they could be a row of walls.
            let before = &text[label.end..next.span.start];
            let unmarked = before.trim_end_matches([' ', '#', '*', '-', '>']);
            label.end + if unmarked.ends_with(['\n', '\r']) { unmarked } else { before }.len()
        });
        Some(Section { body: label.end..end, label: Some(label) })
    }))
}

/// The labels of `text` that no comment hides.
pub(crate) fn shown_labels(text: &str) -> impl Iterator<Item = Label> {
    labels_and_hiding(text).filter(|(_, is_hidden)| !is_hidden).map(|(label, _)| label)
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

/// Whether `comment` only makes a heading of `label`: a Markdown heading such as `## Input: 3`,
/// or a label that has the comment to itself and heads the lines below.
fn is_heading(text: &str, comment: &Span, label: &Span) -> bool {
    let marks = &text[comment.start..label.start];
    let is_blank = |text| trim(text, |c| " #/*_".contains(c)).is_empty();
    let is_alone = || is_blank(first_line(&text[label.end..])) && !marks.starts_with("/*");
    marks.len() <= LONGEST_MARKS && is_blank(marks) && (marks.starts_with("##") || is_alone())
}

/// The most bytes between the start of a heading and its label.
const LONGEST_MARKS: usize = 80;
