//! Strings, in quotes or bare, and the rows of a board.
//!
//! Most of what a grid is made of means something else in other games: `#` starts a comment, and
//! `----` is a ruled line. So the tokeniser looks for a string first, but only if the game has text.

use crate::characters::{
    after_comment, first, first_line, fold, is_ignorable, starts_with_digit, trim, uncommented,
};
use crate::error::{Fault, Span, SyntaxError};
use crate::reader::Reader;
use crate::tokens::Kind;

/// The ASCII characters that a game's strings are made of, as one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Alphabet(u128);

impl Alphabet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn with(mut self, characters: &str) -> Self {
        let mut index = 0;
        while index < characters.len() {
            let byte = characters.as_bytes()[index];
            if byte.is_ascii() {
                self.0 |= 1 << byte;
            }
            index += 1;
        }
        self
    }

    fn contains(self, c: char) -> bool {
        c.is_ascii() && self.0 >> c as u32 & 1 == 1
    }

    /// Whether `line` is one word that is at least half from the alphabet: a string with a typo.
    pub(crate) fn resembles(self, line: &str) -> bool {
        let word = line.trim();
        let known = word.chars().filter(|&c| self.contains(fold(c))).count();
        known > 0 && 2 * known >= word.chars().count() && !word.contains(char::is_whitespace)
    }

    /// What follows the string that starts `text`, if one does. The name of an argument is not one,
    /// though it may have quotes.
    pub(crate) fn after_string<'a>(self, before: &str, text: &'a str) -> Option<&'a str> {
        // A quote right after a word closes it, or is an apostrophe.
        if self == Self::EMPTY || before.ends_with(char::is_alphanumeric) {
            return None;
        }
        let rest = after_quoted(text).or_else(|| self.after_bare(text))?;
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

impl<'a, E: From<SyntaxError>> Reader<'a, E> {
    /// Reads a string: in double or single quotes, or bare up to a space or a separator. Whether its
    /// characters are allowed is for the game to check.
    ///
    /// # Errors
    /// If a quote is not closed, or a list or the end of the line comes next.
    pub fn text(&mut self, noun: &'static str) -> Result<String, Fault<E>> {
        let (token, alphabet) = (self.peek(), self.vocabulary.alphabet);
        let end = match token.kind {
            Kind::Text => token.span.end,
            Kind::Word | Kind::Number(_) | Kind::Other(_) => {
                let rest = alphabet.after_word(&self.text[token.span.start..]);
                (self.text.len() - rest.len()).max(token.span.end)
            }
            _ => return Err(self.unexpected(noun)),
        };
        let mut written = self.text[token.span.start..end].chars();
        if first(written.as_str()).is_some_and(is_quote) {
            written.next();
            written.next_back();
        } else if self.text[self.at..token.span.start].contains(['"', '“']) {
            return Err(Fault::new(self.at..end, SyntaxError::UnclosedQuote));
        }
        self.at = end;
        // A word processor makes one long dash of two or three short ones, so that one is kept as it
        // is, for the game to refuse. Markdown puts a backslash before a mark.
        let folded = written.map(|c| if "–—".contains(c) { c } else { fold(c) });
        Ok(folded.filter(|&c| alphabet.contains(c) || c != '\\' && !is_ignorable(c)).collect())
    }

    /// Reads the next line that is not blank as a row of one-character cells, with their places.
    ///
    /// Spaces, commas and other separators are left out, and full-width characters become ASCII.
    pub fn cells(&mut self) -> impl Iterator<Item = (char, Span)> + use<'a, E> {
        let is_filler = |c: char| " \n,;|\\>".contains(c) || is_ignorable(c);
        // On some boards `#` is a wall, so there are comments only where it is known not to be.
        let known = self.vocabulary.cells;
        let has_comments = !known.is_empty() && !known.contains(['#', '/']);
        let mut rest = trim(&self.text[self.at..], is_filler);
        while let Some(after) = after_comment("", rest).filter(|_| has_comments) {
            rest = trim(after, is_filler);
        }
        let (start, line) = (self.text.len() - rest.len(), first_line(rest));
        self.at = start + line.len();
        let line = if has_comments { uncommented(line) } else { line };
        line.char_indices().filter(move |&(_, c)| !is_filler(fold(c))).flat_map(move |(at, c)| {
            // Word processors turn three dots into one character.
            let (cell, count) = if c == '…' { ('.', 3) } else { (fold(c), 1) };
            std::iter::repeat_n((cell, start + at..start + at + c.len_utf8()), count)
        })
    }
}
