//! Cases with the answer on the line after each, as codeforces-go keeps them.
//!
//! ```text
//! [2,7,9,4,4]
//! 10
//!
//! [1,1]
//! 2
//! ```
//!
//! An argument may look just like an answer. So a line is the answer when the lines since the last
//! answer are one whole case, which only the game's reader can tell.

use gamecore::text::{LabelKind, Span, labels};

use crate::entry::Refusal;
use crate::reading::collector::{Collected, Game, Outcome, refusal};
use crate::reading::excerpt::Excerpt;
use crate::reading::lines::lines;
use crate::reading::stated::{Claim, is_integer};

/// The most lines of one case that are tried as its answer, which keeps the reading linear.
const TRIES: usize = 16;

const NO_ANSWER: &str = "no answer follows this case, as one does each case before it";

/// Reads `text` if its first case has an answer after it.
pub(in crate::reading) fn read(game: Game<'_>, text: &str) -> Option<Outcome> {
    if labels(text).any(|label| label.kind == LabelKind::Input) {
        return None;
    }
    let (mut found, mut start, mut tries) = (Collected::default(), 0, 0);
    for (line, answer) in lines(text).filter_map(|line| Some((line.clone(), answer(&text[line])?)))
    {
        let excerpt = Excerpt::of(text, start..line.start);
        match game.read(excerpt.text()) {
            Ok(one) if is_closed_case(&one.spans, excerpt.text()) => {
                if let Err(refusal) = found.add(&excerpt, Ok(one)) {
                    return Some(Err(refusal));
                }
                found.claim(vec![Claim { answer: answer.to_owned(), at: line.start }]);
                (start, tries) = (line.end, 0);
            }
            Ok(more) if more.cases.len() > 1 && start > 0 => {
                let span = excerpt.origin(&more.spans[0]);
                return Some(Err(refusal(text, found.cases.len() + 1, span, NO_ANSWER)));
            }
            _ if tries == TRIES => break,
            _ => tries += 1,
        }
    }
    found.cases.first()?;
    finish(game, found, &Excerpt::of(text, start..text.len()))
}

/// Checks that no case is left in the `rest` after the last answer.
fn finish(game: Game<'_>, mut found: Collected, rest: &Excerpt<'_>) -> Option<Outcome> {
    let count = found.cases.len();
    let first_mark = rest.text().len() - rest.text().trim_start().len();
    match game.read(rest.text()) {
        // A text with no case in it is blamed for nothing at its very start.
        Err(Refusal { span: Span { start: 0, end: 0 }, .. }) => Some(Ok(found)),
        // No case starts after the one number, so that was more likely the start of one.
        Err(Refusal { span, .. }) if count == 1 && span.start == first_mark => None,
        outcome => Some(found.add(rest, outcome).and_then(|()| {
            Err(refusal(rest.source(), count + 1, found.spans[count].clone(), NO_ANSWER))
        })),
    }
}

/// The number or truth value that is all of `line`, but for a comment or a spreadsheet's padding.
fn answer(line: &str) -> Option<&str> {
    let uncommented = line.split('#').next()?.split("//").next()?;
    let word = uncommented.trim().trim_end_matches([',', ';']).trim_matches('"');
    (is_integer(word) || ["true", "false"].contains(&word)).then_some(word)
}

/// Whether there is one case, and it is more than bare numbers. After those, one more number is as
/// likely to be a part of the case that has strayed onto the next line.
fn is_closed_case(spans: &[Span], text: &str) -> bool {
    matches!(spans, [span] if text[span.clone()].contains(|c: char| c.is_alphabetic() || "]}).".contains(c)))
}
