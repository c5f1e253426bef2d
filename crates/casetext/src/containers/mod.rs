//! The files that tools write around cases: JSON, HTML, a solution's comments, a judge's page.
//!
//! Each container is known by its marks, and is opened into *excerpts*: plain text that the game's
//! one grammar reads, and that remembers its place in the user's file. [`Game::read`] goes through the
//! containers in the order that the [crate's manual](crate#containers) states.

mod excerpt;
mod html;
mod json;
mod layouts;
mod source;

use std::fmt::{self, Display};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::cases::{Cases, Outcome};
use crate::error::{Fault, MAX_CASES, ReadError, Span, SyntaxError};

/// A shorter text is read on one thread.
const LONG: usize = 4 << 20;

/// About this many bytes of a long text go to a thread at a time.
const PIECE: usize = 512 << 10;

/// Reads text that is out of its container, usually with [`read_cases`](crate::read_cases).
pub type Grammar<'a, P, E> = dyn Fn(&str) -> Result<Cases<P>, ReadError<E>> + Sync + 'a;

/// What the containers must know of a game, whose cases are `P` and whose error is `E`.
pub struct Game<'a, P, E> {
    /// Its grammar.
    pub grammar: &'a Grammar<'a, P, E>,
    /// The names of its arguments, which may be keys in JSON. A whole program's input has none.
    pub names: &'a [&'a str],
    /// How deep each argument's lists nest: 0 for a number or a string, 1 for a list, 2 for rows.
    pub depths: &'a [usize],
}

impl<P: Display + Send, E: From<SyntaxError>> Game<'_, P, E> {
    /// Reads every case in `text`, whatever it comes in.
    ///
    /// # Errors
    /// At the first fault, with its place in `text`, or if there is no case.
    pub fn read(self, text: &str) -> Result<Cases<P>, ReadError<E>> {
        if let Some(cases) = self.read_long_list(text) {
            return Ok(cases);
        }
        json::read(self, text)
            .or_else(|| source::read_case_blocks(self, text, || self.read_document(text)))
            .unwrap_or_else(|| self.read_document(text))
            .map(|cases| cases.with_lines(text))
    }

    /// Opens HTML, and then a source file. Either may hold any of the layouts.
    fn read_document(self, text: &str) -> Outcome<P, E> {
        let read_shown = |text: &str| match source::quoted_examples(text) {
            // Comments are full of lines that look like cases, so those get no warning.
            Some(examples) => examples
                .read(|examples| layouts::read(self, examples))
                .map(|cases| Cases { unlabelled: None, ..cases }),
            None => layouts::read(self, text),
        };
        match html::text_of(text) {
            Some(shown) => shown.read(read_shown),
            None => read_shown(text),
        }
    }

    /// Reads a long file of nothing but lists on all threads, since reading them takes as long as
    /// solving them.
    ///
    /// Returns `None` as soon as a piece holds anything else or the cases are too many. If a cut falls
    /// within a case, the piece before it is refused, so no case is ever misread.
    fn read_long_list(self, text: &str) -> Option<Cases<P>> {
        let pieces = pieces(text).filter(|pieces| pieces.len() > 1)?;
        let count = AtomicUsize::new(0);
        let read = |piece: Span| {
            let text = &text[piece.clone()];
            let mut cases = (self.grammar)(text).ok().filter(|cases| cases.is_all_of(text))?;
            for span in &mut cases.spans {
                *span = piece.start + span.start..piece.start + span.end;
            }
            let more = cases.problems.len();
            (count.fetch_add(more, Ordering::Relaxed) + more <= MAX_CASES).then_some(cases)
        };
        let parts: Vec<_> = pieces.into_par_iter().map(read).collect::<Option<_>>()?;
        let (mut all, count) = (Cases::new(), count.into_inner());
        all.problems.try_reserve_exact(count).and(all.spans.try_reserve_exact(count)).ok()?;
        for part in parts {
            all.problems.extend(part.problems);
            all.spans.extend(part.spans);
        }
        Some(all)
    }
}

/// Cuts a long `text` into pieces, each time between a line that ends a list and one that starts one.
fn pieces(text: &str) -> Option<Vec<Span>> {
    (text.len() >= LONG).then_some(())?;
    let (mut pieces, mut start) = (Vec::new(), 0);
    while let Some(rest) = text.as_bytes().get(start + PIECE..)
        && let Some(len) = rest.windows(3).take(LONG / 4).position(|bytes| bytes == b"]\n[")
    {
        let end = start + PIECE + len + 2;
        pieces.push(start..end);
        start = end;
    }
    pieces.push(start..text.len());
    Some(pieces)
}

/// Blames `span` of the container `text`, in the case that comes after those `found`.
fn refusal<P, E: From<SyntaxError>>(
    found: &Cases<P>,
    text: &str,
    span: Span,
    cause: impl Into<String>,
) -> ReadError<E> {
    Fault::new(span, SyntaxError::Container(cause.into())).locate(text, found.problems.len() + 1)
}

impl<P, E> Clone for Game<'_, P, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P, E> Copy for Game<'_, P, E> {}

impl<P, E> fmt::Debug for Game<'_, P, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("names", &self.names).finish_non_exhaustive()
    }
}
