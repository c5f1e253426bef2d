//! What single characters stand for.

/// The ASCII character that a full-width or typographic one stands for.
pub(super) fn fold(c: char) -> char {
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
pub(super) fn is_dressing(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}')
}

/// Whether a folded character has no place in a text file.
pub(super) fn is_binary(c: char) -> bool {
    c.is_control() && c != '\n' && !is_dressing(c)
}

/// `text` less the leading characters whose folded forms `skip` accepts.
pub(super) fn trim(text: &str, skip: impl Fn(char) -> bool) -> &str {
    text.trim_start_matches(|c| skip(fold(c)))
}

/// The first character of `text`, folded.
pub(super) fn first(text: &str) -> Option<char> {
    text.chars().next().map(fold)
}

/// `text` up to its first line end.
pub(super) fn first_line(text: &str) -> &str {
    &text[..text.len() - trim(text, |c| c != '\n').len()]
}

/// The line, counted from 1, of what comes after `before`.
pub(super) fn line_number(before: &str) -> usize {
    1 + before.matches(|c| fold(c) == '\n').count() - before.matches("\r\n").count()
}

/// `text` less `prefix`, in any letter case.
pub(super) fn strip_word<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.get(..prefix.len())?.eq_ignore_ascii_case(prefix).then(|| &text[prefix.len()..])
}
