//! The files that tools write around cases: JSON, HTML, a solution's comments, a judge's page.
//!
//! Each container is known by its marks, and is opened into *excerpts*: plain text that the one reader
//! reads, and that remembers its place in the user's file. [`read`] goes through the containers in the
//! order that the [crate's manual](crate#containers) states.

mod excerpt;
mod html;
mod json;
mod layouts;
mod source;

use crate::cases::Cases;
use crate::error::{ReadError, Span, SyntaxError};
use crate::labels::first_letter;
use crate::reader::Grammar;
use crate::signature::Signature;

type Outcome = Result<Cases, ReadError>;

/// As [`Signature::read`], whatever the cases come in.
///
/// # Errors
/// At the first fault, with its place in `text`, or if there is no case.
pub fn read(signature: &Signature, text: &str) -> Result<Cases, ReadError> {
    let grammar = &Grammar::new(signature);
    if let Some(cases) = grammar.read_tidy(text) {
        return Ok(cases);
    } else if first_letter(text.as_bytes()).is_none() {
        return grammar.read_without_words(text)?.finished(text);
    }
    let mut of_inputs = Grammar::new(signature);
    of_inputs.is_all_input = true;
    json::read(&of_inputs, text)
        .or_else(|| source::read_case_blocks(&of_inputs, text, || read_document(grammar, text)))
        .unwrap_or_else(|| read_document(grammar, text))?
        .finished(text)
}

/// Opens HTML, and then a source file. Either may hold any of the layouts.
fn read_document(grammar: &Grammar<'_>, text: &str) -> Outcome {
    let read_shown = |text: &str| {
        let Some(examples) = source::quoted_examples(text) else {
            return layouts::read(grammar, text);
        };
        let mut cases = examples.read(grammar, |examples| layouts::read(grammar, examples))?;
        // Comments are full of lines that look like cases.
        (cases.unlabelled, cases.stray) = (None, None);
        Ok(cases)
    };
    match html::text_of(text) {
        Some(shown) => shown.read(grammar, read_shown),
        None => read_shown(text),
    }
}

/// Blames `span` of the container `text`, in the case that comes after those `found`.
fn refusal(found: &Cases, text: &str, span: Span, cause: impl Into<String>) -> ReadError {
    ReadError::new(text, found.count() + 1, span, SyntaxError::Container(cause.into()))
}
