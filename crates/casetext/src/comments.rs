//! The first stage: where the comments are. The later stages look past them.
//!
//! A comment runs from `#` or `//` to the end of its line, or from `/*` to `*/`.

use crate::characters::{first, first_line, fold, last_before, starts_with_digit, trim};
use crate::span::Span;

/// The comments of `text`, in order.
///
/// The text may be prose, so a mark that clings to a word, as in `C#` or `https://`, opens none.
pub(crate) fn comments(text: &str) -> impl Iterator<Item = Span> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + text[at..].find(['#', '/', '＃'])?;
            let (before, here) = text.split_at(start);
            let clings = before.ends_with(|c: char| c.is_ascii_alphabetic() || ":/#".contains(c));
            if let Some(rest) = (!clings).then(|| after_comment(before, here)).flatten() {
                at = text.len() - rest.len();
                return Some(start..at);
            }
            at = start + here.chars().next()?.len_utf8();
        }
    })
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
