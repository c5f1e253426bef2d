//! What stands between cases: titles, and lines that look like cases but follow no label.

use super::reader::{Ahead, Reader};
use super::titles::{after_caption, is_title};
use crate::characters::first_line;
use crate::comments::uncommented;
use crate::error::{Fault, SyntaxError};
use crate::tokens::token::Kind;

impl<E: From<SyntaxError>> Reader<'_, E> {
    /// Passes everything that may stand between two cases.
    pub fn skip_titles(&mut self) {
        // Only a whole line is a title, and the first line of an input counts as whole.
        let mut is_line_start = self.at == self.first_case_start;
        loop {
            if is_line_start {
                self.skip_title();
            }
            is_line_start = self.eat(Kind::LineEnd);
            if !(is_line_start || self.eat(Kind::Comma) || self.eat(Kind::Semicolon)) {
                return;
            }
        }
    }

    /// Passes a caption, and then the rest of the line if it is a title.
    fn skip_title(&mut self) {
        // Most lines are data from their first bytes, and are not worth a closer look.
        if let [b'[', b'0'..=b'9' | b'[', ..] = self.text.as_bytes()[self.at..] {
            return;
        }
        let rest = after_caption(&self.text[self.at..]);
        self.at = self.text.len() - rest.len();
        if rest.starts_with(|c: char| c.is_ascii_digit()) {
            return;
        }
        let line = first_line(rest);
        if is_title(line, self.vocabulary) {
            self.at += line.len();
        } else if let Some(words) = Some(uncommented(line)).filter(|words| words.len() < line.len())
            && is_title(words, self.vocabulary)
        {
            self.at += words.len();
        }
    }

    /// Whether the first thing after any titles is a number, a list or one of the game's arguments.
    pub(crate) fn starts_with_data(mut self) -> bool {
        self.skip_titles();
        matches!(self.ahead(), Ahead::Number | Ahead::List) || self.name().is_ok()
    }

    /// Where the first line or labelled value starts that is a whole case.
    pub(crate) fn find_case<P>(
        mut self,
        grammar: &mut impl FnMut(&mut Self) -> Result<P, Fault<E>>,
    ) -> Option<usize> {
        self.first_case_start = usize::MAX;
        while self.at < self.text.len() {
            let line = first_line(&self.text[self.at..]);
            let value =
                line.find([':', '[']).map(|mark| mark + usize::from(line[mark..].starts_with(':')));
            for skipped in [0].into_iter().chain(value) {
                let mut probe = self.clone();
                probe.at += skipped;
                let may_start =
                    matches!(probe.ahead(), Ahead::Number | Ahead::List | Ahead::Arguments);
                // An answer of 0 would read as an empty case.
                let is_case =
                    may_start && line[skipped..].trim() != "0" && grammar(&mut probe).is_ok();
                if is_case && matches!(probe.ahead(), Ahead::LineEnd | Ahead::End) {
                    return Some(self.at);
                }
            }
            self.at += line.len();
            self.at += self.text[self.at..].chars().next().map_or(0, char::len_utf8);
        }
        None
    }
}
