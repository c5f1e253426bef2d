//! Numbers, with all that clings to them, so that `1e4` or `2.5` is one faulty number and not two.

use super::token::{Flaw, Kind};
use crate::characters::{first, fold, is_dressing, starts_with_digit, trim};

/// Takes the digits that start `text`, and returns what is left. `sign` is 1 or -1.
pub(crate) fn number<'a>(before: &str, text: &'a str, sign: i64) -> (Kind, &'a str) {
    let (mut value, mut digits, mut rest) = (Some(0_i64), 0, text);
    loop {
        let mut chars = rest.chars();
        match chars.next().map(fold) {
            Some(c @ '0'..='9') => {
                let digit = sign * i64::from(c as u8 - b'0');
                value = value.and_then(|value| value.checked_mul(10)?.checked_add(digit));
                digits += 1;
            }
            Some('_') if starts_with_digit(chars.as_str()) => {}
            _ => break,
        }
        rest = chars.as_str();
    }
    let tail = if before.ends_with('"') { after_quoted_groups(rest) } else { rest };
    let tail = after_lexeme(tail);
    let value = if tail.len() != rest.len() {
        Err(Flaw::NotWhole)
    } else if digits > 1 && first(text) == Some('0') {
        Err(Flaw::LeadingZero)
    } else {
        value.ok_or(Flaw::TooLarge)
    };
    (Kind::Number(value), tail)
}

/// Passes the `,500` of `"1,500"`, which is how a spreadsheet saves a number with grouped digits.
fn after_quoted_groups(text: &str) -> &str {
    let mut rest = text;
    while let [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] = rest.as_bytes() {
        rest = &rest[4..];
    }
    if rest.starts_with('"') { rest } else { text }
}

/// Passes whatever clings to a number: letters, or more digits behind a point or a grouping mark.
pub(crate) fn after_lexeme(mut text: &str) -> &str {
    let is_joiner =
        |c| matches!(c, '\u{202F}' | '\u{2009}') || fold(c) == '.' || is_dressing(fold(c));
    loop {
        text = trim(text, |c| c.is_ascii_alphanumeric());
        let joined = text.trim_start_matches(is_joiner);
        if !starts_with_digit(joined) {
            return text;
        }
        text = joined;
    }
}
