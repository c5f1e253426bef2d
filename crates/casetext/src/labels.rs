//! The words that head the parts of a worked example, such as `Input:` and `Sample Output`.

use crate::characters::{first, fold, is_dressing, strip_word, trim};
use crate::span::Span;

const NAMES: [(LabelKind, &[&str]); 4] = [
    (LabelKind::Input, &["input", "输入", "輸入"]),
    (LabelKind::Output, &["output", "输出", "輸出"]),
    (LabelKind::Expected, &["expected"]),
    (LabelKind::Prose, &["explanation", "constraints", "解释", "解釋", "提示"]),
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

/// What a label says comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LabelKind {
    /// Cases.
    Input,
    /// Their answers, as a statement gives them or as a program printed them.
    Output,
    /// Their answers, as a judge wants them.
    Expected,
    /// An explanation, or the problem's limits.
    Prose,
}

/// A heading of a worked example. It ends in a colon, or has its line to itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Label {
    /// What it heads.
    pub kind: LabelKind,
    /// Where it stands, with its colon.
    pub span: Span,
}

/// Every label of `text`, in order, whether in a comment or not.
///
/// ```
/// use casetext::{LabelKind, labels};
///
/// let kinds: Vec<_> = labels("Sample Input\n3\n**Output:** 4").map(|label| label.kind).collect();
/// assert_eq!(kinds, [LabelKind::Input, LabelKind::Output]);
/// ```
pub fn labels(text: &str) -> impl Iterator<Item = Label> {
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

/// Whether all of `line` is a label.
pub(crate) fn is_label(line: &str) -> bool {
    label("", line).is_some_and(|(rest, _)| rest.is_empty())
}

/// The first byte that may start a word. Most large inputs have none, so whole blocks are tested.
fn first_letter(bytes: &[u8]) -> Option<usize> {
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
    let is_filler = |c: char| " *_".contains(c) || is_dressing(c) && c != '"';

    let name = strip(text, COMPANIONS).map_or(text, |rest| trim(rest, is_filler));
    let (kind, rest) = NAMES.iter().find_map(|&(kind, names)| Some((kind, strip(name, names)?)))?;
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
