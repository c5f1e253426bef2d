//! What a row of a spreadsheet can hide, where no count says how many numbers it has.

use itertools::Itertools;

use super::characters::{first_line, fold, is_dressing};
use super::{Fault, Reader, SyntaxError};

impl<E: From<SyntaxError>> Reader<'_, E> {
    /// Checks that the line ahead, whose numbers no count vouches for, can only be one list.
    ///
    /// # Errors
    /// If it has an empty cell or two numbers in one, or its columns have unlike headings.
    pub fn check_uncounted_line(&self, noun: &'static str) -> Result<(), Fault<E>> {
        let (before, line) = (&self.text[..self.at], first_line(&self.text[self.at..]));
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
            cells(above).map(|heading| heading.trim_matches(|c: char| !c.is_alphabetic()));
        if cells(above).count() == cells(line).count() && !kinds.all_equal() {
            return blame(SyntaxError::Headings);
        }
        Ok(())
    }
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.trim().split([',', ';', '\t'])
}
