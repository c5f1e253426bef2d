//! Characters, lines and comments: what every stage needs to know about raw text.

use crate::error::Span;

/// The ASCII character that a full-width or typographic one stands for.
#[inline]
pub(crate) fn fold(c: char) -> char {
    if (' '..='~').contains(&c) { c } else { fold_unusual(c) }
}

/// A copy of this in each of the many callers of [`fold`] would make the build slower.
#[inline(never)]
fn fold_unusual(c: char) -> char {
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

/// Whether a folded character means nothing in a case of numbers: a quote, or an invisible mark.
pub(crate) fn is_ignorable(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}')
}

/// Whether a folded character has no place in a text file.
pub(crate) fn is_binary(c: char) -> bool {
    c.is_control() && c != '\n' && !is_ignorable(c)
}

/// `text` without the leading characters whose folded forms `skip` accepts.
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

/// The place of each line of `text`, without its line end.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Span> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let end = text[start..].find(['\n', '\r']).map(|len| start + len);
        next = end.map(|end| end + if text[end..].starts_with("\r\n") { 2 } else { 1 });
        Some(start..end.unwrap_or(text.len()))
    })
}

/// The line, counted from 1, of what comes after `before`.
pub(crate) fn line_number(before: &str) -> usize {
    1 + before.matches(|c| fold(c) == '\n').count() - before.matches("\r\n").count()
}

/// `text` without `prefix`, in any letter case.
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

/// The part of `before` that follows its last line end.
pub(crate) fn last_line(before: &str) -> &str {
    &before[before.trim_end_matches(|c| fold(c) != '\n').len()..]
}

/// The comments of `text`, in order. One runs from `#` or `//` to the end of its line, or from `/*`
/// to `*/`.
///
/// The text may be prose, so a mark that is part of a word, as in `C#` or `https://`, opens none.
/// Nor does a wall in a quoted row such as `"#..#"`.
pub(crate) fn comments(text: &str) -> impl Iterator<Item = Span> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + text[at..].find(['#', '/', '＃'])?;
            let (before, here) = text.split_at(start);
            let in_word = before.ends_with(|c: char| c.is_ascii_alphabetic() || ":/#".contains(c));
            if let Some(rest) = (!in_word && !is_in_quoted_row(before, here))
                .then(|| after_comment(before, here))
                .flatten()
            {
                at = text.len() - rest.len();
                return Some(start..at);
            }
            at = start + here.chars().next()?.len_utf8();
        }
    })
}

/// Whether `before` ends and `after` starts inside one short quoted string without spaces.
fn is_in_quoted_row(before: &str, after: &str) -> bool {
    const LONGEST_ROW: usize = 200;
    let ends_row = |c: &char| c.is_whitespace() || "\"',".contains(*c);
    let opener = before.chars().rev().take(LONGEST_ROW).find(ends_row);
    matches!(opener, Some('"' | '\'')) && after.chars().take(LONGEST_ROW).find(ends_row) == opener
}

/// `line` up to the comment that ends it.
pub(crate) fn uncommented(line: &str) -> &str {
    let last = comments(line).find(|comment| comment.end == line.len());
    last.map_or(line, |comment| &line[..comment.start])
}

/// What follows the comment that starts `text`, if one does. `before` is all that precedes `text`.
pub(crate) fn after_comment<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    let mut chars = text.chars();
    let (mark, rest) = (chars.next().map(fold)?, chars.as_str());
    let remark = match mark {
        '#' if !is_numbering(before, rest) => rest,
        '/' if rest.starts_with('*') => return after_block(&rest[1..]),
        '/' => rest.strip_prefix('/').filter(|remark| !is_division(before, remark))?,
        _ => return None,
    };
    Some(&remark[first_line(remark).len()..])
}

fn after_block(inside: &str) -> Option<&str> {
    // Looking no further than the next opening keeps the reading linear.
    let remark = inside.split("/*").next()?;
    Some(&inside[remark.find("*/")? + 2..])
}

/// Whether a `#` between `before` and `after` numbers something, as in `Case #2` or `Case # 2:`.
fn is_numbering(before: &str, after: &str) -> bool {
    let follows_data = |c: char| c.is_ascii_digit() || "\n[]{}(),;=".contains(c);
    let after_number = trim(after, |c| c == ' ' || c.is_ascii_digit());
    let is_number = starts_with_digit(after)
        || starts_with_digit(after.trim_start_matches(' ')) && first(after_number) == Some(':');
    is_number && !last_before(before).is_none_or(follows_data)
}

/// Whether a `//` between `before` and `after` may be Python's division: `10 // 2`, but not
/// `10 // 2nd pile`.
fn is_division(before: &str, after: &str) -> bool {
    let divisor = trim(after, |c| c == ' ');
    let rest = trim(divisor, |c| c.is_ascii_digit() || c == ' ');
    last_before(before).is_some_and(|c| c.is_ascii_digit())
        && starts_with_digit(divisor)
        && !first(rest).is_some_and(char::is_alphabetic)
}
