//! Decides which container a text is in, if any.

use super::collector::{Collected, Game, Outcome};
use super::containers::json::{self, Json};
use super::containers::{answer_lines, editor, html, page, pane};
use super::halves;

/// Reads `text`, whatever it comes in.
pub(super) fn read(game: Game<'_>, text: &str) -> Outcome {
    if let Some(found) = halves::read(game, text) {
        return Ok(found);
    }
    let doubt = match json::read(game, text) {
        Some(Json::Cases(outcome)) => return outcome,
        Some(Json::Doubtful(refusal)) => Some(refusal),
        None => None,
    };
    let pasted = match (game.read(text), doubt) {
        (Ok(found), _) if found.is_all_of(text) => return Ok(found),
        // What looks like JSON may be code or sloppy JSON, which the game's reader knows more of.
        // Whichever of the two got further has the real cause.
        (Err(refusal), Some(doubt)) if doubt.span.end > refusal.span.end + 1 => return Err(doubt),
        (pasted, _) => pasted,
    };
    if let Some(outcome) = editor::read(game, text, pasted.as_ref().ok()) {
        return outcome;
    }
    let Some(shown) = html::text_of(text) else { return read_laid_out(game, text, pasted) };
    let opened = Collected::of(&shown, |shown| read_laid_out(game, shown, game.read(shown)));
    // Source code with a tag in a comment is no web page.
    better(read_laid_out(game, text, pasted), opened)
}

/// Reads plain text in the layouts of judges and editors. `pasted` is what the game makes of it.
fn read_laid_out(game: Game<'_>, text: &str, pasted: Outcome) -> Outcome {
    if let Some(sample) = pasted.is_err().then(|| page::samples(text)).flatten() {
        return Collected::of(&sample, |sample| game.read(sample));
    }
    if let Some(labelled) = pane::with_labels(text) {
        return match Collected::of(&labelled, |labelled| game.read(labelled)) {
            // Without the headings, a pane's answers may pass for further cases.
            Ok(found) if found.unlabelled_line.is_none() => Ok(found),
            opened => better(pasted, opened),
        };
    }
    pasted.or_else(|refusal| match answer_lines::read(game, text) {
        Some(Ok(found)) => Ok(found),
        Some(Err(further)) if further.span.start > refusal.span.start => Err(further),
        _ => Err(refusal),
    })
}

/// What opening a container gave, unless that lost cases which were read without opening it.
fn better(closed: Outcome, opened: Outcome) -> Outcome {
    let count = |outcome: &Outcome| outcome.as_ref().map_or(0, |found| found.cases.len());
    if count(&closed) > count(&opened) { closed } else { opened }
}
