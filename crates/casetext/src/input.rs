//! The loop over a whole input: one section after another, and in each one case after another.

use crate::cases::Cases;
use crate::characters::{fold, is_binary, last_line, line_number};
use crate::comments::uncommented;
use crate::error::{Fault, ReadError, SyntaxError};
use crate::grammar::reader::{Ahead, Reader};
use crate::grammar::titles::gives_values;
use crate::labels::{Label, LabelKind, labels};
use crate::sections::{Section, labels_and_hiding, sections};
use crate::tokens::token::Kind;
use crate::vocabulary::Vocabulary;

/// So many bytes at the start of an input are enough to tell that it is not text.
const SAMPLE: usize = 1024;

/// Reads all of `text`, calling `grammar` at the start of each case.
///
/// # Errors
/// At the first fault, or if there is no case.
pub fn read_cases<P, E: From<SyntaxError>>(
    text: &str,
    vocabulary: Vocabulary,
    mut grammar: impl FnMut(&mut Reader<'_, E>) -> Result<P, Fault<E>>,
) -> Result<Cases<P>, ReadError<E>> {
    if let Some((at, c)) = text.char_indices().take(SAMPLE).find(|&(_, c)| is_binary(fold(c))) {
        return Err(Fault::new(at..at + c.len_utf8(), SyntaxError::NotText).locate(text, 1));
    }
    let mut shown =
        labels_and_hiding(text).filter(|(_, is_hidden)| !is_hidden).map(|(label, _)| label);
    read_sections(text, &mut shown, vocabulary, &mut grammar).or_else(|error| {
        if quotes_examples::<E>(text, vocabulary) {
            read_sections(text, &mut labels(text), vocabulary, &mut grammar)
        } else {
            Err(error)
        }
    })
}

/// Whether `text`, which does not read as cases without its comments, has examples in them, as a
/// solution that quotes its problem does. A remark that follows a faulty case is no such example.
fn quotes_examples<E: From<SyntaxError>>(text: &str, vocabulary: Vocabulary) -> bool {
    let Some((hidden, _)) = labels_and_hiding(text).find(|(_, is_hidden)| *is_hidden) else {
        return false;
    };
    let before = &text[..hidden.span.start];
    let trails_values =
        hidden.kind == LabelKind::Input && gives_values(uncommented(last_line(before)));
    !trails_values && !Reader::<E>::new(text, 0..before.len(), vocabulary).starts_with_data()
}

fn read_sections<P, E: From<SyntaxError>>(
    text: &str,
    labels: &mut dyn Iterator<Item = Label>,
    vocabulary: Vocabulary,
    grammar: &mut impl FnMut(&mut Reader<'_, E>) -> Result<P, Fault<E>>,
) -> Result<Cases<P>, ReadError<E>> {
    let mut cases = Cases::new();
    let (mut read_until, mut unlabelled) = (0, None);
    for Section { label, body } in sections(text, labels) {
        let skipped = Reader::new(text, read_until..body.start, vocabulary);
        unlabelled = unlabelled.or_else(|| skipped.find_case(grammar));
        read_until = body.end;
        let before = cases.problems().len();
        let mut outcome = Reader::new(text, body, vocabulary).read_into(&mut cases, grammar);
        if outcome.is_ok() && cases.problems().len() == before {
            outcome = Err(match label {
                Some(label) => Fault::new(label, SyntaxError::EmptyInput),
                None => Fault::new(0..0, SyntaxError::NoCase),
            });
        }
        outcome.map_err(|fault| fault.locate(text, cases.problems().len() + 1))?;
    }
    let skipped = Reader::new(text, read_until..text.len(), vocabulary);
    let unlabelled = unlabelled.or_else(|| skipped.find_case(grammar));
    cases.unlabelled = unlabelled.map(|at| line_number(&text[..at]));
    Ok(cases)
}

impl<E: From<SyntaxError>> Reader<'_, E> {
    fn read_into<P>(
        mut self,
        cases: &mut Cases<P>,
        grammar: &mut impl FnMut(&mut Self) -> Result<P, Fault<E>>,
    ) -> Result<(), Fault<E>> {
        self.skip_titles();
        self.first_case_start = self.at;
        // A JSON array of objects is a list of cases.
        let open = self.peek();
        let mut inside = self.past(&open);
        let mut in_array = open.kind == Kind::Open(']')
            && inside.peek_across_lines().kind == Kind::Open('}')
            && inside.ahead() == Ahead::Arguments;
        if in_array {
            self = inside;
        }
        while in_array || self.ahead() != Ahead::End {
            if in_array && self.closes(&open, ']')? {
                in_array = false;
            } else {
                self.read_case(cases, grammar)?;
            }
            self.skip_titles();
        }
        Ok(())
    }

    fn read_case<P>(
        &mut self,
        cases: &mut Cases<P>,
        grammar: &mut impl FnMut(&mut Self) -> Result<P, Fault<E>>,
    ) -> Result<(), Fault<E>> {
        let first = self.span_ahead();
        let problem = grammar(self)?;
        // `[1,2][0]` and Go's `[2]int{1,2}` must not pass as two cases.
        let ends = |kind| {
            matches!(
                kind,
                Kind::LineEnd | Kind::End | Kind::Comma | Kind::Semicolon | Kind::Close(']')
            )
        };
        if !ends(self.peek().kind) {
            return Err(self.unexpected("the end of the case"));
        }
        cases.push(problem, self.span_from(&first)).map_err(|cause| Fault::new(first, cause))
    }
}
