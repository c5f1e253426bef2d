//! What reading an input gives.

use std::hint::black_box;

use crate::error::{Fault, MAX_CASES, ReadError, SyntaxError};
use crate::span::Span;

/// The room that is left for the problems' own memory is checked once in so many bytes of text.
const STRETCH: usize = 64 << 10;

/// More memory than the problems written in one stretch take.
const HEADROOM: usize = 32 * STRETCH;

/// The cases of one input, in order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases<P> {
    problems: Vec<P>,
    spans: Vec<Span>,
    pub(crate) unlabelled: Option<usize>,
}

impl<P> Cases<P> {
    pub(crate) fn new() -> Self {
        Self { problems: Vec::new(), spans: Vec::new(), unlabelled: None }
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

    /// In a text with input labels only what follows one is read. This is the first line, counted
    /// from 1, at which something that reads as a case was left out for want of a label.
    pub fn unlabelled_line(&self) -> Option<usize> {
        self.unlabelled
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
