//! Text taken out of a container, which knows where each of its bytes came from.

use super::Outcome;
use crate::answers::Stated;
use crate::cases::Cases;
use crate::error::{ReadError, Span};
use crate::reader::Grammar;

/// Text taken out of `source`, piece by piece.
pub(super) struct Excerpt<'a> {
    source: &'a str,
    text: String,
    /// Where each piece starts, in order.
    anchors: Vec<Anchor>,
}

/// A byte of the excerpt with its place in the source. The bytes after it follow in step.
#[derive(Clone, Copy, Default)]
struct Anchor {
    in_text: usize,
    in_source: usize,
}

impl<'a> Excerpt<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { source, text: String::new(), anchors: Vec::new() }
    }

    /// A part of `source` as it stands.
    pub(super) fn of(source: &'a str, span: Span) -> Self {
        let mut excerpt = Self::new(source);
        excerpt.copy(span);
        excerpt
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Adds `piece`, which stands for what the source has at the byte `at`.
    pub(super) fn put(&mut self, piece: &str, at: usize) {
        if self.anchors.is_empty() || self.place(self.text.len()) != at {
            self.anchors.push(Anchor { in_text: self.text.len(), in_source: at });
        }
        self.text.push_str(piece);
    }

    /// Adds a part of the source as it stands.
    pub(super) fn copy(&mut self, span: Span) {
        self.put(&self.source[span.clone()], span.start);
    }

    /// Adds a part of the source in which the two characters `\n` stand for a line end.
    pub(super) fn copy_with_line_ends(&mut self, span: Span) {
        self.put(&self.source[span.clone()].replace("\\n", " \n"), span.start);
    }

    /// Adds `decoded`, which a parser made of the source from the byte `at` on.
    ///
    /// `escape_len` gives the length of the escape that starts a text, if one does. It only serves
    /// to keep the places in step, and has no say in what is read.
    pub(super) fn put_decoded(
        &mut self,
        decoded: &str,
        mut at: usize,
        escape_len: fn(&str) -> Option<usize>,
    ) {
        for c in decoded.chars() {
            self.put(c.encode_utf8(&mut [0; 4]), at);
            at += self.source.get(at..).and_then(escape_len).unwrap_or(c.len_utf8());
        }
    }

    /// Reads the excerpt with `read`, and adds its cases to `all` with their places in the source.
    pub(super) fn read_into(
        &self,
        all: &mut Cases,
        read: impl FnOnce(&str) -> Outcome,
    ) -> Result<(), ReadError> {
        let before = all.count();
        let refuse = |it: ReadError| {
            ReadError::new(self.source, before + it.case, self.origin(&it.span), it.cause)
        };
        let found = read(&self.text).map_err(refuse)?;
        for (index, span) in found.spans().enumerate() {
            let added = all.push(&found.arguments(index), &self.origin(&span));
            added.map_err(|cause| refuse(found.refusal(&self.text, index, cause)))?;
        }
        all.stated.extend(found.stated.into_iter().map(|it| self.placed(it, before)));
        all.unlabelled = all.unlabelled.or(found.unlabelled.map(|at| self.origin_of(at)));
        all.stray = all.stray.take().or(found.stray.map(|span| self.origin(&span)));
        Ok(())
    }

    /// As [`read_into`](Self::read_into), for a container that has only this excerpt.
    pub(super) fn read(
        &self,
        grammar: &Grammar<'_>,
        read: impl FnOnce(&str) -> Outcome,
    ) -> Outcome {
        let mut all = Cases::new(grammar.signature.parameters);
        self.read_into(&mut all, read).map(|()| all)
    }

    /// An answer that the excerpt states, as one of the source, which has `before` earlier cases.
    pub(super) fn placed(&self, stated: Stated, before: usize) -> Stated {
        Stated::new(before + stated.index, stated.answer, self.origin_of(stated.at))
    }

    fn origin_of(&self, at: usize) -> usize {
        self.origin(&(at..at)).start
    }

    /// The part of the source that `span` of the excerpt came from.
    fn origin(&self, span: &Span) -> Span {
        let is_boundary = |&at: &usize| self.source.is_char_boundary(at);
        let start = self.place(span.start).min(self.source.len());
        let start = (0..=start).rfind(is_boundary).unwrap_or(0);
        let end = if span.is_empty() { start } else { (self.place(span.end - 1) + 1).max(start) };
        start..(end..self.source.len()).find(is_boundary).unwrap_or(self.source.len())
    }

    fn place(&self, at: usize) -> usize {
        let passed = self.anchors.partition_point(|anchor| anchor.in_text <= at);
        let anchor = self.anchors[..passed].last().copied().unwrap_or_default();
        anchor.in_source + (at - anchor.in_text)
    }
}
