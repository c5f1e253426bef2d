//! The cases of one input.

use gamecore::text::Span;

use super::collector::{Collected, Game, refusal};
use super::lines::lines;
use super::open;
use super::stated::{Claim, Stated};
use crate::case::Case;
use crate::contest::Options;
use crate::entry::{Entry, Refusal};

/// The cases of one input, in order. There is at least one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Input {
    /// The cases.
    pub cases: Vec<Case>,
    /// The answers that the input states, in order, and at most one for a case.
    pub stated: Vec<Stated>,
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
        let Collected { cases, spans, claims, unlabelled_line } =
            open::read(Game { entry: self, options }, text)?;
        Ok(Input { cases, stated: with_lines(claims, text), unlabelled_line, spans })
    }
}

impl Input {
    /// Checks that the judge could have set every case. `text` is what they were read from.
    ///
    /// # Errors
    /// The first limit that a case passes, at that case's place.
    pub fn check_judge_limits(&self, text: &str) -> Result<(), Refusal> {
        (1..).zip(self.cases.iter().zip(&self.spans)).try_for_each(|(number, (case, span))| {
            case.check_judge_limits().map_err(|cause| refusal(text, number, span.clone(), cause))
        })
    }
}

/// Finds the lines of all `claims` in one pass over `text`.
fn with_lines(mut claims: Vec<(usize, Claim)>, text: &str) -> Vec<Stated> {
    claims.sort_by_key(|(_, claim)| claim.at);
    let (mut starts, mut line) = (lines(text).map(|line| line.start).peekable(), 0);
    let locate = |(index, Claim { answer, at })| {
        line += std::iter::from_fn(|| starts.next_if(|&start| start <= at)).count();
        Stated { index, line, answer }
    };
    let mut stated: Vec<_> = claims.into_iter().map(locate).collect();
    stated.sort_by_key(|stated| stated.index);
    stated
}
