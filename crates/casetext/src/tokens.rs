//! The tokeniser. It passes over spaces, quotes, Markdown, comments and the type names of code.

use super::Span;
use super::characters::{first, first_line, fold, is_dressing, trim};
use super::code::{self, Code};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(Result<i64, Flaw>),
    Word,
    /// An opening bracket, with the closing one that it calls for.
    Open(char),
    Close(char),
    /// The start of a call that only converts a list, such as `Vec::from(`.
    Conversion,
    Comma,
    Semicolon,
    /// `=` or `:`.
    Assign,
    LineEnd,
    End,
    Other(char),
}

/// What keeps digits from being a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NotWhole,
    LeadingZero,
    TooLarge,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Span,
}

/// The first token of `text` at or after byte `at`.
pub(super) fn token_at(text: &str, mut at: usize) -> Token {
    loop {
        let (kind, rest) = scan(&text[..at], &text[at..]);
        let span = at..text.len() - rest.len();
        match kind {
            Some(kind) => return Token { kind, span },
            None => at = span.end,
        }
    }
}

/// Takes one token, or one piece of dressing, off `text`, and returns what is left.
fn scan<'a>(before: &str, text: &'a str) -> (Option<Kind>, &'a str) {
    let mut chars = text.chars();
    let Some(c) = chars.next().map(fold) else { return (Some(Kind::End), text) };
    let rest = chars.as_str();
    let kind = match c {
        '0'..='9' => return number(before, text, 1),
        '-' if starts_with_digit(rest) => return number(before, rest, -1),
        '+' | '.' if starts_with_digit(rest) => {
            return (Some(Kind::Number(Err(Flaw::NotWhole))), after_lexeme(rest));
        }
        ',' => Kind::Comma,
        ';' => Kind::Semicolon,
        '=' | ':' => Kind::Assign,
        '\n' => return (Some(Kind::LineEnd), text.strip_prefix("\r\n").unwrap_or(rest)),
        '[' => match code::after_go_type(text) {
            Some(rest) => return (None, rest),
            None => Kind::Open(']'),
        },
        '{' => Kind::Open('}'),
        '(' => Kind::Open(')'),
        ']' | '}' | ')' => Kind::Close(c),
        _ if c.is_alphabetic() => {
            return match code::word(text) {
                (Code::Name, rest) => (Some(Kind::Word), rest),
                (Code::Conversion, rest) => (Some(Kind::Conversion), rest),
                (Code::Type, rest) => (None, rest),
            };
        }
        _ => match after_dressing(before, c, rest) {
            Some(rest) => return (None, rest),
            None => Kind::Other(c),
        },
    };
    (Some(kind), rest)
}

/// What follows the dressing that starts with `c`, if it is dressing.
fn after_dressing<'a>(before: &str, c: char, rest: &'a str) -> Option<&'a str> {
    let last = || before.chars().rev().map(fold).find(|&c| c != ' ');
    match c {
        _ if c == ' ' || is_dressing(c) => Some(rest),
        '\\' if first(rest).is_some_and(|c| c.is_ascii_punctuation()) => Some(rest),
        '&' if rest.starts_with(['[', 'v']) && last().is_none_or(|c| "=:,[\n".contains(c)) => {
            Some(rest)
        }
        '>' if last().is_none_or(|c| c == '\n' || c == '>') => Some(rest),
        '*' if rest.starts_with('*') => {
            // Two stars are bold type, unless they stand between numbers, as a power does.
            let after = trim(rest, |c| c == '*');
            let is_power = last().is_some_and(|c| c.is_ascii_digit())
                && starts_with_digit(trim(after, |c| c == ' '));
            (!is_power).then_some(after)
        }
        '/' if rest.starts_with('*') => {
            // Looking no further than the next opening keeps the reading linear.
            let remark = rest[1..].split("/*").next()?;
            Some(&rest[1 + remark.find("*/")? + 2..])
        }
        '#' | '/' => {
            // After a number, a comment that starts with one may be a division.
            let remark = if c == '/' { rest.strip_prefix('/')? } else { rest };
            let line = first_line(remark);
            let is_apart = last().is_none_or(|c| "\n]});".contains(c));
            (is_apart || !starts_with_digit(trim(line, |c| c == ' ')))
                .then(|| &remark[line.len()..])
        }
        _ => None,
    }
}

fn number<'a>(before: &str, text: &'a str, sign: i64) -> (Option<Kind>, &'a str) {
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
    (Some(Kind::Number(value)), tail)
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
fn after_lexeme(mut text: &str) -> &str {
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

fn starts_with_digit(text: &str) -> bool {
    first(text).is_some_and(|c| c.is_ascii_digit())
}
