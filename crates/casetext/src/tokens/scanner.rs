//! The tokeniser. It passes over spaces, quotes, Markdown, comments and the type names of code.

use super::code::{self, Code};
use super::numbers::{after_lexeme, number};
use super::token::{Flaw, Kind, Token};
use crate::characters::{first, fold, is_dressing, last_before, starts_with_digit, trim};
use crate::comments::after_comment;
use crate::span::Span;

/// What one step of the tokeniser takes off the text.
enum Piece {
    Token(Kind),
    /// A keyword or a type, which is passed over where code could have it.
    Type,
    Dressing,
}

/// The first token of `text` at or after byte `at`.
#[inline]
pub(crate) fn token_at(text: &str, at: usize) -> Token {
    plain_token(text.as_bytes(), at).unwrap_or_else(|| any_token(text, at))
}

/// A short cut for what large inputs are made of: commas, and short numbers with nothing on them.
fn plain_token(bytes: &[u8], at: usize) -> Option<Token> {
    const SHORT: usize = 9;
    let start = at + usize::from(bytes.get(at) == Some(&b' '));
    let rest = &bytes[start..];
    if rest.starts_with(b",") {
        return Some(Token { kind: Kind::Comma, span: start..start + 1 });
    }
    let len = rest.iter().take(SHORT).take_while(|byte| byte.is_ascii_digit()).count();
    let is_plain = (len == 1 || len > 1 && rest[0] != b'0')
        && matches!(rest.get(len), Some(b',' | b' ' | b']' | b'\n' | b'\r'))
        && !bytes[..start].ends_with(b"\"");
    is_plain.then(|| {
        let value = rest[..len].iter().fold(0, |value, digit| value * 10 + i64::from(digit - b'0'));
        Token { kind: Kind::Number(Ok(value)), span: start..start + len }
    })
}

fn any_token(text: &str, mut at: usize) -> Token {
    let mut first_type: Option<Span> = None;
    loop {
        let (piece, rest) = scan(&text[..at], &text[at..]);
        let span = at..text.len() - rest.len();
        at = span.end;
        match piece {
            Piece::Dressing => {}
            Piece::Type => first_type = first_type.or(Some(span)),
            Piece::Token(kind) => {
                let stray = first_type.filter(|word| !types_fit(&text[..word.start], kind, rest));
                return stray.map_or(Token { kind, span }, |span| Token { kind: Kind::Word, span });
            }
        }
    }
}

/// Whether code could have types between `before` and the token `next`, which `rest` follows.
///
/// They lead up to a name, a list or an `=`, and never come straight after a value.
fn types_fit(before: &str, next: Kind, rest: &str) -> bool {
    let follows_value =
        last_before(before).is_some_and(|c| c.is_ascii_digit() || "]})".contains(c));
    let leads_on = match next {
        Kind::Word | Kind::Open(_) | Kind::Conversion | Kind::Assign => true,
        Kind::LineEnd => {
            first(rest.trim_start()).is_some_and(|c| c.is_alphabetic() || "[{(".contains(c))
        }
        _ => false,
    };
    leads_on && !follows_value
}

/// Takes one piece off `text`, and returns what is left.
fn scan<'a>(before: &str, text: &'a str) -> (Piece, &'a str) {
    let mut chars = text.chars();
    let Some(c) = chars.next().map(fold) else { return (Piece::Token(Kind::End), text) };
    let rest = chars.as_str();
    let (kind, rest) = match c {
        '0'..='9' => number(before, text, 1),
        '-' if starts_with_digit(rest) => number(before, rest, -1),
        '+' | '.' if starts_with_digit(rest) => {
            (Kind::Number(Err(Flaw::NotWhole)), after_lexeme(rest))
        }
        ',' => (Kind::Comma, rest),
        ';' => (Kind::Semicolon, rest),
        '=' | ':' => (Kind::Assign, rest),
        '\n' => (Kind::LineEnd, text.strip_prefix("\r\n").unwrap_or(rest)),
        '[' => match code::after_go_type(text) {
            Some(rest) => return (Piece::Type, rest),
            None => (Kind::Open(']'), rest),
        },
        '{' => (Kind::Open('}'), rest),
        '(' => (Kind::Open(')'), rest),
        ']' | '}' | ')' => (Kind::Close(c), rest),
        // A key such as `$schema` is a name, so that it is refused as one.
        '$' if rest.starts_with(char::is_alphabetic) => (Kind::Word, code::after_word(rest)),
        _ if c.is_alphabetic() => match code::word(text) {
            (Code::Name, rest) => (Kind::Word, rest),
            (Code::Conversion, rest) => (Kind::Conversion, rest),
            (Code::Type, rest) => return (Piece::Type, rest),
        },
        _ => match after_dressing(before, c, rest).or_else(|| after_comment(before, text)) {
            Some(rest) => return (Piece::Dressing, rest),
            None => (Kind::Other(c), rest),
        },
    };
    (Piece::Token(kind), rest)
}

/// What follows the dressing that starts with `c`, if it is dressing.
fn after_dressing<'a>(before: &str, c: char, rest: &'a str) -> Option<&'a str> {
    let last = || last_before(before);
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
        _ => None,
    }
}
