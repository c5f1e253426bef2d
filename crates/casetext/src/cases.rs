//! What reading an input gives.
//!
//! A case of one number takes two bytes of text, and would take a hundred as a `Vec<Argument>`. So
//! the arguments of all cases are packed into one list of bytes, until each is asked for. A list is
//! stored as its length, the bytes that its widest number needs, and its numbers at that width.

use crate::answers::Stated;
use crate::characters::line_number;
use crate::error::{MAX_CASES, ReadError, Span, SyntaxError};
use crate::signature::{Argument, Kind, Parameter, are_surely_within};

/// What was found in one input: its cases in order, of which there is at least one, with their places
/// and the answers that it states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases {
    parameters: &'static [Parameter],
    bytes: Vec<u8>,
    places: Vec<Place>,
    pub(crate) stated: Vec<Stated>,
    /// The first byte of something that reads as a case, but follows no input label.
    pub(crate) unlabelled: Option<usize>,
    /// The first such thing that stands where only a case or an answer would.
    pub(crate) stray: Option<Span>,
}

/// Where a case stands among the bytes, and in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    byte: u32,
    start: u32,
    end: u32,
}

impl Cases {
    pub(crate) fn new(parameters: &'static [Parameter]) -> Self {
        let (bytes, places, stated) = Default::default();
        Self { parameters, bytes, places, stated, unlabelled: None, stray: None }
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
        let mut packed = Packed(&self.bytes[self.places[index].byte as usize..]);
        match self.parameters {
            [] => vec![packed.argument(Kind::Text)],
            parameters => parameters.iter().map(|it| packed.argument(it.kind)).collect(),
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
        self.places.push(Place { byte: narrow(self.bytes.len())?, start, end });
        arguments.iter().for_each(|argument| self.pack(argument));
        Ok(())
    }

    /// Forgets all but the first `count` cases.
    pub(crate) fn truncate(&mut self, count: usize) {
        self.bytes.truncate(self.places.get(count).map_or(usize::MAX, |it| it.byte as usize));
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
            Argument::Number(number) => self.pack_list(&[*number]),
            Argument::List(list) => self.pack_list(list),
            Argument::Text(text) => self.pack_text(text),
            Argument::Rows(rows) => {
                self.pack_len(rows.len());
                rows.iter().for_each(|row| self.pack_list(row));
            }
            Argument::TextRows(rows) => {
                self.pack_len(rows.len());
                rows.iter().for_each(|row| self.pack_text(row));
            }
        }
    }

    fn pack_len(&mut self, len: usize) {
        self.bytes.extend((len as u32).to_le_bytes());
    }

    fn pack_list(&mut self, numbers: &[i64]) {
        self.pack_len(numbers.len());
        if are_surely_within(numbers, i16::MIN.into()..=i16::MAX.into()) {
            self.pack_numbers(numbers, |number| (number as i16).to_le_bytes());
        } else if are_surely_within(numbers, i32::MIN.into()..=i32::MAX.into()) {
            self.pack_numbers(numbers, |number| (number as i32).to_le_bytes());
        } else {
            self.pack_numbers(numbers, i64::to_le_bytes);
        }
    }

    fn pack_numbers<const WIDTH: usize>(
        &mut self,
        numbers: &[i64],
        bytes: impl Fn(i64) -> [u8; WIDTH],
    ) {
        self.bytes.push(WIDTH as u8);
        self.bytes.extend(numbers.iter().flat_map(|&number| bytes(number)));
    }

    fn pack_text(&mut self, text: &str) {
        self.pack_len(text.len());
        self.bytes.extend(text.bytes());
    }
}

/// The packed bytes from some case on.
struct Packed<'a>(&'a [u8]);

impl<'a> Packed<'a> {
    fn argument(&mut self, kind: Kind) -> Argument {
        match kind {
            Kind::Number => Argument::Number(self.list()[0]),
            Kind::List => Argument::List(self.list()),
            Kind::Text => Argument::Text(self.text()),
            Kind::Rows => Argument::Rows((0..self.len()).map(|_| self.list()).collect()),
            Kind::TextRows => Argument::TextRows((0..self.len()).map(|_| self.text()).collect()),
        }
    }

    /// The next `count` groups of `WIDTH` bytes.
    fn take<const WIDTH: usize>(&mut self, count: usize) -> &'a [[u8; WIDTH]] {
        self.0.split_off(..count * WIDTH).expect("what was packed is unpacked").as_chunks().0
    }

    fn len(&mut self) -> usize {
        u32::from_le_bytes(self.take(1)[0]) as usize
    }

    fn list(&mut self) -> Vec<i64> {
        match (self.len(), self.take(1)[0]) {
            (len, [2]) => self.take(len).iter().map(|&it| i16::from_le_bytes(it).into()).collect(),
            (len, [4]) => self.take(len).iter().map(|&it| i32::from_le_bytes(it).into()).collect(),
            (len, _) => self.take(len).iter().map(|&it| i64::from_le_bytes(it)).collect(),
        }
    }

    fn text(&mut self) -> String {
        let len = self.len();
        String::from_utf8_lossy(self.take::<1>(len).as_flattened()).into_owned()
    }
}
