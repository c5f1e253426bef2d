//! Lists in brackets, and lines of numbers.

use itertools::Itertools;

use crate::characters::{first, first_line, fold, is_ignorable, trim, uncommented};
use crate::error::{Fault, Span, SyntaxError};
use crate::reader::Reader;
use crate::tokens::{Kind, Token};

impl<E: From<SyntaxError>> Reader<'_, E> {
    /// Reads a bracketed list of at most `limit` items, separated all by commas or all by spaces.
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
        if let Some((numbers, len)) = tight_list(&self.text.as_bytes()[self.at..], limit) {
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

    /// Reads at most `limit` numbers up to the end of the line, all separated in the same way.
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

    /// Checks that the line ahead, which has no count before it, can only be one list.
    ///
    /// # Errors
    /// If it has an empty cell or two numbers in one, or its columns have different kinds of heading.
    pub fn check_uncounted_line(&self, noun: &'static str) -> Result<(), Fault<E>> {
        let (before, line) =
            (&self.text[..self.at], uncommented(first_line(&self.text[self.at..])));
        let blame = |cause| Err(Fault::new(self.at..self.at + line.len(), cause));

        let last = before.chars().rev().map(fold).find(|&c| c != ' ' && !is_ignorable(c));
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

/// How the items of one list have been separated so far.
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

fn columns(line: &str) -> impl Iterator<Item = &str> {
    line.trim().split([',', ';', '\t'])
}

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// This many numbers are gathered on the stack at a time. Most lists then get one allocation, of just
/// their size.
const BATCH: usize = 128;

/// The numbers of the list that starts `bytes`, and its length in bytes, if it is written exactly as
/// a judge writes it: `[2,7,9]`.
///
/// A file of many small cases takes longer to tokenise than to solve. Here a number's digits are
/// read as one 64-bit word, without a branch for each. Anything unusual is left to the tokeniser.
fn tight_list(bytes: &[u8], limit: usize) -> Option<(Vec<u32>, usize)> {
    bytes.starts_with(b"[").then_some(())?;
    let (mut numbers, mut batch, mut at) = (Vec::new(), [0; BATCH], 1);
    while numbers.len() < limit {
        for index in 0..BATCH {
            let (number, digits) = tight_number(word(&bytes[at..]))?;
            batch[index] = number;
            at += digits + 1;
            match bytes.get(at - 1)? {
                b',' => {}
                b']' if numbers.len() + index < limit => {
                    numbers.extend_from_slice(&batch[..=index]);
                    return Some((numbers, at));
                }
                _ => return None,
            }
        }
        numbers.extend_from_slice(&batch);
    }
    None
}

/// The first eight of `bytes`, with zeros past their end.
fn word(bytes: &[u8]) -> [u8; 8] {
    let padded = || std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0));
    bytes.first_chunk().copied().unwrap_or_else(padded)
}

/// The number of one to seven digits that starts `bytes`, and how many digits it has.
fn tight_number(bytes: [u8; 8]) -> Option<(u32, usize)> {
    let values = u64::from_le_bytes(bytes) ^ (ONES * u64::from(b'0'));
    // Adding 118 carries a byte above 9 into its top bit.
    let not_digits = (values | values.wrapping_add(ONES * 118)) & (ONES * 128);
    let digits = not_digits.trailing_zeros() as usize / 8;
    if !(1..8).contains(&digits) || (bytes[0] == b'0' && digits > 1) {
        return None;
    }
    // Right-align the digits, and join neighbours: pairs, then fours, then all eight.
    let aligned = values << (64 - 8 * digits);
    let pairs = (aligned.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, digits))
}
