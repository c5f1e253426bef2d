//! One argument: a number, a list in brackets, or lines of numbers.

use itertools::Itertools;

use super::case::USE_BRACKETS;
use super::digits::plain_numbers;
use super::tokens::{Sort, Token};
use super::{Read, Reader, refuse};
use crate::characters::{first, first_line, fold, is_ignorable, trim, uncommented};
use crate::error::{Span, SyntaxError};
use crate::signature::{Argument, Kind, Limit, LimitError, Parameter, Slot};

impl Reader<'_> {
    /// Reads an argument that has no count before it, and checks it against its limits.
    pub(super) fn argument(&mut self, parameter: &Parameter) -> Read<Argument> {
        self.skip_separators();
        let (start, most) = (*self, parameter.len.most as usize);
        let argument = match parameter.kind {
            Kind::List if self.is_at_list() => {
                Argument::List(self.list_of_numbers(parameter, most)?)
            }
            Kind::Rows if self.is_at_list() => {
                let row =
                    |it: &mut Self| it.list_of_numbers(parameter, parameter.width.most as usize);
                Argument::Rows(self.list(most, row)?)
            }
            Kind::TextRows if self.is_at_list() => {
                Argument::TextRows(self.list(most, |it| it.string(parameter))?)
            }
            _ => self.bare_argument(parameter, false)?,
        };
        self.checked(&start, parameter, argument)
    }

    /// Reads the argument with this `index` from plain text, and checks it against its limits.
    pub(super) fn plain_argument(&mut self, parameter: &Parameter, index: usize) -> Read<Argument> {
        let start = self.past_separators();
        let has_counts =
            parameter.kind == Kind::Rows && self.grammar.signature.counts_each_row(index);
        let argument = self.bare_argument(parameter, has_counts)?;
        self.checked(&start, parameter, argument)
    }

    /// Reads a length that a `slot` of `parameter` states. It is checked before anything is read that
    /// it announces.
    pub(super) fn count(&mut self, parameter: &Parameter, slot: Slot) -> Read<Limit> {
        self.skip_separators();
        let start = *self;
        let count = self.number(|| format!("the length of {}", parameter.name))?;
        let checked = match slot {
            Slot::Width(_) => parameter.check_width(count),
            _ => parameter.check_len(count),
        };
        checked.or_else(|error| refuse(self.span_since(&start), error))?;
        Ok(Limit::new(count, count))
    }

    /// `argument`, if it is within its limits. Where one number is to blame, the fault points to it.
    fn checked(&self, start: &Self, parameter: &Parameter, argument: Argument) -> Read<Argument> {
        let Err(error) = parameter.check(&argument) else { return Ok(argument) };
        let tokens =
            std::iter::successors(Some(*start), |it| Some(it.past_token())).map(|it| it.peek());
        let mut tokens = tokens.take_while(|it| it.sort != Sort::End && it.span.start < self.at);
        let culprit = match error {
            LimitError::Range { found, .. } if parameter.check_sizes(&argument).is_ok() => {
                tokens.find(|token| token.sort == Sort::Number(Ok(found)))
            }
            _ => None,
        };
        refuse(culprit.map_or(self.span_since(start), |token| token.span), error)
    }

    /// Reads an argument without brackets. If `has_counts`, each row starts with its own length.
    fn bare_argument(&mut self, parameter: &Parameter, has_counts: bool) -> Read<Argument> {
        let (name, len) = (parameter.name, parameter.len.known());
        // An empty argument is a blank line, or no line at all.
        if len != Some(0) {
            self.skip_separators();
        }
        Ok(match (parameter.kind, len) {
            (Kind::Number, _) => Argument::Number(self.number(|| format!("a number for {name}"))?),
            (Kind::Text, Some(0)) => Argument::Text(String::new()),
            (Kind::Text, _) => Argument::Text(self.string(parameter)?),
            (Kind::TextRows, _) => Argument::TextRows(self.rows_of_text(parameter)?),
            (Kind::List, Some(len)) => Argument::List(self.counted_numbers(name, len)?),
            (Kind::List, None) => Argument::List(self.uncounted_numbers(parameter)?),
            (Kind::Rows, _) => Argument::Rows(self.rows_of_numbers(parameter, has_counts)?),
        })
    }

    fn rows_of_numbers(&mut self, parameter: &Parameter, has_counts: bool) -> Read<Vec<Vec<i64>>> {
        let (name, len, mut rows) = (parameter.name, parameter.len.known(), Vec::new());
        if len.is_none() && self.grammar.signature.states_lengths {
            return self.unexpected(format!("{name} in brackets, or its length alone on a line"));
        }
        while len.map_or_else(|| self.past_separators().is_at_number(), |len| rows.len() < len) {
            let width =
                if has_counts { self.count(parameter, Slot::Width(0))? } else { parameter.width };
            rows.push(match width.known() {
                Some(width) => {
                    self.counted_numbers(format_args!("row {} of {name}", rows.len() + 1), width)?
                }
                None => self.uncounted_numbers(&Parameter { len: width, ..*parameter })?,
            });
        }
        Ok(rows)
    }

    /// Reads `len` numbers for `what`: as `cin` does, or else as the rest of one line.
    fn counted_numbers(&mut self, what: impl std::fmt::Display, len: usize) -> Read<Vec<i64>> {
        let (start, mut numbers) = (self.past_separators(), Vec::with_capacity(len.min(1 << 20)));
        while numbers.len() < len && self.past_separators().is_at_number() {
            self.skip_separators();
            // Reading on past the count lets the message say how long the line is.
            self.line_of_numbers(
                &mut numbers,
                if self.is_like_cin { len } else { len + (1 << 20) },
            )?;
            if !self.is_like_cin {
                break;
            }
        }
        let expected = || format!("{len} number{} for {what}", if len == 1 { "" } else { "s" });
        match numbers.len() {
            found if found == len => Ok(numbers),
            0 => start.unexpected(expected()),
            found => {
                let cause =
                    SyntaxError::Unexpected { expected: expected(), found: found.to_string() };
                refuse(self.span_since(&start), cause)
            }
        }
    }

    /// Reads the rest of a line that has no count before it, and that can only be one list.
    fn uncounted_numbers(&mut self, parameter: &Parameter) -> Read<Vec<i64>> {
        self.skip_separators();
        let (start, name, mut numbers) = (*self, parameter.name, Vec::new());
        if !self.is_at_number() {
            return self.unexpected(format!("a list for {name}, such as [2,7,9]"));
        }
        self.line_of_numbers(&mut numbers, parameter.len.most as usize + 1)?;
        start.check_uncounted_line()?;
        if numbers.len() == 1 && self.grammar.signature.states_lengths {
            let length = format!("the length of {name}");
            let cause = SyntaxError::ambiguous(length, "its only number", USE_BRACKETS);
            return refuse(self.span_since(&start), cause);
        }
        Ok(numbers)
    }

    /// Adds the numbers up to the end of the line, which are all separated in the same way. It stops
    /// early once there are `most`.
    fn line_of_numbers(&mut self, numbers: &mut Vec<i64>, most: usize) -> Read<()> {
        let (bytes, before) = (self.text.as_bytes(), numbers.len());
        let end = plain_numbers(bytes, self.span_ahead().start, numbers, most);
        match end.map(|end| (end, &bytes[end..])) {
            Some((end, [] | [b'\n' | b'\r', ..] | [b' ', b'\n' | b'\r', ..])) => self.at = end,
            Some((end, [b' ', ..])) if numbers.len() == most => self.at = end,
            _ => {
                numbers.truncate(before);
                return self.line_of_tokens(numbers, most);
            }
        }
        Ok(())
    }

    /// As [`line_of_numbers`](Self::line_of_numbers), for a line with anything unusual in it.
    fn line_of_tokens(&mut self, numbers: &mut Vec<i64>, most: usize) -> Read<()> {
        let mut separators = Separators::default();
        loop {
            numbers.push(self.number(|| "a number".into())?);
            // A spreadsheet pads its short rows with separators.
            if numbers.len() == most || self.is_at_line_end() {
                return separators.check_for_thousands();
            }
            let between = self.peek();
            if (self.eat(Sort::Comma) || self.eat(Sort::Semicolon))
                && matches!(self.ahead(), Sort::Comma | Sort::Semicolon)
            {
                return refuse(between.span, SyntaxError::Gap);
            } else if self.is_at_number() {
                separators.note(self.text, &between)?;
            }
        }
    }

    /// Refuses the line ahead if it has an empty cell or two numbers in one, or if its columns have
    /// different kinds of heading.
    fn check_uncounted_line(&self) -> Read<()> {
        let (before, line) =
            (&self.text[..self.at], uncommented(first_line(&self.text[self.at..])));
        let blame = |cause| refuse(self.at..self.at + line.len(), cause);

        let last = before.chars().rev().map(fold).find(|&c| c != ' ' && !is_ignorable(c));
        let tabbed = || line.trim().split('\t').map(str::trim);
        if last.is_some_and(|c| ",;".contains(c)) || tabbed().any(str::is_empty) {
            return blame(SyntaxError::Gap);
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

    /// Reads at most `most` numbers in brackets, none of which has its digits grouped by commas.
    fn list_of_numbers(&mut self, parameter: &Parameter, most: usize) -> Read<Vec<i64>> {
        let (bytes, mut numbers) = (self.text.as_bytes(), Vec::with_capacity(self.last_len));
        let open = self.span_ahead().start;
        let end = plain_numbers(bytes, open + 1, &mut numbers, most);
        if let Some(end) = end.filter(|&end| bytes[open] == b'[' && bytes.get(end) == Some(&b']')) {
            (self.at, self.last_len) = (end + 1, numbers.len());
            return Ok(numbers);
        }
        let mut separators = Separators::default();
        let noun = || format!("a number in {}", parameter.name);
        let numbers = self.list_with(most, &mut separators, |reader| reader.number(noun))?;
        separators.check_for_thousands().map(|()| numbers)
    }

    /// Reads a bracketed list of at most `most` items, separated all by commas or all by spaces.
    fn list<T>(&mut self, most: usize, item: impl Fn(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        self.list_with(most, &mut Separators::default(), item)
    }

    fn list_with<T>(
        &mut self,
        most: usize,
        separators: &mut Separators,
        item: impl Fn(&mut Self) -> Read<T>,
    ) -> Read<Vec<T>> {
        let conversion = *self;
        let is_converted = self.eat(Sort::Conversion);
        self.skip_line_ends();
        let open = *self;
        let Sort::Open(closer) = self.ahead() else { return self.unexpected("a list in brackets") };
        *self = self.past_token();

        let mut items = Vec::new();
        while !self.closes(&open, closer)? {
            let between = self.peek();
            if !items.is_empty() {
                if self.eat(Sort::Comma) && self.closes(&open, closer)? {
                    break;
                } else if matches!(self.ahead(), Sort::Semicolon | Sort::Assign | Sort::Other(_)) {
                    return self.unexpected("a comma");
                }
                separators.note(self.text, &between)?;
            }
            if self.ahead() == Sort::Comma {
                return refuse(self.span_ahead(), SyntaxError::Gap);
            } else if items.len() == most {
                return refuse(self.span_ahead(), SyntaxError::TooMany(most));
            }
            items.push(item(self)?);
        }
        if is_converted && !self.closes(&conversion, ')')? {
            return self.unexpected("a closing bracket");
        }
        Ok(items)
    }

    /// Passes line ends, and then the bracket that closes the one at `open` if it is there.
    pub(super) fn closes(&mut self, open: &Self, closer: char) -> Read<bool> {
        self.skip_line_ends();
        match self.ahead() {
            Sort::End => refuse(open.span_ahead(), SyntaxError::Unclosed("bracket")),
            Sort::Close(found) if found != closer => self.unexpected("the matching bracket"),
            _ => Ok(self.eat(Sort::Close(closer))),
        }
    }
}

/// How the items of one list have been separated so far.
#[derive(Default)]
struct Separators {
    /// A comma or a semicolon, or `Some(None)` for white space alone.
    style: Option<Option<Sort>>,
    /// The first comma with three digits right after it.
    suspect: Option<Span>,
    has_spaced_comma: bool,
    has_other_tight_comma: bool,
}

impl Separators {
    /// Notes the token that followed an item: a separator, or already the next item.
    fn note(&mut self, text: &str, between: &Token) -> Read<()> {
        let style = Some(between.sort).filter(|sort| matches!(sort, Sort::Comma | Sort::Semicolon));
        if *self.style.get_or_insert(style) != style {
            return refuse(between.span.clone(), SyntaxError::MixedSeparators);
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
    fn check_for_thousands(self) -> Read<()> {
        match self.suspect {
            Some(comma) if self.has_spaced_comma && !self.has_other_tight_comma => {
                refuse(comma, SyntaxError::ThousandsSeparator)
            }
            _ => Ok(()),
        }
    }
}

fn columns(line: &str) -> impl Iterator<Item = &str> {
    line.trim().split([',', ';', '\t'])
}
