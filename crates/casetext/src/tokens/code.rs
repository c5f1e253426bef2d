//! The words that programming languages put around a list.

use crate::characters::{first, trim};

/// Keywords and types, which say nothing about the values.
const TYPES: &[&str] = &[
    "let",
    "mut",
    "const",
    "var",
    "val",
    "auto",
    "final",
    "static",
    "new",
    "std",
    "np",
    "numpy",
    "vec",
    "vector",
    "list",
    "array",
    "arrays",
    "arraylist",
    "integer",
    "int",
    "long",
    "unsigned",
    "int32",
    "int64",
    "i32",
    "i64",
    "u32",
    "u64",
    "usize",
    "from",
];

/// Functions whose arguments are the items of a list.
const BUILDERS: &[&str] = &["of", "aslist", "listof", "arrayof", "intarrayof"];

pub(crate) enum Code {
    /// A word that may matter.
    Name,
    /// A word that does not.
    Type,
    /// A type called with one argument, up to the opening bracket.
    Conversion,
}

/// Takes the word that starts `text`, with the type syntax that clings to it.
pub(crate) fn word(text: &str) -> (Code, &str) {
    let after_word = after_word(text);
    let word = &text[..text.len() - after_word.len()];
    let is_among = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    if is_among(BUILDERS) && after_word.starts_with('(') {
        return (Code::Type, after_word);
    }
    if !is_among(TYPES) {
        // C declares `int piles[] = ...`.
        let declared = after_word.trim_start_matches("[]");
        let is_declaration = first(trim(declared, |c| c == ' ')) == Some('=');
        return (Code::Name, if is_declaration { declared } else { after_word });
    }
    let rest = after_parameters(after_word);
    if let Some(rest) = ["!", "::", "."].iter().find_map(|mark| rest.strip_prefix(mark)) {
        return (Code::Type, rest);
    }
    match first(rest) {
        Some('(') => (Code::Conversion, rest.strip_prefix('(').unwrap_or(rest)),
        // `new int[5]` is a size, and no list.
        Some('[') => (Code::Name, after_word),
        _ => (Code::Type, rest),
    }
}

/// Passes the letters, digits and underscores that start `text`.
pub(crate) fn after_word(text: &str) -> &str {
    trim(text, |c| c.is_alphanumeric() || c == '_')
}

/// Passes Go's `[]int` or `[][]int`.
pub(crate) fn after_go_type(text: &str) -> Option<&str> {
    let element = ["[][]", "[]", "[...]"].iter().find_map(|slice| text.strip_prefix(slice))?;
    first(element).filter(char::is_ascii_alphabetic)?;
    let (Code::Type, rest) = word(element) else { return None };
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
