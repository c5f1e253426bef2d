//! The loop over a whole input: labels, titles, and one case after another.

use super::characters::{first_line, fold, is_binary, line_number};
use super::labels::{Section, sections};
use super::titles::{after_caption, is_title};
use super::tokens::Kind;
use super::{Ahead, Fault, ReadError, Reader, Span, SyntaxError, Vocabulary};

/// The most cases in one input.
pub const MAX_CASES: usize = 1_000_000;

/// So many bytes at the start of an input are enough to tell that it is not text.
const SAMPLE: usize = 1024;

/// The cases of one input, in order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases<P> {
    problems: Vec<P>,
    spans: Vec<Span>,
    unlabelled: Option<usize>,
}

impl<P> Cases<P> {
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
    let mut cases = Cases { problems: Vec::new(), spans: Vec::new(), unlabelled: None };
    let (mut read_until, mut unlabelled) = (0, None);
    for Section { label, body } in sections(text) {
        let skipped = Reader::new(text, read_until..body.start, vocabulary);
        unlabelled = unlabelled.or_else(|| skipped.find_case(&mut grammar));
        read_until = body.end;
        let before = cases.problems.len();
        let mut outcome = Reader::new(text, body, vocabulary).read_into(&mut cases, &mut grammar);
        if outcome.is_ok() && cases.problems.len() == before {
            outcome = Err(match label {
                Some(label) => Fault::new(label, SyntaxError::EmptyInput),
                None => Fault::new(0..0, SyntaxError::NoCase),
            });
        }
        outcome.map_err(|fault| fault.locate(text, cases.problems.len() + 1))?;
    }
    let skipped = Reader::new(text, read_until..text.len(), vocabulary);
    let unlabelled = unlabelled.or_else(|| skipped.find_case(&mut grammar));
    Ok(Cases { unlabelled: unlabelled.map(|at| line_number(&text[..at])), ..cases })
}

impl<E: From<SyntaxError>> Reader<'_, E> {
    /// Where the first line or labelled value starts that is a whole case.
    fn find_case<P>(
        mut self,
        grammar: &mut impl FnMut(&mut Self) -> Result<P, Fault<E>>,
    ) -> Option<usize> {
        self.first_case_start = usize::MAX;
        while self.at < self.text.len() {
            let line = first_line(&self.text[self.at..]);
            let value =
                line.find([':', '[']).map(|mark| mark + usize::from(line[mark..].starts_with(':')));
            for skipped in [0].into_iter().chain(value) {
                let mut probe = self.clone();
                probe.at += skipped;
                let may_start =
                    matches!(probe.ahead(), Ahead::Number | Ahead::List | Ahead::Arguments);
                // An answer of 0 would read as an empty case.
                let is_case =
                    may_start && line[skipped..].trim() != "0" && grammar(&mut probe).is_ok();
                if is_case && matches!(probe.ahead(), Ahead::LineEnd | Ahead::End) {
                    return Some(self.at);
                }
            }
            self.at += line.len();
            self.at += self.text[self.at..].chars().next().map_or(0, char::len_utf8);
        }
        None
    }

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
        if cases.problems.len() == MAX_CASES {
            return Err(Fault::new(first, SyntaxError::TooManyCases));
        }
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
        cases.problems.push(problem);
        cases.spans.push(self.span_from(&first));
        Ok(())
    }

    /// Passes everything that may stand between two cases.
    pub fn skip_titles(&mut self) {
        // Only a whole line is a title, and the first line of an input counts as whole.
        let mut is_line_start = self.at == self.first_case_start;
        loop {
            if is_line_start && !self.text[self.at..].starts_with('[') {
                let rest = after_caption(&self.text[self.at..]);
                let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
                let title = (!is_number)
                    .then(|| first_line(rest))
                    .filter(|it| is_title(it, self.vocabulary));
                self.at = self.text.len() - rest.len() + title.map_or(0, str::len);
            }
            is_line_start = self.eat(Kind::LineEnd);
            if !(is_line_start || self.eat(Kind::Comma) || self.eat(Kind::Semicolon)) {
                return;
            }
        }
    }
}
