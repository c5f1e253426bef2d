//! What reading an input gives.

use crate::answers::Stated;
use crate::characters::line_number;
use crate::error::{MAX_CASES, ReadError, Span, SyntaxError};
use crate::pack::Pack;
use crate::signature::{Argument, Kind, Parameter};

/// What was found in one input: its cases in order, of which there is at least one, with their places
/// and the answers that it states.
#[derive(Clone, Debug)]
pub struct Cases {
    parameters: &'static [Parameter],
    /// An input that was read in parts has a pack for each.
    earlier: Vec<Pack>,
    last: Pack,
    pub(crate) stated: Vec<Stated>,
    /// The first byte of something that reads as a case, but follows no input label.
    pub(crate) unlabelled: Option<usize>,
    /// The first such thing that stands where only a case or an answer would.
    pub(crate) stray: Option<Span>,
}

impl Cases {
    pub(crate) fn new(parameters: &'static [Parameter]) -> Self {
        let (earlier, last, stated) = Default::default();
        Self { parameters, earlier, last, stated, unlabelled: None, stray: None }
    }

    /// How many cases there are.
    pub fn count(&self) -> usize {
        self.last.end()
    }

    /// The arguments of the case with this index, in the order of the signature.
    ///
    /// # Panics
    /// If there is no such case.
    pub fn arguments(&self, index: usize) -> Vec<Argument> {
        self.unpack(index, &mut Vec::new()).to_vec()
    }

    /// As [`arguments`](Self::arguments), without allocating for each case. `room` must be empty, or have
    /// been used for another of these cases.
    ///
    /// # Panics
    /// If there is no such case.
    #[inline]
    pub fn unpack<'a>(&'a self, index: usize, room: &'a mut Vec<Argument>) -> &'a [Argument] {
        if room.is_empty() {
            *room = self.empty_arguments();
        }
        self.pack_with(index).unpack(index, room)
    }

    #[inline(always)]
    fn pack_with(&self, index: usize) -> &Pack {
        self.earlier.get(self.earlier.partition_point(|it| it.end() <= index)).unwrap_or(&self.last)
    }

    /// An argument of each kind that a case has.
    pub(crate) fn empty_arguments(&self) -> Vec<Argument> {
        match self.parameters {
            [] => vec![Argument::empty(Kind::Text)],
            parameters => parameters.iter().map(|it| Argument::empty(it.kind)).collect(),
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
        self.pack_with(index).span(index)
    }

    /// The places of all cases in the text.
    pub(crate) fn spans(&self) -> impl Iterator<Item = Span> {
        (0..self.count()).map(|index| self.span(index))
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, arguments: &[Argument], span: &Span) -> Result<(), SyntaxError> {
        let has_room = self.count() < MAX_CASES && self.last.push(arguments, span).is_some();
        if has_room { Ok(()) } else { Err(SyntaxError::TooManyCases) }
    }

    /// The only case of an input or of a part of one, in place of none.
    pub(crate) fn just(self, arguments: Vec<Argument>, span: &Span) -> Option<Self> {
        Some(Self { last: Pack::of_one(arguments, span)?, ..self })
    }

    /// These cases and then the `later` ones, which state no answer, unless that is too many.
    pub(crate) fn followed_by(mut self, later: Self) -> Option<Self> {
        for mut pack in later.earlier.into_iter().chain([later.last]) {
            pack.first = self.count();
            self.earlier.push(std::mem::replace(&mut self.last, pack));
        }
        (self.count() <= MAX_CASES).then_some(self)
    }

    /// Forgets all but the first `count` cases.
    pub(crate) fn truncate(&mut self, count: usize) {
        self.last.truncate(count);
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
}
