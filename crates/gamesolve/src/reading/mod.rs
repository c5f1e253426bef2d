//! From the text of a file or a paste to the cases that it holds.

use gamecore::text::{Fault, Span};

use crate::case::Case;
use crate::contest::{Invalid, Options};
use crate::entry::{Entry, Found, Refusal};

/// The cases of one input, in order. There is at least one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Input {
    /// The cases.
    pub cases: Vec<Case>,
    /// In a text with input labels only what follows one is read. This is the first line, counted
    /// from 1, at which something that reads as a case was left out for want of a label.
    pub unlabelled_line: Option<usize>,
    spans: Vec<Span>,
}

impl Entry {
    /// Reads every case in `text`, in any form that the manual lists.
    ///
    /// # Errors
    /// At the first thing that is invalid or could be read in two ways, or if there is no case.
    pub fn read(&self, text: &str, options: &Options) -> Result<Input, Refusal> {
        let Found { cases, spans, unlabelled_line } = (self.read_all)(text, options)?;
        Ok(Input { cases, unlabelled_line, spans })
    }
}

impl Input {
    /// Checks that the judge could have set every case. `text` is what they were read from.
    ///
    /// # Errors
    /// The first limit that a case passes, at that case's place.
    pub fn check_judge_limits(&self, text: &str) -> Result<(), Refusal> {
        (1..).zip(self.cases.iter().zip(&self.spans)).try_for_each(|(number, (case, span))| {
            let blame = |cause| Fault::<Invalid>::new(span.clone(), cause).locate(text, number);
            case.check_judge_limits().map_err(|cause| Refusal::new(blame(cause)))
        })
    }
}
