//! What reading an input gives.
//!
//! A case of one number takes two bytes of text, and would take a hundred as a `Vec<Argument>`. So
//! the arguments of all cases are packed into one list of 32-bit words, until each is asked for.

use crate::answers::Stated;
use crate::characters::line_number;
use crate::error::{MAX_CASES, ReadError, Span, SyntaxError};
use crate::signature::{Argument, Kind, Parameter};

/// The word that says that the next two hold a number of 64 bits.
const WIDE: i32 = i32::MIN;

/// What was found in one input: its cases in order, of which there is at least one, with their places
/// and the answers that it states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases {
    parameters: &'static [Parameter],
    words: Vec<i32>,
    places: Vec<Place>,
    pub(crate) stated: Vec<Stated>,
    /// The first byte of something that reads as a case, but follows no input label.
    pub(crate) unlabelled: Option<usize>,
    /// The first such thing that stands where only a case or an answer would.
    pub(crate) stray: Option<Span>,
}

/// Where a case stands among the words, and in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    word: u32,
    start: u32,
    end: u32,
}

impl Cases {
    pub(crate) fn new(parameters: &'static [Parameter]) -> Self {
        let (words, places, stated) = Default::default();
        Self { parameters, words, places, stated, unlabelled: None, stray: None }
    }

    /// How many cases there are.
    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// The arguments of the case with this index, in the order of the signature.
    ///
    /// # Panics
    /// If there is no such case.
    pub fn arguments(&self, index: usize) -> Vec<Argument> {
        let mut words = Words(&self.words[self.places[index].word as usize..]);
        match self.parameters {
            [] => vec![words.argument(Kind::Text)],
            parameters => parameters.iter().map(|it| words.argument(it.kind)).collect(),
        }
    }

    /// Blames the case with this index for `cause`. `text` is what the cases were read from.
    ///
    /// # Panics
    /// If there is no such case.
    pub fn refusal<E>(&self, text: &str, index: usize, cause: E) -> ReadError<E> {
        ReadError::new(text, index + 1, self.span(index), cause)
    }

    /// The answers that the text states, in order, and at most one for a case.
    pub fn stated(&self) -> &[Stated] {
        &self.stated[..self.stated.partition_point(Stated::is_clear)]
    }

    /// The first line, counted from 1, that stands in an answer's place and cannot be understood.
    pub fn unclear_answer_line(&self) -> Option<usize> {
        self.stated.iter().find(|stated| !stated.is_clear()).map(|stated| stated.line)
    }

    /// In a `text` with input labels only what follows one is read. This is the first line, counted
    /// from 1, at which something in an explanation or under a heading reads as a case too.
    pub fn unlabelled_line(&self, text: &str) -> Option<usize> {
        Some(line_number(text.get(..self.unlabelled?)?))
    }

    pub(crate) fn span(&self, index: usize) -> Span {
        self.places[index].start as usize..self.places[index].end as usize
    }

    /// The places of all cases in the text.
    pub(crate) fn spans(&self) -> impl Iterator<Item = Span> {
        (0..self.count()).map(|index| self.span(index))
    }

    pub(crate) fn push(&mut self, arguments: &[Argument], span: &Span) -> Result<(), SyntaxError> {
        let narrow = |number| u32::try_from(number).map_err(|_| SyntaxError::TooManyCases);
        if self.count() == MAX_CASES {
            return Err(SyntaxError::TooManyCases);
        }
        let (start, end) = (narrow(span.start)?, narrow(span.end)?);
        self.places.push(Place { word: narrow(self.words.len())?, start, end });
        arguments.iter().for_each(|argument| self.pack(argument));
        Ok(())
    }

    /// Forgets all but the first `count` cases.
    pub(crate) fn truncate(&mut self, count: usize) {
        self.words.truncate(self.places.get(count).map_or(usize::MAX, |it| it.word as usize));
        self.places.truncate(count);
        self.stated.retain(|stated| stated.index < count);
    }

    /// Refuses a stray case, keeps the first answer of each case, and works out the answers' lines.
    pub(crate) fn finished(mut self, text: &str) -> Result<Self, ReadError> {
        if let Some(span) = self.stray.take() {
            let remedy = "put `Input:` before it, or remove it";
            let cause = SyntaxError::ambiguous("a further case", "a part of the example", remedy);
            let before = self.spans().take_while(|case| case.start < span.start).count();
            return Err(ReadError::new(text, before + 1, span, cause));
        }
        self.stated.sort_by_key(|stated| stated.index);
        self.stated.dedup_by_key(|stated| stated.index);
        self.stated.sort_by_key(|stated| stated.at);
        let (mut line, mut counted) = (1, 0);
        for stated in &mut self.stated {
            line += line_number(&text[counted..stated.at]) - 1;
            (stated.line, counted) = (line, stated.at);
        }
        self.stated.sort_by_key(|stated| (!stated.is_clear(), stated.index));
        Ok(self)
    }

    fn pack(&mut self, argument: &Argument) {
        match argument {
            Argument::Number(number) => self.pack_number(*number),
            Argument::List(list) => self.pack_list(list),
            Argument::Text(text) => self.pack_text(text),
            Argument::Rows(rows) => {
                self.pack_number(rows.len() as i64);
                rows.iter().for_each(|row| self.pack_list(row));
            }
            Argument::TextRows(rows) => {
                self.pack_number(rows.len() as i64);
                rows.iter().for_each(|row| self.pack_text(row));
            }
        }
    }

    fn pack_number(&mut self, number: i64) {
        match i32::try_from(number) {
            Ok(word) if word != WIDE => self.words.push(word),
            _ => self.words.extend([WIDE, (number >> 32) as i32, number as i32]),
        }
    }

    /// A list starts with its length. That is negated if any of its numbers needs more than a word.
    fn pack_list(&mut self, numbers: &[i64]) {
        if numbers.iter().fold(true, |all_fit, &it| all_fit & i32::try_from(it).is_ok()) {
            self.pack_number(numbers.len() as i64);
            self.words.extend(numbers.iter().map(|&number| number as i32));
        } else {
            self.pack_number(-(numbers.len() as i64));
            numbers.iter().for_each(|&number| self.pack_number(number));
        }
    }

    fn pack_text(&mut self, text: &str) {
        self.pack_number(text.chars().count() as i64);
        self.words.extend(text.chars().map(|character| character as i32));
    }
}

/// The packed words from some case on.
struct Words<'a>(&'a [i32]);

impl<'a> Words<'a> {
    fn argument(&mut self, kind: Kind) -> Argument {
        match kind {
            Kind::Number => Argument::Number(self.number()),
            Kind::List => Argument::List(self.list()),
            Kind::Text => Argument::Text(self.text()),
            Kind::Rows => Argument::Rows((0..self.number()).map(|_| self.list()).collect()),
            Kind::TextRows => Argument::TextRows((0..self.number()).map(|_| self.text()).collect()),
        }
    }

    fn take(&mut self, count: i64) -> &'a [i32] {
        self.0.split_off(..count as usize).expect("what was packed is unpacked")
    }

    fn number(&mut self) -> i64 {
        match self.take(1)[0] {
            WIDE => i64::from(self.take(1)[0]) << 32 | i64::from(self.take(1)[0].cast_unsigned()),
            word => word.into(),
        }
    }

    fn list(&mut self) -> Vec<i64> {
        match self.number() {
            len @ 0.. => self.take(len).iter().map(|&word| word.into()).collect(),
            negated => (negated..0).map(|_| self.number()).collect(),
        }
    }

    fn text(&mut self) -> String {
        self.list().into_iter().filter_map(|code| char::from_u32(code as u32)).collect()
    }
}
