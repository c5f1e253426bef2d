//! What single characters stand for.

/// The ASCII character that a full-width or typographic one stands for.
pub(crate) fn fold(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '−' | '–' | '—' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\n' => '\n',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether a folded character only dresses the text: quotes, and marks that take no room.
pub(crate) fn is_dressing(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}')
}

/// Whether a folded character has no place in a text file.
pub(crate) fn is_binary(c: char) -> bool {
    c.is_control() && c != '\n' && !is_dressing(c)
}

/// `text` less the leading characters whose folded forms `skip` accepts.
pub(crate) fn trim(text: &str, skip: impl Fn(char) -> bool) -> &str {
    text.trim_start_matches(|c| skip(fold(c)))
}

/// The first character of `text`, folded.
pub(crate) fn first(text: &str) -> Option<char> {
    text.chars().next().map(fold)
}

/// `text` up to its first line end.
pub(crate) fn first_line(text: &str) -> &str {
    &text[..text.len() - trim(text, |c| c != '\n').len()]
}

/// The line, counted from 1, of what comes after `before`.
pub(crate) fn line_number(before: &str) -> usize {
    1 + before.matches(|c| fold(c) == '\n').count() - before.matches("\r\n").count()
}

/// `text` less `prefix`, in any letter case.
pub(crate) fn strip_word<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.get(..prefix.len())?.eq_ignore_ascii_case(prefix).then(|| &text[prefix.len()..])
}

/// Whether the first character of `text` is a digit.
pub(crate) fn starts_with_digit(text: &str) -> bool {
    first(text).is_some_and(|c| c.is_ascii_digit())
}

/// The last character of `before` that is not a space, folded.
pub(crate) fn last_before(before: &str) -> Option<char> {
    before.chars().rev().map(fold).find(|&c| c != ' ')
}

/// What `before` holds of the line that it ends in.
pub(crate) fn last_line(before: &str) -> &str {
    &before[before.trim_end_matches(|c| fold(c) != '\n').len()..]
}
