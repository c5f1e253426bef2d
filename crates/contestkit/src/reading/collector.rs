//! Gathers the cases of a container's excerpts, with their places in the container.

use gamecore::text::{Fault, MAX_CASES, Span, SyntaxError};

use super::excerpt::Excerpt;
use super::lines::{line_of, lines};
use super::stated::{Claim, labelled_claims};
use crate::case::Case;
use crate::contest::{Invalid, Options};
use crate::entry::{Entry, Found, Refusal};

/// The game whose cases are wanted.
#[derive(Clone, Copy)]
pub(super) struct Game<'a> {
    pub(super) entry: &'a Entry,
    pub(super) options: &'a Options,
}

impl Game<'_> {
    /// Reads `text` with the game's own reader, and takes the answers that its labels state.
    pub(super) fn read(self, text: &str) -> Outcome {
        let Found { cases, spans, unlabelled_line } = (self.entry.read_all)(text, self.options)?;
        let mut found = Collected { cases, spans, claims: Vec::new(), unlabelled_line };
        if !found.is_all_of(text) {
            found.claims = labelled_claims(text, &found.spans);
        }
        Ok(found)
    }
}

pub(super) type Outcome = Result<Collected, Refusal>;

/// The cases found in a text so far.
#[derive(Default)]
pub(super) struct Collected {
    pub(super) cases: Vec<Case>,
    pub(super) spans: Vec<Span>,
    /// The stated answers, each with the index of its case.
    pub(super) claims: Vec<(usize, Claim)>,
    pub(super) unlabelled_line: Option<usize>,
}

impl Collected {
    /// The cases of a container that has one excerpt, which `read` reads.
    pub(super) fn of(excerpt: &Excerpt<'_>, read: impl FnOnce(&str) -> Outcome) -> Outcome {
        let mut all = Self::default();
        all.add(excerpt, read(excerpt.text())).map(|()| all)
    }

    /// Adds the `outcome` of reading `excerpt`.
    pub(super) fn add(&mut self, excerpt: &Excerpt<'_>, outcome: Outcome) -> Result<(), Refusal> {
        let (source, before) = (excerpt.source(), self.cases.len());
        let found = outcome.map_err(|Refusal { case, span, cause, .. }| {
            refusal(source, before + case, excerpt.origin(&span), cause)
        })?;
        if let Some(span) = found.spans.get(MAX_CASES - before) {
            let span = excerpt.origin(span);
            return Err(refusal(source, MAX_CASES + 1, span, SyntaxError::TooManyCases));
        }
        self.cases.extend(found.cases);
        self.spans.extend(found.spans.iter().map(|span| excerpt.origin(span)));
        self.claims.extend(found.claims.into_iter().map(|(index, Claim { answer, at })| {
            (before + index, Claim { answer, at: excerpt.origin(&(at..at)).start })
        }));
        self.unlabelled_line = self.unlabelled_line.or_else(|| {
            let line = lines(excerpt.text()).nth(found.unlabelled_line? - 1)?;
            Some(line_of(source, excerpt.origin(&line).start))
        });
        Ok(())
    }

    /// Says that the last cases have these answers, in place of any that they had.
    pub(super) fn claim(&mut self, claims: Vec<Claim>) {
        let first = self.cases.len() - claims.len();
        self.claims.truncate(self.claims.partition_point(|(index, _)| *index < first));
        self.claims.extend((first..).zip(claims));
    }

    /// Whether `text` has only white space or a separator beside these cases. Large inputs are like
    /// that, and are spared every further search.
    pub(super) fn is_all_of(&self, text: &str) -> bool {
        let ends = std::iter::once(0).chain(self.spans.iter().map(|span| span.end));
        let starts = self.spans.iter().map(|span| span.start).chain([text.len()]);
        // A gap of one byte can hide nothing, and looking at it would cost a cache miss.
        let is_blank =
            |gap: Span| gap.len() <= 1 || text.get(gap).is_some_and(|it| it.trim().is_empty());
        ends.zip(starts).all(|(end, start)| is_blank(end..start))
    }
}

/// Blames `span` of `text`, in case number `case`.
pub(super) fn refusal(text: &str, case: usize, span: Span, cause: impl Into<Invalid>) -> Refusal {
    Refusal::new(Fault::<Invalid>::new(span, cause).locate(text, case))
}
