//! Finds the inputs of a pasted example block, by its labels.

use super::Span;
use super::characters::{first, fold, is_dressing, strip_word, trim};

const INPUT: &[&str] = &["input", "输入", "輸入"];
const OTHER: &[&str] =
    &["output", "explanation", "expected", "constraints", "输出", "輸出", "解释", "解釋", "提示"];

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

/// A stretch of the text that holds cases.
pub(super) struct Section {
    pub(super) label: Option<Span>,
    pub(super) body: Span,
}

/// What follows each input label up to the next label of any kind; without input labels, everything.
pub(super) fn sections(text: &str) -> impl Iterator<Item = Section> {
    let mut labels = labels(text).skip_while(|(_, is_input)| !is_input).peekable();
    let whole = labels.peek().is_none().then_some(Section { label: None, body: 0..text.len() });
    whole.into_iter().chain(std::iter::from_fn(move || {
        let (label, _) = labels.find(|&(_, is_input)| is_input)?;
        let end = labels.peek().map_or(text.len(), |(next, _)| next.start);
        Some(Section { body: label.end..end, label: Some(label) })
    }))
}

/// Whether all of `line` is a label.
pub(super) fn is_label(line: &str) -> bool {
    label("", line).is_some_and(|(rest, _)| rest.is_empty())
}

/// Every label, and whether it is an input's.
fn labels(text: &str) -> impl Iterator<Item = (Span, bool)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            at += first_letter(&text.as_bytes()[at..])?;
            let start = at;
            if let Some((rest, is_input)) = label(&text[..at], &text[at..]) {
                at = text.len() - rest.len();
                return Some((start..at, is_input));
            }
            let word = text[at..].bytes().take_while(u8::is_ascii_alphabetic).count();
            at += word.max(text[at..].chars().next()?.len_utf8());
        }
    })
}

/// The first byte that may start a word. Most large inputs have none, so whole blocks are tested.
fn first_letter(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 64;
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() | !byte.is_ascii();
    let has_letter = |block: &[u8]| block.iter().fold(false, |any, byte| any | is_letter(byte));
    let skipped = bytes.chunks(BLOCK).position(has_letter)? * BLOCK;
    Some(skipped + bytes[skipped..].iter().position(is_letter)?)
}

/// A label ends in a colon, or has its line to itself. Returns the text after it.
fn label<'a>(before: &str, text: &'a str) -> Option<(&'a str, bool)> {
    let strip =
        |text: &'a str, words: &[&str]| words.iter().find_map(|word| strip_word(text, word));
    let is_filler = |c: char| " *_".contains(c) || is_dressing(c) && c != '"';

    let name = strip(text, COMPANIONS).map_or(text, |rest| trim(rest, is_filler));
    let is_input = strip(name, INPUT).is_some();
    let rest = trim(strip(name, INPUT).or_else(|| strip(name, OTHER))?, is_filler);
    let rest = trim(rest, |c| is_filler(c) || c == '#' || c.is_ascii_digit());
    let rest = trim(strip(rest, COMPANIONS).unwrap_or(rest), is_filler);
    let follows = || before.chars().rev().map(fold).find(|&c| !is_filler(c) && !"#>-/".contains(c));
    match first(rest) {
        // After a word, as in `Large input:`, it is only the end of a phrase.
        Some(':')
            if is_input
                && text.starts_with(char::is_lowercase)
                && follows().is_some_and(char::is_alphabetic) =>
        {
            None
        }
        Some(':') => Some((trim(rest, |c| ":*_".contains(c)), is_input)),
        Some('\n') | None => follows().is_none_or(|c| c == '\n').then_some((rest, is_input)),
        _ => None,
    }
}
