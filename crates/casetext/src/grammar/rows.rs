//! Rows without brackets: a board's cells, and a spreadsheet's numbers.

use itertools::Itertools;

use super::reader::Reader;
use crate::characters::{first_line, fold, is_dressing, trim};
use crate::comments::{after_comment, uncommented};
use crate::error::{Fault, SyntaxError};
use crate::span::Span;

impl<'a, E: From<SyntaxError>> Reader<'a, E> {
    /// Reads the next line that is not blank as a row of one-character cells, with their places.
    ///
    /// Spaces, commas and other separators are left out, and full-width characters become ASCII.
    pub fn cells(&mut self) -> impl Iterator<Item = (char, Span)> + use<'a, E> {
        let is_filler = |c: char| " \n,;|\\>".contains(c) || is_dressing(c);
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

    /// Checks that the line ahead, whose numbers no count vouches for, can only be one list.
    ///
    /// # Errors
    /// If it has an empty cell or two numbers in one, or its columns have unlike headings.
    pub fn check_uncounted_line(&self, noun: &'static str) -> Result<(), Fault<E>> {
        let (before, line) =
            (&self.text[..self.at], uncommented(first_line(&self.text[self.at..])));
        let blame = |cause| Err(Fault::new(self.at..self.at + line.len(), cause));

        let last = before.chars().rev().map(fold).find(|&c| c != ' ' && !is_dressing(c));
        let tabbed = || line.trim().split('\t').map(str::trim);
        if last.is_some_and(|c| ",;".contains(c)) || tabbed().any(str::is_empty) {
            return blame(SyntaxError::Gap { noun });
        }
        if tabbed().count() > 1 && tabbed().any(|cell| cell.contains(char::is_whitespace)) {
            return blame(SyntaxError::MixedSeparators);
        }

        // `p1,p2,p3` heads a list, and `id,p1,p2` does not.
        let above = before.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
        let mut kinds =
            columns(above).map(|heading| heading.trim_matches(|c: char| !c.is_alphabetic()));
        if columns(above).count() == columns(line).count() && !kinds.all_equal() {
            return blame(SyntaxError::Headings);
        }
        Ok(())
    }
}

fn columns(line: &str) -> impl Iterator<Item = &str> {
    line.trim().split([',', ';', '\t'])
}
