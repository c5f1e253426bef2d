//! From the text of a file or a paste to the cases that it holds, and the answers that it states.
//!
//! [`casetext::containers`] opens whatever the text comes in, and hands it to the game's own reader.

pub use casetext::Stated;
use casetext::containers::{Game, Grammar};
use casetext::{Fault, ReadError, Span};
use itertools::Itertools;

use crate::case::Case;
use crate::contest::{Invalid, Kind, Signature};

/// The cases of one input, in order. There is at least one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Input {
    /// The cases.
    pub cases: Vec<Case>,
    /// The answers that the input states, in order, and at most one for a case.
    pub stated: Vec<Stated>,
    /// In a text with input labels only what follows one is read. This is the first line, counted
    /// from 1, at which something that reads as a case was left out because it has no label.
    pub unlabelled_line: Option<usize>,
    /// The first line that stands in an answer's place, and cannot be understood as one.
    pub unclear_answer_line: Option<usize>,
    spans: Vec<Span>,
}

/// Text that could not be read as cases of a game, with the place at fault.
#[derive(Debug, thiserror::Error)]
#[error("case {case}, line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct Refusal {
    /// The case that was being read, counted from 1.
    pub case: usize,
    /// The line of the fault, counted from 1.
    pub line: usize,
    /// The character of that line where it starts, counted from 1.
    pub column: usize,
    /// The bytes at fault.
    pub span: Span,
    /// What is wrong.
    pub cause: Invalid,
}

impl Refusal {
    pub(crate) fn new(error: ReadError<impl Into<Invalid>>) -> Self {
        let ReadError { case, line, column, span, cause, .. } = error;
        Self { case, line, column, span, cause: cause.into() }
    }
}

impl Input {
    /// Opens `text`, and reads the cases in it with the `grammar` of a game that has this `signature`.
    pub(crate) fn read(
        text: &str,
        signature: &Signature,
        grammar: &Grammar<'_, Case, Invalid>,
    ) -> Result<Self, Refusal> {
        let named = signature.parameters.iter().filter(|_| signature.method.is_some());
        let game = Game {
            grammar,
            names: &named.map(|parameter| parameter.name).collect_vec(),
            depths: &signature.parameters.iter().map(|it| depth(&it.kind)).collect_vec(),
        };
        let found = game.read(text).map_err(Refusal::new)?;
        let (stated, spans) = (found.stated().to_vec(), found.spans().to_vec());
        let unlabelled_line = found.unlabelled_line();
        let unclear_answer_line = found.unclear_answer_line();
        Ok(Self {
            cases: found.into_problems(),
            stated,
            unlabelled_line,
            unclear_answer_line,
            spans,
        })
    }

    /// An input of nothing but `cases`, each read from its span.
    pub(crate) fn plain(cases: Vec<Case>, spans: Vec<Span>) -> Self {
        Self { cases, stated: Vec::new(), unlabelled_line: None, unclear_answer_line: None, spans }
    }

    /// Checks that the judge could have set every case. `text` is what they were read from.
    ///
    /// # Errors
    /// The first limit that a case breaks, at that case's place.
    pub fn check_judge_limits(&self, text: &str) -> Result<(), Refusal> {
        (1..).zip(self.cases.iter().zip(&self.spans)).try_for_each(|(number, (case, span))| {
            let refuse = |cause| Fault::<Invalid>::new(span.clone(), cause).locate(text, number);
            case.check_judge_limits().map_err(|cause| Refusal::new(refuse(cause)))
        })
    }
}

/// How deep the lists of an argument of this kind nest.
fn depth(kind: &Kind) -> usize {
    match kind {
        Kind::Number | Kind::Text { .. } => 0,
        Kind::List { .. } | Kind::TextRows { .. } => 1,
        Kind::Rows { .. } => 2,
    }
}
