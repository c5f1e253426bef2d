//! The tokeniser. It yields numbers, names, strings, brackets and separators, and passes over spaces,
//! Markdown, comments, and the words that programming languages put around a list.

use super::digits::plain_number;
use super::strings::Alphabet;
use crate::characters::{
    after_comment, first, fold, is_ignorable, last_before, starts_with_digit, trim,
};
use crate::error::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Number(Result<i64, Flaw>),
    Word,
    /// A string, with its quotes if it has any. Only a game that takes text has these.
    Text,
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
    pub(super) sort: Sort,
    pub(super) span: Span,
}

/// What one step of the tokeniser takes off the text.
enum Piece {
    Token(Sort),
    /// A keyword or a type, which is passed over where code could have it.
    Type,
    Ignorable,
}

/// The first token of `text` at or after byte `at`.
#[inline(never)]
pub(super) fn token_at(text: &str, at: usize, alphabet: Alphabet) -> Token {
    plain_token(text.as_bytes(), at).unwrap_or_else(|| any_token(text, at, alphabet))
}

/// A short cut for what large inputs are made of: plain numbers, commas, line ends and brackets.
fn plain_token(bytes: &[u8], at: usize) -> Option<Token> {
    let start = at + usize::from(bytes.get(at) == Some(&b' '));
    let (sort, end) = match &bytes[start..] {
        [b',', ..] => (Sort::Comma, start + 1),
        [b'\n', ..] => (Sort::LineEnd, start + 1),
        [b'\r', b'\n', ..] => (Sort::LineEnd, start + 2),
        [b'[', b'0'..=b'9' | b'[', ..] => (Sort::Open(']'), start + 1),
        _ => {
            let (number, end) = plain_number(bytes, start)?;
            let is_plain = matches!(bytes.get(end), Some(b',' | b' ' | b']' | b'\n' | b'\r'))
                && !bytes[..start].ends_with(b"\"");
            is_plain.then_some((Sort::Number(Ok(number)), end))?
        }
    };
    Some(Token { sort, span: start..end })
}

fn any_token(text: &str, mut at: usize, alphabet: Alphabet) -> Token {
    let mut first_type: Option<Span> = None;
    loop {
        let (piece, rest) = match alphabet.after_string(&text[..at], &text[at..]) {
            Some(rest) => (Piece::Token(Sort::Text), rest),
            None => scan(&text[..at], &text[at..]),
        };
        let span = at..text.len() - rest.len();
        at = span.end;
        match piece {
            Piece::Ignorable => {}
            Piece::Type => first_type = first_type.or(Some(span)),
            Piece::Token(sort) => {
                let stray = first_type.filter(|word| !types_fit(&text[..word.start], sort, rest));
                return stray.map_or(Token { sort, span }, |span| Token { sort: Sort::Word, span });
            }
        }
    }
}

/// Whether code could have types between `before` and the token `next`, which `rest` follows.
///
/// They lead up to a name, a list or an `=`, and never come straight after a value.
fn types_fit(before: &str, next: Sort, rest: &str) -> bool {
    let follows_value =
        last_before(before).is_some_and(|c| c.is_ascii_digit() || "]})".contains(c));
    let leads_on = match next {
        Sort::Word | Sort::Open(_) | Sort::Conversion | Sort::Assign => true,
        Sort::LineEnd => {
            first(rest.trim_start()).is_some_and(|c| c.is_alphabetic() || "[{(".contains(c))
        }
        _ => false,
    };
    leads_on && !follows_value
}

/// Takes one piece off `text`, and returns what is left.
fn scan<'a>(before: &str, text: &'a str) -> (Piece, &'a str) {
    let mut chars = text.chars();
    let Some(c) = chars.next().map(fold) else { return (Piece::Token(Sort::End), text) };
    let rest = chars.as_str();
    let (sort, rest) = match c {
        '0'..='9' => number(before, text, 1),
        '-' if starts_with_digit(rest) => number(before, rest, -1),
        '+' | '.' if starts_with_digit(rest) => {
            (Sort::Number(Err(Flaw::NotWhole)), after_lexeme(rest))
        }
        ',' => (Sort::Comma, rest),
        ';' => (Sort::Semicolon, rest),
        '=' | ':' => (Sort::Assign, rest),
        '\n' => (Sort::LineEnd, text.strip_prefix("\r\n").unwrap_or(rest)),
        '[' => match after_go_type(text) {
            Some(rest) => return (Piece::Type, rest),
            None => (Sort::Open(']'), rest),
        },
        '{' => (Sort::Open('}'), rest),
        '(' => (Sort::Open(')'), rest),
        ']' | '}' | ')' => (Sort::Close(c), rest),
        // A key such as `$schema` is a name, so that it is refused as one.
        '$' if rest.starts_with(char::is_alphabetic) => (Sort::Word, after_word(rest)),
        _ if c.is_alphabetic() => match after_name(text) {
            (Word::Name, rest) => (Sort::Word, rest),
            (Word::Conversion, rest) => (Sort::Conversion, rest),
            (Word::Type, rest) => return (Piece::Type, rest),
        },
        _ => match after_ignorable(before, c, rest).or_else(|| after_comment(before, text)) {
            Some(rest) => return (Piece::Ignorable, rest),
            None => (Sort::Other(c), rest),
        },
    };
    (Piece::Token(sort), rest)
}

/// What follows `c`, if it is a space, a quote or a mark of Markdown or of code that means nothing.
fn after_ignorable<'a>(before: &str, c: char, rest: &'a str) -> Option<&'a str> {
    let last = || last_before(before);
    match c {
        _ if c == ' ' || is_ignorable(c) => Some(rest),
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

/// Takes the digits that start `text`, and returns what is left. `sign` is 1 or -1.
///
/// Whatever is attached to them goes with them, so that `1e4` or `2.5` is one faulty number.
fn number<'a>(before: &str, text: &'a str, sign: i64) -> (Sort, &'a str) {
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
    (Sort::Number(value), tail)
}

/// Passes the `,500` of `"1,500"`, which is how a spreadsheet saves a number with grouped digits.
fn after_quoted_groups(text: &str) -> &str {
    let mut rest = text;
    while let [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] = rest.as_bytes() {
        rest = &rest[4..];
    }
    if rest.starts_with('"') { rest } else { text }
}

/// Passes whatever is attached to a number: letters, or more digits behind a point or a grouping mark.
fn after_lexeme(mut text: &str) -> &str {
    let is_joiner =
        |c| matches!(c, '\u{202F}' | '\u{2009}') || fold(c) == '.' || is_ignorable(fold(c));
    loop {
        text = trim(text, |c| c.is_ascii_alphanumeric());
        let joined = text.trim_start_matches(is_joiner);
        if !starts_with_digit(joined) {
            return text;
        }
        text = joined;
    }
}

/// Keywords and types, which say nothing about the values.
#[rustfmt::skip]
const TYPES: &[&str] = &[
    "let", "mut", "const", "var", "val", "auto", "final", "static", "new", "std", "np", "numpy",
    "vec", "vector", "list", "array", "arrays", "arraylist", "integer", "int", "long", "unsigned",
    "int32", "int64", "i32", "i64", "u32", "u64", "usize", "from", "string",
];

/// Functions whose arguments are the items of a list.
const BUILDERS: &[&str] = &["of", "aslist", "listof", "arrayof", "intarrayof"];

/// Whether `word` is a keyword or a type of a programming language.
pub(crate) fn is_type(word: &str) -> bool {
    is_among(TYPES, word)
}

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

enum Word {
    /// A word that may matter.
    Name,
    /// A word that does not.
    Type,
    /// A type called with one argument, up to the opening bracket.
    Conversion,
}

/// Takes the word that starts `text`, with the type syntax attached to it.
fn after_name(text: &str) -> (Word, &str) {
    let after_word = after_word(text);
    let word = &text[..text.len() - after_word.len()];
    if is_among(BUILDERS, word) && after_word.starts_with('(') {
        return (Word::Type, after_word);
    }
    if !is_type(word) {
        // C declares `int piles[] = ...`.
        let declared = after_word.trim_start_matches("[]");
        let is_declaration = first(trim(declared, |c| c == ' ')) == Some('=');
        return (Word::Name, if is_declaration { declared } else { after_word });
    }
    let rest = after_parameters(after_word);
    if let Some(rest) = ["!", "::", "."].iter().find_map(|mark| rest.strip_prefix(mark)) {
        return (Word::Type, rest);
    }
    match first(rest) {
        Some('(') => (Word::Conversion, rest.strip_prefix('(').unwrap_or(rest)),
        // `new int[5]` is a size, and not a list.
        Some('[') => (Word::Name, after_word),
        _ => (Word::Type, rest),
    }
}

/// Passes the letters, digits and underscores that start `text`.
fn after_word(text: &str) -> &str {
    trim(text, |c| c.is_alphanumeric() || c == '_')
}

/// Passes Go's `[]int` or `[][]int`.
fn after_go_type(text: &str) -> Option<&str> {
    let element = ["[][]", "[]", "[...]"].iter().find_map(|slice| text.strip_prefix(slice))?;
    first(element).filter(char::is_ascii_alphabetic)?;
    let (Word::Type, rest) = after_name(element) else { return None };
    Some(rest)
}

/// Passes balanced `<int>`, `[]` and `[List[int]]`: brackets that hold no number.
fn after_parameters(text: &str) -> &str {
    let (mut depth, mut end) = (0_usize, 0);
    let mut last = b' ';
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            b'<' | b'[' => depth += 1,
            _ if depth == 0 => break,
            b'>' | b']' => depth -= 1,
            b'0'..=b'9' if last.is_ascii_alphanumeric() => {}
            b'a'..=b'z' | b'A'..=b'Z' | b' ' | b':' | b',' => {}
            _ => break,
        }
        if depth == 0 {
            end = index + 1;
        }
        last = byte;
    }
    &text[end..]
}
