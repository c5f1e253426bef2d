//! The loop over a whole input: one section after another, and in each one case after another.

use crate::answers::{is_integer, stated_answers};
use crate::cases::{Cases, LeftOut, Outcome};
use crate::characters::{first_line, fold, is_binary, last_line, uncommented};
use crate::error::{Fault, ReadError, Span, SyntaxError};
use crate::labels::{Label, LabelKind, Section, labels, labels_and_hiding, sections, shown_labels};
use crate::reader::{Ahead, Reader, Vocabulary};
use crate::titles::gives_values;
use crate::tokens::Kind;

/// This many characters at the start of an input are enough to tell that it is not text.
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
    let mut cases = match read_sections(text, &mut shown_labels(text), vocabulary, &mut grammar) {
        Err(_) if quotes_examples::<E>(text, vocabulary) => {
            read_sections(text, &mut labels(text), vocabulary, &mut grammar)
        }
        read => read,
    }?;
    if !cases.is_all_of(text) {
        cases.stated = stated_answers(text, &cases.spans);
    }
    Ok(cases.with_lines(text))
}

/// Whether `text`, which does not read as cases without its comments, has examples in them, as a
/// solution that quotes its problem does. A remark that follows a faulty case is not such an example.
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
) -> Outcome<P, E> {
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
    cases.unlabelled = unlabelled.map(LeftOut::at);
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
        let (count, before) = (self.case_count(grammar)?, cases.problems.len());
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
        match (count, cases.problems.len() - before) {
            (Some((announced, span)), found) if announced != found => {
                Err(Fault::new(span, SyntaxError::CaseCount { announced, found }))
            }
            _ => Ok(()),
        }
    }

    /// Reads the number of cases, if the game's inputs start with one and this input does.
    fn case_count<P>(
        &mut self,
        grammar: &mut impl FnMut(&mut Self) -> Result<P, Fault<E>>,
    ) -> Result<Option<(usize, Span)>, Fault<E>> {
        if !self.vocabulary.has_case_count || self.ahead() != Ahead::Number {
            return Ok(None);
        }
        let (span, mut rest) = (self.span_ahead(), self.clone());
        let count = rest.number("the number of cases").and_then(|count| match rest.ahead() {
            Ahead::LineEnd | Ahead::End => Ok(count as usize),
            _ => Err(rest.unexpected("the number of cases alone on the first line")),
        });
        rest.skip_titles();
        let mut after_case = |mut reader: Self| {
            grammar(&mut reader).ok()?;
            reader.skip_titles();
            Some(reader)
        };
        let uncounted = after_case(self.clone()).filter(|_| after_case(rest.clone()).is_none());
        match uncounted {
            Some(after) if after.ahead() == Ahead::End => Ok(None),
            // After a count of 1, the start of a faulty case reads as a list of one number.
            Some(after) if after.at > rest.at && matches!(count, Ok(2..)) => {
                Err(Fault::new(span, SyntaxError::NoCaseCount))
            }
            _ => {
                *self = rest;
                Ok(Some((count?, span)))
            }
        }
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
        // Nor must `1,500`, in a game whose case is one number.
        let (before, after) = self.text.as_bytes().split_at(self.at);
        if let (Some(b'0'..=b'9'), [b',', group @ ..]) = (before.last(), after)
            && group.iter().take_while(|byte| byte.is_ascii_digit()).count() == 3
        {
            return Err(Fault::new(self.at..self.at + 1, SyntaxError::ThousandsSeparator));
        }
        cases.push(problem, self.span_from(&first)).map_err(|cause| Fault::new(first, cause))
    }

    /// Where the first line starts that is a whole case, or that has one after a colon.
    ///
    /// What is far more often an answer does not count: anything on the line of an output label, a
    /// column of numbers under one, and a lone number or word anywhere.
    fn find_case<P>(
        mut self,
        grammar: &mut impl FnMut(&mut Self) -> Result<P, Fault<E>>,
    ) -> Option<usize> {
        self.first_case_start = usize::MAX;
        let mut is_under_output = false;
        while self.at < self.text.len() {
            let line = first_line(&self.text[self.at..]);
            let label = shown_labels(line).last().map(|label| label.kind);
            let is_output = matches!(label, Some(LabelKind::Output | LabelKind::Expected));
            is_under_output = is_output || is_under_output && label.is_none();
            let value =
                line.find([':', '[']).map(|mark| mark + usize::from(line[mark..].starts_with(':')));
            for skipped in [0].into_iter().chain(value).filter(|_| !is_output) {
                let mut probe = self.clone();
                probe.at += skipped;
                let first = probe.span_ahead();
                if matches!(probe.ahead(), Ahead::LineEnd | Ahead::End | Ahead::Other)
                    || grammar(&mut probe).is_err()
                {
                    continue;
                }
                let mut case_lines = self.text[probe.span_from(&first)].lines();
                let is_answer = probe.at <= first.end
                    || is_under_output && case_lines.all(|line| is_integer(line.trim()));
                if !is_answer && matches!(probe.ahead(), Ahead::LineEnd | Ahead::End) {
                    return Some(self.at);
                }
            }
            self.at += line.len();
            self.at += self.text[self.at..].chars().next().map_or(0, char::len_utf8);
        }
        None
    }
}
