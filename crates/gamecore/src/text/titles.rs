//! Tells a title between cases from a line that may hold data.

use itertools::Itertools;

use super::Vocabulary;
use super::characters::{fold, is_binary, is_dressing, strip_word, trim};

/// Whether `line` can be passed over: a ruled line, a code fence, or words that give no values.
pub(super) fn is_title(line: &str, Vocabulary { names, cells }: Vocabulary) -> bool {
    // Excel names a file's separator in its first line.
    if strip_word(line, "sep=").is_some_and(|separator| separator.len() == 1) {
        return true;
    }
    let is_ornament = |c: char| " *#_~>|-=".contains(c) || is_dressing(c);
    let words = trim(line, is_ornament);
    let words = words.trim_end_matches(|c| is_ornament(fold(c)) && fold(c) != '=');
    let words =
        if line.trim_start().starts_with("==") { words.trim_end_matches('=') } else { words };
    let Some(initial) = words.chars().next() else { return true };
    let has_digit = words.chars().any(|c| fold(c).is_ascii_digit());
    let opens_argument = names.iter().filter_map(|name| strip_word(words, name)).any(|rest| {
        let is_whole_word = !rest.starts_with(char::is_alphanumeric);
        is_whole_word && (has_digit || rest.chars().any(|c| fold(c) == ':'))
    });
    initial.is_alphabetic()
        && !opens_argument
        && !is_board_row(words, cells)
        && !gives_values(words)
}

/// A row that has strayed from its board must not pass as a word.
fn is_board_row(line: &str, cells: &str) -> bool {
    line.chars().all(|c| cells.contains(fold(c)) || " ,;".contains(fold(c)))
}

/// Whether there is a bracket, an assignment, a call, a number after a colon, or numbers in a row.
fn gives_values(line: &str) -> bool {
    let chars = || line.chars().map(fold);
    let is_gap = |c: char| " ,;*".contains(c) || is_dressing(c);
    let is_call = |(a, b): (char, char)| b == '(' && (a.is_ascii_alphabetic() || a == '>');
    // A run of gaps becomes one space, so that every pattern is at most three characters long.
    let squeezed = chars().map(|c| if is_gap(c) { ' ' } else { c });
    let squeezed = squeezed.coalesce(|a, b| if (a, b) == (' ', ' ') { Ok(a) } else { Err((a, b)) });
    let is_value = |(a, b, c): (char, char, char)| {
        let follows_number = b == ' ' && (a == ':' || a.is_ascii_digit());
        c.is_ascii_digit() && (follows_number || b == ':' && !a.is_ascii_digit())
    };
    chars().any(|c| "[]{}=".contains(c) || is_binary(c))
        || chars().tuple_windows().any(is_call)
        || squeezed.tuple_windows().any(is_value)
}
