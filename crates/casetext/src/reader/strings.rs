//! Strings, in quotes or bare, and the rows of a board.
//!
//! Most of what a grid is made of means something else in other games: `#` starts a comment, and
//! `----` is a ruled line. So the tokeniser looks for a string first, but only if the game has text.

use super::tokens::Sort;
use super::{Read, Reader, refuse};
use crate::characters::{
    after_comment, first, first_line, fold, is_ignorable, last_line, starts_with_digit, trim,
    uncommented,
};
use crate::error::SyntaxError;
use crate::signature::Parameter;

/// The ASCII characters that a game's strings are made of, as one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Alphabet(u128);

impl Alphabet {
    const EMPTY: Self = Self(0);

    /// The characters of all `parameters`, and the small letters that stand for them.
    pub(super) fn of(parameters: &[Parameter]) -> Self {
        let is_used = |c: &char| parameters.iter().any(|it| it.alphabet.contains(spelling(it, *c)));
        let has_text = parameters.iter().any(|it| !it.alphabet.is_empty());
        Self(('!'..='~').filter(|c| has_text && is_used(c)).map(|c| 1 << c as u32).sum())
    }

    pub(super) fn contains(self, c: char) -> bool {
        c.is_ascii() && self.0 >> c as u32 & 1 == 1
    }

    /// Whether `line` is one word that is at least half from the alphabet: a string with a typo.
    pub(super) fn resembles(self, line: &str) -> bool {
        let word = line.trim();
        let known = word.chars().filter(|&c| self.contains(fold(c))).count();
        known > 0 && 2 * known >= word.chars().count() && !word.contains(char::is_whitespace)
    }

    /// What follows the string that starts `text`, if one does. The name of an argument is not one,
    /// though it may have quotes.
    pub(super) fn after_string<'a>(self, before: &str, text: &'a str) -> Option<&'a str> {
        // A quote right after a word closes it, or is an apostrophe.
        if self == Self::EMPTY || before.ends_with(char::is_alphanumeric) {
            return None;
        }
        let rest = after_quoted(text).or_else(|| self.after_bare(text))?;
        // A spreadsheet puts its numbers in quotes too.
        let inside = text[..text.len() - rest.len()].trim_matches(|c| is_quote(fold(c)));
        if !inside.is_empty() && inside.chars().all(|c| c.is_ascii_digit() && !self.contains(c)) {
            return None;
        }
        (!matches!(first(trim(rest, |c| c == ' ' || is_quote(c))), Some('=' | ':'))).then_some(rest)
    }

    fn after_bare(self, text: &str) -> Option<&str> {
        let initial = first(text).filter(|&c| self.contains(c) && !c.is_ascii_digit())?;
        let rest = self.after_word(text);
        let word = &text[..text.len() - rest.len()];
        let is_negative_number = initial == '-' && starts_with_digit(trim(word, |c| c == '-'));
        let is_name = initial.is_alphabetic() && !word.chars().all(|c| self.contains(fold(c)));
        // `# a comment` and `--- Example 2` start with marks, and are still not strings.
        let leads_to_words = first(trim(rest, |c| c == ' ')).is_some_and(char::is_alphabetic);
        (!is_negative_number && !is_name && !leads_to_words).then_some(rest)
    }

    /// Passes everything up to a space, or up to a separator or quote that is not in the alphabet.
    fn after_word(self, text: &str) -> &str {
        trim(text, |c| self.contains(c) || !" \n,;]})\"'`".contains(c))
    }
}

/// What follows the quoted string that starts `text`. Quotes that go around a whole case, as in
/// `'["#M"]'`, do not make a string.
fn after_quoted(text: &str) -> Option<&str> {
    let mut chars = text.chars();
    let quote = chars.next().map(fold).filter(|&c| is_quote(c))?;
    let mut chars = trim(chars.as_str(), |c| !is_quote(c) && c != '\n').chars();
    (chars.next().map(fold) == Some(quote)).then_some(chars.as_str())
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'')
}

/// The character that `c` stands for. Where an alphabet has no small letter, one means its capital.
fn spelling(parameter: &Parameter, c: char) -> char {
    let capital = c.to_ascii_uppercase();
    let stands_in = c != capital
        && parameter.alphabet.contains(capital)
        && !parameter.alphabet.contains(char::is_lowercase);
    if stands_in { capital } else { c }
}

impl Reader<'_> {
    pub(super) fn is_at_quote(&self) -> bool {
        first(&self.text[self.span_ahead().start..]).is_some_and(is_quote)
    }

    /// Reads a string: in double or single quotes, or bare up to a space or a separator.
    pub(super) fn string(&mut self, parameter: &Parameter) -> Read<String> {
        let (token, alphabet) = (self.peek(), self.grammar.alphabet);
        let end = match token.sort {
            Sort::Text => token.span.end,
            Sort::Word | Sort::Number(_) | Sort::Other(_) => {
                let rest = alphabet.after_word(&self.text[token.span.start..]);
                (self.text.len() - rest.len()).max(token.span.end)
            }
            _ => return self.unexpected(format!("a string for {}", parameter.name)),
        };
        let mut written = self.text[token.span.start..end].chars();
        if self.is_at_quote() {
            written.next();
            written.next_back();
        } else if self.text[self.at..token.span.start].contains(['"', '“']) {
            return refuse(self.at..end, SyntaxError::Unclosed("quote"));
        }
        self.at = end;
        // A word processor makes one long dash of two or three short ones, so that one is kept as it
        // is, to be refused. Markdown puts a backslash before a mark.
        let folded =
            written.map(|c| if "–—".contains(c) { c } else { spelling(parameter, fold(c)) });
        let text: String =
            folded.filter(|&c| alphabet.contains(c) || c != '\\' && !is_ignorable(c)).collect();
        parameter.check_characters(&text).or_else(|error| refuse(token.span.start..end, error))?;
        Ok(text)
    }

    /// Reads a grid of one row a line. If its length is not known, it goes on while lines look like rows.
    pub(super) fn rows_of_text(&mut self, parameter: &Parameter) -> Read<Vec<String>> {
        let (len, mut rows) = (parameter.len.known(), Vec::new());
        let is_row = |it: Self| it.grammar.alphabet.resembles(first_line(&it.text[it.at..]));
        while len.map_or_else(
            || rows.is_empty() || is_row(self.past_separators()),
            |len| rows.len() < len,
        ) {
            let next = self.past_separators();
            if next.ahead() == Sort::End || next.is_at_number() && !is_row(next) {
                return next.unexpected(format!("row {} of {}", rows.len() + 1, parameter.name));
            }
            rows.push(self.row_of_text(parameter)?);
        }
        Ok(rows)
    }

    /// Reads the next line that is not blank as a row of one-character cells, which spaces, commas and
    /// other marks may separate.
    fn row_of_text(&mut self, parameter: &Parameter) -> Read<String> {
        let alphabet = self.grammar.alphabet;
        let is_filler = |c| !alphabet.contains(c) && (" \n,;|\\>".contains(c) || is_ignorable(c));
        // On some boards `#` is a wall, so there are comments only where it is known not to be.
        let has_comments = !alphabet.contains('#') && !alphabet.contains('/');
        let mut rest = trim(&self.text[self.at..], is_filler);
        while let Some(after) = after_comment("", rest).filter(|_| has_comments) {
            rest = trim(after, is_filler);
        }
        let line = if has_comments { uncommented(first_line(rest)) } else { first_line(rest) };
        let start = self.text.len() - rest.len();
        self.at = start + line.len();
        // Word processors turn three dots into one character.
        let cells = line.replace('…', "...");
        let cells = cells.chars().map(fold).filter(|&c| !is_filler(c));
        let row: String = cells.map(|c| spelling(parameter, c)).collect();
        let checked = parameter.check_characters(&row).and(parameter.check_width(row.len() as i64));
        checked.map(|()| row).or_else(|error| refuse(start..self.at, error))
    }

    /// Passes a line of dashes that underlines a title, in a game whose strings may be such lines too.
    /// That is only sure where the cases are in quotes.
    pub(super) fn passes_a_ruled_line(&mut self) -> Read<bool> {
        if !self.grammar.alphabet.contains('-') || self.grammar.parameters.len() > 1 {
            return Ok(false);
        }
        let (line, before) = (first_line(&self.text[self.at..]), &self.text[self.start..self.at]);
        if line.trim().len() < 3 || line.trim().contains(|c| c != '-') {
            return Ok(false);
        }
        let above =
            last_line(before.trim_end_matches(' ').trim_end_matches('\n').trim_end_matches('\r'));
        let is_under_title =
            above.trim().starts_with(char::is_alphabetic) && !above.contains(['=', ':']);
        let next = Self { at: self.at + line.len(), ..*self }.past_separators();
        match (
            is_under_title,
            next.is_at_quote() || next.is_at_own_name() || before.trim_end().ends_with('"'),
        ) {
            (false, false) => Ok(false),
            (true, true) => {
                *self = next;
                Ok(true)
            }
            _ => {
                let cause =
                    SyntaxError::ambiguous("a case", "a ruled line", "put each case in quotes");
                refuse(self.at..self.at + line.len(), cause)
            }
        }
    }
}
