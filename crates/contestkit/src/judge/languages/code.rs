//! Just enough reading of source code to find its names.

use std::ops::Range;

use itertools::Itertools;

/// `text` with spaces in place of its comments and of what its strings hold, as C and its relatives
/// write those. Every other byte keeps its place.
pub(super) fn skeleton(text: &str) -> String {
    let (mut skeleton, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let hidden = hidden_len(rest);
        if hidden == 0 {
            skeleton.push(first);
        }
        skeleton.extend(rest[..hidden].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = &rest[hidden.max(first.len_utf8())..];
    }
    skeleton
}

/// The length of the comment, string or character that starts `text`, or 0.
fn hidden_len(text: &str) -> usize {
    let line = text.find('\n').unwrap_or(text.len());
    match text.as_bytes() {
        [b'/', b'/', ..] => line,
        [b'/', b'*', ..] => text[2..].find("*/").map_or(text.len(), |len| len + 4),
        [b'\'', b'"' | b'{' | b'}', b'\'', ..] => 3,
        [b'"', inside @ ..] => {
            let mut is_escaped = false;
            let closes = |&byte: &u8| {
                let closes = byte == b'"' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                closes
            };
            inside[..line - 1].iter().position(closes).map_or(0, |len| len + 2)
        }
        _ => 0,
    }
}

/// The words of `text`, each with its place.
pub(super) fn words(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
    words.map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        (word, start..start + word.len())
    })
}

/// Each word of `text` that follows `keyword`, with the place of the two.
pub(super) fn after<'a>(
    text: &'a str,
    keyword: &'a str,
) -> impl Iterator<Item = (&'a str, Range<usize>)> {
    let pairs = words(text).tuple_windows().filter(move |((word, _), _)| *word == keyword);
    pairs.map(|((_, first), (name, second))| (name, first.start..second.end))
}

/// The full name of the first class of C++ that declares `method`, with its namespaces.
pub(super) fn class_with(skeleton: &str, method: &str) -> Option<String> {
    // For each open brace, the keyword before it and the name after that.
    let mut scopes: Vec<Option<(&str, &str)>> = Vec::new();
    for piece in skeleton.split_inclusive(['{', '}', ';']) {
        let is_in_class = matches!(scopes.last(), Some(Some(("class" | "struct", _))));
        if is_in_class && words(piece).any(|(word, _)| word == method) {
            return Some(scopes.iter().flatten().map(|(_, name)| name).join("::"));
        } else if piece.ends_with('}') {
            scopes.pop();
        } else if piece.ends_with('{') {
            let opens =
                |(keyword, _): &(&str, &str)| ["namespace", "class", "struct"].contains(keyword);
            let head = piece
                .trim_end_matches('{')
                .split_whitespace()
                .map(|word| word.trim_end_matches(':'));
            scopes.push(head.tuple_windows().filter(opens).last());
        }
    }
    None
}

/// All that stands between a pair of quotes on one line, of either kind.
pub(super) fn quoted(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().cartesian_product(['"', '\'']);
    lines.flat_map(|(line, quote)| line.split(quote).skip(1).step_by(2))
}

#[cfg(test)]
mod tests {
    use super::skeleton;

    #[test]
    fn comments_and_strings_are_blanked_in_place() {
        let text = "a /* é\n} */ b('\"', \"x\\\"//\") // \"c\n\"open";
        assert_eq!(skeleton(text), "a      \n     b(   ,        )      \n\"open");
    }
}
