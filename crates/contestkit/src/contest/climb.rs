//! The search for a telling case, which the hard families share.

use crate::contest::Draw;

/// Tries so many `changes` to `case`, and keeps each that does not lower its `score`. Keeping the
/// equal ones lets the search wander until it finds a way up.
///
/// `score` is also given the best score so far, and need not be exact below that.
pub fn climb<T>(
    draw: &mut Draw<'_>,
    (mut case, changes): (T, usize),
    change: impl Fn(&mut Draw<'_>, &T) -> Option<T>,
    score: impl Fn(&T, i64) -> i64,
) -> T {
    let mut best = score(&case, 0);
    for _ in 0..changes {
        let Some(changed) = change(draw, &case) else { continue };
        let reached = score(&changed, best);
        if reached >= best {
            (case, best) = (changed, reached);
        }
    }
    case
}
