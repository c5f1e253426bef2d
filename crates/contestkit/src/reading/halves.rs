//! Reads a long file of lists on several threads, for that takes as long as solving them.

use gamecore::text::MAX_CASES;

use super::collector::{Collected, Game};

/// A shorter text is read on one thread.
const LONG: usize = 4 << 20;

/// The cases of a long `text` that holds nothing else, and has a line that starts a list after one
/// that ends a list. It is cut there. If the cut falls within a case, the half before it is refused,
/// and this returns `None` as for any other text.
pub(super) fn read(game: Game<'_>, text: &str) -> Option<Collected> {
    let middle = text.as_bytes().get(text.len() / 2..).filter(|_| text.len() >= LONG)?;
    let cut = text.len() / 2 + middle.windows(3).take(LONG / 4).position(|it| it == b"]\n[")? + 2;
    let half =
        |half| read(game, half).or_else(|| game.read(half).ok().filter(|it| it.is_all_of(half)));
    let (Some(mut first), Some(second)) = rayon::join(|| half(&text[..cut]), || half(&text[cut..]))
    else {
        return None;
    };
    let more = second.cases.len();
    (first.cases.len() + more <= MAX_CASES).then_some(())?;
    first.cases.try_reserve_exact(more).and(first.spans.try_reserve_exact(more)).ok()?;
    first.cases.extend(second.cases);
    first.spans.extend(second.spans.into_iter().map(|span| cut + span.start..cut + span.end));
    Some(first)
}
