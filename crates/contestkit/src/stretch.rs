//! Answers neighbouring cases of one input in one go.

use std::ops::Range;

use casetext::{Argument, Cases};
use gamecore::Stopped;

/// Most answers have at most this many bytes, with their line end.
const USUAL_LINE: usize = 8;

/// Some neighbouring cases of an input.
pub(crate) struct Stretch<'a> {
    pub(crate) cases: &'a Cases,
    pub(crate) indices: Range<usize>,
    /// Room for the arguments of one case, which is used again and again.
    pub(crate) room: &'a mut Vec<Argument>,
}

/// The answers of a stretch, each with a line end, or `None` if some arguments are no case.
pub(crate) type Lines = Result<Option<String>, Stopped>;

impl Stretch<'_> {
    /// Asks `answer` about the arguments of each case. This loop is compiled with each game, and so is
    /// optimised as fully as that.
    #[inline(always)]
    pub(crate) fn answer_each(
        self,
        answer: impl Fn(&[Argument]) -> Option<Result<String, Stopped>>,
    ) -> Lines {
        let mut lines = String::with_capacity(self.indices.len() * USUAL_LINE);
        for index in self.indices {
            let Some(answer) = answer(self.cases.unpack(index, self.room)) else { return Ok(None) };
            lines.push_str(&answer?);
            lines.push('\n');
        }
        Ok(Some(lines))
    }
}
