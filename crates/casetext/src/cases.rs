//! What reading an input gives.

use std::hint::black_box;

use crate::answers::Stated;
use crate::characters::line_number;
use crate::error::{Fault, MAX_CASES, ReadError, Span, SyntaxError};

/// The room that is left for the problems' own memory is checked once in this many bytes of text.
const STRETCH: usize = 64 << 10;

/// More memory than the problems written in one stretch take.
const HEADROOM: usize = 32 * STRETCH;

pub(crate) type Outcome<P, E> = Result<Cases<P>, ReadError<E>>;

/// What was found in one input: its cases in order, of which there is at least one, with their places
/// and the answers that it states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases<P> {
    pub(crate) problems: Vec<P>,
    pub(crate) spans: Vec<Span>,
    pub(crate) stated: Vec<Stated>,
    pub(crate) unlabelled: Option<LeftOut>,
}

/// The place of something that reads as a case but follows no input label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LeftOut {
    pub(crate) at: usize,
    line: usize,
}

impl LeftOut {
    /// [`Cases::with_lines`] fills in its line.
    pub(crate) fn at(at: usize) -> Self {
        Self { at, line: 0 }
    }
}

impl<P> Cases<P> {
    pub(crate) fn new() -> Self {
        Self { problems: Vec::new(), spans: Vec::new(), stated: Vec::new(), unlabelled: None }
    }

    /// Adds a case, unless there are too many for the limit or for the system's memory.
    pub(crate) fn push(&mut self, problem: P, span: Span) -> Result<(), SyntaxError> {
        if self.problems.len() == MAX_CASES {
            return Err(SyntaxError::TooManyCases);
        }
        let is_new_stretch =
            self.spans.last().is_some_and(|last| last.end / STRETCH != span.end / STRETCH);
        let will_grow = self.spans.len() == self.spans.capacity() && span.end > STRETCH;
        let has_room = self.problems.try_reserve(1).is_ok() && self.spans.try_reserve(1).is_ok();
        if !has_room || (is_new_stretch || will_grow) && !has_headroom() {
            return Err(SyntaxError::NoRoom);
        }
        self.problems.push(problem);
        self.spans.push(span);
        Ok(())
    }

    /// Whether `text` has only white space or a separator beside these cases. Large inputs are like
    /// that, and need no further search.
    pub(crate) fn is_all_of(&self, text: &str) -> bool {
        let ends = std::iter::once(0).chain(self.spans.iter().map(|span| span.end));
        let starts = self.spans.iter().map(|span| span.start).chain([text.len()]);
        // A gap of one byte can hide nothing, and looking at it would cost a cache miss.
        let is_blank =
            |gap: Span| gap.len() <= 1 || text.get(gap).is_some_and(|it| it.trim().is_empty());
        ends.zip(starts).all(|(end, start)| is_blank(end..start))
    }

    /// Works out the lines of the stated answers and of a case that was left out, in one pass.
    pub(crate) fn with_lines(mut self, text: &str) -> Self {
        self.stated.sort_by_key(|stated| stated.at);
        let (mut line, mut counted) = (1, 0);
        for stated in &mut self.stated {
            line += line_number(&text[counted..stated.at]) - 1;
            (stated.line, counted) = (line, stated.at);
        }
        self.stated.sort_by_key(|stated| (!stated.is_clear(), stated.index));
        if let Some(left_out) = &mut self.unlabelled {
            left_out.line = line_number(&text[..left_out.at]);
        }
        self
    }

    /// The same cases, with each problem converted.
    pub fn map<Q>(self, convert: impl FnMut(P) -> Q) -> Cases<Q> {
        let Self { problems, spans, stated, unlabelled } = self;
        Cases { problems: problems.into_iter().map(convert).collect(), spans, stated, unlabelled }
    }

    /// The problems.
    pub fn problems(&self) -> &[P] {
        &self.problems
    }

    /// The problems, for keeping.
    pub fn into_problems(self) -> Vec<P> {
        self.problems
    }

    /// Where each problem stands in the text.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// The answers that the text states, in order, and at most one for a case.
    pub fn stated(&self) -> &[Stated] {
        &self.stated[..self.stated.partition_point(Stated::is_clear)]
    }

    /// The first line, counted from 1, that stands in an answer's place and cannot be understood.
    pub fn unclear_answer_line(&self) -> Option<usize> {
        self.stated.iter().find(|stated| !stated.is_clear()).map(|stated| stated.line)
    }

    /// In a text with input labels only what follows one is read. This is the first line, counted
    /// from 1, at which something that reads as a case was left out because it has no label.
    pub fn unlabelled_line(&self) -> Option<usize> {
        self.unlabelled.map(|left_out| left_out.line)
    }

    /// The only problem of `text`, which is the text that these cases were read from.
    ///
    /// # Errors
    /// If there is a second case.
    pub fn into_only<E: From<SyntaxError>>(mut self, text: &str) -> Result<P, ReadError<E>> {
        match self.spans.get(1) {
            Some(span) => Err(Fault::new(span.clone(), SyntaxError::SecondCase).locate(text, 2)),
            None => Ok(self.problems.remove(0)),
        }
    }
}

impl<P> IntoIterator for Cases<P> {
    type Item = P;
    type IntoIter = std::vec::IntoIter<P>;

    fn into_iter(self) -> Self::IntoIter {
        self.problems.into_iter()
    }
}

/// A grammar allocates in the ordinary way, which aborts the process when it fails. So a larger
/// amount is asked for, and given back, while a refusal can still be reported.
fn has_headroom() -> bool {
    let mut probe = Vec::<u8>::new();
    let is_granted = probe.try_reserve(HEADROOM).is_ok();
    black_box(probe);
    is_granted
}
