//! Lists in brackets, and lines of numbers.

use super::reader::Reader;
use super::tight;
use crate::characters::{first, trim};
use crate::error::{Fault, SyntaxError};
use crate::span::Span;
use crate::tokens::token::{Kind, Token};

impl<E: From<SyntaxError>> Reader<'_, E> {
    /// Reads a bracketed list of at most `limit` items, apart by commas or all by spaces.
    ///
    /// # Errors
    /// If there is no list, or it has a gap, is too long or is not closed, or `item` fails.
    pub fn list<T>(
        &mut self,
        noun: &'static str,
        limit: usize,
        item: impl FnMut(&mut Self) -> Result<T, Fault<E>>,
    ) -> Result<Vec<T>, Fault<E>> {
        self.list_with(noun, limit, &mut Separators::default(), item)
    }

    /// Reads a bracketed list of at most `limit` numbers.
    ///
    /// # Errors
    /// As [`list`](Self::list), and if a comma looks like a thousands separator.
    pub fn numbers(&mut self, noun: &'static str, limit: usize) -> Result<Vec<u32>, Fault<E>> {
        if let Some((numbers, len)) = tight::list(&self.text.as_bytes()[self.at..], limit) {
            self.at += len;
            return Ok(numbers);
        }
        self.ungrouped(noun, limit, Self::number)
    }

    /// Reads a bracketed list of at most `limit` numbers that may be negative.
    ///
    /// # Errors
    /// As [`numbers`](Self::numbers).
    pub fn integers(&mut self, noun: &'static str, limit: usize) -> Result<Vec<i64>, Fault<E>> {
        self.ungrouped(noun, limit, Self::integer)
    }

    /// A list of numbers, none of which may have its digits grouped by commas.
    fn ungrouped<T>(
        &mut self,
        noun: &'static str,
        limit: usize,
        number: impl Fn(&mut Self, &'static str) -> Result<T, Fault<E>>,
    ) -> Result<Vec<T>, Fault<E>> {
        let mut separators = Separators::default();
        let numbers =
            self.list_with(noun, limit, &mut separators, |reader| number(reader, noun))?;
        separators.check_for_thousands()?;
        Ok(numbers)
    }

    /// Reads at most `limit` numbers up to the end of the line, all apart in the same way.
    ///
    /// # Errors
    /// If the line holds anything else, has a gap, or has what looks like a thousands separator.
    pub fn line_of_numbers(
        &mut self,
        noun: &'static str,
        limit: usize,
    ) -> Result<Vec<u32>, Fault<E>> {
        let mut separators = Separators::default();
        let mut numbers = Vec::new();
        loop {
            self.check_room(numbers.len(), noun, limit)?;
            numbers.push(self.number(noun)?);
            let between = self.peek();
            // A spreadsheet pads its short rows with separators.
            let mut marks = 0;
            while self.eat(Kind::Comma) || self.eat(Kind::Semicolon) {
                marks += 1;
            }
            match self.peek().kind {
                Kind::LineEnd | Kind::End => break,
                _ if marks > 1 => return Err(Fault::new(between.span, SyntaxError::Gap { noun })),
                Kind::Number(_) => separators.note(self.text, &between)?,
                _ => return Err(self.unexpected(noun)),
            }
        }
        separators.check_for_thousands()?;
        Ok(numbers)
    }

    fn list_with<T>(
        &mut self,
        noun: &'static str,
        limit: usize,
        separators: &mut Separators,
        mut item: impl FnMut(&mut Self) -> Result<T, Fault<E>>,
    ) -> Result<Vec<T>, Fault<E>> {
        let conversion = self.peek();
        let is_converted = self.eat(Kind::Conversion);
        let open = self.peek_across_lines();
        let Kind::Open(closer) = open.kind else { return Err(self.unexpected("a list")) };
        self.at = open.span.end;

        let mut items = Vec::new();
        while !self.closes(&open, closer)? {
            let between = self.peek();
            if !items.is_empty() {
                if self.eat(Kind::Comma) && self.closes(&open, closer)? {
                    break;
                }
                match self.peek().kind {
                    Kind::Semicolon | Kind::Assign | Kind::Other(_) => {
                        return Err(self.unexpected(noun));
                    }
                    _ => separators.note(self.text, &between)?,
                }
            }
            if self.peek().kind == Kind::Comma {
                return Err(Fault::new(self.span_ahead(), SyntaxError::Gap { noun }));
            }
            self.check_room(items.len(), noun, limit)?;
            items.push(item(self)?);
        }
        if is_converted && !self.closes(&conversion, ')')? {
            return Err(self.unexpected("a closing bracket"));
        }
        Ok(items)
    }

    /// Passes line ends, and then the bracket that closes `open` if it is there.
    pub(crate) fn closes(&mut self, open: &Token, closer: char) -> Result<bool, Fault<E>> {
        match self.peek_across_lines().kind {
            Kind::End => Err(Fault::new(open.span.clone(), SyntaxError::Unclosed)),
            Kind::Close(found) if found != closer => Err(self.unexpected("the matching bracket")),
            _ => Ok(self.eat(Kind::Close(closer))),
        }
    }

    fn check_room(&self, len: usize, noun: &'static str, limit: usize) -> Result<(), Fault<E>> {
        if len < limit {
            return Ok(());
        }
        Err(Fault::new(self.span_ahead(), SyntaxError::TooMany { noun, limit }))
    }
}

/// How the items of one list have been set apart so far.
#[derive(Default)]
struct Separators {
    /// A comma or a semicolon, or `Some(None)` for white space alone.
    style: Option<Option<Kind>>,
    /// The first comma with three digits right after it.
    suspect: Option<Span>,
    has_spaced_comma: bool,
    has_other_tight_comma: bool,
}

impl Separators {
    /// Notes the token that followed an item: a separator, or already the next item.
    fn note<E: From<SyntaxError>>(&mut self, text: &str, between: &Token) -> Result<(), Fault<E>> {
        let style = Some(between.kind).filter(|kind| matches!(kind, Kind::Comma | Kind::Semicolon));
        if *self.style.get_or_insert(style) != style {
            return Err(Fault::new(between.span.clone(), SyntaxError::MixedSeparators));
        }
        // Chinese text sets no space after its full-width comma, and never groups digits with it.
        if &text[between.span.clone()] == "," {
            let after = &text[between.span.end..];
            match after.bytes().take_while(u8::is_ascii_digit).count() {
                0 if after.starts_with('-') => self.has_other_tight_comma = true,
                // A comma at the end of a line says nothing about the writer's habit.
                0 => self.has_spaced_comma |= first(trim(after, |c| c == ' ')) != Some('\n'),
                3 => self.suspect = self.suspect.take().or(Some(between.span.clone())),
                _ => self.has_other_tight_comma = true,
            }
        } else {
            self.has_spaced_comma = true;
        }
        Ok(())
    }

    /// Refuses `1,500, 2`, in which the only tight commas stand before three digits.
    fn check_for_thousands<E: From<SyntaxError>>(self) -> Result<(), Fault<E>> {
        match self.suspect {
            Some(comma) if self.has_spaced_comma && !self.has_other_tight_comma => {
                Err(Fault::new(comma, SyntaxError::ThousandsSeparator))
            }
            _ => Ok(()),
        }
    }
}
