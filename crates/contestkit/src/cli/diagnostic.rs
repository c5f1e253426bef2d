//! Error messages, with the place at fault marked in its line.

use std::fmt::Display;
use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gamecore::Stopped;

use crate::reading::Refusal;

/// The characters shown on each side of a fault's start.
const CONTEXT: usize = 48;

/// For more bytes than these, a higher memory limit is no advice.
const BEYOND_MACHINES: u64 = 1 << 40;

/// An input that was refused, with the part of its line that is shown.
#[derive(Debug)]
pub(super) struct Excerpt {
    title: String,
    line: usize,
    /// The part of the line that is shown: before the fault, at it, and after it.
    excerpt: [String; 3],
    hint: Option<String>,
}

impl Excerpt {
    pub(super) fn new(source: &str, text: &str, error: &Refusal, hint: Option<String>) -> Self {
        let (head, tail) = text.split_at(error.span.start);
        let shown = (error.column - 1).min(CONTEXT);
        let start = head.char_indices().rev().take(shown).last().map_or(head.len(), |(at, _)| at);
        let line = tail.split(['\n', '\r']).next().unwrap_or(tail);
        let end = line.char_indices().nth(CONTEXT).map_or(line.len(), |(at, _)| at);
        let (marked, after) = line[..end].split_at(error.span.len().min(end));

        let cut = |is_cut| if is_cut { "..." } else { "" };
        let before = format!("{}{}", cut(shown + 1 < error.column), &head[start..]);
        let after = format!("{after}{}", cut(end < line.len()));
        let excerpt = [&before, marked, &after].map(printable);
        Self { title: format!("{source}: {error}"), line: error.line, excerpt, hint }
    }

    fn render(&self) -> String {
        let [before, marked, _] = &self.excerpt;
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
        let snippet = Snippet::source(self.excerpt.concat()).line_start(self.line).annotation(mark);
        let hint = self.hint.iter().map(|hint| Level::HELP.message(hint));
        let report = Level::ERROR.primary_title(&self.title).element(snippet).elements(hint);
        Renderer::styled().render(&[report])
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.title)
    }
}

impl std::error::Error for Excerpt {}

/// An error with its likely cause.
#[derive(Debug, thiserror::Error)]
#[error("{error:#}")]
pub(super) struct Hinted {
    pub(super) error: anyhow::Error,
    pub(super) hint: String,
}

/// `text` with nothing in it that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{FFFD}")
}

/// The message for an error that ends the program.
pub(super) fn render(error: &anyhow::Error) -> String {
    if let Some(refusal) = error.downcast_ref::<Excerpt>() {
        return refusal.render();
    }
    let hint = match error.downcast_ref() {
        Some(Stopped::MemoryLimit { needed, .. }) => Some(memory_hint(*needed)),
        _ => error.downcast_ref::<Hinted>().map(|hinted| printable(&hinted.hint)),
    };
    let title = Level::ERROR.primary_title(printable(&format!("{error:#}")));
    let report = Group::with_title(title).elements(hint.map(|hint| Level::HELP.message(hint)));
    Renderer::styled().render(&[report])
}

/// Prints a warning. One that cannot be shown is no reason to withhold the answers.
pub(super) fn warn(text: &str) {
    let warning = Group::with_title(Level::WARNING.primary_title(text));
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[warning]));
}

fn memory_hint(needed: u64) -> String {
    if needed > BEYOND_MACHINES {
        return "the case has too many positions to keep a value for each: try a smaller one"
            .into();
    }
    let (count, unit) = match needed.div_ceil(1 << 20) {
        mebibytes @ ..1024 => (mebibytes, "MiB"),
        mebibytes => (mebibytes.div_ceil(1024), "GiB"),
    };
    format!("if the machine has that much, raise the limit with --memory-limit {count}{unit}")
}
